import type { Transaction } from 'firebase-admin/firestore';
import { ID_ALPHABET, SENT_PASSWORD, sentPasswordToken } from '../domain/people/account-id';
import { queuedCredentials, type Account } from '../domain/people/applicant';
import { idFact } from '../domain/people/credential-text';
import { defineText } from '../domain/text/language';
import { DAY, HOUR } from '../domain/time';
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
  /** Once used: a fingerprint of the request, so that the same one can be repeated for a while. */
  usedFor: string | null;
  usedAt?: number;
}

const LIFETIME = HOUR;
/** People apply weeks before they first sign in. */
const SENT_PASSWORD_LIFETIME = 365 * DAY;

export const passwordLinks = collectionOf<PasswordLink>('passwordLinks');

export function passwordLinkRef(token: string) {
  return passwordLinks.doc(fingerprint('password link', token));
}

export function accountFingerprint({ email, mobile, sessionsValidFrom }: Account): string {
  return fingerprint('account', email, mobile, String(sessionsValidFrom));
}

function storeLink(writer: Writer, account: Account, token: string, now: number, life: number) {
  writer.create(passwordLinkRef(token), {
    accountPath: recipientOf(account).accountPath,
    sentTo: accountFingerprint(account),
    createdAt: now,
    expiresAt: new Date(now + life),
    usedFor: null,
  });
}

/** A password for the first sign-in. Like a link, it only lets its holder try to set a real one. */
export function issueSentPassword(writer: Writer, account: Account, now: number): string {
  const password = SENT_PASSWORD.prefix + randomText(ID_ALPHABET, SENT_PASSWORD.randomLength);
  storeLink(writer, account, sentPasswordToken(account.id, password), now, SENT_PASSWORD_LIFETIME);
  return password;
}

type Cause = 'asked' | 'resent' | 'unlocked' | 'newContacts' | 'newAdmin';

const text = defineText(
  {
    subject: 'Set your Chayan password',
    opening: {
      asked:
        'Use the link below to set a password for this account. If you did not ask for it, do nothing: your password stays as it is.',
      resent:
        'Our staff have sent you this link, with which to set a password for this account. Until you use it, your password stays as it is.',
      unlocked:
        'Our staff have unlocked this account, which was locked after five wrong dates of birth. Use the link below to set a password.',
      newContacts:
        'Our staff have changed the contacts of this account. Its old password no longer works, and every device has been signed out. Use the link below to set a new one.',
      newAdmin: 'You have been made an admin. Use the link below to set your password.',
    } satisfies Record<Cause, string>,
    birthDate: 'You will be asked for the date of birth on your application.',
    terms: 'The link works once, for one hour. After that, Forgot password sends another.',
    action: 'Set a password',
  },
  {
    subject: 'अपना चयन पासवर्ड बनाएँ',
    opening: {
      asked:
        'इस खाते का पासवर्ड बनाने के लिए नीचे दिया लिंक खोलें। यदि आपने इसे नहीं माँगा है तो कुछ न करें: आपका पासवर्ड वही रहेगा।',
      resent:
        'हमारी टीम ने इस खाते का पासवर्ड बनाने के लिए यह लिंक भेजा है। इसे इस्तेमाल करने तक आपका पासवर्ड वही रहेगा।',
      unlocked:
        'पाँच बार ग़लत जन्म तिथि लिखने से यह खाता लॉक हो गया था। हमारी टीम ने इसे खोल दिया है। पासवर्ड बनाने के लिए नीचे दिया लिंक खोलें।',
      newContacts:
        'हमारी टीम ने इस खाते के संपर्क बदले हैं। पुराना पासवर्ड अब नहीं चलेगा, और सभी डिवाइस साइन आउट कर दिए गए हैं। नया पासवर्ड बनाने के लिए नीचे दिया लिंक खोलें।',
      newAdmin: 'आपको एडमिन बनाया गया है। अपना पासवर्ड बनाने के लिए नीचे दिया लिंक खोलें।',
    },
    birthDate: 'आपसे आवेदन में लिखी जन्म तिथि पूछी जाएगी।',
    terms: 'यह लिंक एक घंटे तक, एक ही बार चलेगा। उसके बाद “पासवर्ड भूल गए” से नया लिंक मँगाएँ।',
    action: 'पासवर्ड बनाएँ',
  },
);

/**
 * Sends a link with which to set a password. Unless it was asked for, its delivery shows on an
 * account whose `credentials` were issued at `now`.
 */
export function sendPasswordLink(writer: Writer, account: Account, cause: Cause, now: number) {
  const token = randomText(PASSWORD_ALPHABET, 22);
  const portal = config('PORTAL_URL');
  const say = text[account.language];
  const terms = 'dob' in account ? `${say.birthDate} ${say.terms}` : say.terms;
  storeLink(writer, account, token, now, LIFETIME);
  enqueue(
    writer,
    recipientOf(account),
    {
      lane: 'urgent',
      purpose: cause === 'asked' ? 'passwordLink' : 'credentials',
      usefulFor: LIFETIME,
      email: {
        subject: say.subject,
        paragraphs: [say.opening[cause], terms],
        facts: [idFact(account)],
        // A browser sends no server what follows the #. DLT lets an SMS vary only a link's query.
        link: { label: say.action, url: `${portal}/password#t=${token}` },
      },
      // `portal` is for operators who still have the first release's template.
      sms: { template: 'passwordLink', variables: { id: account.id, portal, token } },
    },
    now,
  );
}

/** Sends a stored account a link, whose delivery then shows on its record. */
export function sendNewCredentials(
  transaction: Transaction,
  account: Account,
  cause: Exclude<Cause, 'asked'>,
  now: number,
): void {
  const { accountPath, mobile } = recipientOf(account);
  const credentials = queuedCredentials(now, Boolean(mobile));
  transaction.update(db.doc(accountPath), { credentials });
  sendPasswordLink(transaction, account, cause, now);
}
