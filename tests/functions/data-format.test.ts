import { afterAll, expect, it, onTestFinished } from 'vitest';
import { assertKnownFormat, formatStamp } from '../../functions/src/platform/database/data-format';
import { startFunctionsFramework } from '../../tools/stack/functions-framework';
import { stack } from '../../tools/drivers/stack';

afterAll(() => formatStamp.set({ version: 1 }));

it('stamps a new database with format 1', async () => {
  await formatStamp.delete();
  await assertKnownFormat();
  expect((await formatStamp.get()).data()).toEqual({ version: 1 });
});

it('refuses data from a later release, and leaves it as it is', async () => {
  await formatStamp.set({ version: 2 });
  await expect(assertKnownFormat()).rejects.toThrow(
    'The data is in format 2, and this release reads format 1',
  );
  expect((await formatStamp.get()).data()).toEqual({ version: 2 });
});

it('is checked as an instance starts, before any call', async () => {
  await formatStamp.delete();
  const { close } = await startFunctionsFramework(stack, 'publicCalls');
  onTestFinished(close);
  await expect
    .poll(async () => (await formatStamp.get()).data(), { timeout: 20_000 })
    .toEqual({ version: 1 });
});
