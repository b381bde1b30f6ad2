import { expect, test } from 'vitest';
import { feeRefundOf } from './fee-refund';

const refund = (origin, state, amountPaise) => ({ origin, state, amountPaise });

test('money that is still owed is told of before money that has arrived', () => {
  const arrived = [refund('dashboard', 'processed', 1000), refund('dashboard', 'processed', 500)];
  expect(feeRefundOf(arrived)).toEqual({ state: 'processed', amountPaise: 1500 });
  expect(feeRefundOf([...arrived, refund('request', 'failed', 17943)])).toEqual({
    state: 'failed',
    amountPaise: 17943,
  });
});

test('a refund that nobody asked for, and that came to nothing, is forgotten', () => {
  expect(feeRefundOf([refund('dashboard', 'failed', 1000)])).toBeUndefined();
});
