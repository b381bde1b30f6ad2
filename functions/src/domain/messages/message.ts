import type { SmsTemplate } from './sms-templates';

export type Channel = 'email' | 'sms';
export type DeliveryState = 'queued' | 'sent' | 'failed';

/** All plain text: the e-mail gateway escapes it. */
export interface Email {
  subject: string;
  paragraphs: string[];
  /** Shown as `Label: value` lines after the first paragraph. */
  facts?: [label: string, value: string][];
  link?: { label: string; url: string };
  replyTo?: string;
}

export interface Sms {
  template: SmsTemplate;
  variables: Record<string, string>;
}

/** Each pool has its own share of the daily SMS cap, so a flood in one cannot starve another. */
export const SMS_POOL_SHARES = {
  newcomers: 0.3,
  unverified: 0.1,
  verified: 0.1,
  bulk: 0.5,
} as const;
export type SmsPool = keyof typeof SMS_POOL_SHARES;

/** `outbox/{lane}/messages/{id}`. Only functions read it. */
export interface OutboxMessage {
  channel: Channel;
  to: string;
  /** What it is about, such as `credentials` or `receipt`. */
  purpose: string;
  /** The path of the applicant or admin whom it concerns, if any. */
  accountPath: string | null;
  /** The enquiry that it replies to, which is told how it fares. */
  enquiryId?: string;
  smsPool: SmsPool;
  /** The encrypted content, erased once the message is sent or given up. */
  sealed: string | null;
  state: DeliveryState;
  tries: number;
  lastError: string | null;
  createdAt: number;
  /** After this it is of no use, and is given up. */
  usefulUntil: number;
  /** When to try next, or null when there is nothing left to do. */
  dueAt: number | null;
  sentAt: number | null;
  shard: number;
}
