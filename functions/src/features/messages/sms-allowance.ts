import { randomInt } from 'node:crypto';
import { AggregateField, FieldValue } from 'firebase-admin/firestore';
import { SMS_POOL_SHARES, type SmsPool } from '../../domain/messages/message';
import { DAY, istDay } from '../../domain/time';
import { collectionOf } from '../../platform/database/firestore';
import { readSettings } from '../../records/collections';

/** A document takes about one write a second, and a sum over up to 1,000 of them costs one read. */
const COUNTERS = 200;

/** Takes one SMS from today's share of the cap. Gives a way to put it back, or null if none is left. */
export async function takeSmsAllowance(pool: SmsPool, now: number) {
  const shards = collectionOf<{ count: number; expiresAt: Date }>(
    `smsCounts/${istDay(now)}-${pool}/smsShards`,
  );
  const shard = shards.doc(String(randomInt(COUNTERS)));
  const add = (count: number) =>
    shard.set(
      { count: FieldValue.increment(count), expiresAt: new Date(now + 7 * DAY) },
      { merge: true },
    );

  const [{ dailySmsCap }] = await Promise.all([readSettings(), add(1)]);
  const { used } = (await shards.aggregate({ used: AggregateField.sum('count') }).get()).data();
  const putBack = () => add(-1);
  if (used <= dailySmsCap * SMS_POOL_SHARES[pool]) return putBack;
  await putBack();
  return null;
}
