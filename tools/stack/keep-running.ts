import { Advice } from './advice';

const MOST_DEATHS = 3;
const WITHIN_MINUTES = 5;

export interface Supervised {
  /** Settles when the emulators that now run have died. */
  crashed: () => Promise<Advice>;
  restart: () => Promise<void>;
  /** Starts what runs beside live emulators, and gives the way to stop it. */
  startTimers: () => () => Promise<void>;
  describeLastSave: () => string;
  say: (line: string) => void;
}

/**
 * Starts the emulators again whenever they die, until a stop is asked for or they keep dying. Says
 * whether they were running at the stop.
 */
export async function keepRunning(portal: Supervised, stopRequested: Promise<void>) {
  let deaths: number[] = [];

  function announce({ message }: Error): void {
    const now = performance.now();
    deaths = [...deaths.filter((time) => now - time < WITHIN_MINUTES * 60_000), now];
    const news = `${message} ${portal.describeLastSave()}`;
    if (deaths.length < MOST_DEATHS) return portal.say(`\n${news} Starting again from it…`);
    throw new Advice(
      `\n${news}\nThe emulators have died ${MOST_DEATHS} times in ${WITHIN_MINUTES} minutes, so Chayan has stopped. The usual cause is too little free memory or disk space: free some, or read the log, and start again. The last save is kept.`,
    );
  }

  for (;;) {
    const stopTimers = portal.startTimers();
    let death: Error | void = await Promise.race([stopRequested, portal.crashed()]);
    const timersStopped = stopTimers();
    if (!death) return timersStopped.then(() => true);
    while (death) {
      announce(death);
      const restarted = portal.restart().catch((error: Error) => error);
      const outcome = await Promise.race([stopRequested.then(() => 'stop' as const), restarted]);
      if (outcome === 'stop') return false;
      death = outcome;
    }
    portal.say('Running again. Reload any open page.');
  }
}
