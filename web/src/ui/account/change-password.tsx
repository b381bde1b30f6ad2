import { changeAdminPassword, changePassword } from '@domain/people/account-calls';
import type { FieldText } from '@domain/text/field-text';
import { PASSWORD_LENGTH, passwordField, textField } from '@domain/text/fields';
import { call } from '@web/firebase/calls';
import { signIn, useSession } from '@web/firebase/session';
import { Form } from '../forms/fields';
import { useText } from '../text/language';
import { Modal } from '../feedback/modal';
import { FailureNote } from '../feedback/note';
import { PasswordInput, passwordText } from '../forms/password-input';
import { SubmitButton } from '../forms/submit-button';
import { toast } from '../feedback/toasts';
import { useAction } from '../forms/use-action';
import { useCheckedForm } from '../forms/use-checked-form';
import { NewPasswordInput } from './new-password-input';
import { useNewPassword } from './use-new-password';

const shape = (say: FieldText) => ({
  current: textField({ limit: PASSWORD_LENGTH.most, required: say.required, say }),
  password: passwordField(say),
});

export function ChangePasswordModal({ onClose }: { onClose: () => void }) {
  const text = useText(passwordText);
  const id = useSession()?.id ?? '';
  const form = useCheckedForm(shape);
  const withNewPassword = useNewPassword();
  const change = useAction(
    async (_, { current, password }: { current: string; password: string }) => {
      const changed = await withNewPassword({ id, password }, async () => {
        const session = await signIn(id, current);
        if (!session) return false;
        return call(session.role === 'admin' ? changeAdminPassword : changePassword, { password });
      });
      if (!changed) return form.complain({ current: text.wrong });
      toast(text.changed);
      onClose();
    },
  );
  return (
    <Modal title={text.change} onClose={onClose}>
      <Form {...form.submittingTo(change.run)}>
        <PasswordInput
          label={text.current}
          autoComplete="current-password"
          {...form.field('current')}
        />
        <NewPasswordInput accountId={id} {...form.field('password')} />
        <FailureNote failure={change.failure} />
        <SubmitButton isBusy={change.isBusy}>{text.change}</SubmitButton>
      </Form>
    </Modal>
  );
}
