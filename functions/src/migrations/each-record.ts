import { FieldPath, type DocumentData, type QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { inBatches } from '../platform/database/batches';
import { db } from '../platform/database/firestore';
import { MigrationError, type Walk } from './step';

/** At most two pages are in memory: one being written, and the next being read. */
const PAGE_SIZE = 4000;
const BATCH_SIZE = 500;

/**
 * Walks a collection of `Versioned` records. `changes` gives the fields that one needs besides its
 * `format`, which is raised in the same write.
 */
export function eachRecord(
  subject: string,
  collection: string,
  changes: (record: DocumentData) => DocumentData,
): Walk {
  const records = db.collection(collection);
  const countOf = async (query: FirebaseFirestore.Query) =>
    (await query.count().get()).data().count;

  function readPage(cursor: string | null, size: number) {
    const inOrder = records.orderBy(FieldPath.documentId()).limit(size);
    const reading = (cursor === null ? inOrder : inOrder.startAfter(cursor)).get();
    // A failure is met when the page is awaited.
    reading.catch(() => undefined);
    return reading;
  }

  function plan(doc: QueryDocumentSnapshot, format: number) {
    try {
      return { doc, fields: { ...changes(doc.data()), format } };
    } catch (cause) {
      throw new MigrationError(`${doc.ref.path} cannot be migrated: ${String(cause)}`, { cause });
    }
  }

  function commit(planned: ReturnType<typeof plan>[]) {
    const batch = db.batch();
    // Fails, rather than undo a write that came after the page was read.
    for (const { doc, fields } of planned) {
      batch.update(doc.ref, fields, { lastUpdateTime: doc.updateTime });
    }
    return batch.commit();
  }

  return {
    subject,
    count: () => countOf(records),
    async *pages(format, from, size = PAGE_SIZE) {
      for (let reading = readPage(from, size), isLast = false; !isLast;) {
        const { docs } = await reading;
        isLast = docs.length < size;
        const cursor = isLast ? null : (docs.at(-1)?.id ?? null);
        if (!isLast) reading = readPage(cursor, size);
        const planned = docs
          .filter((doc) => ((doc.get('format') as number | undefined) ?? 1) < format)
          .map((doc) => plan(doc, format));
        const write = () => inBatches(planned, BATCH_SIZE, commit);
        yield { size: docs.length, outdated: planned.length, cursor, write };
      }
    },
    async isComplete(format) {
      const [all, migrated] = await Promise.all([
        countOf(records),
        countOf(records.where('format', '>=', format)),
      ]);
      return all === migrated;
    },
  };
}
