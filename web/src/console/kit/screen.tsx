import { useId, type ReactNode } from 'react';
import BackIcon from '@mui/icons-material/ArrowBackRounded';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { Link } from 'react-router-dom';
import { Card } from '@web/ui/layout/card';
import { Actions, Column } from '@web/ui/layout/stacks';
import { TabTitle } from '@web/ui/layout/page';

const Heading = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '12px 24px',
  '& > :first-of-type': { flex: '1000 1 240px', minWidth: 0 },
  '& > :not(:first-of-type)': { flexGrow: 1, gap: 8 },
});

interface SectionProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Header({ lead, actions, children }: Omit<SectionProps, 'title'>) {
  return (
    <Heading>
      <div>
        {children}
        {lead && (
          <Typography variant="body2" component="div" sx={{ mt: 0.25, color: 'text.secondary' }}>
            {lead}
          </Typography>
        )}
      </div>
      {actions && <Actions>{actions}</Actions>}
    </Heading>
  );
}

interface ScreenProps extends SectionProps {
  back?: { to: string; label: string };
}

export function Screen({ title, lead, actions, back, children }: ScreenProps) {
  return (
    <Column>
      <TabTitle>{title}</TabTitle>
      <Header {...{ lead, actions }}>
        {back && (
          <Button component={Link} to={back.to} size="small" startIcon={<BackIcon />}>
            {back.label}
          </Button>
        )}
        <Typography variant="h1" sx={{ fontSize: '1.625rem' }}>
          {title}
        </Typography>
      </Header>
      {children}
    </Column>
  );
}

/** A titled card within a screen. */
export function Panel({ title, lead, actions, children }: SectionProps) {
  const titleId = useId();
  return (
    <Card as="section" aria-labelledby={titleId} sx={{ p: { xs: 2, sm: 2.5 } }}>
      <Column sx={{ gap: 2 }}>
        <Header {...{ lead, actions }}>
          <Typography id={titleId} variant="h3" component="h2">
            {title}
          </Typography>
        </Header>
        {children}
      </Column>
    </Card>
  );
}

/** Children in as many equal columns as fit, each at least `least` pixels wide. */
export function Tiles({ least = 150, children }: { least?: number; children: ReactNode }) {
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(${least}px, 100%), 1fr))`;
  return <Box sx={{ display: 'grid', gridTemplateColumns, gap: 2 }}>{children}</Box>;
}
