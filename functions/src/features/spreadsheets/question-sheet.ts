import type { Localised } from '../../domain/text/language';
import { OPTION_IDS, type QuestionContent } from '../../domain/questions/question';
import { sheetOf, type Column, type Sheet } from '../../platform/files/workbook';
import { optionField, weightField } from './reading/question-fields';

type Row = QuestionContent & { id?: string };

function wordingColumns(language: keyof Localised, suffix: string): Column<Row>[] {
  return [
    { header: `question${suffix}`, width: 60, value: ({ text }) => text[language] },
    ...OPTION_IDS.map((id): Column<Row> => ({
      header: optionField(id) + suffix,
      width: 24,
      value: ({ options }) => options[id][language],
    })),
  ];
}

export const QUESTION_COLUMNS: Column<Row>[] = [
  { header: 'qid', width: 24, value: ({ id }) => id },
  ...wordingColumns('en', ''),
  ...OPTION_IDS.map((id): Column<Row> => ({
    header: weightField(id),
    kind: 'number',
    value: ({ weights }) => weights?.[id],
  })),
  { header: 'type', width: 8, value: ({ type }) => type },
  { header: 'correctAnswer', width: 24, value: ({ key, options }) => key && options[key].en },
  ...wordingColumns('hi', 'Hindi'),
];

export function questionSheet(questions: Iterable<Row>): Sheet {
  return sheetOf('Questions', QUESTION_COLUMNS, questions);
}

export const GUIDE_SHEET = 'Guide';

type Advice = [column: string, advice: string, example: string];

const GUIDE: Advice[] = [
  ['question', 'One question a row, on the Questions sheet.', 'What is half of one?'],
  [
    'optionOne to optionFour',
    'Four different options. The cells are text, so fractions and zeros stay as typed.',
    '1/2',
  ],
  [
    'weightageOne to weightageFour',
    'IQ and EQ only: the marks for each option. Write 0 for none.',
    '3',
  ],
  ['type', 'IQ, EQ, CA (current affairs), CS (communication skills), BPO or T (technical).', 'T'],
  ['correctAnswer', "CA, CS, BPO and T only: the right option's text, or A to D.", '1/2'],
  [
    'questionHindi and the rest',
    'Optional. Where a cell is empty, candidates see the English.',
    'एक का आधा क्या है?',
  ],
];

/** No sample rows, as one left in by mistake would reach an exam. */
export function templateSheets(): Sheet[] {
  const guide: Column<Advice>[] = [
    { header: 'Column', width: 32, value: (advice) => advice[0] },
    { header: 'What to write', width: 80, value: (advice) => advice[1] },
    { header: 'Example', width: 24, value: (advice) => advice[2] },
  ];
  const columns = QUESTION_COLUMNS.filter(({ header }) => header !== 'qid');
  return [sheetOf('Questions', columns, []), sheetOf(GUIDE_SHEET, guide, GUIDE)];
}
