import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Advice } from '../stack/advice';
import { createStages } from './stages';

function newRun() {
  const lines = [];
  const print = (text) => lines.push(text);
  const printed = () => lines.join('\n').replace(/ +\d+\.\d s/g, ' TIME');
  return { stages: createStages(print), print, printed };
}

const shell = (script) => ['sh', '-c', script];

test('a background stage runs meanwhile, and prints in one piece after the stage that has the terminal', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'chayan-test-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const { stages, print, printed } = newRun();
  stages.runInBackground('lint', shell('echo one; echo two'));
  stages.runInBackground('types', ['touch', join(folder, 'lint-has-ended')]);
  await stages.run('tests', async () => {
    print('first');
    await expect.poll(() => existsSync(join(folder, 'lint-has-ended'))).toBe(true);
    print('last');
  });
  expect(await stages.finish()).toBe(0);
  expect(printed()).toContain(
    'first\nlast\n=== tests: passed in TIME\n\n=== lint\none\ntwo\n=== lint: passed in TIME',
  );
  expect(printed()).toMatch(/^lint TIME {2}passed \(in the background\)$[^]*All passed\.$/m);
});

test.each([
  ['gives false', (stages) => stages.run('bad', async () => false)],
  ['throws', (stages) => stages.run('bad', () => Promise.reject(new Advice('No Java.')))],
  ['exits with 2', (stages) => stages.runInBackground('bad', shell('exit 2'))],
  ['is killed', (stages) => stages.runInBackground('bad', shell('kill -9 $$'))],
  ['is not installed', (stages) => stages.runInBackground('bad', ['./no-such-program'])],
])('a stage that %s fails the run, which still goes on to its table', async (_, fail) => {
  const errors = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => errors.mockRestore());
  const { stages, printed } = newRun();
  await fail(stages);
  expect(await stages.run('good', async () => 'a stack')).toBe('a stack');
  expect(await stages.finish()).toBe(1);
  expect(printed()).toMatch(/^bad TIME {2}FAILED/m);
  expect(printed()).toMatch(/^good TIME {2}passed$[^]*^Total TIME\n\nFailed: bad\.$/m);
});

test('the total includes what ran before this process', async () => {
  const lines = [];
  const stages = createStages((text) => lines.push(text));
  stages.addEarlier('npm ci', 1000);
  await stages.finish();
  expect(lines.join('\n')).toMatch(/^npm ci +1000\.0 s {2}passed\nTotal +10\d\d\.\d s$/m);
});
