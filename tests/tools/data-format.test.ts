import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DATA_FORMAT } from '../../functions/src/domain/data-format';
import { STEPS } from '../../functions/src/migrations/steps';

test.each(['firestore.rules', 'storage.rules'])('%s is written for the present format', (file) => {
  const [, format] = /function dataFormat\(\) \{\s*return (\d+);/.exec(readFileSync(file, 'utf8'));
  expect(Number(format)).toBe(DATA_FORMAT);
});

test('the steps are numbered in order, and lead through every format to the present one', () => {
  expect(STEPS.map(({ number }) => number)).toEqual(STEPS.map((_, index) => index + 1));
  const formats = STEPS.map(({ format }) => format);
  expect(formats).toEqual(formats.toSorted((a, b) => a - b));
  expect([...new Set(formats)]).toEqual(Array.from({ length: DATA_FORMAT - 1 }, (_, at) => at + 2));
});
