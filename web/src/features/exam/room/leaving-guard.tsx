import { useEffect, useLayoutEffect, useState } from 'react';
import Button from '@mui/material/Button';
import { useNavigate } from 'react-router-dom';
import { Modal } from '@web/ui/feedback/modal';
import { Actions } from '@web/ui/layout/stacks';
import { useText } from '@web/ui/text/language';
import { roomText } from '../exam-text';

const entry = () => history.state as { room?: 'door' | 'inside' } | null;

/** Back cannot be refused, so the room takes two entries in the history and Back lands on the first. */
function stepInside(): void {
  if (entry()?.room === 'inside') return;
  history.replaceState({ ...entry(), room: 'door' }, '');
  history.pushState({ ...entry(), room: 'inside' }, '');
}

/** Asks before Back leaves a room whose clock is running. */
export function BackGuard() {
  const text = useText(roomText);
  const navigate = useNavigate();
  const [isAsking, setIsAsking] = useState(false);
  useEffect(stepInside, []);
  // Before the room is painted, so that a Back straight after a reload is not missed.
  useLayoutEffect(() => {
    const onMove = () => setIsAsking(entry()?.room === 'door');
    addEventListener('popstate', onMove);
    return () => removeEventListener('popstate', onMove);
  }, []);
  if (!isAsking) return null;
  const stay = () => {
    stepInside();
    setIsAsking(false);
  };
  return (
    <Modal title={text.leaveTitle} onClose={stay}>
      <div>{text.clockGoesOn}</div>
      <Actions>
        <Button variant="contained" onClick={stay}>
          {text.stay}
        </Button>
        <Button color="error" onClick={() => void navigate('/')}>
          {text.leave}
        </Button>
      </Actions>
    </Modal>
  );
}

/** Has the browser ask before a reload, while there are choices that only this page holds. */
export function useUnloadWarning(isAtRisk: boolean): void {
  useEffect(() => {
    if (!isAtRisk) return;
    const warn = (event: BeforeUnloadEvent) => {
      event.preventDefault();
      // Chrome before 119 goes by this alone.
      event.returnValue = true;
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isAtRisk]);
}
