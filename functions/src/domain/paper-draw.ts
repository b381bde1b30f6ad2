import type { ExamKind, Marking, Paper } from './attempt';
import {
  KEYED_TYPES,
  OPTION_IDS,
  WEIGHTED_TYPES,
  type OptionId,
  type Question,
  type QuestionType,
} from './question';
import type { Settings } from './settings';
import type { Random } from './shards';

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

const inHundredths = (marks: number) => BigInt(Math.round(marks * 100));

/**
 * Questions whose best answers total `maximum`, or null if the pool has none. Questions are turned
 * up at random until some of them make the total, so those of equal weight are equally likely.
 */
function drawSection(pool: Question[], maximum: number, random: Random): Question[] | null {
  let wanted = inHundredths(maximum);
  const upToWanted = (2n << wanted) - 1n;
  // Bit n is set when some of the questions turned up so far total n.
  let totals = 1n;
  const turnedUp: { question: Question; worth: bigint; totalsBefore: bigint }[] = [];
  for (const question of inRandomOrder(pool, random)) {
    if (totals >> wanted) break;
    const worth = inHundredths(Math.max(...Object.values(marksOf(question))));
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
  for (const [type, maximum] of sectionsOf(kind, settings)) {
    const pool = bank.filter((question) => question.type === type);
    const section = drawSection(pool, maximum, random);
    if (!section) return { unfilled: type };
    for (const question of section) {
      const slot = `q${shown.length + 1}`;
      const optionOrder = [...inRandomOrder(OPTION_IDS, random)];
      shown.push({
        slot,
        type,
        text: question.text,
        options: optionOrder.map((id) => question.options[id]),
      });
      marked.push({
        slot,
        questionId: question.id,
        type,
        optionOrder,
        marks: marksOf(question),
        grantedToAll: false,
      });
    }
  }
  return { shown, marked };
}
