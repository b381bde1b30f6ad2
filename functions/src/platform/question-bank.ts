import { gunzipSync, gzipSync } from 'node:zlib';
import type { DocumentReference, DocumentSnapshot } from 'firebase-admin/firestore';
import type { Question } from '../domain/question';
import { BANK_STATE_PATH, type BankState } from '../domain/question-record';
import { openBucket } from './bucket';
import type { Chore } from './chores';
import { db, questions } from './database';

/**
 * Papers are drawn from a snapshot of the bank: in memory, else from Storage, brought up to date
 * by reading only the questions that changed since.
 *
 * An import commits in one write. It saves its questions with `writeQuestionFile`, then raises
 * `version` and sets `importFile` on the bank's state. From then on the file counts as part of the
 * bank and the rules refuse direct edits, until the questions are copied into the collection and
 * `importFile` is cleared.
 */
export const bankState = db.doc(BANK_STATE_PATH) as DocumentReference<BankState, BankState>;

export interface Bank {
  /** Tells a restored or emptied database from the one that a snapshot was taken of. */
  lineage: string;
  version: number;
  questions: Question[];
}

const SNAPSHOT_FILE = 'bank/snapshot.json.gz';

export async function writeQuestionFile(path: string, content: Bank | Question[]): Promise<void> {
  const bytes = gzipSync(JSON.stringify(content), { level: 1 });
  await (await openBucket()).file(path).save(bytes, { resumable: false });
}

export async function readQuestionFile<Content extends Bank | Question[] = Question[]>(
  path: string,
) {
  const [bytes] = await (await openBucket()).file(path).download();
  return JSON.parse(gunzipSync(bytes).toString()) as Content;
}

function lineageOf({ createTime }: DocumentSnapshot): string {
  return createTime?.valueOf() ?? '';
}

let latest: Bank | undefined;
let refreshing: Promise<Bank> | undefined;

async function startingPoint(state: DocumentSnapshot<BankState>): Promise<Bank> {
  const lineage = lineageOf(state);
  const stored = state.data()?.snapshotVersion ?? 0;
  if (latest?.lineage === lineage && latest.version >= stored) return latest;
  const [isStored] = stored ? await (await openBucket()).file(SNAPSHOT_FILE).exists() : [false];
  const snapshot = isStored ? await readQuestionFile<Bank>(SNAPSHOT_FILE) : undefined;
  return snapshot?.lineage === lineage ? snapshot : { lineage, version: 0, questions: [] };
}

async function refresh(seen: DocumentSnapshot<BankState>): Promise<Bank> {
  const base = await startingPoint(seen);
  if (base.version >= (seen.data()?.version ?? 0)) return base;
  // Read at one instant, or half of an import could be taken for the whole.
  const [state, changed] = await db.runTransaction(
    async (transaction) =>
      [
        (await transaction.get(bankState)).data(),
        await transaction.get(questions.where('bankVersion', '>', base.version)),
      ] as const,
    { readOnly: true },
  );
  const byId = new Map(base.questions.map((question) => [question.id, question]));
  for (const doc of changed.docs) {
    const { id, type, text, options, weights, key, deleted } = doc.data();
    if (deleted) byId.delete(id);
    else byId.set(id, { id, type, text, options, weights, key });
  }
  for (const question of state?.importFile ? await readQuestionFile(state.importFile) : []) {
    byId.set(question.id, question);
  }
  return { lineage: base.lineage, version: state?.version ?? 0, questions: [...byId.values()] };
}

/** One read when nothing has changed. The same object comes back until something does. */
export async function loadBank(): Promise<Bank> {
  const state = await bankState.get();
  const version = state.data()?.version ?? 0;
  while (latest?.lineage !== lineageOf(state) || latest.version < version) {
    const isOurs = !refreshing;
    refreshing ??= refresh(state).finally(() => (refreshing = undefined));
    latest = await refreshing;
    if (isOurs) break;
  }
  return latest;
}

/** Spares new instances from reading the questions that changed. */
export async function saveBankSnapshot(bank: Bank): Promise<void> {
  await writeQuestionFile(SNAPSHOT_FILE, bank);
  await bankState.update({ snapshotVersion: bank.version });
}

export const keepSnapshotFresh: Chore = {
  name: 'keepSnapshotFresh',
  async run() {
    const state = (await bankState.get()).data();
    if (state && state.snapshotVersion !== state.version) await saveBankSnapshot(await loadBank());
  },
};
