import { db } from '../../tools/drivers/actors';
import {
  credentialsSentTo,
  fillApplication,
  newPerson,
  reviewApplication,
  submitApplication,
} from '../../tools/drivers/application';
import { expect, test } from '../support/browser';
import { messagesQueuedFor } from '../support/outbox';
import { expectAccessible, holdScripts } from '../../tools/drivers/pages';
import { resetPortal } from '../../tools/drivers/stack';

test.beforeAll(resetPortal);
test.use({ timezoneId: 'Asia/Kolkata' });

const submit = (page) => page.getByRole('button', { name: 'Submit application' }).click();
const postsLoaded = (page) =>
  expect(page.getByLabel('Post applied for').locator('option')).not.toHaveCount(1);

test('an empty form shows every required message at once, and focuses the first', async ({
  page,
}) => {
  await page.goto('/apply');
  await postsLoaded(page);
  await reviewApplication(page);
  const classTen = page.getByRole('group', { name: 'SSC/Class 10/Diploma' });
  for (const [field, message] of [
    [page.getByLabel('Full Name'), 'Full Name is Required'],
    [page.getByLabel('Date of Birth'), 'Date Of Birth is Required'],
    [page.getByLabel('Email'), 'Email is Required'],
    [page.getByLabel('Mobile', { exact: true }), 'Mobile Number is Required'],
    [page.getByLabel('Post applied for'), 'Post applied for is Required'],
    [classTen.getByLabel('Year of passing'), 'Class X Year is Required'],
    [classTen.getByLabel('Percent'), 'Class X Percent is Required'],
    [page.getByLabel('Address'), 'Address is Required'],
    [page.getByLabel('City'), 'City is Required'],
    [page.getByLabel('State'), 'State is Required'],
    [page.getByLabel('I agree'), 'Please agree'],
  ]) {
    await expect(field).toHaveAccessibleDescription(new RegExp(`^${message}`));
  }
  await expect(page.locator('[aria-invalid="true"]')).toHaveCount(11);
  await expect(page.getByLabel('Full Name')).toBeFocused();
  await expectAccessible(page);
});

test('a wrong value is named, and its message goes once it is mended', async ({ page }) => {
  await page.goto('/apply');
  await fillApplication(page, { ...newPerson(), email: 'someone@', mobile: '5123456789' });
  await page.getByLabel('Date of Birth').fill('2007-04-01');
  await reviewApplication(page);
  await expect(page.getByText('Please enter a valid email address.')).toBeVisible();
  await expect(page.getByText('Enter a valid 10-digit Indian mobile number')).toBeVisible();
  await expect(page.getByText('Date must be before 01 April 2007')).toBeVisible();
  await expect(page.getByLabel('Date of Birth')).toBeFocused();

  await page.getByLabel('Date of Birth').fill('2007-03-31');
  await page.getByLabel('Year of passing').first().selectOption('2023');
  await page.getByLabel('Mobile', { exact: true }).fill('098765-43210');
  await expect(page.locator('[aria-invalid="true"]')).toHaveCount(1);
});

test('education is a card on a phone, and a table row on a wide screen', async ({ page }) => {
  await page.goto('/apply');
  const level = page.getByRole('group', { name: 'Degree/Graduation' });
  await expect(level.getByLabel('Stream')).toBeHidden();
  await level.getByText('Degree/Graduation').click();
  const topOf = async (label) => (await level.getByLabel(label).boundingBox()).y;
  expect(await topOf('Stream')).toBeLessThan(await topOf('Percent'));
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect.poll(async () => (await topOf('Stream')) - (await topOf('Percent'))).toBe(0);
});

