import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Advice } from '../stack/advice';
import { ensureChromium } from '../stack/chromium';
import { sendJson } from '../stack/emulators';
import { checkIndexes } from '../stack/indexes';
import { resolvePackageFile, SOURCE_ROOT } from '../stack/paths';
import { onStopRequest, runProgram } from '../stack/processes';
import { readTestStack } from '../stack/test-stack-record';

type Suite = 'unit' | 'stack' | 'browser' | 'installed';

const VITEST = join(resolvePackageFile('vitest/package.json'), '../vitest.mjs');
const PLAYWRIGHT = resolvePackageFile('@playwright/test/cli');

const RUNNERS: Record<Suite, { command: string[]; titleFlag: string }> = {
  unit: { command: [VITEST, 'run', '--project=unit', '--maxWorkers=100%'], titleFlag: '-t' },
  stack: { command: [VITEST, 'run', '--project=stack'], titleFlag: '-t' },
  browser: { command: [PLAYWRIGHT, 'test'], titleFlag: '-g' },
  installed: { command: [PLAYWRIGHT, 'test', '--config=tests/installed'], titleFlag: '-g' },
};

function suiteOf(path: string): Suite {
  if (path.startsWith('tests/browser')) return 'browser';
  if (path.startsWith('tests/installed')) return 'installed';
  return /^tests\/(rules|functions)/.test(path) ? 'stack' : 'unit';
}

function testPaths(argument: string): string[] {
  const path = relative(SOURCE_ROOT, resolve(argument));
  if (!existsSync(join(SOURCE_ROOT, path.replace(/:\d+$/, '')))) {
    throw new Advice(`There is no test file or folder ${argument}.`);
  }
  if (path !== 'tests') return [path];
  return ['tools', 'rules', 'functions', 'browser'].map((folder) => `tests/${folder}`);
}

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

/** `npm test [-- PATH… [-t TITLE]]`: only what is named, or all that needs no fixed port. */
export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { title: { type: 'string', short: 't' } },
  });
  const paths = positionals.flatMap(testPaths);
  const pathsIn = (suite: Suite) => paths.filter((path) => suiteOf(path) === suite);
  const wants = (suite: Suite) =>
    paths.length === 0 ? suite !== 'installed' : pathsIn(suite).length > 0;
  const failed: string[] = [];
  onStopRequest(() => process.exit(130));

  // Taken now, as starting a stack points this process's environment at it.
  const env = { ...process.env };
  async function runSuite(suite: Suite) {
    if (!wants(suite)) return;
    const { command, titleFlag } = RUNNERS[suite];
    const title = values.title ? [titleFlag, values.title] : [];
    const runner = [...command, ...pathsIn(suite), ...title];
    const code = await runProgram(process.execPath, runner, { cwd: SOURCE_ROOT, env });
    if (code !== 0) failed.push(`${suite} tests`);
  }

  // Among the unit tests, that of the production build needs it.
  if (wants('unit') || wants('browser') || wants('installed')) await ensureChromium();
  await runSuite('unit');
  if (wants('stack') || wants('browser')) {
    const stack = await provideStack(wants('browser'));
    try {
      await runSuite('stack');
      await runSuite('browser');
      if (paths.length === 0 && !(await checkIndexes(stack))) failed.push('the index check');
    } finally {
      await stack.close();
    }
  }
  await runSuite('installed');
  console.log(failed.length > 0 ? `\nFailed: ${failed.join(', ')}.` : '\nAll passed.');
  return failed.length > 0 ? 1 : 0;
}
