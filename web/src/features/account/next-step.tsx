import Button from '@mui/material/Button';
import { Link, useNavigate } from 'react-router-dom';
import { startAgain } from '@domain/people/account-calls';
import { canStartAgain, isOnHold, newCycle } from '@domain/people/cycle';
import { nextRoute } from '@domain/people/journey';
import { formatDate } from '@domain/time';
import { call } from '@web/firebase/calls';
import { setApplicant, useApplicant } from '@web/firebase/session';
import { useLanguage, useText } from '@web/ui/text/language';
import { Actions } from '@web/ui/layout/stacks';
import { FailureNote, Note } from '@web/ui/feedback/note';
import { usePlaceholders } from '@web/ui/text/placeholders';
import { Section } from '@web/ui/layout/section';
import { SubmitButton } from '@web/ui/forms/submit-button';
import { useAction } from '@web/ui/forms/use-action';
import { accountText } from './account-text';

function StartAgain() {
  const text = useText(accountText);
  const navigate = useNavigate();
  const { cycle } = useApplicant();
  const start = useAction(async () => {
    const { applicant } = await call(startAgain, { afterCycle: cycle.number });
    setApplicant(applicant);
    await navigate(nextRoute(applicant, Date.now()));
  });
  return (
    <>
      <div>
        {[text.lapsed, newCycle(Date.now(), cycle).fee && text.feeCarried]
          .filter(Boolean)
          .join(' ')}
      </div>
      <FailureNote failure={start.failure} />
      <Actions>
        <SubmitButton type="button" isBusy={start.isBusy} onClick={() => start.run()}>
          {text.startAgain}
        </SubmitButton>
      </Actions>
    </>
  );
}

function Proceed() {
  const text = useText(accountText);
  const language = useLanguage();
  const applicant = useApplicant();
  const { cycle, mobileVerified } = applicant;
  const isOver =
    isOnHold(cycle) || ['initialExamFailed', 'finalExamComplete'].includes(cycle.status);
  const sentences = [
    !isOnHold(cycle) && (mobileVerified ? text.byStatus[cycle.status] : text.verify),
    isOver &&
      cycle.expiresAt &&
      !cycle.holds.includes('erased') &&
      text.againFrom(formatDate(cycle.expiresAt, language)),
  ].filter(Boolean);
  return (
    <>
      {sentences.length > 0 && <div>{sentences.join(' ')}</div>}
      {!isOnHold(cycle) && (!isOver || !mobileVerified) && (
        <Actions>
          <Button
            component={Link}
            to={nextRoute(applicant, Date.now())}
            variant="contained"
            size="large"
          >
            {text.proceed}
          </Button>
        </Actions>
      )}
    </>
  );
}

export function NextStep() {
  const text = useText(accountText);
  const quote = usePlaceholders();
  const { cycle } = useApplicant();
  return (
    <Section title={text.nextStep}>
      {cycle.holds.map((hold) => (
        <Note key={hold} tone="warning">
          {quote(text.byHold[hold])}
        </Note>
      ))}
      {canStartAgain(cycle, Date.now()) ? <StartAgain /> : <Proceed />}
    </Section>
  );
}
