import { z } from 'zod';
import type { Account } from './account';
import { ApiError, type Notes } from './entities';

export interface Behaviour {
  /** `held` keeps them for `take-webhooks`, so that a test can drop, repeat or reorder them. */
  webhooks: 'sent' | 'held';
  /** What becomes of a refund asked for through the API. */
  refunds: 'processed' | 'pending' | 'failed' | 'no-balance';
}

export interface ApiRequest {
  id: string;
  query: URLSearchParams;
  body: unknown;
  idempotencyKey: string | undefined;
}

const notes = z
  .record(z.string(), z.string().max(256))
  .refine((pairs) => Object.keys(pairs).length <= 15, 'At most 15 notes are allowed')
  .optional()
  .transform((pairs): Notes => (pairs && Object.keys(pairs).length > 0 ? pairs : []));

const money = z.object({ amount: z.int(), currency: z.string().length(3) });
const orderBody = money.extend({ receipt: z.string().max(40).nullable().default(null), notes });
const refundBody = z.object({
  amount: z.int().optional(),
  speed: z.enum(['normal', 'optimum']).optional(),
  notes,
});

const pageQuery = z.object({
  count: z.coerce.number().int().min(1).max(100).default(10),
  skip: z.coerce.number().int().min(0).default(0),
  from: z.coerce.number().int().default(0),
  to: z.coerce.number().int().default(Infinity),
});

const collection = (items: object[]) => ({ entity: 'collection', count: items.length, items });

function pageOf(entities: { created_at: number }[], query: URLSearchParams) {
  const { count, skip, from, to } = pageQuery.parse(Object.fromEntries(query));
  const newestFirst = entities
    .filter(({ created_at }) => created_at >= from && created_at <= to)
    .reverse();
  return collection(newestFirst.slice(skip, skip + count));
}

/** Razorpay's API, by method and path under `/v1`. */
export function apiRoutes(account: Account, behaviour: () => Behaviour) {
  function refundOnce({ id, body, idempotencyKey: key }: ApiRequest) {
    const { refundKeys, refunds } = account.books;
    if (key !== undefined && !/^[\w-]{10,}$/.test(key))
      throw new ApiError('The idempotency key is not valid');
    const request = JSON.stringify([id, body]);
    const earlier = key ? refundKeys[key] : undefined;
    if (earlier?.request === request) return refunds[earlier.refundId];
    if (earlier)
      throw new ApiError(
        'Different request with the same idempotency key has already been processed',
      );

    const mode = behaviour().refunds;
    if (mode === 'no-balance') {
      throw new ApiError(
        'Your account does not have enough balance to carry out the refund operation.',
      );
    }
    const refund = account.refund(id, refundBody.parse(body));
    if (key) refundKeys[key] = { request, refundId: refund.id };
    return mode === 'pending' ? refund : account.concludeRefund(refund.id, mode);
  }

  return {
    'POST /orders': ({ body }) => account.createOrder(orderBody.parse(body)),
    'GET /orders': ({ query }) => {
      const receipt = query.get('receipt');
      const orders = Object.values(account.books.orders);
      return pageOf(receipt ? orders.filter((order) => order.receipt === receipt) : orders, query);
    },
    'GET /orders/:id/payments': ({ id }) => collection(account.paymentsOf(id).reverse()),
    'GET /payments': ({ query }) => pageOf(Object.values(account.books.payments), query),
    'GET /payments/:id': ({ id }) => account.payment(id),
    'POST /payments/:id/capture': ({ id, body }) => account.capture(id, money.parse(body)),
    'POST /payments/:id/refund': refundOnce,
    'GET /payments/:id/refunds': ({ id, query }) => {
      account.payment(id);
      return pageOf(
        Object.values(account.books.refunds).filter(({ payment_id }) => payment_id === id),
        query,
      );
    },
    'GET /refunds': ({ query }) => pageOf(Object.values(account.books.refunds), query),
    'GET /disputes': ({ query }) => pageOf(Object.values(account.books.disputes), query),
  } satisfies Record<string, (request: ApiRequest) => unknown>;
}

export type ApiRoute = keyof ReturnType<typeof apiRoutes>;
