import { getFunctions, httpsCallableFromURL } from 'firebase/functions';
import type { Audience } from '@domain/calls/contract';
import { app } from './app';
import { auth } from './auth';

if (APP_CHECK_SITE_KEY) (await import('./app-check')).startAppCheck(APP_CHECK_SITE_KEY);

/** Goes through Hosting: a request to the page's own origin needs no preflight. */
export async function invoke(
  audience: Audience,
  request: object,
  timeout?: number,
): Promise<unknown> {
  if (audience !== 'public') await auth.authStateReady();
  const url = `${location.origin}/calls/${audience}`;
  // The SDK would send an absent field as null.
  const data: unknown = JSON.parse(JSON.stringify(request));
  return (await httpsCallableFromURL(getFunctions(app), url, { timeout })(data)).data;
}
