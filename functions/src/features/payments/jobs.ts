import type { AnyJobKind } from '../../platform/jobs';
import { gstExport } from './gst-export';
import { reconcileJob } from './reconciliation';

export const paymentJobs: AnyJobKind[] = [gstExport, reconcileJob];
