import type { DocumentReference, Transaction } from 'firebase-admin/firestore';
import {
  checkPasswordLink,
  setPasswordByLink,
  type DeadLink,
} from '../../domain/people/account-calls';
import {
  BIRTH_DATE_TRIES,
  isLockedOut,
  type Admin,
  type Applicant,
} from '../../domain/people/applicant';
import { deadLinkText } from '../../domain/people/dead-link-text';
import { fieldText } from '../../domain/text/field-text';
import { HOUR } from '../../domain/time';
import { handle } from '../../platform/calls/dispatch';
import { invalidInput, Refusal } from '../../platform/calls/refusal';
import { db, expiryOf } from '../../platform/database/firestore';
import { fingerprint } from '../../platform/secrecy';
import { applicants } from '../../records/collections';
import { accountFingerprint, passwordLinkRef } from '../../records/password-links';
import { replacePassword } from '../../records/sign-in-accounts';

/** Bounded, since a repeat confirms a guess at the password that was chosen. */
const REPEATABLE_FOR = HOUR;

/** Undefined for a token that leads to no account. */
async function readLink(transaction: Transaction, token: string, now: number) {
  const snapshot = await transaction.get(passwordLinkRef(token));
  const link = snapshot.data();
  if (!link || expiryOf(snapshot) <= now) return undefined;
  const accountRef = db.doc(link.accountPath) as DocumentReference<Admin | Applicant>;
  const account = (await transaction.get(accountRef)).data();
  if (!account) return undefined;
  const applicant = 'dob' in account ? account : undefined;
  const isPending = accountFingerprint(account) === link.sentTo;
  let dead: DeadLink | undefined;
  if (link.usedFor) dead = 'used';
  else if (!isPending) dead = 'expired';
  else if (applicant && isLockedOut(applicant)) dead = 'locked';
  return { ...link, accountId: account.id, applicant, isPending, dead };
}

function deadLink(state: DeadLink) {
  const { en, hi } = deadLinkText;
  return new Refusal(state === 'locked' ? 'locked' : 'link-expired', {
    en: en[state],
    hi: hi[state],
  });
}

/** Returns its refusal rather than throwing it, so that the used-up try is committed. */
function tryBirthDate(transaction: Transaction, applicant: Applicant, dob: string | undefined) {
  if (!dob) return invalidInput({ dob: fieldText[applicant.language].dobRequired });
  if (dob === applicant.dob) return undefined;
  const wrongBirthDates = applicant.wrongBirthDates + 1;
  transaction.update(applicants.doc(applicant.id), { wrongBirthDates });
  if (isLockedOut({ wrongBirthDates })) return deadLink('locked');
  const triesLeft = BIRTH_DATE_TRIES - wrongBirthDates;
  return new Refusal('birth-date-wrong', {
    en: `That is not the date of birth on the application. Tries left: ${triesLeft}. If you mistyped it when you applied, contact support.`,
    hi: `यह आवेदन में लिखी जन्म तिथि नहीं है। बची हुई कोशिशें: ${triesLeft}। यदि आवेदन में ही ग़लत लिख दी थी, तो सहायता टीम से संपर्क करें।`,
  });
}

export const checkPasswordLinkHandler = handle(checkPasswordLink, async ({ token }, { now }) => {
  const link = await db.runTransaction((transaction) => readLink(transaction, token, now), {
    readOnly: true,
  });
  if (!link || link.dead) return { state: link?.dead ?? 'expired' };
  return {
    state: 'open' as const,
    accountId: link.accountId,
    asksBirthDate: Boolean(link.applicant),
  };
});

export const setPasswordByLinkHandler = handle(setPasswordByLink, async (input, { now }) => {
  const { token, dob, password } = input;
  const ref = passwordLinkRef(token);
  const usedFor = fingerprint('password set by link', token, dob ?? '', password);
  const taken = await db.runTransaction(async (transaction) => {
    const link = await readLink(transaction, token, now);
    if (link?.usedFor === usedFor && now - (link.usedAt ?? 0) < REPEATABLE_FOR) return link;
    if (!link || link.dead) return deadLink(link?.dead ?? 'expired');
    const refusal = link.applicant && tryBirthDate(transaction, link.applicant, dob);
    if (!refusal) transaction.update(ref, { usedFor, usedAt: now });
    return refusal ?? link;
  });
  if (taken instanceof Refusal) throw taken;
  // No longer pending: this repeats a request that succeeded.
  if (taken.isPending) {
    await replacePassword(taken.accountPath, password).catch(async (error: unknown) => {
      await ref.update({ usedFor: null });
      throw error;
    });
  }
  return { accountId: taken.accountId };
});
