import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { mayOpen } from '@domain/people/journey';
import {
  ownPageOf,
  refreshSession,
  timeFor,
  useIsSessionChecked,
  useIsSessionRenewing,
  useSession,
  type SignInState,
} from '@web/firebase/session';
import type { Session } from '@web/firebase/session-type';
import { Loading } from '@web/ui/feedback/states';

/** Like `Navigate`, without painting an empty frame first. The router must already be mounted. */
function MoveOn({ to }: { to: string }) {
  const navigate = useNavigate();
  useLayoutEffect(() => void navigate(to, { replace: true }), [navigate, to]);
  return null;
}

function ToSignIn() {
  const { pathname, search } = useLocation();
  const state = useMemo((): SignInState => ({ askedFor: pathname + search }), [pathname, search]);
  return <Navigate to="/signin" state={state} replace />;
}

interface GuardProps {
  admits: (session: Session) => boolean;
  children: ReactNode;
}

/** A wrong route leads to the right one. What the device remembers can admit, but never redirects. */
function Guard({ admits, children }: GuardProps) {
  const session = useSession();
  const isChecked = useIsSessionChecked();
  const isRenewing = useIsSessionRenewing();
  useEffect(() => {
    // Offline, the remembered session stands.
    if (!isChecked) refreshSession().catch(() => undefined);
  }, [isChecked]);
  if (!session) return isRenewing ? <Loading /> : <ToSignIn />;
  if (admits(session)) return children;
  return isChecked ? <MoveOn to={ownPageOf(session)} /> : <Loading />;
}

export function CandidateGuard({ path, children }: { path: string; children: ReactNode }) {
  const admits = (session: Session) =>
    session.role === 'user' && mayOpen(path, session.applicant, timeFor(session.applicant));
  return <Guard admits={admits}>{children}</Guard>;
}

export function AdminGuard({ children }: { children: ReactNode }) {
  return <Guard admits={({ role }) => role === 'admin'}>{children}</Guard>;
}
