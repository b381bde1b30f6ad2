import type { Language } from '../text/language';
import { MOBILE_PATTERN, tidyMobile } from '../text/typed-text';

export const ENQUIRY_STATES = ['open', 'answered'] as const;
export const REFERENCE_PREFIX = 'ENQ-';
/** These keep the record below a document's 1 MiB. */
export const ENQUIRY_LIMITS = { letters: 4000, replies: 30 };

/** `enquiries/{id}`: a message from the contact page. */
export interface Enquiry {
  id: string;
  /** Short enough to read out over the phone. */
  reference: string;
  firstName: string;
  lastName: string;
  email: string;
  phone: string;
  message: string;
  /** Whoever was signed in. Anyone can type the contacts above. */
  applicantId?: string;
  language: Language;
  receivedAt: number;
  state: (typeof ENQUIRY_STATES)[number];
  /** Sent from the console, oldest first. */
  replies: Reply[];
}

export interface Reply {
  text: string;
  by: string;
  at: number;
  /** Why the mail server has not taken it, and whether it will be tried again. */
  unsent?: { reason: string; isGivenUp: boolean };
}

/**
 * The enquiry after a try at mailing the reply of that time. Only the latest reply moves it, and
 * only as its fate turns, so an admin who has since answered by phone is not overruled.
 */
export function afterDelivery(
  { state, replies }: Pick<Enquiry, 'state' | 'replies'>,
  repliedAt: number,
  unsent: Reply['unsent'],
): Pick<Enquiry, 'state' | 'replies'> {
  const latest = replies.at(-1);
  const hasTurned = latest?.at === repliedAt && Boolean(latest.unsent) !== Boolean(unsent);
  const turnedTo = unsent ? 'open' : 'answered';
  return {
    state: hasTurned ? turnedTo : state,
    replies: replies.map((reply) => {
      const { text, by, at } = reply;
      return at === repliedAt ? { text, by, at, ...(unsent && { unsent }) } : reply;
    }),
  };
}

export function senderName({ firstName, lastName }: Enquiry): string {
  return `${firstName} ${lastName}`.trim();
}

/** A mobile takes the form that applicants' mobiles have. Any other number stays as it was typed. */
export function tidyPhone(typed: string): string {
  const mobile = tidyMobile(typed);
  return MOBILE_PATTERN.test(mobile) ? mobile : typed;
}
