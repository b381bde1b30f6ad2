import type { Audience } from '@domain/contract';
import { SECOND } from '@domain/time';
import { auth } from './auth';

const appCheckToken = APP_CHECK_SITE_KEY
  ? (await import('./app-check')).startAppCheck(APP_CHECK_SITE_KEY)
  : undefined;

type Reply =
  { result: unknown } | { error: { status: string; message: string; details?: unknown } };

async function idToken(): Promise<string | undefined> {
  await auth.authStateReady();
  return auth.currentUser?.getIdToken();
}

/**
 * Firebase's callable protocol, through Hosting: a request to the page's own origin needs no
 * preflight. The Functions SDK would take its App Check token only from the shared app.
 */
export async function invoke(
  audience: Audience,
  data: object,
  timeout = 70 * SECOND,
): Promise<unknown> {
  const [bearer, attestation] = await Promise.all([
    audience === 'public' ? undefined : idToken(),
    appCheckToken?.(),
  ]);
  const response = await fetch(`/calls/${audience}`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      ...(bearer && { authorization: `Bearer ${bearer}` }),
      ...(attestation && { 'x-firebase-appcheck': attestation }),
    },
    body: JSON.stringify({ data }),
    signal: AbortSignal.timeout(timeout),
  });
  const reply = (await response.json()) as Reply;
  if ('result' in reply) return reply.result;
  const { status, message, details } = reply.error;
  throw Object.assign(new Error(message), { code: status.toLowerCase(), details });
}
