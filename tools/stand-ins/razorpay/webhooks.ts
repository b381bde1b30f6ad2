import { createHmac, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';

/** One event, as it is put on the wire. */
export interface Webhook {
  eventId: string;
  event: string;
  paymentId: string;
  body: string;
  signature: string;
}

const ANSWER_WITHIN = 5000;
const RETRY_GAPS = [1000, 5000, 30_000, 120_000];

export function sign(message: string, secret: string): string {
  return createHmac('sha256', secret).update(message).digest('hex');
}

/**
 * As in Razorpay's own samples, a card payment's events call it captured whatever its status, and
 * those of its capture do not have the charge yet.
 */
function asAnnounced(entity: object, event: string): object {
  if (!('method' in entity) || entity.method !== 'card') return entity;
  const isCapture = event === 'payment.captured' || event === 'order.paid';
  return { ...entity, captured: true, ...(isCapture && { fee: null, tax: null }) };
}

/** A snapshot: later changes to the records do not reach it. */
export function composeWebhook(
  event: string,
  entities: Record<string, object>,
  secret: string,
): Webhook {
  const payload = Object.fromEntries(
    Object.entries(entities).map(([name, entity]) => [
      name,
      { entity: asAnnounced(entity, event) },
    ]),
  );
  const body = JSON.stringify({
    ...{ entity: 'event', account_id: 'acc_StandIn0000000', event, contains: Object.keys(payload) },
    ...{ payload, created_at: Math.floor(Date.now() / 1000) },
  });
  const paymentId = (entities.payment as { id: string }).id;
  return { eventId: randomUUID(), event, paymentId, body, signature: sign(body, secret) };
}

/** Posts a webhook once, and gives the status of the answer. */
export async function postWebhook(
  url: string,
  { eventId, body, signature }: Pick<Webhook, 'eventId' | 'body' | 'signature'>,
  signal?: AbortSignal,
): Promise<number> {
  const headers = {
    'content-type': 'application/json',
    'x-razorpay-event-id': eventId,
    'x-razorpay-signature': signature,
  };
  const response = await fetch(url, { method: 'POST', headers, body, signal });
  await response.arrayBuffer();
  return response.status;
}

/** The Functions emulator starts a process for each request that finds the others busy. */
const oneAtATime = pLimit(1);

/** Tries until it is answered in time, with growing gaps, or until `stop`. */
export async function deliverWebhook(
  url: string,
  webhook: Webhook,
  stop: AbortSignal,
): Promise<void> {
  const isAnswered = async () => {
    const status = await postWebhook(url, webhook, AbortSignal.timeout(ANSWER_WITHIN));
    return status >= 200 && status < 300;
  };
  for (const gap of [0, ...RETRY_GAPS]) {
    await sleep(gap, undefined, { ref: false });
    if (await oneAtATime(() => stop.aborted || isAnswered().catch(() => false))) return;
  }
}
