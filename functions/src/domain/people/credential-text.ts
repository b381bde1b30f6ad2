import { defineText, type Language } from '../text/language';

/** An e-mail must call these what the sign-in form calls them. */
export const credentialText = defineText(
  { id: 'Application ID', password: 'Password' },
  { id: 'आवेदन आईडी', password: 'पासवर्ड' },
);

/**
 * How a message says whose it is. None gives a name or a postal address: an e-mail address is never
 * proved, so a stranger may be reading.
 */
export function idFact({ id, language }: { id: string; language: Language }): [string, string] {
  return [credentialText[language].id, id];
}
