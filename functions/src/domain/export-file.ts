import { HOUR } from './time';

export const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** The Storage rules stop serving an export at this age, and the schedule then deletes it. */
export const EXPORT_LIFETIME = HOUR;

/** What an export job leaves. Only the admin who asked can read `path`, under the Storage rules. */
export interface ExportFile {
  path: string;
  fileName: string;
  rows: number;
}
