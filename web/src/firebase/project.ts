import type { FirebaseOptions } from 'firebase/app';
import { SECOND } from '@domain/time';

/** Hosting says which project it serves, so one build suits any project. */
export const project: FirebaseOptions = LOCAL_STACK
  ? { projectId: LOCAL_STACK.projectId, storageBucket: LOCAL_STACK.storageBucket, apiKey: 'local' }
  : {};

async function readProject(): Promise<void> {
  try {
    Object.assign(project, await (await fetch('/__/firebase/init.json')).json());
  } catch {
    await new Promise((resolve) => setTimeout(resolve, 2 * SECOND));
    return readProject();
  }
}

/** No SDK may load before this. Not a top-level await, which the oldest browsers cannot parse. */
export const projectIsKnown =
  LOCAL_STACK || import.meta.env.SSR ? Promise.resolve() : readProject();
