import { useState } from 'react';
import Button from '@mui/material/Button';
import { correctContacts, resendMobileCode, verifyMobile } from '@domain/people/account-calls';
import { emailField, mobileCodeField, mobileField } from '@domain/text/fields';
import { defineText } from '@domain/text/language';
import { call } from '@web/firebase/calls';
import { setApplicant, signIn, useApplicant } from '@web/firebase/session';
import { applicantText } from '@web/ui/recruitment/applicant-text';
import { Card } from '@web/ui/layout/card';
import { Facts } from '@web/ui/layout/facts';
import { EmailInput, Form, PhoneInput, TextInput } from '@web/ui/forms/fields';
import { useText } from '@web/ui/text/language';
import { Actions } from '@web/ui/layout/stacks';
import { Modal } from '@web/ui/feedback/modal';
import { FailureNote, Note } from '@web/ui/feedback/note';
import { Page } from '@web/ui/layout/page';
import { Section } from '@web/ui/layout/section';
import { SubmitButton } from '@web/ui/forms/submit-button';
import { toast } from '@web/ui/feedback/toasts';
import { useAction } from '@web/ui/forms/use-action';
import { useCheckedForm } from '@web/ui/forms/use-checked-form';

const verifyText = defineText(
  {
    title: 'Confirm your mobile number',
    lead: 'Enter the six-digit mobile code from our SMS. We ask for it only once.',
    code: 'Mobile code',
    confirm: 'Confirm and continue',
    contacts: 'No SMS? Check your contacts',
    contactsLead: 'If no SMS can reach you, contact support, who can confirm the number for you.',
    resend: 'Send a new code',
    resent: 'A new code is on its way. The earlier one no longer works.',
    correct: 'Correct my contacts',
    correctNote:
      'We send a new password and code to these. Your present password stops working, and other devices are signed out.',
    save: 'Save and send',
    corrected: 'Saved. Your new password and code are on their way.',
  },
  {
    title: 'अपने मोबाइल नंबर की पुष्टि करें',
    lead: 'हमारे SMS में आया छह अंकों का मोबाइल कोड लिखें। यह एक ही बार पूछा जाता है।',
    code: 'मोबाइल कोड',
    confirm: 'पुष्टि करें और आगे बढ़ें',
    contacts: 'SMS नहीं आया? अपने संपर्क जाँचें',
    contactsLead: 'यदि SMS आप तक पहुँच ही नहीं सकता, तो सहायता टीम आपके नंबर की पुष्टि कर सकती है।',
    resend: 'नया कोड भेजें',
    resent: 'नया कोड भेजा जा रहा है। पिछला कोड अब नहीं चलेगा।',
    correct: 'संपर्क सुधारें',
    correctNote:
      'हम इन पर नया पासवर्ड और कोड भेजेंगे। मौजूदा पासवर्ड बंद हो जाएगा, और दूसरे डिवाइस साइन आउट हो जाएँगे।',
    save: 'सहेजें और भेजें',
    corrected: 'सहेज लिया। नया पासवर्ड और कोड भेजे जा रहे हैं।',
  },
);

function CorrectContactsModal({ onClose }: { onClose: () => void }) {
  const text = useText(verifyText);
  const labels = useText(applicantText);
  const { id, email, mobile } = useApplicant();
  const form = useCheckedForm((say) => ({ mobile: mobileField(say), email: emailField(say) }));
  const save = useAction(async (_, contacts: { email: string; mobile: string }) => {
    await signIn(id, (await call(correctContacts, contacts)).password);
    toast(text.corrected);
    onClose();
  });
  return (
    <Modal title={text.correct} onClose={onClose}>
      <Form {...form.submittingTo(save.run)}>
        <PhoneInput label={labels.mobile} defaultValue={mobile} {...form.field('mobile')} />
        <EmailInput label={labels.email} defaultValue={email} {...form.field('email')} />
        <Note>{text.correctNote}</Note>
        <FailureNote failure={save.failure} />
        <SubmitButton isBusy={save.isBusy}>{text.save}</SubmitButton>
      </Form>
    </Modal>
  );
}

export default function VerifyPage() {
  const text = useText(verifyText);
  const labels = useText(applicantText);
  const { email, mobile } = useApplicant();
  const [isCorrecting, setIsCorrecting] = useState(false);
  const form = useCheckedForm((say) => ({ code: mobileCodeField(say) }));
  const confirm = useAction(async (_, typed: { code: string }) => {
    setApplicant((await call(verifyMobile, typed)).applicant);
  });
  const resend = useAction(async (requestId) => {
    await call(resendMobileCode, { requestId });
    toast(text.resent);
  });
  return (
    <Page title={text.title} lead={text.lead} step={2} width="narrow">
      <Card>
        <Form {...form.submittingTo(confirm.run)}>
          <TextInput
            label={text.code}
            inputMode="numeric"
            autoComplete="one-time-code"
            style={{ fontSize: '1.375rem', letterSpacing: '0.3em', fontWeight: 600 }}
            {...form.field('code')}
          />
          <FailureNote failure={confirm.failure} />
          <SubmitButton isBusy={confirm.isBusy}>{text.confirm}</SubmitButton>
        </Form>
      </Card>
      <Section title={text.contacts} lead={text.contactsLead}>
        <Facts
          facts={[
            [labels.mobile, mobile],
            [labels.email, email],
          ]}
        />
        <FailureNote failure={resend.failure} />
        <Actions>
          <Button variant="outlined" aria-busy={resend.isBusy} onClick={() => resend.run()}>
            {text.resend}
          </Button>
          <Button variant="outlined" onClick={() => setIsCorrecting(true)}>
            {text.correct}
          </Button>
        </Actions>
      </Section>
      {isCorrecting && <CorrectContactsModal onClose={() => setIsCorrecting(false)} />}
    </Page>
  );
}
