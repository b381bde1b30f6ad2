import { deepStrictEqual } from 'node:assert';
import type { Applicant } from '../../../functions/src/domain/people/applicant';
import {
  exportMeritList,
  previewMeritList,
  publishMeritList,
  rankPost,
} from '../../../functions/src/domain/merit/merit-calls';
import { publicRanksPath } from '../../../functions/src/domain/merit/merit-list';
import { formatNumber } from '../../../functions/src/domain/text/number-text';
import {
  frozenFile,
  readList,
  scorecards,
} from '../../../functions/src/features/merit/merit-records';
import { openBucket } from '../../../functions/src/platform/files/bucket';
import { assertSameMembers, assertToldOnce, exportedColumn } from './checks';
import { APPLICATION } from './crowd';
import { expectedList, rulesFor } from './expected-list';
import type { Timer } from './timer';

/** Gives the size of the public file as it travels. */
async function checkPublished(listId: string, expected: ReturnType<typeof expectedList>) {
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

/** From ranking to notifying. `counted` are the stored applicants whose scores should count. */
export async function timeMeritList(timer: Timer, counted: Applicant[]): Promise<void> {
  const { time, call, runJob, finish, figures } = timer;
  const { advertisementId, postId } = APPLICATION;
  const { length: count } = counted;
  const rules = rulesFor(count);
  const preview = () => call(previewMeritList, { postId, rules, firstRow: 0 });

  await time('Rank # scores', count, 'onePass', async () => {
    await runJob(rankPost, { advertisementId, postId });
    await preview();
  });
  const { fingerprint } = await time('Preview # scores again', count, 'preview', preview);
  const { listId } = await time('Publish # scores', count, 'onePass', () =>
    runJob(publishMeritList, { postId, rules, fingerprint, note: '' }),
  );
  const expected = expectedList(counted);
  const kilobytes = (await checkPublished(listId, expected)) / 1000;
  figures.push({ name: `Public list of ${formatNumber(count)}`, value: kilobytes, unit: 'kB' });

  const file = await time('Export a list of #', count, 'onePass', () =>
    runJob(exportMeritList, { listId }),
  );
  const emails = new Map(counted.map(({ rollNumber, email }) => [rollNumber, email]));
  deepStrictEqual(
    await exportedColumn(file, 'P'),
    expected.map(({ rollNumber }) => emails.get(rollNumber)),
  );

  const { notifyJobId } = await readList(listId);
  await time('Notify # candidates', count, 'longer', () => finish({ jobId: notifyJobId }));
  await assertToldOnce('result', counted);
  const ranks = new Map(expected.map(({ rollNumber, rank }) => [rollNumber, rank]));
  const { docs } = await scorecards.select('standing.rank').get();
  assertSameMembers(
    docs.map((doc) => `${doc.id} ${doc.get('standing.rank')}`),
    counted.map(({ id, rollNumber }) => `${listId}-${id} ${ranks.get(rollNumber)}`),
  );
}
