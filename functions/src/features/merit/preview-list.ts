import { createHash } from 'node:crypto';
import { meritRulesSchema, PREVIEW_ROWS, type MeritPreview } from '../../domain/merit/merit-calls';
import type { Refund } from '../../domain/payments/ledger';
import type { Entrant, ListedPost, MeritRules, Ranked } from '../../domain/merit/merit-list';
import { distributionOf, rankEntrants } from '../../domain/merit/ranking';
import { isTestMode } from '../../gateways/razorpay-mode';
import { collectionOf } from '../../platform/database/firestore';
import { Refusal } from '../../platform/calls/refusal';
import { applyRulings, draftFile, type Draft } from './gather-scores';
import { currentList, frozenFile, readPeople, type FrozenList } from './merit-records';

const FLAGS_SHOWN = 20;

export async function readDraft(postId: string): Promise<Draft> {
  const file = draftFile(postId);
  if (await file.exists()) return file.read();
  throw new Refusal('not-ranked', 'This post has not been ranked yet. Rank it first.');
}

/** Only those that the payments screen lists: a request made under other keys cannot be decided. */
async function undecidedRefunds(entrants: Entrant[]): Promise<number> {
  const { docs } = await collectionOf<Refund>('refunds')
    .where('state', '==', 'requested')
    .where('isTest', '==', isTestMode())
    .select('applicantId')
    .get();
  const requesterIds = new Set(docs.map((doc) => doc.get('applicantId') as string));
  return entrants.filter(({ applicantId }) => requesterIds.has(applicantId)).length;
}

/** Firestore does not keep the order of a map's keys. Parsing restores it. */
const inOrder = (rules: MeritRules) => meritRulesSchema.parse(rules);

/** All that a version tells anyone, but for its note and its dates. */
function contentOf({ postName }: ListedPost, rules: MeritRules, { ranked, leftOff }: FrozenList) {
  return JSON.stringify([postName, inOrder(rules), ranked, leftOff ?? []]);
}

/** The version that the draft would become under these rules. */
export async function nextVersion(draft: Draft, rules: MeritRules) {
  const { post, scoresUpTo } = draft;
  const [{ counted, open, excluded, leftOff }, current] = await Promise.all([
    applyRulings(draft),
    currentList(post.postId),
  ]);
  const ranking = rankEntrants(counted, rules);
  const version = (current?.version ?? 0) + 1;
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([post, scoresUpTo, version, inOrder(rules), ranking]))
    .digest('hex');
  const [openRefunds, earlier] = await Promise.all([
    undecidedRefunds(counted),
    current && frozenFile(current.id).read(),
  ]);
  const { ranked } = ranking;
  const before = new Map(earlier?.ranked.map((row) => [row.applicantId, row]));
  const named = new Set([...ranked, ...leftOff].map(({ applicantId }) => applicantId));
  const frozen = { ranked, leftOff, removed: [...before.keys()].filter((id) => !named.has(id)) };
  const isUnchanged = Boolean(
    current &&
    earlier &&
    contentOf(current, current.rules, earlier) === contentOf(post, rules, frozen),
  );
  return {
    ranking,
    frozen,
    before,
    isUnchanged,
    version,
    fingerprint,
    current,
    open,
    openRefunds,
    excluded,
  };
}

export type NextVersion = Awaited<ReturnType<typeof nextVersion>>;

export async function previewList(
  postId: string,
  rules: MeritRules,
  firstRow: number,
): Promise<MeritPreview> {
  const draft = await readDraft(postId);
  const next = await nextVersion(draft, rules);
  const { ranking, frozen, before, version, fingerprint, current, open, excluded } = next;
  const { ranked, ...summary } = ranking;
  const page = ranked.slice(firstRow, firstRow + PREVIEW_ROWS);
  const flags = open
    .slice(0, FLAGS_SHOWN)
    .map(({ members }) => ({ applicantId: members[0]?.id ?? '', accounts: members.length }));
  const named = async <Row extends { applicantId: string }>(rows: Row[]) => {
    const people = await readPeople(rows, ['fullname']);
    return rows.map((row, place) => ({ ...row, fullname: people[place]?.fullname ?? '' }));
  };
  const [namedRows, namedFlags] = await Promise.all([named(page), named(flags)]);

  const wasSelected = ({ applicantId }: Ranked) => before.get(applicantId)?.outcome === 'selected';
  const stillSelected = ranked.slice(0, summary.counts.selected).filter(wasSelected).length;
  return {
    ...summary,
    post: draft.post,
    scoresUpTo: draft.scoresUpTo,
    scoresValidOn: draft.scoresValidOn ?? draft.post.closingDate,
    fingerprint,
    version,
    excluded,
    unplaced: frozen.leftOff.length + frozen.removed.length,
    isUnchanged: next.isUnchanged,
    bands: distributionOf(ranked),
    rows: namedRows.map((row) => {
      const earlier = before.get(row.applicantId);
      return { ...row, before: earlier ? { rank: earlier.rank, outcome: earlier.outcome } : null };
    }),
    changes: current
      ? {
          newlySelected: summary.counts.selected - stillSelected,
          noLongerSelected: current.counts.selected - stillSelected,
          removed: before.size - ranked.filter(({ applicantId }) => before.has(applicantId)).length,
        }
      : null,
    openFlags: open.length,
    flags: namedFlags,
    openRefunds: next.openRefunds,
  };
}
