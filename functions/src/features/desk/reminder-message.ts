import type { Applicant } from '../../domain/people/applicant';
import { credentialText } from '../../domain/people/credential-text';
import { defineText } from '../../domain/text/language';
import type { WaitingStep } from '../../domain/messages/reminders';
import { config } from '../../platform/config';
import { enqueue } from '../../platform/background/outbox';
import { recipientOf } from '../../records/recipients';
import type { Writer } from '../../platform/database/writer';

const text = defineText(
  {
    subject: 'Your Chayan application has a step waiting',
    opening: (name: string) => `Dear ${name}, your application is not complete yet.`,
    verify: 'Your next step is to confirm your mobile number.',
    initialTest: 'Your next step is the initial IQ and EQ test.',
    fee: 'You have qualified in the initial test. Your next step is to pay the fee, which opens the final exam.',
    finalExam: 'Your fee is settled. Your last step is the final exam.',
    closing:
      'Please finish before your post closes. If you have lost your password, use Forgot password. We will not remind you of this step again.',
    signIn: 'Sign in',
  },
  {
    subject: 'आपके चयन आवेदन का एक चरण बाकी है',
    opening: (name) => `प्रिय ${name}, आपका आवेदन अभी पूरा नहीं हुआ है।`,
    verify: 'अगला चरण अपने मोबाइल नंबर की पुष्टि करना है।',
    initialTest: 'अगला चरण पहली परीक्षा (IQ और EQ) है।',
    fee: 'आप पहली परीक्षा में सफल हुए हैं। अगला चरण शुल्क का भुगतान है, जिसके बाद अंतिम परीक्षा खुलेगी।',
    finalExam: 'आपका कोई शुल्क बाकी नहीं है। आख़िरी चरण अंतिम परीक्षा है।',
    closing:
      'कृपया अपने पद की अंतिम तिथि से पहले इसे पूरा करें। पासवर्ड खो गया हो तो “पासवर्ड भूल गए” चुनें। इस चरण की याद हम दोबारा नहीं दिलाएँगे।',
    signIn: 'साइन इन करें',
  },
);

export function sendReminder(writer: Writer, applicant: Applicant, step: WaitingStep, now: number) {
  const say = text[applicant.language];
  const portal = config('PORTAL_URL');
  enqueue(
    writer,
    recipientOf(applicant),
    {
      lane: 'bulk',
      purpose: 'reminder',
      email: {
        subject: say.subject,
        paragraphs: [`${say.opening(applicant.fullname)} ${say[step]}`, say.closing],
        facts: [[credentialText[applicant.language].id, applicant.id]],
        link: { label: say.signIn, url: `${portal}/signin` },
      },
      sms: { template: 'reminder', variables: { portal } },
    },
    now,
  );
}
