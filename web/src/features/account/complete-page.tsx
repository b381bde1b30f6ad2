import Button from '@mui/material/Button';
import { Link } from 'react-router-dom';
import { useApplicant } from '@web/firebase/session';
import { useText } from '@web/ui/text/language';
import { Actions } from '@web/ui/layout/stacks';
import { Note } from '@web/ui/feedback/note';
import { Page } from '@web/ui/layout/page';
import { usePlaceholders } from '@web/ui/text/placeholders';
import { useHasPainted } from '@web/ui/layout/use-has-painted';
import { accountText } from './account-text';
import { ApplicantInformation } from './applicant-information';
import { CycleScores } from './cycle-scores';

function Particulars() {
  const text = useText(accountText);
  const quote = usePlaceholders();
  const { cycle } = useApplicant();
  return (
    <>
      <Note tone="success">{quote(text.inTouch)}</Note>
      <CycleScores title={text.scores} cycle={cycle} />
      <ApplicantInformation />
      <Actions>
        <Button component={Link} to="/profile" variant="contained">
          {text.profile}
        </Button>
        {cycle.fee?.kind === 'paid' && (
          <Button component={Link} to="/reciept" variant="outlined">
            {text.receipt}
          </Button>
        )}
      </Actions>
    </>
  );
}

export default function CompletePage() {
  const text = useText(accountText);
  // On a slow phone the confirmation is drawn first, and the tables a frame later.
  const isConfirmed = useHasPainted();
  return (
    <Page title={text.congratulations} step={4}>
      {isConfirmed && <Particulars />}
    </Page>
  );
}
