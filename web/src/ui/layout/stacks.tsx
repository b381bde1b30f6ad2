import { styled } from '@mui/material/styles';
import { breakpoints } from './breakpoints';

/** Children one under another, evenly spaced. */
export const Column = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  alignContent: 'start',
  gap: 20,
});

/** Buttons side by side, which fill the width on a phone. */
export const Actions = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 12,
  [breakpoints.belowSm]: { '& > *': { flexGrow: 1 } },
});

/** Fields in two columns, and in one on a phone. */
export const FieldGrid = styled(Column)({
  [breakpoints.fromSm]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
});

/** The page's margins. */
export const Gutter = styled('div')({
  width: '100%',
  maxWidth: 1168,
  marginInline: 'auto',
  paddingInline: 16,
  [breakpoints.fromSm]: { paddingInline: 24 },
});

export const visuallyHidden = {
  position: 'absolute',
  width: '1px',
  height: '1px',
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
} as const;
