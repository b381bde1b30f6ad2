import type { FirebaseOptions } from 'firebase/app';

async function hostedProject(): Promise<FirebaseOptions> {
  return (await fetch('/__/firebase/init.json')).json() as Promise<FirebaseOptions>;
}

/** Hosting says which project it serves, so one build suits any project. */
export const project: FirebaseOptions = LOCAL_STACK
  ? { projectId: LOCAL_STACK.projectId, storageBucket: LOCAL_STACK.storageBucket, apiKey: 'local' }
  : await hostedProject();
