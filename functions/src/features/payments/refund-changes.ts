import type { DocumentSnapshot, Transaction } from 'firebase-admin/firestore';
import type { Applicant } from '../../domain/applicant';
import { isOnHold, type Cycle } from '../../domain/cycle';
import type { Invoice, Payment, Refund } from '../../domain/ledger';
import { formatRupees } from '../../domain/money';
import {
  creditFor,
  returnedOn,
  withdrawsFee,
  withFeeCarriedAgain,
  withFeeWithdrawn,
} from '../../domain/refund-rules';
import { applicants, db } from '../../platform/database';
import { closeOpenAttempt } from '../../platform/attempt-closing';
import { enqueue, recipientOf } from '../../platform/outbox';
import { disagreementRef, newDisagreement } from './disagreements';
import { refundEmail } from './payment-messages';
import { invoices, payments, refunds, unchangedSince, untilCommitted } from './records';

interface Standing {
  payment: Payment;
  refund: Refund | undefined;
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

/** Sets or lifts the hold on whichever cycle the payment bought. It may read before it writes. */
async function holdCycles(
  transaction: Transaction,
  record: DocumentSnapshot<Applicant>,
  { paymentId, updatedAt }: Refund,
  isWithdrawn: boolean,
): Promise<void> {
  const payer = record.data();
  if (!payer) return;
  const follow = (cycle: Cycle) => withFeeWithdrawn(cycle, paymentId, isWithdrawn);
  if ([payer.cycle, ...payer.pastCycles].every((cycle) => follow(cycle) === cycle)) return;
  const cycle = isOnHold(follow(payer.cycle))
    ? await closeOpenAttempt(transaction, payer.cycle, updatedAt)
    : payer.cycle;
  const pastCycles = payer.pastCycles.map(follow);
  const cycles = {
    cycle: withFeeCarriedAgain(follow(cycle), pastCycles.at(-1), paymentId),
    pastCycles,
  };
  transaction.update(record.ref, cycles, unchangedSince(record));
}

/**
 * The one way that a refund changes, with all that follows from it: the payment's totals, the
 * hold, the credit note and the candidate's message. `alongside` joins the commit, which fails,
 * and is worked out afresh, if any refund on the payment has changed meanwhile.
 */
export function changeRefund(
  { id, paymentId }: Pick<Refund, 'id' | 'paymentId'>,
  change: Change,
  alongside?: (transaction: Transaction, before: Refund | undefined, after: Refund) => unknown,
): Promise<Refund | undefined> {
  return untilCommitted(async () => {
    // Read first, so that it vouches for what is read after it.
    const entry = await payments.doc(paymentId).get();
    const payment = entry.data();
    if (payment?.state !== 'captured') return undefined;
    const [stored, payerRecord, billed] = await Promise.all([
      refunds.where('paymentId', '==', paymentId).get(),
      applicants.doc(payment.applicantId).get(),
      invoices.doc(paymentId).get(),
    ]);
    const all = stored.docs.map((doc) => doc.data());
    const before = all.find((one) => one.id === id);
    const others = all.filter((one) => one !== before);
    const refund = change({ payment, refund: before });
    if (!refund) return before;
    const [payer, invoice] = [payerRecord.data(), billed.data()];
    const isCreditDue = invoice && refund.state === 'processed' && !refund.credited;
    const creditNote = isCreditDue && {
      ...draftCreditNote(refund, invoice, payer),
      split: creditFor(refund, invoice, others),
    };
    if (creditNote) refund.credited = creditNote.split;

    await db.runTransaction(async (transaction) => {
      await holdCycles(transaction, payerRecord, refund, [refund, ...others].some(withdrawsFee));
      const totals = {
        ...returnedOn([refund, ...others]),
        refundChanges: payment.refundChanges + 1,
      };
      transaction.update(entry.ref, totals, unchangedSince(entry));
      transaction.set(refunds.doc(id), refund);
      if (creditNote) transaction.create(invoices.doc(id), creditNote);
      if (isReachable(payer)) {
        const notice = { lane: 'bulk', purpose: 'refund' } as const;
        const email = refundEmail(before, refund, payer);
        enqueue(transaction, recipientOf(payer), { ...notice, email }, refund.updatedAt);
      }
      listIfFailed(transaction, before, refund);
      alongside?.(transaction, before, refund);
    });
    return refund;
  });
}
