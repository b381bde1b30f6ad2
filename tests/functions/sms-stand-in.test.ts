import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { messagesTo, waitForMessage } from '../../tools/drivers/inbox';
import { setSmsOutage, stack } from '../../tools/drivers/stack';

let mobile;
beforeEach(() => {
  mobile = `9${String(Date.now()).slice(-9)}`;
});

async function sendCode(code, { authkey = stack.env.MSG91_AUTH_KEY, to = `91${mobile}` } = {}) {
  const response = await fetch(`${stack.msg91Url}/api/v5/flow`, {
    method: 'POST',
    headers: { authkey, 'content-type': 'application/json' },
    body: JSON.stringify({ template_id: 'mobileCode', recipients: [{ mobiles: to, code }] }),
  });
  return { status: response.status, ...(await response.json()) };
}

test('an SMS reaches the inbox with its template filled in', async () => {
  expect(await sendCode('7'.repeat(40))).toMatchObject({ status: 200, type: 'success' });
  expect((await waitForMessage({ to: mobile })).text).toContain(`Mobile code: ${'7'.repeat(40)}\n`);
});

test('what MSG91 would refuse is refused with status 200, and not delivered', async () => {
  const refused = { status: 200, type: 'error' };
  expect(await sendCode(undefined)).toMatchObject(refused);
  expect(await sendCode('1', { authkey: 'wrong' })).toMatchObject({ ...refused, code: '207' });
  expect(await sendCode('1', { to: mobile })).toMatchObject({ ...refused, code: '202' });
  expect(await messagesTo(mobile)).toEqual([]);
});

test('what DLT would drop is accepted, and not delivered', async () => {
  for (const code of ['7'.repeat(41), '12345a', '']) {
    expect(await sendCode(code)).toMatchObject({ status: 200, type: 'success' });
  }
  expect(await messagesTo(mobile)).toEqual([]);
});

test('nothing is delivered during an outage', async () => {
  onTestFinished(() => setSmsOutage('none'));
  await setSmsOutage('unavailable');
  expect(await sendCode('1')).toMatchObject({ status: 503 });
  await setSmsOutage('no-balance');
  expect(await sendCode('1')).toMatchObject({ status: 200, type: 'error', code: '301' });
  expect(await messagesTo(mobile)).toEqual([]);
});
