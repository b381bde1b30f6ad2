import type { DocumentSnapshot, Transaction } from 'firebase-admin/firestore';
import { withFeeCarriedAgain } from '../../../domain/payments/refund-rules';
import type { Applicant } from '../../../domain/people/applicant';
import { isOnHold, type Cycle } from '../../../domain/people/cycle';
import { closeOpenAttempt } from '../../../records/attempt-closing';
import { unchangedSince } from '../records';

/** Gives back the very same cycle when it has nothing to change. */
type Move = (cycle: Cycle) => Cycle;

export function isMovedBy(move: Move, record: DocumentSnapshot<Applicant>): boolean {
  const payer = record.data();
  return Boolean(payer && [payer.cycle, ...payer.pastCycles].some((one) => move(one) !== one));
}

/**
 * Changes whichever cycles a payment bought, closing an exam that goes on hold. Gives the payer if
 * anything changed. It may read before it writes.
 */
export async function moveCycles(
  transaction: Transaction,
  record: DocumentSnapshot<Applicant>,
  paymentId: string,
  move: Move,
  now: number,
): Promise<Applicant | undefined> {
  const payer = record.data();
  if (!payer || !isMovedBy(move, record)) return undefined;
  const cycle = isOnHold(move(payer.cycle))
    ? await closeOpenAttempt(transaction, payer.cycle, now)
    : payer.cycle;
  const pastCycles = payer.pastCycles.map(move);
  const cycles = {
    cycle: withFeeCarriedAgain(move(cycle), pastCycles.at(-1), paymentId),
    pastCycles,
  };
  transaction.update(record.ref, cycles, unchangedSince(record));
  return { ...payer, ...cycles };
}
