import * as logger from 'firebase-functions/logger';
import pLimit from 'p-limit';
import { SHARDS } from '../../domain/shards';
import { readApplicant } from '../../records/applicants';
import type { Chore } from '../../platform/background/chores';
import { db } from '../../platform/database/firestore';
import { answerSheets } from '../../records/collections';
import { closeIfDue } from './attempt-records';

const PAGE = 500;
const AT_ONCE = 25;

/** Reads the sheet again, as it may have been submitted or given more time meanwhile. */
async function closeAbandoned(attemptId: string, applicantId: string, now: number) {
  await db
    .runTransaction(async (transaction) => {
      const applicant = await readApplicant(applicantId, transaction);
      const sheet = (await transaction.get(answerSheets.doc(attemptId))).data();
      if (sheet) await closeIfDue(transaction, { applicant, attemptId, sheet }, now);
    })
    .catch((error: unknown) =>
      logger.error('An attempt could not be closed', error, { attemptId }),
    );
}

export const examChores: Chore[] = [
  {
    name: 'closeAbandonedAttempts',
    async run({ now, until }) {
      const overdue = answerSheets
        .where('shard', 'in', SHARDS)
        .where('closesAt', '<', now)
        .orderBy('closesAt')
        .limit(PAGE);
      const limit = pLimit(AT_ONCE);
      let page = await overdue.get();
      while (!page.empty) {
        await Promise.all(
          page.docs.map((sheet) =>
            limit(() =>
              Date.now() < until
                ? closeAbandoned(sheet.id, sheet.data().applicantId, now)
                : undefined,
            ),
          ),
        );
        if (page.size < PAGE || Date.now() >= until) return;
        page = await overdue.startAfter(page.docs.at(-1)).get();
      }
    },
  },
];
