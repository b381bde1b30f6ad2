import { DAY } from '../../functions/src/domain/time';
import { accountWithoutRole, createCandidate, db, SAMPLE_ADMIN } from '../../tools/drivers/actors';
import { codeSentTo, linkSentTo, newPerson } from '../../tools/drivers/application';
import { expect, test } from '../support/browser';
import { chooseOwnPassword } from '../../tools/drivers/first-sign-in';
import { expectAccessible, fillSignIn, holdScripts, signInAs } from '../../tools/drivers/pages';
import { resetPortal } from '../../tools/drivers/stack';

test.beforeAll(resetPortal);

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const REJECTED =
  'Either Application ID or Password is Incorrect. Please login again using correct credentials';

test('the login box names each mistake, and keeps what was typed', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/status of 400/);
  const { id } = await createCandidate();
  await page.goto('/');
  const shownCode = page.getByRole('status', { name: 'Security code shown' });
  await expect(shownCode).toHaveText(/^[1-9]\d{5}$/);
  await press(page, 'Sign in');
  await expect(page.getByRole('alert')).toHaveText(
    'Application ID, Password, Security Code are Mandatory fields',
  );

  await fillSignIn(page, { id, password: 'not the password' });
  await press(page, 'Sign in');
  await expect(page.getByRole('alert')).toHaveText(REJECTED);
  await press(page, 'Show password');
  await expect(page.getByLabel('Password', { exact: true })).toHaveAttribute('type', 'text');

  await press(page, 'Show another security code');
  await press(page, 'Sign in');
  await expect(page.getByRole('alert')).toHaveText('Please Enter Correct Security Code');
  await expect(page.getByLabel('Application ID')).toHaveValue(id);

  await fillSignIn(page, await accountWithoutRole());
  await press(page, 'Sign in');
  await expect(page.getByRole('alert')).toHaveText(REJECTED);
});

test('an ID pasted in lower case with a space, before the scripts arrive, signs in', async ({
  page,
}) => {
  const { id, password } = await createCandidate();
  const release = await holdScripts(page);
  await page.goto('/signin', { waitUntil: 'commit' });
  await page.getByLabel('Application ID').fill(`${id.toLowerCase()} `);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
  release();

  const shownCode = page.getByRole('status', { name: 'Security code shown' });
  await expect(shownCode).toHaveText(/^\d{6}$/);
  await expect(page).toHaveURL('/signin');
  await page.getByLabel('Enter the security code').fill(await shownCode.innerText());
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/initialexam');
});

test("a candidate lands on their own step, and is led back there from the others and the console's", async ({
  page,
}) => {
  await signInAs(page, await createCandidate('initialExamPassed'));
  await expect(page).toHaveURL('/result');
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  for (const wrong of ['/initialexam', '/reciept', '/finalexam', '/complete', '/adminuser']) {
    await page.goto(wrong);
    await expect(page).toHaveURL('/result');
  }
  expect(scripts.filter((url) => url.includes('/assets/console'))).toEqual([]);
});

test('a visitor is sent to sign in, and an admin to the dashboard', async ({ page }) => {
  for (const path of ['/finalexam', '/admindashboard']) {
    await page.goto(path);
    await expect(page).toHaveURL('/signin');
  }
  await signInAs(page, SAMPLE_ADMIN);
  await expect(page).toHaveURL('/admindashboard');
  await page.goto('/initialexam');
  await expect(page).toHaveURL('/admindashboard');
});

test('Logout leaves nothing in the browser', async ({ page }) => {
  await signInAs(page, await createCandidate('finalExamComplete'));
  await press(page, 'Menu');
  await press(page, 'Logout');
  await expect(page).toHaveURL('/');
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.length])).toEqual([0, 0]);
  await page.goto('/complete');
  await expect(page).toHaveURL('/signin');
});

test('a forgotten password is replaced through the link, and can then be changed', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/status of 400/);
  const { id, mobile, dob } = await createCandidate('finalExamComplete');
  await page.goto('/signin');
  await fillSignIn(page, { id, password: '' });
  await press(page, 'Forgot password');
  await expect(page.getByLabel('Application ID, mobile or e-mail')).toHaveValue(id);
  await expectAccessible(page);
  await press(page, 'Send me a link');
  await expect(page.getByRole('alert')).toHaveText(
    /^Check your SMS and e-mail.*If it does: Password Sent Successfully/,
  );
  await expect(page.getByRole('dialog')).toContainText('If nothing comes');

  const { url, token } = await linkSentTo(mobile);
  await page.goto(url);
  await expect(page).toHaveURL(`/password#t=${token}`);
  await chooseOwnPassword(page, dob, 'chosen by link');
  await expect(page).toHaveURL('/complete');

  await page.getByRole('main').getByRole('link', { name: 'My application' }).click();
  await press(page, 'Change password');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Current password').fill('a wrong guess');
  await dialog.getByLabel('New password').fill('chosen afterwards');
  await press(dialog, 'Change password');
  await expect(dialog.getByText('That is not your current password')).toBeVisible();
  await dialog.getByLabel('Current password').fill('chosen by link');
  await press(dialog, 'Change password');
  await expect(page.getByText('Password changed')).toBeVisible();
  await signInAs(page, { id, password: 'chosen afterwards' });
});

test('mistyped contacts are corrected at the mobile step, without signing in again', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/status of 400/);
  const { mobile } = newPerson();
  await signInAs(page, await createCandidate('unverified'));
  await expect(page.getByRole('heading', { name: 'Confirm your mobile number' })).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Correct my contacts');
  await page.getByRole('dialog').getByLabel('Mobile').fill(mobile);
  await press(page, 'Save and send');
  await expect(page.getByRole('definition').first()).toHaveText(mobile);

  const code = await codeSentTo(mobile);
  await page.getByLabel('Mobile code').fill(code === '111111' ? '222222' : '111111');
  await press(page, 'Confirm and continue');
  await expect(page.getByRole('alert')).toContainText('Tries left: 4');
  await page.getByLabel('Mobile code').fill(code);
  await press(page, 'Confirm and continue');
  await expect(page).toHaveURL('/initialexam');
});

test('My application shows details as text, adds a post, and starts again after three months', async ({
  page,
}) => {
  const applicant = await createCandidate('PaymentSuccess', 100 * DAY);
  await db.doc(`applicants/${applicant.id}`).update({ address: '<img src=x>' });
  await signInAs(page, applicant);
  await expect(page).toHaveURL('/profile');
  await expect(page.getByText('<img src=x>')).toBeVisible();
  await expect(page.getByText(/^Lapsed on/)).toBeVisible();
  await expect(page.getByText('To be ranked for it, start again')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Receipt and refund' })).toBeVisible();

  await page.getByLabel('Apply for another post').selectOption({ index: 1 });
  await press(page, 'Add post');
  await expect(page.getByRole('region', { name: 'Your posts' }).getByRole('listitem')).toHaveCount(
    2,
  );
  await expectAccessible(page);

  await expect(page.getByText('carries forward')).toBeVisible();
  await press(page, 'Start again');
  await expect(page).toHaveURL('/initialexam');
});

test('a candidate whom support has vouched for is let through at their next press', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/status of 400/);
  const applicant = await createCandidate('unverified');
  await signInAs(page, applicant);
  await db
    .doc(`applicants/${applicant.id}`)
    .update({ mobileVerified: { at: Date.now(), by: 'admin' } });
  await press(page, 'Send a new code');
  await expect(page).toHaveURL('/initialexam');
});
