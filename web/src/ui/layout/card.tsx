import { styled } from '@mui/material/styles';
import { breakpoints } from './breakpoints';
import { colours } from './colours';

export const Card = styled('div')({
  background: '#fff',
  color: colours.ink,
  border: `1px solid ${colours.line}`,
  borderRadius: 16,
  boxShadow: '0 1px 2px rgb(19 31 77 / 4%), 0 8px 24px -16px rgb(19 31 77 / 14%)',
  padding: 20,
  minWidth: 0,
  [breakpoints.fromSm]: { padding: 28 },
});
