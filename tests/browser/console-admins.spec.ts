import { createAdmin, createCandidate, SAMPLE_ADMIN } from '../../tools/drivers/actors';
import { newPerson } from '../../tools/drivers/application';
import { expect, test } from '../support/browser';
import { fillIn, finishDialog, goToScreen, openScreen, press, rowsOf } from '../support/console';
import { messagesTo, waitForMessage } from '../../tools/drivers/inbox';
import { expectAccessible, signInAs } from '../../tools/drivers/pages';
import { resetPortal } from '../../tools/drivers/stack';

test.beforeAll(resetPortal);

test('an admin is added, edited, sent a link, and thrown out the moment they are deleted', async ({
  page,
  openDevice,
  expectErrors,
}) => {
  expectErrors(/status of 409/);
  const { email, mobile } = newPerson();
  await openScreen(page, 'Admins');
  await expect(page.getByRole('button', { name: 'Delete Sample Admin' })).toBeDisabled();
  await press(page, 'Add');
  await fillIn(page, { 'Full Name': 'Second Admin', Email: 'admin@example.com', Mobile: mobile });
  await press(page, 'Save');
  await expect(page.getByLabel('Email', { exact: true })).toHaveAccessibleDescription(
    'Another admin has this address',
  );
  await expectAccessible(page);
  await fillIn(page, { Email: email });
  await finishDialog(page, 'Save');
  const row = rowsOf(page, 'Admins').filter({ hasText: email });
  await expect(row).toContainText('E-mail accepted');

  await row.getByRole('button', { name: 'Edit Second Admin' }).press('Space');
  await fillIn(page, { 'Full Name': 'Renamed Admin' });
  await finishDialog(page, 'Save');
  await press(row, 'Send password to Renamed Admin');
  await finishDialog(page, 'Send');
  const { text } = await waitForMessage({ to: email, containing: 'have sent you this link' });
  expect(await messagesTo(email)).toHaveLength(2);
  await expectAccessible(page);

  const theirs = await openDevice();
  await theirs.goto(/http\S+/.exec(text)![0]);
  await theirs.getByLabel('New password', { exact: true }).fill('a chosen password');
  await theirs.keyboard.press('Enter');
  await expect(theirs.getByRole('group', { name: 'Admins' })).toContainText('2');

  // Whatever their tab is still reading is refused.
  expectErrors(/status of 403/, /^FirebaseError/);
  await press(row, 'Delete Renamed Admin');
  await finishDialog(page, 'Delete');
  await expect(row).toHaveCount(0);
  await expect(theirs).not.toHaveURL(/admin/);
  await theirs.waitForLoadState();
  await theirs.goto('/adminuser');
  await expect(theirs).toHaveURL(/signin/);
});

test('an admin who changes their password carries on, with live data', async ({ page }) => {
  const admin = await createAdmin();
  await openScreen(page, 'Admins', admin);
  await expect(rowsOf(page, 'Admins')).toHaveCount(2);
  await press(page, 'Change password');
  await fillIn(page, { 'Current password': admin.password, 'New password': 'a newer password' });
  await finishDialog(page, 'Change password');
  await createAdmin();
  await expect(rowsOf(page, 'Admins')).toHaveCount(3);
  await goToScreen(page, 'Dashboard');
  await expect(page.getByRole('group', { name: 'Admins' })).toContainText('3');
});

test("a candidate who opens an admin route is sent back, and gets none of the console's code", async ({
  page,
}) => {
  await signInAs(page, await createCandidate());
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('/adminuser');
  await expect(page).toHaveURL(/initialexam/);
  expect(scripts.filter((url) => /assets\/console-/.test(url))).toEqual([]);
});

test('a whole table sorts from the keyboard and keeps its order in the address, and a paged one does not', async ({
  page,
}) => {
  await openScreen(page, 'Merit lists');
  const header = page.getByRole('columnheader', { name: 'Vacancies' });
  const vacancies = rowsOf(page, 'Posts').locator('td:nth-child(2)');
  await header.getByRole('button').press('Enter');
  await expect(header).toHaveAttribute('aria-sort', 'ascending');
  await expect(vacancies).toHaveText(['6', '8', '25', '30', '40']);
  await page.keyboard.press('Space');
  await expect(page).toHaveURL(/sort=-vacancies/);
  await page.reload();
  await expect(header).toHaveAttribute('aria-sort', 'descending');
  await expect(vacancies).toHaveText(['40', '30', '25', '8', '6']);
  await expectAccessible(page);
  await press(header, 'Vacancies');
  await expect(header).not.toHaveAttribute('aria-sort');
  await expect(page).toHaveURL(/adminmerit$/);

  await page.goto('/adminmcq?sort=type');
  await expect(rowsOf(page, 'MCQs').first()).toContainText('sample-126');
  await expect(page.getByRole('columnheader').getByRole('button')).toHaveCount(0);

  await goToScreen(page, 'Merit lists');
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByLabel('Sort by').selectOption('Post, descending');
  const cards = page.getByRole('list', { name: 'Posts' }).getByRole('listitem');
  await expect(cards.first()).toContainText('Technical Support Engineer');
});

test('on a phone every screen opens from the menu, and is accessible', async ({ page }) => {
  await createCandidate('finalExamComplete');
  await signInAs(page, SAMPLE_ADMIN);
  const screens = {
    Users: page.getByRole('list', { name: 'Users' }),
    Enquiries: page.getByText('Nothing is waiting'),
    MCQs: page.getByRole('list', { name: 'MCQs' }),
    Advertisement: page.getByRole('img', { name: /^Picture of Graduate/ }),
    Result: page.getByRole('img', { name: /^Picture of Sample/ }),
    Admins: page.getByRole('list', { name: 'Admins' }),
    Settings: page.getByLabel('GSTIN'),
    Dashboard: page.getByText('Did not say'),
  };
  for (const [name, content] of Object.entries(screens)) {
    await press(page, 'Menu');
    await goToScreen(page, name);
    await expect(content).toBeVisible();
    await expect(page.getByRole('navigation', { name: 'Console' })).toHaveCount(0);
    await expectAccessible(page);
  }
});
