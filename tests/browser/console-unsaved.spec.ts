import type { Page } from '@playwright/test';
import { db } from '../../tools/drivers/actors';
import { resetPortal } from '../../tools/drivers/stack';
import { writeRecords } from '../../tools/sample/load-sample';
import { sampleApplicant } from '../../tools/sample/sample-applicant';
import { expect, test } from '../support/browser';
import { fillIn, finishDialog, goToScreen, openScreen, press, rowsOf } from '../support/console';

test.beforeAll(resetPortal);

/** Does something that must make the console ask, and answers. */
async function whenAsked(page: Page, answer: 'accept' | 'dismiss', act: () => Promise<unknown>) {
  const asked = page.waitForEvent('dialog').then((question) => question[answer]());
  await Promise.all([asked, act()]);
}

test('Back, Escape and Logout ask before dropping edits, and a search finds what was just added', async ({
  page,
}) => {
  const back = () => page.evaluate(() => history.back());
  await openScreen(page, 'Settings');
  await page.getByLabel('Refund hours').fill('7');
  await whenAsked(page, 'dismiss', back);
  await expect(page).toHaveURL('/adminsettings');
  await whenAsked(page, 'dismiss', () => press(page, 'Logout'));
  await expect(page.getByLabel('Refund hours')).toHaveValue('7');
  await whenAsked(page, 'accept', back);
  await expect(page).toHaveURL('/admindashboard');

  await goToScreen(page, 'MCQs');
  await fillIn(page, { Search: 'quokka smiles' });
  await expect(page.getByText('No question matches')).toBeVisible();
  await press(page, 'Add');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Type').selectOption('T');
  const options = { 'Option A': 'One', 'Option B': 'Two', 'Option C': 'Three', 'Option D': 'Four' };
  await fillIn(dialog, { Question: 'Which quokka smiles?', ...options });
  await dialog.getByLabel('Correct Answer').selectOption('a');
  await whenAsked(page, 'dismiss', () => page.keyboard.press('Escape'));
  await whenAsked(page, 'dismiss', back);
  await expect(page).toHaveURL(/adminmcq\?search=quokka/);
  await finishDialog(page, 'Save');
  await expect(rowsOf(page, 'MCQs')).toHaveText([/Which quokka smiles/]);
});

test('only a post without applicants can be removed, and a refusal is shown under its field', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/status of 400/);
  const [{ applicant }, { applicant: other }] = [1, 2].map((index) =>
    sampleApplicant(index, Date.now(), { stage: 'registered' }),
  );
  const advertisement = db.doc('advertisements/sample-drive');
  const [first, second, ...rest] = (await advertisement.get()).get('posts');
  await writeRecords([
    [`applicants/${applicant.id}`, { ...applicant, postIds: [first.id] }],
    [`mobileClaims/${other.mobile}`, { heldBy: other.id, waiting: [] }],
  ]);
  await openScreen(page, 'Advertisement');
  await press(page, 'Edit Graduate Recruitment Drive');
  await expect(page.getByRole('button', { name: 'Remove post 1' })).toBeDisabled();
  await press(page, 'Remove post 2');
  await finishDialog(page, 'Save');
  expect((await advertisement.get()).get('posts'), `without ${second.name}`).toEqual([
    first,
    ...rest,
  ]);

  await page.goto(`/adminuser/${applicant.id}`);
  await press(page, 'Correct details');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel(/^Mobile/).fill(other.mobile);
  await dialog.getByLabel('Reason').fill('They phoned');
  await press(dialog, 'Save');
  await expect(dialog.getByLabel(/^Mobile/)).toHaveAccessibleDescription(
    `This number belongs to applicant ${other.id}`,
  );
  await expect(dialog).not.toContainText('details.mobile');
});
