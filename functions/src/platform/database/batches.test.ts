import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inBatches } from './batches';

test('every item is in one batch, and results keep their order whichever ends first', async () => {
  const results = await inBatches([1, 2, 3, 4, 5], 2, async (batch) => {
    if (batch.includes(1)) await setImmediate();
    return batch;
  });
  expect(results).toEqual([[1, 2], [3, 4], [5]]);
});

test('a failure stops the batches that are still waiting', async () => {
  let begun = 0;
  const failing = inBatches(Array(100).fill(0), 1, async () => {
    if (++begun === 1) throw new Error('Refused');
    await setImmediate();
  });
  await expect(failing).rejects.toThrow('Refused');
  for (let turn = 0; turn < 100; turn++) await setImmediate();
  expect(begun).toBeLessThan(10);
});
