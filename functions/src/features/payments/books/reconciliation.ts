import { setTimeout as sleep } from 'node:timers/promises';
import type {
  Disagreement,
  DisagreementKind,
  Payment,
  Refund,
} from '../../../domain/payments/ledger';
import type { Period } from '../../../domain/payments/ledger-filter';
import { formatRupees } from '../../../domain/payments/money';
import {
  describePaymentChange,
  describeRefundChange,
  NO_FINDINGS,
  withFindings,
  type Finding,
  type ReconciliationReport,
} from '../../../domain/payments/reconciliation-report';
import { DAY, endOfIstDay, MINUTE, SECOND, startOfIstDay } from '../../../domain/time';
import {
  disputesSince,
  fetchPayment,
  paymentsDuring,
  refundsDuring,
  type TimeSpan,
} from '../../../gateways/razorpay';
import type { GatewayPayment } from '../../../gateways/razorpay-entities';
import { isLeftFromTesting, isTestMode } from '../../../gateways/razorpay-mode';
import type { Chore } from '../../../platform/background/chores';
import { collectionOf } from '../../../platform/database/firestore';
import type { JobKind } from '../../../platform/background/jobs';
import { forEachThrottled, refuseIfGatewayDown, unlessGatewayDown } from '../gateway-requests';
import { flagDisagreement } from './disagreements';
import { syncPayment } from '../fees/gateway-sync';
import { advancesPayment, lateChargeOf } from '../fees/ledger-entry';
import { disagreements, payments } from '../records';
import { recordDispute, recordRefund, syncRefunds } from '../refunds/refund-reports';

const SLICE = 500;
const RETRY_PAUSES = [SECOND / 2, 2 * SECOND];
const SWEEP_EVERY = 15 * MINUTE;
/** A payment is listed under the time that it began, and may take a while to end. */
const SWEEP_OVERLAP = 30 * MINUTE;
/** Longer than a bank takes to decide a dispute. */
const DISPUTE_LIFE = 180 * DAY;

/** The kinds that a fresh comparison either finds again or mends. */
const COMPARED: DisagreementKind[] = ['unknown-order', 'not-at-gateway', 'refunds-differ'];

function differenceOf(entry: Payment | undefined, report: GatewayPayment | undefined) {
  if (entry?.state !== 'captured' || isLeftFromTesting(entry)) return undefined;
  if (!report?.captured || report.amount !== entry.amountPaise) {
    const theirs = report ? `${formatRupees(report.amount)} ${report.status}` : 'no such payment';
    const detail = `The ledger has ${formatRupees(entry.amountPaise)} captured. Razorpay has ${theirs}.`;
    return { kind: 'not-at-gateway', detail } as const;
  }
  if (report.amount_refunded === entry.refundedPaise) return undefined;
  const detail = `The ledger has ${formatRupees(entry.refundedPaise)} refunded. Razorpay has ${formatRupees(report.amount_refunded)}.`;
  return { kind: 'refunds-differ', detail } as const;
}

const readEntry = async (id: string) => (await payments.doc(id).get()).data();

/** Brings one payment level with the gateway, and lists whatever still differs. */
export async function recheck(paymentId: string, now: number) {
  let report = await fetchPayment(paymentId);
  if (report && (await syncPayment(report, now))?.state === 'captured') {
    await syncRefunds(paymentId, now);
  }
  const entry = await readEntry(paymentId);
  // It may have been captured or refunded since the first look.
  if (differenceOf(entry, report)) report = await fetchPayment(paymentId);
  const difference = differenceOf(entry, report);
  if (entry && difference)
    await flagDisagreement({ ...difference, paymentId, applicantId: entry.applicantId }, now);

  const isStray = !entry && report?.captured && report.amount_refunded < report.amount;
  const stillOpen = isStray ? 'unknown-order' : difference?.kind;
  const unresolved: Disagreement[] = [];
  for (const listed of (await disagreements.where('paymentId', '==', paymentId).get()).docs) {
    const { kind, isOpen } = listed.data();
    if (COMPARED.includes(kind) && kind !== stillOpen) await listed.ref.delete();
    // Marking a difference dealt with does not make the two sides agree.
    else if (isOpen || kind === stillOpen) unresolved.push(listed.data());
  }
  return { entry, unresolved };
}

/** What a comparison finds as it goes. It outlives a try that an outage cuts short. */
class Observations {
  readonly changes: Finding[] = [];
  readonly differences = new Map<string, Finding>();

  async recheck(paymentId: string, before: Payment | undefined, now: number): Promise<void> {
    const { entry, unresolved } = await recheck(paymentId, now);
    const change = entry && describePaymentChange(before, entry);
    if (change) this.changes.push({ paymentId, detail: change });
    for (const { id, kind, detail, isOpen, resolution } of unresolved) {
      if (!COMPARED.includes(kind)) continue;
      const remark = isOpen ? '' : ` Marked dealt with: “${resolution}”`;
      this.differences.set(id, { paymentId, detail: detail + remark });
    }
  }

