import type { Question } from '../domain/questions/question';
import type { Correction } from '../domain/questions/regrade';
import { collectionOf } from '../platform/database/firestore';
import { Refusal } from '../platform/calls/refusal';

export interface Regrade {
  /** As it was previewed. The correction's letters are this version's. */
  question: Question;
  correction: Correction;
}

export interface PreviewedRegrade extends Regrade {
  /** The bank's version when the question last changed. */
  bankVersion: number;
}

/** `regrades/{questionId}`: the question's latest regrade. */
interface RegradeRecord extends Regrade {
  jobId: string;
  by: string;
  startedAt: number;
  isDone: boolean;
  /** When to look for attempts that began as the key changed. Null once that has been started. */
  sweepAt: number | null;
}

export const regrades = collectionOf<RegradeRecord>('regrades');

/** Halfway through a regrade, some scores have the old key and some the new. */
export async function assertNoRegradeUnderWay(): Promise<void> {
  const [unfinished] = (await regrades.where('isDone', '==', false).limit(1).get()).docs;
  if (!unfinished) return;
  throw new Refusal(
    'regrade-under-way',
    `The regrade of question ${unfinished.id} has not finished. Wait for it, or apply it again if it stopped; then rank again.`,
  );
}
