import { expect, test } from 'vitest';
import { paymentEntity } from './razorpay-entities';

test.each([
  ['created', true, false],
  ['failed', true, false],
  ['authorized', true, false],
  ['captured', true, true],
  ['captured', false, true],
  ['refunded', true, true],
  ['refunded', false, false],
])('a payment that is %s, with captured %s, took money: %s', (status, captured, tookMoney) => {
  const report = { id: 'pay_1', amount: 23600, currency: 'INR', created_at: 1, status, captured };
  expect(paymentEntity.parse(report).captured).toBe(tookMoney);
});
