import type { Applicant } from '@domain/people/applicant';
import type { AnswerSheet, Paper } from '@domain/exams/attempt';
import {
  resumeExam,
  submitExam,
  syncExam,
  type ExamState,
  type OpenedExam,
} from '@domain/exams/exam-calls';
import { auth } from '@web/firebase/auth';
import { call } from '@web/firebase/calls';
import { codeOf, type Failure } from '@web/firebase/failure';
import { readDocument } from '@web/firebase/lite';
import { setApplicant, unsentAnswers } from '@web/firebase/session';
import { createStore } from '@web/firebase/store';
import { language } from '@web/ui/text/language';
import { toast } from '@web/ui/feedback/toasts';
import { createCourier, type Errand } from './courier';
import { deviceCopyOf, deviceId } from '../device/device-copy';
import { roomText } from '../exam-text';
import {
  confirmed,
  countTabSwitch,
  missingFrom,
  needsSaving,
  newJournal,
  reconcile,
  restored,
  revised,
  unsentChoices,
  waitingCount,
  type Journal,
} from '../device/journal';
import { saveSheet } from './save-sheet';
import { createTimekeeper } from './timekeeper';

interface Held {
  journal: Journal;
  questions: Paper['questions'];
}

export type SittingState = { failure?: Failure } & (
  | { phase: 'loading' }
  | { phase: 'other-tab' }
  | ({ phase: 'open' } & Held)
  | ({ phase: 'other-device' } & Held)
  | { phase: 'ended'; applicant: Applicant; isVoided: boolean; uncounted: number }
);

/** A question for the server. Nothing is sent before a `resume` or a `sync`; a `check` can wait. */
interface Query {
  is: 'resume' | 'sync' | 'check';
}

/** Seconds left at which the room asks whether time has been added. */
const LAST_CHECK = 60;

const sittings = new Map<string, Sitting>();

/**
 * One attempt on this page. It outlives the room's components, so that answers still go out, and
 * time still runs out, if the candidate wanders to another screen.
 */
