import type { AnyJobKind } from '../../platform/background/jobs';
import { gstExport } from './gst-export';
import { reconcileJob } from './reconciliation';

export const paymentJobs: AnyJobKind[] = [gstExport, reconcileJob];
