import { senderName, type Enquiry } from '../../domain/messages/enquiry';
import { defineText } from '../../domain/text/language';
import type { Email } from '../../domain/messages/message';
import { config } from '../../platform/config';

const text = defineText(
  {
    received: (reference: string) => `We have received your message (${reference})`,
    thanks: 'Thank you for writing to us. We usually reply within 24 to 48 hours.',
    reference: 'Reference',
    quoteIt: 'Please quote the reference if you write again. If this was not you, do nothing.',
    reply: (reference: string) => `Reply to your message (${reference})`,
  },
  {
    received: (reference) => `हमें आपका संदेश मिल गया है (${reference})`,
    thanks: 'हमें लिखने के लिए धन्यवाद। हम आम तौर पर 24 से 48 घंटों में जवाब देते हैं।',
    reference: 'संदर्भ संख्या',
    quoteIt: 'दोबारा लिखें तो यह संदर्भ संख्या बताएँ। यदि संदेश आपने नहीं भेजा, तो कुछ न करें।',
    reply: (reference) => `आपके संदेश का जवाब (${reference})`,
  },
);

/** Repeats nothing that was typed, or the form could mail a stranger's words to any address. */
export function acknowledgement({ reference, language }: Enquiry, supportEmail: string): Email {
  const say = text[language];
  return {
    subject: say.received(reference),
    paragraphs: [say.thanks, say.quoteIt],
    facts: [[say.reference, reference]],
    replyTo: supportEmail || undefined,
  };
}

export function copyForSupport(enquiry: Enquiry): Email {
  const { reference, email, phone, message } = enquiry;
  return {
    subject: `Enquiry ${reference} from ${senderName(enquiry)}`,
    paragraphs: ['This came through the contact page. A reply goes to the sender.', message],
    facts: [
      ['Name', senderName(enquiry)],
      ['E-mail', email],
      ['Phone', phone || 'Not given'],
    ],
    link: {
      label: 'Open in the console',
      url: `${config('PORTAL_URL')}/adminenquiries?search=${reference}`,
    },
    replyTo: email,
  };
}

export function replyMail(
  { reference, language }: Enquiry,
  reply: string,
  supportEmail: string,
): Email {
  return {
    subject: text[language].reply(reference),
    paragraphs: [reply],
    facts: [[text[language].reference, reference]],
    replyTo: supportEmail || undefined,
  };
}
