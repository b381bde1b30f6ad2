import { useState } from 'react';
import Button, { type ButtonProps } from '@mui/material/Button';
import { defineText } from '@domain/text/language';
import { signOut, unsentAnswers } from '@web/firebase/session';
import { useText } from '../text/language';
import { Actions } from '../layout/stacks';
import { Modal } from '../feedback/modal';

const signOutText = defineText(
  {
    logout: 'Logout',
    title: 'Some answers have not been sent',
    warning: (count: number) =>
      `Answers still waiting on this device: ${count}. If you log out now they are lost. Stay signed in and reconnect to save them.`,
    stay: 'Stay signed in',
    leave: 'Log out anyway',
  },
  {
    logout: 'लॉग आउट',
    title: 'कुछ उत्तर अभी भेजे नहीं गए हैं',
    warning: (count) =>
      `इस डिवाइस पर रुके हुए उत्तर: ${count}। अभी लॉग आउट करने पर वे खो जाएँगे। उन्हें सहेजने के लिए साइन इन रहें और इंटरनेट से जुड़ें।`,
    stay: 'साइन इन रहें',
    leave: 'फिर भी लॉग आउट करें',
  },
);

export function SignOutButton(look: ButtonProps) {
  const text = useText(signOutText);
  const unsent = unsentAnswers.useValue();
  const [isAsking, setIsAsking] = useState(false);
  const stay = () => setIsAsking(false);
  return (
    <>
      <Button {...look} onClick={() => (unsent > 0 ? setIsAsking(true) : void signOut())}>
        {text.logout}
      </Button>
      {isAsking && (
        <Modal title={text.title} onClose={stay}>
          <div>{text.warning(unsent)}</div>
          <Actions>
            <Button variant="contained" onClick={stay}>
              {text.stay}
            </Button>
            <Button color="error" onClick={() => void signOut()}>
              {text.leave}
            </Button>
          </Actions>
        </Modal>
      )}
    </>
  );
}
