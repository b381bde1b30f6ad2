import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bySection, DEFAULT_WEIGHTS } from './merit-list';
import { distributionOf, rankEntrants } from './ranking';

const RULES = {
  weights: DEFAULT_WEIGHTS,
  cutOff: null,
  sectionCutOffs: bySection(() => null),
  vacancies: 1,
  waitingPlaces: 0,
};

const entrant = (rollNumber, { wrong = 0, outOf = 5, ...marks }) => ({
  applicantId: rollNumber,
  rollNumber,
  cycleNumber: 1,
  wrong,
  sections: bySection((type) => ({ marks: marks[type] ?? 0, maximum: outOf })),
});
const rank = (entrants, rules = {}) => rankEntrants(entrants, { ...RULES, ...rules });
const show = ({ ranked }, field) => ranked.map((row) => `${row.rollNumber} ${row[field]}`);

test('ties go by total, technical, IQ and fewer wrong answers, and then share a rank', () => {
  const ranking = rank([
    entrant('g', { CA: 1, T: 2, IQ: 5 }),
    entrant('f', { CA: 2, T: 2, IQ: 3, wrong: 2, EQ: 5 }),
    entrant('e', { CS: 2, T: 2, IQ: 3, wrong: 2 }),
    entrant('d', { CA: 2, T: 2, IQ: 3, wrong: 1 }),
    entrant('c', { CA: 2, T: 2, IQ: 4, wrong: 9 }),
    entrant('b', { CA: 1, T: 3, wrong: 9 }),
    entrant('a', { CA: 5, wrong: 9 }),
  ]);
  expect(show(ranking, 'rank')).toEqual(['a 1', 'b 2', 'c 3', 'd 4', 'e 5', 'f 5', 'g 7']);
  expect(ranking.ranked.map((row) => row.percentile)).toEqual([
    100, 85.71, 71.42, 57.14, 42.85, 42.85, 14.28,
  ]);
});

test('everyone tied at a line gets in, and the waiting list starts after them', () => {
  const entrants = [5, 4, 4, 4, 3, 2, 2, 1].map((CA, place) => entrant(`r${place}`, { CA }));
  expect(rank(entrants, { vacancies: 2, waitingPlaces: 2 }).counts).toEqual({
    selected: 4,
    waiting: 3,
    qualified: 1,
    belowCutOff: 0,
  });
});

test('a cut-off is met by reaching it, and missing one leaves a vacancy empty', () => {
  const ranking = rank(
    [
      entrant('high-but-no-T', { CA: 5, CS: 5 }),
      entrant('just', { CA: 2, T: 1 }),
      entrant('short', { CA: 1.99, T: 1 }),
    ],
    { cutOff: 3, sectionCutOffs: { ...RULES.sectionCutOffs, T: 1 }, vacancies: 3 },
  );
  expect(show(ranking, 'outcome')).toEqual([
    'just selected',
    'high-but-no-T belowCutOff',
    'short belowCutOff',
  ]);
});

test('weighted totals that are equal on paper tie exactly', () => {
  const weights = { ...DEFAULT_WEIGHTS, CA: 0.1, CS: 0.2, BPO: 0.3 };
  const ranking = rank([entrant('a', { BPO: 1 }), entrant('b', { CA: 1, CS: 1 })], {
    weights,
    cutOff: 0.3,
  });
  expect(show(ranking, 'total')).toEqual(['a 0.3', 'b 0.3']);
  expect(ranking.counts.selected).toBe(2);
});

test('someone who sat a shorter paper is not put behind for it', () => {
  const ranking = rank([entrant('long', { T: 9, outOf: 10 }), entrant('short', { T: 5 })]);
  expect(show(ranking, 'total')).toEqual(['short 10', 'long 9']);
  expect(ranking.scaled).toBe(1);
});

test('the distribution keeps empty bands, and negative totals', () => {
  const { ranked } = rank([-1, 2, 2].map((CA, place) => entrant(`r${place}`, { CA })));
  const bands = distributionOf(ranked).map(({ from, counts }) => [
    from,
    counts.selected + counts.qualified,
  ]);
  expect(bands).toEqual([
    [-1, 1],
    [0, 0],
    [1, 0],
    [2, 2],
  ]);
});

test('the order of arrival changes nothing, and every total falls in its own band', () => {
  const marks = fc.integer({ min: -4, max: 20 }).map((quarters) => quarters / 4);
  const scores = fc.array(fc.record({ CA: marks, T: marks, IQ: marks }), {
    minLength: 1,
    maxLength: 40,
  });
  const weight = fc.integer({ min: 1, max: 10_000 }).map((hundredths) => hundredths / 100);
  fc.assert(
    fc.property(scores, weight, (all, T) => {
      const entrants = all.map((score, place) => entrant(`r${place}`, score));
      const rules = { weights: { ...DEFAULT_WEIGHTS, T }, vacancies: 3, waitingPlaces: 2 };
      const ranking = rank(entrants, rules);
      expect(rank(entrants.toReversed(), rules)).toEqual(ranking);
      const bands = distributionOf(ranking.ranked);
      expect(bands.length).toBeLessThanOrEqual(40);
      bands.forEach(({ from, counts }, place) => {
        const to = bands[place + 1]?.from ?? Infinity;
        const inside = ranking.ranked.filter(({ total }) => total >= from && total < to);
        expect(counts.selected + counts.waiting + counts.qualified).toBe(inside.length);
      });
    }),
    { seed: 7, numRuns: 60 },
  );
});
