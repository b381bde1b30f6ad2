import {
  unpackLastRelease,
  type ReleasedApplicant,
  type ReleasedSamples,
} from '../drivers/last-release';
import { indexes } from './scale';

type Stored = [path: string, data: object];

const MODELS = 500;
/** Of a sample applicant's records, those that a step reads. The rest would only fill the emulator's memory. */
const COLLECTIONS = /^(applicants|answerSheets|markings)\//;
const LIST_VERSIONS = [1, 2];
const ONE_REFUND_IN = 10;

/** A step asks for a marking's terms alone, by id. The keys of 100,000 would not fit in the emulator. */
function withoutKey([path, data]: Stored): Stored {
  const { questions, questionIds, picks, ...terms } = data as Record<string, unknown>;
  return [path, terms];
}

const listIdOf = (postId: string, version: number) => `${postId}-list-${version}`;

function listsOf(postId: string, publishedAt: number): Stored[] {
  const counts = { selected: 50, waiting: 50, qualified: 4000, belowCutOff: 900 };
  return LIST_VERSIONS.map((version) => {
    const id = listIdOf(postId, version);
    return [`meritLists/${id}`, { id, postId, postName: postId, version, publishedAt, counts }];
  });
}

/** The release's samples stop at the final exam. A finisher has scorecards too, and some ask for a refund. */
function recordsAfterExam({ id: applicantId, postIds, cycle }: ReleasedApplicant, index: number) {
  if (cycle.status !== 'finalExamComplete') return [];
  const marks = { IQ: 6, EQ: 6, CA: 3, CS: 3, BPO: 3, T: 3 };
  const standing = { marks, total: 12, wrong: 8, rank: 101, percentile: 98, outcome: 'qualified' };
  const records = postIds.flatMap((postId) =>
    LIST_VERSIONS.map((version): Stored => {
      const listId = listIdOf(postId, version);
      const card = { applicantId, listId, postId, version, standing };
      return [`scorecards/${listId}-${applicantId}`, card];
    }),
  );
  if (index % ONE_REFUND_IN === 0) {
    const request = { origin: 'request', state: 'requested', amountPaise: 19_000 };
    const refund = { applicantId, paymentId: cycle.fee?.paymentId, ...request };
    records.push([`refunds/${applicantId}-request`, refund]);
  }
  return records;
}

/** Applicants at every stage, as the last release stored them. Each is a copy of a model. */
export async function releasedRecords() {
  const samples = await unpackLastRelease().load<ReleasedSamples>(
    'tools/sample/sample-applicant.ts',
  );
  const now = Date.now();
  const models = indexes(0, MODELS).map((index) => {
    const { applicant, records } = samples.sampleApplicant(index, now);
    const read = [...records].filter(([path]) => COLLECTIONS.test(path)).map(withoutKey);
    const json = JSON.stringify([...read, ...recordsAfterExam(applicant, index)]);
    return { id: applicant.id, postIds: applicant.postIds, json };
  });
  const postIds = new Set(models.flatMap((model) => model.postIds));
  return function* (count: number) {
    for (const postId of postIds) yield* listsOf(postId, now);
    for (let index = 0; index < count; index++) {
      const { id = '', json = '' } = models[index % MODELS] ?? {};
      yield* JSON.parse(json.replaceAll(id, `${id}${index}`)) as Stored[];
    }
  };
}
