import type { Transaction } from 'firebase-admin/firestore';
import { queuedCredentials, type Account } from '../domain/people/applicant';
import { credentialText } from '../domain/people/credential-text';
import { defineText } from '../domain/text/language';
import { HOUR } from '../domain/time';
import { config } from '../platform/config';
import { collectionOf, db } from '../platform/database/firestore';
import { enqueue } from '../platform/background/outbox';
import { recipientOf } from './recipients';
import { fingerprint, randomText } from '../platform/secrecy';
import { PASSWORD_ALPHABET } from './sign-in-accounts';
import type { Writer } from '../platform/database/writer';

interface PasswordLink {
  accountPath: string;
  /** The link dies when the account's password or contacts change. */
  sentTo: string;
  createdAt: number;
  expiresAt: Date;
  /** Once used: a fingerprint of the password, so that the same request can be repeated. */
  usedFor: string | null;
}

const LIFETIME = HOUR;

export const passwordLinks = collectionOf<PasswordLink>('passwordLinks');

export function passwordLinkRef(token: string) {
  return passwordLinks.doc(fingerprint('password link', token));
}

export function accountFingerprint({ email, mobile, sessionsValidFrom }: Account): string {
  return fingerprint('account', email, mobile, String(sessionsValidFrom));
}

const text = defineText(
  {
    subject: 'Set your Chayan password',
    opening: (name: string) =>
      `Dear ${name}, use the link below to set a password for this account.`,
    terms:
      'The link works once, for one hour. If you did not ask for it, do nothing: your password stays as it is.',
    action: 'Set a password',
  },
  {
    subject: 'अपना चयन पासवर्ड बनाएँ',
    opening: (name) => `प्रिय ${name}, इस खाते का पासवर्ड बनाने के लिए नीचे दिया लिंक खोलें।`,
    terms:
      'यह लिंक एक घंटे तक, एक ही बार चलेगा। यदि आपने इसे नहीं माँगा है तो कुछ न करें: आपका पासवर्ड वही रहेगा।',
    action: 'पासवर्ड बनाएँ',
  },
);

/**
 * Sends a link with which to set a password. With the purpose `credentials`, its delivery shows on
 * an account whose `credentials` were issued at `now`.
 */
export function sendPasswordLink(
  writer: Writer,
  account: Account,
  purpose: 'credentials' | 'passwordLink',
  now: number,
): void {
  const token = randomText(PASSWORD_ALPHABET, 22);
  const recipient = recipientOf(account);
  const portal = config('PORTAL_URL');
  const say = text[account.language];
  writer.create(passwordLinkRef(token), {
    accountPath: recipient.accountPath,
    sentTo: accountFingerprint(account),
    createdAt: now,
    expiresAt: new Date(now + LIFETIME),
    usedFor: null,
  });
  enqueue(
    writer,
    recipient,
    {
      lane: 'urgent',
      purpose,
      usefulFor: LIFETIME,
      email: {
        subject: say.subject,
        paragraphs: [say.opening(account.fullname), say.terms],
        facts: [[credentialText[account.language].id, account.id]],
        link: { label: say.action, url: `${portal}/password?t=${token}` },
      },
      sms: { template: 'passwordLink', variables: { id: account.id, portal, token } },
    },
    now,
  );
}

/** Sends a stored account a link, whose delivery then shows on its record. */
export function sendNewCredentials(transaction: Transaction, account: Account, now: number): void {
  const { accountPath, mobile } = recipientOf(account);
  const credentials = queuedCredentials(now, Boolean(mobile));
  transaction.update(db.doc(accountPath), { credentials });
  sendPasswordLink(transaction, account, 'credentials', now);
}
