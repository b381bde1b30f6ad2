import { envelopeOf } from '../../functions/src/domain/call-envelope';
import type {
  Contract,
  InputOf,
  OutputOf,
  RefusalDetails,
} from '../../functions/src/domain/contract';
import { auth } from '../../functions/src/records/sign-in-accounts';
import type { StackAddresses } from '../stack/addresses';
import { sendJson } from '../stack/emulators';

export interface Portal extends Pick<StackAddresses, 'authUrl' | 'razorpayUrl'> {
  frameworkUrls: Record<
    'candidateCalls' | 'adminCalls' | 'razorpayWebhook' | 'everyMinute',
    string
  >;
}

/** Refusals that an ordered outage explains. Any other ends the run. */
const OUTAGES = ['order-failed', 'gateway-unavailable'];
const MOST_TRIES = 10;

/** Signs an account in, and gives a caller that presses again after an outage, as a person would. */
export async function clientFor({ authUrl, frameworkUrls }: Portal, accountId: string) {
  const signIn = `${authUrl}/identitytoolkit.googleapis.com/v1/accounts:signInWithCustomToken?key=local`;
  const token = await auth.createCustomToken(accountId);
  const session = await sendJson('POST', signIn, { token, returnSecureToken: true });
  const { idToken } = (await session.json()) as { idToken: string };

  return async <C extends Contract<'candidate' | 'admin'>>(
    { audience, name }: C,
    input: InputOf<C>,
    expected?: string,
  ): Promise<OutputOf<C> | undefined> => {
    for (let tries = 1; ; tries += 1) {
      const response = await fetch(frameworkUrls[`${audience}Calls`], {
        method: 'POST',
        headers: { 'content-type': 'application/json', authorization: `Bearer ${idToken}` },
        body: JSON.stringify({ data: envelopeOf({ name }, input) }),
      });
      const { result, error } = (await response.json()) as {
        result?: OutputOf<C>;
        error?: { message: string; details?: RefusalDetails };
      };
      const reason = error?.details?.reason ?? '';
      if (!error || reason === expected) return result;
      if (!OUTAGES.includes(reason) || tries === MOST_TRIES) {
        throw new Error(`${name} failed for ${accountId}: ${error.message}`);
      }
    }
  };
}

export type Client = Awaited<ReturnType<typeof clientFor>>;
