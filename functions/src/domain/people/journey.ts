import type { Applicant } from './applicant';
import { hasExpired, isOnHold, type Status } from './cycle';

const ROUTE_BY_STATUS = {
  registered: '/initialexam',
  initialExamPassed: '/result',
  initialExamFailed: '/result',
  PaymentSuccess: '/finalexam',
  finalExamComplete: '/complete',
} as const satisfies Record<Status, string>;

const ALWAYS_OPEN = ['/profile', '/scorecard', '/mydata'];

/** Where a candidate belongs now. `/profile` explains a hold or a lapsed cycle. */
export function nextRoute({ cycle, mobileVerified }: Applicant, now: number) {
  if (isOnHold(cycle) || hasExpired(cycle, now)) return '/profile';
  if (!mobileVerified) return '/verify';
  return ROUTE_BY_STATUS[cycle.status];
}

export function mayOpen(route: string, applicant: Applicant, now: number): boolean {
  const { cycle, pastCycles } = applicant;
  if ([...ALWAYS_OPEN, nextRoute(applicant, now)].includes(route)) return true;
  // A receipt is permanent, whatever has happened since.
  if (route === '/reciept') return [cycle, ...pastCycles].some(({ fee }) => fee?.kind === 'paid');
  return route === '/result' && !isOnHold(cycle) && Boolean(cycle.attempts.initial?.score);
}
