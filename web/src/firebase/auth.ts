import {
  browserLocalPersistence,
  connectAuthEmulator,
  initializeAuth,
  inMemoryPersistence,
} from 'firebase/auth';
import { preconnect } from 'react-dom';
import { app } from './app';

// Not `getAuth`, which would bring the code for pop-ups and redirects.
export const auth = initializeAuth(app, {
  persistence: [browserLocalPersistence, inMemoryPersistence],
});
if (LOCAL_STACK) connectAuthEmulator(auth, LOCAL_STACK.authUrl, { disableWarnings: true });
// This loads as the person starts to type, so the connection is ready when they sign in.
else preconnect(`https://${auth.config.apiHost}`, { crossOrigin: 'anonymous' });
