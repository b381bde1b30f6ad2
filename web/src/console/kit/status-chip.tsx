import type { ReactNode } from 'react';
import Box from '@mui/material/Box';
import type { Account } from '@domain/people/applicant';
import type { Cycle, Hold, Status } from '@domain/people/cycle';
import type { DeliveryState } from '@domain/messages/message';
import { colours } from '@web/ui/layout/colours';

const TONES = {
  neutral: { color: colours.muted, background: '#eef0f5' },
  info: { color: colours.brand, background: colours.brandTint },
  success: { color: colours.successInk, background: colours.successTint },
  warning: { color: colours.accentInk, background: colours.accentTint },
  error: { color: colours.errorInk, background: colours.errorTint },
};

export type ChipTone = keyof typeof TONES;

export function StatusChip({
  tone = 'neutral',
  children,
}: {
  tone?: ChipTone;
  children: ReactNode;
}) {
  return (
    <Box
      component="span"
      sx={{
        ...TONES[tone],
        display: 'inline-block',
        px: 1,
        borderRadius: '6px',
        fontSize: '0.75rem',
        fontWeight: 650,
        lineHeight: '22px',
        whiteSpace: 'nowrap',
      }}
    >
      {children}
    </Box>
  );
}

export function Chips({ children }: { children: ReactNode }) {
  return (
    <Box component="span" sx={{ display: 'inline-flex', flexWrap: 'wrap', gap: 0.5 }}>
      {children}
    </Box>
  );
}

export const STATUS_LOOKS: Record<Status, { label: string; tone: ChipTone }> = {
  registered: { label: 'Registered', tone: 'neutral' },
  initialExamPassed: { label: 'Passed test', tone: 'warning' },
  initialExamFailed: { label: 'Failed test', tone: 'error' },
  PaymentSuccess: { label: 'Paid', tone: 'info' },
  finalExamComplete: { label: 'Completed', tone: 'success' },
};

const HOLD_NAMES: Record<Hold, string> = {
  refunded: 'Refunded',
  disqualified: 'Disqualified',
  erased: 'Erased',
};

/** The status, and any holds beside it. */
export function CycleChips({ cycle }: { cycle: Pick<Cycle, 'status' | 'holds'> }) {
  const { label, tone } = STATUS_LOOKS[cycle.status];
  return (
    <Chips>
      <StatusChip tone={tone}>{label}</StatusChip>
      {cycle.holds.map((hold) => (
        <StatusChip key={hold} tone="error">
          {HOLD_NAMES[hold]}
        </StatusChip>
      ))}
    </Chips>
  );
}

export const DELIVERY_TONES: Record<DeliveryState, ChipTone> = {
  queued: 'warning',
  sent: 'success',
  failed: 'error',
};

/** Stands where a password would: how it, or the link to set one, was delivered. */
export function CredentialChips({ credentials: { email, sms } }: Pick<Account, 'credentials'>) {
  return (
    <Chips>
      <StatusChip tone={DELIVERY_TONES[email]}>E-mail {email}</StatusChip>
      <StatusChip tone={DELIVERY_TONES[sms]}>SMS {sms}</StatusChip>
    </Chips>
  );
}
