import type Razorpay from 'razorpay';
import * as z from 'zod/mini';
import { SECOND } from '../domain/time';
import { config } from '../platform/config';
import { disputeEntity, orderEntity, paymentEntity, refundEntity } from './razorpay-entities';

export const GATEWAY_TIME_OUT = 8 * SECOND;
const PAGE = 100;

export class GatewayError extends Error {
  constructor(
    message: string,
    /** The gateway said no. After any other error, the request may have been carried out. */
    readonly isRefusal: boolean,
  ) {
    super(message);
  }
}

interface Internals {
  rq: { defaults: { baseURL: string; timeout: number; headers: Record<string, unknown> } };
}

/** The SDK has no option for a base URL or a time-out, and drops headers that it does not know. */
async function ask<Schema extends z.ZodMiniType>(
  schema: Schema,
  request: (sdk: Razorpay) => Promise<unknown>,
  headers: Record<string, string> = {},
): Promise<z.output<Schema>> {
  // Most calls, and every webhook, never need it.
  const { default: Sdk } = await import('razorpay');
  const sdk = new Sdk({
    key_id: config('RAZORPAY_KEY_ID'),
    key_secret: config('RAZORPAY_KEY_SECRET'),
  });
  const { defaults } = (sdk.api as unknown as Internals).rq;
  Object.assign(defaults, { baseURL: config('RAZORPAY_API_URL'), timeout: GATEWAY_TIME_OUT });
  Object.assign(defaults.headers, headers);
  const reply = await request(sdk).catch((failure: unknown) => {
    const { statusCode, error } = failure as {
      statusCode?: number;
      error?: { description?: string };
    };
    const silence = statusCode ? `Razorpay answered ${statusCode}` : 'Razorpay did not answer';
    throw new GatewayError(error?.description ?? silence, statusCode === 400);
  });
  return z.parse(schema, reply);
}

/** Bad keys can be refused with the same status, so the wording decides. */
function unlessUnknown(error: unknown): undefined {
  const isUnknown =
    error instanceof GatewayError && /does not exist|not a valid id/i.test(error.message);
  if (!isUnknown) throw error;
}

const collectionOf = <Entity extends z.ZodMiniType>(entity: Entity) =>
  z.object({ items: z.array(entity) });

/** Newest first, as the gateway lists them. */
async function everyPage<Entity extends z.ZodMiniType>(
  entity: Entity,
  request: (sdk: Razorpay, page: { count: number; skip: number }) => Promise<unknown>,
  isWanted: (item: z.output<Entity>) => boolean = () => true,
): Promise<z.output<Entity>[]> {
  const all: z.output<Entity>[] = [];
  for (;;) {
    const page = { count: PAGE, skip: all.length };
    const { items } = await ask(collectionOf(entity), (sdk) => request(sdk, page));
    const wanted = items.filter(isWanted);
    all.push(...wanted);
    if (wanted.length < PAGE) return all;
  }
}

/** From a whole second, up to but not including another. */
export interface TimeSpan {
  from: number;
  to: number;
}

const inSeconds = ({ from, to }: TimeSpan) => ({ from: from / SECOND, to: to / SECOND - 1 });

export function createOrder(amount: number, receipt: string, notes: Record<string, string>) {
  return ask(orderEntity, (sdk) => sdk.orders.create({ amount, currency: 'INR', receipt, notes }));
}

export async function findOrder(receipt: string) {
  const { items } = await ask(collectionOf(orderEntity), (sdk) => sdk.orders.all({ receipt }));
  return items.find((order) => order.receipt === receipt);
}

/** Undefined when the gateway has no such order. */
export async function paymentsOfOrder(orderId: string) {
  const request = ask(collectionOf(paymentEntity), (sdk) => sdk.orders.fetchPayments(orderId));
  return (await request.catch(unlessUnknown))?.items;
}

export function fetchPayment(paymentId: string) {
  return ask(paymentEntity, (sdk) => sdk.payments.fetch(paymentId)).catch(unlessUnknown);
}

export function capturePayment(payment: { id: string; amount: number; currency: string }) {
  const { id, amount, currency } = payment;
  return ask(paymentEntity, (sdk) => sdk.payments.capture(id, amount, currency));
}

/** However often it is called, the gateway makes one refund for each id and round. */
export function createRefund(refund: {
  id: string;
  round: number;
  paymentId: string;
  amountPaise: number;
}) {
  const { id, round, paymentId, amountPaise: amount } = refund;
  const notes = { chayan_refund: id, chayan_round: String(round) };
  return ask(
    refundEntity,
    (sdk) => sdk.payments.refund(paymentId, { amount, speed: 'normal', notes }),
    {
      'X-Refund-Idempotency': `${id}-${round}`,
    },
  );
}

export async function refundsOfPayment(paymentId: string) {
  const request = everyPage(refundEntity, (sdk, page) =>
    sdk.payments.fetchMultipleRefund(paymentId, page),
  );
  return (await request.catch(unlessUnknown)) ?? [];
}

export function paymentsDuring(span: TimeSpan) {
  return everyPage(paymentEntity, (sdk, page) => sdk.payments.all({ ...inSeconds(span), ...page }));
}

export function refundsDuring(span: TimeSpan) {
  return everyPage(refundEntity, (sdk, page) => sdk.refunds.all({ ...inSeconds(span), ...page }));
}

export function disputesSince(time: number) {
  return everyPage(
    disputeEntity,
    (sdk, page) => sdk.disputes.all(page),
    (dispute) => dispute.created_at * SECOND >= time,
  );
}
