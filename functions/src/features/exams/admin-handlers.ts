import { EXAM_KINDS } from '../../domain/exams/attempt';
import { checkBank } from '../../domain/exams/exam-calls';
import { readinessOf } from '../../domain/exams/paper-draw';
import { handle } from '../../platform/calls/dispatch';
import { readSettings } from '../../records/collections';
import { loadBank } from '../../records/question-bank';
import { addExamTimeHandler } from './extra-time';
import { voidAttemptHandler } from './void-attempt';

export const examHandlers = [
  addExamTimeHandler,
  voidAttemptHandler,

  handle(checkBank, async ({ plan }) => {
    const [{ questions }, settings] = await Promise.all([loadBank(), readSettings()]);
    if (plan) {
      settings.initialTest = { ...settings.initialTest, maxima: plan.maxima };
      settings.finalExam = { ...settings.finalExam, questionCounts: plan.questionCounts };
    }
    return { sections: EXAM_KINDS.flatMap((kind) => readinessOf(questions, kind, settings)) };
  }),
];
