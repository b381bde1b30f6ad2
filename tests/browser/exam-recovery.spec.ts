import { DATA_FORMAT } from '../../functions/src/domain/data-format';
import { MINUTE } from '../../functions/src/domain/time';
import {
  CALLS,
  loseReplies,
  makeClockSettable,
  READS,
  SAVES,
  setClockError,
  shownSeconds,
  workerReady,
} from '../../tools/stress/exams-faults';
import { createCandidate } from '../../tools/drivers/actors';
import { expect, test } from '../support/browser';
import * as room from '../../tools/drivers/exam-room';
import { expectAccessible, signInAs } from '../../tools/drivers/pages';
import { resetPortal } from '../../tools/drivers/stack';

test.beforeAll(resetPortal);
test.beforeEach(({ expectErrors }) => expectErrors(...room.FAILED_REQUESTS));

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name });

test('offline, a candidate answers, reloads and submits, and it all arrives on return', async ({
  page,
  context,
}) => {
  const exam = await room.enterFinal(page);
  await workerReady(page);
  await room.loseSignal(context);
  await room.answer(page, 1, exam.best[0]);
  await room.answer(page, 2, exam.best[1]);
  await page.reload();
  await expect(room.questionHeading(page)).toHaveText('Question 2 of 20');
  await expect(room.option(page, exam.best[1])).toBeChecked();
  await room.answer(page, 3, exam.best[2]);
  await expect(page.getByText('3 waiting')).toBeVisible();
  await expect(page.getByText('No connection. Keep answering')).toBeVisible();

  await room.pressSubmit(page);
  await expect(page.getByText('will keep trying')).toBeVisible();
  await expectAccessible(page);
  expect((await exam.sheet()).choices).toEqual({});
  await room.regainSignal(context);
  await expect(page).toHaveURL('/complete');
  expect(await exam.total()).toBe(3);
  expect((await exam.sheet()).epoch).toBe(1);
});

test('the offline worker keeps only code, for the exam’s page alone, and yields to the network', async ({
  page,
}) => {
  await page.goto('/');
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  await room.enterFinal(page);
  await workerReady(page);
  await page.reload();
  await room.answer(page, 1, 0);
  await room.expectSaved(page);
  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put('/finalexam', new Response('A stale page'));
    return (await cache.keys()).map(({ url }) => url.replace(location.origin, ''));
  });
  expect(kept.filter((path) => !/^\/assets\/[\w.-]+\.js$/.test(path))).toEqual(['/finalexam']);
  await page.reload();
  await expect(room.questionHeading(page)).toBeVisible();
  await page.goto('/aboutus');
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
});

test('after a lost reply to Start the lobby warns, even through a reload, and finds the attempt', async ({
  page,
  context,
}) => {
  await signInAs(page, await createCandidate('PaymentSuccess'));
  await expect(page.getByText(/^Your connection/)).toBeVisible();
  await loseReplies(context, CALLS);
  await context.route(READS, (route) => route.abort());
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('Your clock may be running');
  await expectAccessible(page);

  await context.route(CALLS, (route) => route.abort());
  await page.reload();
  await expect(page.getByText('Your clock may be running')).toBeVisible();
  await context.unroute(READS);
  await expect(page.getByRole('banner')).toHaveCount(0);
  await expect(page.getByText('Before you start')).toHaveCount(0);
  await expect(button(page, 'Retry')).toBeVisible();
  await expect(button(page, 'Submit Quiz')).toHaveCount(0);
  const exam = await room.attemptOn(page);
  const before = await exam.sheet();
  await context.unrouteAll();
  await expect(room.questionHeading(page)).toHaveText('Question 1 of 20');
  expect(await exam.sheet()).toEqual(before);
});

