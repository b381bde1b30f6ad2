import type { Browser } from '@playwright/test';
import { resetPortal, runSchedule, stack } from '../../../tests/support/stack';
import { SAMPLE_ADMIN } from '../../sample/sample-portal';
import type { Figure } from '../bench';
import { scaled } from '../scale';
import { postponeGatewaySweep, setThirtyQuestions } from '../seeding';
import { progress } from '../stopwatch';
import { growDriveTo, type DriveSize } from './drive-data';
import { ATTEMPT, countJourney } from './journey';
import { combine, type Counts, type Meter } from './meter';
import { signIn } from './page-steps';
import { measureScreens, type ScreenCost } from './screens';

const SMALL = { applicants: 1000, questions: 200 };
const LARGE = { applicants: 1000 + scaled(99_000), questions: 200 + scaled(19_800) };

const operationsOf = ({ reads, lookUps, writes }: Counts) => reads + lookUps + writes;
const describe = ({ applicants, questions }: DriveSize) =>
  `${applicants.toLocaleString('en')} applicants and ${questions.toLocaleString('en')} questions`;

async function store(size: DriveSize, stored?: DriveSize): Promise<void> {
  progress(`Storing ${describe(size)}`);
  await Promise.all([growDriveTo(size, stored), setThirtyQuestions(), postponeGatewaySweep()]);
  // It stores the bank's snapshot, as it would within a minute in production.
  await runSchedule();
}

function tabulate(size: DriveSize, journey: Map<string, Counts>, screens: Map<string, ScreenCost>) {
  const counts = new Map<string, Counts>([...journey, ...screens]);
  const rows = [...counts].map(([name, one]) => [name, combine((kind) => one[kind])]);
  console.log(`\nWith ${describe(size)}:`);
  console.table(Object.fromEntries(rows));
  return { counts, screens };
}

export async function survey(browser: Browser, meter: Meter): Promise<Figure[]> {
  async function openPage() {
    const page = await browser.newPage({ baseURL: stack.portalUrl });
    page.setDefaultTimeout(120_000);
    return page;
  }
  async function openConsole() {
    const page = await openPage();
    await signIn(page, SAMPLE_ADMIN);
    await meter.quiet();
    await page.goto('about:blank');
    return page;
  }
  async function journey() {
    progress('A whole journey');
    const page = await openPage();
    return countJourney(page, meter).finally(() => page.close());
  }

  // The emulator keeps a closed page's listeners, and runs them again after every write. So the
  // large data is written before any screen is opened, and the small data is stored a second time.
  const largeConsole = await openConsole();
  await store(SMALL);
  const smallJourney = await journey();
  await store(LARGE, SMALL);
  const large = tabulate(LARGE, await journey(), await measureScreens(largeConsole, meter));
  await resetPortal();
  const smallConsole = await openConsole();
  await store(SMALL);
  const small = tabulate(SMALL, smallJourney, await measureScreens(smallConsole, meter));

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
    {
      name: 'Reads and writes for a whole journey',
      value: costOf('Whole journey', large),
      unit: '',
    },
    { name: 'Counts that grow with the data', value: grown.length, unit: '', goal: 0 },
    ...[...large.screens].flatMap(([name, { seconds }]) => [
      { name: `${name}, small data`, value: small.screens.get(name)?.seconds ?? NaN, unit: 's' },
      { name: `${name}, large data`, value: seconds, unit: 's' },
    ]),
  ];
}
