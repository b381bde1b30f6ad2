import type { Paper } from '@domain/exams/attempt';
import type { ClockReading } from './exam-clock';
import type { Journal } from './journal';
import { fromStored, isLaterFormat, toStored, type StoredJournal } from './journal-format';

const DEVICE_KEY = 'chayan.device';

/** Shared by a browser's tabs, and forgotten at sign-out. */
export function deviceId(): string {
  const id = localStorage.getItem(DEVICE_KEY) ?? crypto.randomUUID();
  localStorage.setItem(DEVICE_KEY, id);
  return id;
}

/** Kept apart, so that a choice or a tick never rewrites the paper. */
interface Parts {
  tab: string;
  questions: Paper['questions'];
  journal: StoredJournal;
  clock: ClockReading;
}

export type FoundCopy =
  | 'none'
  | 'later-format'
  | { questions: Paper['questions']; journal: Journal; clock: ClockReading | null };

/**
 * An attempt's copy on this device. Only the tab that claimed it last may write, which also stops
 * a write from outliving the sign-out that erased the claim.
 */
export function deviceCopyOf(
  attemptId: string,
  storage: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> = localStorage,
) {
  const tab = crypto.randomUUID();
  const keyOf = (part: keyof Parts) => `chayan.exam.${attemptId}.${part}`;
  const read = <Part extends keyof Parts>(part: Part) =>
    JSON.parse(storage.getItem(keyOf(part)) ?? 'null') as Parts[Part] | null;
  const isOurs = () => read('tab') === tab;
  function write<Part extends keyof Parts>(part: Part, value: Parts[Part]) {
    if (isOurs()) storage.setItem(keyOf(part), JSON.stringify(value));
  }
  return {
    isOurs,
    /** Claims the copy and reads it. One of a later format is left unclaimed, and so unwritten. */
    take(): FoundCopy {
      if (isLaterFormat(read('journal'))) return 'later-format';
      storage.setItem(keyOf('tab'), JSON.stringify(tab));
      // Read again, as the tab before could write until the claim.
      const journal = read('journal');
      const questions = journal && read('questions');
      if (!journal || !questions) return 'none';
      return { questions, journal: fromStored(journal), clock: read('clock') };
    },
    keepQuestions: (questions: Paper['questions']) => write('questions', questions),
    keepJournal: (journal: Journal) => write('journal', toStored(journal)),
    keepClock: (reading: ClockReading) => write('clock', reading),
    erase() {
      if (!isOurs()) return;
      for (const part of ['tab', 'questions', 'journal', 'clock'] as const) {
        storage.removeItem(keyOf(part));
      }
    },
  };
}
