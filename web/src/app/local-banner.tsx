import Box from '@mui/material/Box';
import { colours } from '@web/ui/layout/colours';

export function LocalBanner({ inboxUrl }: { inboxUrl: string }) {
  return (
    <Box
      component="aside"
      lang="en"
      aria-label="Local mode"
      data-screen-only
      sx={{
        background: colours.ink,
        color: '#fff',
        fontSize: '0.75rem',
        textAlign: 'center',
        py: 0.5,
        '& a': { color: '#ffd9a8' },
      }}
    >
      Local mode: e-mail and SMS go to the{' '}
      <a href={inboxUrl} target="_blank" rel="noreferrer">
        inbox
      </a>
    </Box>
  );
}
