import type { Cycle, FeeRefund } from '../people/cycle';
import type { Refund, RefundState } from './ledger';
import { isGoingBack } from './refund-rules';

/** Money that is still owed comes before money that has arrived. */
const MOST_PRESSING: RefundState[] = [
  'failed',
  'approved',
  'requested',
  'pending',
  'processed',
  'declined',
];

/** What a payer should be told of all the refunds on their fee. */
export function feeRefundOf(refunds: Refund[]): FeeRefund | undefined {
  const theirs = refunds.filter((refund) => refund.origin === 'request' || isGoingBack(refund));
  const state = MOST_PRESSING.find((one) => theirs.some((refund) => refund.state === one));
  const alike = theirs.filter((refund) => refund.state === state);
  return state && { state, amountPaise: alike.reduce((sum, one) => sum + one.amountPaise, 0) };
}

/** The same cycle, unless this payment is its fee and the refund has moved. */
export function withFeeRefund(cycle: Cycle, paymentId: string, refund?: FeeRefund): Cycle {
  if (cycle.fee?.kind !== 'paid' || cycle.fee.paymentId !== paymentId) return cycle;
  const { refund: was, ...rest } = cycle;
  if (was?.state === refund?.state && was?.amountPaise === refund?.amountPaise) return cycle;
  return refund ? { ...rest, refund } : rest;
}
