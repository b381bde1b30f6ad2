import { useEffect } from 'react';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';

type DraftedForm<Values extends FieldValues> = Pick<
  UseFormReturn<Values>,
  'getValues' | 'setValue' | 'subscribe' | 'reset'
>;

/**
 * Keeps a form's text through a reload, in the tab's own storage, so that a shared computer has
 * nothing once the tab is closed. Gives the way to empty both the form and its draft.
 */
export function useDraft<Values extends FieldValues>(
  name: string,
  form: DraftedForm<Values>,
  isReady = true,
) {
  const key = `chayan.${name}-draft`;
  const { getValues, setValue, subscribe, reset } = form;
  useEffect(() => {
    if (!isReady) return;
    const draft = JSON.parse(sessionStorage.getItem(key) ?? '{}') as Values;
    for (const field of Object.keys(draft) as Path<Values>[]) {
      // What was typed before the scripts arrived is newer than the draft.
      if (!getValues(field)) setValue(field, draft[field]);
    }
    const keep = () => {
      // A tick, such as consent, is given afresh.
      const texts = Object.entries(getValues()).filter(([, value]) => typeof value === 'string');
      sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(texts)));
    };
    keep();
    return subscribe({ formState: { values: true }, callback: keep });
  }, [key, isReady, getValues, setValue, subscribe]);
  return () => {
    reset();
    sessionStorage.removeItem(key);
  };
}
