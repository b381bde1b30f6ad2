import { expect, test } from 'vitest';
import { afterDelivery } from './enquiry';

const unsent = { reason: '550 No such user', isGivenUp: false };
const reply = (at, more = {}) => ({ text: 'Yes', by: 'ADMN2345', at, ...more });

test('a further failure does not reopen what an admin has since marked as answered', () => {
  const enquiry = { state: 'answered', replies: [reply(1, { unsent })] };
  const givenUp = { ...unsent, isGivenUp: true };
  expect(afterDelivery(enquiry, 1, givenUp)).toEqual({
    state: 'answered',
    replies: [reply(1, { unsent: givenUp })],
  });
});

test('the failure of an earlier reply is shown, but the latest one decides', () => {
  expect(afterDelivery({ state: 'answered', replies: [reply(1), reply(2)] }, 1, unsent)).toEqual({
    state: 'answered',
    replies: [reply(1, { unsent }), reply(2)],
  });
});

test('a reply that leaves at once does not close what an admin has reopened', () => {
  expect(afterDelivery({ state: 'open', replies: [reply(1)] }, 1, undefined).state).toBe('open');
});
