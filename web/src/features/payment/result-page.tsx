import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Link } from 'react-router-dom';
import { hasExpired } from '@domain/people/cycle';
import { nextRoute } from '@domain/people/journey';
import { formatDate } from '@domain/time';
import { signOut, useApplicant } from '@web/firebase/session';
import { Card } from '@web/ui/layout/card';
import { useLanguage, useText } from '@web/ui/text/language';
import { Actions, Column } from '@web/ui/layout/stacks';
import { Note } from '@web/ui/feedback/note';
import { Page } from '@web/ui/layout/page';
import { ScoreTable } from '@web/ui/recruitment/score-table';
import { FeeCard } from './fee-card';
import { NextButton } from './next-button';
import { resultText } from './result-text';

function WhatNext() {
  const text = useText(resultText);
  const language = useLanguage();
  const applicant = useApplicant();
  const { cycle } = applicant;
  const now = Date.now();
  const isLive = !hasExpired(cycle, now);
  if (isLive && cycle.status === 'initialExamPassed') return <FeeCard />;
  if (isLive && cycle.status === 'initialExamFailed') {
    return (
      <Column>
        <Typography sx={{ color: 'text.secondary' }}>
          {cycle.expiresAt && `${text.again(formatDate(cycle.expiresAt, language))} `}
          {text.nextSignsOut}
        </Typography>
        <Actions>
          <NextButton onClick={() => void signOut()} />
        </Actions>
      </Column>
    );
  }
  return (
    <Column>
      {isLive && <Note role="status">{text.settled}</Note>}
      <Actions>
        <NextButton to={nextRoute(applicant, now)} />
        {cycle.fee?.kind === 'paid' && (
          <Button component={Link} to="/reciept" variant="outlined" size="large">
            {text.receipt}
          </Button>
        )}
      </Actions>
    </Column>
  );
}

export default function ResultPage() {
  const text = useText(resultText);
  const { status, attempts } = useApplicant().cycle;
  const score = attempts.initial?.score;
  const hasPassed = status !== 'initialExamFailed';
  const step = status === 'finalExamComplete' ? 4 : hasPassed ? 3 : 2;
  return (
    <Page title={text.title} step={step}>
      <Card>
        <Column>
          {hasPassed ? (
            <Note tone="success" title={text.qualified}>
              {text.stepDone}
            </Note>
          ) : (
            <Note tone="error" role="note" title={text.missed} />
          )}
          {score && (
            <ScoreTable caption={text.caption} score={score} tone={hasPassed ? 'good' : 'bad'} />
          )}
        </Column>
      </Card>
      <WhatNext />
    </Page>
  );
}
