/**
 * An index that starts with a rising time takes at most 500 writes a second. Busy collections put
 * a random `shard` in front of the time, and queries ask for `shard in SHARDS`.
 */
export const SHARDS = [0, 1, 2, 3, 4, 5, 6, 7];

/** A source of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

export function pickShard(random: Random): number {
  return Math.floor(random() * SHARDS.length);
}
