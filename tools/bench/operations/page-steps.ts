import type { FrameLocator, Page } from '@playwright/test';
import { isSentPassword } from '../../../functions/src/domain/people/account-id';
import { chooseOwnPassword } from '../../drivers/first-sign-in';
import { fillSignIn } from '../../drivers/pages';

// Outside the test runner an `expect` gives up after five seconds, and an emulator that holds the
// large data can pause for longer. So the steps that wait for the server use the page's own limit.

export function press(within: Page | FrameLocator, name: string): Promise<void> {
  return within.getByRole('button', { name, exact: true }).click();
}

export async function signIn(page: Page, credentials: { id: string; password: string }) {
  await page.goto('/signin', { waitUntil: 'networkidle' });
  await fillSignIn(page, credentials);
  await press(page, 'Sign in');
  if (isSentPassword(credentials.password)) await chooseOwnPassword(page);
  await page.waitForURL(({ pathname }) => pathname !== '/signin');
}
