import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addSplits, financialYear, shareOf, splitTax, stateTaxName, totalOf, untaxed } from './tax';

const fees = [
  fc.integer({ min: 100, max: 10_000_000 }),
  fc.constantFrom(0, 5, 12, 18, 28, 0.25),
  fc.boolean(),
];

test('₹236 is ₹200 and ₹36, halved within the State and whole outside it', () => {
  expect(splitTax(23600, 18, true)).toEqual({ taxable: 20000, cgst: 1800, sgst: 1800, igst: 0 });
  expect(splitTax(23600, 18, false)).toEqual({ taxable: 20000, cgst: 0, sgst: 0, igst: 3600 });
  expect(['Delhi', 'Puducherry', 'Chandigarh'].map(stateTaxName)).toEqual([
    'SGST',
    'SGST',
    'UTGST',
  ]);
});

test('any fee splits into whole paise that add up, with the tax right to a paisa or two', () => {
  const holds = fc.property(...fees, (paise, percent, isWithin) => {
    const split = splitTax(paise, percent, isWithin);
    expect(Object.values(split).every(Number.isInteger)).toBe(true);
    expect(totalOf(split)).toBe(paise);
    expect(Math.abs(paise - split.taxable * (1 + percent / 100))).toBeLessThan(1.5);
  });
  fc.assert(holds, { seed: 1 });
});

test('refunding a fee in any instalments reverses exactly its tax, and no part goes below zero', () => {
  const cuts = fc.array(fc.double({ min: 0, max: 1, noNaN: true }), { maxLength: 6 });
  const holds = fc.property(...fees, cuts, (paise, percent, isWithin, shares) => {
    let left = splitTax(paise, percent, isWithin);
    for (const share of [...shares, 1]) {
      const amount = Math.round(totalOf(left) * share);
      const credit = shareOf(left, amount);
      left = addSplits(left, credit, -1);
      expect(totalOf(credit)).toBe(amount);
      expect(Math.min(...Object.values(credit), ...Object.values(left))).toBeGreaterThanOrEqual(0);
    }
    expect(left).toEqual(untaxed(0));
  });
  fc.assert(holds, { seed: 1, numRuns: 1000 });
});

test('the financial year turns at midnight in India on 1 April', () => {
  const turn = Date.parse('2027-03-31T18:30:00Z');
  expect([financialYear(turn - 1), financialYear(turn)]).toEqual(['2627', '2728']);
});
