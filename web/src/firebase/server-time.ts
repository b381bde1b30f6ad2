import { SECOND } from '@domain/time';
import { createStore } from './store';

const PATIENCE = 5 * SECOND;

/**
 * The server's time when the page's steady clock read zero. Nobody can set that clock. It may stop
 * while the phone sleeps, which errs towards the candidate until the next check.
 */
const origin = createStore<number | null>(null);

export const useServerTimeOrigin = origin.useValue;

/** Undefined until the server has been asked. A phone's own date can be months out. */
export function serverTime(): number | undefined {
  const known = origin.get();
  return known === null ? undefined : known + performance.now();
}

async function readDateHeader(): Promise<void> {
  const { headers } = await fetch('/favicon.svg', { method: 'HEAD', cache: 'no-store' });
  // The header drops the fraction of a second.
  const now = Date.parse(headers.get('date') ?? '') + SECOND / 2;
  origin.set((now || Date.now()) - performance.now());
}

/** Never rejects, and never holds a page up for long. */
export async function checkServerTime(): Promise<void> {
  if (!navigator.onLine) return;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  await Promise.race([readDateHeader().catch(() => undefined), late]);
}

/** The server's time or, if it cannot be had, the phone's. */
export async function loadServerTime(): Promise<number> {
  if (origin.get() === null) await checkServerTime();
  return serverTime() ?? Date.now();
}
