import type { Attempt, Marking, Score } from './attempt';
import { advance, type Cycle } from './cycle';
import { passesInitialTest } from './scoring';
import { addCalendarMonths } from './time';

/** The cycle once one of its attempts has been marked. */
export function cycleAfterAttempt(
  cycle: Cycle,
  attempt: Attempt & { endedAt: number; score: Score },
  { passMarks, validityMonths }: Pick<Marking, 'passMarks' | 'validityMonths'>,
): Cycle {
  const verdict = passesInitialTest(attempt.score, passMarks) ? 'passInitial' : 'failInitial';
  return {
    ...advance(cycle, attempt.kind === 'final' ? 'finishFinal' : verdict),
    attempts: { ...cycle.attempts, [attempt.kind]: attempt },
    expiresAt: addCalendarMonths(attempt.endedAt, validityMonths),
  };
}
