import { styled } from '@mui/material/styles';
import type { Score } from '@domain/exams/attempt';
import { defineText } from '@domain/text/language';
import { QUESTION_TYPES, type QuestionType } from '@domain/questions/question';
import { colours } from '../layout/colours';
import { useText } from '../text/language';
import { sectionNames } from './section-names';

const scoreText = defineText(
  { section: 'Section', marks: 'Marks', percent: 'Percent', total: 'Total' },
  { section: 'खंड', marks: 'अंक', percent: 'प्रतिशत', total: 'कुल' },
);

const TONES = {
  plain: { color: colours.brand, background: colours.brandTint },
  good: { color: colours.successInk, background: colours.successTint },
};

const Table = styled('table')({
  width: '100%',
  borderSpacing: 0,
  fontVariantNumeric: 'tabular-nums',
  '& caption': { textAlign: 'left', fontWeight: 700, fontSize: '1.0625rem', marginBottom: 4 },
  '& th, & td': { padding: '11px 10px', textAlign: 'right' },
  '& td': { whiteSpace: 'nowrap', width: '24%' },
  '& th:first-of-type': { textAlign: 'left' },
  '& thead th': { fontSize: '0.8125rem', fontWeight: 600, color: colours.muted },
  '& tbody th, & tbody td': { borderTop: `1px solid ${colours.line}`, fontWeight: 500 },
  '& small': { display: 'block', fontSize: '0.8125rem', lineHeight: 1.4, color: colours.muted },
  '& [data-short]': { color: colours.errorInk, background: colours.errorTint },
  '& [data-short] small': { color: 'inherit', fontWeight: 600 },
  '& tfoot': { fontWeight: 700 },
  // Room for marks such as -16.67 / 100, which may put their maximum on a second line.
  '@media (max-width: 359px)': {
    fontSize: '0.875rem',
    '& th, & td': { paddingInline: 5 },
  },
  '& tfoot th': { borderRadius: '10px 0 0 10px' },
  '& tfoot td:last-of-type': { borderRadius: '0 10px 10px 0' },
});

/** What is said under a section's name. */
export type Remarks = Partial<Record<QuestionType, { words: string; isShort: boolean }>>;

interface RowProps {
  name: string;
  marks: number;
  maximum: number;
  remark?: Remarks[QuestionType];
}

function Row({ name, marks, maximum, remark }: RowProps) {
  return (
    <tr data-short={remark?.isShort || undefined}>
      <th scope="row">
        {name}
        {remark && (
          <>
            {' '}
            <small>{remark.words}</small>
          </>
        )}
      </th>
      <td
        style={Number.isInteger(marks) ? undefined : { whiteSpace: 'normal' }}
      >{`${marks} / ${maximum}`}</td>
      <td>{`${((marks / maximum) * 100).toFixed(2)}%`}</td>
    </tr>
  );
}

interface ScoreTableProps {
  caption: string;
  score: Score;
  tone?: keyof typeof TONES;
  remarks?: Remarks;
}

export function ScoreTable({ caption, score, tone = 'plain', remarks }: ScoreTableProps) {
  const text = useText(scoreText);
  const names = useText(sectionNames);
  return (
    <Table>
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col">{text.section}</th>
          <th scope="col">{text.marks}</th>
          <th scope="col">{text.percent}</th>
        </tr>
      </thead>
      <tbody>
        {QUESTION_TYPES.map((type) => {
          const section = score.sections[type];
          return (
            section && <Row key={type} name={names[type]} remark={remarks?.[type]} {...section} />
          );
        })}
      </tbody>
      <tfoot style={TONES[tone]}>
        <Row name={text.total} marks={score.total} maximum={score.maximum} />
      </tfoot>
    </Table>
  );
}
