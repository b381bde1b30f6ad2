import type { Applicant } from './applicant';
import type { Cycle } from './cycle';

export const MAX_NAMESAKES = 500;

export type NameAndBirth = Pick<Applicant, 'nameKey' | 'dob'>;

/** `namesakeRulings/{hash of the key}`: an admin's word on who is who in one group. */
export interface NamesakeRuling {
  /** Each person with the accounts that are theirs. */
  people: { applicantIds: string[] }[];
  /** Everyone ruled on, for queries. */
  applicantIds: string[];
  by: string;
  at: number;
  reason: string;
}

/** Applicants who share this are a group of namesakes. */
export function namesakeKey({ nameKey, dob }: NameAndBirth): string {
  return `${dob} ${nameKey}`;
}

/** The groups of two or more, by key. */
export function namesakeGroups<Member extends NameAndBirth>(
  everyone: Iterable<Member>,
): Map<string, Member[]> {
  const byKey = new Map<string, Member[]>();
  for (const member of everyone) {
    const key = namesakeKey(member);
    const group = byKey.get(key);
    if (group) group.push(member);
    else byKey.set(key, [member]);
  }
  return new Map([...byKey].filter(([, group]) => group.length > 1));
}

/** A further namesake reopens the group; one who leaves it does not. */
export function isSettled(group: { id: string }[], ruling: NamesakeRuling | undefined): boolean {
  return group.length < 2 || group.every(({ id }) => ruling?.applicantIds.includes(id));
}

/** A cycle that used up the person's turn, which is theirs again at `expiresAt`. */
export interface Turn {
  applicantId: string;
  cycleNumber: number;
  takenAt: number;
  expiresAt: number;
}

/**
 * A turn ends in a final score or a failed initial test. Passing the initial test and going no
 * further is no turn. A hold changes nothing: a refund never buys a second try.
 */
export function turnsOf({ id, cycle, pastCycles }: Pick<Applicant, 'id' | 'cycle' | 'pastCycles'>) {
  return [...pastCycles, cycle].flatMap(({ number, status, attempts, expiresAt }: Cycle) => {
    const decider = status === 'initialExamFailed' ? attempts.initial : attempts.final;
    if (!decider?.score || expiresAt === null) return [];
    const turn = { applicantId: id, cycleNumber: number, takenAt: decider.startedAt, expiresAt };
    return [turn satisfies Turn];
  });
}

/**
 * Of a group's turns, those whose scores do not count: the ruling says that they are one person's,
 * and that person's earlier score had not yet lapsed.
 */
export function repeatedTurns(turns: Turn[], ruling: NamesakeRuling | undefined): Turn[] {
  const inOrder = turns.toSorted(
    (one, other) => one.takenAt - other.takenAt || one.applicantId.localeCompare(other.applicantId),
  );
  return (ruling?.people ?? []).flatMap(({ applicantIds }) => {
    let counted: Turn | undefined;
    return inOrder.filter((turn) => {
      if (!applicantIds.includes(turn.applicantId)) return false;
      const isRepeat =
        counted && counted.applicantId !== turn.applicantId && turn.takenAt < counted.expiresAt;
      if (!isRepeat) counted = turn;
      return isRepeat;
    });
  });
}
