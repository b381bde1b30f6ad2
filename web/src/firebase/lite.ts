import {
  connectFirestoreEmulator,
  doc,
  getDoc,
  getFirestore,
  setLogLevel,
} from 'firebase/firestore/lite';
import { app } from './app';

/** Firestore without listeners, at a fifth of the size. Import `./auth` too for a private read. */
export const lite = getFirestore(app);
if (LOCAL_STACK) connectFirestoreEmulator(lite, '127.0.0.1', LOCAL_STACK.firestorePort);
// Its warnings quote the request, and every failure reaches the caller anyway.
setLogLevel('error');

export async function readDocument<Data>(path: string): Promise<Data | undefined> {
  return (await getDoc(doc(lite, path))).data() as Data | undefined;
}
