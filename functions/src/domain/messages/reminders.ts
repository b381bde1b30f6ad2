import type { Applicant } from '../people/applicant';
import { hasExpired, isOnHold, type Status } from '../people/cycle';
import { DAY } from '../time';

export const WAITING_STEPS = ['verify', 'initialTest', 'fee', 'finalExam'] as const;
export type WaitingStep = (typeof WAITING_STEPS)[number];

/** Someone who moved more recently than this is on their way, not stalled. */
export const STALLED_AFTER = DAY;

/** How many are reminded of each step, and how many more had their one reminder before. */
export type ReminderTally = Record<WaitingStep | 'remindedBefore', number>;

export function remindedInAll(tally: ReminderTally): number {
  return WAITING_STEPS.reduce((sum, step) => sum + tally[step], 0);
}

const STEP_BY_STATUS: Partial<Record<Status, WaitingStep>> = {
  registered: 'initialTest',
  initialExamPassed: 'fee',
  PaymentSuccess: 'finalExam',
};

function lastMovedAt({ cycle, mobileVerified }: Applicant): number {
  const attempts = [cycle.attempts.initial, cycle.attempts.final, ...cycle.voidedAttempts];
  return Math.max(
    cycle.startedAt,
    mobileVerified?.at ?? 0,
    cycle.fee?.settledAt ?? 0,
    ...attempts.map((attempt) => attempt?.endedAt ?? attempt?.startedAt ?? 0),
  );
}

/** The step that someone has left waiting, if taking it could still get them a post. */
export function stalledStep(
  applicant: Applicant,
  openPostIds: Set<string>,
  now: number,
): WaitingStep | undefined {
  const { cycle, mobileVerified, postIds } = applicant;
  const step = STEP_BY_STATUS[cycle.status];
  if (!step || isOnHold(cycle) || hasExpired(cycle, now)) return undefined;
  if (!postIds.some((postId) => openPostIds.has(postId))) return undefined;
  if (now - lastMovedAt(applicant) < STALLED_AFTER) return undefined;
  return mobileVerified ? step : 'verify';
}
