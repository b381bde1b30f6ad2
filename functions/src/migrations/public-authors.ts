import { FieldValue } from 'firebase-admin/firestore';
import { inBatches } from '../platform/database/batches';
import { db } from '../platform/database/firestore';
import type { Walk } from './step';

const PUBLIC_COLLECTIONS = ['settings', 'pages', 'advertisements', 'results'];
const BATCH_SIZE = 500;

/** Admins make these by hand, so they are few enough for one page. */
async function readAll() {
  const found = await Promise.all(
    PUBLIC_COLLECTIONS.map((name) => db.collection(name).select('updatedBy').get()),
  );
  const all = found.flatMap(({ docs }) => docs);
  return { all, signed: all.filter((doc) => doc.get('updatedBy') !== undefined) };
}

/** Format 1 put an admin's sign-in ID on records that anyone can read. The audit log has it too. */
export const publicAuthors: Walk = {
  subject: 'public records',
  count: () => Promise.resolve(undefined),
  async *pages() {
    const { all, signed } = await readAll();
    const write = () =>
      inBatches(signed, BATCH_SIZE, (docs) => {
        const batch = db.batch();
        for (const { ref } of docs) batch.update(ref, { updatedBy: FieldValue.delete() });
        return batch.commit();
      });
    yield { size: all.length, outdated: signed.length, cursor: null, write };
  },
  isComplete: async () => (await readAll()).signed.length === 0,
};
