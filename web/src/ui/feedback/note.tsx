import type { ReactNode } from 'react';
import SuccessIcon from '@mui/icons-material/CheckCircleRounded';
import ErrorIcon from '@mui/icons-material/ErrorRounded';
import InfoIcon from '@mui/icons-material/InfoRounded';
import WarningIcon from '@mui/icons-material/WarningRounded';
import Box from '@mui/material/Box';
import { inLanguage } from '@domain/text/language';
import type { Failure } from '@web/firebase/failure';
import { colours } from '../layout/colours';
import { useLanguage } from '../text/language';

const TONES = {
  info: { Icon: InfoIcon, ink: colours.brand, tint: colours.brandTint },
  success: { Icon: SuccessIcon, ink: colours.successInk, tint: colours.successTint },
  warning: { Icon: WarningIcon, ink: colours.accentInk, tint: colours.accentTint },
  error: { Icon: ErrorIcon, ink: colours.errorInk, tint: colours.errorTint },
};

export type Tone = keyof typeof TONES;

interface NoteProps {
  tone?: Tone;
  title?: string;
  /** Errors are announced unless told otherwise. */
  role?: 'alert' | 'status' | 'note';
  children?: ReactNode;
}

export function Note({ tone = 'info', title, role, children }: NoteProps) {
  const { Icon, ink, tint } = TONES[tone];
  return (
    <Box
      role={role ?? (tone === 'error' ? 'alert' : undefined)}
      sx={{
        display: 'flex',
        gap: 1.5,
        p: 2,
        borderRadius: '12px',
        background: tint,
        color: tone === 'error' ? ink : colours.ink,
        fontSize: '0.9375rem',
        lineHeight: 1.55,
      }}
    >
      <Icon sx={{ color: ink, fontSize: '1.4rem' }} />
      <Box sx={{ minWidth: 0, flexGrow: 1 }}>
        {title && <Box sx={{ fontWeight: 700, color: ink }}>{title}</Box>}
        {children}
      </Box>
    </Box>
  );
}

interface FailureNoteProps {
  failure: Failure | undefined;
  /** The form's own words for when the server gave no reason. */
  whenUnreachable?: string;
}

export function FailureNote({ failure, whenUnreachable }: FailureNoteProps) {
  const language = useLanguage();
  if (!failure) return null;
  const ownWords = failure.reason === 'unreachable' ? whenUnreachable : undefined;
  return <Note tone="error">{ownWords ?? inLanguage(failure.text, language)}</Note>;
}
