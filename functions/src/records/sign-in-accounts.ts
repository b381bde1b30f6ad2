import { getAuth } from 'firebase-admin/auth';
import type { DocumentReference } from 'firebase-admin/firestore';
import { ID_ALPHABET, ID_LENGTH, signInAddress, type Role } from '../domain/people/account-id';
import type { Account, Applicant } from '../domain/people/applicant';
import { openAttempt } from '../domain/people/cycle';
import { MINUTE, SECOND } from '../domain/time';
import type { Caller } from '../platform/calls/dispatch';
import { db } from '../platform/database/firestore';
import { answerSheets } from './collections';
import { app } from '../platform/firebase-app';
import { Refusal } from '../platform/calls/refusal';
import { randomText } from '../platform/secrecy';

export const auth = getAuth(app);

/** Letters and digits only, as SMS templates may refuse symbols, and none that look alike. */
export const PASSWORD_ALPHABET = `${ID_ALPHABET}abcdefghjkmnpqrstuvwxyz`;

export function newPassword(): string {
  return randomText(PASSWORD_ALPHABET, 10);
}

/** With a letter and a digit, so that it is never mistaken for a name or a number. */
export function newAccountId(): string {
  const id = randomText(ID_ALPHABET, ID_LENGTH);
  return /\d/.test(id) && /\D/.test(id) ? id : newAccountId();
}

export async function createSignIn(id: string, password: string, role: Role): Promise<void> {
  await auth.createUser({ uid: id, email: signInAddress(id), password });
  await auth.setCustomUserClaims(id, { role });
}

/** Safe to repeat. Not `deleteUsers`, which Auth allows once a second. */
export async function removeSignIn(id: string): Promise<void> {
  await auth.deleteUser(id).catch((error: { code?: string }) => {
    if (error.code !== 'auth/user-not-found') throw error as Error;
  });
}

/**
 * Sets a password and ends every session. Auth only stops new tokens being issued; the time on the
 * record is what stops those that are already out.
 */
export async function replacePassword(accountPath: string, password: string): Promise<void> {
  const ref = db.doc(accountPath) as DocumentReference<Account | Applicant>;
  // Whoever once had the password could have changed the address in Auth too.
  await auth.updateUser(ref.id, { password, email: signInAddress(ref.id) });
  const sessionsValidFrom = Math.floor(Date.now() / SECOND);
  await db.runTransaction(async (transaction) => {
    const account = (await transaction.get(ref)).data();
    const attempt = account && 'cycle' in account && openAttempt(account.cycle);
    transaction.update(ref, { sessionsValidFrom });
    if (attempt) transaction.update(answerSheets.doc(attempt.id), { sessionsValidFrom });
  });
}

/** For what must not be done from a session that someone left open. */
export function assertJustSignedIn({ signedInAt }: Caller, now: number): void {
  if (now - signedInAt * SECOND <= 5 * MINUTE) return;
  throw new Refusal('sign-in-again', {
    en: 'Enter your current password again to go on.',
    hi: 'आगे बढ़ने के लिए अपना मौजूदा पासवर्ड फिर से लिखें।',
  });
}
