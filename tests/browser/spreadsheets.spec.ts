import { readFile } from 'node:fs/promises';
import { SAMPLE_ADMIN, createCandidate, db } from '../../tools/drivers/actors';
import { expect, test } from '../support/browser';
import { expectAccessible, signInAs } from '../../tools/drivers/pages';
import { cellsOf, keyedRow, tableFile } from '../support/spreadsheet-files';
import { resetPortal } from '../../tools/drivers/stack';

// The imported questions must not reach other tests' papers.
test.afterAll(resetPortal);

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return { name: file.suggestedFilename(), buffer: await readFile(await file.path()) };
}

test('an admin corrects a refused file, imports it, and finds its export unchanged', async ({
  page,
  expectErrors,
}) => {
  const dialog = page.getByRole('dialog', { name: 'Import MCQs' });
  const press = (name) => dialog.getByRole('button', { name, exact: true }).click();
  const choose = (buffer) =>
    dialog.getByLabel('Choose a file').setInputFiles({ name: 'bank.xlsx', mimeType: '', buffer });
  const fileWithKey = (key) =>
    tableFile(
      keyedRow('Which is a half?', ['1/4', '1/2', '<br>', '007'], key),
      keyedRow('Which is second?'),
    );
  await signInAs(page, SAMPLE_ADMIN);
  await page.goto('/adminmcq');
  await page.getByRole('button', { name: 'Import' }).click();
  const template = await download(page, dialog.getByRole('button', { name: 'Download template' }));
  expect(cellsOf(template.buffer)).toEqual([]);
  await expectAccessible(page);

  await choose(fileWithKey('E'));
  await expect(dialog.getByRole('list', { name: 'Problems' })).toContainText('Sheet1, K2');
  await expect(dialog.getByRole('button', { name: 'Import' })).toHaveCount(0);

  await press('Choose again');
  await choose(fileWithKey('1/2'));
  await expect(dialog.getByRole('group', { name: 'New' })).toContainText('2');
  await expectAccessible(page);

  // Another admin's edit makes the preview stale.
  const state = db.doc('bank/state');
  await state.update({ version: (await state.get()).get('version') + 1 });
  expectErrors(/status of 400/);
  await press('Import');
  await expect(dialog.getByRole('alert')).toContainText('out of date');
  await press('Import');
  await expect(dialog).toHaveCount(0);
  await expect(page.getByText('MCQs Imported Successfully (2 records)')).toBeVisible();

  const exported = await download(page, page.getByRole('button', { name: 'Export' }));
  expect(exported.name).toBe('mcqs.xlsx');
  expect(cellsOf(exported.buffer).map((row) => row.question.v)).toContain('Which is a half?');
  await page.getByRole('button', { name: 'Import' }).click();
  await choose(exported.buffer);
  await expect(dialog.getByRole('status')).toContainText('nothing to import');
});

test('the Users screen exports what its search selects', async ({ page }) => {
  const [wanted] = await Promise.all([createCandidate(), createCandidate()]);
  await signInAs(page, SAMPLE_ADMIN);
  await page.goto(`/adminuser?search=${wanted.id}`);
  const { name, buffer } = await download(page, page.getByRole('button', { name: 'Export' }));
  expect(name).toBe('users.xlsx');
  expect(cellsOf(buffer).map(({ uid }) => uid.v)).toEqual([wanted.id]);
});
