import { initializeTestEnvironment } from '@firebase/rules-unit-testing';
import { setLogLevel } from 'firebase/firestore';
import { stack } from '../../tools/drivers/stack';

setLogLevel('silent');

/** The rules that the stack has loaded: the project's own files. */
export const rules = await initializeTestEnvironment({
  projectId: stack.projectId,
  firestore: { host: '127.0.0.1', port: stack.firestorePort },
  storage: { host: '127.0.0.1', port: stack.storagePort },
});

export const BUCKET = `gs://${stack.storageBucket}`;
export const SIGNED_IN_AT = 1_000_000;

export function signedInAs(id: string, role?: string) {
  return rules.authenticatedContext(id, { auth_time: SIGNED_IN_AT, ...(role && { role }) });
}

/** Whether the rules let something through. Any other failure fails the test. */
export function isAllowed(attempt: PromiseLike<unknown>): PromiseLike<boolean> {
  return attempt.then(
    () => true,
    (error) => {
      if (['permission-denied', 'storage/unauthorized'].includes(error.code)) return false;
      throw error;
    },
  );
}
