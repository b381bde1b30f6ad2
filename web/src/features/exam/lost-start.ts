import { useEffect } from 'react';
import { SECOND } from '@domain/time';
import { refreshSession } from '@web/firebase/session';
import { createKeptStore } from '@web/firebase/store';

/** When Start had no reply, so an attempt may be running. Kept, as a reload may find no signal. */
export const startLostAt = createKeptStore<number | null>('start-lost-at', null);

/** By then the server has either dealt with the request or given it up. */
const LONGEST_START = 60 * SECOND;
const LONGEST_GAP = 4 * SECOND;

/** Reads the candidate's record until the doubt ends. An attempt found there opens the room. */
export function useSearchForAttempt(): boolean {
  const lostAt = startLostAt.useValue();
  useEffect(() => {
    if (lostAt === null) return;
    let timer: number | undefined;
    const look = (gap: number) => {
      const isLastWord = Math.abs(Date.now() - lostAt) > LONGEST_START;
      // Not awaited: a read can vanish into a dead signal.
      refreshSession().then(
        () => isLastWord && startLostAt.get() === lostAt && startLostAt.set(null),
        () => undefined,
      );
      timer = window.setTimeout(look, gap, Math.min(gap * 2, LONGEST_GAP));
    };
    look(SECOND);
    return () => clearTimeout(timer);
  }, [lostAt]);
  return lostAt !== null;
}
