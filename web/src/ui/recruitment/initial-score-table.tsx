import type { Cycle } from '@domain/people/cycle';
import { standingText } from '@domain/people/standing-text';
import { WEIGHTED_TYPES } from '@domain/questions/question';
import { useText } from '../text/language';
import { ScoreTable, type Remarks } from './score-table';
import { useStanding } from './use-standing';

/** Each section passes or fails by itself, so that is said on its row, and not of the total. */
export function InitialScoreTable({ caption, cycle }: { caption: string; cycle: Cycle }) {
  const text = useText(standingText);
  const { hasPassed, holds, shortfalls } = useStanding(cycle);
  const { score, passMarks } = cycle.attempts.initial ?? {};
  if (!score) return null;
  const remarks: Remarks = {};
  for (const type of WEIGHTED_TYPES) {
    const shortfall = shortfalls.find(({ section }) => section === type);
    if (shortfall) remarks[type] = { words: text.shortfall(shortfall), isShort: true };
    else if (passMarks) remarks[type] = { words: text.passMark(passMarks[type]), isShort: false };
  }
  return (
    <ScoreTable
      caption={caption}
      score={score}
      remarks={remarks}
      tone={hasPassed && holds.length === 0 ? 'good' : 'plain'}
    />
  );
}
