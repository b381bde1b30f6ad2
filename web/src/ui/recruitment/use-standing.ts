import type { Cycle } from '@domain/people/cycle';
import { standingOf, type Standing } from '@domain/people/standing';
import { useServerTimeOrigin } from '@web/firebase/server-time';
import { timeFor, useApplicant } from '@web/firebase/session';
import { useSettings } from '@web/firebase/settings';

/** Where the signed-in candidate stands: in their present cycle, unless another is given. */
export function useStanding(cycle?: Cycle): Standing {
  const applicant = useApplicant();
  const { feePaise } = useSettings();
  useServerTimeOrigin();
  return standingOf(applicant, cycle ?? applicant.cycle, { now: timeFor(applicant), feePaise });
}
