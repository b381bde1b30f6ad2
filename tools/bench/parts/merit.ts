import { deepStrictEqual } from 'node:assert';
import { randomUUID } from 'node:crypto';
import { applicationFor, type Applicant } from '../../../functions/src/domain/applicant';
import {
  previewMeritList,
  publishMeritList,
  rankPost,
} from '../../../functions/src/domain/calls/merit-calls';
import {
  bySection,
  publicRanksPath,
  type MeritRules,
} from '../../../functions/src/domain/merit-list';
import { nameKeyOf } from '../../../functions/src/domain/typed-text';
import { sampleApplicant } from '../../sample/sample-applicant';
import { sampleIdentity } from '../../sample/sample-person';
import { sampleAdvertisement } from '../../sample/sample-portal';
import { pickOne, seededRandom } from '../../sample/seeded-random';
import { secondsSince, withAdminRig } from '../admin-rig';
import type { Figure } from '../bench';

const SCORES = Number(process.env.BENCH_SCORES ?? 100_000);
const SEED_BATCH = 500;
/** Sitting two made-up tests for everyone would take minutes, so applicants are mixed from these. */
const MODELS = 2000;
const ON_HOLD_EVERY = 50;
const NAMESAKE_EVERY = 100;

const RULES: MeritRules = {
  weights: { IQ: 0.25, EQ: 0, CA: 1, CS: 1.5, BPO: 1, T: 2 },
  cutOff: 14,
  sectionCutOffs: { ...bySection(() => null), T: 2 },
  vacancies: Math.round(SCORES / 20),
  waitingPlaces: Math.round(SCORES / 40),
};

/** Stores whole applicant records, and gives those whose scores should count. */
async function seedApplicants(): Promise<Applicant[]> {
  const { writeRecords } = await import('../../sample/load-sample');
  const { rulingRef } = await import('../../../functions/src/platform/namesake-rulings');
  const now = Date.now();
  const random = seededRandom('merit benchmark');
  const advertisement = sampleAdvertisement(now);
  const application = applicationFor(
    advertisement,
    pickOne(advertisement.posts, () => 0),
    0,
  );
  const models = Array.from(
    { length: MODELS },
    (_, index) => sampleApplicant(index, now, { stage: 'finalExamComplete' }).applicant,
  );
  const counted: Applicant[] = [];
  let records: [string, object][] = [];
  let writing = Promise.resolve();
  for (let index = 0; counted.length < SCORES; index++) {
    const { cycle, ...model } = pickOne(models, random);
    const { initial } = pickOne(models, random).cycle.attempts;
    const twin = index % NAMESAKE_EVERY === 1 ? counted.at(-1) : undefined;
    const isOnHold = index % ON_HOLD_EVERY === 7;
    const fullname = twin?.fullname ?? `${model.fullname} ${index}`;
    const applicant: Applicant = {
      ...model,
      ...sampleIdentity(index),
      fullname,
      nameKey: nameKeyOf(fullname),
      dob: twin?.dob ?? model.dob,
      applications: [application],
      postIds: [application.postId],
      cycle: {
        ...cycle,
        attempts: { ...cycle.attempts, initial },
        holds: isOnHold ? ['refunded'] : [],
      },
    };
    records.push([`applicants/${applicant.id}`, applicant]);
    if (!isOnHold) counted.push(applicant);
    if (twin) {
      const applicantIds = [twin.id, applicant.id];
      const people = applicantIds.map((id) => ({ applicantIds: [id] }));
      records.push([rulingRef(twin).path, { people, applicantIds }]);
    }
    if (records.length < SEED_BATCH && counted.length < SCORES) continue;
    await writing;
    writing = writeRecords(records);
    records = [];
  }
  await writing;
  return counted;
}

/**
 * The list worked out another way, with none of the product's ranking code: each candidate's merit
 * is packed into one number, and a rank is one more than the count of greater numbers.
 */