function createSitting(attemptId: string, opened?: OpenedExam) {
  const copy = deviceCopyOf(attemptId);
  const state = createStore<SittingState>({ phase: 'loading' });
  const listening = new AbortController();
  let query: Query | undefined;
  /** The last errand, if it was a call and has had no reply. Firestore may be within reach still. */
  let unanswered: Query['is'] | 'submit' | undefined;

  const { nudge, hurry } = createCourier(
    nextErrand,
    onFailure,
    () => (time.secondsLeft.get() ?? Infinity) <= LAST_CHECK,
  );
  const time = createTimekeeper(copy, {
    onDoubt: ask,
    onSecond(left, before) {
      if (left <= LAST_CHECK && (before ?? 0) > LAST_CHECK) ask();
      if (left === 0) hurry();
    },
  });

  function ask() {
    // A new object, as a reply that is already on its way may be older than the cause of asking.
    query = { is: query?.is ?? 'check' };
    nudge();
  }

  function isInControl(): boolean {
    const { phase } = state.get();
    if (listening.signal.aborted || phase === 'other-tab') return false;
    if (copy.isOurs()) return true;
    time.stop();
    state.set({ phase: 'other-tab' });
    return false;
  }

  function keep(next: SittingState) {
    if ('journal' in next) {
      copy.write('journal', next.journal);
      unsentAnswers.set(waitingCount(next.journal));
    }
    state.set(next);
  }

  function change(edit: (journal: Journal) => Journal) {
    const now = state.get();
    if (isInControl() && now.phase === 'open') keep({ ...now, journal: edit(now.journal) });
  }

  function stop() {
    listening.abort();
    time.stop();
  }

  function end({ applicant, sheet }: Pick<ExamState, 'applicant' | 'sheet'>) {
    const now = state.get();
    const uncounted = 'journal' in now ? missingFrom(sheet, now.journal).length : 0;
    const isVoided = applicant.cycle.voidedAttempts.some(({ id }) => id === attemptId);
    stop();
    copy.erase();
    unsentAnswers.set(0);
    const isRoomInView = location.pathname === `/${sheet.kind}exam`;
    if (isRoomInView && (isVoided || uncounted > 0)) {
      return state.set({ phase: 'ended', applicant, isVoided, uncounted });
    }
    if (uncounted > 0 && !isVoided) toast(roomText[language.get()].uncounted(uncounted), 'warning');
    setApplicant(applicant);
  }

  function hear(reply: ExamState | OpenedExam) {
    unanswered = undefined;
    if (!isInControl()) return;
    const { sheet, serverTime } = reply;
    if (sheet.state === 'closed') return end(reply);
    const now = state.get();
    const known = 'journal' in now ? now : undefined;
    const questions = known?.questions ?? ('questions' in reply ? reply.questions : undefined);
    if (!questions) return;
    if (!known) copy.write('questions', questions);
    if (known && sheet.writerId !== deviceId()) {
      keep({ phase: 'other-device', questions, journal: known.journal });
    } else {
      const journal = known ? reconcile(known.journal, sheet) : newJournal(sheet);
      keep({ phase: 'open', questions, journal });
    }
    time.set(sheet.deadline, serverTime);
  }

  async function enquire(asked: Query) {
    unanswered = asked.is;
    const reply = await (asked.is === 'resume'
      ? call(resumeExam, { attemptId, deviceId: deviceId() })
      : call(syncExam, { attemptId }));
    return () => {
      if (query === asked) query = undefined;
      hear(reply);
    };
  }

  /** Stands in for a `sync`, so that saving never depends on the functions. */
  async function readSheet(asked: Query) {
    unanswered = undefined;
    const sheet = await readDocument<AnswerSheet>(`answerSheets/${attemptId}`);
    return () => {
      if (query !== asked || sheet?.state !== 'open' || sheet.writerId !== deviceId()) return;
      query = { is: 'check' };
      change((journal) => reconcile(journal, sheet));
      if (isInControl()) time.moveDeadline(sheet.deadline);
    };
  }

  /** Takes a revision for one try at sending. */
  function outgoing(journal: Journal): Journal {
    const next = revised(journal);
    change(() => next);
    return next;
  }

  async function save(journal: Journal) {
    unanswered = undefined;
    const { sheet } = outgoing(journal);
    await saveSheet(attemptId, sheet);
    return () => {
      state.set({ ...state.get(), failure: undefined });
      change((latest) => confirmed(latest, sheet.revision));
    };
  }

  async function submit(journal: Journal) {
    unanswered = 'submit';
    const { epoch, revision, tabSwitches } = outgoing(journal).sheet;
    const last = { lastChoices: unsentChoices(journal), isTimeUp: !journal.isSubmitted };
    const reply = await call(submitExam, { attemptId, epoch, revision, tabSwitches, ...last });
    return () => hear(reply);
  }

  function hasSomethingToSend(): boolean {
    const now = state.get();
    return now.phase === 'open' && (needsSaving(now.journal) || now.journal.isSubmitted);
  }

  function nextErrand(): Errand | undefined {
    if (!isInControl()) return undefined;
    const now = state.get();
    const asked = query;
    if (now.phase === 'open' && (!asked || asked.is === 'check')) {
      const { journal } = now;
      const isOver = journal.isSubmitted || time.isTimeUp.get();
      if (needsSaving(journal) && (!isOver || unanswered === 'submit')) return () => save(journal);
      if (isOver) return () => submit(journal);
    }
    if (asked?.is === 'sync' && unanswered === 'sync') return () => readSheet(asked);
    return asked && (() => enquire(asked));
  }

  function onFailure(failure: Failure) {
    if (failure.reason === 'not-allowed') {
      // The rules refused a save. The server can say why.
      if (query?.is !== 'resume') query = { is: 'sync' };
      return;
    }
    if (failure.reason === 'signed-out' || failure.reason === 'unknown-attempt') {
      // The journal stays, for when its owner signs in again.
      stop();
      sittings.delete(attemptId);
    }
    // With its clock set back, a device takes a lapsed token for a good one.
    if (codeOf(failure.cause)?.endsWith('unauthenticated')) {
      auth.currentUser?.getIdToken(true).catch(() => undefined);
    }
    if (unanswered !== 'check') state.set({ ...state.get(), failure });
  }

  /** Takes the attempt from any other tab, with whatever that tab had not yet sent. */
  function takeUp(first: 'resume' | 'sync') {
    copy.claim();
    const [journal, questions] = [copy.read('journal'), copy.read('questions')];
    const wasTakenAway = state.get().phase === 'other-device';
    if (journal && questions) {
      const phase = wasTakenAway ? 'other-device' : 'open';
      query = { is: first };
      keep({ phase, questions, journal: restored(journal) });
      time.restore(journal.sheet.deadline);
    } else {
      query = { is: 'resume' };
      state.set({ phase: 'loading' });
    }
    nudge();
  }

  const { signal } = listening;
  addEventListener('storage', isInControl, { signal });
  addEventListener('online', hurry, { signal });
  addEventListener('online', ask, { signal });
  document.addEventListener(
    'visibilitychange',
    () => {
      time.tick();
      if (document.hidden) return;
      // Counted on return, so that a reload is not taken for one.
      change(countTabSwitch);
      ask();
    },
    { signal },
  );

  if (opened) {
    copy.claim();
    hear(opened);
  } else takeUp('sync');

  return {
    useState: state.useValue,
    secondsLeft: time.secondsLeft,
    isTimeUp: time.isTimeUp,
    retry: hurry,
    continueHere: () => takeUp('resume'),
    /** For what the candidate does. Nothing changes once time is up or the paper is submitted. */
    act: (edit: (journal: Journal) => Journal) => {
      time.tick();
      if (time.isTimeUp.get()) return;
      change((journal) => (journal.isSubmitted ? journal : edit(journal)));
      // A choice does not queue behind a question that can wait.
      if (unanswered === 'check' && hasSomethingToSend()) hurry();
      else nudge();
    },
  };
}

export type Sitting = ReturnType<typeof createSitting>;

/** `opened` is the reply to Start, which spares asking the server again. */
export function sittingOf(attemptId: string, opened?: OpenedExam): Sitting {
  const sitting = sittings.get(attemptId) ?? createSitting(attemptId, opened);
  sittings.set(attemptId, sitting);
  return sitting;
}

export function begunSitting(attemptId: string): Sitting | undefined {
  return sittings.get(attemptId);
}

/** Stands in until the attempt has begun, so that the room can be drawn ahead of its paper. */
export const AWAITED_SITTING: Sitting = {
  useState: createStore<SittingState>({ phase: 'loading' }).useValue,
  secondsLeft: createStore<number | null>(null),
  isTimeUp: createStore(false),
  retry: () => undefined,
  continueHere: () => undefined,
  act: () => undefined,
};
