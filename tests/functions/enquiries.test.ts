import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import {
  markEnquiry,
  replyToEnquiry,
  sendEnquiry,
} from '../../functions/src/domain/messages/enquiry-calls';
import { HOURLY_LIMITS } from '../../functions/src/platform/calls/rate-limits';
import { changeSettings, db, refusalOf, sampleAdmin, visitor } from '../../tools/drivers/actors';
import { newPerson } from '../../tools/drivers/application';
import { waitForMessage } from '../../tools/drivers/inbox';
import { messagesQueuedFor, retryOutbox } from '../support/outbox';
import { useUpAllowance } from '../support/rate-limits';
import { resetPortal, stack } from '../../tools/drivers/stack';

const SUPPORT = 'support@example.com';

beforeAll(resetPortal);

const enquiryInput = (overrides = {}) => ({
  requestId: randomUUID(),
  language: 'en',
  firstName: 'Sample',
  lastName: 'Sender',
  email: newPerson().email,
  phone: '+91 98765-43210',
  message: 'Is <b>this</b> post open?\r\nPlease say.',
  ...overrides,
});
const send = (input) => visitor().call(sendEnquiry, input);
const stored = async ({ requestId }) => (await db.doc(`enquiries/${requestId}`).get()).data();

async function replyAddressOf({ id }) {
  const source = await (await fetch(`${stack.inboxUrl}/api/email/${id}/source`)).text();
  return /^Reply-To: (\S+)/m.exec(source)?.[1];
}

test('a message is stored, mailed to support as text, and acknowledged without its words', async () => {
  const input = enquiryInput();
  const { reference } = await send(input);
  expect(await stored(input)).toMatchObject({
    reference,
    state: 'open',
    phone: '9876543210',
    message: 'Is <b>this</b> post open?\nPlease say.',
  });

  const copy = await waitForMessage({ to: SUPPORT, containing: reference });
  expect(copy.text).toContain('Is <b>this</b> post open?');
  expect(copy.html).not.toContain('<b>this');
  expect(await replyAddressOf(copy)).toBe(input.email);
  const acknowledgement = await waitForMessage({ to: input.email, containing: reference });
  expect(acknowledgement.subject + acknowledgement.text).not.toMatch(/Sender|post open/);
});

test('a repeated request makes one enquiry, even at the limit', async () => {
  const input = enquiryInput();
  const [first, second] = await Promise.all([send(input), send(input)]);
  await useUpAllowance('contact', 'recipient', input.email, HOURLY_LIMITS.contact.recipient);
  expect([second, await send(input)]).toEqual([first, first]);
  expect(await messagesQueuedFor(input.email)).toHaveLength(1);

  const another = { ...input, requestId: randomUUID() };
  expect((await refusalOf(send(another))).reason).toBe('too-many-requests');
  expect(await stored(another)).toBeUndefined();
});

test('a refusal names each field at fault', async () => {
  const { fields } = await refusalOf(
    send(enquiryInput({ firstName: ' ', email: 'nobody', message: 'x'.repeat(4001) })),
  );
  expect(Object.keys(fields)).toEqual(['firstName', 'email', 'message']);
});

test("a reply is mailed once, in the sender's language, and the log keeps none of its words", async () => {
  const admin = await sampleAdmin();
  const input = enquiryInput({ language: 'hi', lastName: '', phone: '' });
  const { reference } = await send(input);
  const enquiryId = input.requestId;
  const reply = { requestId: randomUUID(), enquiryId, text: 'Yes, until Friday.' };
  await admin.call(replyToEnquiry, reply);
  await admin.call(replyToEnquiry, reply);

  const mail = await waitForMessage({ to: input.email, containing: reply.text });
  expect(mail.subject).toBe(`आपके संदेश का जवाब (${reference})`);
  expect(await replyAddressOf(mail)).toBe(SUPPORT);
  expect(await stored(input)).toMatchObject({
    state: 'answered',
    replies: [{ text: reply.text, by: admin.id }],
  });

  await admin.call(markEnquiry, { enquiryId, state: 'open' });
  await admin.call(markEnquiry, { enquiryId, state: 'open' });
  expect((await stored(input)).state).toBe('open');
  const { docs } = await db.collection('audit').where('recordId', '==', enquiryId).get();
  expect(docs.map((entry) => entry.get('action')).sort()).toEqual([
    'markEnquiry',
    'replyToEnquiry',
  ]);
  expect(JSON.stringify(docs.map((entry) => entry.data()))).not.toMatch(/Friday|post open/);
});

test('a reply that the mail server refuses puts the enquiry back with the reason, until it leaves', async () => {
  const input = enquiryInput();
  await send(input);
  const enquiryId = input.requestId;
  const email = 'two..dots@example.com';
  await db.doc(`enquiries/${enquiryId}`).update({ email });
  await (
    await sampleAdmin()
  ).call(replyToEnquiry, { requestId: randomUUID(), enquiryId, text: 'Yes.' });
  await expect
    .poll(async () => (await messagesQueuedFor(email))[0].lastError, { timeout: 30_000 })
    .toBeTruthy();
  expect(await stored(input)).toMatchObject({
    state: 'open',
    replies: [{ unsent: { reason: expect.stringContaining('501'), isGivenUp: false } }],
  });

  const { docs } = await db.collection('outbox/urgent/messages').where('to', '==', email).get();
  await docs[0].ref.update({ to: input.email });
  await retryOutbox(input.email);
  const { state, replies } = await stored(input);
  expect([state, replies[0].unsent]).toEqual(['answered', undefined]);
});

test('without a support address a message is still stored and acknowledged', async () => {
  await changeSettings({ organisation: { supportEmail: '' } });
  const input = enquiryInput();
  const { reference } = await send(input);
  await waitForMessage({ to: input.email, containing: reference });
  expect(await stored(input)).toMatchObject({ reference });
  expect(await messagesQueuedFor('')).toEqual([]);
});
