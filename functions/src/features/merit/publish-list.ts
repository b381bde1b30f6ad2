import { gzipSync } from 'node:zlib';
import type { JobTicket } from '../../domain/job';
import {
  publicRanksPath,
  type MeritList,
  type MeritRules,
  type PublicRanks,
  type Ranked,
} from '../../domain/merit/merit-list';
import { audit } from '../../platform/database/audit';
import { saveFile } from '../../platform/files/bucket';
import type { CallContext } from '../../platform/calls/dispatch';
import { collectionOf } from '../../platform/database/firestore';
import { jobs, startJob, type JobKind } from '../../platform/background/jobs';
import { Refusal } from '../../platform/calls/refusal';
import { assertNoRegradeUnderWay } from '../../records/regrades';
import { gatherScores, type PostKey } from './gather-scores';
import { currentList, frozenFile, meritLists } from './merit-records';
import { notifyingJob } from './notify-candidates';
import { nextVersion, readDraft, type NextVersion } from './preview-list';

interface Publication {
  postId: string;
  rules: MeritRules;
  fingerprint: string;
  note: string;
}

type PublishingParams = Publication & PostKey & { scoresUpTo: number };

const outOfDate = () =>
  new Refusal(
    'stale-preview',
    'The scores or the list have changed since this preview, so nothing was published. Rank again and check the new preview.',
  );

async function assertFitToPublish(next: NextVersion, fingerprint: string): Promise<void> {
  await assertNoRegradeUnderWay();
  if (next.open.length > 0) {
    throw new Refusal(
      'open-flags',
      `Settle the namesakes on this list first. Groups still open: ${next.open.length}.`,
    );
  }
  if (next.openRefunds > 0) {
    throw new Refusal(
      'open-refunds',
      `Decide the refund requests of candidates on this list first. Still undecided: ${next.openRefunds}.`,
    );
  }
  if (next.fingerprint !== fingerprint) throw outOfDate();
  if (next.isUnchanged) {
    throw new Refusal(
      'unchanged-list',
      `Nothing differs from version ${next.version - 1}, so there is no new version to publish.`,
    );
  }
  if (next.ranking.ranked.length === 0 && !next.current) {
    throw new Refusal('no-scores', 'No score counts for this post yet, so there is no list.');
  }
}

async function writePublicRanks(listId: string, ranked: Ranked[]): Promise<void> {
  const listed = ranked.filter(({ outcome }) => outcome !== 'belowCutOff');
  const content: PublicRanks = {
    rollNumbers: listed.map(({ rollNumber }) => rollNumber),
    ranks: listed.map(({ rank }) => rank),
  };
  const headers = {
    contentType: 'application/json',
    contentEncoding: 'gzip',
    cacheControl: 'public, max-age=31536000, immutable',
  };
  await saveFile(publicRanksPath(listId), gzipSync(JSON.stringify(content)), headers);
}

/** The list takes its job's id. Its files can be read by nobody until one commit publishes it. */
export const publishingJob: JobKind<PublishingParams, never, { listId: string }> = {
  kind: 'publishMeritList',
  async step({ id, params, startedBy }, report) {
    const result = { listId: id };
    if ((await meritLists.doc(id).get()).exists) return { result };
    const { rules, note, scoresUpTo } = params;
    const draft = await gatherScores(params, scoresUpTo, report);
    const next = await nextVersion(draft, rules);
    await assertFitToPublish(next, params.fingerprint);

    const { ranked, maxima, counts } = next.ranking;
    await Promise.all([frozenFile(id).write(next.frozen), writePublicRanks(id, ranked)]);

    const list: MeritList = {
      ...draft.post,
      id,
      published: true,
      version: next.version,
      replaces: next.current?.id ?? null,
      replacedBy: null,
      note,
      scoresUpTo,
      scoresValidOn: draft.scoresValidOn,
      publishedAt: Date.now(),
      rules,
      maxima,
      counts,
      notifyJobId: `${id}-notify`,
    };
    const notifying = { requestId: list.notifyJobId, params: result, startedBy, now: Date.now() };
    await startJob(notifyingJob, notifying, async (transaction) => {
      const current = await currentList(list.postId, transaction);
      if (current?.id !== next.current?.id) throw outOfDate();
      if (current) transaction.update(meritLists.doc(current.id), { replacedBy: id });
      transaction.create(meritLists.doc(id), list);
      transaction.create(collectionOf('publishedFiles').doc(id), {});
      audit(transaction, {
        by: startedBy,
        action: 'publishMeritList',
        collection: meritLists.id,
        recordId: id,
        before: current ?? null,
        after: list,
        reason: note || null,
      });
    });
    return { result };
  },
};

export async function startPublishing(
  { requestId, ...publication }: Publication & { requestId: string },
  { caller, now }: CallContext<'admin'>,
): Promise<JobTicket<{ listId: string }>> {
  // A repeat would find its own list already published, and take the preview for a stale one.
  if ((await jobs.doc(requestId).get()).exists) return { jobId: requestId };
  const draft = await readDraft(publication.postId);
  await assertFitToPublish(await nextVersion(draft, publication.rules), publication.fingerprint);
  const { post, scoresUpTo } = draft;
  const params = { ...publication, advertisementId: post.advertisementId, scoresUpTo };
  return startJob(publishingJob, { requestId, params, startedBy: caller.id, now });
}
