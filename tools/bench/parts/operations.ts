import { chromium } from '@playwright/test';
import { ensureChromium, findChromium } from '../../stack/chromium';
import { startTestStack } from '../../stack/test-stack';
import type { Figure } from '../bench';
import { startCountingProxy } from '../operations/counting-proxy';
import type { DriveSize } from '../operations/drive-data';
import { createMeter, meterFunctions, type Counts } from '../operations/meter';
import { scaled } from '../scale';
import { progress } from '../stopwatch';

const SMALL = { applicants: 1000, questions: 200 };
const LARGE = { applicants: 1000 + scaled(99_000), questions: 200 + scaled(19_800) };

const SCREEN_GOALS: Record<string, number> = { Dashboard: 2, Users: 3 };

/**
 * On the test stack, whose triggers are real and whose browser steps can be reused. Each size gets
 * a new one, on the same ports: the emulator keeps a closed page's listeners, and would run them
 * again after every write of the next size's data.
 */
async function surveyAt(size: DriveSize) {
  meterFunctions();
  const stack = await startTestStack({ web: true, onProgress: progress });
  const proxy = await startCountingProxy(stack.firestorePort);
  try {
    const { survey } = await import('../operations/survey');
    const options = { executablePath: findChromium(), proxy: { server: proxy.url } };
    const browser = await chromium.launch(options);
    const meter = createMeter(stack, proxy.traffic);
    return await survey(browser, meter, size).finally(() => browser.close());
  } finally {
    proxy.close();
    await stack.close();
  }
}

const operationsOf = (counts?: Counts) =>
  counts ? counts.reads + counts.lookUps + counts.writes : NaN;

function hasGrown(small: Counts | undefined, large: Counts): boolean {
  return !small || operationsOf(large) > operationsOf(small) || large.calls > small.calls;
}

export async function measure(): Promise<Figure[]> {
  await ensureChromium();
  const small = await surveyAt(SMALL);
  process.env.CHAYAN_HEAVY_EMULATOR = 'true';
  const large = await surveyAt(LARGE);

  const grown = [...large.counts].filter(([name, one]) => hasGrown(small.counts.get(name), one));
  for (const [name] of grown) console.error(`${name} costs more on the large data.`);
  const cost = (name: string) => ({
    name: `${name}: reads and writes`,
    value: operationsOf(large.counts.get(name)),
    unit: '',
  });
  return [
    { ...cost('Final exam of 30 questions'), goal: 50, moodle: 3197 },
    cost('Whole journey'),
    { name: 'Counts that grow with the data', value: grown.length, unit: '', goal: 0 },
    ...[...large.screens].flatMap(([name, { drawn, settled }]) => [
      { name: `${name}, small data`, value: small.screens.get(name)?.drawn ?? NaN, unit: 's' },
      { name: `${name}, large data`, value: drawn, unit: 's', goal: SCREEN_GOALS[name] },
      { name: `${name}, large data, last answer`, value: settled, unit: 's' },
    ]),
  ];
}
