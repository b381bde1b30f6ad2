import * as z from 'zod/mini';
import { applicantDetailsShape } from '@domain/people/applicant-details';
import { detailProblems } from '@domain/people/detail-checks';
import type { FieldText } from '@domain/text/field-text';
import { recordIdField } from '@domain/text/fields';
import { serverTime } from '@web/firebase/server-time';
import { useSettings } from '@web/firebase/settings';
import { useLanguage } from '@web/ui/text/language';
import { useCheckedForm, type Typed } from '@web/ui/forms/use-checked-form';
import { useDraft } from '@web/ui/forms/use-draft';

const shape = (say: FieldText) => ({
  ...applicantDetailsShape(say),
  postId: recordIdField(say.postRequired),
  consent: z.literal(true, say.consentRequired),
});

export type TypedApplication = Typed<ReturnType<typeof shape>>;
export type ApplicationForm = ReturnType<typeof useApplicationForm>;

export function useApplicationForm() {
  const language = useLanguage();
  const { bornBefore } = useSettings();
  const form = useCheckedForm(shape, {
    alsoCheck: (_, details) =>
      detailProblems(details, { bornBefore, language, now: serverTime() ?? Date.now() }),
  });
  return { ...form, clear: useDraft('application', form) };
}
