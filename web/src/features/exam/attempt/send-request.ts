import type { AnswerSheet } from '@domain/exams/attempt';
import { resumeExam, submitExam, syncExam } from '@domain/exams/exam-calls';
import { call } from '@web/firebase/calls';
import { asFailure } from '@web/firebase/failure';
import { readDocument } from '@web/firebase/lite';
import { deviceId } from '../device/device-copy';
import type { AttemptRequest, Outcome } from './attempt-events';
import { saveSheet } from './save-sheet';

async function send(attemptId: string, request: AttemptRequest): Promise<Outcome> {
  switch (request.kind) {
    case 'resume':
      return {
        type: 'replied',
        reply: await call(resumeExam, { attemptId, deviceId: deviceId() }),
      };
    case 'sync':
    case 'check':
      return { type: 'replied', reply: await call(syncExam, { attemptId }) };
    case 'submit':
      return { type: 'replied', reply: await call(submitExam, { attemptId, ...request.input }) };
    case 'read-sheet': {
      const sheet = await readDocument<AnswerSheet>(`answerSheets/${attemptId}`);
      return { type: 'sheet-read', sheet };
    }
    case 'save':
      await saveSheet(attemptId, request.sheet);
      return { type: 'saved' };
  }
}

/** Never rejects. A request that timed out may still reach the server. */
export function sendRequest(attemptId: string, request: AttemptRequest, timeout: number) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('No reply came in time')), timeout);
  });
  return Promise.race([send(attemptId, request), late])
    .catch((error): Outcome => ({ type: 'failed', failure: asFailure(error) }))
    .finally(() => clearTimeout(timer));
}
