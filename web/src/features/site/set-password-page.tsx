import { useCallback, useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { checkPasswordLink } from '@domain/people/account-calls';
import { call } from '@web/firebase/calls';
import { homeOf } from '@web/firebase/session';
import { useLoaded } from '@web/firebase/use-loaded';
import { WhenLoaded } from '@web/ui/feedback/states';
import { Card } from '@web/ui/layout/card';
import { Page } from '@web/ui/layout/page';
import { useText } from '@web/ui/text/language';
import { DeadLinkNote } from './dead-link-note';
import { SetPasswordForm } from './set-password-form';
import { setPasswordText } from './set-password-text';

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
            if (link.state !== 'open') return <DeadLinkNote state={link.state} />;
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
