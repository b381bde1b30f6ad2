import { DATA_FORMAT } from '../data-format';
import { GRACE, type AnswerSheet, type Position, type Slot } from './attempt';

/** Null clears a choice. */
export type ChoiceChanges = Record<Slot, Position | null>;

export const CLOSED = { state: 'closed', closesAt: null } as const satisfies Partial<AnswerSheet>;

export function timedTo(deadline: number | null): Pick<AnswerSheet, 'deadline' | 'closesAt'> {
  return { deadline, closesAt: deadline === null ? null : deadline + GRACE };
}

/**
 * Each save names its format together with its revision. A page from before an upgrade cannot, so
 * the rules refuse it with no look-up.
 */
export const savedAs = (revision: number) => `${DATA_FORMAT}/${revision}`;

/** Open still, though nothing more can count. */
export function isOverdue({ closesAt }: AnswerSheet, now: number): boolean {
  return closesAt !== null && now > closesAt;
}

export function withChoices(sheet: AnswerSheet, changes: ChoiceChanges): AnswerSheet {
  const choices = { ...sheet.choices };
  const touchedIn = { ...sheet.touchedIn };
  for (const [slot, position] of Object.entries(changes)) {
    if (position === null) delete choices[slot];
    else choices[slot] = position;
    touchedIn[slot] = sheet.epoch;
  }
  return { ...sheet, choices, touchedIn };
}

const DEVICE_CHANGES_KEPT = 50;

export function takenOver(sheet: AnswerSheet, deviceId: string, now: number) {
  return {
    epoch: sheet.epoch + 1,
    writerId: deviceId,
    deviceChanges: [...sheet.deviceChanges, now].slice(-DEVICE_CHANGES_KEPT),
  } satisfies Partial<AnswerSheet>;
}
