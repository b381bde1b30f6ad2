import type { DocumentReference } from 'firebase-admin/firestore';
import type { Account, Applicant } from '../../domain/people/applicant';
import { exactSearch } from '../../domain/people/applicant-filter';
import { requestPasswordLink, setPasswordByLink } from '../../domain/people/account-calls';
import { handle } from '../../platform/calls/dispatch';
import { db, expiryOf } from '../../platform/database/firestore';
import { admins, applicants } from '../../records/collections';
import {
  accountFingerprint,
  passwordLinkRef,
  sendPasswordLink,
} from '../../records/password-links';
import { enforceRateLimit } from '../../platform/calls/rate-limits';
import { Refusal } from '../../platform/calls/refusal';
import { once, wasServed } from '../../platform/calls/requests';
import { fingerprint } from '../../platform/secrecy';
import { replacePassword } from '../../records/sign-in-accounts';

/** A family may share an e-mail address. */
const MAX_ACCOUNTS = 5;

async function accountsWith(field: string, value: unknown): Promise<Account[]> {
  const [candidates, staff] = await Promise.all([
    applicants.where(field, '==', value).limit(100).get(),
    admins.where(field, '==', value).get(),
  ]);
  const found: Applicant[] = candidates.docs.map((doc) => doc.data());
  const verified = found.filter(({ mobileVerified }) => mobileVerified);
  // Whoever merely typed a number in gets nothing once its owner has verified it.
  const others =
    field === 'mobile' && verified.length > 0 ? [] : found.filter((one) => !one.mobileVerified);
  return [...staff.docs.map((doc) => doc.data()), ...verified, ...others].slice(0, MAX_ACCOUNTS);
}

export const requestPasswordLinkHandler = handle(
  requestPasswordLink,
  async ({ requestId, who }, context) => {
    const request = { call: requestPasswordLink.name, requestId };
    const [field, , value] = exactSearch(who) ?? [];
    // Roll numbers are published, so they must not be enough to send someone messages.
    if (!field || field === 'rollNumber' || (await wasServed(request))) return null;
    await enforceRateLimit('passwordLink', [String(value)], context);
    const accounts = await accountsWith(field, value);
    await once(request, context.now, (transaction) => {
      for (const account of accounts)
        sendPasswordLink(transaction, account, 'passwordLink', context.now);
    });
    return null;
  },
);

export const setPasswordByLinkHandler = handle(
  setPasswordByLink,
  async ({ token, password }, { now }) => {
    const usedFor = fingerprint('password set by link', token, password);
    const { accountRef, isPending } = await db.runTransaction(async (transaction) => {
      const snapshot = await transaction.get(passwordLinkRef(token));
      const link = snapshot.data();
      if (!link || expiryOf(snapshot) <= now || (link.usedFor ?? usedFor) !== usedFor)
        throw deadLink();
      const accountRef = db.doc(link.accountPath) as DocumentReference<Account>;
      const account = (await transaction.get(accountRef)).data();
      const isPending = account && accountFingerprint(account) === link.sentTo;
      // Used, and no longer pending: a repeat of the request that succeeded.
      if (!isPending && !(account && link.usedFor)) throw deadLink();
      transaction.update(snapshot.ref, { usedFor });
      return { accountRef, isPending };
    });
    if (isPending) await replacePassword(accountRef.path, password);
    return { accountId: accountRef.id };
  },
);

function deadLink() {
  return new Refusal('link-expired', {
    en: 'This link has expired or has been used. Ask for a new one with Forgot password.',
    hi: 'इस लिंक की अवधि समाप्त हो गई है या यह इस्तेमाल हो चुका है। “पासवर्ड भूल गए” से नया लिंक मँगाएँ।',
  });
}
