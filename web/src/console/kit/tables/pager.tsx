import type { ReactNode } from 'react';
import PreviousIcon from '@mui/icons-material/ChevronLeftRounded';
import NextIcon from '@mui/icons-material/ChevronRightRounded';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import { formatNumber } from '@domain/text/number-text';
import { colours } from '@web/ui/layout/colours';

interface PagerProps {
  label: string;
  /** The rows before this page, and on it. */
  skipped: number;
  shown: number;
  total: number | undefined;
  previous: (() => void) | undefined;
  next: (() => void) | undefined;
  /** Further buttons. */
  children?: ReactNode;
}

/** A table's footer. */
export function Pager({ label, skipped, shown, total, previous, next, children }: PagerProps) {
  return (
    <Box
      component="nav"
      aria-label={`Pages of ${label}`}
      sx={{
        display: 'flex',
        alignItems: 'center',
        py: 0.5,
        pl: 2,
        pr: 1,
        borderTop: `1px solid ${colours.line}`,
      }}
    >
      <Box role="status" sx={{ flexGrow: 1, fontSize: '0.875rem', color: colours.muted }}>
        {formatNumber(skipped + 1)}–{formatNumber(skipped + shown)}
        {total !== undefined && ` of ${formatNumber(total)}`}
      </Box>
      {children}
      <IconButton aria-label="Previous page" disabled={!previous} onClick={previous}>
        <PreviousIcon />
      </IconButton>
      <IconButton aria-label="Next page" disabled={!next} onClick={next}>
        <NextIcon />
      </IconButton>
    </Box>
  );
}
