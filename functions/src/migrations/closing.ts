import { BANK_STATE_PATH, type BankState } from '../domain/questions/question-record';
import { SHARDS } from '../domain/shards';
import { db } from '../platform/database/firestore';

// All of this acts on a portal that still runs an earlier release, so it uses only what they all read.

const bankState = db.doc(BANK_STATE_PATH);

/**
 * Every start reads the bank's state, so this reaches warm instances at once and adds no read. They
 * see an empty bank, and tell the candidate to try later with their attempt unused. An `importFile`
 * that is not null makes the rules refuse edits, and one that is empty gives the schedule no work.
 */
export function pauseStarts(): Promise<void> {
  return db.runTransaction(async (transaction) => {
    const state = (await transaction.get(bankState)).data();
    if (!state || 'beforePause' in state) return;
    const importFile = (state.importFile as string | null | undefined) ?? '';
    transaction.set(bankState, { version: 0, snapshotVersion: 0, importFile, beforePause: state });
  });
}

export function resumeStarts(): Promise<void> {
  return db.runTransaction(async (transaction) => {
    const state = (await transaction.get(bankState)).data();
    if (!state?.beforePause) return;
    const before = state.beforePause as BankState;
    // An import that was still being copied may have finished meanwhile.
    const finished = before.importFile && !state.importFile ? { importFile: null } : {};
    transaction.set(bankState, { ...before, ...finished });
  });
}

/** Those that can still take an answer, and when the last of them closes. */
export async function runningTimedAttempts(now: number) {
  const { docs } = await db
    .collection('answerSheets')
    .where('shard', 'in', SHARDS)
    .where('closesAt', '>=', now)
    .orderBy('closesAt')
    .select('closesAt')
    .get();
  return { count: docs.length, endAt: (docs.at(-1)?.get('closesAt') as number | undefined) ?? now };
}

/** A job whose lease has run out is not running: the schedule restarts it, now or after the upgrade. */
export async function runningJobs(now: number): Promise<number> {
  return (await db.collection('jobs').where('leaseUntil', '>', now).count().get()).data().count;
}
