import type { Applicant } from '../../functions/src/domain/applicant';
import { advance } from '../../functions/src/domain/cycle';
import type { SampleRecords } from './sample-applicant';
import { SAMPLE_SETTINGS } from './sample-portal';

/** Pays a made-up fee, adding its records, and gives the applicant as they stand after it. */
export function paySampleFee(
  applicant: Applicant,
  settledAt: number,
  _records: SampleRecords,
): Applicant {
  const paymentId = `pay_Sample${applicant.id}`;
  const fee = {
    kind: 'paid',
    paymentId,
    amountPaise: SAMPLE_SETTINGS.feePaise,
    settledAt,
  } as const;
  return { ...applicant, cycle: { ...advance(applicant.cycle, 'settleFee'), fee } };
}
