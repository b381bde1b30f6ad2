import { GrpcStatus, type DocumentSnapshot } from 'firebase-admin/firestore';
import type { Disagreement, Invoice, Order, Payment, Refund } from '../../domain/payments/ledger';
import { collectionOf } from '../../platform/database/firestore';

export const orders = collectionOf<Order>('orders');
export const payments = collectionOf<Payment>('payments');
export const refunds = collectionOf<Refund>('refunds');
export const invoices = collectionOf<Invoice>('invoices');
export const disagreements = collectionOf<Disagreement>('disagreements');

/** A write with this condition fails if the document has changed since it was read. */
export function unchangedSince({ updateTime }: DocumentSnapshot) {
  return { lastUpdateTime: updateTime };
}

function isLostRace(error: unknown): boolean {
  const { code, message } = error as { code?: GrpcStatus; message?: string };
  // A query without its index fails with the same code, and would fail for ever.
  if (/\bindex\b/i.test(message ?? '')) return false;
  const { ALREADY_EXISTS, FAILED_PRECONDITION, NOT_FOUND, ABORTED } = GrpcStatus;
  return [ALREADY_EXISTS, FAILED_PRECONDITION, NOT_FOUND, ABORTED].some((one) => one === code);
}

/** For a write that gives way to whoever got there first. */
export function ignoreLostRace(error: unknown): undefined {
  if (!isLostRace(error)) throw error;
}

/** Puts off the next look at a record, unless something has happened to it since it was read. */
export async function postponePoll(stored: DocumentSnapshot, dueAt: number | null): Promise<void> {
  await stored.ref.update({ dueAt }, unchangedSince(stored)).catch(ignoreLostRace);
}

const MAX_TRIES = 8;

/**
 * Repeats work whose conditional commit lost a race. A payment's callback and webhooks arrive
 * together: in transactions they would lock each other out and back off for a second or more,
 * whereas a loser here reads again at once, and usually finds nothing left to do.
 */
export async function untilCommitted<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await work();
    } catch (error) {
      if (tries === MAX_TRIES || !isLostRace(error)) throw error;
    }
  }
}
