import type { ReactNode } from 'react';
import * as z from 'zod/mini';
import { setPasswordByLink, type OpenLink } from '@domain/people/account-calls';
import { applicantDetailsShape } from '@domain/people/applicant-details';
import { credentialText } from '@domain/people/credential-text';
import { passwordField } from '@domain/text/fields';
import { call } from '@web/firebase/calls';
import type { Session } from '@web/firebase/session-type';
import { NewPasswordInput } from '@web/ui/account/new-password-input';
import { useNewPassword } from '@web/ui/account/use-new-password';
import { FailureNote } from '@web/ui/feedback/note';
import { Form, TextInput } from '@web/ui/forms/fields';
import { SubmitButton } from '@web/ui/forms/submit-button';
import { useAction } from '@web/ui/forms/use-action';
import { useCheckedForm } from '@web/ui/forms/use-checked-form';
import { Facts } from '@web/ui/layout/facts';
import { applicantText } from '@web/ui/recruitment/applicant-text';
import { useText } from '@web/ui/text/language';
import { DeadLinkNote } from './dead-link-note';
import { setPasswordText } from './set-password-text';

interface SetPasswordFormProps {
  token: string;
  link: OpenLink;
  onSignedIn: (session: Session) => unknown;
  /** Goes above the fields. */
  children?: ReactNode;
}

/** For a password link and for the first sign-in, which the server treats alike. */
export function SetPasswordForm({ token, link, onSignedIn, children }: SetPasswordFormProps) {
  const { accountId: id, asksBirthDate } = link;
  const text = useText(setPasswordText);
  const labels = { ...useText(applicantText), id: useText(credentialText).id };
  const withNewPassword = useNewPassword();
  const form = useCheckedForm((say) => ({
    dob: asksBirthDate ? applicantDetailsShape(say).dob : z.optional(z.string()),
    password: passwordField(say),
  }));
  const save = useAction(async (_, { dob, password }: { dob?: string; password: string }) => {
    const session = await withNewPassword({ id, password }, () =>
      call(setPasswordByLink, { token, dob, password }),
    );
    if (session) await onSignedIn(session);
  });
  if (save.failure?.reason === 'locked') return <DeadLinkNote state="locked" />;
  if (save.failure?.reason === 'link-expired') return <DeadLinkNote state="expired" />;
  return (
    <Form {...form.submittingTo(save.run)}>
      {children}
      <Facts facts={[[labels.id, id]]} />
      {asksBirthDate && (
        <TextInput
          label={labels.dob}
          hint={text.dobHint}
          type="date"
          autoComplete="bday"
          autoFocus
          {...form.field('dob')}
        />
      )}
      <NewPasswordInput accountId={id} {...form.field('password')} />
      <FailureNote failure={save.failure} />
      <SubmitButton isBusy={save.isBusy}>{text.action}</SubmitButton>
    </Form>
  );
}
