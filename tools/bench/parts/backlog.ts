import { formatNumber } from '../../../functions/src/domain/text/number-text';
import { sendJson } from '../../stack/emulators';
import { startFunctionsFramework } from '../../stack/functions-framework';
import type { Stack } from '../../stack/stack';
import { withBackend } from '../backend';
import type { Backlog } from '../backlog/backlogs';
import type { Figure } from '../bench';
import { scaled } from '../scale';
import { progress, secondsFor } from '../stopwatch';

const WARM_UP = scaled(300);
const SMALL = scaled(500);
const LARGE = scaled(2000);
/** `BENCH_BACKLOG` adds a larger pile, and the time for 100,000 then follows from its rate. */
const LARGEST = Number(process.env.BENCH_BACKLOG ?? LARGE);
/** The schedule takes on work for this many seconds of each minute. */
const WORKING_SECONDS = 50;

/** Items a second, from an otherwise empty database until none is left. */
async function drainRate(stack: Stack, scheduleUrl: string, backlog: Backlog, size: number) {
  const { postponeGatewaySweep } = await import('../seeding');
  const project = `${stack.firestoreUrl}/emulator/v1/projects/${stack.projectId}`;
  await sendJson('DELETE', `${project}/databases/(default)/documents`);
  await sendJson('DELETE', `${stack.inboxUrl}/api/email/all`);
  await Promise.all([backlog.pileUp(size, stack), postponeGatewaySweep()]);
  const countWaiting = async () => (await backlog.waiting().count().get()).data().count;

  let left = await countWaiting();
  if (left !== size) throw new Error(`${backlog.name}: ${left} of ${size} are waiting`);
  let seconds = 0;
  while (left > 0) {
    const before = left;
    seconds += await secondsFor(() => sendJson('POST', scheduleUrl));
    left = await countWaiting();
    if (left === before) throw new Error(`${backlog.name}: the schedule leaves ${left} undone`);
  }
  progress(`${backlog.name}: ${formatNumber(size)} in ${seconds.toFixed(1)} s`);
  return size / seconds;
}

export function measure(): Promise<Figure[]> {
  return withBackend(async (stack) => {
    const { BACKLOGS } = await import('../backlog/backlogs');
    const { url, close } = await startFunctionsFramework(stack, 'everyMinute');
    const figures: Figure[] = [];
    try {
      for (const backlog of BACKLOGS) {
        await drainRate(stack, url, backlog, WARM_UP);
        const small = await drainRate(stack, url, backlog, SMALL);
        const large = await drainRate(stack, url, backlog, LARGE);
        const { name } = backlog;
        // Work that grew with the backlog would leave a quarter of the rate. The rest is for noise.
        const kept = { value: (100 * large) / small, unit: '%', goal: 70, higherIsBetter: true };
        const rate = LARGEST > LARGE ? await drainRate(stack, url, backlog, LARGEST) : large;
        const minutes = 100_000 / (rate * WORKING_SECONDS);
        figures.push(
          { name: `${name}: rate at ${formatNumber(LARGE)}`, value: large, unit: '/s' },
          { name: `${name}: against the rate at ${formatNumber(SMALL)}`, ...kept },
          { name: `${name}: time to drain 100,000`, value: minutes, unit: 'min', goal: 60 },
        );
      }
    } finally {
      await close();
    }
    return figures;
  });
}
