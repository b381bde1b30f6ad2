import pLimit from 'p-limit';
import { Advice } from './advice';
import { watchChanges } from './change-watch';
import { saveStack } from './save';
import { lastSaveTime } from './saved-data';
import { startStack, type Stack, type StackOptions } from './stack';

export const LOCAL_PORTAL_DIR = '.chayan/portal';

export type LocalPortal = Awaited<ReturnType<typeof openLocalPortal>>;

function describeLastSave(workDir: string): string {
  const time = lastSaveTime(workDir);
  if (!time) return 'Nothing has been saved yet.';
  const isToday = time.toDateString() === new Date().toDateString();
  const day = isToday ? '' : ` on ${time.toLocaleDateString('en-IN', { dateStyle: 'medium' })}`;
  return `The last save was at ${time.toLocaleTimeString('en-GB')}${day}.`;
}

/** Starts a stack on the current folder's saved data. It saves only when it is told to. */
export async function openLocalPortal(options: StackOptions = {}) {
  const stack = await startStack({ workDir: LOCAL_PORTAL_DIR, ...options, keepData: true });
  // Firestore reports its writes to the Functions emulator, and to nothing else.
  const watch = options.functions === false ? undefined : watchChanges(stack);
  const oneAtATime = pLimit(1);
  let lastSaveMs = 0;

  async function save() {
    const began = performance.now();
    try {
      await saveStack(stack, watch);
    } catch (error) {
      watch?.noteChange();
      throw error;
    }
    lastSaveMs = performance.now() - began;
  }

  return {
    stack,
    isNew: !lastSaveTime(stack.workDir),
    save: () => oneAtATime(save),
    saveProviders: stack.saveProviders,
    changedAt: () => watch?.changedAt(),
    lastSaveMs: () => lastSaveMs,
    describeLastSave: () => describeLastSave(stack.workDir),

    /** Starts the emulators again, from the last save. */
    async restart() {
      await oneAtATime(stack.restartEmulators);
      watch?.startOver();
    },

    /** Gives what `work` gives, unless the emulators die first: their clients would wait for ever. */
    async unlessCrashed<Result>(work: Promise<Result>): Promise<Result> {
      const crash = stack.crashed().then(({ message }) => {
        throw new Advice(`${message} ${describeLastSave(stack.workDir)} Start again to carry on.`);
      });
      return Promise.race([work, crash]);
    },
  };
}

/**
 * Starts the emulators on the current folder's saved data, runs `work` with firebase-admin pointed
 * at them, saves and stops. If `work` fails, or `save` is false, the saved data stays as it was.
 */
export async function withSavedData<Result>(
  work: (stack: Stack) => Promise<Result>,
  { save = true, ...options }: StackOptions & { save?: boolean } = {},
): Promise<Result> {
  const portal = await openLocalPortal({ web: false, functions: false, ...options });
  try {
    Object.assign(process.env, portal.stack.env);
    const result = await portal.unlessCrashed(work(portal.stack));
    if (save) await portal.save();
    return result;
  } finally {
    await portal.stack.close();
  }
}
