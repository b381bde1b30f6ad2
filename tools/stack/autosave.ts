/** The most that a kill may lose. */
export const MOST_LOST_MS = 30_000;
const TICK_MS = 1000;
/** The rest is left for a save that takes much longer than the last one did. */
const LONGEST_WAIT_MS = 10_000;
const MARGIN_MS = 5000;

export interface Saving {
  /** When the oldest unsaved change was made, by `performance.now()`. */
  changedAt: () => number | undefined;
  save: () => Promise<void>;
  /** Saves the stand-ins alone, which is cheap, and nothing if they have not changed. */
  saveProviders: () => Promise<void>;
  /** How long the last save took. */
  lastSaveMs: () => number;
  /** A sentence on the last save that succeeded. */
  describeLastSave: () => string;
  say: (line: string) => void;
}

/** Long enough that saving takes a small share of the time, and short enough to keep the promise. */
function waitBeforeSave(saveMs: number): number {
  return Math.min(2000 + 6 * saveMs, LONGEST_WAIT_MS, MOST_LOST_MS - MARGIN_MS - 3 * saveMs);
}

/** Saves soon after each change, and says when it cannot keep up. Gives the way to stop. */
export function startAutosave(saving: Saving): () => Promise<void> {
  let running: Promise<void> | undefined;
  /** The oldest change that the save under way, or one that failed, was to hold. */
  let owedSince: number | undefined;
  let failure: { error: Error; count: number; retryAt: number } | undefined;
  let trouble: 'failing' | 'slow' | undefined;

  function warn(kind: typeof trouble, line: string) {
    if (trouble !== kind) saving.say(`${line} ${saving.describeLastSave()}`);
    trouble = kind;
  }

  async function saveIfDue(now: number) {
    const since = owedSince ?? saving.changedAt();
    if (since === undefined || now - since < waitBeforeSave(saving.lastSaveMs())) {
      await saving.saveProviders();
      if (since !== undefined) return;
    } else {
      owedSince = since;
      await saving.save();
      owedSince = undefined;
      // One that was in time by luck is no reason to say that all is well.
      const isQuick = performance.now() - since <= MOST_LOST_MS - MARGIN_MS;
      if (trouble === 'slow' && !isQuick) return void (failure = undefined);
    }
    if (trouble) saving.say('Everything is saved again, and on time.');
    failure = trouble = undefined;
  }

  const timer = setInterval(() => {
    const now = performance.now();
    // One failure is no news: a file deleted during the export is enough to cause it.
    if (failure && failure.count > 1) {
      warn('failing', `Saving fails, and will be tried again: ${failure.error.message.trim()}.`);
    } else if (owedSince !== undefined && now - owedSince > MOST_LOST_MS) {
      warn(
        'slow',
        `Saving is too slow for this much data on this machine: a kill now would lose more than ${MOST_LOST_MS / 1000} seconds. Ctrl-C still saves everything.`,
      );
    }
    if (running || now < (failure?.retryAt ?? 0)) return;
    running = saveIfDue(now)
      .catch((error: Error) => {
        const count = (failure?.count ?? 0) + 1;
        failure = { error, count, retryAt: performance.now() + Math.min(count, 10) * TICK_MS };
      })
      .finally(() => (running = undefined));
  }, TICK_MS);

  return async () => {
    clearInterval(timer);
    await running;
  };
}
