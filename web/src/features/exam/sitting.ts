import type { Applicant } from '@domain/applicant';
import type { Paper } from '@domain/attempt';
import {
  resumeExam,
  submitExam,
  syncExam,
  type ExamState,
  type OpenedExam,
} from '@domain/calls/exam-calls';
import { auth } from '@web/firebase/auth';
import { call } from '@web/firebase/calls';
import { codeOf, type Failure } from '@web/firebase/failure';
import { setApplicant, unsentAnswers } from '@web/firebase/session';
import { createStore } from '@web/firebase/store';
import { createCourier, type Errand } from './courier';
import { deviceCopyOf, deviceId } from './device-copy';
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
} from './journal';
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
  /** What must be heard from the server before anything is sent. */
  let mustAsk: 'resume' | 'sync' | null = null;

  const nudge = createCourier(nextErrand, onFailure);
  const time = createTimekeeper(copy, {
    onDoubt: ask,
    onSecond(left, before) {
      if (left <= LAST_CHECK && (before ?? 0) > LAST_CHECK) ask();
      else if (left === 0) nudge();
    },
  });

  function ask() {
    mustAsk ??= 'sync';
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
    if (isVoided || uncounted > 0) state.set({ phase: 'ended', applicant, isVoided, uncounted });
    else setApplicant(applicant);
  }

  function hear(reply: ExamState | OpenedExam) {
    if (!isInControl()) return;
    const { sheet, serverTime } = reply;
    if (sheet.state === 'closed') return end(reply);
    const now = state.get();
    const known = 'journal' in now ? now : undefined;
    const questions = known?.questions ?? ('questions' in reply ? reply.questions : undefined);
    if (!questions) return;
    if (!known) copy.write('questions', questions);
    // Control may have been asked for while this reply was on its way.
    if ('questions' in reply || mustAsk === 'sync') mustAsk = null;
    if (known && sheet.writerId !== deviceId()) {
      keep({ phase: 'other-device', questions, journal: known.journal });
    } else {
      const journal = known ? reconcile(known.journal, sheet) : newJournal(sheet);
      keep({ phase: 'open', questions, journal });
    }
    time.set(sheet.deadline, serverTime);
  }

  const heard = async (reply: Promise<ExamState>) => hear.bind(null, await reply);

  /** Takes a revision for one try at sending. */
  function outgoing(journal: Journal): Journal {
    const next = revised(journal);
    change(() => next);
    return next;
  }

  async function save(journal: Journal) {
    const { sheet } = outgoing(journal);
    await saveSheet(attemptId, sheet);
    return () => {
      state.set({ ...state.get(), failure: undefined });
      change((latest) => confirmed(latest, sheet.revision));
    };
  }

  function submit(journal: Journal) {
    const { epoch, revision, tabSwitches } = outgoing(journal).sheet;
    const last = { lastChoices: unsentChoices(journal), isTimeUp: !journal.isSubmitted };
    return heard(call(submitExam, { attemptId, epoch, revision, tabSwitches, ...last }));
  }

  function nextErrand(): Errand | undefined {
    if (!isInControl()) return undefined;
    const now = state.get();
    if (mustAsk === 'resume') {
      return () => heard(call(resumeExam, { attemptId, deviceId: deviceId() }));
    }
    if (mustAsk === 'sync') return () => heard(call(syncExam, { attemptId }));
    if (now.phase !== 'open') return undefined;
    const { journal } = now;
    if (journal.isSubmitted || time.isTimeUp.get()) return () => submit(journal);
    return needsSaving(journal) ? () => save(journal) : undefined;
  }

  function onFailure(failure: Failure) {
    if (failure.reason === 'not-allowed') {
      // The rules refused a save. The server can say why.
      mustAsk ??= 'sync';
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
    state.set({ ...state.get(), failure });
  }

  /** Takes the attempt from any other tab, with whatever that tab had not yet sent. */
  function takeUp(question: 'resume' | 'sync') {
    copy.claim();
    const [journal, questions] = [copy.read('journal'), copy.read('questions')];
    const wasTakenAway = state.get().phase === 'other-device';
    if (journal && questions) {
      const phase = wasTakenAway ? 'other-device' : 'open';
      mustAsk = question;
      keep({ phase, questions, journal: restored(journal) });
      time.restore(journal.sheet.deadline);
    } else {
      mustAsk = 'resume';
      state.set({ phase: 'loading' });
    }
    nudge();
  }

  const { signal } = listening;
  addEventListener('storage', isInControl, { signal });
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
    retry: nudge,
    continueHere: () => takeUp('resume'),
    /** For what the candidate does. Nothing changes once time is up or the paper is submitted. */
    act(edit: (journal: Journal) => Journal) {
      time.tick();
      if (time.isTimeUp.get()) return;
      change((journal) => (journal.isSubmitted ? journal : edit(journal)));
      nudge();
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
