import type { Browser } from '@playwright/test';
import { runSchedule, stack } from '../../drivers/stack';
import { SAMPLE_ADMIN } from '../../sample/sample-portal';
import { readTestStack } from '../../stack/test-stack-record';
import { postponeGatewaySweep, setThirtyQuestions } from '../seeding';
import { progress } from '../stopwatch';
import { storeDrive, type DriveSize } from './drive-data';
import { countJourney } from './journey';
import { combine, type Counts, type Meter } from './meter';
import { signIn } from './page-steps';
import { measureScreens } from './screens';

/** Counts a journey and every screen on a drive of this size, and prints the counts. */
export async function survey(browser: Browser, meter: Meter, size: DriveSize) {
  // The tests' support read the first stack's addresses, and the functions' ports differ each time.
  Object.assign(stack, readTestStack());
  const openPage = () => browser.newPage({ baseURL: stack.portalUrl });
  const [adminPage, candidatePage] = await Promise.all([openPage(), openPage()]);
  for (const page of [adminPage, candidatePage]) page.setDefaultTimeout(120_000);
  // Signing in opens the Dashboard, which stores a summary of no applicants.
  await signIn(adminPage, SAMPLE_ADMIN);
  await meter.quiet();
  await adminPage.goto('about:blank');

  const drive = `${size.applicants.toLocaleString('en')} applicants and ${size.questions.toLocaleString('en')} questions`;
  progress(`Storing ${drive}`);
  await Promise.all([storeDrive(size), setThirtyQuestions(), postponeGatewaySweep()]);
  // It stores the bank's snapshot, as it would within a minute in production.
  await runSchedule();
  progress('A whole journey');
  const journey = await countJourney(candidatePage, meter);
  await candidatePage.close();
  const screens = await measureScreens(adminPage, meter);

  const counts = new Map<string, Counts>([...journey, ...screens]);
  const rows = [...counts].map(([name, one]) => [name, combine((kind) => one[kind])]);
  console.log(`\nWith ${drive}:`);
  console.table(Object.fromEntries(rows));
  return { counts, screens };
}
