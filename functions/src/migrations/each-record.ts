import {
  FieldPath,
  type DocumentData,
  type QueryDocumentSnapshot,
  type Timestamp,
} from 'firebase-admin/firestore';
import { inBatches } from '../platform/database/batches';
import { db } from '../platform/database/firestore';
import { MigrationError, type Walk } from './step';

/** At most two pages are in memory: one being written, and the next being read. */
const PAGE_SIZE = 2500;
const BATCH_SIZE = 500;

/** Reads what a whole page needs from other collections, and gives the fields for each record. */
export type PageLookUp = (
  page: QueryDocumentSnapshot[],
) => Promise<(doc: QueryDocumentSnapshot) => DocumentData>;

interface RecordStep {
  subject: string;
  collection: string;
  /** The fields that `changes` and `lookUp` see. Whole records would take several times the memory. */
  reads?: string[];
  /** The fields that a record needs besides its `format`. It sees them with what `lookUp` found. */
  changes: (record: DocumentData) => DocumentData;
  lookUp?: PageLookUp;
  pageSize?: number;
}

interface Update {
  id: string;
  lastUpdateTime: Timestamp;
  fields: DocumentData;
}

/** Walks a collection of `Versioned` records, and raises each one's `format` with its changes. */
export function eachRecord(step: RecordStep): Walk {
  const { subject, collection, reads = [], changes, lookUp, pageSize = PAGE_SIZE } = step;
  const records = db.collection(collection);
  const countOf = async (query: FirebaseFirestore.Query) =>
    (await query.count().get()).data().count;

  async function planPage(format: number, cursor: string | null, size: number) {
    const inOrder = records
      .select('format', ...reads)
      .orderBy(FieldPath.documentId())
      .limit(size);
    const { docs } = await (cursor === null ? inOrder : inOrder.startAfter(cursor)).get();
    const outdated = docs.filter(
      (doc) => ((doc.get('format') as number | undefined) ?? 1) < format,
    );
    const foundFor = outdated.length > 0 ? await lookUp?.(outdated) : undefined;
    const planned = outdated.map((doc): Update => {
      try {
        const found = foundFor?.(doc);
        const fields = { ...found, ...changes({ ...doc.data(), ...found }), format };
        return { id: doc.id, lastUpdateTime: doc.updateTime, fields };
      } catch (cause) {
        throw new MigrationError(`${doc.ref.path} cannot be migrated: ${String(cause)}`, { cause });
      }
    });
    // No snapshot is kept while the page waits and is written.
    return { planned, read: docs.length, lastId: docs.at(-1)?.id ?? null };
  }

  function readPage(...place: Parameters<typeof planPage>) {
    const reading = planPage(...place);
    // A failure is met when the page is awaited.
    reading.catch(() => undefined);
    return reading;
  }

  function commit(planned: Update[]) {
    const batch = db.batch();
    // Fails, rather than undo a write that came after the page was read.
    for (const { id, fields, lastUpdateTime } of planned) {
      batch.update(records.doc(id), fields, { lastUpdateTime });
    }
    return batch.commit();
  }

  return {
    subject,
    count: () => countOf(records),
    async *pages(format, from, size = pageSize) {
      for (let reading = readPage(format, from, size), isLast = false; !isLast;) {
        const { planned, read, lastId } = await reading;
        isLast = read < size;
        const cursor = isLast ? null : lastId;
        if (!isLast) reading = readPage(format, cursor, size);
        const write = () => inBatches(planned, BATCH_SIZE, commit);
        yield { size: read, outdated: planned.length, cursor, write };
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
