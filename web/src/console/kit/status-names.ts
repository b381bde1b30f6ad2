import type { Status } from '@domain/people/cycle';

/** A filter goes by the stored status, which a waiver or a payment moves alike. */
export const STATUS_NAMES: Record<Status, string> = {
  registered: 'Registered',
  initialExamPassed: 'Passed test',
  initialExamFailed: 'Failed test',
  PaymentSuccess: 'Fee settled',
  finalExamComplete: 'Completed',
};
