import type { ReactNode } from 'react';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import CircularProgress from '@mui/material/CircularProgress';
import Typography from '@mui/material/Typography';
import { defineText } from '@domain/text/language';
import type { Failure } from '@web/firebase/failure';
import type { Loaded } from '@web/firebase/use-loaded';
import { Card } from '../layout/card';
import { colours } from '../layout/colours';
import { useText } from '../text/language';
import { Actions, Column } from '../layout/stacks';
import { FailureNote } from './note';

export const commonText = defineText(
  { loading: 'Loading…', retry: 'Retry', close: 'Close', cancel: 'Cancel', next: 'Next' },
  { loading: 'लोड हो रहा है…', retry: 'फिर कोशिश करें', close: 'बंद करें', cancel: 'रद्द करें', next: 'आगे' },
);

export function Loading({ label }: { label?: string }) {
  const text = useText(commonText);
  return (
    <Box
      role="status"
      sx={{ display: 'grid', placeItems: 'center', gap: 2, py: 8, color: 'text.secondary' }}
    >
      <CircularProgress size={32} aria-hidden />
      <span>{label ?? text.loading}</span>
    </Box>
  );
}

export function Failed({ failure, onRetry }: { failure: Failure; onRetry: () => void }) {
  const text = useText(commonText);
  return (
    <Column sx={{ gap: 1.5 }}>
      <FailureNote failure={failure} />
      <Actions>
        <Button variant="outlined" onClick={onRetry}>
          {text.retry}
        </Button>
      </Actions>
    </Column>
  );
}

export function Empty({
  icon,
  title,
  children,
}: {
  icon: ReactNode;
  title: string;
  children?: ReactNode;
}) {
  return (
    <Card
      sx={{
        display: 'grid',
        justifyItems: 'center',
        gap: 1,
        textAlign: 'center',
        py: { xs: 5, sm: 7 },
      }}
    >
      <Box
        sx={{
          display: 'grid',
          p: 2,
          mb: 1,
          borderRadius: '50%',
          background: colours.brandTint,
          color: colours.brand,
        }}
      >
        {icon}
      </Box>
      <Typography variant="h3" component="h2">
        {title}
      </Typography>
      <Box sx={{ color: 'text.secondary', maxWidth: '48ch' }}>{children}</Box>
    </Card>
  );
}

/** Shows the loading and failed states, and the data once it is there. */
export function WhenLoaded<Data>({
  loaded,
  children,
}: {
  loaded: Loaded<Data>;
  children: (data: Data) => ReactNode;
}) {
  if (loaded.failure) return <Failed failure={loaded.failure} onRetry={loaded.reload} />;
  return loaded.data === undefined ? <Loading /> : children(loaded.data);
}
