import { beforeAll, describe, expect, it } from 'vitest';
import {
  addPost,
  changeAdminPassword,
  changePassword,
  checkPasswordLink,
  requestPasswordLink,
  setPasswordByLink,
} from '../../functions/src/domain/people/account-calls';
import { DAY } from '../../functions/src/domain/time';
import {
  auth,
  candidate,
  createAdmin,
  createCandidate,
  db,
  refusalOf,
  signIn,
  visitor,
} from '../../tools/drivers/actors';
import { linkSentTo, newPerson } from '../../tools/drivers/application';
import { messagesTo, waitForMessage } from '../../tools/drivers/inbox';
import { messagesQueuedFor, retryOutbox } from '../support/outbox';
import { useUpAllowance } from '../support/rate-limits';
import { resetPortal, setSmsOutage, stack } from '../../tools/drivers/stack';
import { nextSecond, readsOwnRecord } from '../support/sessions';

const anyone = visitor();
const request = () => ({ requestId: crypto.randomUUID() });

async function linkFor(account, who = account.id) {
  await anyone.call(requestPasswordLink, { ...request(), who });
  return (await linkSentTo(account.email)).token;
}

beforeAll(resetPortal);

describe('a password link', () => {
  it.each([
    ['ID', ({ id }) => ` ${id.toLowerCase()} `],
    ['mobile', ({ mobile }) => `+91 ${mobile}`],
    ['e-mail', ({ email }) => email.toUpperCase()],
  ])('can be asked for by %s, and goes to both contacts', async (_, whoOf) => {
    const applicant = await createCandidate();
    const token = await linkFor(applicant, whoOf(applicant));
    await waitForMessage({ to: applicant.mobile, containing: token });
    const stored = await db
      .collection('passwordLinks')
      .where('accountPath', '==', `applicants/${applicant.id}`)
      .get();
    expect(stored.docs.map((one) => one.id + JSON.stringify(one.data()))).toEqual([
      expect.not.stringContaining(token),
    ]);
  });

  it('has its token where no server sees it in the e-mail, and after the whitelisted ? in the SMS', async () => {
    const applicant = await createCandidate();
    const token = await linkFor(applicant);
    expect((await linkSentTo(applicant.email)).url).toBe(`${stack.portalUrl}/password#t=${token}`);
    expect((await linkSentTo(applicant.mobile)).url).toBe(`${stack.portalUrl}/password?t=${token}`);
  });

  it('gets the same reply for an unknown ID, and nothing is sent for a published roll number', async () => {
    const { rollNumber, email } = await createCandidate();
    for (const who of ['ZZZZ2222', rollNumber]) {
      expect(await anyone.call(requestPasswordLink, { ...request(), who })).toBeNull();
    }
    expect(await messagesQueuedFor(email)).toEqual([]);
  });

  it.each([
    ['known', createCandidate, 1],
    ['unknown', () => Promise.resolve(newPerson()), 0],
  ])('is refused after the fifth in an hour, for an address that is %s', async (_, make, sent) => {
    const { email } = await make();
    const ask = (who) => anyone.call(requestPasswordLink, { ...request(), who });
    await useUpAllowance('passwordLink', 'recipient', email, 4);
    await ask(email);
    await useUpAllowance('passwordLink', 'recipient', email, 5);
    expect((await refusalOf(ask(` ${email.toUpperCase()}`))).reason).toBe('too-many-requests');
    expect(await messagesQueuedFor(email)).toHaveLength(sent);
  });

  it('is not sent once it has expired', async () => {
    const { id, mobile } = await createCandidate();
    await setSmsOutage('no-balance');
    await anyone.call(requestPasswordLink, { ...request(), who: id });
    await expect.poll(async () => (await messagesQueuedFor(mobile))[0].lastError).not.toBeNull();
    await setSmsOutage('none');
    const [message] = (
      await db.collection('outbox/urgent/messages').where('to', '==', mobile).get()
    ).docs;
    expect(message.get('usefulUntil') - message.get('createdAt')).toBe(DAY / 24);
    await message.ref.update({ usefulUntil: Date.now() - 1 });
    await retryOutbox(mobile);
    expect(await messagesQueuedFor(mobile)).toMatchObject([{ state: 'failed', sealed: null }]);
    expect(await messagesTo(mobile)).toEqual([]);
  });

  it('recovers an account whose address in Auth someone has changed', async () => {
    const applicant = await createCandidate();
    await auth.updateUser(applicant.id, { email: 'stranger@example.com' });
    const chosen = { id: applicant.id, password: 'a new password' };
    await anyone.call(setPasswordByLink, {
      token: await linkFor(applicant),
      dob: applicant.dob,
      password: chosen.password,
    });
    expect(await readsOwnRecord(await signIn(chosen))).toBe(true);
  });

  it('leaves the old password until it is used, then works once and ends other sessions', async () => {
    const applicant = await createCandidate();
    const token = await linkFor(applicant);
    const earlier = await signIn(applicant);
    await nextSecond();
    const chosen = { token, dob: applicant.dob, password: 'a new password' };
    expect(await anyone.call(setPasswordByLink, chosen)).toEqual({ accountId: applicant.id });
    expect(await anyone.call(setPasswordByLink, chosen)).toEqual({ accountId: applicant.id });

    expect(
      (await refusalOf(anyone.call(setPasswordByLink, { ...chosen, password: 'someone else' })))
        .reason,
    ).toBe('link-expired');
    expect(await anyone.call(checkPasswordLink, { token })).toEqual({ state: 'used' });
    expect(await readsOwnRecord(earlier)).toBe(false);
    expect(
      await readsOwnRecord(await signIn({ id: applicant.id, password: chosen.password })),
    ).toBe(true);
  });

  it.each([
    [
      'after an hour',
      async (applicant) => {
        const links = await db
          .collection('passwordLinks')
          .where('accountPath', '==', `applicants/${applicant.id}`)
          .get();
        await links.docs[0].ref.update({ expiresAt: new Date(Date.now() - 1) });
      },
    ],
    [
      'once the contacts have changed',
      (applicant) => db.doc(`applicants/${applicant.id}`).update({ email: 'other@example.com' }),
    ],
  ])('is dead %s', async (_, spoil) => {
    const applicant = await createCandidate();
    const token = await linkFor(applicant);
    await spoil(applicant);
    expect(await anyone.call(checkPasswordLink, { token })).toEqual({ state: 'expired' });
    expect(
      (
        await refusalOf(
          anyone.call(setPasswordByLink, { token, dob: applicant.dob, password: 'a new password' }),
        )
      ).reason,
    ).toBe('link-expired');
  });
});

describe('changing a password', () => {
  it.each([
    ['a candidate', createCandidate, changePassword],
    ['an admin', createAdmin, changeAdminPassword],
  ])('replaces that of %s', async (_, create, contract) => {
    const account = await create();
    await (await signIn(account)).call(contract, { password: 'a new password' });
    await expect(signIn(account)).rejects.toThrow();
    expect(
      (await signIn({ id: account.id, password: 'a new password' })).auth.currentUser.uid,
    ).toBe(account.id);
  });

  it('makes functions refuse a token from before, which Auth would still honour', async () => {
    const actor = await candidate();
    await db
      .doc(`applicants/${actor.id}`)
      .update({ sessionsValidFrom: Math.floor(Date.now() / 1000) + 1 });
    const refusal = await refusalOf(
      actor.call(addPost, { advertisementId: 'sample-drive', postId: 'sample-hr' }),
    );
    expect(refusal).toMatchObject({ code: 'functions/unauthenticated', reason: 'signed-out' });
  });
});
