import { hasUnusedTestFee, withoutTestFee } from '../../../domain/payments/fee-rules';
import { isTestMode } from '../../../gateways/razorpay-mode';
import type { Chore } from '../../../platform/background/chores';
import { applicants } from '../../../records/collections';
import { forEachThrottled } from '../gateway-requests';
import { ignoreLostRace, unchangedSince } from '../records';

const PAGE = 500;

/** Under live keys, makes each unused fee that was paid with test keys due again. */
export const dropTestFees: Chore = {
  name: 'drop test fees',
  async run({ until }) {
    const unfinished = applicants
      .where('cycle.fee.isTest', '==', true)
      .where('cycle.status', '!=', 'finalExamComplete');
    while (!isTestMode() && Date.now() < until) {
      const { docs } = await unfinished.limit(PAGE).get();
      const unused = docs.filter((doc) => hasUnusedTestFee(doc.data().cycle));
      if (unused.length === 0) return;
      await forEachThrottled(unused, (doc) => {
        const cycle = withoutTestFee(doc.data().cycle);
        return doc.ref.update({ cycle }, unchangedSince(doc)).catch(ignoreLostRace);
      });
    }
  },
};
