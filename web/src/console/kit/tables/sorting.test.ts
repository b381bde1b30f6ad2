import { expect, test } from 'vitest';
import { possibleSorts, sortName, sortRows } from './sorting';

const sorted = (values, direction) =>
  sortRows(
    values.map((value, place) => ({ value, place })),
    { column: { sortBy: ({ value }) => value }, direction },
  );

test('words sort as a person would, whatever their case, and numbers by their value', () => {
  const valuesOf = (rows) => rows.map(({ value }) => value);
  expect(valuesOf(sorted(['Q10', 'asha', 'Q2', 'Bina'], 'ascending'))).toEqual([
    'asha',
    'Bina',
    'Q2',
    'Q10',
  ]);
  expect(valuesOf(sorted([0.5, -1, 0.25, -2], 'descending'))).toEqual([0.5, 0.25, -1, -2]);
});

test('rows that tie keep their order, in both directions', () => {
  expect(sorted([1, 2, 1], 'ascending').map(({ place }) => place)).toEqual([0, 2, 1]);
  expect(sorted([1, 2, 1], 'descending').map(({ place }) => place)).toEqual([1, 0, 2]);
});

test('only a column that says how can be named in the URL', () => {
  const columns = [{ header: 'Full Name', sortBy: String }, { header: 'Actions' }];
  expect(possibleSorts(columns).map(sortName)).toEqual(['full-name', '-full-name']);
});
