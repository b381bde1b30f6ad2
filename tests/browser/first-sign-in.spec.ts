import type { Page } from '@playwright/test';
import {
  changePassword,
  register,
  requestPasswordLink,
} from '../../functions/src/domain/people/account-calls';
import { createCandidate, db, signIn, visitor } from '../../tools/drivers/actors';
import {
  applicationInput,
  credentialsSentTo,
  linkSentTo,
  newPerson,
} from '../../tools/drivers/application';
import { chooseOwnPassword } from '../../tools/drivers/first-sign-in';
import { expectAccessible, fillSignIn, signInAs } from '../../tools/drivers/pages';
import { resetPortal } from '../../tools/drivers/stack';
import { expect, test } from '../support/browser';
import { nextSecond } from '../support/sessions';

test.beforeAll(resetPortal);
test.beforeEach(({ expectErrors }) => expectErrors(/status of 40[013]/, /ERR_FAILED/));

const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

/** The server does the work of the next such call, and the page never hears. */
async function loseReplyTo(page: Page, name: string, meanwhile = async () => {}) {
  let isLost = false;
  await page.route('**/calls/*', async (route) => {
    if (isLost || route.request().postDataJSON().data.name !== name) return route.fallback();
    isLost = true;
    await route.fetch();
    await meanwhile();
    await route.abort();
  });
}

test('a first sign-in asks for the date and a password, and survives lost replies', async ({
  page,
}) => {
  const input = applicationInput();
  await visitor().call(register, input);
  const sent = await credentialsSentTo(input.mobile);
  await page.goto('/signin');
  await fillSignIn(page, { ...sent, password: sent.password.toLowerCase() });
  await press(page, 'Sign in');
  await chooseOwnPassword(page, '1999-01-01');
  await expect(page.getByText('Tries left: 4')).toBeVisible();
  await expectAccessible(page);

  await loseReplyTo(page, 'setPasswordByLink');
  await chooseOwnPassword(page);
  await expect(page).toHaveURL('/verify');

  const { mobile } = newPerson();
  await loseReplyTo(page, 'correctContacts');
  await press(page, 'Correct my contacts');
  await page.getByRole('dialog').getByLabel('Mobile').fill(mobile);
  await press(page, 'Save and send');
  await expect(page.getByText('Saved. A new code is on its way.')).toBeVisible();
  await expect(page.getByRole('definition').first()).toHaveText(mobile);

  await page.evaluate(() => localStorage.clear());
  await page.goto('/signin');
  await fillSignIn(page, sent);
  await press(page, 'Sign in');
  await expect(page.getByRole('alert')).toContainText('for your first sign-in only');
});

test('a changed password is reported as changed when the reply and the signal are lost', async ({
  page,
}) => {
  const applicant = await createCandidate();
  await signInAs(page, applicant);
  await page.goto('/profile');
  await press(page, 'Change password');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Current password').fill(applicant.password);
  await dialog.getByLabel('New password').fill('chosen in a tunnel');
  await loseReplyTo(page, 'changePassword', async () => {
    await page.route(/signInWithPassword/, (route) => route.abort(), { times: 1 });
  });
  await press(dialog, 'Change password');
  await expect(dialog.getByRole('alert')).toContainText('may already be set');
  await press(dialog, 'Change password');
  await expect(page.getByText('Password changed')).toBeVisible();

  await nextSecond();
  const elsewhere = await signIn({ id: applicant.id, password: 'chosen in a tunnel' });
  await elsewhere.call(changePassword, { password: 'chosen elsewhere' });
  await page.reload();
  await expect(page.getByText('You have been signed out')).toBeVisible();
});

test('a link that is locked or dead says so at once, and offers a way on', async ({ page }) => {
  const { id, email } = await createCandidate();
  await visitor().call(requestPasswordLink, { requestId: crypto.randomUUID(), who: id });
  await db.doc(`applicants/${id}`).update({ wrongBirthDates: 5 });
  await page.goto((await linkSentTo(email)).url);
  await expect(page.getByRole('alert')).toContainText('Your sign-in is locked');
  await expect(page.getByRole('link', { name: 'Contact support' })).toBeVisible();

  await db.doc(`applicants/${id}`).update({ sessionsValidFrom: 1 });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('This link no longer works');
  await expect(page.getByLabel('New password')).toHaveCount(0);
  await press(page, 'Get a new link');
  await expect(page.getByRole('button', { name: 'Send me a link' })).toBeVisible();
});
