import Box from '@mui/material/Box';
import { colours } from './colours';

export function Logo({ onDark = false }: { onDark?: boolean }) {
  return (
    <Box
      component="span"
      sx={{
        display: 'inline-flex',
        alignItems: 'center',
        gap: 1.25,
        color: onDark ? '#fff' : colours.brand,
      }}
    >
      <svg viewBox="0 0 40 40" width="36" height="36" aria-hidden fill="none" strokeLinecap="round">
        <rect width="40" height="40" rx="11" fill={onDark ? colours.brandBright : colours.brand} />
        <path d="M24.5 10.8a10.3 10.3 0 1 0 5.7 10.7" stroke="#fff" strokeWidth="3.2" />
        <path
          d="m15.8 19.6 4 4L31 12"
          stroke={colours.accent}
          strokeWidth="3.4"
          strokeLinejoin="round"
        />
      </svg>
      <Box
        component="span"
        translate="no"
        sx={{ fontSize: '1.3125rem', fontWeight: 750, letterSpacing: '-0.02em' }}
      >
        Chayan
      </Box>
    </Box>
  );
}
