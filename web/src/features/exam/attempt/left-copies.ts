import type { Applicant } from '@domain/people/applicant';
import { openAttempt } from '@domain/people/cycle';
import { needsSaving, type Journal } from '../device/journal';

/**
 * Whether a page other than the room should take up a copy: it has something to send, or its
 * attempt seems to be over. Anyone else's copy waits for its owner.
 */
export function needsTakingUp(
  attemptId: string,
  journal: Journal,
  { id, cycle }: Applicant,
  now: number,
): boolean {
  const { applicantId, deadline } = journal.sheet;
  if (applicantId !== id) return false;
  const isOver = openAttempt(cycle)?.id !== attemptId || now >= (deadline ?? Infinity);
  return isOver || needsSaving(journal) || journal.isSubmitted;
}