function expectedList(applicants: Applicant[]) {
  const rows = applicants.map(({ rollNumber, cycle: { attempts } }) => {
    const sections = { ...attempts.initial?.score?.sections, ...attempts.final?.score?.sections };
    const { IQ, CA, CS, BPO, T } = bySection((type) => sections[type]?.marks ?? 0);
    const total = IQ / 4 + CA + CS * 1.5 + BPO + T * 2;
    const qualifies = total >= 14 && T >= 2;
    const digits = [
      Number(qualifies),
      total * 16,
      T,
      IQ * 4,
      99 - (attempts.final?.score?.wrong ?? 0),
    ];
    return {
      rollNumber,
      total,
      qualifies,
      merit: digits.reduce((sum, digit) => sum * 1000 + digit),
    };
  });
  const level = new Map<number, number>();
  for (const { merit } of rows) level.set(merit, (level.get(merit) ?? 0) + 1);
  const above = new Map(
    [...level.keys()].map((merit) => [
      merit,
      [...level].reduce((sum, [other, count]) => sum + (other > merit ? count : 0), 0),
    ]),
  );
  const ahead = (merit: number) => above.get(merit) ?? 0;
  const selected = rows.filter((row) => row.qualifies && ahead(row.merit) < RULES.vacancies).length;
  return rows
    .map(({ rollNumber, total, qualifies, merit }) => {
      let outcome = ahead(merit) < selected + RULES.waitingPlaces ? 'waiting' : 'qualified';
      if (ahead(merit) < RULES.vacancies) outcome = 'selected';
      const percentile = Number((BigInt(SCORES - ahead(merit)) * 10_000n) / BigInt(SCORES)) / 100;
      return {
        rollNumber,
        total,
        rank: ahead(merit) + 1,
        percentile,
        outcome: qualifies ? outcome : 'belowCutOff',
      };
    })
    .sort(
      (one, other) => one.rank - other.rank || Number(one.rollNumber) - Number(other.rollNumber),
    );
}

/** Gives the size of the public file as it travels. */
async function checkPublishedList(listId: string, applicants: Applicant[]): Promise<number> {
  const { frozenFile } = await import('../../../functions/src/features/merit/merit-records');
  const { openBucket } = await import('../../../functions/src/platform/bucket');
  const expected = expectedList(applicants);
  const { ranked } = await frozenFile(listId).read();
  deepStrictEqual(ranked.length, expected.length);
  ranked.forEach(({ rollNumber, total, rank, percentile, outcome }, place) =>
    deepStrictEqual({ rollNumber, total, rank, percentile, outcome }, expected[place]),
  );
  const file = (await openBucket()).file(publicRanksPath(listId));
  const listed = expected.filter(({ outcome }) => outcome !== 'belowCutOff');
  deepStrictEqual(JSON.parse((await file.download()).toString()), {
    rollNumbers: listed.map(({ rollNumber }) => rollNumber),
    ranks: listed.map(({ rank }) => rank),
  });
  return Number((await file.getMetadata())[0].size);
}

export function measure(): Promise<Figure[]> {
  return withAdminRig(async ({ call, finish }) => {
    const applicants = await seedApplicants();
    const { advertisementId = '', postId = '' } = applicants[0]?.applications[0] ?? {};
    const preview = () => call(previewMeritList, { postId, rules: RULES, firstRow: 0 });

    let start = performance.now();
    await finish(await call(rankPost, { requestId: randomUUID(), advertisementId, postId }));
    await preview();
    const ranking = secondsSince(start);

    start = performance.now();
    const { fingerprint } = await preview();
    const previewing = secondsSince(start);

    start = performance.now();
    const publication = { requestId: randomUUID(), postId, rules: RULES, fingerprint, note: '' };
    const { result, peakMemory } = await finish(await call(publishMeritList, publication));
    const publishing = secondsSince(start);

    const publicBytes = await checkPublishedList(result.listId, applicants);
    console.log(`All ${SCORES.toLocaleString('en')} rows agree with an independent calculation.`);
    return [
      { name: `Rank ${SCORES.toLocaleString('en')} scores`, value: ranking, unit: 's', goal: 60 },
      { name: 'Preview with other rules', value: previewing, unit: 's' },
      { name: 'Check again and publish', value: publishing, unit: 's' },
      { name: 'Jobs, peak memory', value: peakMemory, unit: 'MiB', goal: 1024 },
      { name: 'Public list, download', value: publicBytes / 1000, unit: 'kB' },
    ];
  });
}
