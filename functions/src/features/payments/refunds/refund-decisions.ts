import type { Transaction } from 'firebase-admin/firestore';
import { approveRefund, declineRefund } from '../../../domain/payments/payment-calls';
import type { Payment, Refund } from '../../../domain/payments/ledger';
import { formatRupees } from '../../../domain/payments/money';
import {
  amountOwed,
  LEAST_REFUND_PAISE,
  totalReturned,
} from '../../../domain/payments/refund-rules';
import { audit } from '../../../platform/database/audit';
import { handle } from '../../../platform/calls/dispatch';
import { Refusal } from '../../../platform/calls/refusal';
import { unlessGatewayDown, refuseIfGatewayDown } from '../gateway-requests';
import { refunds } from '../records';
import { changeRefund } from './refund-changes';
import { sendOrPollRefund, syncRefunds } from './refund-reports';

async function readRefund(id: string): Promise<Refund> {
  const refund = (await refunds.doc(id).get()).data();
  if (refund) return refund;
  throw new Refusal('unknown-refund', `There is no refund ${id}.`, { code: 'not-found' });
}

function assertUndecided(refund: Refund | undefined, round: number): asserts refund is Refund {
  if (refund?.round === round && (refund.state === 'requested' || refund.state === 'failed'))
    return;
  throw new Refusal('already-decided', `This refund has moved on: it is now ${refund?.state}.`);
}

function amountsToApprove(refund: Refund, payment: Payment) {
  const [amountPaise, returned] = [amountOwed(refund, payment), totalReturned(payment)];
  if (amountPaise >= LEAST_REFUND_PAISE) return { amountPaise, returnedBeforePaise: returned };
  throw new Refusal(
    'already-refunded',
    `${formatRupees(returned)} of this payment has already gone back. Decline this refund instead.`,
  );
}

const audited =
  (by: string, action: string, reason: string | null = null) =>
  (transaction: Transaction, before: Refund | undefined, after: Refund) =>
    audit(transaction, {
      by,
      action,
      reason,
      before,
      after,
      collection: refunds.id,
      recordId: after.id,
    });

export const refundDecisionHandlers = [
  handle(approveRefund, async ({ refundId, round }, { caller, now }) => {
    const asked = await readRefund(refundId);
    // A refund made in the dashboard a minute ago must not be paid again from here.
    await refuseIfGatewayDown(syncRefunds(asked.paymentId, now));
    const approved = await changeRefund(
      asked,
      ({ refund, payment }) => {
        if (refund?.round === round + 1) return undefined;
        assertUndecided(refund, round);
        return {
          ...refund,
          ...{ state: 'approved', round: round + 1, ...amountsToApprove(refund, payment) },
          ...{ remark: null, gatewayId: null, updatedAt: now, dueAt: now },
          ...(refund.isHoldLifted && { isHoldLifted: false }),
        };
      },
      audited(caller.id, approveRefund.name),
    );
    // If this fails, the schedule sends it.
    if (approved?.state === 'approved') await unlessGatewayDown(sendOrPollRefund(approved, now));
    return { refund: await readRefund(refundId) };
  }),

  handle(declineRefund, async ({ refundId, round, reason }, { caller, now }) => {
    await changeRefund(
      await readRefund(refundId),
      ({ refund }) => {
        if (refund?.state === 'declined') return undefined;
        assertUndecided(refund, round);
        return { ...refund, state: 'declined', remark: reason, updatedAt: now };
      },
      audited(caller.id, declineRefund.name, reason),
    );
    return { refund: await readRefund(refundId) };
  }),
];
