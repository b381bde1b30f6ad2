import { readFileSync } from 'node:fs';
import { Timestamp } from 'firebase-admin/firestore';
import { afterAll, expect, test } from 'vitest';
import { openBucket } from '../../functions/src/platform/files/bucket';
import { auth, db } from '../../tools/drivers/actors';
import { resetPortal } from '../../tools/drivers/stack';
import { loadFormat1 } from '../support/format-1';

afterAll(resetPortal);

const DAY = 86_400_000;
const origin = new URL('../fixtures/format-1/origin.json', import.meta.url);
const SAVED_AT = Date.parse(JSON.parse(readFileSync(origin, 'utf8')).savedAt);

test('the stack holds exactly what the loader says it loaded', async () => {
  const { documents, files, accounts } = await loadFormat1();
  const stored = await db.getAll(...[...documents.keys()].map((path) => db.doc(path)));
  expect(new Map(stored.map((doc) => [doc.ref.path, doc.data()]))).toEqual(documents);
  expect(documents.get('meta/format')).toEqual({ version: 1 });

  const [storedFiles] = await (await openBucket()).getFiles();
  expect(storedFiles.map(({ name }) => name).sort()).toEqual([...files.keys()].sort());
  for (const file of storedFiles) {
    const { bytes, contentType, metadata } = files.get(file.name)!;
    expect(file.metadata).toMatchObject({ contentType, ...metadata });
    expect(await file.download({ decompress: false })).toEqual([bytes]);
  }

  const claimsOf = (users) => new Map(users.map(({ uid, customClaims }) => [uid, customClaims]));
  expect(claimsOf((await auth.listUsers()).users)).toEqual(claimsOf(accounts));
});

test('years later, its times, days and invoice series have moved, and nothing else has', async () => {
  const shift = 1000 * DAY;
  const [then, later] = [await loadFormat1(SAVED_AT), await loadFormat1(SAVED_AT + shift)];
  const changes = new Set<string>();
  function compare(before, after, key: string) {
    if (before instanceof Timestamp) expect(after.toMillis() - before.toMillis()).toBe(shift);
    else if (before instanceof Object) {
      const moved = Object.values(after);
      Object.entries(before).forEach(([name, value], place) => compare(value, moved[place], name));
    } else if (typeof before === 'number' && before > 1e12) expect(after - before).toBe(shift);
    else if (before !== after) changes.add(`${key}: ${before} → ${after}`.replace(/\/\d{6}/g, ''));
  }
  compare([...then.documents.values()], [...later.documents.values()], '');
  expect([...changes].sort()).toEqual([
    'closingDate: 2027-02-18 → 2029-11-14',
    'number: TCRN/2627 → TCRN/2930',
    'number: TDBN/2627 → TDBN/2930',
    'number: TINV/2627 → TINV/2930',
  ]);
});
