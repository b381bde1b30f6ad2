import { expect, test } from 'vitest';
import { numberField, optionalNumberField, readNumber } from './typed-number';

const RANGE = { least: 0, most: 1_000_000 };

test.each([
  [' 236 ', 236],
  ['2.50', 2.5],
  ['2,5', 2.5],
  ['.25', 0.25],
  ['1,00,000', 100_000],
  ['100,000.50', 100_000.5],
  ['२३६', 236],
])('%j is read as %d', (typed, number) => {
  expect(readNumber(typed, RANGE)).toBe(number);
});

test.each(['', '-1', '1e3', '0.125', '0,125', '1,2,3', '12abc', '1000001'])(
  '%j is refused rather than guessed at',
  (typed) => expect(readNumber(typed, RANGE)).toBeUndefined(),
);

test('a field names its range, and only an optional one may be empty', () => {
  const whole = { least: 1, most: 60, isWhole: true };
  for (const typed of ['', '2.5', '61']) {
    expect(numberField(whole).safeParse(typed).error?.issues).toMatchObject([
      { message: 'Enter a whole number from 1 to 60' },
    ]);
  }
  expect(optionalNumberField(whole).parse(' ')).toBeNull();
  expect(optionalNumberField(whole).safeParse('none').success).toBe(false);
});
