import { defineText } from '../text/language';

/** An e-mail must call these what the sign-in form calls them. */
export const credentialText = defineText(
  { id: 'Application ID', password: 'Password' },
  { id: 'आवेदन आईडी', password: 'पासवर्ड' },
);
