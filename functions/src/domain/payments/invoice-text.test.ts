import { expect, test } from 'vitest';
import { startOfIstDay } from '../time';
import { seriesOf } from './fee-rules';
import { smallPrint, titleOf, valueLabelOf } from './invoice-text';
import { untaxed } from './tax';

const draft = {
  kind: 'invoice',
  supplier: { gstin: '07AAAAA0000A1Z4' },
  gstPercent: 0,
  split: untaxed(23600),
  number: null,
};

test('a registered supplier who charges no tax issues a bill of supply, in its own series', () => {
  expect(seriesOf(draft, startOfIstDay('2027-01-04'))).toBe('BOS/2627/');
  expect(titleOf({ ...draft, number: 'BOS/2627/0000001' }, 'en')).toBe('Bill of supply');
  expect(smallPrint(draft, 'en')).toContain('No GST is charged');
});

test('a document that was issued as a tax invoice stays one', () => {
  expect(titleOf({ ...draft, number: 'INV/2627/0000001' }, 'en')).toBe('Tax invoice');
});

test('a note is worded like the document that it adjusts', () => {
  const noteOn = (number) => ({
    ...draft,
    kind: 'credit-note',
    number: 'CRN/2627/0000001',
    against: { number },
  });
  expect(valueLabelOf(noteOn('INV/2627/0000001'), 'en')).toBe('Taxable value');
  expect(smallPrint(noteOn('INV/2627/0000001'), 'en')).not.toContain('No GST is charged');
  expect(valueLabelOf(noteOn('BOS/2627/0000001'), 'en')).toBe('Value of supply');
});
