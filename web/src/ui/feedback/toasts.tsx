import Box from '@mui/material/Box';
import { createStore } from '@web/firebase/store';
import { isSiteChromeHidden, WHOLE_SCREEN_BAR } from '../layout/site-chrome';
import { Note, type Tone } from './note';

const TOAST_MILLISECONDS = 5000;

const shown = createStore<{ message: string; tone: Tone } | null>(null);
let timer: number | undefined;

/** For news that needs no action. What someone must mend belongs beside the form. */
export function toast(message: string, tone: Tone = 'success'): void {
  shown.set({ message, tone });
  clearTimeout(timer);
  timer = window.setTimeout(() => shown.set(null), TOAST_MILLISECONDS);
}

export function Toasts() {
  const current = shown.useValue();
  const isBelowBar = isSiteChromeHidden.useValue();
  return (
    <Box
      aria-live="polite"
      data-screen-only
      style={{ top: isBelowBar ? WHOLE_SCREEN_BAR + 8 : 16 }}
      sx={{
        position: 'fixed',
        zIndex: 'snackbar',
        insetInline: 16,
        mx: 'auto',
        maxWidth: 440,
        borderRadius: '12px',
        boxShadow: current ? 8 : 0,
        pointerEvents: 'none',
      }}
    >
      {current && (
        <Note tone={current.tone} role="note">
          {current.message}
        </Note>
      )}
    </Box>
  );
}
