import { expect, it } from 'vitest';
import { addCalendarMonths, endOfIstDay, formatDate, istDay } from './time';

const ist = (clock) => Date.parse(`${clock}+05:30`);

it.each([
  ['2027-01-15T10:00', '2027-04-15T10:00'],
  ['2026-11-30T23:59', '2027-02-28T23:59'],
  ['2027-11-30T00:10', '2028-02-29T00:10'],
  ['2027-01-31T01:00', '2027-04-30T01:00'],
  // Still the last day of February in UTC.
  ['2027-03-01T02:00', '2027-06-01T02:00'],
])('three calendar months after %s in India is %s', (from, to) => {
  expect(addCalendarMonths(ist(from), 3)).toBe(ist(to));
});

it('ends a day at midnight in India', () => {
  expect(istDay(endOfIstDay('2027-03-31') - 1)).toBe('2027-03-31');
  expect(endOfIstDay('2027-03-31')).toBe(ist('2027-04-01T00:00'));
});

it('shows a day as that day', () => {
  expect(formatDate('2007-04-01')).toBe('01 April 2007');
  expect(formatDate(ist('2027-01-01T00:05'), 'hi')).toBe('01 जनवरी 2027');
});
