import type { Source } from './applicant-details';
import type { Status } from './cycle';

export const APPLICANT_SUMMARY_PATH = 'summaries/applicants';
export const DAYS_SUMMARISED = 14;

/** The statuses beyond `registered` that lie on the way to a score, in order. */
export const FUNNEL_STATUSES = [
  'initialExamPassed',
  'PaymentSuccess',
  'finalExamComplete',
] as const satisfies Status[];

/** The applicants, as they all stood at one instant. Only an admin's visit has them counted. */
export interface ApplicantSummary {
  countedAt: number;
  total: number;
  byStatus: Record<(typeof FUNNEL_STATUSES)[number], number>;
  /** The rest of the total did not say. */
  bySource: Record<Source, number>;
  /** By the id of each post that was then published. */
  byPost: Record<string, number>;
  /** Registrations on each of the last days, ending with the day of the count. */
  byDay: Record<string, number>;
}
