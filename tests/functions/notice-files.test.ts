import { beforeEach, expect, test } from 'vitest';
import { DAY, HOUR, istDay, startOfIstDay } from '../../functions/src/domain/time';
import { noticeChores } from '../../functions/src/features/notices/chores';
import { openBucket } from '../../functions/src/platform/files/bucket';
import { db } from '../../tools/drivers/actors';
import { resetPortal } from '../../tools/drivers/stack';

const REPLACED = 'public/sample-drive/replaced.pdf';
const NEVER_SAVED = 'public/never-saved/picture.jpg';
const OF_DELETED = ['public/sample-result/result.jpg', 'public/sample-result/result.pdf'];

beforeEach(async () => {
  await resetPortal();
  const bucket = await openBucket();
  for (const path of [REPLACED, NEVER_SAVED, 'public/a-list/ranks.json']) {
    await bucket.file(path).save('content', { resumable: false });
  }
  await db.doc('results/sample-result').update({ deleted: true });
  return resetPortal;
});

const midnightIn = (days) => startOfIstDay(istDay(Date.now() + days * DAY));

async function deletedAt(now) {
  const stored = async () =>
    (await (await openBucket()).getFiles({ prefix: 'public/' }))[0].map(({ name }) => name);
  const before = await stored();
  for (const { run } of noticeChores) await run({ now, until: now });
  const after = await stored();
  return before.filter((name) => !after.includes(name)).sort();
}

test('files that no notice uses go at midnight, once they are a day old', async () => {
  expect(await deletedAt(midnightIn(0))).toEqual([]);
  expect(await deletedAt(midnightIn(2) + HOUR)).toEqual([]);
  expect(await deletedAt(midnightIn(3))).toEqual([NEVER_SAVED, REPLACED, ...OF_DELETED]);
});

test('an old file whose record is missing stays, as the database may be half restored', async () => {
  await db.doc('advertisements/sample-drive').delete();
  expect(await deletedAt(midnightIn(6))).toEqual(OF_DELETED);
});
