import { randomUUID } from 'node:crypto';
import { EXPORT_LIFETIME } from '../../domain/export-file';
import { openBucket } from '../../platform/files/bucket';
import type { Chore } from '../../platform/background/chores';
import { db } from '../../platform/database/firestore';
import { jobs, startJob } from '../../platform/background/jobs';
import { bankState } from '../../records/question-bank';
import { EXPORTS_FOLDER } from '../../platform/files/workbook-export';
import { importCopyJob } from './commit-import';
import { importedQuestions, importFileOf, importIdOf, pendingImports } from './pending-imports';

const deleteExpiredExports: Chore = {
  name: 'deleteExpiredExports',
  async run({ now }) {
    const [files] = await (await openBucket()).getFiles({ prefix: EXPORTS_FOLDER });
    const expired = files.filter(
      ({ metadata }) => Date.parse(metadata.timeCreated ?? '') + EXPORT_LIFETIME <= now,
    );
    await Promise.all(expired.map((file) => file.delete({ ignoreNotFound: true })));
  },
};

const deleteExpiredImports: Chore = {
  name: 'deleteExpiredImports',
  async run({ now }) {
    for (const { id, ref } of (await pendingImports.where('expiresAt', '<=', now).get()).docs) {
      // In a transaction, so that a commit at the last instant either keeps its file or is refused.
      const isUnused = await db.runTransaction(async (transaction) => {
        if ((await transaction.get(bankState)).data()?.importFile === importFileOf(id))
          return false;
        transaction.delete(ref);
        return true;
      });
      if (isUnused) await importedQuestions(id).remove();
    }
  },
};

/** A job gives up after a few stalls, but the bank stays closed to edits until the copy is done. */
const finishCommittedImport: Chore = {
  name: 'finishCommittedImport',
  async run({ now }) {
    const file = (await bankState.get()).data()?.importFile;
    if (!file) return;
    const running = jobs.where('kind', '==', importCopyJob.kind).where('state', '==', 'running');
    if (!(await running.get()).empty) return;
    const params = { importId: importIdOf(file) };
    await startJob(importCopyJob, { requestId: randomUUID(), params, startedBy: 'schedule', now });
  },
};

export const spreadsheetChores: Chore[] = [
  deleteExpiredExports,
  deleteExpiredImports,
  finishCommittedImport,
];
