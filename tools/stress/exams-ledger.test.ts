import { expect, test } from 'vitest';
import { createLedger } from './exams-ledger';

test('the fault run objects to a “Saved” that is not true, and to a saved answer that vanishes', () => {
  const ledger = createLedger(1);
  ledger.chose(0, 0, 2);
  ledger.verify([null]);
  expect(() => ledger.sawSaved([null])).toThrow('Question 1 holds null');
  ledger.sawSaved([2]);
  expect(() => ledger.verify([null])).toThrow('Question 1 holds null');
});

test('it expects a returning device to replay its own choices, and not to undo the other’s', () => {
  const ledger = createLedger(2);
  ledger.chose(0, 0, 1);
  ledger.chose(0, 1, 1);
  ledger.tookControl(1);
  ledger.chose(1, 1, 3);
  ledger.sawSaved([null, 3]);
  ledger.tookControl(0);
  expect(() => ledger.sawSaved([null, 3])).toThrow('Question 1');
  expect(() => ledger.verify([1, 1])).toThrow('Question 2');
  ledger.verify([1, 3]);
});
