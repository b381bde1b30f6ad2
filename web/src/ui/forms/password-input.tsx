import { useState } from 'react';
import HideIcon from '@mui/icons-material/VisibilityOffOutlined';
import ShowIcon from '@mui/icons-material/VisibilityOutlined';
import IconButton from '@mui/material/IconButton';
import { defineText } from '@domain/text/language';
import { TextInput, type TextInputProps } from './fields';
import { useText } from '../text/language';

export const passwordText = defineText(
  {
    show: 'Show password',
    hide: 'Hide password',
    current: 'Current password',
    fresh: 'New password',
    rule: (least: number) => `At least ${least} characters`,
    change: 'Change password',
    changed: 'Password changed. Other devices have been signed out.',
    wrong: 'That is not your current password',
  },
  {
    show: 'पासवर्ड दिखाएँ',
    hide: 'पासवर्ड छिपाएँ',
    current: 'मौजूदा पासवर्ड',
    fresh: 'नया पासवर्ड',
    rule: (least) => `कम से कम ${least} अक्षर`,
    change: 'पासवर्ड बदलें',
    changed: 'पासवर्ड बदल गया। दूसरे डिवाइस साइन आउट कर दिए गए हैं।',
    wrong: 'यह आपका मौजूदा पासवर्ड नहीं है',
  },
);

export function PasswordInput(input: TextInputProps) {
  const text = useText(passwordText);
  const [isShown, setIsShown] = useState(false);
  return (
    <TextInput
      {...input}
      type={isShown ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      endButton={
        <IconButton
          aria-label={isShown ? text.hide : text.show}
          onClick={() => setIsShown(!isShown)}
        >
          {isShown ? <HideIcon /> : <ShowIcon />}
        </IconButton>
      }
    />
  );
}
