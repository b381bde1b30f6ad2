import { Agent, request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { envelopeOf } from '../../functions/src/domain/call-envelope';
import { signInAddress } from '../../functions/src/domain/people/account-id';
import type { Contract, InputOf, OutputOf } from '../../functions/src/domain/contract';
import type { StackAddresses } from '../stack/addresses';

// An idle connection is dropped before a server can close it under a new request.
const agent = new Agent({ keepAlive: true, timeout: 3000 });

/** Not `fetch`, which would take several times as much CPU from the servers that are being timed. */
export async function postJson<Reply>(url: string, body: object, more = {}): Promise<Reply> {
  const headers = { 'content-type': 'application/json', ...more };
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    request(url, { method: 'POST', agent, headers }, resolve)
      .on('error', reject)
      .end(JSON.stringify(body)),
  );
  const reply = await text(response);
  if ((response.statusCode ?? 500) >= 300) {
    throw new Error(`${url} answered ${response.statusCode}: ${reply}`);
  }
  return JSON.parse(reply || 'null') as Reply;
}

/** The header that makes a request a signed-in person's. */
export interface Session {
  authorization: string;
}

export async function signIn(
  { authUrl }: StackAddresses,
  { id, password }: { id: string; password: string },
): Promise<Session> {
  const { idToken } = await postJson<{ idToken: string }>(
    `${authUrl}/identitytoolkit.googleapis.com/v1/accounts:signInWithPassword?key=local`,
    { email: signInAddress(id), password, returnSecureToken: true },
  );
  return { authorization: `Bearer ${idToken}` };
}

export function callerOf(url: string, session?: Session) {
  return async <C extends Contract>({ name }: C, input: InputOf<C>) =>
    (await postJson<{ result: OutputOf<C> }>(url, { data: envelopeOf({ name }, input) }, session))
      .result;
}
