import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { getGatewayMode } from '../../functions/src/domain/calls/payment-calls';
import { recordRefund } from '../../functions/src/features/payments/refund-reports';
import { settle } from '../../functions/src/features/payments/settlement';
import { assertNoTestFees } from '../../tools/deploy/going-live';
import { candidate, db, sampleAdmin } from '../support/actors';
import { deliverHeld, gateway, paidBy, payerWithOrder } from '../support/gateway';
import { resetPortal } from '../support/stack';

const LIVE_KEY = 'rzp_live_Example123';

beforeEach(async () => {
  await resetPortal();
  await gateway('behave', { webhooks: 'held' });
});
afterEach(() => vi.unstubAllEnvs());

test('live keys are not deployed until every fee paid with test keys is refunded', async () => {
  const [tested, real] = await Promise.all([1, 2].map(() => candidate('finalExamComplete')));
  const { paymentId } = tested.applicant.cycle.fee;
  await db.doc(`payments/${real.applicant.cycle.fee.paymentId}`).update({ isTest: false });
  const deploy = (RAZORPAY_KEY_ID) => assertNoTestFees({ RAZORPAY_KEY_ID }, db);
  await expect(deploy(LIVE_KEY)).rejects.toThrow(`They include ${paymentId}.`);
  await expect(deploy('rzp_test_Example123')).resolves.toBeUndefined();
  const admin = await sampleAdmin();
  expect(await admin.call(getGatewayMode, {})).toEqual({ isTest: true, testFees: [paymentId] });

  await gateway('dashboard-refund', { paymentId });
  await deliverHeld(paymentId);
  await expect(deploy(LIVE_KEY)).resolves.toBeUndefined();
});

test('with live keys, late news of a test payment or its refund opens no exam', async () => {
  const payer = await payerWithOrder();
  const payment = await payer.pay();
  const report = (await gateway('books', {})).payments[payment.id];
  vi.stubEnv('RAZORPAY_KEY_ID', LIVE_KEY);
  await settle(report, Date.now());
  expect(await payer.cycle()).toMatchObject({ status: 'initialExamPassed', fee: null });

  // The running functions still have test keys.
  const refund = await gateway('dashboard-refund', { paymentId: payment.id });
  await deliverHeld(payment.id);
  await recordRefund({ ...refund, status: 'failed' }, Date.now());
  expect(await payer.cycle()).toMatchObject({ ...paidBy(payment), holds: ['refunded'] });
});
