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

export const LANGUAGE_PARAMETER = 'lang';

/** An address that opens in the language on any device. English leaves the device's choice alone. */
export function linkIn(language: Language, address: string): string {
  if (language === 'en') return address;
  const url = new URL(address);
  url.searchParams.set(LANGUAGE_PARAMETER, language);
  return url.href;
}
