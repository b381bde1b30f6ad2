import { useState } from 'react';
import Button from '@mui/material/Button';
import { Link } from 'react-router-dom';
import type { DeadLink } from '@domain/people/account-calls';
import { deadLinkText } from '@domain/people/dead-link-text';
import { Note } from '@web/ui/feedback/note';
import { Column } from '@web/ui/layout/stacks';
import { useText } from '@web/ui/text/language';
import ForgotPasswordModal from './forgot-password-modal';
import { setPasswordText } from './set-password-text';
import { signInText } from './sign-in-text';

/** Why no password can be set, and the way on. It takes the place of a form, and so the focus too. */
export function DeadLinkNote({ state }: { state: DeadLink }) {
  const text = useText(setPasswordText);
  const why = useText(deadLinkText)[state];
  const { signIn } = useText(signInText);
  const [isAsking, setIsAsking] = useState(false);
  const wayOn = { variant: 'contained', size: 'large', autoFocus: true } as const;
  return (
    <Column>
      <Note tone="warning" role="alert" title={text.deadTitle[state]}>
        {why}
      </Note>
      {state === 'locked' ? (
        <Button {...wayOn} component={Link} to="/contactus">
          {text.support}
        </Button>
      ) : (
        <Button {...wayOn} onClick={() => setIsAsking(true)}>
          {text.newLink}
        </Button>
      )}
      {state === 'used' && (
        <Button component={Link} to="/signin" variant="outlined" size="large">
          {signIn}
        </Button>
      )}
      {isAsking && <ForgotPasswordModal who="" onClose={() => setIsAsking(false)} />}
    </Column>
  );
}
