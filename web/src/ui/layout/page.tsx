import type { ReactNode } from 'react';
import Typography from '@mui/material/Typography';
import { Column, Gutter } from './stacks';
import { Steps, type Step } from '../recruitment/steps';

const WIDTHS = { narrow: 528, reading: 808, wide: 1168 };

interface PageProps {
  /** The heading, and the tab's title. */
  title: string;
  lead?: ReactNode;
  step?: Step;
  /** What must be read before the heading. */
  above?: ReactNode;
  width?: keyof typeof WIDTHS;
  children?: ReactNode;
}

export function TabTitle({ children }: { children: string }) {
  return <title>{`${children} · Chayan`}</title>;
}

export function Page({ title, lead, step, above, width = 'reading', children }: PageProps) {
  return (
    <Gutter sx={{ maxWidth: WIDTHS[width], pt: { xs: 3, sm: 5 }, pb: { xs: 5, sm: 8 } }}>
      <TabTitle>{title}</TabTitle>
      <Column sx={{ gap: { xs: 2.5, sm: 3 } }}>
        {step && <Steps current={step} />}
        {above}
        <div>
          <Typography variant="h1" sx={{ mt: step ? 1 : 0 }}>
            {title}
          </Typography>
          {lead && (
            <Typography sx={{ mt: 1, color: 'text.secondary', maxWidth: '70ch' }}>
              {lead}
            </Typography>
          )}
        </div>
        {children}
      </Column>
    </Gutter>
  );
}
