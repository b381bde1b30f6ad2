import type { ExamKind, Marking, Paper } from './attempt';
import { layoutOf } from '../questions/option-layout';
import { haveFixedOrder } from '../questions/option-order';
import {
  isWeightedType,
  KEYED_TYPES,
  OPTION_IDS,
  WEIGHTED_TYPES,
  type OptionId,
  type Question,
  type QuestionType,
} from '../questions/question';
import type { Settings } from '../drives/settings';
import type { Random } from '../shards';

/** A shuffle that does only as much work as is taken from it, however long the list. */
function* inRandomOrder<Item>(items: readonly Item[], random: Random): Generator<Item> {
  const moved = new Map<number, number>();
  for (let left = items.length; left > 0; left--) {
    const place = Math.floor(random() * left);
    yield items[moved.get(place) ?? place] as Item;
    moved.set(place, moved.get(left - 1) ?? left - 1);
  }
}

function marksOf({ weights, key }: Question): Record<OptionId, number> {
  return weights ?? { a: 0, b: 0, c: 0, d: 0, ...(key && { [key]: 1 }) };
}

const inHundredths = (marks: number) => Math.round(marks * 100);
const worthOf = (question: Question) => inHundredths(Math.max(...Object.values(marksOf(question))));

/** A paper and its marking are one document each, and a document holds 1 MiB. */
export const PAPER_LIMITS = { sectionQuestions: 100, bytes: 1_000_000 } as const;

/** The bank's questions of one type. */
interface Pool {
  questions: Question[];
  /** In hundredths of a mark, least first. */
  worths: number[];
  /** In bytes on a paper, largest first. */
  sizes: number[];
}

const utf8 = new TextEncoder();
const SLOT_AND_TYPE_BYTES = 30;
const sizeOf = ({ text, options }: Question) =>
  utf8.encode(JSON.stringify({ text, options })).length + SLOT_AND_TYPE_BYTES;

const poolsByBank = new WeakMap<Question[], Partial<Record<QuestionType, Pool>>>();

/** Worked out once for each bank, so that a draw costs the same however large the bank is. */
function poolOf(bank: Question[], type: QuestionType): Pool {
  const pools = poolsByBank.get(bank) ?? {};
  poolsByBank.set(bank, pools);
  if (pools[type]) return pools[type];
  const questions = bank.filter((question) => question.type === type && worthOf(question) > 0);
  return (pools[type] = {
    questions,
    worths: questions.map(worthOf).sort((a, b) => a - b),
    sizes: questions.map(sizeOf).sort((a, b) => b - a),
  });
}

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);

/** No draw of this section has more questions than this, or more bytes. */
function largestSection({ worths, sizes }: Pool, maximum: number) {
  let left = inHundredths(maximum);
  const firstLeftOut = worths.findIndex((worth) => (left -= worth) < 0);
  const questions = firstLeftOut < 0 ? worths.length : firstLeftOut;
  return { questions, bytes: sum(sizes.slice(0, questions)) };
}

/**
 * Questions whose best answers total `maximum`, or null if the pool has none. Questions are turned
 * up at random until some of them make the total, so those of equal weight are equally likely.
 */
function drawSection(pool: Question[], maximum: number, random: Random): Question[] | null {
  let wanted = BigInt(inHundredths(maximum));
  const upToWanted = (2n << wanted) - 1n;
  // Bit n is set when some of the questions turned up so far total n.
  let totals = 1n;
  const turnedUp: { question: Question; worth: bigint; totalsBefore: bigint }[] = [];
  for (const question of inRandomOrder(pool, random)) {
    if (totals >> wanted) break;
    const worth = BigInt(worthOf(question));
    turnedUp.push({ question, worth, totalsBefore: totals });
    totals = (totals | (totals << worth)) & upToWanted;
  }
  if (!(totals >> wanted)) return null;
  const section: Question[] = [];
  for (const { question, worth, totalsBefore } of turnedUp.reverse()) {
    if ((totalsBefore >> wanted) & 1n) continue;
    section.push(question);
    wanted -= worth;
  }
  return section;
}

