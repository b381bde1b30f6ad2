import * as z from 'zod/mini';
import { textField } from './fields';
import type { Localised } from './language';
import { tidyParagraphs } from './typed-text';

/** A console field in English, and optionally in Hindi. */
export function localisedField(limit: number, required: string, tidy = tidyParagraphs) {
  return z.pipe(
    z.object({ en: textField({ limit, required, tidy }), hi: textField({ limit, tidy }) }),
    z.transform(({ en, hi }): Localised => (hi ? { en, hi } : { en })),
  );
}

/** What that field starts from. */
export function typedLocalised(text: Localised | undefined): Required<Localised> {
  return { en: text?.en ?? '', hi: text?.hi ?? '' };
}
