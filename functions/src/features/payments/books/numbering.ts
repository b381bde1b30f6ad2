import { numberInSeries, seriesOf } from '../../../domain/payments/fee-rules';
import type { Invoice } from '../../../domain/payments/ledger';
import type { Chore } from '../../../platform/background/chores';
import { collectionOf, db } from '../../../platform/database/firestore';
import { applicants } from '../../../records/collections';
import { enqueue } from '../../../platform/background/outbox';
import { invoiceEmail } from '../payment-messages';
import { ignoreLostRace, invoices, unchangedSince } from '../records';

const PAGE = 500;

interface Counter {
  /** The last serial given in each series. */
  serials: Record<string, number>;
  lastIssuedAt: number;
}

const counterRef = collectionOf<Counter>('counters').doc('invoices');

export const unnumberedInvoices = invoices.where('number', '==', null).orderBy('createdAt');

/** The stored documents that this page's notes refer to. */
async function originalsOf(drafts: Invoice[]): Promise<Map<string, Invoice | undefined>> {
  const notes = drafts.filter(({ kind }) => kind !== 'invoice');
  const ids = notes.flatMap(({ paymentId, cancels }) =>
    cancels ? [paymentId, cancels.id] : paymentId,
  );
  const found = await Promise.all(ids.map((id) => invoices.doc(id).get()));
  return new Map(found.map((doc) => [doc.id, doc.data()]));
}

/**
 * Numbers the oldest drafts, and says how many. It takes no lock, so it holds up no settlement.
 * The numbers, the counter and the e-mails are one commit, which fails if another run has moved
 * the counter since it was read: hence no gap and no repeat.
 */
async function numberPage(now: number): Promise<number> {
  const stored = await counterRef.get();
  const drafts = (await unnumberedInvoices.limit(PAGE).get()).docs.map((doc) => doc.data());
  if (drafts.length === 0) return 0;
  const counter = stored.data() ?? { serials: {}, lastIssuedAt: 0 };
  const originals = await originalsOf(drafts);
  const batch = db.batch();
  for (const draft of drafts) {
    // The time of the payment, but never before a lower number's.
    const issuedAt = (counter.lastIssuedAt = Math.max(counter.lastIssuedAt, draft.createdAt));
    const series = seriesOf(draft, issuedAt);
    const serial = (counter.serials[series] = (counter.serials[series] ?? 0) + 1);
    const original = draft.kind !== 'invoice' ? originals.get(draft.paymentId) : undefined;
    const against =
      original?.number && original.issuedAt
        ? { number: original.number, issuedAt: original.issuedAt }
        : null;
    const cancels = draft.cancels && {
      ...draft.cancels,
      number: originals.get(draft.cancels.id)?.number ?? null,
    };
    const number = numberInSeries(series, serial);
    const issue = { number, issuedAt, against, mailTo: null, ...(cancels && { cancels }) };
    const issued = { ...draft, ...issue };
    originals.set(draft.id, issued);
    batch.update(invoices.doc(draft.id), issue);
    if (!draft.mailTo) continue;
    const to = { ...draft.mailTo, accountPath: applicants.doc(draft.applicantId).path };
    const email = invoiceEmail(issued, draft.mailTo.language);
    enqueue(
      batch,
      to,
      { lane: 'bulk', purpose: draft.kind === 'invoice' ? 'receipt' : 'refund', email },
      now,
    );
  }
  if (stored.exists) batch.update(counterRef, { ...counter }, unchangedSince(stored));
  else batch.create(counterRef, counter);
  // Only the commit can lose to another run, which will take the rest. A failed read is reported.
  return (await batch.commit().catch(ignoreLostRace)) ? drafts.length : 0;
}

export const numberInvoices: Chore = {
  name: 'number invoices',
  async run({ now, until }) {
    while (Date.now() < until) if ((await numberPage(now)) < PAGE) return;
  },
};
