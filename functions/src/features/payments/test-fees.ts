import type { Firestore } from 'firebase-admin/firestore';

const MOST_NAMED = 10;

/** The first few fees that were paid with test keys and not refunded, and so still open an exam. */
export async function standingTestFees(db: Firestore): Promise<string[]> {
  const standing = db
    .collection('payments')
    .where('isTest', '==', true)
    .where('use', '==', 'fee')
    .where('refundedPaise', '==', 0)
    .where('chargedBackPaise', '==', 0);
  return (await standing.limit(MOST_NAMED).get()).docs.map(({ id }) => id);
}
