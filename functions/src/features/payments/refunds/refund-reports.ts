import { nextPollAt } from '../../../domain/payments/fee-rules';
import type { Payment, Refund } from '../../../domain/payments/ledger';
import { formatRupees } from '../../../domain/payments/money';
import { advancesRefund, newRefund, totalReturned } from '../../../domain/payments/refund-rules';
import { createRefund, GatewayError, refundsOfPayment } from '../../../gateways/razorpay';
import type { GatewayDispute, GatewayRefund } from '../../../gateways/razorpay-entities';
import { isLeftFromTesting } from '../../../gateways/razorpay-mode';
import { disagreementRef, flagDisagreement } from '../books/disagreements';
import { postponePoll, payments, refunds } from '../records';
import { changeRefund } from './refund-changes';

/** Takes in the gateway's report of a refund, ours or its dashboard's. Gives the refund if that was news. */
export async function recordRefund(
  report: GatewayRefund,
  now: number,
): Promise<Refund | undefined> {
  const { status, notes, payment_id: paymentId } = report;
  const id = notes.chayan_refund ?? report.id;
  const state = status === 'processed' || status === 'failed' ? status : 'pending';
  const news = {
    state,
    round: Number(notes.chayan_round) || 0,
    gatewayId: report.id,
    amountPaise: report.amount,
    remark: state === 'failed' ? 'The bank did not accept it.' : null,
    updatedAt: now,
    dueAt: state === 'pending' ? now : null,
  } as const;
  const isNews = (refund: Refund | undefined) => !refund || advancesRefund(refund, news);
  // Most reports are repeats, which one read can tell.
  if (!isNews((await refunds.doc(id).get()).data())) return undefined;
  return changeRefund({ id, paymentId }, ({ payment, refund }) => {
    if (!refund) return newRefund(payment, { id, origin: 'dashboard', ...news }, now);
    return isNews(refund) ? { ...refund, ...news } : undefined;
  });
}

export async function syncRefunds(paymentId: string, now: number): Promise<void> {
  for (const report of (await refundsOfPayment(paymentId)).reverse())
    await recordRefund(report, now);
}

/** An open dispute is listed for an admin to answer. A lost one is money gone, and is given as a refund. */
export async function recordDispute(
  report: GatewayDispute,
  now: number,
): Promise<Refund | undefined> {
  const { id, status, payment_id: paymentId } = report;
  if ((await refunds.doc(id).get()).exists) return undefined;
  if (status === 'open' || status === 'under_review') {
    const applicantId = (await payments.doc(paymentId).get()).data()?.applicantId ?? null;
    const detail = `The payer disputes ${formatRupees(report.amount)}. Answer ${id} in Razorpay’s dashboard.`;
    await flagDisagreement({ kind: 'dispute-open', paymentId, applicantId, detail }, now, id);
    return undefined;
  }
  let chargeback: Refund | undefined;
  if (status === 'lost') {
    const lost = { id, gatewayId: id, amountPaise: report.amount_deducted || report.amount };
    chargeback = await changeRefund({ id, paymentId }, ({ payment, refund }) =>
      refund
        ? undefined
        : newRefund(payment, { ...lost, origin: 'dispute', state: 'processed' }, now),
    );
  }
  await disagreementRef('dispute-open', id).delete();
  return chargeback;
}

/** Fails a refund that is still waiting to be sent, if `reasonFor` gives a reason. */
function failUnsent(approved: Refund, now: number, reasonFor: (payment: Payment) => string | null) {
  return changeRefund(approved, ({ payment, refund }) => {
    const remark = reasonFor(payment);
    return remark !== null && refund?.state === 'approved' && refund.round === approved.round
      ? { ...refund, state: 'failed', remark, updatedAt: now, dueAt: null }
      : undefined;
  });
}

async function send(approved: Refund, now: number): Promise<void> {
  // Its idempotency key is tied to its amount, so a smaller one needs a new approval.
  const checked = await failUnsent(approved, now, (payment) => {
    const since = totalReturned(payment) - approved.returnedBeforePaise;
    return since > 0
      ? `It was not sent, as ${formatRupees(since)} has gone back another way since it was approved.`
      : null;
  });
  if (checked?.state !== 'approved' || checked.round !== approved.round) return;
  try {
    await recordRefund(await createRefund(approved), now);
  } catch (error) {
    // With no clear answer it stays approved, and goes again under the same idempotency key.
    if (!(error instanceof GatewayError && error.isRefusal)) throw error;
    await failUnsent(approved, now, () => error.message);
  }
}

/** Sends an approved refund, unless the gateway already has it, or asks after a pending one. */
export async function sendOrPollRefund({ id, paymentId }: Refund, now: number): Promise<void> {
  await syncRefunds(paymentId, now);
  const stored = await refunds.doc(id).get();
  const refund = stored.data();
  if (refund && isLeftFromTesting(refund)) return postponePoll(stored, null);
  if (refund?.state === 'approved') return send(refund, now);
  if (refund?.state === 'pending') await postponePoll(stored, nextPollAt(refund.updatedAt, now));
}
