import { DATA_FORMAT } from '@domain/data-format';
import type { AnswerSheet } from '@domain/exams/attempt';
import type { Journal } from './journal';

/**
 * The journal names the format of the whole copy, in the same write as the choices. Every later
 * format must leave `format` where it is, as that is how this code knows to keep its hands off.
 */
export type StoredJournal = Omit<Journal, 'sheet'> & {
  format?: number;
  sheet: Omit<AnswerSheet, 'format' | 'savedAs'> & Partial<AnswerSheet>;
};

export const toStored = (journal: Journal): StoredJournal => ({ ...journal, format: DATA_FORMAT });

/** An outdated tab may also have laid the server's later sheet into a journal of its own format. */
export function isLaterFormat(stored: Partial<StoredJournal> | null): boolean {
  return Math.max(stored?.format ?? 1, stored?.sheet?.format ?? 1) > DATA_FORMAT;
}

/**
 * Format 1 names no format, and its sheet lacks two fields. A tab that still runs format 1 passes
 * on fields that it does not know, so it can leave a `format` of 2 around a sheet of format 1.
 * This step therefore goes by the sheet, and leaves one of format 2 as it is.
 */
export function fromStored({ format: _format, sheet, ...rest }: StoredJournal): Journal {
  return { ...rest, sheet: { ...sheet, format: 2, savedAs: sheet.savedAs ?? null } };
}
