import { allowPostRemoval } from '../../domain/drives/advertisement-calls';
import { MINUTE } from '../../domain/time';
import { handle } from '../../platform/calls/dispatch';
import { Refusal } from '../../platform/calls/refusal';
import { db } from '../../platform/database/firestore';
import { advertisements, applicants } from '../../records/collections';

export const noticeHandlers = [
  handle(allowPostRemoval, ({ advertisementId, postIds }, { now }) =>
    db.runTransaction(async (transaction) => {
      const ref = advertisements.doc(advertisementId);
      const advertisement = (await transaction.get(ref)).data();
      if (!advertisement) {
        throw new Refusal('unknown-advertisement', 'There is no such advertisement.', {
          code: 'not-found',
        });
      }
      for (const { id, name } of advertisement.posts.filter((post) => postIds.includes(post.id))) {
        // Outside the transaction, so that no candidate's record is locked.
        const applied = await applicants
          .where('postIds', 'array-contains', id)
          .limit(1)
          .select()
          .get();
        if (applied.empty) continue;
        throw new Refusal(
          'post-has-applicants',
          `${name} cannot be removed: people have applied for it, and its merit list could never be made. Nothing was saved.`,
        );
      }
      transaction.update(ref, { leaveToRemove: { postIds, until: now + MINUTE } });
      return null;
    }),
  ),
];
