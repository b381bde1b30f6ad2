import { FieldPath, type DocumentData, type QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { inBatches } from '../platform/database/batches';
import { db } from '../platform/database/firestore';
import { MigrationError, type Walk } from './step';

/** At most two pages are in memory: one being written, and the next being read. */
const PAGE_SIZE = 4000;
const BATCH_SIZE = 500;

/** Reads what a whole page needs from other collections, and gives the fields for each record. */
export type PageLookUp = (
  page: QueryDocumentSnapshot[],
) => Promise<(doc: QueryDocumentSnapshot) => DocumentData>;

/**
 * Walks a collection of `Versioned` records. `changes` gives the fields that one needs besides its
 * `format`, which is raised in the same write. It sees the record with what `lookUp` found.
 */
export function eachRecord(
  subject: string,
  collection: string,
  changes: (record: DocumentData) => DocumentData,
  lookUp?: PageLookUp,
): Walk {
  const records = db.collection(collection);
  const countOf = async (query: FirebaseFirestore.Query) =>
    (await query.count().get()).data().count;

  async function planPage(format: number, cursor: string | null, size: number) {
    const inOrder = records.orderBy(FieldPath.documentId()).limit(size);
    const { docs } = await (cursor === null ? inOrder : inOrder.startAfter(cursor)).get();
    const outdated = docs.filter(
      (doc) => ((doc.get('format') as number | undefined) ?? 1) < format,
    );
    const foundFor = outdated.length > 0 ? await lookUp?.(outdated) : undefined;
    const planned = outdated.map((doc) => {
      try {
        const found = foundFor?.(doc);
        return { doc, fields: { ...found, ...changes({ ...doc.data(), ...found }), format } };
      } catch (cause) {
        throw new MigrationError(`${doc.ref.path} cannot be migrated: ${String(cause)}`, { cause });
      }
    });
    return { docs, planned };
  }

  function readPage(...place: Parameters<typeof planPage>) {
    const reading = planPage(...place);
    // A failure is met when the page is awaited.
    reading.catch(() => undefined);
    return reading;
  }

  function commit(planned: { doc: QueryDocumentSnapshot; fields: DocumentData }[]) {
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
      for (let reading = readPage(format, from, size), isLast = false; !isLast;) {
        const { docs, planned } = await reading;
        isLast = docs.length < size;
        const cursor = isLast ? null : (docs.at(-1)?.id ?? null);
        if (!isLast) reading = readPage(format, cursor, size);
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
