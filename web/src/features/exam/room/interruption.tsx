import { useEffect, useRef, type ReactNode } from 'react';
import Typography from '@mui/material/Typography';
import { useSecondTapGuard } from '@web/ui/feedback/second-tap';
import { Card } from '@web/ui/layout/card';
import { Column } from '@web/ui/layout/stacks';

/** Takes the paper's place, and the focus, when the candidate cannot answer. */
export function Interruption({ title, children }: { title: string; children: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useSecondTapGuard();
  useEffect(() => heading.current?.focus(), []);
  return (
    <Card>
      <Column>
        <Typography ref={heading} tabIndex={-1} variant="h2" sx={{ outline: 0 }}>
          {title}
        </Typography>
        {children}
      </Column>
    </Card>
  );
}
