import { useEffect, useEffectEvent, useRef, useState } from 'react';
import Button from '@mui/material/Button';
import type { Applicant } from '@domain/people/applicant';
import { SECOND } from '@domain/time';
import { serverTime } from '@web/firebase/server-time';
import { uncountedAnswers, unsentAnswers } from '@web/firebase/session';
import { Note } from '@web/ui/feedback/note';
import { commonText } from '@web/ui/feedback/states';
import { Gutter } from '@web/ui/layout/stacks';
import { useText } from '@web/ui/text/language';
import { isWriter } from './attempt/attempt-state';
import { needsTakingUp } from './attempt/left-copies';
import { findRunningAttempt, runAttempt, type RunningAttempt } from './attempt/running-attempt';
import { deviceCopyOf } from './device/device-copy';
import { keptAttemptIds } from './device/kept-attempts';
import { roomText } from './exam-text';

/** Also how long another tab has to answer a knock. */
const LOOK_EVERY = 1.5 * SECOND;

/**
 * Runs any attempt whose copy has been left with work to do. A room that is awake in another tab
 * answers the knock, and is left in peace.
 */
function useLeftAttempt(applicant: Applicant): RunningAttempt | undefined {
  const [attempt, setAttempt] = useState<RunningAttempt>();
  const knocked = useRef(new Set<string>());
  const taken = useRef(new Set<string>());

  function takeUp(attemptId: string) {
    const copy = deviceCopyOf(attemptId);
    const running = findRunningAttempt(attemptId);
    const hasKnocked = knocked.current.delete(attemptId);
    if (running && !running.isElsewhere()) return setAttempt(running);
    // It has stopped, and another try would meet the same refusal.
    if (!running && taken.current.has(attemptId)) return;
    const journal = copy.peek();
    if (document.hidden || !journal) return;
    if (!needsTakingUp(attemptId, journal, applicant, serverTime() ?? Date.now())) return;
    if (!hasKnocked || !copy.isKnockWaiting()) {
      knocked.current.add(attemptId);
      if (copy.knock()) return;
    }
    copy.clearKnock();
    taken.current.add(attemptId);
    running?.reopen();
    setAttempt(runAttempt(attemptId));
  }

  const look = useEffectEvent(() => keptAttemptIds().forEach(takeUp));
  useEffect(() => {
    const first = setTimeout(look);
    const later = setInterval(look, LOOK_EVERY);
    return () => {
      clearTimeout(first);
      clearInterval(later);
    };
  }, []);
  return attempt;
}

function Waiting({ attempt }: { attempt: RunningAttempt }) {
  const text = useText(roomText);
  const view = attempt.useView();
  const count = unsentAnswers.useValue();
  if (count === 0 || !('journal' in view)) return null;
  return (
    <Gutter sx={{ my: 2 }}>
      <Note tone="warning" title={text.stillHere(count)}>
        <span>{isWriter(view) ? text.sendingFromHere : text.takeBack}</span>
      </Note>
    </Gutter>
  );
}

/** On any page but the room: sends the choices that wait, and tells of those that came too late. */
export default function LeftAnswers({ applicant }: { applicant: Applicant }) {
  const text = useText(roomText);
  const { close } = useText(commonText);
  const attempt = useLeftAttempt(applicant);
  const uncounted = uncountedAnswers.useValue();
  return (
    <div role="status" data-screen-only>
      {attempt && <Waiting attempt={attempt} />}
      {uncounted?.applicantId === applicant.id && (
        <Gutter sx={{ my: 2 }}>
          <Note tone="warning" title={text.ended}>
            <div>{text.uncounted(uncounted.count)}</div>
            <Button onClick={() => uncountedAnswers.set(null)} sx={{ ml: -2.25, mb: -1 }}>
              {close}
            </Button>
          </Note>
        </Gutter>
      )}
    </div>
  );
}
