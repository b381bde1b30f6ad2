import { useId, type ReactNode } from 'react';
import Typography from '@mui/material/Typography';
import { Card } from './card';
import { Column } from './stacks';

/** A card with a heading. */
export function Section({
  title,
  lead,
  children,
}: {
  title: string;
  lead?: ReactNode;
  children: ReactNode;
}) {
  const id = useId();
  return (
    <Card as="section" aria-labelledby={id}>
      <Column>
        <div>
          <Typography id={id} variant="h2" sx={{ fontSize: '1.1875rem' }}>
            {title}
          </Typography>
          {lead && (
            <Typography variant="body2" sx={{ mt: 0.5, color: 'text.secondary' }}>
              {lead}
            </Typography>
          )}
        </div>
        {children}
      </Column>
    </Card>
  );
}
