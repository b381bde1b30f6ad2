import type { Browser } from '@playwright/test';
import { signInAs } from '../../../tests/support/pages';
import { runSchedule, stack } from '../../../tests/support/stack';
import { SAMPLE_ADMIN } from '../../sample/sample-portal';
import type { Figure } from '../bench';
import { scaled } from '../scale';
import { postponeGatewaySweep, setThirtyQuestions } from '../seeding';
import { progress } from '../stopwatch';
import { growDriveTo, type DriveSize } from './drive-data';
import { ATTEMPT, countJourney } from './journey';
import { combine, type Counts, type Meter } from './meter';
import { measureScreens } from './screens';

const SMALL = { applicants: 1000, questions: 200 };
const LARGE = { applicants: 1000 + scaled(99_000), questions: 200 + scaled(19_800) };

const operationsOf = ({ reads, lookUps, writes }: Counts) => reads + lookUps + writes;
const describe = ({ applicants, questions }: DriveSize) =>
  `${applicants.toLocaleString('en')} applicants and ${questions.toLocaleString('en')} questions`;

export async function survey(browser: Browser, meter: Meter): Promise<Figure[]> {
  async function openPage() {
    const page = await browser.newPage({ baseURL: stack.portalUrl });
    page.setDefaultTimeout(60_000);
    return page;
  }
  await Promise.all([setThirtyQuestions(), postponeGatewaySweep()]);
  const adminPage = await openPage();
  // Loads each function's code, the console's scripts and the emulator's, before anything is timed.
  await meter.count(() => signInAs(adminPage, SAMPLE_ADMIN));
  await adminPage.goto('about:blank');

  async function measureAt(size: DriveSize) {
    progress(`Storing ${describe(size)}`);
    await growDriveTo(size);
    // It stores the bank's snapshot, as it would within a minute in production.
    await runSchedule();
    progress('A whole journey');
    const page = await openPage();
    const journey = await countJourney(page, meter);
    await page.close();
    const screens = await measureScreens(adminPage, meter, progress);
    const counts = new Map([...journey, ...screens]);
    console.log(`\nWith ${describe(size)}:`);
    console.table(Object.fromEntries([...counts].map(([name, one]) => [name, combine((kind) => one[kind])])));
    return { counts, screens };
  }
  const small = await measureAt(SMALL);
  const large = await measureAt(LARGE);

  const costOf = (name: string, { counts }: typeof small, measure = operationsOf) => {
    const found = counts.get(name);
    return found ? measure(found) : NaN;
  };
  const grown = [...large.counts.keys()].filter((name) =>
    [operationsOf, ({ calls }: Counts) => calls].some(
      (measure) => costOf(name, large, measure) > costOf(name, small, measure),
    ),
  );
  if (grown.length > 0) console.error(`These cost more on the large data: ${grown.join('; ')}`);
  const attempt = { value: costOf(ATTEMPT, large), unit: '', goal: 50, moodle: 3197 };
  return [
    { name: 'Reads and writes for a 30-question attempt', ...attempt },
    { name: 'Reads and writes for a whole journey', value: costOf('Whole journey', large), unit: '' },
    { name: 'Counts that grow with the data', value: grown.length, unit: '', goal: 0 },
    ...[...large.screens].flatMap(([name, { seconds }]) => [
      { name: `${name}, small data`, value: small.screens.get(name)?.seconds ?? NaN, unit: 's' },
      { name: `${name}, large data`, value: seconds, unit: 's' },
    ]),
  ];
}
