import { SECOND } from '@domain/time';
import { advanceClock, type ClockReading } from '../device/exam-clock';
import type { Surroundings } from './attempt-events';
import type { AttemptState, Clock } from './attempt-state';
import { LAST_MINUTE, requestCheck, retryNow } from './requests';

const secondsUntil = (deadline: number, { server }: ClockReading) =>
  Math.max(0, Math.ceil((deadline - server) / SECOND));

function withClock(state: AttemptState, clock: Clock): AttemptState {
  const before = state.clock?.secondsLeft;
  let next: AttemptState = { ...state, clock };
  if (clock.secondsLeft <= LAST_MINUTE && (before ?? 0) > LAST_MINUTE) next = requestCheck(next);
  return clock.secondsLeft === 0 && before !== 0 ? retryNow(next) : next;
}

/** An untimed attempt has no deadline, and so no clock. */
export function setClock(
  state: AttemptState,
  deadline: number | null,
  reading: ClockReading,
  { isHidden }: Surroundings,
): AttemptState {
  if (deadline === null) return state;
  const secondsLeft = secondsUntil(deadline, reading);
  const clock = { deadline, reading, keptReading: reading, wasHidden: isHidden, secondsLeft };
  return withClock(state, clock);
}

/** Counts down to the deadline by the server's time, and asks for that time when in doubt. */
export function tick(state: AttemptState, { clocks, isHidden }: Surroundings): AttemptState {
  const { clock } = state;
  if (!clock) return state;
  const { reading, isInDoubt } = advanceClock(clock.reading, clocks, clock);
  const secondsLeft = secondsUntil(clock.deadline, reading);
  const keptReading = isInDoubt || secondsLeft !== clock.secondsLeft ? reading : clock.keptReading;
  const advanced = { ...clock, reading, keptReading, wasHidden: isHidden, secondsLeft };
  return withClock(isInDoubt ? requestCheck(state) : state, advanced);
}

export const isTimeUp = ({ clock }: AttemptState) => clock?.secondsLeft === 0;
