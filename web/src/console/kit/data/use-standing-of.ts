import type { Cycle } from '@domain/people/cycle';
import { standingOf, type Standing, type StandingPerson } from '@domain/people/standing';
import { useSettings } from '@web/firebase/settings';

export function useStandingOf(person: StandingPerson, cycle: Cycle): Standing {
  const { feePaise } = useSettings();
  return standingOf(person, cycle, { now: Date.now(), feePaise });
}
