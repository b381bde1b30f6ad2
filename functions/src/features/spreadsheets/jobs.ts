import type { AnyJobKind } from '../../platform/background/jobs';
import { importCopy } from './commit-import';
import { applicantsExport, questionsExport } from './exports';

export const spreadsheetJobs: AnyJobKind[] = [importCopy, questionsExport, applicantsExport];
