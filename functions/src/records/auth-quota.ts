import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../domain/time';
import { unavailable } from '../platform/calls/refusal';
import { secureRandom } from '../platform/secrecy';

/** Two such waits fit in the minute that Hosting gives a call. */
const PATIENCE = 20 * SECOND;
const LONGEST_PAUSE = 4 * SECOND;

/** The SDK gives some of Auth's throttling no code of its own, and quotes it in the message. */
function isOverQuota(error: unknown): boolean {
  const { code = '', message = '' } = error as { code?: string; message?: string };
  return /quota|too.many|resource.exhausted/i.test(`${code} ${message}`);
}

/** Auth takes ten account updates a second from the whole project, so in a rush each waits its turn. */
export async function withinAuthQuota<Result>(request: () => Promise<Result>): Promise<Result> {
  const giveUpAt = performance.now() + PATIENCE;
  for (
    let pause = SECOND / 4;
    performance.now() < giveUpAt;
    pause = Math.min(pause * 2, LONGEST_PAUSE)
  ) {
    try {
      return await request();
    } catch (error) {
      if (!isOverQuota(error)) throw error;
    }
    await sleep(pause * (0.5 + secureRandom()));
  }
  throw unavailable({
    reason: 'busy',
    text: {
      en: 'Many people are setting passwords just now. Please try again in a minute.',
      hi: 'अभी बहुत लोग पासवर्ड बना रहे हैं। कृपया एक मिनट बाद फिर कोशिश करें।',
    },
  });
}