  noteRefund(news: Refund | undefined): void {
    if (news) this.changes.push({ paymentId: news.paymentId, detail: describeRefundChange(news) });
  }
}

function ledgerDuring({ from, to }: TimeSpan) {
  return payments

    .where('isTest', '==', isTestMode())
    .where('createdAt', '>=', from)
    .where('createdAt', '<', to)
    .orderBy('createdAt');
}

/** Compares the start of a span both ways, and says where it stopped and how many it compared. */
async function reconcileSlice({ from, to }: TimeSpan, now: number, seen = new Observations()) {
  let { docs } = await ledgerDuring({ from, to }).limit(SLICE).get();
  const last = docs[SLICE - 1]?.data().createdAt;
  const slice = { from, to: last ? wholeSecondAfter(last) : to };
  // The gateway lists by whole seconds, so the slice takes all of its last one.
  if (last) ({ docs } = await ledgerDuring(slice).get());
  const entries = new Map(docs.map((doc) => [doc.id, doc.data()]));
  const reports = new Map((await paymentsDuring(slice)).map((report) => [report.id, report]));

  const ids = [...new Set([...entries.keys(), ...reports.keys()])];
  const differing = ids.filter((id) => {
    const [entry, report] = [entries.get(id), reports.get(id)];
    if (differenceOf(entry, report)) return true;
    return report && (advancesPayment(report, entry) || lateChargeOf(report, entry) !== undefined);
  });
  await forEachThrottled(differing, (id) => seen.recheck(id, entries.get(id), now));
  await forEachThrottled(await refundsDuring(slice), async (report) =>
    seen.noteRefund(await recordRefund(report, now)),
  );
  return { reached: slice.to, compared: ids.length };
}

async function reconcileDisputes(since: number, now: number, seen = new Observations()) {
  await forEachThrottled(await disputesSince(since), async (report) =>
    seen.noteRefund(await recordDispute(report, now)),
  );
}

const wholeSecondAfter = (time: number) => (Math.floor(time / SECOND) + 1) * SECOND;

/** A month takes hundreds of requests, so one that is dropped must not end the job. */
async function patiently<Answer extends object>(work: () => Promise<Answer>): Promise<Answer> {
  for (const pause of RETRY_PAUSES) {
    const answer = await unlessGatewayDown(work());
    if (answer) return answer;
    await sleep(pause);
  }
  return refuseIfGatewayDown(work());
}

type Progress = Partial<ReconciliationReport> & { reached: number };

export const reconcileJob: JobKind<Period, Progress, ReconciliationReport> = {
  kind: 'reconcileLedger',
  async step({ params, cursor }) {
    const now = Date.now();
    const period = { from: startOfIstDay(params.from), to: endOfIstDay(params.to) };
    const rest = { ...period, from: cursor?.reached ?? period.from };
    const seen = new Observations();
    const { reached, compared } = await patiently(async () => {
      const slice = await reconcileSlice(rest, now, seen);
      if (slice.reached >= period.to) await reconcileDisputes(period.from, now, seen);
      return slice;
    });
    const report = {
      compared: (cursor?.compared ?? 0) + compared,
      changes: withFindings(cursor?.changes ?? NO_FINDINGS, seen.changes),
      differences: withFindings(cursor?.differences ?? NO_FINDINGS, [...seen.differences.values()]),
    };
    if (reached >= period.to) return { result: report };
    const done = report.compared;
    const total = Math.max(done, (await ledgerDuring(period).count().get()).data().count);
    return { cursor: { ...report, reached }, progress: { done, total } };
  },
};

const sweepRef = collectionOf<{ from: number; dueAt: number }>('counters').doc('sweep');

/** Finds what no open order leads to and no webhook brought: dashboard refunds, disputes, strays. */
export const sweepGateway: Chore = {
  name: 'sweep the gateway',
  async run({ now, until }) {
    const to = wholeSecondAfter(now);
    const sweep = (await sweepRef.get()).data() ?? { from: to - SWEEP_OVERLAP, dueAt: now };
    if (sweep.dueAt > now) return;
    while (sweep.from < to) {
      await sweepRef.set(sweep);
      if (Date.now() > until) return;
      sweep.from = (await reconcileSlice({ from: sweep.from, to }, now)).reached;
    }
    await reconcileDisputes(now - DISPUTE_LIFE, now);
    await sweepRef.set({ from: to - SWEEP_OVERLAP, dueAt: now + SWEEP_EVERY });
  },
};
