import * as z from 'zod/mini';
import { recordIdField } from '../domain/text/fields';

/** The parts of Razorpay's records that we use. Amounts are paise, and times are seconds. */

const id = recordIdField();
const paise = z.int().check(z.gte(0));

export const orderEntity = z.object({ id, amount: paise, receipt: z.nullish(z.string()) });

const reportedPayment = z.object({
  id,
  order_id: z.nullish(id),
  amount: paise,
  currency: z.string(),
  status: z.string(),
  captured: z.boolean(),
  method: z.nullish(z.string()),
  amount_refunded: z._default(paise, 0),
  fee: z.nullish(paise),
  error_description: z.nullish(z.string()),
  created_at: z.int(),
});

/**
 * The status decides whether money was taken: Razorpay sets `captured` on failed and merely
 * authorised card payments too. The flag only tells a refund from an authorisation that was released.
 */
export const paymentEntity = z.pipe(
  reportedPayment,
  z.transform((payment) => ({
    ...payment,
    captured: payment.status === 'captured' || (payment.status === 'refunded' && payment.captured),
  })),
);
export type GatewayPayment = z.output<typeof paymentEntity>;

export const refundEntity = z.object({
  id,
  payment_id: id,
  amount: paise,
  status: z.string(),
  // Empty notes arrive as [].
  notes: z.catch(
    z.object({ chayan_refund: z.optional(id), chayan_round: z.optional(z.string()) }),
    {},
  ),
  created_at: z.int(),
});
export type GatewayRefund = z.output<typeof refundEntity>;

export const disputeEntity = z.object({
  id,
  payment_id: id,
  amount: paise,
  amount_deducted: z.nullish(paise),
  status: z.string(),
  created_at: z.int(),
});
export type GatewayDispute = z.output<typeof disputeEntity>;

const holding = <Entity extends z.ZodMiniType>(entity: Entity) => z.optional(z.object({ entity }));

export const webhookEvent = z.object({
  payload: z._default(
    z.object({
      payment: holding(paymentEntity),
      refund: holding(refundEntity),
      dispute: holding(disputeEntity),
    }),
    {},
  ),
});
export type GatewayEvent = z.output<typeof webhookEvent>;
