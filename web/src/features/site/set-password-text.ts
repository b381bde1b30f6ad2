import { defineText } from '@domain/text/language';

export const setPasswordText = defineText(
  {
    title: 'Set a new password',
    lead: 'This signs you in here, and out on every other device.',
    firstTitle: 'Your first sign-in',
    first:
      'To show that this application is yours, give your date of birth. Then choose a password of your own, to use from now on.',
    dobHint: 'As you gave it when you applied',
    action: 'Set password and sign in',
    back: 'Back',
    deadTitle: {
      used: 'This link has been used',
      expired: 'This link no longer works',
      locked: 'Your sign-in is locked',
    },
    newLink: 'Get a new link',
    support: 'Contact support',
  },
  {
    title: 'नया पासवर्ड बनाएँ',
    lead: 'इससे आप यहाँ साइन इन और बाक़ी हर डिवाइस से साइन आउट हो जाएँगे।',
    firstTitle: 'आपका पहला साइन इन',
    first:
      'यह आवेदन आपका ही है, यह दिखाने के लिए अपनी जन्म तिथि लिखें। फिर अपना पासवर्ड चुनें: आगे से वही चलेगा।',
    dobHint: 'वही, जो आपने आवेदन में लिखी थी',
    action: 'पासवर्ड बनाएँ और साइन इन करें',
    back: 'वापस',
    deadTitle: {
      used: 'यह लिंक इस्तेमाल हो चुका है',
      expired: 'यह लिंक अब नहीं चलता',
      locked: 'आपका साइन इन लॉक है',
    },
    newLink: 'नया लिंक मँगाएँ',
    support: 'सहायता टीम से संपर्क करें',
  },
);
