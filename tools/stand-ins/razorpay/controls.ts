import type { Account, Outcome } from './account';
import type { ApiRoute, Behaviour } from './api';
import { emptyBooks, type Books, type DisputeEntity, type PaymentEntity } from './entities';
import { sign, type Webhook } from './webhooks';

/** `time-out` never answers. `lost-reply` carries the request out, and then cuts the line. */
export type Fault = 'unavailable' | 'throttled' | 'in-progress' | 'time-out' | 'lost-reply';

export interface OrderedFault {
  /** Every route, if left out. */
  route?: ApiRoute;
  fault: Fault;
  times: number;
}

/** What a test has ordered. */
export interface Script {
  behaviour: Behaviour;
  faults: OrderedFault[];
  held: Webhook[];
  /** Stops the retries of webhooks sent under this script. */
  ended: AbortController;
}

export function blankScript(): Script {
  const behaviour = { webhooks: 'sent', refunds: 'processed' } as const;
  return { behaviour, faults: [], held: [], ended: new AbortController() };
}

/** `POST /stand-in/<name>`: what payers, banks and the dashboard do, and the faults to come. */
export function controlRoutes(account: Account, script: Script, keySecret: string) {
  const withCallback = (payment: PaymentEntity) => ({
    payment,
    callback: {
      razorpay_order_id: payment.order_id,
      razorpay_payment_id: payment.id,
      razorpay_signature: sign(`${payment.order_id}|${payment.id}`, keySecret),
    },
  });
  return {
    pay({
      orderId,
      outcome,
      changes,
    }: {
      orderId: string;
      outcome: Outcome;
      changes?: Partial<PaymentEntity>;
    }) {
      return withCallback(account.conclude(account.attempt(orderId, changes).id, outcome));
    },
    /** On a paid order, `captured` makes a second capture, which the real gateway should never do. */
    conclude({ paymentId, outcome }: { paymentId: string; outcome: Outcome }) {
      return withCallback(account.conclude(paymentId, outcome));
    },
    /** Past payments, oldest first, of which no webhook tells. */
    'add-payments'({ payments }: { payments: PaymentEntity[] }) {
      for (const payment of payments) account.books.payments[payment.id] = payment;
      return null;
    },
    'dashboard-order': ({ amount }: { amount: number }) =>
      account.createOrder({ amount, currency: 'INR', receipt: null, notes: [] }),
    'dashboard-refund': ({ paymentId, amount }: { paymentId: string; amount?: number }) =>
      account.refund(paymentId, { amount, notes: [] }),
    'conclude-refund': ({
      refundId,
      status,
    }: {
      refundId: string;
      status: 'processed' | 'failed';
    }) => account.concludeRefund(refundId, status),
    dispute: ({ paymentId, status }: { paymentId: string; status: DisputeEntity['status'] }) =>
      account.dispute(paymentId, status),
    behave: (change: Partial<Behaviour>) => Object.assign(script.behaviour, change),
    /** Replaces the faults ordered so far. */
    faults: ({ faults }: { faults: OrderedFault[] }) => (script.faults = faults),
    'take-webhooks': ({ paymentId }: { paymentId: string }) => {
      const taken = script.held.filter((webhook) => webhook.paymentId === paymentId);
      script.held = script.held.filter((webhook) => webhook.paymentId !== paymentId);
      return taken;
    },
    books: (_: object) => account.books,
    'load-books': (books: Books) => (account.books = books),
    reset(_: object) {
      script.ended.abort();
      Object.assign(script, blankScript());
      return (account.books = emptyBooks());
    },
  };
}

type Controls = ReturnType<typeof controlRoutes>;

/** A typed caller of a running stand-in's controls. */
export function standInAt(url: string) {
  return async <Name extends keyof Controls>(
    name: Name,
    input: Parameters<Controls[Name]>[0],
  ): Promise<ReturnType<Controls[Name]>> => {
    const response = await fetch(`${url}/stand-in/${name}`, {
      method: 'POST',
      body: JSON.stringify(input),
    });
    if (!response.ok) throw new Error(`The stand-in refused ${name}: ${await response.text()}`);
    return (await response.json()) as ReturnType<Controls[Name]>;
  };
}
