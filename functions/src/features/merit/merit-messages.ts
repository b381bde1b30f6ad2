import { defineText } from '../../domain/text/language';
import type { MeritList } from '../../domain/merit/merit-list';
import { config } from '../../platform/config';
import { enqueue } from '../../platform/background/outbox';
import { recipientOf, type Addressee } from '../../records/recipients';
import type { Writer } from '../../platform/database/writer';

const text = defineText(
  {
    resultSubject: (post: string) => `Your result for ${post}`,
    revisedSubject: (post: string) => `Your revised result for ${post}`,
    published: (name: string, { version, postName, advertisementTitle }: MeritList) =>
      `Dear ${name}, version ${version} of the merit list for ${postName} (${advertisementTitle}) has been published. Sign in to see your scorecard.`,
    rollNumber: 'Roll number',
    scorecard: 'See my scorecard',
    regradeSubject: 'Your IQ/EQ test has been marked again',
    regraded: (name: string) =>
      `Dear ${name}, we found a mistake in the marking of one question and have corrected it for everyone.`,
    nowPasses: 'You have now qualified in the First Test (IQ/EQ). Sign in to take the next step.',
    nowFails:
      'We are sorry: your corrected score is below the pass mark, so you cannot go on to the final exam. You have not been charged.',
    signIn: 'Sign in',
  },
  {
    resultSubject: (post) => `${post} के लिए आपका परिणाम`,
    revisedSubject: (post) => `${post} के लिए आपका संशोधित परिणाम`,
    published: (name, { version, postName, advertisementTitle }) =>
      `प्रिय ${name}, ${postName} (${advertisementTitle}) की मेरिट सूची का संस्करण ${version} प्रकाशित हो गया है। अपना स्कोरकार्ड देखने के लिए साइन इन करें।`,
    rollNumber: 'रोल नंबर',
    scorecard: 'मेरा स्कोरकार्ड देखें',
    regradeSubject: 'आपकी IQ/EQ परीक्षा का पुनर्मूल्यांकन हुआ है',
    regraded: (name) =>
      `प्रिय ${name}, एक प्रश्न के मूल्यांकन में ग़लती मिली थी, जिसे हमने सभी के लिए सुधार दिया है।`,
    nowPasses: 'अब आप पहली परीक्षा (IQ/EQ) में सफल हैं। अगले चरण के लिए साइन इन करें।',
    nowFails:
      'हमें खेद है: सुधार के बाद आपके अंक उत्तीर्णांक से कम हैं, इसलिए आप अंतिम परीक्षा नहीं दे सकते। आपसे कोई शुल्क नहीं लिया गया है।',
    signIn: 'साइन इन करें',
  },
);

/** It does not give the outcome away: a phone or a mailbox may be shared. */
export function sendResult(writer: Writer, applicant: Addressee, list: MeritList, now: number) {
  const say = text[applicant.language];
  const portal = config('PORTAL_URL');
  const email = {
    subject: (list.replaces ? say.revisedSubject : say.resultSubject)(list.postName),
    paragraphs: [say.published(applicant.fullname, list), ...(list.note ? [list.note] : [])],
    facts: [[say.rollNumber, applicant.rollNumber]] satisfies [string, string][],
    link: { label: say.scorecard, url: `${portal}/scorecard` },
  };
  const sms = { template: 'resultPublished', variables: { portal } } as const;
  enqueue(writer, recipientOf(applicant), { lane: 'bulk', purpose: 'result', email, sms }, now);
}

export function sendPassChange(
  writer: Writer,
  applicant: Addressee,
  verdict: 'nowPasses' | 'nowFails',
  now: number,
) {
  const say = text[applicant.language];
  const portal = config('PORTAL_URL');
  const email = {
    subject: say.regradeSubject,
    paragraphs: [say.regraded(applicant.fullname), say[verdict]],
    link: { label: say.signIn, url: `${portal}/signin` },
  };
  const reminder = { template: 'reminder', variables: { portal } } as const;
  const sms = verdict === 'nowPasses' ? reminder : undefined;
  enqueue(writer, recipientOf(applicant), { lane: 'bulk', purpose: 'regrade', email, sms }, now);
}
