import { browserLocalPersistence, connectAuthEmulator, initializeAuth } from 'firebase/auth';
import { app } from './app';

// Not `getAuth`, which would bring the code for pop-ups and redirects.
export const auth = initializeAuth(app, { persistence: browserLocalPersistence });
if (LOCAL_STACK) connectAuthEmulator(auth, LOCAL_STACK.authUrl, { disableWarnings: true });
