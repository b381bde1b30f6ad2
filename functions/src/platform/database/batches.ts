import pLimit from 'p-limit';

const AT_ONCE = 4;

/** Works on a few batches at a time, so that no round trip idles. Results keep their order. */
export async function inBatches<Item, Result>(
  items: Item[],
  size: number,
  work: (batch: Item[]) => Promise<Result>,
): Promise<Result[]> {
  const limit = pLimit(AT_ONCE);
  const batches = Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    limit(work, items.slice(at * size, (at + 1) * size)),
  );
  // After a failure, the batches that have not begun never do.
  return Promise.all(batches).finally(limit.clearQueue);
}
