import { DAY } from '../../functions/src/domain/time';
import { createCandidate, db, SAMPLE_ADMIN, storedApplicant } from '../../tools/drivers/actors';
import { fillApplication, newPerson, reviewApplication } from '../../tools/drivers/application';
import { waitForMessage } from '../../tools/drivers/inbox';
import { expectAccessible, expectHindi, signInAs } from '../../tools/drivers/pages';
import { resetPortal } from '../../tools/drivers/stack';
import { expect, test } from '../support/browser';

test.beforeAll(resetPortal);

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const heading = (page) => page.getByRole('heading', { level: 1 });

test('the review shows what will be sent, leads back to each answer, and gives way to Back', async ({
  page,
}) => {
  const person = newPerson();
  const spacedMobile = person.mobile.replace(/^\d{5}/, '$& ');
  await page.goto('/aboutus');
  await page.goto('/apply');
  await fillApplication(page, { ...person, email: 'Mistyped@Example.com' });
  await expect(page.getByLabel('Percent').filter({ visible: true })).toHaveCount(1);

  const twelfth = page.getByRole('group', { name: 'Intermediate' });
  await twelfth.getByText('Intermediate').click();
  await twelfth.getByLabel('Year of passing').selectOption('2015');
  await twelfth.getByText('Intermediate').click();
  await reviewApplication(page);
  await expect(twelfth.getByLabel('Stream')).toBeFocused();
  await expect(twelfth.getByText('Must be after Class 10 (2016)')).toBeVisible();
  await twelfth.getByLabel('Year of passing').selectOption('');

  await reviewApplication(page);
  const contacts = page.getByRole('region', { name: 'Your contacts and post' });
  const post = 'Graduate Recruitment Drive - Data Entry Operator';
  for (const shown of [spacedMobile, 'mistyped@example.com', post]) {
    await expect(contacts.getByText(shown)).toBeInViewport();
  }
  await expectAccessible(page);
  await press(page, 'Change: Email');
  const email = page.getByLabel('Email', { exact: true });
  await expect(email).toBeFocused();
  await expect(email).toBeInViewport();
  await email.fill(person.email);

  await reviewApplication(page);
  await page.goBack();
  await expect(page.getByLabel('I agree')).toBeChecked();
  await reviewApplication(page);
  await page.reload();
  await expect.poll(() => page.evaluate(() => history.state.usr ?? null)).toBeNull();
  await expect(page.getByLabel('Post applied for')).toHaveAccessibleDescription(post);
  await page.getByLabel('I agree').check();
  await reviewApplication(page);
  await press(page, 'Submit application');

  const sent = page.getByRole('dialog');
  for (const shown of [spacedMobile, person.email, post, 'If nothing comes']) {
    await expect(sent).toContainText(shown);
  }
  await press(page, 'Both are wrong: apply again');
  await expect(email).toBeFocused();
  await expect(page.getByLabel('Address')).toHaveValue('12 Sample Street');
  await page.goBack();
  await expect(page).toHaveURL('/aboutus');
});

test('Hindi holds for errors already showing, and for an e-mail’s link on another device', async ({
  page,
  openDevice,
}) => {
  const person = newPerson();
  await page.goto('/apply');
  await fillApplication(page, { ...person, mobile: '' });
  await reviewApplication(page);
  await expect(page.getByText('Mobile Number is Required')).toBeVisible();
  await press(page, 'हिन्दी');
  await expect(page.getByText('मोबाइल नंबर ज़रूरी है')).toBeVisible();
  await page.getByLabel('मोबाइल', { exact: true }).fill(person.mobile);
  await press(page, 'आवेदन जाँचें');
  await expectHindi(page);
  await press(page, 'आवेदन जमा करें');

  const { text } = await waitForMessage({ to: person.email });
  const other = await openDevice();
  await other.goto(/http\S+/.exec(text)[0]);
  await expect(heading(other)).toHaveText(/\p{Script=Devanagari}/u);
  await expect(other).toHaveURL(/\/signin$/);
});

test('a candidate changes their post and details, the desk sees it, and Hindi outlives the logout', async ({
  page,
}) => {
  const person = await createCandidate('initialExamPassed');
  const [wrong] = person.applications;
  // As the first release would have stored it.
  const older = { xpercent: 8.6, diplomastream: 'Typing' };
  const onePost = { applications: [wrong], postIds: [wrong.postId] };
  await db.doc(`applicants/${person.id}`).update({ ...older, ...onePost });
  await signInAs(page, person);

  await page.goto('/apply?advertisement=sample-drive');
  await page.getByLabel('Apply for another post').selectOption({ index: 1 });
  await press(page, 'Add post');
  const posts = page.getByRole('region', { name: 'Your posts' }).getByRole('listitem');
  await expect(posts).toHaveCount(2);
  await press(page, `Withdraw from ${wrong.postName}`);
  await press(page, 'Yes, withdraw');
  await expect(posts).toHaveCount(1);
  await expect(posts).not.toContainText(wrong.postName);

  await page.getByRole('link', { name: 'Correct my details' }).click();
  const classTen = page.getByRole('group', { name: 'SSC/Class 10/Diploma' });
  await classTen.getByLabel('Percent').clear();
  await classTen.getByLabel('CGPA').fill('8.6');
  await expect(page.getByLabel('Full Name')).toHaveCount(0);
  await expectAccessible(page);
  await press(page, 'Save corrections');
  await expect(page.getByText(`${person.xyear} · CGPA 8.6`)).toBeVisible();
  expect((await storedApplicant(person.id)).diplomastream).toBe('Typing');

  await page.goto('/contactus');
  await page.getByLabel('First name').fill('Sample');
  await page.getByLabel('Email').fill('work@example.com');
  await page.getByLabel('Message').fill('I have changed my post');
  await press(page, 'Send message');
  await expect(page.getByText('Your reference is')).toBeVisible();
  expect((await db.collection('enquiries').where('applicantId', '==', person.id).get()).size).toBe(
    1,
  );

  await press(page, 'हिन्दी');
  await press(page, 'मेन्यू');
  await press(page, 'लॉग आउट');
  await expect(page).toHaveURL('/');
  await expect(heading(page)).toHaveText(/\p{Script=Devanagari}/u);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['chayan.language']);

  await press(page, 'English');
  await signInAs(page, SAMPLE_ADMIN);
  await page.goto(`/adminuser/${person.id}`);
  const timeline = page.getByRole('region', { name: 'Timeline' });
  await expect(timeline).toContainText(/Corrected their own details.*CGPA.*8\.6/);
  await expect(timeline).toContainText(new RegExp(`Withdrew from a post.*${wrong.postName}`));
});

test('a closed advertisement says so, even at the last step, and leaves no form', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/status of 400/);
  // By the phone's date, every advertisement closed long ago.
  await page.clock.setFixedTime(Date.now() + 400 * DAY);
  await page.goto('/apply?advertisement=last-year');
  await expect(page.getByText('The advertisement that you followed has closed')).toBeVisible();
  await fillApplication(page, newPerson());
  await reviewApplication(page);
  await db.doc('advertisements/sample-drive').update({ status: 'closed' });
  await press(page, 'Submit application');
  await expect(page.getByRole('alert')).toContainText('Applications for this post are closed');
  await press(page, 'Change: Post applied for');
  await expect(heading(page)).toHaveText('Applications are closed');
  await expect(page.locator('form')).toHaveCount(0);
});
