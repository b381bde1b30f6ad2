import {
  GrpcStatus,
  type DocumentReference,
  type DocumentSnapshot,
  type Timestamp,
} from 'firebase-admin/firestore';
import * as logger from 'firebase-functions/logger';
import type { Account } from '../../domain/people/applicant';
import type { Email, OutboxMessage, Sms } from '../../domain/messages/message';
import { HOUR, MINUTE, SECOND } from '../../domain/time';
import { sendEmail } from '../../gateways/email';
import { sendSms } from '../../gateways/sms';
import { db } from '../../platform/database/firestore';
import { noteDelivery } from '../../records/enquiries';
import { mobileCodes } from '../../records/mobile-codes';
import { unseal } from '../../platform/secrecy';
import { takeSmsAllowance } from './sms-allowance';

/** Longer than any provider's time-out, so that a message in flight is not picked up again. */
const LEASE = 2 * MINUTE;

function retryDelay(tries: number): number {
  return Math.min(15 * SECOND * 2 ** (tries - 1), HOUR);
}

/** Gives the time of the write, or undefined if someone else has changed the message since. */
async function updateIfUnchanged(
  ref: DocumentReference,
  lastUpdateTime: Timestamp | undefined,
  change: Partial<OutboxMessage>,
): Promise<Timestamp | undefined> {
  try {
    return (await ref.update(change, { lastUpdateTime })).writeTime;
  } catch (error) {
    if ((error as { code?: GrpcStatus }).code === GrpcStatus.FAILED_PRECONDITION) return undefined;
    throw error;
  }
}

async function send({ channel, to, smsPool }: OutboxMessage, content: unknown): Promise<void> {
  if (channel === 'email') return sendEmail(to, content as Email);
  const putBack = await takeSmsAllowance(smsPool, Date.now());
  if (!putBack) throw new Error('The daily SMS cap is reached');
  try {
    await sendSms(to, content as Sms);
  } catch (error) {
    await putBack();
    throw error;
  }
}

function credentialsAccount({ purpose, accountPath }: OutboxMessage) {
  const isCredentials = purpose === 'credentials' && accountPath;
  return isCredentials ? (db.doc(accountPath) as DocumentReference<Account>) : undefined;
}

function isLatest(message: OutboxMessage, account: DocumentSnapshot<Account>): boolean {
  return account.data()?.credentials.issuedAt === message.createdAt;
}

/** An old password or code that arrived after its replacement would lock its owner out. */
async function isReplaced(message: OutboxMessage): Promise<boolean> {
  const { purpose, accountPath, createdAt } = message;
  if (purpose === 'mobileCode' && accountPath) {
    return (await mobileCodes.doc(db.doc(accountPath).id).get()).data()?.issuedAt !== createdAt;
  }
  const account = credentialsAccount(message);
  return account !== undefined && !isLatest(message, await account.get());
}

async function finish(
  ref: DocumentReference,
  message: OutboxMessage,
  lastError: string | null,
): Promise<void> {
  const state = lastError ? 'failed' : 'sent';
  const sentAt = lastError ? null : Date.now();
  await ref.update({ state, sentAt, lastError, sealed: null, dueAt: null });
  await noteDelivery(message, lastError ? { reason: lastError, isGivenUp: true } : undefined);
  const account = credentialsAccount(message);
  // Outside a transaction: the two channels finish together, and must not lock the candidate out.
  if (account && isLatest(message, await account.get())) {
    await account.update(`credentials.${message.channel}`, state);
  }
}

/** Tries a message once. A failure leaves it queued for a later try. */
export async function deliver(snapshot: DocumentSnapshot<OutboxMessage>): Promise<void> {
  const message = snapshot.data();
  if (!message?.sealed) return;
  const tries = message.tries + 1;
  // Of two senders who read the same message, only one gets it.
  const lease = { tries, dueAt: Date.now() + LEASE };
  const claimedAt = await updateIfUnchanged(snapshot.ref, snapshot.updateTime, lease);
  if (!claimedAt) return;

  if (Date.now() > message.usefulUntil) {
    return finish(snapshot.ref, message, message.lastError ?? 'It expired before it could be sent');
  }
  // A trigger that comes on time finds the message not yet due, and is spared the read.
  const isLate = Date.now() >= (message.dueAt ?? 0);
  if (isLate && (await isReplaced(message))) {
    return finish(snapshot.ref, message, 'Replaced by a newer one');
  }
  try {
    await send(message, unseal(message.sealed));
  } catch (error) {
    const lastError = (error as Error).message.slice(0, 300);
    const { channel, purpose } = message;
    logger.warn('A message was not sent', { id: snapshot.id, channel, purpose, tries, lastError });
    await noteDelivery(message, { reason: lastError, isGivenUp: false });
    // An erasure may have withdrawn it meanwhile, and it would then be due for ever.
    const retry = { lastError, dueAt: Date.now() + retryDelay(tries) };
    await updateIfUnchanged(snapshot.ref, claimedAt, retry);
    return;
  }
  await finish(snapshot.ref, message, null);
}
