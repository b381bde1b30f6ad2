import { useRef } from 'react';
import { asFailure, Failure } from '@web/firebase/failure';
import { signIn } from '@web/firebase/session';
import type { Session } from '@web/firebase/session-type';

const isUnreachable = (error: unknown) => asFailure(error).reason === 'unreachable';

// Its reason keeps the request's id for the next press.
const unsure = () =>
  new Failure({
    reason: 'unreachable',
    text: {
      en: 'The connection broke, so your new password may already be set. Check your connection and press the button again. If you leave this page, try the new password first.',
      hi: 'कनेक्शन टूट गया, इसलिए हो सकता है कि नया पासवर्ड बन चुका हो। कनेक्शन जाँचें और बटन फिर दबाएँ। यदि यह पेज छोड़ दें, तो पहले नया पासवर्ड आज़माएँ।',
    },
  });

/**
 * Makes a call that sets a password, and so ends every session, then signs in with that password.
 * When the reply is lost, whether the password works says what happened. Gives null if `save`
 * gives false, having found that it could not go on. `isSaved` is for a password that may have
 * worked beforehand.
 */
export function useNewPassword() {
  const inDoubt = useRef<string>(undefined);
  return async (
    { id, password }: { id: string; password: string },
    save: () => Promise<unknown>,
    isSaved: (session: Session) => boolean = () => true,
  ): Promise<Session | null> => {
    try {
      const earlier = inDoubt.current === password && (await signIn(id, password));
      if (earlier && isSaved(earlier)) return earlier;
      if ((await save()) === false) return null;
    } catch (error) {
      if (!isUnreachable(error)) throw error;
    }
    inDoubt.current = password;
    const session = await signIn(id, password).catch(() => null);
    if (session && isSaved(session)) return session;
    throw unsure();
  };
}
