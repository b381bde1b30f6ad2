import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { resumeExam, startExam } from '../../functions/src/domain/exams/exam-calls';
import { DAY } from '../../functions/src/domain/time';
import { candidate, createCandidate, db, SAMPLE_ADMIN } from '../../tools/drivers/actors';
import { expect, test } from '../support/browser';
import { waitForMessage } from '../../tools/drivers/inbox';
import { expectAccessible, signInAs } from '../../tools/drivers/pages';
import { resetPortal, runSchedule } from '../../tools/drivers/stack';

test.beforeAll(resetPortal);
test.beforeEach(({ page }) => signInAs(page, SAMPLE_ADMIN));

async function act(page: Page, name: string, reason: string) {
  await page.getByRole('group', { name: 'Support desk' }).getByRole('button', { name }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Reason').fill(reason);
  await dialog.getByRole('button', { name }).click();
  await expect(dialog).toBeHidden();
}

test('the desk puts an account right, and the audit log shows who, why and what', async ({
  page,
}) => {
  const person = await createCandidate('unverified');
  await page.goto(`/adminuser/${person.id}`);
  const timeline = page.getByRole('region', { name: 'Timeline' });
  const dialog = page.getByRole('dialog');

  await page.getByRole('button', { name: 'Correct details' }).click();
  await dialog.getByLabel('Full Name').fill('Asha <b>Rao</b>');
  await dialog.getByLabel('Mobile').fill('90000 77777');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(dialog.getByText('Give a reason')).toBeVisible();
  await expectAccessible(page);
  await dialog.getByLabel('Reason').fill('Typed wrongly at a café');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('heading', { name: 'Asha <b>Rao</b>' })).toBeVisible();
  await expect(timeline.getByRole('listitem').filter({ hasText: 'Credentials SMS' })).toContainText(
    /accepted\s*9000077777/,
  );

  await act(page, 'Vouch for mobile', 'Answered our call');
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('Vouched for');
  await act(page, 'Resend credentials', 'Lost the SMS');
  await act(page, 'Waive fee', 'Exempt category');
  await expect(page.getByRole('region', { name: 'Scores and payment' })).toContainText('Waived');
  await expect(timeline).toContainText('Exempt category');
  await expectAccessible(page);

  await page.goto('/adminaudit');
  await page.getByLabel('Applicant or record').fill(person.id.toLowerCase());
  await expect(page).toHaveURL(/recordId=/);
  await expect(page.getByRole('button', { name: /^Details of/ })).toHaveCount(4);
  await page.getByLabel('Action', { exact: true }).selectOption('Corrected details');
  await page.reload();
  await expect(page.getByRole('button', { name: /^Details of/ })).toHaveCount(1);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Details of Corrected details' }).click();
  await expect(dialog).toContainText('Typed wrongly at a café');
  await expect(dialog.getByRole('deletion').last()).toHaveText(person.mobile);
  await expect(dialog.getByRole('insertion').last()).toHaveText('9000077777');
  await expectAccessible(page);
});

test('during an exam the desk sees integrity events, adds time, voids and disqualifies', async ({
  page,
}) => {
  const actor = await candidate('PaymentSuccess');
  const { attemptId, sheet } = await actor.call(startExam, {
    kind: 'final',
    deviceId: randomUUID(),
  });
  await actor.call(resumeExam, { attemptId, deviceId: randomUUID() });
  const sheetRef = db.doc(`answerSheets/${attemptId}`);
  await sheetRef.update({ tabSwitches: 3 });

  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`/adminuser/${actor.id}`);
  const timeline = page.getByRole('region', { name: 'Timeline' });
  const scores = page.getByRole('region', { name: 'Scores and payment' });
  await expect(timeline).toContainText('Payment of ₹236');
  await timeline.getByLabel('Show').selectOption('Integrity');
  await expect(timeline.getByRole('listitem')).toHaveText([
    /Another device took over/,
    /tab 3 times/,
  ]);
  await expectAccessible(page);

  await act(page, 'Add exam time', 'Power cut');
  expect((await sheetRef.get()).get('deadline')).toBe(sheet.deadline! + 5 * 60_000);
  await act(page, 'Void final exam', 'Power stayed off');
  await expect(scores).toContainText('Voided: Final exam');
  await act(page, 'Disqualify', 'Wrong person');
  await expect(scores).toContainText('Disqualified');
  await act(page, 'Lift disqualification', 'Our mistake');
  await expect(scores).not.toContainText('Disqualified');
});

test('two of three namesakes are ruled one person, whose later score stops counting', async ({
  page,
}) => {
  const group = await Promise.all(
    [3, 2, 1].map((days) => createCandidate('finalExamComplete', days * DAY)),
  );
  const same = { fullname: 'Ravi Kumar', nameKey: 'ravi kumar', dob: '1997-07-07' };
  await Promise.all(group.map(({ id }) => db.doc(`applicants/${id}`).update(same)));

  await page.goto(`/adminuser/${group[2].id}`);
  await page.getByRole('button', { name: 'Settle' }).click();
  for (const [index, person] of [1, 2, 1].entries()) {
    await page.getByLabel(group[index].id).selectOption(`Person ${person}`);
  }
  await page.getByLabel('Reason').fill('Same Class 10 certificate');
  await page.getByRole('button', { name: 'Save ruling' }).click();
  await expect(page.getByText('This score does not count')).toBeVisible();
  await expect(page.getByText('Repeat: does not count')).toHaveCount(1);
  await expectAccessible(page);
});

test('reminders are counted before they are sent, and are not offered twice', async ({ page }) => {
  const person = await createCandidate('initialExamPassed', 2 * DAY);
  await page.goto('/adminuser');
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Remind' }).click();
  await dialog.getByRole('button', { name: 'Remind 1 candidate' }).click();
  await expect(dialog).toContainText('Reminders for 1 candidate are on their way');
  await expectAccessible(page);
  await runSchedule();
  await waitForMessage({ to: person.email, containing: 'Pay the fee to open the final exam' });

  await dialog.getByRole('button', { name: 'Close' }).click();
  await page.getByRole('button', { name: 'Remind' }).click();
  await expect(dialog).toContainText('Nobody is due a reminder');
});

test('a search for a mobile offers to release it, and says why when it cannot be', async ({
  page,
  expectErrors,
}) => {
  const [lapsed, scored] = await Promise.all([
    createCandidate('finalExamComplete', 100 * DAY),
    createCandidate('finalExamComplete'),
  ]);
  const dialog = page.getByRole('dialog');
  async function release({ mobile }) {
    await page.goto(`/adminuser?search=${mobile}`);
    await page.getByRole('button', { name: 'Release the number' }).click();
    await dialog.getByLabel('Reason').fill('Its new owner rang us');
    await dialog.getByRole('button', { name: 'Release' }).click();
  }
  await release(lapsed);
  await expect(dialog).toBeHidden();
  await page.getByRole('link', { name: lapsed.fullname }).click();
  await expect(page.getByRole('region', { name: 'Details' })).toContainText('Released');
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText('Released a mobile');

  expectErrors(/status of 400/);
  await release(scored);
  await expect(dialog).toContainText(`Applicant ${scored.id} holds this number`);
  await expectAccessible(page);
});
