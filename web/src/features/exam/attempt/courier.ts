import { SECOND } from '@domain/time';
import { asFailure, type Failure } from '@web/firebase/failure';

/** A request, which resolves with what to do about its reply. */
export type Errand = () => Promise<() => void>;

const FIRST_PATIENCE = 8 * SECOND;
const MOST_PATIENCE = 30 * SECOND;
/** Near the deadline, six quick tries fit in the grace where one patient try would fill it. */
const URGENT = { patience: 5 * SECOND, tries: 6 };
const LONGEST_PAUSE = 4 * SECOND;

/**
 * Runs errands one at a time until `next` has none, and tries again after a failure. A reply that
 * comes after it was given up on is ignored, so replies are never acted on out of order.
 */
export function createCourier(
  next: () => Errand | undefined,
  onFailure: (why: Failure) => void,
  isUrgent: () => boolean,
) {
  let isRunning = false;
  /** Since there was last nothing to do. */
  let failures = 0;
  /** Since the last reply, or the last call to hurry. */
  let misses = 0;
  let endPause: (() => void) | undefined;
  let giveUp: (() => void) | undefined;

  async function inTime(errand: Errand) {
    const patience =
      isUrgent() && misses < URGENT.tries
        ? URGENT.patience
        : Math.min(FIRST_PATIENCE * (misses + 1), MOST_PATIENCE);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<undefined>((resolve, reject) => {
      giveUp = () => resolve(undefined);
      timer = setTimeout(() => reject(new Error('No reply came in time')), patience);
    });
    return Promise.race([errand(), late]).finally(() => clearTimeout(timer));
  }

  function pause() {
    // Uneven, so that a hall of phones does not come back all at once.
    const length = Math.min(failures * failures * 250, LONGEST_PAUSE) * (0.5 + Math.random() / 2);
    return new Promise<void>((resolve) => {
      endPause = resolve;
      setTimeout(resolve, length);
    });
  }

  async function run() {
    isRunning = true;
    for (let errand = next(); errand; errand = next()) {
      try {
        (await inTime(errand))?.();
        misses = 0;
      } catch (error) {
        misses += 1;
        failures += 1;
        onFailure(asFailure(error));
        await pause();
      }
    }
    failures = 0;
    isRunning = false;
  }

  /** Call when there may be something to send, or a better chance of sending it. */
  function nudge(): void {
    endPause?.();
    if (!isRunning) void run();
  }

  /** The same, without waiting for a request that may have vanished into a dead signal. */
  function hurry(): void {
    misses = 0;
    giveUp?.();
    nudge();
  }

  return { nudge, hurry };
}
