import type { Applicant } from '../../domain/people/applicant';
import { countedScore } from '../../domain/merit/counted-score';
import type { Entrant, Exclusion, ListedPost } from '../../domain/merit/merit-list';
import {
  isSettled,
  namesakeGroups,
  repeatedCycles,
  decidedCyclesOf,
  type NamesakeRuling,
  type DecidedCycle,
} from '../../domain/people/namesakes';
import { isTestMode } from '../../gateways/razorpay-mode';
import { db } from '../../platform/database/firestore';
import { advertisements, applicants } from '../../records/collections';
import type { JobKind, Report } from '../../platform/background/jobs';
import { namesakeRulings, rulingRef } from '../../records/namesake-rulings';
import { privateFile } from '../../platform/files/private-file';
import { Refusal } from '../../platform/calls/refusal';
import { documentsOf } from '../../platform/files/workbook-export';

export type PostKey = Pick<ListedPost, 'advertisementId' | 'postId'>;

/** Namesakes of whom at least one has a score for the post. */
interface Flag {
  rulingId: string;
  /** `turns` is the name that stored drafts give these. */
  members: { id: string; turns: DecidedCycle[] }[];
}

/** Every score for a post, before any rules or rulings on namesakes are applied. */
export interface Draft {
  post: ListedPost;
  scoresUpTo: number;
  entrants: Entrant[];
  excluded: Record<Exclusion, number>;
  flags: Flag[];
}

/** A post has one draft, the latest. */
export const draftFile = (postId: string) => privateFile<Draft>(`merit/drafts/${postId}`);

export async function readPost({ advertisementId, postId }: PostKey): Promise<ListedPost> {
  const advertisement = (await advertisements.doc(advertisementId).get()).data();
  const post = advertisement?.posts.find(({ id }) => id === postId);
  if (!advertisement || !post || advertisement.deleted || advertisement.status === 'draft') {
    throw new Refusal('unknown-post', 'No published advertisement has that post.', {
      code: 'not-found',
    });
  }
  const { title, closingDate } = advertisement;
  return { advertisementId, advertisementTitle: title, closingDate, postId, postName: post.name };
}

const FIELDS = [
  'id',
  'rollNumber',
  'nameKey',
  'dob',
  'applications',
  'cycle',
  'pastCycles',
] as const;
type Scanned = Pick<Applicant, (typeof FIELDS)[number]>;

/** One pass over every applicant, since an entrant's namesake may have applied for another post. */
export async function gatherScores(
  key: PostKey,
  scoresUpTo: number,
  report: Report,
): Promise<Draft> {
  const post = await readPost(key);
  const terms = { closingDate: post.closingDate, scoresUpTo, isLive: !isTestMode() };
  const entrants: Entrant[] = [];
  const excluded = { unfinished: 0, lapsed: 0, onHold: 0, testFee: 0, repeat: 0 };
  const everyone = [];
  for await (const scanned of documentsOf(applicants.select(...FIELDS), report)) {
    const applicant = scanned as Scanned;
    const { id, nameKey, dob, applications } = applicant;
    const hasApplied = applications.some(
      ({ postId, appliedAt }) => postId === post.postId && appliedAt <= scoresUpTo,
    );
    const score = hasApplied ? countedScore(applicant, terms) : null;
    const isEntrant = score instanceof Object;
    if (isEntrant) entrants.push(score);
    else if (score) excluded[score] += 1;
    everyone.push({ id, nameKey, dob, isEntrant, turns: decidedCyclesOf(applicant) });
  }
  const flags = [...namesakeGroups(everyone).values()].flatMap((group) => {
    const entrant = group.find(({ isEntrant }) => isEntrant);
    if (!entrant) return [];
    const others = group.filter((member) => member !== entrant);
    const members = [entrant, ...others].map(({ id, turns }) => ({ id, turns }));
    return [{ rulingId: rulingRef(entrant).id, members }];
  });
  return { post, scoresUpTo, entrants, excluded, flags };
}

/** The draft under the rulings as they stand now, so settling a flag needs no new pass. */
export async function applyRulings({ entrants, excluded, flags }: Draft) {
  const refs = flags.map(({ rulingId }) => namesakeRulings.doc(rulingId));
  const rulings = refs.length > 0 ? await db.getAll(...refs) : [];
  const nameOf = (one: Pick<DecidedCycle, 'applicantId' | 'cycleNumber'>) =>
    `${one.applicantId} ${one.cycleNumber}`;
  const repeats = new Set<string>();
  const open = flags.filter(({ members }, place) => {
    const ruling = rulings[place]?.data() as NamesakeRuling | undefined;
    const cycles = members.flatMap((member) => member.turns);
    for (const cycle of repeatedCycles(cycles, ruling)) repeats.add(nameOf(cycle));
    return !isSettled(members, ruling);
  });
  const counted = entrants.filter((entrant) => !repeats.has(nameOf(entrant)));
  return { counted, open, excluded: { ...excluded, repeat: entrants.length - counted.length } };
}

export const gatheringJob: JobKind<PostKey, never, null> = {
  kind: 'rankPost',
  async step({ params, startedAt }, report) {
    await draftFile(params.postId).write(await gatherScores(params, startedAt, report));
    return { result: null };
  },
};
