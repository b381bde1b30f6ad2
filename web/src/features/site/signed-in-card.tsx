import Button from '@mui/material/Button';
import { Link } from 'react-router-dom';
import { defineText } from '@domain/text/language';
import type { Session } from '@web/firebase/session-type';
import { Section } from '@web/ui/layout/section';
import { StandingSummary } from '@web/ui/recruitment/standing-summary';
import { useText } from '@web/ui/text/language';

const cardText = defineText(
  {
    signedInAs: (who: string) => `Signed in as ${who}`,
    profile: 'My application',
    console: 'Open the console',
  },
  {
    signedInAs: (who) => `${who} के रूप में साइन इन`,
    profile: 'मेरा आवेदन',
    console: 'कंसोल खोलें',
  },
);

/** Stands on the home page where the login box would. */
export default function SignedInCard({ session }: { session: Session }) {
  const text = useText(cardText);
  if (session.role === 'admin') {
    return (
      <Section title={text.signedInAs(session.id)}>
        <Button component={Link} to="/admindashboard" variant="contained" size="large">
          {text.console}
        </Button>
      </Section>
    );
  }
  return (
    <StandingSummary lead={text.signedInAs(`${session.applicant.fullname} (${session.id})`)}>
      <Button component={Link} to="/profile" variant="outlined" size="large">
        {text.profile}
      </Button>
    </StandingSummary>
  );
}
