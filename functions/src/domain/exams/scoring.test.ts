import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KEYED_TYPES, OPTION_IDS, WEIGHTED_TYPES } from '../questions/question';
import { passesInitialTest, picksOf, scoreAttempt } from './scoring';

const weight = fc.integer({ min: 0, max: 10_000 });
const shared = {
  optionOrder: fc.shuffledSubarray([...OPTION_IDS], { minLength: 4 }),
  position: fc.option(fc.integer({ min: 0, max: 3 })),
};
const answered = fc.oneof(
  fc.record({
    ...shared,
    type: fc.constantFrom(...WEIGHTED_TYPES),
    hundredths: fc.record({ a: weight, b: weight, c: weight, d: weight }),
  }),
  fc.record({
    ...shared,
    type: fc.constantFrom(...KEYED_TYPES),
    hundredths: fc
      .constantFrom(...OPTION_IDS)
      .map((key) => ({ a: 0, b: 0, c: 0, d: 0, [key]: 100 })),
  }),
);

test('a score equals the same sum done in whole hundredths, section by section', () => {
  fc.assert(
    fc.property(fc.array(answered, { maxLength: 60 }), fc.nat(100), (rows, penalty) => {
      const questions = rows.map(({ type, optionOrder, hundredths }, index) => ({
        slot: `q${index}`,
        type,
        optionOrder,
        marks: Object.fromEntries(OPTION_IDS.map((id) => [id, hundredths[id] / 100])),
      }));
      const choices = Object.fromEntries(
        rows.flatMap(({ position }, index) => (position === null ? [] : [[`q${index}`, position]])),
      );
      const marking = { questions, negativeMark: penalty / 100 };
      const score = scoreAttempt(marking, picksOf(marking, choices));

      const earned = ({ type, optionOrder, position, hundredths }) =>
        position === null
          ? 0
          : hundredths[optionOrder[position]] || (KEYED_TYPES.includes(type) ? -penalty : 0);
      const sum = (some, worth) => some.reduce((total, row) => total + worth(row), 0) / 100;
      expect(score.total).toBe(sum(rows, earned));
      expect(score.maximum).toBe(sum(rows, (row) => Math.max(...Object.values(row.hundredths))));
      for (const [type, { marks }] of Object.entries(score.sections)) {
        expect(marks).toBe(
          sum(
            rows.filter((row) => row.type === type),
            earned,
          ),
        );
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  [5, 5, true],
  [4.99, 15, false],
  [15, 4.99, false],
])('IQ %s with EQ %s passes: %s', (iq, eq, passes) => {
  const score = { sections: { IQ: { marks: iq }, EQ: { marks: eq } } };
  expect(passesInitialTest(score, { IQ: 5, EQ: 5 })).toBe(passes);
});
