import type { Transaction } from 'firebase-admin/firestore';
import type { Applicant } from '../domain/people/applicant';
import { DAY } from '../domain/time';
import { collectionOf, expiryOf } from '../platform/database/firestore';
import { enqueue } from '../platform/background/outbox';
import { recipientOf } from './recipients';
import { Refusal } from '../platform/calls/refusal';
import { fingerprint, randomText } from '../platform/secrecy';

const TRIES = 5;
const LIFETIME = 2 * DAY;

/** `mobileCodes/{applicantId}` */
export const mobileCodes = collectionOf<{
  fingerprint: string;
  triesLeft: number;
  issuedAt: number;
  expiresAt: Date;
}>('mobileCodes');

const fingerprintOf = ({ id, mobile }: Applicant, code: string) =>
  fingerprint('mobile code', id, mobile, code);

/** Replaces any earlier code. */
export function issueMobileCode(
  transaction: Transaction,
  applicant: Applicant,
  now: number,
): string {
  const code = randomText('0123456789', 6);
  transaction.set(mobileCodes.doc(applicant.id), {
    fingerprint: fingerprintOf(applicant, code),
    triesLeft: TRIES,
    issuedAt: now,
    expiresAt: new Date(now + LIFETIME),
  });
  return code;
}

export function sendMobileCode(transaction: Transaction, applicant: Applicant, now: number): void {
  const code = issueMobileCode(transaction, applicant, now);
  const sms = { template: 'mobileCode', variables: { code } } as const;
  enqueue(
    transaction,
    // Even to a released number: the code is how its holder shows that the release was a mistake.
    { ...recipientOf(applicant), mobile: applicant.mobile },
    { lane: 'urgent', purpose: 'mobileCode', usefulFor: LIFETIME, sms },
    now,
  );
}

/** Returns its refusal rather than throwing it, so that the used-up try is committed. */
export async function tryMobileCode(
  transaction: Transaction,
  applicant: Applicant,
  code: string,
  now: number,
): Promise<Refusal | undefined> {
  const ref = mobileCodes.doc(applicant.id);
  const snapshot = await transaction.get(ref);
  const issued = snapshot.data();
  if (!issued?.triesLeft || expiryOf(snapshot) <= now) {
    return new Refusal('code-expired', {
      en: 'That code can no longer be used. Ask for a new one.',
      hi: 'यह कोड अब काम नहीं करेगा। नया कोड मँगाएँ।',
    });
  }
  if (issued.fingerprint === fingerprintOf(applicant, code)) return undefined;
  const triesLeft = issued.triesLeft - 1;
  transaction.update(ref, { triesLeft });
  return new Refusal('code-wrong', {
    en: `That is not the code we sent. Tries left: ${triesLeft}.`,
    hi: `यह हमारा भेजा कोड नहीं है। बची हुई कोशिशें: ${triesLeft}।`,
  });
}
