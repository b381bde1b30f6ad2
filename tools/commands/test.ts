import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createStages } from '../ci/stages';
import { runSuites, USUAL_SUITES, type Selection, type Suite } from '../ci/suites';
import { Advice } from '../stack/advice';
import { SOURCE_ROOT } from '../stack/paths';
import { onStopRequest } from '../stack/processes';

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

function select(paths: string[], narrowing: { title?: string; shard?: string }): Selection {
  if (paths.length === 0) {
    return Object.fromEntries(Object.keys(USUAL_SUITES).map((suite) => [suite, narrowing]));
  }
  const pathsIn = (suite: Suite) => paths.filter((path) => suiteOf(path) === suite);
  return Object.fromEntries(
    paths.map(suiteOf).map((suite) => [suite, { paths: pathsIn(suite), ...narrowing }]),
  );
}

/** `npm test [-- PATH… [-t TITLE]]`: only what is named, or all that needs no fixed port. */
export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { title: { type: 'string', short: 't' }, shard: { type: 'string' } },
  });
  const selection = select(positionals.flatMap(testPaths), values);
  onStopRequest(() => process.exit(130));
  const stages = createStages();
  await runSuites(stages, selection);
  return stages.finish();
}
