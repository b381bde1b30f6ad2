import type { Cycle } from '@domain/people/cycle';
import { formatDate } from '@domain/time';
import { useLanguage, useText } from '@web/ui/text/language';
import { ScoreTable } from '@web/ui/recruitment/score-table';
import { Section } from '@web/ui/layout/section';
import { accountText } from './account-text';

export function CycleScores({ title, cycle }: { title: string; cycle: Cycle }) {
  const text = useText(accountText);
  const language = useLanguage();
  const { attempts, expiresAt, status } = cycle;
  if (!attempts.initial?.score) return null;
  const validity =
    expiresAt &&
    (expiresAt > Date.now() ? text.validUntil : text.lapsedOn)(formatDate(expiresAt, language));
  const tone = status === 'initialExamFailed' ? 'bad' : 'good';
  return (
    <Section title={title} lead={validity}>
      {attempts.final?.score && (
        <ScoreTable caption={text.finalScore} score={attempts.final.score} />
      )}
      <ScoreTable caption={text.initialScore} score={attempts.initial.score} tone={tone} />
    </Section>
  );
}
