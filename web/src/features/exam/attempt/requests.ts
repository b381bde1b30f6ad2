import { SECOND } from '@domain/time';
import { needsSaving, revised, unsentChoices } from '../device/journal';
import type { AttemptRequest } from './attempt-events';
import { isWriter, withJournal, type AttemptState, type RequestKind } from './attempt-state';

/** Seconds left at which the room asks whether time has been added, and stops being patient. */
export const LAST_MINUTE = 60;

const FIRST_TIMEOUT = 8 * SECOND;
const LONGEST_TIMEOUT = 30 * SECOND;
/** Near the deadline, six quick tries fit in the grace where one patient try would fill it. */
const URGENT = { timeout: 5 * SECOND, tries: 6 };
const LONGEST_PAUSE = 4 * SECOND;

export function timeoutOf({ clock, missedReplies }: AttemptState): number {
  const isUrgent = clock !== null && clock.secondsLeft <= LAST_MINUTE;
  if (isUrgent && missedReplies < URGENT.tries) return URGENT.timeout;
  return Math.min(FIRST_TIMEOUT * (missedReplies + 1), LONGEST_TIMEOUT);
}

export const pauseOf = ({ failures }: AttemptState) =>
  Math.min(failures * failures * 250, LONGEST_PAUSE);

/** For when there may be something new to send. */
export function endPause(state: AttemptState): AttemptState {
  return state.link.status === 'pausing' ? { ...state, link: { status: 'idle' } } : state;
}

/** The same, without waiting for a request that may have vanished into a dead signal. */
export function retryNow(state: AttemptState): AttemptState {
  return { ...state, link: { status: 'idle' }, missedReplies: 0 };
}

/** Asks again even if a reply is on its way, as that may be older than the cause of asking. */
export function requestCheck(state: AttemptState): AttemptState {
  const kind = state.pendingQuery?.kind ?? 'check';
  return endPause({ ...state, pendingQuery: { kind, isSent: false } });
}

function nextKind({ view, pendingQuery, unansweredCall }: AttemptState): RequestKind | undefined {
  const query = pendingQuery?.kind;
  if (isWriter(view) && (!query || query === 'check')) {
    const isOver = view.phase === 'submitting';
    if (needsSaving(view.journal) && (!isOver || unansweredCall === 'submit')) return 'save';
    if (isOver) return 'submit';
  }
  // Reading the sheet stands in for the call, so that saving never depends on the functions.
  const isHeldUp = query && query !== 'check' && unansweredCall === query;
  return isHeldUp && 'journal' in view ? 'read-sheet' : query;
}

/** Begins the next request, if one is due and none is under way. */
export function startNextRequest(state: AttemptState): [AttemptState, AttemptRequest?] {
  if (state.link.status !== 'idle') return [state];
  const kind = nextKind(state);
  if (!kind) return [{ ...state, failures: 0 }];
  const waiting = (from: AttemptState, revision: number): AttemptState => ({
    ...from,
    link: { status: 'waiting', request: kind, revision },
    requestId: from.requestId + 1,
    unansweredCall: kind === 'save' || kind === 'read-sheet' ? null : kind,
  });
  if (kind !== 'save' && kind !== 'submit') {
    const pendingQuery = state.pendingQuery && { ...state.pendingQuery, isSent: true };
    return [waiting({ ...state, pendingQuery }, 0), { kind }];
  }
  const next = withJournal(state, revised);
  if (!isWriter(next.view)) return [state];
  const { journal } = next.view;
  const { epoch, revision, tabSwitches } = journal.sheet;
  if (kind === 'save') return [waiting(next, revision), { kind, sheet: journal.sheet }];
  const last = { lastChoices: unsentChoices(journal), isTimeUp: !journal.isSubmitted };
  return [waiting(next, revision), { kind, input: { epoch, revision, tabSwitches, ...last } }];
}
