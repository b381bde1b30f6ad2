import type { Score } from './attempt';
import type { QuestionType } from './question';

export type BySection = Record<QuestionType, number>;

/** What an admin chooses for a list. It is published with the list. */
export interface MeritRules {
  /** What one mark of each section adds to the total. */
  weights: BySection;
  /** The least total that qualifies, or null for none. */
  cutOff: number | null;
  /** The least marks that qualify in a section, before weighting. */
  sectionCutOffs: Partial<BySection>;
  vacancies: number;
  waitingPlaces: number;
}

/** In the order of the list. All but the last are public. */
export const OUTCOMES = ['selected', 'waiting', 'qualified', 'belowCutOff'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Standing {
  /** Each section's marks as the list counts them, before weighting. */
  marks: BySection;
  total: number;
  wrong: number;
  rank: number;
  /** The share of the ranked candidates who stand level with this one, or below. */
  percentile: number;
  outcome: Outcome;
}

/** `meritLists/{id}`: one frozen version of a post's list. Anyone can read it. */
export interface MeritList {
  id: string;
  published: true;
  advertisementId: string;
  advertisementTitle: string;
  closingDate: string;
  postId: string;
  postName: string;
  version: number;
  /** The ids of the versions before and after this one. */
  replaces: string | null;
  replacedBy: string | null;
  /** Why the version was made, or anything else that candidates should know. May be empty. */
  note: string;
  /** Exams that ended later are not on this version. */
  scoresUpTo: number;
  publishedAt: number;
  rules: MeritRules;
  /** What each section is out of. */
  maxima: BySection;
  counts: Record<Outcome, number>;
  /** The job that issues the scorecards and notices. */
  notifyJobId: string;
}

/** The public file: those who met the cut-offs, in order of rank. */
export interface PublicRanks {
  rollNumbers: string[];
  ranks: number[];
}

export function publicRanksPath(listId: string): string {
  return `public/${listId}/ranks.json`;
}

export function rankedCount(counts: MeritList['counts']): number {
  return OUTCOMES.reduce((sum, outcome) => sum + counts[outcome], 0);
}

/** `scorecards/{listId}-{applicantId}` */
export interface Scorecard {
  applicantId: string;
  listId: string;
  postId: string;
  version: number;
  /** Null for someone who was on the version before, and is not on this one. */
  standing: Standing | null;
}

/** A score that counts for a post. It holds nothing that says who the person is. */
export interface Entrant {
  applicantId: string;
  rollNumber: string;
  sections: Score['sections'];
  wrong: number;
}

export type Ranked = Standing & Pick<Entrant, 'applicantId' | 'rollNumber'>;
