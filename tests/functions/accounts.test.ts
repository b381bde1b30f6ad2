import { setTimeout as sleep } from 'node:timers/promises';
import { doc, getDoc } from 'firebase/firestore/lite';
import { beforeAll, describe, expect, it } from 'vitest';
import {
  addPost,
  changeAdminPassword,
  changePassword,
  correctContacts,
  requestPasswordLink,
  resendMobileCode,
  setPasswordByLink,
  startAgain,
  verifyMobile,
} from '../../functions/src/domain/calls/account-calls';
import { DAY } from '../../functions/src/domain/time';
import { enqueue, messagesAbout, recipientOf } from '../../functions/src/platform/outbox';
import {
  auth,
  candidate,
  createAdmin,
  createCandidate,
  db,
  refusalOf,
  signIn,
  storedApplicant,
  visitor,
} from '../support/actors';
import { credentialsSentTo, newPerson } from '../support/application';
import { messagesTo, waitForMessage } from '../support/inbox';
import { messagesQueuedFor, retryOutbox } from '../support/outbox';
import { useUpAllowance } from '../support/rate-limits';
import { resetPortal, runSchedule, setSmsOutage } from '../support/stack';

const anyone = visitor();
const request = () => ({ requestId: crypto.randomUUID() });
/** Sessions are told apart by the second in which they began. */
const nextSecond = () => sleep(1010 - (Date.now() % 1000));
const readsOwnRecord = (actor) =>
  getDoc(doc(actor.firestore, 'applicants', actor.id)).then(
    () => true,
    () => false,
  );

async function newCode(actor) {
  const { mobile } = actor.applicant;
  const before = (await messagesTo(mobile)).length;
  await actor.call(resendMobileCode, request());
  await expect.poll(async () => (await messagesTo(mobile)).length).toBe(before + 1);
  return /Mobile code: (\d+)/.exec((await messagesTo(mobile)).at(-1).text)[1];
}

async function linkFor(account, who = account.id) {
  await anyone.call(requestPasswordLink, { ...request(), who });
  return /\?t=(\w+)/.exec((await waitForMessage({ to: account.email, containing: '?t=' })).text)[1];
}

beforeAll(resetPortal);

describe('the mobile code', () => {
  it('confirms the number, and confirming again changes nothing', async () => {
    const actor = await candidate('unverified');
    const code = await newCode(actor);
    const { applicant } = await actor.call(verifyMobile, {
      code: ` ${code.slice(0, 3)} ${code.slice(3)}`,
    });
    expect(applicant.mobileVerified.by).toBe('code');
    expect(await actor.call(verifyMobile, { code })).toEqual({ applicant });
  });

  it('allows five tries, after which even the right code fails and a new one works', async () => {
    const actor = await candidate('unverified');
    const code = await newCode(actor);
    const wrong = code === '000000' ? '000001' : '000000';
    for (const left of [4, 3, 2, 1, 0]) {
      expect((await refusalOf(actor.call(verifyMobile, { code: wrong }))).message).toContain(
        `Tries left: ${left}`,
      );
    }
    expect((await refusalOf(actor.call(verifyMobile, { code }))).reason).toBe('code-expired');
    const { applicant } = await actor.call(verifyMobile, { code: await newCode(actor) });
    expect(applicant.mobileVerified).not.toBeNull();
  });

  it('expires, and is bound to its account', async () => {
    const [one, other] = await Promise.all([candidate('unverified'), candidate('unverified')]);
    const code = await newCode(one);
    await db
      .doc(`mobileCodes/${other.id}`)
      .set((await db.doc(`mobileCodes/${one.id}`).get()).data());
    expect((await refusalOf(other.call(verifyMobile, { code }))).reason).toBe('code-wrong');
    await db.doc(`mobileCodes/${one.id}`).update({ expiresAt: new Date(Date.now() - 1) });
    expect((await refusalOf(one.call(verifyMobile, { code }))).reason).toBe('code-expired');
  });

  it('is not sent late once a newer one has replaced it', async () => {
    const actor = await candidate('unverified');
    const { mobile } = actor.applicant;
    await setSmsOutage('no-balance');
    await actor.call(resendMobileCode, request());
    await expect.poll(async () => (await messagesQueuedFor(mobile))[0].lastError).not.toBeNull();
    await setSmsOutage('none');
    await newCode(actor);
    await retryOutbox(mobile);
    expect((await messagesQueuedFor(mobile))[0].state).toBe('failed');
    expect(await messagesTo(mobile)).toHaveLength(1);
  });

  it('is not sent by the schedule either, when its trigger never came', async () => {
    const applicant = await createCandidate('unverified');
    const notice = {
      purpose: 'mobileCode',
      sms: { template: 'mobileCode', variables: { code: '111111' } },
    };
    const batch = db.batch();
    // No trigger watches the bulk lane.
    enqueue(batch, recipientOf(applicant), { ...notice, lane: 'bulk' }, Date.now());
    await batch.commit();
    await runSchedule();
    expect(await messagesAbout(`applicants/${applicant.id}`)).toMatchObject([
      { state: 'failed', lastError: 'Replaced by a newer one' },
    ]);
  });

  it('is sent at most five times an hour', async () => {
    const actor = await candidate('unverified');
    await useUpAllowance('mobileCode', 'recipient', actor.applicant.mobile, 5);
    expect((await refusalOf(actor.call(resendMobileCode, request()))).reason).toBe(
      'too-many-requests',
    );
  });
});

