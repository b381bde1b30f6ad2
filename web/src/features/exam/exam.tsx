import { startTransition, useEffect, useLayoutEffect, useState } from 'react';
import type { ExamKind } from '@domain/exams/attempt';
import { startExam } from '@domain/exams/exam-calls';
import { openAttempt } from '@domain/people/cycle';
import { SECOND } from '@domain/time';
import { call } from '@web/firebase/calls';
import { setApplicant, useApplicant } from '@web/firebase/session';
import { useAction } from '@web/ui/forms/use-action';
import { deviceId } from './device/device-copy';
import { Lobby } from './lobby';
import { Room } from './room/room';
import { AWAITED_SITTING, begunSitting, sittingOf } from './attempt/sitting';

/** The clock may be running by then, so a lost reply must not be waited for long. */
const START_PATIENCE = 15 * SECOND;

function useOfflineReload(kind: ExamKind): void {
  useEffect(() => {
    if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
    // Without the worker, all works but a reload while offline.
    navigator.serviceWorker
      .register('/exam-worker.js', { scope: `/${kind}exam` })
      .catch(() => undefined);
  }, [kind]);
}

function useSitting(attemptId: string | undefined) {
  const [, noteBegun] = useState<unknown>();
  const sitting = attemptId === undefined ? undefined : begunSitting(attemptId);
  useLayoutEffect(() => {
    // Not while rendering: a sitting takes control from other tabs as it begins.
    if (attemptId && !begunSitting(attemptId)) noteBegun(sittingOf(attemptId));
  }, [attemptId]);
  return sitting;
}

export function Exam({ kind }: { kind: ExamKind }) {
  const attempt = openAttempt(useApplicant().cycle);
  const sitting = useSitting(attempt?.id);
  useOfflineReload(kind);
  const start = useAction(async () => {
    const input = { kind, deviceId: deviceId() };
    const opened = await call(startExam, input, { timeout: START_PATIENCE });
    sittingOf(opened.attemptId, opened);
    setApplicant(opened.applicant);
  });
  if (attempt || start.isBusy) return <Room kind={kind} sitting={sitting ?? AWAITED_SITTING} />;
  // A transition, so that the request leaves first and the empty room is drawn while it travels.
  return <Lobby kind={kind} onStart={() => startTransition(start.run)} failure={start.failure} />;
}
