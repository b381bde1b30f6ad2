import type { AnyJobKind } from '../../platform/jobs';

export const deskJobs: AnyJobKind[] = [];
