import { defineText } from '../text/language';
import type { DeadLink } from './account-calls';

/** Each is true of a link and of a sent password alike. */
export const deadLinkText = defineText<Record<DeadLink, string>>(
  {
    used: 'This has already been used to set a password. Sign in with the password that you chose. If you do not have it, ask for a new link.',
    expired:
      'This has expired, or the password or contacts have changed since we sent it. Ask for a new link.',
    locked:
      'A wrong date of birth was entered five times, so no password can be set. Contact support with your Application ID, and they will unlock it.',
  },
  {
    used: 'इससे पासवर्ड पहले ही बनाया जा चुका है। अपने चुने हुए पासवर्ड से साइन इन करें। वह याद न हो तो नया लिंक मँगाएँ।',
    expired: 'इसकी अवधि समाप्त हो गई है, या इसे भेजने के बाद पासवर्ड या संपर्क बदल गए हैं। नया लिंक मँगाएँ।',
    locked:
      'पाँच बार ग़लत जन्म तिथि लिखी गई, इसलिए अभी पासवर्ड नहीं बन सकता। अपनी आवेदन आईडी के साथ सहायता टीम से संपर्क करें, वे इसे खोल देंगे।',
  },
);