test('a draft survives a reload, and is cleared on success', async ({ page }) => {
  const person = newPerson();
  await page.goto('/apply');
  await fillApplication(page, person);
  await page.reload();
  await expect(page.getByLabel('Post applied for')).toHaveValue('sample-data-entry');
  await expect(page.getByLabel('Year of passing').first()).toHaveValue('2016');
  await expect(page.getByLabel('Email')).toHaveValue(person.email);
  await page.getByLabel('I agree').check();
  await submitApplication(page);
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Email')).toHaveValue('');
  await page.reload();
  await postsLoaded(page);
  await expect(page.getByLabel('Full Name')).toHaveValue('');
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(person.mobile);
});

test('a draft keeps a field that was emptied empty, and drops a post that has closed', async ({
  page,
}) => {
  await page.goto('/apply');
  await fillApplication(page, newPerson());
  await page.getByLabel('City').clear();
  const drive = db.doc('advertisements/sample-drive');
  const { posts } = (await drive.get()).data();
  await drive.update({ posts: posts.filter(({ id }) => id !== 'sample-data-entry') });
  await page.reload();
  await postsLoaded(page);
  await drive.update({ posts });
  await expect(page.getByLabel('Full Name')).not.toHaveValue('');
  await expect(page.getByLabel('City')).toHaveValue('');
  await expect(page.getByLabel('Post applied for').locator(':checked')).toHaveText('-- Select --');
});

test('what is typed before the scripts arrive is kept and sent', async ({ page }) => {
  const person = newPerson();
  const release = await holdScripts(page);
  await page.goto('/apply', { waitUntil: 'commit' });
  await page.getByLabel('Full Name').fill('Early Typist');
  const degree = page.getByRole('group', { name: 'Degree/Graduation' });
  await degree.getByText('Degree/Graduation').click();
  await degree.getByLabel('Stream').fill('Botany');
  await degree.getByLabel('CGPA').fill('8.6');
  await page.getByLabel('How you found us?').selectOption('Newspaper');
  await reviewApplication(page);
  release();

  await postsLoaded(page);
  await expect(page.getByLabel('Full Name')).toHaveValue('Early Typist');
  await degree.getByLabel('Year of passing').selectOption('2021');
  await fillApplication(page, person);
  await submitApplication(page);
  const { id } = await credentialsSentTo(person.email);
  expect((await db.doc(`applicants/${id}`).get()).data()).toMatchObject({
    graduatestream: 'Botany',
    graduatecgpa: 8.6,
    graduatepercent: null,
    foundus: 'Newspaper',
  });
});

test('when the reply is lost the form stays, and pressing again makes one account', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/ERR_FAILED/);
  const person = newPerson();
  await page.goto('/apply');
  await fillApplication(page, person);
  await page.route('**/calls/public', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await reviewApplication(page);
  await submit(page);
  await expect(page.getByRole('alert')).toHaveText(
    'Sorry ! You could not be registered at the moment. Please try after sometime',
  );
  await page.goBack();
  await expect(page.getByLabel('Email', { exact: true })).toHaveValue(person.email);

  await submitApplication(page);
  expect(await messagesQueuedFor(person.mobile)).toMatchObject([{ purpose: 'credentials' }]);
});

test("an advertisement's Apply link preselects it", async ({ page }) => {
  const open = (await db.doc('advertisements/sample-drive').get()).data();
  const posts = [{ id: 'clerk', name: 'Clerk', vacancies: 2 }];
  await db
    .doc('advertisements/clerks')
    .set({ ...open, id: 'clerks', title: 'Clerical drive', posts });
  await page.goto('/advertisement');
  await page
    .getByRole('article')
    .filter({ hasText: 'Clerical drive' })
    .getByRole('link', { name: 'Apply' })
    .click();
  const select = page.getByLabel('Post applied for');
  await expect(select.locator('option')).toHaveText(['-- Select --', 'Clerk']);
  await expect(select).toHaveAccessibleDescription(/^Clerical drive - Clerk/);
  await expect(select).toHaveValue('clerk');
  await page.getByRole('link', { name: 'Show posts from every advertisement' }).click();
  await expect(select.locator('option')).toHaveCount(7);
});
