/** Turns what people type or paste into the one form that is stored. */

// Joiners stay: Indic scripts need them.
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\p{Cs}]|[^\P{Cc}\n\t]/gu;

export function tidyParagraphs(typed: string): string {
  return typed.replace(/\r\n?/g, '\n').replace(INVISIBLE, '').normalize().trim();
}

export function tidyLine(typed: string): string {
  return tidyParagraphs(typed).replace(/\s+/g, ' ');
}

/** Drops spaces, and reads Devanagari and full-width digits as 0 to 9. */
export function tidyCode(typed: string): string {
  return tidyLine(typed)
    .normalize('NFKC')
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - '०'.charCodeAt(0)))
    .replaceAll(' ', '');
}

export const MOBILE_PATTERN = /^[6-9]\d{9}$/;

export function tidyMobile(typed: string): string {
  return tidyCode(typed)
    .replace(/[\p{Pd}().]/gu, '')
    .replace(/^(?:(?:\+|00|0)?91)?0?(?=\d{10}$)/, '');
}

export function tidyEmail(typed: string): string {
  return tidyLine(typed).toLowerCase();
}

/** How names are compared and searched: "A.K.  Sharma" is "a k sharma". */
export function nameKeyOf(name: string): string {
  return tidyLine(name.replaceAll('.', ' ')).toLowerCase();
}
