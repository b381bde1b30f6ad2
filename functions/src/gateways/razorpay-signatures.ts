import { createHmac, timingSafeEqual } from 'node:crypto';
import { config } from '../platform/config';

/** The SDK's own checks compare with `===`, whose timing gives the signature away. */
function isSigned(message: string | Buffer, signature: string, secret: string): boolean {
  const expected = Buffer.from(createHmac('sha256', secret).update(message).digest('hex'));
  const given = Buffer.from(signature);
  return given.length === expected.length && timingSafeEqual(given, expected);
}

export function isSignedCheckout(orderId: string, paymentId: string, signature: string): boolean {
  return isSigned(`${orderId}|${paymentId}`, signature, config('RAZORPAY_KEY_SECRET'));
}

export function isSignedWebhook(rawBody: Buffer, signature: string): boolean {
  return isSigned(rawBody, signature, config('RAZORPAY_WEBHOOK_SECRET'));
}
