import { PASSWORD_LENGTH } from '@domain/text/fields';
import type { TextInputProps } from '../forms/fields';
import { PasswordInput, passwordText } from '../forms/password-input';
import { useText } from '../text/language';

/** With the ID beside it, unseen, so that a password manager saves the pair. */
export function NewPasswordInput({
  accountId,
  ...input
}: { accountId: string } & Omit<TextInputProps, 'label'>) {
  const text = useText(passwordText);
  return (
    <>
      <input hidden readOnly autoComplete="username" value={accountId} />
      <PasswordInput
        label={text.fresh}
        hint={text.rule(PASSWORD_LENGTH.least)}
        autoComplete="new-password"
        {...input}
      />
    </>
  );
}
