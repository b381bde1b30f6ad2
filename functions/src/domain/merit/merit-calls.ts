import * as z from 'zod/mini';
import type { ExportFile } from '../export-file';
import { paragraphsField, reasonField, recordIdField, requestIdField } from '../text/fields';
import type { JobTicket } from '../job';
import {
  bySection,
  type Exclusion,
  type ListedPost,
  type Ranked,
  type Placing,
} from './merit-list';
import { byOption, OPTION_IDS, QUESTION_LIMITS } from '../questions/question';
import type { Band, Ranking } from './ranking';
import type { RegradeEffect } from '../questions/regrade';
import { askForNumber, readNumber } from '../text/typed-number';
import { defineCall } from '../contract';

function amountField(most: number, isWhole = false) {
  const range = { least: 0, most, isWhole };
  const isInRange = (amount: number) => readNumber(String(amount), range) !== undefined;
  return z.number(askForNumber(range)).check(z.refine(isInRange, askForNumber(range)));
}

const wholeField = (most: number) => amountField(most, true);

const someAboveZero = z.refine<Record<string, number>>(
  (weights) => Object.values(weights).some((weight) => weight > 0),
  'At least one weight must be above 0',
);

export const meritRulesSchema = z.object({
  weights: z.object(bySection(() => amountField(100))).check(someAboveZero),
  cutOff: z.nullable(amountField(100_000)),
  sectionCutOffs: z.object(bySection(() => z.nullable(amountField(100)))),
  vacancies: wholeField(1_000_000),
  waitingPlaces: wholeField(1_000_000),
});

/** Gathers the scores that count for a post into a draft, which any rules can then be tried on. */
export const rankPost = defineCall(
  'admin',
  'rankPost',
  z.object({
    requestId: requestIdField,
    advertisementId: recordIdField(),
    postId: recordIdField(),
  }),
).returning<JobTicket<null>>();

export const PREVIEW_ROWS = 25;

export interface PreviewRow extends Ranked {
  fullname: string;
  /** Where they stand on the current version. */
  before: Pick<Placing, 'rank' | 'outcome'> | null;
}

export interface MeritPreview extends Omit<Ranking, 'ranked'> {
  post: ListedPost;
  scoresUpTo: number;
  scoresValidOn: string;
  /** Names exactly this list, so that nothing else can be published in its place. */
  fingerprint: string;
  version: number;
  excluded: Record<Exclusion, number>;
  /** How many get a scorecard that says that they are not on the list. */
  unplaced: number;
  /** It says nothing that the current version does not, so it cannot be published. */
  isUnchanged: boolean;
  bands: Band[];
  rows: PreviewRow[];
  /** Against the current version, if there is one. */
  changes: { newlySelected: number; noLongerSelected: number; removed: number } | null;
  /** Groups of namesakes that hold up publishing, and the first few of them. */
  openFlags: number;
  flags: { applicantId: string; fullname: string; accounts: number }[];
  /** Ranked candidates whose refund request is undecided. These hold up publishing too. */
  openRefunds: number;
}

const draftAndRules = { postId: recordIdField(), rules: meritRulesSchema };

/** Changes nothing. */
export const previewMeritList = defineCall(
  'admin',
  'previewMeritList',
  z.object({ ...draftAndRules, firstRow: wholeField(10_000_000) }),
).returning<MeritPreview>();

export const noteField = paragraphsField({ limit: 500 });

/** The job gathers the scores again, and fails unless they still give the list that was previewed. */
export const publishMeritList = defineCall(
  'admin',
  'publishMeritList',
  z.object({
    requestId: requestIdField,
    ...draftAndRules,
    fingerprint: recordIdField('Not the fingerprint of a preview'),
    note: noteField,
  }),
).returning<JobTicket<{ listId: string }>>();

const aboutList = z.object({ requestId: requestIdField, listId: recordIdField() });

/** For a notifying job that gave up. It passes over everyone who already has a scorecard. */
export const resumeNotifying = defineCall('admin', 'resumeNotifying', aboutList).returning<
  JobTicket<null>
>();

export const exportMeritList = defineCall('admin', 'exportMeritList', aboutList).returning<
  JobTicket<ExportFile>
>();

export const analyseQuestions = defineCall(
  'admin',
  'analyseQuestions',
  z.object({ requestId: requestIdField }),
).returning<JobTicket<{ attempts: number; questions: number }>>();

export const correctionSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('accept'),
    options: z.array(z.enum(OPTION_IDS)).check(
      z.minLength(1, 'Choose at least one option'),
      z.maxLength(OPTION_IDS.length),
      z.overwrite((options) => [...new Set(options)].sort()),
    ),
  }),
  z.object({
    kind: z.literal('weights'),
    weights: z.object(byOption(() => amountField(QUESTION_LIMITS.weight))).check(someAboveZero),
  }),
  z.object({ kind: z.literal('everyone') }),
]);

/** Changes nothing. */
export const previewRegrade = defineCall(
  'admin',
  'previewRegrade',
  z.object({
    requestId: requestIdField,
    questionId: recordIdField(),
    /** Of the question on the admin's screen, whose letters the correction uses. */
    bankVersion: wholeField(1_000_000_000),
    correction: correctionSchema,
  }),
).returning<JobTicket<RegradeEffect>>();

/** Takes the question and the correction from a finished preview's job. */
export const applyRegrade = defineCall(
  'admin',
  'applyRegrade',
  z.object({ requestId: requestIdField, previewId: requestIdField, reason: reasonField }),
).returning<JobTicket<{ attempts: number }>>();
