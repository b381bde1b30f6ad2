import { doc, updateDoc } from 'firebase/firestore/lite';
import { savedAs } from '@domain/exams/answer-sheet';
import type { AnswerSheet } from '@domain/exams/attempt';
import '@web/firebase/auth';
import { lite } from '@web/firebase/lite';

/**
 * The rules let nobody change `epoch` or `deadline`. Sending them gets the write refused once the
 * server has changed either, so a takeover or extra time is noticed without polling.
 */
export function saveSheet(attemptId: string, sheet: AnswerSheet): Promise<void> {
  const { epoch, deadline, revision, choices, touchedIn, flagged, tabSwitches } = sheet;
  const fields = { epoch, deadline, revision, choices, touchedIn, flagged, tabSwitches };
  return updateDoc(doc(lite, 'answerSheets', attemptId), { ...fields, savedAs: savedAs(revision) });
}
