import { workerReady } from '../../tools/stress/exams-faults';
import { createCandidate } from '../../tools/drivers/actors';
import { expect, test } from '../support/browser';
import * as room from '../../tools/drivers/exam-room';
import { signInAs } from '../../tools/drivers/pages';
import { resetPortal } from '../../tools/drivers/stack';

test.beforeAll(resetPortal);

const KILOBYTE_BUDGET = 250;

function countBytes(page) {
  const sizes = [];
  page.on('requestfinished', (request) => sizes.push(request.sizes()));
  return async () =>
    (await Promise.all(sizes)).reduce(
      (sum, one) => sum + one.responseBodySize + one.responseHeadersSize,
      0,
    );
}

for (const path of [
  '/',
  '/signin',
  '/apply',
  '/contactus',
  '/aboutus',
  '/advertisement',
  '/allresults',
]) {
  test(`a first visit to ${path} transfers at most ${KILOBYTE_BUDGET} kB, pictures aside`, async ({
    page,
  }) => {
    await page.route('**/*.jpg?*', (route) => route.fulfill({ status: 204 }));
    const transferred = countBytes(page);
    await page.goto(path, { waitUntil: 'networkidle' });
    await expect(page.getByRole('contentinfo')).toContainText('Chayan Sample Recruitment');
    expect(await transferred()).toBeLessThanOrEqual(KILOBYTE_BUDGET * 1000);
  });
}

test("the next step's code is fetched once the person starts, and assets are cached for good", async ({
  page,
}) => {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  const examCode = () => responses.find((response) => response.url().includes('final-exam-page'));
  await page.goto('/signin', { waitUntil: 'networkidle' });
  expect(examCode()).toBeUndefined();
  await page.getByLabel('Application ID').click();
  await expect.poll(examCode).toBeDefined();
  expect(examCode().headers()['cache-control']).toBe('public, max-age=31536000, immutable');
  expect(responses[0].headers()['cache-control']).toBe('no-cache');
});

test('a tab left open across a deploy mends itself, and keeps what was typed', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/status of 404/, /dynamically imported module/);
  await page.goto('/contactus', { waitUntil: 'networkidle' });
  // A deploy removes the old build's files. The reloaded page asks for those of the new one.
  let isDeployed = false;
  await page.route('**/assets/callables-*', (route) =>
    isDeployed ? route.continue() : route.fulfill({ status: 404 }),
  );
  let letReload;
  const mayReload = new Promise((resolve) => (letReload = resolve));
  await page.route('**/app', (route) => mayReload.then(() => route.continue()));
  await page.getByLabel('First name').fill('Sample');
  await page.getByLabel('Email').fill('visitor@example.com');
  await page.getByLabel('Message').fill('Typed before the deploy');
  isDeployed = true;
  await Promise.all([page.waitForEvent('load'), letReload()]);

  await expect(page.getByLabel('Message')).toHaveValue('Typed before the deploy');
  await page.getByRole('button', { name: 'Send message' }).click();
  await expect(page.getByRole('alert')).toContainText('We have received your email');
});

test('an exam that is running through a deploy needs no more code, and its calls no preflight', async ({
  page,
  context,
  expectErrors,
}) => {
  // Once it is over, the page looks ahead for code that has gone, and would reload.
  expectErrors(/status of 404/);
  await page.route('**/app', () => undefined);
  const nextStep = page.waitForResponse('**/assets/complete-page-*');
  await signInAs(page, await createCandidate('PaymentSuccess'));
  await room.startExam(page);
  await nextStep;
  await workerReady(page);
  await context.route('**/assets/**', (route) => route.fulfill({ status: 404 }));
  await room.answer(page, 1, (await room.attemptOn(page)).best[0]);
  const submission = page.waitForRequest('**/calls/candidate');
  await room.submitExam(page);
  await expect(page.getByRole('table', { name: 'Final exam score' })).toContainText('1 / 20');
  expect(new URL((await submission).url()).origin).toBe(new URL(page.url()).origin);
});
