import { serveFunctions } from '../../stack/functions-framework';
import { withBackend } from '../backend';
import type { Figure } from '../bench';

export function measure(): Promise<Figure[]> {
  return withBackend(async (stack) => {
    const served = await serveFunctions(stack, [
      'publicCalls',
      'candidateCalls',
      'razorpayWebhook',
    ]);
    const { measureExamDay } = await import('../load/exam-day');
    return measureExamDay({ ...stack, urls: served.urls }).finally(served.close);
  });
}
