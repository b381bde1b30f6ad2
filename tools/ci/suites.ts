import { join } from 'node:path';
import { ensureChromium } from '../stack/chromium';
import { sendJson } from '../stack/emulators';
import { checkIndexes } from '../stack/indexes';
import { resolvePackageFile, SOURCE_ROOT } from '../stack/paths';
import { runProgram } from '../stack/processes';
import { readTestStack } from '../stack/test-stack-record';
import type { Stages } from './stages';

export type Suite = 'unit' | 'stack' | 'browser' | 'installed';

/** The suites to run, each with what narrows it. */
export type Selection = Partial<
  Record<Suite, { paths?: string[]; title?: string; shard?: string }>
>;

/** All that needs no fixed port. */
export const USUAL_SUITES: Selection = { unit: {}, stack: {}, browser: {} };

const VITEST = join(resolvePackageFile('vitest/package.json'), '../vitest.mjs');
const PLAYWRIGHT = resolvePackageFile('@playwright/test/cli');

const RUNNERS: Record<Suite, { command: string[]; titleFlag: string }> = {
  unit: { command: [VITEST, 'run', '--project=unit', '--maxWorkers=100%'], titleFlag: '-t' },
  stack: { command: [VITEST, 'run', '--project=stack'], titleFlag: '-t' },
  browser: { command: [PLAYWRIGHT, 'test'], titleFlag: '-g' },
  installed: { command: [PLAYWRIGHT, 'test', '--config=tests/installed'], titleFlag: '-g' },
};

/** One run of the browser tests leaves a core idle, so `npm run check` runs them in halves. */
export const FIRST_HALF = '1/2';
const SECOND_HALF = [
  'env',
  'CHAYAN_TEST_STACK_NAME=test-2',
  process.execPath,
  'tools/chayan.js',
  'test',
  'tests/browser',
  '--shard=2/2',
];

/** Brings the running test stack up to date, or else starts one. Closing ends only one started here. */
async function provideStack(web: boolean) {
  const running = readTestStack();
  if (running) {
    await sendJson('POST', running.refreshUrl, { web });
    return { ...running, close: () => Promise.resolve() };
  }
  const { startTestStack } = await import('../stack/test-stack');
  return startTestStack({ web, onProgress: (step) => console.log(`${step}…`) });
}

/** Runs each selected suite as a stage, after setting up what it needs. */
export async function runSuites(stages: Stages, selection: Selection): Promise<void> {
  // Taken now, as starting a stack points this process's environment at it.
  const env = { ...process.env };
  function argsFor(suite: Suite) {
    const { paths = [], title, shard } = selection[suite] ?? {};
    const { command, titleFlag } = RUNNERS[suite];
    return [
      ...command,
      ...paths,
      ...(title ? [titleFlag, title] : []),
      ...(shard ? [`--shard=${shard}`] : []),
    ];
  }
  async function runSuite(suite: Suite) {
    if (!selection[suite]) return;
    const args = argsFor(suite);
    await stages.run(
      `${suite} tests`,
      async () => (await runProgram(process.execPath, args, { cwd: SOURCE_ROOT, env })) === 0,
    );
  }

  const { unit, stack: onStack, browser, installed } = selection;
  // Among the unit tests, that of the production build needs it.
  if (unit || browser || installed) await stages.run('finding Chromium', ensureChromium);
  // It has a portal of its own, and spends much of its time waiting for the registry and for saves.
  const isOverlapped = installed && onStack;
  if (isOverlapped) {
    stages.runInBackground('installed tests', [process.execPath, ...argsFor('installed')], 0);
  }
  await runSuite('unit');
  const stack =
    (onStack || browser) &&
    (await stages.run('starting the stack', () => provideStack(Boolean(browser))));
  if (stack) {
    try {
      await runSuite('stack');
      // Browser tests race real clocks, so they share the machine only with each other.
      if (browser) await stages.waitForBackground();
      if (browser?.shard === FIRST_HALF) {
        stages.runInBackground('browser tests, second half', SECOND_HALF, 0);
      }
      await runSuite('browser');
      const ranAll = [onStack, browser].every((suite) => suite && !suite.paths);
      if (ranAll || browser?.shard) await stages.run('index check', () => checkIndexes(stack));
    } finally {
      await stages.run('leaving the stack', stack.close);
    }
  }
  if (!isOverlapped) await runSuite('installed');
}
