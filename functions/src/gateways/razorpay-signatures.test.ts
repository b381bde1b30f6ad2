import { afterEach, expect, test, vi } from 'vitest';
import { isSignedCheckout, isSignedWebhook } from './razorpay-signatures';

afterEach(() => vi.unstubAllEnvs());

// The vectors are those published with Razorpay's Node SDK.
test('a checkout signature holds for its own order and payment alone', () => {
  vi.stubEnv('RAZORPAY_KEY_SECRET', 'EnLs21M47BllR3X8PSFtjtbd');
  const signature = '0d4e745a1838664ad6c9c9902212a32d627d68e917290b0ad5f08ff4561bc50f';
  expect(isSignedCheckout('order_IEIaMR65cu6nz3', 'pay_IH4NVgf4Dreq1l', signature)).toBe(true);
  expect(isSignedCheckout('order_IEIaMR65cu6nz4', 'pay_IH4NVgf4Dreq1l', signature)).toBe(false);
  for (const wrong of ['', signature.slice(1), `${signature}0`, 'क'.repeat(64)]) {
    expect(isSignedCheckout('order_IEIaMR65cu6nz3', 'pay_IH4NVgf4Dreq1l', wrong)).toBe(false);
  }
});

test('a webhook signature holds for its exact bytes alone', () => {
  vi.stubEnv('RAZORPAY_WEBHOOK_SECRET', '123456');
  const signature = '2fe04e22977002e6c7cb553adab8b460cb9e2a4970d5953cb27a8472752e3bbc';
  expect(isSignedWebhook(Buffer.from('{"a":1,"b":2,"c":{"d":3}}'), signature)).toBe(true);
  expect(isSignedWebhook(Buffer.from('{"a":1,"b":2,"c":{"d":3}} '), signature)).toBe(false);
});
