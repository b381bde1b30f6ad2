import type { ReactNode } from 'react';
import Box from '@mui/material/Box';

/** Labelled values, in as many columns as fit. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <Box
      component="dl"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(200px, 100%), 1fr))',
        gap: '16px 24px',
        m: 0,
      }}
    >
      {facts.map(([label, value]) => (
        <div key={label}>
          <Box component="dt" sx={{ fontSize: '0.8125rem', color: 'text.secondary' }}>
            {label}
          </Box>
          <Box component="dd" sx={{ m: 0, fontWeight: 600, overflowWrap: 'anywhere' }}>
            {value === '' || value == null ? '—' : value}
          </Box>
        </div>
      ))}
    </Box>
  );
}
