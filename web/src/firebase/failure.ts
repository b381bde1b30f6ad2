import type { RefusalDetails } from '@domain/contract';
import type { Localised } from '@domain/text/language';

/** Something that went wrong, in words fit to show. */
export class Failure extends Error implements RefusalDetails {
  readonly reason: string;
  readonly text: Localised;
  readonly fields?: Record<string, string>;

  constructor({ reason, text, fields }: RefusalDetails, cause?: unknown) {
    super(text.en);
    // Not as an option, which the oldest browsers ignore.
    this.cause = cause;
    this.reason = reason;
    this.text = text;
    this.fields = fields;
  }
}

const UNREACHABLE: RefusalDetails = {
  reason: 'unreachable',
  text: {
    en: 'We could not reach the portal. Check your connection and try again.',
    hi: 'पोर्टल से संपर्क नहीं हो सका। अपना कनेक्शन जाँचें और फिर कोशिश करें।',
  },
};

const NOT_ALLOWED: RefusalDetails = {
  reason: 'not-allowed',
  text: {
    en: 'That is not allowed for this account. If it should be, sign in again.',
    hi: 'इस खाते को इसकी अनुमति नहीं है। यदि होनी चाहिए, तो फिर से साइन इन करें।',
  },
};

export function codeOf(error: unknown): string | undefined {
  return (error as { code?: string } | null)?.code;
}

/** A server's refusal keeps its words. Whatever else went wrong is worth another try. */
export function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  const { details } = (error ?? {}) as { details?: RefusalDetails };
  if (details?.reason) return new Failure(details, error);
  const isDenied = ['permission-denied', 'storage/unauthorized'].includes(codeOf(error) ?? '');
  return new Failure(isDenied ? NOT_ALLOWED : UNREACHABLE, error);
}
