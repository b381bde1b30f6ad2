import {
  bySection,
  type BySection,
  type Entrant,
  type MeritList,
  type MeritRules,
  type Outcome,
  type Ranked,
} from './merit-list';
import { QUESTION_TYPES } from '../questions/question';
import { roundMarks } from '../exams/scoring';

export interface Ranking extends Pick<MeritList, 'maxima' | 'counts'> {
  /** Those who share a rank are in order of roll number. */
  ranked: Ranked[];
  /** How many sat a paper whose sections were out of less, and had their marks scaled up. */
  scaled: number;
}

/** Summed as whole numbers, so that equal totals tie exactly. */
export function weightedTotal(marks: BySection, weights: BySection): number {
  let total = 0;
  for (const type of QUESTION_TYPES) {
    total += Math.round(marks[type] * 100) * Math.round(weights[type] * 100);
  }
  return total / 10_000;
}

/** Settings can change during a drive. Every section is brought to the largest maximum in use. */
function marksOutOf(maxima: BySection, { sections }: Entrant): BySection {
  return bySection((type) => {
    const section = sections[type];
    return section ? roundMarks((section.marks * maxima[type]) / section.maximum) : 0;
  });
}

function meetsCutOffs(marks: BySection, total: number, rules: MeritRules): boolean {
  return (
    total >= (rules.cutOff ?? -Infinity) &&
    QUESTION_TYPES.every((type) => marks[type] >= (rules.sectionCutOffs[type] ?? -Infinity))
  );
}

const missesCutOff = ({ outcome }: Ranked) => Number(outcome === 'belowCutOff');

/** Negative when `one` stands higher, and zero when they share a rank. */
function byMerit(one: Ranked, other: Ranked): number {
  return (
    missesCutOff(one) - missesCutOff(other) ||
    other.total - one.total ||
    other.marks.T - one.marks.T ||
    other.marks.IQ - one.marks.IQ ||
    one.wrong - other.wrong
  );
}

/** Judged by rank and not by place, so that everyone tied at a line is on its better side. */
function outcomeAt(rank: number, selected: number, rules: MeritRules): Outcome {
  if (rank <= rules.vacancies) return 'selected';
  return rank <= selected + rules.waitingPlaces ? 'waiting' : 'qualified';
}

export function rankEntrants(entrants: Entrant[], rules: MeritRules): Ranking {
  const maxima = bySection((type) =>
    entrants.reduce((most, { sections }) => Math.max(most, sections[type]?.maximum ?? 0), 0),
  );
  const ranked = entrants.map((entrant): Ranked => {
    const { applicantId, rollNumber, wrong } = entrant;
    const marks = marksOutOf(maxima, entrant);
    const total = weightedTotal(marks, rules.weights);
    const outcome = meetsCutOffs(marks, total, rules) ? 'qualified' : 'belowCutOff';
    return { applicantId, rollNumber, marks, total, wrong, outcome, rank: 0, percentile: 0 };
  });
  ranked.sort((one, other) => byMerit(one, other) || (one.rollNumber < other.rollNumber ? -1 : 1));

  const counts = { selected: 0, waiting: 0, qualified: 0, belowCutOff: 0 };
  ranked.forEach((row, place) => {
    const above = ranked[place - 1];
    row.rank = above && byMerit(above, row) === 0 ? above.rank : place + 1;
    // Rounded down, so that only the first rank shows 100.
    row.percentile = Math.floor(((ranked.length - row.rank + 1) * 10_000) / ranked.length) / 100;
    if (!missesCutOff(row)) row.outcome = outcomeAt(row.rank, counts.selected, rules);
    counts[row.outcome] += 1;
  });

  const scaled = entrants.filter(({ sections }) =>
    QUESTION_TYPES.some((type) => (sections[type]?.maximum ?? 0) !== maxima[type]),
  ).length;
  return { ranked, maxima, counts, scaled };
}

/** Totals from `from` up to, but not including, the next band's. */
export interface Band {
  from: number;
  counts: MeritList['counts'];
}

const MAX_BANDS = 40;

/** The totals in bands of a round width, lowest first, with empty bands kept. */
export function distributionOf(ranked: Ranked[]): Band[] {
  if (ranked.length === 0) return [];
  const lowest = ranked.reduce((least, { total }) => Math.min(least, total), Infinity);
  const highest = ranked.reduce((most, { total }) => Math.max(most, total), -Infinity);
  const areWhole = ranked.every(({ total }) => Number.isInteger(total));
  // In hundredths, which keeps a total that lies on an edge in the band that starts there.
  const widths = [1, 10, 100, 1000, 10_000, 100_000].flatMap((unit) => [unit, 2 * unit, 5 * unit]);
  const bandOf = (total: number, width: number) =>
    Math.floor(Math.round(total * 10_000) / (width * 100));
  const width =
    widths.find(
      (one) => (one >= 100 || !areWhole) && bandOf(highest, one) - bandOf(lowest, one) < MAX_BANDS,
    ) ?? 1_000_000;
  const first = bandOf(lowest, width);
  const bands = Array.from({ length: bandOf(highest, width) - first + 1 }, (_, place) => ({
    from: ((first + place) * width) / 100,
    counts: { selected: 0, waiting: 0, qualified: 0, belowCutOff: 0 },
  }));
  for (const { total, outcome } of ranked) {
    (bands[bandOf(total, width) - first] as Band).counts[outcome] += 1;
  }
  return bands;
}
