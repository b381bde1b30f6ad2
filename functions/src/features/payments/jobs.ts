import type { AnyJobKind } from '../../platform/background/jobs';
import { gstExport } from './books/gst-export';
import { reconcileJob } from './books/reconciliation';

export const paymentJobs: AnyJobKind[] = [gstExport, reconcileJob];
