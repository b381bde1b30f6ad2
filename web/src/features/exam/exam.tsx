import { useEffect, useLayoutEffect, useState } from 'react';
import type { ExamKind } from '@domain/attempt';
import { openAttempt } from '@domain/cycle';
import { useApplicant } from '@web/firebase/session';
import { Lobby } from './lobby';
import { Room } from './room';
import { begunSitting, sittingOf } from './sitting';

function OpenAttempt({ kind, attemptId }: { kind: ExamKind; attemptId: string }) {
  // Start has begun it already. Waiting for the effect would draw the site's frame in between.
  const [sitting, setSitting] = useState(begunSitting(attemptId));
  // Not while rendering: a sitting takes control from other tabs as it begins.
  useLayoutEffect(() => setSitting(sittingOf(attemptId)), [attemptId]);
  return sitting && <Room kind={kind} sitting={sitting} />;
}

export function Exam({ kind }: { kind: ExamKind }) {
  const attempt = openAttempt(useApplicant().cycle);
  useEffect(() => {
    if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
    // Without the worker, all works but a reload while offline.
    navigator.serviceWorker
      .register('/exam-worker.js', { scope: `/${kind}exam` })
      .catch(() => undefined);
  }, [kind]);
  return attempt ? (
    <OpenAttempt key={attempt.id} kind={kind} attemptId={attempt.id} />
  ) : (
    <Lobby kind={kind} />
  );
}
