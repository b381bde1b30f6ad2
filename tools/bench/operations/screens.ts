import type { Page } from '@playwright/test';
import { sampleIdentity } from '../../sample/sample-person';
import { progress } from '../stopwatch';
import { PATIENCE_MS, type Counts, type Meter } from './meter';

const SCREENS = {
  Dashboard: '/admindashboard',
  Users: '/adminuser',
  'Users, by name and status': '/adminuser?search=A&status=finalExamComplete',
  'One applicant': `/adminuser/${sampleIdentity(0).id}`,
  Payments: '/adminpayments',
  Refunds: '/adminpayments?tab=refunds',
  Enquiries: '/adminenquiries',
  MCQs: '/adminmcq',
  'Question quality': '/adminquality',
  Advertisements: '/adminadvertisement',
  'Merit lists': '/adminmerit',
  Results: '/adminresult',
  Admins: '/adminadmin',
  Settings: '/adminsettings',
  'Audit log': '/adminaudit',
};

export interface ScreenCost extends Counts {
  seconds: number;
}

const BUSY = '.MuiCircularProgress-root, .MuiSkeleton-root, [aria-busy="true"]';
const isDrawn = (busy: string) =>
  document.querySelector('main h1') && !document.querySelector(busy);

/** From loading its address until nothing on it is loading, and its last request is answered. */
async function open(page: Page, path: string, meter: Meter): Promise<number> {
  const start = performance.now();
  await page.goto(path);
  // With no graphics card, a spinner would take a core from the emulator.
  await page.addStyleTag({ content: '*, ::after { animation: none !important }' });
  await page.waitForFunction(isDrawn, BUSY, { polling: 25, timeout: PATIENCE_MS });
  const drawnAt = performance.now();
  const answeredAt = await meter.quiet();
  const hasFailed = await page.getByRole('button', { name: 'Retry' }).count();
  if (hasFailed || !page.url().endsWith(path)) {
    throw new Error(`${path} did not open: ${await page.locator('main').innerText()}`);
  }
  return (Math.max(drawnAt, answeredAt) - start) / 1000;
}

/** Each is loaded afresh, so none gains from what another has read. The page is a signed-in admin's. */
export async function measureScreens(page: Page, meter: Meter) {
  const costs = new Map<string, ScreenCost>();
  for (const [name, path] of Object.entries(SCREENS)) {
    progress(name);
    let seconds = NaN;
    const counts = await meter.count(async () => (seconds = await open(page, path, meter)));
    costs.set(name, { ...counts, seconds });
  }
  await page.goto('about:blank');
  return costs;
}
