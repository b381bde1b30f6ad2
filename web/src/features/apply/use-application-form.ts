import { useEffect } from 'react';
import * as z from 'zod/mini';
import { applicantDetailsShape, eligibilityProblems } from '@domain/applicant-details';
import type { FieldText } from '@domain/field-text';
import { recordIdField } from '@domain/fields';
import { useSettings } from '@web/firebase/settings';
import { useLanguage } from '@web/ui/language';
import { useCheckedForm, type Typed } from '@web/ui/use-checked-form';

const shape = (say: FieldText) => ({
  ...applicantDetailsShape(say),
  postId: recordIdField(say.postRequired),
  consent: z.literal(true, say.consentRequired),
});

export type TypedApplication = Typed<ReturnType<typeof shape>>;
export type ApplicationForm = ReturnType<typeof useApplicationForm>;
type FieldName = keyof ReturnType<typeof shape>;

// In the tab's own storage, so that a shared computer keeps nothing once the tab is closed.
const DRAFT_KEY = 'chayan.application-draft';

function readDraft(): Partial<Record<FieldName, string>> {
  return JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? '{}') as ReturnType<typeof readDraft>;
}

/** The draft waits for the years, as a select takes only a value that it offers. */
export function useApplicationForm({ areYearsShown }: { areYearsShown: boolean }) {
  const language = useLanguage();
  const { bornBefore } = useSettings();
  const form = useCheckedForm(shape, {
    alsoCheck: (typed) => eligibilityProblems(typed, { bornBefore, language, now: Date.now() }),
  });
  const { getValues, setValue, subscribe } = form;

  useEffect(() => {
    if (!areYearsShown) return;
    for (const [name, value] of Object.entries(readDraft()) as [FieldName, string][]) {
      // What was typed before the scripts arrived is newer than the draft.
      if (!getValues(name)) setValue(name, value);
    }
    return subscribe({
      formState: { values: true },
      callback({ values: { consent, ...values } }) {
        sessionStorage.setItem(DRAFT_KEY, JSON.stringify(values));
      },
    });
  }, [areYearsShown, getValues, setValue, subscribe]);

  return {
    ...form,
    clear() {
      form.reset();
      sessionStorage.removeItem(DRAFT_KEY);
    },
  };
}
