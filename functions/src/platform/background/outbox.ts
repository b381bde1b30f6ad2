import type { Email, OutboxMessage, Sms, SmsPool } from '../../domain/messages/message';
import { pickShard } from '../../domain/shards';
import { linkIn, type Language } from '../../domain/text/language';
import { DAY, MINUTE } from '../../domain/time';
import { collectionOf } from '../database/firestore';
import { seal, secureRandom } from '../secrecy';
import type { Writer } from '../database/writer';

/**
 * Someone is waiting for an `urgent` message, so a trigger sends it at once. The schedule sends
 * the `bulk` lane, whose backlog therefore never delays a password.
 */
export const LANES = ['urgent', 'bulk'] as const;
type Lane = (typeof LANES)[number];

export function outboxLane(lane: Lane) {
  return collectionOf<OutboxMessage>(`outbox/${lane}/messages`);
}

export interface Recipient {
  email: string;
  mobile?: string;
  accountPath?: string;
  enquiryId?: string;
  smsPool?: SmsPool;
  language?: Language;
}

interface Notice {
  lane: Lane;
  purpose: string;
  email?: Email;
  sms?: Sms;
  /** For a code or a link that expires. Three days otherwise. */
  usefulFor?: number;
}

function withLinkFor({ language = 'en' }: Recipient, email: Email | undefined): Email | undefined {
  if (!email?.link) return email;
  return { ...email, link: { ...email.link, url: linkIn(language, email.link.url) } };
}

/** Queues a notice with the change that causes it, so a provider's outage can fail neither. */
export function enqueue(writer: Writer, to: Recipient, notice: Notice, now: number): void {
  const { lane, purpose, usefulFor = 3 * DAY } = notice;
  for (const [channel, address, content] of [
    ['email', to.email, withLinkFor(to, notice.email)],
    ['sms', to.mobile, notice.sms],
  ] as const) {
    if (!address || !content) continue;
    writer.create(outboxLane(lane).doc(), {
      channel,
      to: address,
      purpose,
      accountPath: to.accountPath ?? null,
      ...(to.enquiryId && { enquiryId: to.enquiryId }),
      smsPool: lane === 'bulk' ? 'bulk' : (to.smsPool ?? 'unverified'),
      sealed: seal(content),
      state: 'queued',
      tries: 0,
      lastError: null,
      createdAt: now,
      usefulUntil: now + usefulFor,
      // The schedule leaves an urgent message to its trigger for a minute.
      dueAt: lane === 'urgent' ? now + MINUTE : now,
      sentAt: null,
      shard: pickShard(secureRandom),
    });
  }
}

/** A message without its content. */
export function deliveryOf(message: OutboxMessage) {
  const { channel, to, purpose, state, tries, lastError, createdAt, sentAt } = message;
  return { channel, to, purpose, state, tries, lastError, createdAt, sentAt };
}

export async function messagesAbout(accountPath: string) {
  const lanes = await Promise.all(
    LANES.map((lane) => outboxLane(lane).where('accountPath', '==', accountPath).get()),
  );
  return lanes.flatMap(({ docs }) => docs).map((doc) => deliveryOf(doc.data()));
}
