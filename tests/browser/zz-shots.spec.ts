import { SAMPLE_ADMIN, visitor, createAdmin } from '../support/actors';
import { expect, test } from '../support/browser';
import { signInAs } from '../support/pages';
import { resetPortal } from '../support/stack';
import { loadSampleData } from '../../tools/sample/load-sample';
import { sendEnquiry } from '../../functions/src/domain/calls/enquiry-calls';
test('shots', async ({ page }) => {
  test.setTimeout(500000);
  if (process.env.LOAD) {
    await resetPortal();
    await loadSampleData({ applicants: 200 });
    await createAdmin();
    for (const n of ['Asha', 'Ravi'])
      await visitor().call(sendEnquiry, {
        requestId: crypto.randomUUID(),
        language: 'en',
        firstName: n,
        lastName: 'Sample',
        email: n + '@example.com',
        phone: '9876543210',
        message:
          'I paid the fee yesterday but my receipt does not show. Could you please check? My Application ID is ABCD2345.',
      });
  }
  await signInAs(page, SAMPLE_ADMIN);
  const all = [
    ['dashboard'],
    ['user'],
    ['admin'],
    ['mcq?type=EQ', /^Edit sample/],
    ['advertisement', /^Edit /],
    ['enquiries', /^Read and/],
    ['settings'],
    ['settings?tab=pages', /^Edit /],
  ];
  for (const [p, open] of all) {
    if (process.env.ONLY && !new RegExp(process.env.ONLY).test(p)) continue;
    await page.goto('/admin' + p);
    await page.getByRole('heading', { level: 1 }).waitFor();
    await expect(page.getByText('Loading…')).toHaveCount(0, { timeout: 90000 });
    await expect(page.locator('.MuiSkeleton-root')).toHaveCount(0, { timeout: 60000 });
    for (const [width, height] of [
      [1280, 760],
      [360, 740],
    ]) {
      await page.setViewportSize({ width, height });
      await page.waitForTimeout(900);
      const n = `/tmp/console-shots/${p.replace(/\W/g, '')}-${width}`;
      const h = await page.evaluate(() => document.documentElement.scrollHeight);
      await page.screenshot({
        path: n + '.png',
        fullPage: true,
        clip: { x: 0, y: 0, width, height: Math.min(h, width > 400 ? 1500 : 1500) },
      });
      if (open) {
        await page.getByRole('button', { name: open }).first().click();
        await page.waitForTimeout(900);
        await page.screenshot({ path: n + '-d.png' });
        await page.getByRole('button', { name: 'Cancel' }).click();
      }
    }
  }
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.waitForTimeout(900);
  await page.screenshot({ path: '/tmp/console-shots/menu.png' });
});
