import type { Transaction } from 'firebase-admin/firestore';
import type { Applicant } from '../../domain/applicant';
import type { Invoice, Payment, Refund } from '../../domain/ledger';
import { formatRupees } from '../../domain/money';
import { creditFor, returnedOn, withdrawsFee, withFeeWithdrawn } from '../../domain/refund-rules';
import { applicants, db } from '../../platform/database';
import { closeOpenAttempt } from '../../platform/attempt-closing';
import { enqueue, recipientOf } from '../../platform/outbox';
import { disagreementRef, newDisagreement } from './disagreements';
import { refundEmail } from './payment-messages';
import { invoices, payments, refunds } from './records';

interface Standing {
  payment: Payment;
  refund: Refund | undefined;
  others: Refund[];
}

/** Gives the refund as it should now be, or undefined to leave everything as it is. */
type Change = (standing: Standing) => Refund | undefined;

const isReachable = (payer?: Applicant): payer is Applicant =>
  payer !== undefined && !payer.cycle.holds.includes('erased');

function draftCreditNote(refund: Refund, invoice: Invoice, payer: Applicant | undefined) {
  return {
    ...invoice,
    id: refund.id,
    kind: 'credit-note',
    number: null,
    issuedAt: null,
    // Numbering goes by this time, and needs the invoice first.
    createdAt: Math.max(refund.updatedAt, invoice.createdAt + 1),
    mailTo: isReachable(payer) ? { email: payer.email, language: payer.language } : null,
  } as const;
}

function listIfFailed(transaction: Transaction, before: Refund | undefined, refund: Refund): void {
  const { id, paymentId, applicantId, amountPaise, remark, updatedAt } = refund;
  if (refund.state === 'failed') {
    const detail = `A refund of ${formatRupees(amountPaise)} failed: ${remark ?? 'no reason given'}`;
    const finding = { kind: 'refund-failed', paymentId, applicantId, detail } as const;
    transaction.set(...newDisagreement(finding, id, updatedAt));
  } else if (before?.state === 'failed') transaction.delete(disagreementRef('refund-failed', id));
}

/** Sets or lifts the hold on whichever cycle the payment bought. It reads before it writes. */
async function holdCycles(
  transaction: Transaction,
  payer: Applicant,
  { paymentId, updatedAt }: Refund,
  isWithdrawn: boolean,
): Promise<void> {
  const follow = (cycle: Applicant['cycle']) => withFeeWithdrawn(cycle, paymentId, isWithdrawn);
  const [held, ...pastCycles] = [payer.cycle, ...payer.pastCycles].map(follow);
  if (held === payer.cycle && pastCycles.every((past, at) => past === payer.pastCycles[at])) return;
  const closesExam = isWithdrawn && held !== payer.cycle && held?.fee;
  const cycle = closesExam
    ? await closeOpenAttempt(transaction, payer.cycle, updatedAt)
    : payer.cycle;
  transaction.update(applicants.doc(payer.id), { cycle: follow(cycle), pastCycles });
}

/**
 * The one way that a refund changes, with all that follows from it: the payment's totals, the
 * hold, the credit note and the candidate's message. `alongside` joins the transaction.
 */
export function changeRefund(
  { id, paymentId }: Pick<Refund, 'id' | 'paymentId'>,
  change: Change,
  alongside?: (transaction: Transaction, before: Refund | undefined, after: Refund) => unknown,
): Promise<Refund | undefined> {
  return db.runTransaction(async (transaction) => {
    const payment = (await transaction.get(payments.doc(paymentId))).data();
    if (payment?.state !== 'captured') return undefined;
    const stored = await transaction.get(refunds.where('paymentId', '==', paymentId));
    const all = stored.docs.map((doc) => doc.data());
    const before = all.find((one) => one.id === id);
    const others = all.filter((one) => one !== before);
    const refund = change({ payment, refund: before, others });
    if (!refund) return before;

    const [payer, invoice] = await Promise.all([
      transaction.get(applicants.doc(payment.applicantId)).then((found) => found.data()),
      transaction.get(invoices.doc(paymentId)).then((found) => found.data()),
    ]);
    if (payer) await holdCycles(transaction, payer, refund, [refund, ...others].some(withdrawsFee));
    if (invoice && refund.state === 'processed' && !refund.credited) {
      const split = (refund.credited = creditFor(refund, invoice, others));
      transaction.create(invoices.doc(id), { ...draftCreditNote(refund, invoice, payer), split });
    }
    if (isReachable(payer)) {
      const notice = { lane: 'bulk', purpose: 'refund' } as const;
      const email = refundEmail(before, refund, payer);
      enqueue(transaction, recipientOf(payer), { ...notice, email }, refund.updatedAt);
    }
    listIfFailed(transaction, before, refund);
    transaction.set(refunds.doc(id), refund);
    transaction.update(payments.doc(paymentId), returnedOn([refund, ...others]));
    alongside?.(transaction, before, refund);
    return refund;
  });
}
