import type { Catalogue, Language } from '@domain/text/language';
import { createKeptStore } from '@web/firebase/store';

export const language = createKeptStore<Language>('language', 'en');
export const useLanguage = language.useValue;

/** A catalogue's wording in the chosen language. Both travel together, so switching works offline. */
export function useText<Wording>(catalogue: Catalogue<Wording>): Wording {
  return catalogue[useLanguage()];
}
