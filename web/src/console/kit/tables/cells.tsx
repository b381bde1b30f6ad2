import type { ReactNode } from 'react';
import IconButton from '@mui/material/IconButton';
import { styled } from '@mui/material/styles';
import Tooltip from '@mui/material/Tooltip';
import { colours } from '@web/ui/layout/colours';

/** For a cell that does not apply. A phone leaves it out. */
export const EMPTY_CELL = '—';

/** A long address breaks at the @, and not in the middle of a word. */
export function EmailAddress({ email }: { email: string }) {
  const [name, domain] = email.split('@');
  return (
    <>
      {name}
      <wbr />@{domain}
    </>
  );
}

/** A cell's second, quieter line. */
export const SecondLine = styled('div')({
  fontSize: '0.8125rem',
  fontWeight: 400,
  color: colours.muted,
});

/** The first three lines of a long text. */
export const Excerpt = styled('div')({
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 3,
  overflow: 'hidden',
});

interface RowActionProps {
  /** Names the row too, as in "Edit Asha Rao". */
  label: string;
  icon: ReactNode;
  onClick: () => void;
  disabled?: boolean;
}

export function RowAction({ label, icon, ...button }: RowActionProps) {
  const action = (
    <IconButton aria-label={label} {...button} sx={{ '& svg': { fontSize: 20 } }}>
      {icon}
    </IconButton>
  );
  return button.disabled ? (
    action
  ) : (
    <Tooltip title={label} disableInteractive>
      {action}
    </Tooltip>
  );
}
