export const LANGUAGES = ['en', 'hi'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The same wording in every language. */
export type Catalogue<Wording> = Record<Language, Wording>;

/** Text that an admin wrote, where Hindi is optional. */
export interface Localised {
  en: string;
  hi?: string;
}

/** The English wording fixes the shape, so a missing translation is a type error. */
export function defineText<Wording>(en: Wording, hi: NoInfer<Wording>): Catalogue<Wording> {
  return { en, hi };
}

export function inLanguage(text: Localised, language: Language): string {
  return text[language] || text.en;
}
