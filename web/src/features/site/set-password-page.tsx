import { useNavigate, useSearchParams } from 'react-router-dom';
import { setPasswordByLink } from '@domain/people/account-calls';
import { PASSWORD_LENGTH, passwordField } from '@domain/text/fields';
import { call } from '@web/firebase/calls';
import { homeOf, signIn } from '@web/firebase/session';
import { Card } from '@web/ui/layout/card';
import { Form } from '@web/ui/forms/fields';
import { useText } from '@web/ui/text/language';
import { FailureNote } from '@web/ui/feedback/note';
import { Page } from '@web/ui/layout/page';
import { PasswordInput, passwordText } from '@web/ui/forms/password-input';
import { SubmitButton } from '@web/ui/forms/submit-button';
import { useAction } from '@web/ui/forms/use-action';
import { useCheckedForm } from '@web/ui/forms/use-checked-form';
import { signInText } from './sign-in-text';

export default function SetPasswordPage() {
  const text = useText(signInText);
  const { fresh, rule } = useText(passwordText);
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const form = useCheckedForm((say) => ({ password: passwordField(say) }));
  const save = useAction(async (_, { password }: { password: string }) => {
    const { accountId } = await call(setPasswordByLink, { token: query.get('t') ?? '', password });
    const session = await signIn(accountId, password);
    await navigate(session ? homeOf(session) : '/signin', { replace: true });
  });
  return (
    <Page title={text.setTitle} lead={text.setLead} width="narrow">
      <Card>
        <Form {...form.submittingTo(save.run)}>
          <PasswordInput
            label={fresh}
            hint={rule(PASSWORD_LENGTH.least)}
            autoComplete="new-password"
            {...form.field('password')}
          />
          <FailureNote failure={save.failure} />
          <SubmitButton isBusy={save.isBusy}>{text.setAction}</SubmitButton>
        </Form>
      </Card>
    </Page>
  );
}
