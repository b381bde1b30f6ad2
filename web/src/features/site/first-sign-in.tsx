import Button from '@mui/material/Button';
import type { OutputOf } from '@domain/contract';
import { checkPasswordLink } from '@domain/people/account-calls';
import { sentPasswordToken } from '@domain/people/account-id';
import { call } from '@web/firebase/calls';
import type { Session } from '@web/firebase/session-type';
import { Note } from '@web/ui/feedback/note';
import { Column } from '@web/ui/layout/stacks';
import { useText } from '@web/ui/text/language';
import { DeadLinkNote } from './dead-link-note';
import { SetPasswordForm } from './set-password-form';
import { setPasswordText } from './set-password-text';

/** What a sent password can still do, with the component that does it, which is loaded only now. */
export async function beginFirstSignIn(id: string, password: string) {
  const token = sentPasswordToken(id, password);
  return { token, link: await call(checkPasswordLink, { token }), View: FirstSignIn };
}

export type FirstSignInStart = Awaited<ReturnType<typeof beginFirstSignIn>>;

interface FirstSignInProps {
  token: string;
  link: OutputOf<typeof checkPasswordLink>;
  onSignedIn: (session: Session) => unknown;
  onBack: () => void;
}

function FirstSignIn({ token, link, onSignedIn, onBack }: FirstSignInProps) {
  const text = useText(setPasswordText);
  return (
    <Column sx={{ gap: 1 }}>
      {link.state === 'open' ? (
        <SetPasswordForm {...{ token, link, onSignedIn }}>
          <Note role="alert" title={text.firstTitle}>
            {text.first}
          </Note>
        </SetPasswordForm>
      ) : (
        <DeadLinkNote state={link.state} />
      )}
      <Button onClick={onBack}>{text.back}</Button>
    </Column>
  );
}
