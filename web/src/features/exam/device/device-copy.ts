import type { Paper } from '@domain/exams/attempt';
import type { ClockReading } from './exam-clock';
import type { Journal } from './journal';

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
  journal: Journal;
  clock: ClockReading;
}

/**
 * An attempt's copy on this device. Only the tab that claimed it last may write, which also stops
 * a write from outliving the sign-out that erased the claim.
 */
export function deviceCopyOf(attemptId: string) {
  const tab = crypto.randomUUID();
  const keyOf = (part: keyof Parts) => `chayan.exam.${attemptId}.${part}`;
  const read = <Part extends keyof Parts>(part: Part) =>
    JSON.parse(localStorage.getItem(keyOf(part)) ?? 'null') as Parts[Part] | null;
  const isOurs = () => read('tab') === tab;
  return {
    read,
    isOurs,
    claim: () => localStorage.setItem(keyOf('tab'), JSON.stringify(tab)),
    write<Part extends keyof Parts>(part: Part, value: Parts[Part]) {
      if (isOurs()) localStorage.setItem(keyOf(part), JSON.stringify(value));
    },
    erase() {
      for (const part of ['tab', 'questions', 'journal', 'clock'] as const) {
        localStorage.removeItem(keyOf(part));
      }
    },
  };
}

export type DeviceCopy = ReturnType<typeof deviceCopyOf>;
