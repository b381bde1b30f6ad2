import type { Payment, Refund } from './ledger';
import { formatRupees } from './money';

export interface Finding {
  paymentId: string;
  detail: string;
}

/** The first few, as a job's record has a size limit, and how many there are in all. */
export interface Findings {
  count: number;
  first: Finding[];
}

export interface ReconciliationReport {
  compared: number;
  /** What the ledger took in from the gateway. */
  changes: Findings;
  /** What still differs, whether or not an admin has marked it dealt with. */
  differences: Findings;
}

const MOST_LISTED = 50;

export const NO_FINDINGS: Findings = { count: 0, first: [] };

export function withFindings({ count, first }: Findings, more: Finding[]): Findings {
  return { count: count + more.length, first: [...first, ...more].slice(0, MOST_LISTED) };
}

const STATE_WORDS = {
  failed: 'failed',
  authorized: 'awaiting capture',
  released: 'never captured',
  captured: 'captured',
};

/** Undefined when nothing has changed. */
export function describePaymentChange(before: Payment | undefined, after: Payment) {
  const parts: string[] = [];
  if (before?.state !== after.state) {
    const was = before ? `it was ${STATE_WORDS[before.state]}` : 'it was not in the ledger';
    parts.push(`${formatRupees(after.amountPaise)} is now ${STATE_WORDS[after.state]}; ${was}.`);
    if (after.use)
      parts.push(
        after.use === 'fee' ? 'It settles the fee.' : 'It cannot be used, and goes back in full.',
      );
  } else if (
    after.gatewayChargePaise !== null &&
    before.gatewayChargePaise !== after.gatewayChargePaise
  ) {
    parts.push(`The gateway’s charge is now ${formatRupees(after.gatewayChargePaise)}.`);
  }
  const refundedBefore = before?.refundedPaise ?? 0;
  if (refundedBefore !== after.refundedPaise) {
    parts.push(
      `Refunds now come to ${formatRupees(after.refundedPaise)}, not ${formatRupees(refundedBefore)}.`,
    );
  }
  return parts.length > 0 ? parts.join(' ') : undefined;
}

export function describeRefundChange({ origin, state, amountPaise }: Refund): string {
  const amount = formatRupees(amountPaise);
  if (origin === 'dispute') return `${amount} was lost in a dispute.`;
  return `A refund of ${amount} is now ${state === 'pending' ? 'with the bank' : state}.`;
}