test('another phone carries on with the answers and the time left, and the first is told', async ({
  page,
  context,
  openDevice,
}) => {
  const exam = await room.enterFinal(page);
  await room.answer(page, 1, exam.best[0]);
  await room.expectSaved(page);
  await room.loseSignal(context);
  await room.answer(page, 2, exam.best[1]);
  await room.answer(page, 3, exam.worst[2]);
  await exam.leave(4 * MINUTE);

  const other = await openDevice();
  await signInAs(other, exam.candidate);
  await expect(button(other, 'Question 1, Answered')).toBeVisible();
  await expect(other.getByRole('timer')).toHaveText(/^03:/);
  await room.answer(other, 3, exam.best[2]);
  await room.expectSaved(other);

  await room.regainSignal(context);
  await expect(heading(page, 'This exam is now open on another device')).toBeVisible();
  await expect(page.getByText('Choices still waiting on this device: 2.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Continue here').click();
  await expect(page.getByText(/changed on the other device: 3\./)).toBeVisible();
  expect(await shownSeconds(page)).toBeLessThan(4 * 60);
  await room.submitExam(page);

  await room.option(other, exam.worst[2]).click();
  await expect(other.getByText(/so do not count: 1\./)).toBeVisible();
  await button(other, 'Next').click();
  await expect(other).toHaveURL('/complete');
  expect(await exam.total()).toBe(3);
  expect((await exam.sheet()).deviceChanges).toHaveLength(2);
});

test('a second tab takes over with the first one’s unsent answers, and can hand back', async ({
  page,
  context,
}) => {
  const exam = await room.enterFinal(page);
  await workerReady(page);
  await room.loseSignal(context);
  await room.answer(page, 1, 2);
  const second = await context.newPage();
  await second.goto('/finalexam');
  await expect(heading(page, 'This exam is now open in another tab')).toBeVisible();
  await room.answer(second, 2, 3);
  await button(page, 'Continue here').click();
  await expect(heading(second, 'This exam is now open in another tab')).toBeVisible();
  await expect(page.getByText('2 waiting')).toBeVisible();
  await room.regainSignal(context);
  await room.expectSaved(page);
  expect((await exam.sheet()).choices).toEqual({ q1: 2, q2: 3 });
});

test('Logout warns of unsent answers, and then leaves nothing behind', async ({
  page,
  context,
}) => {
  await room.enterFinal(page);
  await context.route(SAVES, (route) => route.abort());
  await room.answer(page, 1, 0);
  await button(page, 'Logout').click();
  await expect(page.getByRole('dialog')).toContainText('waiting on this device: 1');
  await button(page, 'Log out anyway').click();
  await expect(page).toHaveURL('/');
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length])).toEqual([0, 0]);
});

test('with the functions out of reach, answers are still saved after a reload', async ({
  page,
  context,
}) => {
  const exam = await room.enterFinal(page);
  await context.route(CALLS, (route) => route.abort());
  await page.reload();
  await room.answer(page, 1, exam.best[0]);
  await room.expectSaved(page);
  expect((await exam.sheet()).choices).toEqual({ q1: exam.best[0] });
});

test('through an upgrade the room says what is happening, and loses no choice', async ({
  page,
  context,
  expectErrors,
}) => {
  expectErrors(/status of 503/);
  const exam = await room.enterFinal(page);
  const refuse = (route, code, status, details?) =>
    route.fulfill({ status: code, json: { error: { status, message: 'Refused', details } } });
  let refusal = { reason: 'upgrading', text: { en: 'Being updated.' } };
  await context.route(SAVES, (route) => refuse(route, 403, 'PERMISSION_DENIED'));
  await context.route(CALLS, (route) => refuse(route, 503, 'UNAVAILABLE', refusal));
  await room.answer(page, 1, exam.best[0]);
  await expect(page.getByText('Being updated. Your choices are kept')).toBeVisible();
  await expect(page.getByText('1 waiting')).toBeVisible();
  refusal = { reason: 'page-out-of-date', text: { en: 'Please reload.' } };
  await expect(page.getByText('Please reload. Your choices are kept')).toBeVisible();

  const setCopyFormat = (format) =>
    page.evaluate(
      ([key, format]) => {
        localStorage[`${key}.tab`] = '"another"';
        const journal = JSON.parse(localStorage[`${key}.journal`]);
        localStorage[`${key}.journal`] = JSON.stringify({ ...journal, format });
      },
      [`chayan.exam.${exam.id}`, format],
    );
  await setCopyFormat(DATA_FORMAT + 1);
  await button(page, 'Continue here').click();
  await expect(heading(page, 'The portal has been updated')).toBeVisible();
  await expectAccessible(page);

  // As the reloaded page would find things: in the format that it reads.
  await Promise.all([context.unrouteAll(), setCopyFormat(DATA_FORMAT)]);
  await button(page, 'Reload').click();
  await room.expectSaved(page);
  expect((await exam.sheet()).choices).toEqual({ q1: exam.best[0] });
});

test('a token that cannot be renewed for a while signs nobody out of the exam', async ({
  page,
  context,
}) => {
  await makeClockSettable(context);
  const exam = await room.enterFinal(page);
  let refused = 0;
  await context.route(/securetoken/, (route) => route.abort().then(() => refused++));
  // The token now seems lapsed, and the leap makes the room call for the time.
  await setClockError(page, 120 * MINUTE);
  await expect.poll(() => refused).toBeGreaterThan(2);
  await room.answer(page, 1, exam.best[0]);
  await context.unrouteAll();
  await room.submitExam(page);
  expect(await exam.total()).toBe(1);
});
