import { createHash } from 'node:crypto';
import type { Random } from '../../functions/src/domain/shards';

/** The same seed gives the same numbers, so a made-up run can be repeated. */
export function seededRandom(seed: string | number): Random {
  let block = createHash('sha512').update(String(seed)).digest();
  let offset = 0;
  return () => {
    if (offset === block.length) [block, offset] = [createHash('sha512').update(block).digest(), 0];
    offset += 4;
    return block.readUInt32BE(offset - 4) / 2 ** 32;
  };
}

export function pickOne<Item>(items: ArrayLike<Item>, random: Random): Item {
  return items[Math.floor(random() * items.length)] as Item;
}
