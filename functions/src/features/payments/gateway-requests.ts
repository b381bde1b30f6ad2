import * as logger from 'firebase-functions/logger';
import pLimit from 'p-limit';
import { GatewayError } from '../../gateways/razorpay';
import { Refusal } from '../../platform/calls/refusal';

/** Gives undefined when the gateway cannot answer just now. */
export async function unlessGatewayDown<Answer>(
  request: Promise<Answer>,
): Promise<Answer | undefined> {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error;
    logger.warn('The gateway could not be asked', { cause: error.message });
    return undefined;
  }
}

/** For an admin's call, which can quote the gateway. */
export async function refuseIfGatewayDown<Answer>(request: Promise<Answer>): Promise<Answer> {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof GatewayError)) throw error;
    const text = `Razorpay could not be asked (${error.message}). Please try again.`;
    throw new Refusal('gateway-unavailable', text, { code: 'unavailable' });
  }
}

/** Few enough that background work leaves the gateway's rate limit to people who are paying. */
const AT_ONCE = 8;

/** Works through a list, a few at a time. One item's failure holds up no other, and is thrown at the end. */
export async function forEachThrottled<Item>(
  items: Item[],
  work: (item: Item) => unknown,
): Promise<void> {
  const limit = pLimit(AT_ONCE);
  const outcomes = await Promise.allSettled(items.map((item) => limit(work, item)));
  const failure = outcomes.find((outcome) => outcome.status === 'rejected');
  if (failure) throw failure.reason;
}
