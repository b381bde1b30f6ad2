import { expect, type Locator, type Page } from '@playwright/test';
import { SAMPLE_ADMIN, type Credentials } from '../../tools/drivers/actors';
import { openSignedIn } from '../../tools/drivers/signed-in-page';

const DESKTOP = { width: 1280, height: 800 };

/** Signs in, and goes to a screen by the side navigation. */
export async function openScreen(page: Page, name: string, admin: Credentials = SAMPLE_ADMIN) {
  await page.setViewportSize(DESKTOP);
  await openSignedIn(page, admin);
  await goToScreen(page, name);
}

export async function goToScreen(page: Page, name: string) {
  const navigation = page.getByRole('navigation', { name: 'Console' });
  await navigation.getByRole('link', { name, exact: true }).click();
}

export async function press(within: Page | Locator, name: string | RegExp) {
  await within.getByRole('button', { name, exact: true }).click();
}

export async function fillIn(within: Page | Locator, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    await within.getByLabel(label, { exact: true }).fill(value);
  }
}

/** Presses a dialog's button, and waits for the dialog to close, which it does on success. */
export async function finishDialog(page: Page, button: string) {
  await press(page.getByRole('dialog'), button);
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** A table's rows, without its header. */
export function rowsOf(page: Page, table: string) {
  const rows = page.getByRole('table', { name: table }).getByRole('row');
  return rows.filter({ has: page.getByRole('cell') });
}
