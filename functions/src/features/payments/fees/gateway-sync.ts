import type { QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { nextPollAt } from '../../../domain/payments/fee-rules';
import type { Order, Payment } from '../../../domain/payments/ledger';
import { DAY, MINUTE, SECOND } from '../../../domain/time';
import {
  capturePayment,
  fetchPayment,
  GatewayError,
  paymentsOfOrder,
} from '../../../gateways/razorpay';
import type { GatewayPayment } from '../../../gateways/razorpay-entities';
import { postponePoll } from '../records';
import { syncRefunds } from '../refunds/refund-reports';
import { settle } from './settlement';

/** Razorpay fails a payment after ten minutes of silence from the bank. */
const BANK_TIME_OUT = 12 * MINUTE;
/** It then goes on asking the bank for three to five days. */
const LATE_CAPTURE_LIMIT = 5 * DAY;

async function capture(report: GatewayPayment): Promise<GatewayPayment> {
  try {
    return await capturePayment(report);
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error;
    // Someone else may have captured it, or only the reply may be lost.
    return (await fetchPayment(report.id)) ?? report;
  }
}

/** Settles what the gateway has just said of a payment, and follows up whatever that calls for. */
export async function syncPayment(
  report: GatewayPayment,
  now: number,
): Promise<Payment | undefined> {
  let entry = await settle(report, now);
  if (entry?.state === 'authorized') entry = await settle(await capture(report), now);
  if (entry?.state === 'captured' && entry.refundedPaise !== report.amount_refunded) {
    await syncRefunds(entry.id, now);
  }
  return entry;
}

/** Takes in every attempt on an order. `isUnderWay` says that money may be about to arrive. */
export async function syncOrder(orderId: string, now: number) {
  const reports = await paymentsOfOrder(orderId);
  const entries: Payment[] = [];
  // Oldest first, so that of two captures the earlier is the fee.
  for (const report of reports?.toSorted((a, b) => a.created_at - b.created_at) ?? []) {
    const entry = await syncPayment(report, now);
    if (entry) entries.push(entry);
  }
  const isAtBank = ({ status, created_at }: GatewayPayment) =>
    status === 'created' && now - created_at * SECOND < BANK_TIME_OUT;
  const isUnderWay =
    entries.some(({ state }) => state === 'authorized') || (reports ?? []).some(isAtBank);
  return { isKnown: reports !== undefined, isUnderWay, entries };
}

export async function pollOrder(order: QueryDocumentSnapshot<Order>, now: number): Promise<void> {
  const { id, openedAt } = order.data();
  const { isKnown, isUnderWay, entries } = await syncOrder(id, now);
  const isPaid = entries.some((one) => one.state === 'captured' && one.gatewayChargePaise !== null);
  const isOver = !isKnown || (isPaid && !isUnderWay) || now - openedAt > LATE_CAPTURE_LIMIT;
  await postponePoll(order, isOver ? null : nextPollAt(openedAt, now));
}
