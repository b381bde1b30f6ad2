import type { AnyJobKind } from '../../platform/jobs';
import { countRemindersJob, sendRemindersJob } from './reminders';

export const deskJobs: AnyJobKind[] = [countRemindersJob, sendRemindersJob];
