import { formatNumber } from '../../../functions/src/domain/text/number-text';
import type { AdminRig } from '../admin-rig';
import type { Figure } from '../bench';
import { progress, timed } from '../stopwatch';

/** The goal for 100,000 records, in seconds. Fewer get their share of it. */
const PACES = { preview: 5, onePass: 60, longer: 180, transactions: 360 };
const LEAST_GOAL = 5;

/** Times pieces of work, and keeps each one's figure. `#` in a name stands for the count. */
export function timerOf(rig: AdminRig) {
  const figures: Figure[] = [];
  async function time<Result>(
    label: string,
    count: number,
    pace: keyof typeof PACES,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const { result, seconds } = await timed(work);
    const name = label.replace('#', formatNumber(count));
    const goal = Math.max(LEAST_GOAL, (PACES[pace] * count) / 100_000);
    figures.push({ name, value: seconds, unit: 's', goal });
    progress(`${name}: ${seconds.toFixed(1)} s, ${Math.round(rig.peakMemory())} MiB`);
    return result;
  }
  return { ...rig, time, figures };
}

export type Timer = ReturnType<typeof timerOf>;
