import type { Paper } from '@domain/exams/attempt';
import type { Applicant } from '@domain/people/applicant';
import type { Failure } from '@web/firebase/failure';
import type { ClockReading } from '../device/exam-clock';
import type { Journal } from '../device/journal';

export interface PaperInHand {
  questions: Paper['questions'];
  journal: Journal;
}

export interface Ending {
  applicant: Applicant;
  isVoided: boolean;
  /** Choices on this device that the server did not have when the attempt closed. */
  uncounted: number;
}

/** The named states, which are all that the room draws apart from the clock. */
export type AttemptView = { failure?: Failure } & (
  | { phase: 'loading' }
  | ({ phase: 'answering' } & PaperInHand)
  // Submit was pressed, or time is up.
  | ({ phase: 'submitting' } & PaperInHand)
  | ({ phase: 'other-device' } & PaperInHand)
  | { phase: 'other-tab' }
  // A later release saved this device's copy, so only a reloaded page can read it.
  | { phase: 'needs-reload' }
  // The server does not know the caller, or the attempt. The copy stays, for the next sign-in.
  | { phase: 'stopped'; failure: Failure }
  // Closed, with something that the candidate must read before going on.
  | ({ phase: 'ended' } & Ending)
  // Closed, and the next page takes the room's place.
  | ({ phase: 'finished' } & Ending)
);

export type Phase = AttemptView['phase'];

/**
 * `resume` takes control from any other device, and `sync` asks how the attempt stands: nothing is
 * sent before either is answered. `check` asks the same as `sync`, but gives way to answers.
 */
export type QueryKind = 'resume' | 'sync' | 'check';

export type RequestKind = QueryKind | 'read-sheet' | 'save' | 'submit';

export interface Clock {
  deadline: number;
  reading: ClockReading;
  /** The reading that the device's copy holds. */
  keptReading: ClockReading;
  wasHidden: boolean;
  secondsLeft: number;
}

/** One request at a time, so that replies are never acted on out of order. */
export type Link =
  | { status: 'idle' }
  | { status: 'waiting'; request: RequestKind; revision: number }
  | { status: 'pausing' };

export interface AttemptState {
  view: AttemptView;
  deviceId: string;
  /** Null when untimed, and whenever this tab is not in control. */
  clock: Clock | null;
  /** What the server must be asked. `isSent` is false if a reply on its way may be out of date. */
  pendingQuery: { kind: QueryKind; isSent: boolean } | null;
  /** The last request, if it was a call and has had no reply. Firestore may still be in reach. */
  unansweredCall: QueryKind | 'submit' | null;
  link: Link;
  /** Of the last request. What comes back about an earlier one is ignored. */
  requestId: number;
  /** Since there was last nothing to send. Each lengthens the pause. */
  failures: number;
  /** Since the last reply, or sign of a better signal. Each lengthens the time-out. */
  missedReplies: number;
}

export function initialState(deviceId: string): AttemptState {
  return {
    view: { phase: 'loading' },
    deviceId,
    clock: null,
    pendingQuery: null,
    unansweredCall: null,
    link: { status: 'idle' },
    requestId: 0,
    failures: 0,
    missedReplies: 0,
  };
}

const IN_CONTROL: Phase[] = ['loading', 'answering', 'submitting', 'other-device'];

/** Whether this tab, of all on the device, writes the copy and talks to the server. */
export const isInControl = ({ view }: AttemptState) => IN_CONTROL.includes(view.phase);

/** Nothing more can happen to the attempt in this state. */
export const isFinal = (state: AttemptState) =>
  !isInControl(state) && state.view.phase !== 'other-tab';

/** Whether this device, as far as it knows, may write the answer sheet. */
export const isWriter = (view: AttemptView) =>
  view.phase === 'answering' || view.phase === 'submitting';

export function withJournal(state: AttemptState, edit: (journal: Journal) => Journal) {
  const { view } = state;
  return isWriter(view) ? { ...state, view: { ...view, journal: edit(view.journal) } } : state;
}

/** An upgrade's refusals have words of their own, as the connection is not to blame. */
export const isUpgradeRefusal = ({ reason }: Failure) =>
  reason === 'upgrading' || reason === 'page-out-of-date';
