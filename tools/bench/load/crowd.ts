import pLimit from 'p-limit';

const AT_ONCE = 20;

/** Keeps twenty people busy, with no pause for thought. */
export function twentyAtATime<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>) {
  const limit = pLimit(AT_ONCE);
  return Promise.all(items.map((item) => limit(work, item)));
}
