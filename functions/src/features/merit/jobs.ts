import type { AnyJobKind } from '../../platform/jobs';

export const meritJobs: AnyJobKind[] = [];
