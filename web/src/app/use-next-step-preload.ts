import { useEffect } from 'react';
import { loadCallables } from '@web/firebase/calls';
import { loadSignIn } from '@web/firebase/session';
import { routeAt, type SiteRoute } from './routes';

const SIGNS_OF_STARTING = ['focusin', 'pointerdown', 'input'];

/** Fetches what the next step needs while the person is busy with this one, and not before. */
export function useNextStepPreload(route: SiteRoute | undefined): void {
  useEffect(() => {
    if (!route) return;
    const listening = new AbortController();
    const preload = async () => {
      listening.abort();
      await Promise.all([loadCallables(), loadSignIn()]);
      for (const path of route.next) await routeAt(path)?.preload();
    };
    // A failure here is met again, and reported, when the code is really needed.
    const start = () => void (navigator.onLine && preload().catch(() => undefined));
    if (route.access === 'candidate') start();
    for (const type of SIGNS_OF_STARTING)
      addEventListener(type, start, { signal: listening.signal });
    return () => listening.abort();
  }, [route]);
}
