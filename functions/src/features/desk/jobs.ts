import type { AnyJobKind } from '../../platform/background/jobs';
import { countRemindersJob, sendRemindersJob } from './reminders';

export const deskJobs: AnyJobKind[] = [countRemindersJob, sendRemindersJob];