/** Each section of a paper, and what its best answers total. */
export function sectionsOf(kind: ExamKind, settings: Settings): [QuestionType, number][] {
  return kind === 'initial'
    ? WEIGHTED_TYPES.map((type) => [type, settings.initialTest.maxima[type]])
    : KEYED_TYPES.map((type) => [type, settings.finalExam.questionCounts[type]]);
}

/** Judged by the largest possible draw, so that either every candidate gets a paper or none does. */
function sizeProblem(bank: Question[], type: QuestionType, sections: [QuestionType, number][]) {
  const largest = sections.map(([each, maximum]) => ({
    type: each,
    ...largestSection(poolOf(bank, each), maximum),
  }));
  const own = largest.find((section) => section.type === type);
  if (!own) return null;
  if (own.questions > PAPER_LIMITS.sectionQuestions) {
    return `The ${type} weights are so small that a paper could need ${own.questions} ${type} questions, and a section holds ${PAPER_LIMITS.sectionQuestions}. Raise the smallest weights, or lower the section's maximum.`;
  }
  const bytes = sum(largest.map((section) => section.bytes));
  const isOverItsShare = own.bytes > PAPER_LIMITS.bytes / sections.length;
  return bytes > PAPER_LIMITS.bytes && isOverItsShare
    ? `The longest questions could make a paper of ${Math.ceil(bytes / 1000)} kB, and a paper holds ${PAPER_LIMITS.bytes / 1000} kB. Shorten the longest ${type} questions, or put fewer on the paper.`
    : null;
}

function shortage({ questions, worths }: Pool, type: QuestionType, maximum: number): string {
  if (!isWeightedType(type)) {
    return `A paper needs ${maximum} ${type} questions, and the bank has ${questions.length}. Add ${maximum - questions.length} more.`;
  }
  return sum(worths) < inHundredths(maximum)
    ? `The best answers of all ${type} questions total ${sum(worths) / 100}, and a paper needs ${maximum}. Add more ${type} questions.`
    : `No set of ${type} questions has best answers that total exactly ${maximum}. Add a question, or change a weight or the section's maximum.`;
}

export interface SectionReadiness {
  kind: ExamKind;
  type: QuestionType;
  questions: number;
  /** Why the bank cannot fill this section, or null when it can. */
  problem: string | null;
}

export function readinessOf(bank: Question[], kind: ExamKind, settings: Settings) {
  const sections = sectionsOf(kind, settings);
  return sections.map(([type, maximum]): SectionReadiness => {
    const pool = poolOf(bank, type);
    // Whether a section can be filled does not depend on the order of the draw.
    const problem = drawSection(pool.questions, maximum, () => 0)
      ? sizeProblem(bank, type, sections)
      : shortage(pool, type, maximum);
    return { kind, type, questions: pool.questions.length, problem };
  });
}

/** `readinessOf` says why a section went unfilled. */
export type Draw =
  { shown: Paper['questions']; marked: Marking['questions'] } | { unfilled: QuestionType };

export function drawPaper(
  bank: Question[],
  kind: ExamKind,
  settings: Settings,
  random: Random,
): Draw {
  const shown: Paper['questions'] = [];
  const marked: Marking['questions'] = [];
  const sections = sectionsOf(kind, settings);
  for (const [type, maximum] of sections) {
    const section = drawSection(poolOf(bank, type).questions, maximum, random);
    if (!section || sizeProblem(bank, type, sections)) return { unfilled: type };
    for (const question of inRandomOrder(section, random)) {
      const slot = `q${shown.length + 1}`;
      const optionOrder = [
        ...(haveFixedOrder(question.options) ? OPTION_IDS : inRandomOrder(OPTION_IDS, random)),
      ];
      shown.push({
        slot,
        type,
        text: question.text,
        options: optionOrder.map((id) => question.options[id]),
      });
      marked.push({
        slot,
        questionId: question.id,
        ...layoutOf(question),
        optionOrder,
        marks: marksOf(question),
        grantedToAll: false,
      });
    }
  }
  return { shown, marked };
}
