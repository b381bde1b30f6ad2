import * as z from 'zod/mini';
import { correctContacts } from '@domain/people/account-calls';
import { hasLostMobile, type Applicant } from '@domain/people/applicant';
import { emailField, mobileField, passwordField } from '@domain/text/fields';
import { defineText } from '@domain/text/language';
import { call } from '@web/firebase/calls';
import { asFailure } from '@web/firebase/failure';
import { refreshSession, setApplicant, useApplicant } from '@web/firebase/session';
import type { Session } from '@web/firebase/session-type';
import { NewPasswordInput } from '@web/ui/account/new-password-input';
import { useNewPassword } from '@web/ui/account/use-new-password';
import { Modal } from '@web/ui/feedback/modal';
import { FailureNote, Note } from '@web/ui/feedback/note';
import { toast } from '@web/ui/feedback/toasts';
import { EmailInput, Form, PhoneInput } from '@web/ui/forms/fields';
import { SubmitButton } from '@web/ui/forms/submit-button';
import { useAction } from '@web/ui/forms/use-action';
import { useCheckedForm } from '@web/ui/forms/use-checked-form';
import { applicantText } from '@web/ui/recruitment/applicant-text';
import { useText } from '@web/ui/text/language';

export const correctContactsText = defineText(
  {
    correct: 'Correct my contacts',
    ownPassword: 'We send a new code to this number. Your password stays as it is.',
    sentPassword:
      'We send a new code to this number. The password that we sent may have reached someone else, so choose a new one. Other devices are signed out.',
    save: 'Save and send',
    saved: 'Saved. A new code is on its way.',
    unsure:
      'The connection broke, so this may already be saved. Check your connection and press the button again.',
  },
  {
    correct: 'संपर्क सुधारें',
    ownPassword: 'हम इस नंबर पर नया कोड भेजेंगे। आपका पासवर्ड वही रहेगा।',
    sentPassword:
      'हम इस नंबर पर नया कोड भेजेंगे। हमारा भेजा पासवर्ड किसी और को मिला हो सकता है, इसलिए नया चुनें। दूसरे डिवाइस साइन आउट हो जाएँगे।',
    save: 'सहेजें और भेजें',
    saved: 'सहेज लिया। नया कोड भेजा जा रहा है।',
    unsure: 'कनेक्शन टूट गया, इसलिए हो सकता है कि यह सहेजा जा चुका हो। कनेक्शन जाँचें और बटन फिर दबाएँ।',
  },
);

interface Contacts {
  email: string;
  mobile: string;
  password?: string;
}

const applicantOf = (session: Session | null) =>
  session?.role === 'user' ? session.applicant : undefined;

const isReissued = (before: Applicant, after = before) =>
  after.credentials.issuedAt !== before.credentials.issuedAt;

/** When the reply is lost, the record says whether it was saved. */
async function saveContacts(before: Applicant, input: Contacts & { requestId: string }) {
  try {
    const { applicant } = await call(correctContacts, input);
    setApplicant(applicant);
    return applicant;
  } catch (error) {
    if (asFailure(error).reason !== 'unreachable') throw error;
    const after = applicantOf(await refreshSession());
    if (isReissued(before, after)) return after;
    throw error;
  }
}

export function CorrectContactsModal({ onClose }: { onClose: () => void }) {
  const text = useText(correctContactsText);
  const labels = useText(applicantText);
  const applicant = useApplicant();
  const { id, email, mobile, hasOwnPassword } = applicant;
  const withNewPassword = useNewPassword();
  const form = useCheckedForm((say) => ({
    mobile: mobileField(say),
    email: emailField(say),
    password: hasOwnPassword ? z.optional(z.string()) : passwordField(say),
  }));
  const save = useAction(async (requestId, typed: Contacts) => {
    const { password } = typed;
    const input = { requestId, ...typed };
    const saved = password
      ? applicantOf(
          await withNewPassword(
            { id, password },
            () => call(correctContacts, input),
            (session) => isReissued(applicant, applicantOf(session)),
          ),
        )
      : await saveContacts(applicant, input);
    // Otherwise nothing is on its way, and the page says why.
    if (saved && !hasLostMobile(saved)) toast(text.saved);
    onClose();
  });
  return (
    <Modal title={text.correct} onClose={onClose}>
      <Form {...form.submittingTo(save.run)}>
        <PhoneInput label={labels.mobile} defaultValue={mobile} {...form.field('mobile')} />
        <EmailInput label={labels.email} defaultValue={email} {...form.field('email')} />
        <Note>{hasOwnPassword ? text.ownPassword : text.sentPassword}</Note>
        {!hasOwnPassword && <NewPasswordInput accountId={id} {...form.field('password')} />}
        <FailureNote
          failure={save.failure}
          whenUnreachable={hasOwnPassword ? text.unsure : undefined}
        />
        <SubmitButton isBusy={save.isBusy}>{text.save}</SubmitButton>
      </Form>
    </Modal>
  );
}
