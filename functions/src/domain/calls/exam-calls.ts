import * as z from 'zod/mini';
import type { ExamKind } from '../attempt';
import type { QuestionType } from '../question';
import { defineCall } from './contract';

export interface SectionReadiness {
  kind: ExamKind;
  type: QuestionType;
  questions: number;
  /** Why the bank cannot fill this section, or null when it can. */
  problem: string | null;
}

export const checkBank = defineCall('admin', 'checkBank', z.object({})).returning<{
  sections: SectionReadiness[];
}>();
