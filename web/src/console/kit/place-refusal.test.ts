import { expect, test } from 'vitest';
import { Failure } from '@web/firebase/failure';
import { placeRefusal } from './place-refusal';

const values = { details: { mobile: '' }, reason: '' };
const refusal = (fields?) => new Failure({ reason: 'refused', text: { en: 'As sent' }, fields });

test('what is said of a field goes under it, and nowhere else', () => {
  const fields = { 'details.mobile': 'Taken', 'ruling.reason': 'Too short' };
  expect(placeRefusal(refusal(fields), values)).toEqual({
    placed: [
      ['details.mobile', 'Taken'],
      ['reason', 'Too short'],
    ],
    rest: undefined,
  });
});

test('what has no field is said in words', () => {
  const { placed, rest } = placeRefusal(
    refusal({ 'rules.waitingPlaces.0': 'Too many', details: 'Empty' }),
    values,
  );
  expect([placed, rest?.message]).toEqual([[], 'Waiting places: Too many. Details: Empty']);
  expect(placeRefusal(refusal(), values).rest?.message).toBe('As sent');
});
