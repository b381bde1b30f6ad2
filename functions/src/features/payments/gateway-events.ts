import { createHash } from 'node:crypto';
import * as logger from 'firebase-functions/logger';
import { webhookEvent, type GatewayEvent } from '../../gateways/razorpay-entities';
import { collectionOf } from '../../platform/database/firestore';
import { isDataCurrent } from '../../platform/database/format-stamp';
import { recordDispute, recordRefund } from './refunds/refund-reports';
import { settle } from './fees/settlement';

/**
 * `heldEvents/{hash}`: what Razorpay reported during an upgrade. Refusing it would do for a while,
 * but Razorpay turns off a webhook that has failed for a day.
 */
const heldEvents = collectionOf<{ json: string; receivedAt: number }>('heldEvents');

const PAGE = 200;

async function record({ payload }: GatewayEvent, now: number): Promise<void> {
  const { payment, refund, dispute } = payload;
  // Every event carries its payment, so a refund that overtakes the capture still finds it.
  if (payment) await settle(payment.entity, now);
  if (refund) await recordRefund(refund.entity, now);
  if (dispute) await recordDispute(dispute.entity, now);
}

export async function recordOrHold(event: GatewayEvent, now: number): Promise<void> {
  if (await isDataCurrent()) return record(event, now);
  const json = JSON.stringify(event);
  const id = createHash('sha256').update(json).digest('hex');
  await heldEvents.doc(id).set({ json, receivedAt: now });
}

/** False if time ran out first. An event that fails is kept for the next run, and holds up no other. */
export async function recordHeldEvents(until: number): Promise<boolean> {
  const oldestFirst = heldEvents.orderBy('receivedAt').limit(PAGE);
  for (let page = oldestFirst; ;) {
    const { docs } = await page.get();
    for (const held of docs) {
      if (Date.now() >= until) return false;
      const { json, receivedAt } = held.data();
      try {
        // As of its arrival, so that the wait cannot make a payment too late to use.
        await record(webhookEvent.parse(JSON.parse(json)), receivedAt);
        await held.ref.delete();
      } catch (error) {
        logger.error('A held event was not recorded', error, { id: held.id });
      }
    }
    if (docs.length < PAGE) return true;
    page = oldestFirst.startAfter(docs.at(-1));
  }
}
