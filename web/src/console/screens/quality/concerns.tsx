import {
  LEAST_SITTINGS,
  type Concern,
  type QuestionStats,
} from '@domain/questions/item-statistics';
import { SecondLine } from '@web/console/kit/tables/cells';
import { Chips, StatusChip, type ChipTone } from '@web/console/kit/status-chip';

export const CONCERN_LOOKS: Record<Concern, { label: string; tone: ChipTone; meaning: string }> = {
  wrongKey: {
    label: 'Likely wrong key',
    tone: 'error',
    meaning: 'Candidates who did well on the rest of the paper favour an option that earns less.',
  },
  keyChanged: {
    label: 'Key edited since',
    tone: 'warning',
    meaning:
      "Some attempts were marked by an earlier key. A regrade brings them into line with the bank's.",
  },
  weak: {
    label: 'Weak',
    tone: 'neutral',
    meaning: 'It hardly tells stronger candidates from weaker ones.',
  },
};

export const asPercent = (share: number) => `${Math.round(share * 100)}%`;
export const asCorrelation = (value: number | null) => value?.toFixed(2) ?? '—';

export function ConcernChips({ stats: { concern, isInBank, shown } }: { stats: QuestionStats }) {
  const look = concern && CONCERN_LOOKS[concern];
  return (
    <Chips>
      {look && <StatusChip tone={look.tone}>{look.label}</StatusChip>}
      {!isInBank && <StatusChip tone="info">Out of the bank</StatusChip>}
      {!look && isInBank && (
        <SecondLine as="span">{shown < LEAST_SITTINGS ? 'Too few sittings' : 'None'}</SecondLine>
      )}
    </Chips>
  );
}
