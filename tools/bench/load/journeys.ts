import { randomUUID } from 'node:crypto';
import {
  register,
  setPasswordByLink,
  verifyMobile,
} from '../../../functions/src/domain/people/account-calls';
import type { InputOf } from '../../../functions/src/domain/contract';
import { checkExam } from '../../../functions/src/domain/exams/exam-calls';
import { confirmPayment, startPayment } from '../../../functions/src/domain/payments/payment-calls';
import { outboxLane } from '../../../functions/src/platform/background/outbox';
import { applicants } from '../../../functions/src/records/collections';
import { firstSignInInput, OWN_PASSWORD } from '../../drivers/first-sign-in';
import { samplePerson } from '../../sample/sample-person';
import { seededRandom } from '../../sample/seeded-random';
import { sendJson } from '../../stack/emulators';
import { standInAt } from '../../stand-ins/razorpay/controls';
import { postWebhook } from '../../stand-ins/razorpay/webhooks';
import { callerOf } from '../callers';
import { signInCandidate, type Candidate, type Portal } from './candidate';
import { twentyAtATime } from './crowd';

const IN_A_HURRY = { perSave: 8, skipping: 0.1 };

function apply({ urls }: Portal, index: number) {
  const details = Object.entries(samplePerson(index, seededRandom(index)));
  const typed = Object.fromEntries(details.map(([name, value]) => [name, String(value ?? '')]));
  const post = { advertisementId: 'sample-drive', postId: 'sample-support' };
  const input = { ...typed, ...post, requestId: randomUUID(), language: 'en', consent: true };
  return callerOf(urls.publicCalls)(register, input as InputOf<typeof register>);
}

/** The credentials in each SMS that has arrived. It empties the inbox. */
async function takeCredentials({ inboxUrl }: Portal) {
  const inbox = await sendJson('GET', `${inboxUrl}/api/email`);
  const messages = (await inbox.json()) as { subject: string; text: string }[];
  await sendJson('DELETE', `${inboxUrl}/api/email/all`);
  return messages
    .filter(({ subject }) => subject === 'SMS')
    .map(({ text }) => {
      const [id = '', password = '', code = ''] = text.match(/(?<=: )\w+/g) ?? [];
      return { id, password, code };
    });
}

/** The callback and the webhooks arrive together, as they do from Razorpay. */
async function pay({ razorpayUrl, urls }: Portal, { id, call }: Candidate): Promise<void> {
  const gateway = standInAt(razorpayUrl);
  const { checkout } = await call(startPayment, {});
  if (!checkout) throw new Error(`${id} was not asked to pay`);
  const { orderId } = checkout;
  const { payment, callback } = await gateway('pay', { orderId, outcome: 'captured' });
  const webhooks = await gateway('take-webhooks', { paymentId: payment.id });
  const signed = { orderId, paymentId: payment.id, signature: callback.razorpay_signature };
  const [, ...statuses] = await Promise.all([
    call(confirmPayment, signed),
    ...webhooks.map((webhook) => postWebhook(urls.razorpayWebhook, webhook)),
  ]);
  if (statuses.some((status) => status !== 200)) throw new Error(`A webhook of ${id} failed`);
}

/** Takes a wave of people from the form to the end of the final exam. Any failure ends the run. */
export async function runJourneys(
  portal: Portal,
  people: number[],
  announceMessage: (path: string) => Promise<unknown>,
): Promise<Candidate[]> {
  await standInAt(portal.razorpayUrl)('behave', { webhooks: 'held' });
  await twentyAtATime(people, (index) => apply(portal, index));
  const unsent = await outboxLane('urgent').where('tries', '==', 0).select().get();
  await twentyAtATime(unsent.docs, ({ ref }) => announceMessage(ref.path));
  return twentyAtATime(await takeCredentials(portal), async (credentials) => {
    const { id } = credentials;
    const dob = (await applicants.doc(id).get()).data()?.dob;
    await callerOf(portal.urls.publicCalls)(setPasswordByLink, firstSignInInput(credentials, dob));
    const candidate = await signInCandidate(portal, { id, password: OWN_PASSWORD });
    await candidate.call(verifyMobile, { code: credentials.code });
    await candidate.call(checkExam, { kind: 'initial' });
    await candidate.sit('initial', IN_A_HURRY);
    await pay(portal, candidate);
    await candidate.call(checkExam, { kind: 'final' });
    await candidate.sit('final', IN_A_HURRY);
    return candidate;
  });
}
