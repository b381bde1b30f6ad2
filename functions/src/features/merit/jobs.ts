import type { AnyJobKind } from '../../platform/background/jobs';
import { listExport } from './export-list';
import { gatheringJob } from './gather-scores';
import { notifyingJob } from './notify-candidates';
import { publishingJob } from './publish-list';
import { analysingJob } from './question-stats';
import { previewingJob, regradingJob, sweepingJob } from './regrade-jobs';

export const meritJobs: AnyJobKind[] = [
  gatheringJob,
  publishingJob,
  notifyingJob,
  listExport,
  analysingJob,
  previewingJob,
  regradingJob,
  sweepingJob,
];
