import type { Cycle } from '../domain/people/cycle';
import { hasUnusedTestFee } from '../domain/payments/fee-rules';
import { config } from '../platform/config';
import { Refusal } from '../platform/calls/refusal';

export function isTestMode(): boolean {
  return config('RAZORPAY_KEY_ID').startsWith('rzp_test_');
}

/** Made with test keys, in a portal that has since gone live. Its webhooks can still arrive. */
export function isLeftFromTesting({ isTest }: { isTest: boolean }): boolean {
  return isTest && !isTestMode();
}

/** Keeps the final exam shut in the minute before the schedule makes such a fee due again. */
export function assertNoTestFee(cycle: Cycle): void {
  if (!hasUnusedTestFee(cycle) || isTestMode()) return;
  throw new Refusal('wrong-step', {
    en: 'Your earlier payment was made in test mode and took no money, so the fee is still due. Try again in a minute, and you will be taken to pay.',
    hi: 'आपका पिछला भुगतान टेस्ट मोड में हुआ था और उसमें कोई पैसा नहीं कटा, इसलिए शुल्क अभी बाक़ी है। एक मिनट बाद फिर कोशिश करें; तब भुगतान का पेज खुलेगा।',
  });
}
