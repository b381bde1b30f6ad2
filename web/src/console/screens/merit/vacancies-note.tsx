import type { ReactNode } from 'react';
import { formatNumber } from '@domain/text/number-text';
import { Note } from '@web/ui/feedback/note';

interface VacanciesNoteProps {
  advertised: number;
  inRules: number;
  children?: ReactNode;
}

/** A version starts from the rules of the one before, which the advertisement may have outgrown. */
export function VacanciesNote({ advertised, inRules, children }: VacanciesNoteProps) {
  if (advertised === inRules) return null;
  return (
    <Note tone="warning" role="status" title="The vacancies differ">
      The advertisement has {formatNumber(advertised)}, and this list has {formatNumber(inRules)}.
      {children}
    </Note>
  );
}
