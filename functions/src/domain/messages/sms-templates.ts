/**
 * The exact texts to register with DLT and MSG91. `##name##` is MSG91's mark for a variable, which
 * holds at most 40 characters. The operator writes the portal's address in place of `PORTAL`: a
 * variable that is tagged as a link must be a whole link, and this one would not fit.
 */
export const SMS_TEMPLATES = {
  credentials:
    'Your Chayan application is registered.\nApplication ID: ##id##\nPassword: ##password##\nMobile code: ##code##\nDo not share these with anyone.',
  mobileCode: 'Mobile code: ##code##\nEnter it on Chayan to confirm your number. Do not share it.',
  alreadyRegistered:
    'This number is already registered on Chayan.\nApplication ID: ##id##\nSign in and open My application to add a post.',
  passwordLink:
    'Set your Chayan password within one hour.\nApplication ID: ##id##\nPORTAL/password?t=##token##',
  resultPublished:
    'A result for your Chayan application is out. Sign in to see your scorecard: ##portal##',
  reminder: 'Your Chayan application has a step waiting. Sign in to finish it: ##portal##',
  applicationChanged: 'There is a change to your Chayan application. Sign in to see it: ##portal##',
} as const;

export type SmsTemplate = keyof typeof SMS_TEMPLATES;

/** A portal can run without having registered these. */
export const OPTIONAL_SMS_TEMPLATES: SmsTemplate[] = ['applicationChanged'];

/** Looks a template up in `MSG91_TEMPLATE_IDS`. */
export function templateIdIn(ids: string, template: string): string | undefined {
  const pairs = ids.split(',').map((pair) => pair.trim().split('='));
  return pairs.find(([name]) => name === template)?.[1] || undefined;
}

export const SMS_VARIABLE_LIMIT = 40;

/** DLT checks each variable against its tag. One that is not named here is alphanumeric. */
export const SMS_VARIABLE_TAGS: Partial<Record<string, 'numeric' | 'url'>> = {
  code: 'numeric',
  portal: 'url',
};

/** The links to whitelist. A static one must match whole; a dynamic one ends in `?`, and any query may follow. */
export const SMS_LINKS = { static: ['PORTAL'], dynamic: ['PORTAL/password?'] };
