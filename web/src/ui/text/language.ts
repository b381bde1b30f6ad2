import {
  LANGUAGE_PARAMETER,
  LANGUAGES,
  type Catalogue,
  type Language,
} from '@domain/text/language';
import { createKeptStore } from '@web/firebase/store';

export const language = createKeptStore<Language>('language', 'en');
export const useLanguage = language.useValue;

/** A catalogue's wording in the chosen language. Both travel together, so switching works offline. */
export function useText<Wording>(catalogue: Catalogue<Wording>): Wording {
  return catalogue[useLanguage()];
}

/** Takes the language that a link names, and drops it from the address so that a later choice stands. */
export function adoptLinkedLanguage(): void {
  const url = new URL(location.href);
  const linked = LANGUAGES.find((one) => one === url.searchParams.get(LANGUAGE_PARAMETER));
  if (!linked) return;
  language.set(linked);
  url.searchParams.delete(LANGUAGE_PARAMETER);
  history.replaceState(history.state, '', url.href);
}
