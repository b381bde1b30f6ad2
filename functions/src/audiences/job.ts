import { deskJobs } from '../features/desk/jobs';
import { meritJobs } from '../features/merit/jobs';
import { paymentJobs } from '../features/payments/jobs';
import { spreadsheetJobs } from '../features/spreadsheets/jobs';
import { runJob } from '../platform/background/jobs';

const kinds = [...deskJobs, ...meritJobs, ...paymentJobs, ...spreadsheetJobs];

export function serve({ params }: { params: { jobId: string; run: string } }): Promise<void> {
  return runJob(kinds, params.jobId, Number(params.run));
}
