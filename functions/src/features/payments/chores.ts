import type { CollectionReference, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import type { Chore } from '../../platform/background/chores';
import { recordHeldEvents } from './gateway-events';
import { forEachThrottled } from './gateway-requests';
import { pollOrder } from './fees/gateway-sync';
import { numberInvoices } from './books/numbering';
import { sweepGateway } from './books/reconciliation';
import { orders, refunds } from './records';
import { sendOrPollRefund } from './refunds/refund-reports';
import { dropTestFees } from './fees/test-fees';

const PAGE = 200;

/** A record that fails stays due, and a page with a failure ends the run: the gateway needs rest. */
function whenDue<Data extends { dueAt: number | null }>(
  name: string,
  records: CollectionReference<Data, Data>,
  attend: (record: QueryDocumentSnapshot<Data>, now: number) => Promise<void>,
): Chore {
  return {
    name,
    async run({ now, until }) {
      const due = records.where('dueAt', '<=', now).orderBy('dueAt');
      while (Date.now() < until) {
        // Attending to a record moves it out of this query.
        const { docs } = await due.limit(PAGE).get();
        await forEachThrottled(docs, (doc) => Date.now() < until && attend(doc, Date.now()));
        if (docs.length < PAGE) return;
      }
    },
  };
}

/** These would find a payment that is held, and date it now: perhaps after its cycle has lapsed. */
function afterHeldEvents(...chores: Chore[]): Chore {
  return {
    name: chores.map(({ name }) => name).join(', '),
    async run(clock) {
      if (!(await recordHeldEvents(clock.until))) return;
      await forEachThrottled(chores, ({ run }) => run(clock));
    },
  };
}

export const paymentChores: Chore[] = [
  afterHeldEvents(whenDue('poll open orders', orders, pollOrder), sweepGateway),
  whenDue('pursue refunds', refunds, (refund, now) => sendOrPollRefund(refund.data(), now)),
  dropTestFees,
  numberInvoices,
];
