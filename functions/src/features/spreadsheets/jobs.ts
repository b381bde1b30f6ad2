import type { AnyJobKind } from '../../platform/jobs';

export const spreadsheetJobs: AnyJobKind[] = [];
