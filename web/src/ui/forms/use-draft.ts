import { useEffect, type RefObject } from 'react';
import { tabStorage } from '@web/firebase/browser-storage';
import { controlsOf, enter } from './controls';

interface DraftedForm {
  element: RefObject<HTMLFormElement | null>;
  reset: () => void;
}

/**
 * Keeps a form's text through a reload, in the tab's own storage, so that a shared computer has
 * nothing once the tab is closed. Gives the way to empty both the form and its draft.
 */
export function useDraft(name: string, { element, reset }: DraftedForm) {
  const key = `chayan.${name}-draft`;
  // After every render, as a select takes its value only once the options have arrived.
  useEffect(() => {
    const draft = JSON.parse(tabStorage.getItem(key) ?? '{}') as Record<string, string>;
    // A tick, such as consent, is given afresh.
    const controls = controlsOf(element.current).filter(({ type }) => type !== 'checkbox');
    const listening = new AbortController();
    for (const control of controls) {
      const keep = () => {
        draft[control.name] = control.value;
        tabStorage.setItem(key, JSON.stringify(draft));
      };
      control.addEventListener('input', keep, listening);
      const kept = draft[control.name];
      // What was typed before the scripts arrived is newer than the draft.
      if (control.value) keep();
      else if (kept) enter(control, kept);
    }
    return () => listening.abort();
  });
  return () => {
    reset();
    tabStorage.removeItem(key);
  };
}
