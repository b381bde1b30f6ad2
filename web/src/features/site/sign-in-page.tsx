import Typography from '@mui/material/Typography';
import { Link } from 'react-router-dom';
import { Card } from '@web/ui/layout/card';
import { useText } from '@web/ui/text/language';
import { Page } from '@web/ui/layout/page';
import { SignInForm } from './sign-in-form';
import { signInText } from './sign-in-text';

export default function SignInPage() {
  const text = useText(signInText);
  return (
    <Page title={text.title} lead={text.lead} width="narrow">
      <Card>
        <SignInForm />
      </Card>
      <Typography sx={{ textAlign: 'center', color: 'text.secondary' }}>
        {text.newHere} <Link to="/apply">{text.apply}</Link>
      </Typography>
    </Page>
  );
}
