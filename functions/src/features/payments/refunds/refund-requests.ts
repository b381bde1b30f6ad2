import type { Applicant } from '../../../domain/people/applicant';
import { quoteRefund, requestRefund } from '../../../domain/payments/payment-calls';
import { newRefund, refundIdOf, refundOffer } from '../../../domain/payments/refund-rules';
import { isLeftFromTesting } from '../../../gateways/razorpay-mode';
import { readOwnApplicant } from '../../../records/applicants';
import { handle } from '../../../platform/calls/dispatch';
import { Refusal } from '../../../platform/calls/refusal';
import { invoices, orders, payments, refunds } from '../records';
import { changeRefund } from './refund-changes';

/** The fee that this cycle used, with the request for it back and the offer still open, if any. */
async function readRefundOffer({ cycle }: Applicant, now: number) {
  if (cycle.fee?.kind !== 'paid' || isLeftFromTesting(cycle.fee)) return {};
  const { paymentId } = cycle.fee;
  const [entry, billed, asked] = await Promise.all([
    payments.doc(paymentId).get(),
    invoices.doc(paymentId).get(),
    refunds.doc(refundIdOf(paymentId, 'request')).get(),
  ]);
  const [payment, invoice, request] = [entry.data(), billed.data(), asked.data()];
  const order = payment && (await orders.doc(payment.orderId).get()).data();
  if (request || !order || !invoice) return { request };
  return { payment, offer: refundOffer(cycle, { order, payment, invoice }, now) };
}

export const refundRequestHandlers = [
  handle(quoteRefund, async (_, { caller, now }) => {
    const { offer = null } = await readRefundOffer(await readOwnApplicant(caller), now);
    return { offer };
  }),

  handle(requestRefund, async ({ reason }, { caller, now }) => {
    const { request, payment, offer } = await readRefundOffer(await readOwnApplicant(caller), now);
    if (request) return { refund: request };
    if (!offer) {
      throw new Refusal('no-refund', {
        en: 'A refund can be asked for only on a paid fee, after finishing the final exam, and within the time in the refund policy.',
        hi: 'रिफ़ंड केवल चुकाए गए शुल्क पर, अंतिम परीक्षा पूरी करने के बाद, और रिफ़ंड नीति में दिए समय के भीतर माँगा जा सकता है।',
      });
    }
    const id = refundIdOf(payment.id, 'request');
    const asked = { id, reason, amountPaise: offer.amountPaise };
    const refund = newRefund(payment, { ...asked, origin: 'request', state: 'requested' }, now);
    const made = await changeRefund(refund, (stored) => (stored.refund ? undefined : refund));
    return { refund: made ?? refund };
  }),
];
