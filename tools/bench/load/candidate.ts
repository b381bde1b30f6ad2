import { randomUUID } from 'node:crypto';
import { savedAs } from '../../../functions/src/domain/exams/answer-sheet';
import type { ExamKind } from '../../../functions/src/domain/exams/attempt';
import {
  startExam,
  submitExam,
  type OpenedExam,
} from '../../../functions/src/domain/exams/exam-calls';
import { seededRandom } from '../../sample/seeded-random';
import type { Stack } from '../../stack/stack';
import { callerOf, postJson, signIn } from '../callers';
import { planAnswers, type AnswerPlan } from './answer-plan';

export interface Portal extends Stack {
  urls: Record<'publicCalls' | 'candidateCalls' | 'razorpayWebhook', string>;
}

const whole = (value: number) => ({ integerValue: value });
const mapOf = (entries: [string, number][]) => ({
  mapValue: { fields: Object.fromEntries(entries.map(([key, value]) => [key, whole(value)])) },
});

/** Sends what the exam room sends, and keeps what each attempt should score. */
export async function signInCandidate(portal: Portal, account: { id: string; password: string }) {
  const session = await signIn(portal, account);
  const call = callerOf(portal.urls.candidateCalls, session);
  const documents = `projects/${portal.projectId}/databases/(default)/documents`;
  const random = seededRandom(account.id);
  const plans = new Map<ExamKind, AnswerPlan>();

  /** Firestore Lite's `updateDoc`, under the rules. */
  function save({ attemptId, sheet }: OpenedExam, choices: AnswerPlan['choices']) {
    const fields = {
      epoch: whole(sheet.epoch),
      deadline: sheet.deadline === null ? { nullValue: null } : whole(sheet.deadline),
      revision: whole(choices.length),
      savedAs: { stringValue: savedAs(choices.length) },
      choices: mapOf(choices),
      touchedIn: mapOf(choices.map(([slot]) => [slot, sheet.epoch])),
      flagged: { arrayValue: {} },
      tabSwitches: whole(0),
    };
    const write = {
      update: { name: `${documents}/answerSheets/${attemptId}`, fields },
      updateMask: { fieldPaths: Object.keys(fields) },
      currentDocument: { exists: true },
    };
    return postJson(`${portal.firestoreUrl}/v1/${documents}:commit`, { writes: [write] }, session);
  }

  const start = (kind: ExamKind) => call(startExam, { kind, deviceId: randomUUID() });

  /** Saves after every `perSave` answers, and gives the way to submit with those that are left. */
  async function answer(opened: OpenedExam, { perSave = 1, skipping = 0 } = {}) {
    const plan = planAnswers(opened.questions, random, skipping);
    plans.set(opened.sheet.kind, plan);
    let saved = 0;
    while (saved + perSave <= plan.choices.length) {
      await save(opened, plan.choices.slice(0, (saved += perSave)));
    }
    return () =>
      call(submitExam, {
        attemptId: opened.attemptId,
        epoch: opened.sheet.epoch,
        revision: plan.choices.length + 1,
        lastChoices: Object.fromEntries(plan.choices.slice(saved)),
        tabSwitches: 0,
        isTimeUp: false,
      });
  }

  async function sit(kind: ExamKind, manner?: Parameters<typeof answer>[1]) {
    const submit = await answer(await start(kind), manner);
    await submit();
  }

  return { id: account.id, call, start, answer, sit, plans };
}

export type Candidate = Awaited<ReturnType<typeof signInCandidate>>;
