import type { FilePath } from '../stored-places';
import type { Audited } from '../audit';
import type { Question, QuestionContent } from './question';

/** `questions/{id}` */
export interface QuestionRecord extends Question, Audited {
  /** The bank's version when this last changed, so a snapshot can catch up by reading changes. */
  bankVersion: number;
  searchTerms: string[];
}

export const BANK_STATE_PATH = 'bank/state';

export interface BankState {
  /** Raised with every change to any question; the rules see to it. */
  version: number;
  /** A committed import whose questions are still being copied into the collection. */
  importFile?: FilePath | null;
  snapshotVersion?: number;
}

const MAX_SEARCH_TERMS = 60;

export function searchTermsIn(text: string): string[] {
  return (
    text
      .toLowerCase()
      .normalize()
      .match(/[\p{L}\p{M}\p{N}]{1,40}/gu) ?? []
  );
}

/** The distinct words by which the console finds a question. */
export function searchTermsOf({ text, options }: QuestionContent): string[] {
  const parts = [text, ...Object.values(options)].flatMap(({ en, hi }) => [en, hi ?? '']);
  return [...new Set(searchTermsIn(parts.join(' ')))].slice(0, MAX_SEARCH_TERMS);
}
