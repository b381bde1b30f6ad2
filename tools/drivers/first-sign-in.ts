import type { Page } from '@playwright/test';
import { sentPasswordToken } from '../../functions/src/domain/people/account-id';

/** What the drivers' made-up people give. */
export const BIRTH_DATE = '2000-05-17';
export const OWN_PASSWORD = 'SampleOwnPassword23';

/** The input to `setPasswordByLink` that trades a sent password for `OWN_PASSWORD`. */
export function firstSignInInput(sent: { id: string; password: string }, dob = BIRTH_DATE) {
  return { token: sentPasswordToken(sent.id, sent.password), dob, password: OWN_PASSWORD };
}

/** The same on the form, once a sent password has been entered or a link opened. */
export async function chooseOwnPassword(page: Page, dob = BIRTH_DATE, password = OWN_PASSWORD) {
  await page.getByLabel('Date of Birth').fill(dob);
  await page.getByLabel('New password').fill(password);
  await page.getByRole('button', { name: 'Set password and sign in' }).click();
}
