import { collection, getDocs, orderBy, query, where } from 'firebase/firestore/lite';
import { expect, test } from 'vitest';
import { planAuditQuery } from '../../functions/src/domain/audit-filter';
import { db, sampleAdmin } from '../../tools/drivers/actors';
import { resetPortal } from '../../tools/drivers/stack';

test('every combination of audit filters finds just its entries, with days in India', async () => {
  await resetPortal();
  const wanted = { by: 'A', action: 'disqualify', collection: 'applicants', recordId: 'ABCD2345' };
  const fields = Object.keys(wanted);
  const at = new Date('2020-03-01T18:30:00Z');
  const entries = {
    wanted: { ...wanted, at },
    dayBefore: { ...wanted, at: new Date('2020-03-01T18:29:59Z') },
    dayAfter: { ...wanted, at: new Date('2020-03-02T18:30:00Z') },
    ...Object.fromEntries(fields.map((field) => [field, { ...wanted, [field]: 'other', at }])),
  };
  await Promise.all(Object.entries(entries).map(([id, entry]) => db.doc(`audit/${id}`).set(entry)));
  const { firestore } = await sampleAdmin();

  const typed = { ...wanted, recordId: 'abcd 2345' };
  const subsets = fields.reduce<string[][]>(
    (sets, field) => sets.flatMap((set) => [set, [...set, field]]),
    [[]],
  );
  for (const used of subsets) {
    const filter = Object.fromEntries(used.map((field) => [field, typed[field]]));
    const plan = planAuditQuery({ ...filter, from: '2020-03-02', to: '2020-03-02' });
    const { docs } = await getDocs(
      query(
        collection(firestore, 'audit'),
        ...plan.where.map((condition) => where(...condition)),
        ...plan.orderBy.map((order) => orderBy(...order)),
      ),
    );
    const unfiltered = fields.filter((field) => !used.includes(field));
    expect(docs.map(({ id }) => id).sort()).toEqual(['wanted', ...unfiltered].sort());
  }
});
