import type { Language } from './language';

export const ENQUIRY_STATES = ['open', 'answered'] as const;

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
  language: Language;
  receivedAt: number;
  shard: number;
  state: (typeof ENQUIRY_STATES)[number];
  /** Sent from the console, oldest first. */
  replies: { text: string; by: string; at: number }[];
}

export function senderName({ firstName, lastName }: Enquiry): string {
  return `${firstName} ${lastName}`.trim();
}
