import { expect, type Page } from '@playwright/test';

export const checkoutOf = (page: Page) => page.frameLocator('iframe[title="Checkout"]');

/** From a qualified candidate's result page, pays in Checkout and waits for the receipt. */
export async function payFee(page: Page) {
  await page.getByRole('button', { name: 'Next' }).click();
  await checkoutOf(page).getByRole('button', { name: 'Pay', exact: true }).click();
  await expect(page).toHaveURL(/\/reciept$/);
  await expect(page.getByText('Payment received')).toBeVisible();
}
