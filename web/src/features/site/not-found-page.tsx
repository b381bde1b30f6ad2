import Button from '@mui/material/Button';
import { Link } from 'react-router-dom';
import { defineText } from '@domain/text/language';
import { useText } from '@web/ui/text/language';
import { Actions } from '@web/ui/layout/stacks';
import { Page } from '@web/ui/layout/page';

const notFoundText = defineText(
  {
    title: 'Page not found',
    lead: 'There is nothing at this address. If you copied it from a message, check that you copied all of it.',
    home: 'Go to the home page',
    contact: 'Contact Us',
  },
  {
    title: 'पेज नहीं मिला',
    lead: 'इस पते पर कुछ नहीं है। यदि आपने इसे किसी संदेश से कॉपी किया है, तो देख लें कि पूरा पता कॉपी हुआ है।',
    home: 'होम पेज पर जाएँ',
    contact: 'संपर्क करें',
  },
);

export default function NotFoundPage() {
  const text = useText(notFoundText);
  return (
    <Page title={text.title} lead={text.lead} width="narrow">
      <meta name="robots" content="noindex" />
      <Actions>
        <Button component={Link} to="/" variant="contained">
          {text.home}
        </Button>
        <Button component={Link} to="/contactus" variant="outlined">
          {text.contact}
        </Button>
      </Actions>
    </Page>
  );
}
