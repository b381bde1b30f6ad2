import { useCallback, useEffect, useState } from 'react';
import Button from '@mui/material/Button';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { checkPasswordLink } from '@domain/people/account-calls';
import { deadLinkText } from '@domain/people/dead-link-text';
import { call } from '@web/firebase/calls';
import { homeOf } from '@web/firebase/session';
import { useLoaded } from '@web/firebase/use-loaded';
import { Note } from '@web/ui/feedback/note';
import { WhenLoaded } from '@web/ui/feedback/states';
import { Card } from '@web/ui/layout/card';
import { Page } from '@web/ui/layout/page';
import { Column } from '@web/ui/layout/stacks';
import { useText } from '@web/ui/text/language';
import ForgotPasswordModal from './forgot-password-modal';
import { LockedOut, SetPasswordForm } from './set-password-form';
import { setPasswordText } from './set-password-text';
import { signInText } from './sign-in-text';

/** An SMS has it in the query. It is moved behind the #, so that a reload tells no server again. */
function useToken(): string {
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const inQuery = new URLSearchParams(search).get('t');
  useEffect(() => {
    if (inQuery) void navigate({ hash: `t=${inQuery}` }, { replace: true });
  }, [inQuery, navigate]);
  // Messaging apps can take the punctuation after a link for part of it.
  return /^\w{0,40}/.exec(inQuery ?? new URLSearchParams(hash.slice(1)).get('t') ?? '')?.[0] ?? '';
}

function DeadLink({ state }: { state: 'used' | 'expired' }) {
  const text = useText(setPasswordText);
  const { forgot, signIn } = useText(signInText);
  const [isAsking, setIsAsking] = useState(false);
  return (
    <Column>
      <Note tone="warning" role="alert" title={text.deadTitle[state]}>
        {useText(deadLinkText)[state]}
      </Note>
      <Button variant="contained" size="large" onClick={() => setIsAsking(true)}>
        {forgot}
      </Button>
      <Button component={Link} to="/signin" variant="outlined" size="large">
        {signIn}
      </Button>
      {isAsking && <ForgotPasswordModal who="" onClose={() => setIsAsking(false)} />}
    </Column>
  );
}

export default function SetPasswordPage() {
  const text = useText(setPasswordText);
  const navigate = useNavigate();
  const token = useToken();
  const checked = useLoaded(
    useCallback(
      async () => (token ? call(checkPasswordLink, { token }) : ({ state: 'expired' } as const)),
      [token],
    ),
  );
  const isOpen = checked.data?.state === 'open';
  return (
    <Page title={text.title} lead={isOpen && text.lead} width="narrow">
      <Card>
        <WhenLoaded loaded={checked}>
          {(link) => {
            if (link.state === 'locked') return <LockedOut />;
            if (link.state !== 'open') return <DeadLink state={link.state} />;
            return (
              <SetPasswordForm
                {...{ token, link }}
                onSignedIn={(session) => navigate(homeOf(session), { replace: true })}
              />
            );
          }}
        </WhenLoaded>
      </Card>
    </Page>
  );
}
