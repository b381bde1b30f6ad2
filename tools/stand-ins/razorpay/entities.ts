import { createHash } from 'node:crypto';

/** Razorpay's records, as its API gives them. Amounts are paise, and times are seconds. */

interface Entity<Name> {
  id: string;
  entity: Name;
  amount: number;
  currency: string;
  created_at: number;
}

export type Notes = Record<string, string> | [];

export interface OrderEntity extends Entity<'order'> {
  receipt: string | null;
  notes: Notes;
  status: 'created' | 'attempted' | 'paid';
  amount_paid: number;
  amount_due: number;
  attempts: number;
}

export interface PaymentEntity extends Entity<'payment'> {
  order_id: string;
  status: 'created' | 'authorized' | 'captured' | 'refunded' | 'failed';
  captured: boolean;
  method: string;
  amount_refunded: number;
  refund_status: 'partial' | 'full' | null;
  /** Includes `tax`. */
  fee: number | null;
  tax: number | null;
  error_code: string | null;
  error_description: string | null;
  notes: Notes;
}

export interface RefundEntity extends Entity<'refund'> {
  payment_id: string;
  status: 'pending' | 'processed' | 'failed';
  notes: Notes;
}

export interface DisputeEntity extends Entity<'dispute'> {
  payment_id: string;
  status: 'open' | 'won' | 'lost';
  amount_deducted: number;
}

export interface Books {
  orders: Record<string, OrderEntity>;
  payments: Record<string, PaymentEntity>;
  refunds: Record<string, RefundEntity>;
  disputes: Record<string, DisputeEntity>;
  /** The request and the refund that each idempotency key stands for. */
  refundKeys: Record<string, { request: string; refundId: string }>;
}

export function emptyBooks(): Books {
  return { orders: {}, payments: {}, refunds: {}, disputes: {}, refundKeys: {} };
}

export class ApiError extends Error {
  constructor(
    description: string,
    readonly status = 400,
  ) {
    super(description);
  }

  get body() {
    const code = this.status >= 500 ? 'SERVER_ERROR' : 'BAD_REQUEST_ERROR';
    const unsaid = { source: 'NA', step: 'NA', reason: 'NA', metadata: {} };
    return { error: { code, description: this.message, ...unsaid } };
  }
}

export function newPayment(
  payment: Pick<PaymentEntity, 'id' | 'order_id' | 'amount' | 'currency' | 'method' | 'created_at'>,
): PaymentEntity {
  return {
    ...{ entity: 'payment', status: 'created', captured: false, notes: [] },
    ...{ amount_refunded: 0, refund_status: null, fee: null, tax: null },
    ...{ error_code: null, error_description: null, ...payment },
  };
}

/** The standard price: 2%, and 18% GST on that. */
export function asCaptured({ amount }: PaymentEntity) {
  const price = Math.round(amount * 0.02);
  const tax = Math.round(price * 0.18);
  const cleared = { error_code: null, error_description: null };
  return { status: 'captured', captured: true, fee: price + tax, tax, ...cleared } as const;
}

export const SAMPLE_PAYMENT = /^pay_Sample(\w{8})$/;
const SAMPLE_METHODS = ['upi', 'upi', 'upi', 'upi', 'upi', 'card', 'card', 'netbanking'];

/** A sample applicant's payment. The stand-in knows it by its id alone, without being loaded. */
export function samplePayment(applicantId: string, amount: number, time: number): PaymentEntity {
  const pick = createHash('sha1').update(applicantId).digest().readUInt8();
  const payment = newPayment({
    id: `pay_Sample${applicantId}`,
    order_id: `order_Sample${applicantId}`,
    amount,
    currency: 'INR',
    method: SAMPLE_METHODS[pick % SAMPLE_METHODS.length] ?? '',
    created_at: Math.floor(time / 1000),
  });
  return { ...payment, ...asCaptured(payment) };
}
