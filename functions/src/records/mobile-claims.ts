import type { Transaction } from 'firebase-admin/firestore';
import { collectionOf } from '../platform/database/firestore';
import { Refusal } from '../platform/calls/refusal';

/** `mobileClaims/{mobile}`: a person is a verified mobile. */
interface MobileClaim {
  /** The first account to verify the number. It holds it until the desk releases it. */
  heldBy: string | null;
  /** Accounts that gave the number and have not verified it. */
  waiting: { applicantId: string; email: string }[];
}

const claims = collectionOf<MobileClaim>('mobileClaims');

// Keeps the document small however often a number is abused; the oldest entries go first.
const MAX_WAITING = 50;

export function mobileClaimRef(mobile: string) {
  return claims.doc(mobile);
}

export async function readMobileClaim(transaction: Transaction, mobile: string) {
  const ref = mobileClaimRef(mobile);
  const { heldBy, waiting } = (await transaction.get(ref)).data() ?? { heldBy: null, waiting: [] };
  const without = (id: string) => waiting.filter(({ applicantId }) => applicantId !== id);
  return {
    heldBy,
    waitingIds: waiting.map(({ applicantId }) => applicantId),
    /** The account that a registration with this number and e-mail would repeat. */
    accountFor: (email: string) =>
      heldBy ?? waiting.find((entry) => entry.email === email)?.applicantId,
    join(applicantId: string, email: string) {
      const joined = [...without(applicantId), { applicantId, email }].slice(-MAX_WAITING);
      transaction.set(ref, { heldBy, waiting: joined });
    },
    leave(applicantId: string) {
      transaction.set(ref, { heldBy, waiting: without(applicantId) });
    },
    hold(applicantId: string) {
      if (heldBy && heldBy !== applicantId) throw numberIsHeld();
      transaction.set(ref, { heldBy: applicantId, waiting: [] });
    },
    release() {
      transaction.set(ref, { heldBy: null, waiting });
    },
  };
}

function numberIsHeld() {
  return new Refusal('mobile-held', {
    en: 'This number already belongs to another application. Sign in to that one, or use your own number.',
    hi: 'यह नंबर पहले से किसी दूसरे आवेदन से जुड़ा है। उसी में साइन इन करें, या अपना नंबर दें।',
  });
}
