import { useState } from 'react';
import { exactSearch } from '@domain/people/applicant-filter';
import { requestPasswordLink } from '@domain/people/account-calls';
import { textField } from '@domain/text/fields';
import { call } from '@web/firebase/calls';
import { Form, TextInput } from '@web/ui/forms/fields';
import { useText } from '@web/ui/text/language';
import { Modal } from '@web/ui/feedback/modal';
import { FailureNote, Note } from '@web/ui/feedback/note';
import { SubmitButton } from '@web/ui/forms/submit-button';
import { useAction } from '@web/ui/forms/use-action';
import { useCheckedForm } from '@web/ui/forms/use-checked-form';
import { signInText } from './sign-in-text';

export default function ForgotPasswordModal({
  who,
  onClose,
}: {
  who: string;
  onClose: () => void;
}) {
  const text = useText(signInText);
  const [isSent, setIsSent] = useState(false);
  const form = useCheckedForm((say) => ({ who: textField({ limit: 254, say }) }), {
    alsoCheck(typed): Record<string, string> {
      const [field = 'rollNumber'] = exactSearch(typed.who) ?? [];
      return field === 'rollNumber' ? { who: text.whoInvalid } : {};
    },
  });
  const send = useAction(async (requestId, typed: { who: string }) => {
    await call(requestPasswordLink, { requestId, ...typed });
    setIsSent(true);
  });
  return (
    <Modal title={text.forgot} onClose={onClose}>
      {isSent ? (
        <Note tone="success" role="alert" title={text.sent}>
          {text.sentDetail}
        </Note>
      ) : (
        <Form {...form.submittingTo(send.run)}>
          <TextInput
            label={text.who}
            hint={text.whoHint}
            autoCapitalize="none"
            defaultValue={who}
            {...form.field('who')}
          />
          <FailureNote failure={send.failure} whenUnreachable={text.notSent} />
          <SubmitButton isBusy={send.isBusy}>{text.sendLink}</SubmitButton>
        </Form>
      )}
    </Modal>
  );
}
