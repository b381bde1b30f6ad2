import { setTimeout as sleep } from 'node:timers/promises';
import { doc, getDoc } from 'firebase/firestore/lite';

/** Sessions are told apart by the second in which they began. */
export const nextSecond = () => sleep(1010 - (Date.now() % 1000));
export const readsOwnRecord = (actor) =>
  getDoc(doc(actor.firestore, 'applicants', actor.id)).then(
    () => true,
    () => false,
  );