describe('correcting contacts', () => {
  it('issues a new password and code, and ends every other session', async () => {
    const actor = await candidate('unverified');
    const stranger = await signIn(actor);
    const { email, mobile } = newPerson();
    await nextSecond();
    const { password } = await actor.call(correctContacts, { email, mobile });

    expect(await readsOwnRecord(stranger)).toBe(false);
    await expect(signIn(actor)).rejects.toThrow();
    const sent = await credentialsSentTo(mobile);
    expect(sent.password).toBe(password);
    const { applicant } = await (await signIn(sent)).call(verifyMobile, { code: sent.code });
    expect(applicant).toMatchObject({ email, mobile, mobileVerified: { by: 'code' } });
    expect((await db.doc(`mobileClaims/${actor.applicant.mobile}`).get()).data().waiting).toEqual(
      [],
    );
  });

  it('never delivers a password that has since been replaced', async () => {
    const actor = await candidate('unverified');
    const [first, second] = [newPerson(), newPerson()];
    await setSmsOutage('no-balance');
    const { password } = await actor.call(correctContacts, first);
    await expect
      .poll(async () => (await messagesQueuedFor(first.mobile))[0].lastError)
      .not.toBeNull();
    await setSmsOutage('none');
    await (await signIn({ id: actor.id, password })).call(correctContacts, second);
    await retryOutbox(first.mobile);
    expect(await messagesQueuedFor(first.mobile)).toMatchObject([
      { state: 'failed', sealed: null },
    ]);
    expect(await messagesTo(first.mobile)).toEqual([]);
  });

  it('is refused once the number is confirmed', async () => {
    const actor = await candidate('registered');
    expect((await refusalOf(actor.call(correctContacts, newPerson()))).reason).toBe(
      'already-verified',
    );
  });
});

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
      password: chosen.password,
    });
    expect(await readsOwnRecord(await signIn(chosen))).toBe(true);
  });

  it('leaves the old password until it is used, then works once and ends other sessions', async () => {
    const applicant = await createCandidate();
    const token = await linkFor(applicant);
    const earlier = await signIn(applicant);
    await nextSecond();
    const chosen = { token, password: 'a new password' };
    expect(await anyone.call(setPasswordByLink, chosen)).toEqual({ accountId: applicant.id });
    expect(await anyone.call(setPasswordByLink, chosen)).toEqual({ accountId: applicant.id });

    expect(
      (await refusalOf(anyone.call(setPasswordByLink, { token, password: 'someone else' }))).reason,
    ).toBe('link-expired');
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
    expect(
      (await refusalOf(anyone.call(setPasswordByLink, { token, password: 'a new password' })))
        .reason,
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

describe('posts and cycles', () => {
  it('adds a post once, and keeps it as it was when the advertisement is edited', async () => {
    const actor = await candidate('finalExamComplete');
    const open = (await db.doc('advertisements/sample-drive').get()).data();
    const second = db.doc('advertisements/second');
    await second.set({
      ...open,
      id: 'second',
      title: 'Second drive',
      posts: [{ id: 'clerk', name: 'Clerk', vacancies: 2 }],
    });
    const choice = { advertisementId: 'second', postId: 'clerk' };
    await actor.call(addPost, choice);
    await second.update({ title: 'Renamed' });
    const { applicant } = await actor.call(addPost, choice);
    expect(applicant.applications.slice(1)).toMatchObject([
      { advertisementTitle: 'Second drive', postName: 'Clerk' },
    ]);
    expect(applicant.cycle).toEqual(actor.applicant.cycle);
  });

  it('refuses a new start within three months', async () => {
    const actor = await candidate('initialExamFailed', 88 * DAY);
    expect((await refusalOf(actor.call(startAgain, { afterCycle: 1 }))).reason).toBe('too-soon');
  });

  it.each([
    ['finalExamComplete', false],
    ['PaymentSuccess', true],
  ])(
    'starts one new cycle after %s lapses; the fee carries forward: %s',
    async (stage, carries) => {
      const actor = await candidate(stage, 93 * DAY);
      await actor.call(startAgain, { afterCycle: 1 });
      await actor.call(startAgain, { afterCycle: 1 });
      const { cycle, pastCycles } = await storedApplicant(actor.id);
      expect(pastCycles).toEqual([actor.applicant.cycle]);
      expect(cycle).toMatchObject({
        number: 2,
        status: 'registered',
        fee: carries ? actor.applicant.cycle.fee : null,
      });
    },
  );
});
