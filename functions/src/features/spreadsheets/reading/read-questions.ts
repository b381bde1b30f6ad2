import { utils } from 'xlsx';
import type { QuestionContent } from '../../../domain/questions/question';
import { identityOf } from '../../../domain/questions/question-identity';
import {
  IMPORT_LIMITS,
  cellAddressOf,
  type Remark,
} from '../../../domain/questions/question-import';
import { chooseKey } from './answer-keys';
import { differences } from '../question-differences';
import {
  EXPECTED_HEADERS,
  questionRows,
  remarkOn,
  type QuestionRow,
  type Remarks,
} from './question-rows';
import { readQuestionRow } from './read-question-row';
import { readWorkbook } from './read-workbook';
import { UnreadableFile } from './unreadable-file';

export interface ReadQuestion {
  row: QuestionRow;
  qid: string | null;
  content: QuestionContent;
}

/** `questions` is empty whenever there is a problem. */
export interface Reading extends Remarks {
  questions: ReadQuestion[];
}

function readRows(rows: QuestionRow[], { problems }: Remarks): ReadQuestion[] {
  const drafts = rows.map((row) => readQuestionRow(row, problems));
  const textFitsEveryRow = drafts.every(({ key }) => !key || key.byText);
  return drafts.flatMap(({ row, qid, content, key }) => {
    const choice = key ? chooseKey(key, textFitsEveryRow) : { key: null };
    if ('key' in choice)
      return content ? [{ row, qid, content: { ...content, key: choice.key } }] : [];
    problems.push(remarkOn(row, 'correctAnswer', choice.fault));
    return [];
  });
}

/** An exact repeat counts once. Repeats that disagree are refused, as neither can be preferred. */
function withoutRepeats(questions: ReadQuestion[], { problems, notes }: Remarks): ReadQuestion[] {
  const firsts = new Map<string, ReadQuestion>();
  const kept = new Set<ReadQuestion>();
  // Rows with a qid go first: the bank may hold the same question twice, under two ids.
  for (const question of questions.toSorted((a, b) => Number(!a.qid) - Number(!b.qid))) {
    const { row, qid, content } = question;
    const identity = identityOf(content);
    const first = firsts.get(qid ? `qid ${qid}` : identity);
    if (!first) {
      kept.add(question);
      firsts.set(identity, question).set(`qid ${qid}`, question);
      continue;
    }
    const place = cellAddressOf(remarkOn(first.row, 'question', ''));
    const changed = differences(first.content, content);
    if (changed.length === 0)
      notes.push(remarkOn(row, 'question', `This repeats ${place}, so it counts once.`));
    else if (qid)
      problems.push(
        remarkOn(
          row,
          'qid',
          `The question at ${place} has this qid too. Leave the qid of a new question empty.`,
        ),
      );
    else
      problems.push(
        remarkOn(
          row,
          'question',
          `This repeats ${place} but differs in its ${changed.join(' and ')}. Keep one of them.`,
        ),
      );
  }
  return questions.filter((question) => kept.has(question));
}

function readFile(bytes: Buffer, remarks: Remarks): ReadQuestion[] {
  const { sheets, hasPictures } = readWorkbook(bytes);
  if (hasPictures) {
    remarks.notes.push({
      sheet: null,
      cell: null,
      message: 'The file holds pictures. Questions are text only, so they were left out.',
    });
  }
  const rows = sheets.flatMap((sheet) => questionRows(sheet, remarks));
  if (rows.length > IMPORT_LIMITS.questions) {
    const [found, limit] = [rows.length, IMPORT_LIMITS.questions].map((count) =>
      count.toLocaleString('en-IN'),
    );
    throw new UnreadableFile(
      `The file has ${found} questions, and the limit is ${limit}. Split it, and import each part.`,
    );
  }
  if (rows.length === 0 && remarks.problems.length === 0)
    throw new UnreadableFile(`No question was found. ${EXPECTED_HEADERS}`);
  return withoutRepeats(readRows(rows, remarks), remarks);
}

function inReadingOrder(problems: Remark[]): Remark[] {
  const placed = problems.map((problem) => ({
    problem,
    sheet: problem.sheet ?? '',
    ...utils.decode_cell(problem.cell ?? 'A1'),
  }));
  placed.sort((a, b) =>
    a.sheet === b.sheet ? a.r - b.r || a.c - b.c : a.sheet.localeCompare(b.sheet),
  );
  return placed.map(({ problem }) => problem);
}

/** Reads a file of questions exactly, or says what is wrong with it and where. */
export function readQuestions(bytes: Buffer): Reading {
  const remarks: Remarks = { problems: [], notes: [] };
  try {
    const questions = readFile(bytes, remarks);
    const problems = inReadingOrder(remarks.problems);
    return { questions: problems.length === 0 ? questions : [], problems, notes: remarks.notes };
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return {
      questions: [],
      problems: [{ sheet: null, cell: null, message: error.message }],
      notes: remarks.notes,
    };
  }
}
