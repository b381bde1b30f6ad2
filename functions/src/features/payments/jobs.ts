import type { AnyJobKind } from '../../platform/jobs';

export const paymentJobs: AnyJobKind[] = [];
