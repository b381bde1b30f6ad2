import type { AnyJobKind } from '../../platform/background/jobs';
import { importCopyJob } from './commit-import';
import { applicantsExport, questionsExport } from './exports';

export const spreadsheetJobs: AnyJobKind[] = [importCopyJob, questionsExport, applicantsExport];
