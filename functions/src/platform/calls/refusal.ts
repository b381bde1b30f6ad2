import { HttpsError, type FunctionsErrorCode } from 'firebase-functions/https';
import type { RefusalDetails } from '../../domain/contract';
import type { Localised } from '../../domain/text/language';

interface RefusalOptions {
  code?: FunctionsErrorCode;
  fields?: Record<string, string>;
}

/** A call turned down for a cause that the caller can read. Candidates' texts need both languages. */
export class Refusal extends HttpsError {
  constructor(reason: string, wording: string | Localised, options: RefusalOptions = {}) {
    const { code = 'failed-precondition', fields } = options;
    const text = typeof wording === 'string' ? { en: wording } : wording;
    super(code, text.en, { reason, text, ...(fields && { fields }) } satisfies RefusalDetails);
  }
}

/** For a call that meets an upgrade: it can be made again later, or from a reloaded page. */
export function unavailable({ reason, text }: RefusalDetails): Refusal {
  return new Refusal(reason, text, { code: 'unavailable' });
}

export function invalidInput(fields: Record<string, string>): Refusal {
  const problems = Object.entries(fields).map(([field, message]) => `${field}: ${message}`);
  return new Refusal('invalid-input', problems.join('; '), { code: 'invalid-argument', fields });
}

export function sessionEnded(): Refusal {
  return new Refusal(
    'signed-out',
    {
      en: 'Your session has ended. Please sign in again.',
      hi: 'आपका सत्र समाप्त हो गया है। कृपया फिर से साइन इन करें।',
    },
    { code: 'unauthenticated' },
  );
}
