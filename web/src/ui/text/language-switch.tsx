import { memo } from 'react';
import TranslateIcon from '@mui/icons-material/TranslateRounded';
import Button from '@mui/material/Button';
import { language, useLanguage } from './language';

/** Names the other language in its own script, so that anyone can find it. */
export const LanguageSwitch = memo(function LanguageSwitch() {
  const other = useLanguage() === 'en' ? 'hi' : 'en';
  return (
    <Button
      lang={other}
      translate="no"
      color="inherit"
      startIcon={<TranslateIcon />}
      onClick={() => language.set(other)}
      sx={{ px: 1.25, flex: 'none' }}
    >
      {other === 'hi' ? 'हिन्दी' : 'English'}
    </Button>
  );
});
