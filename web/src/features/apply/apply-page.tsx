import ClosedIcon from '@mui/icons-material/EventBusyRounded';
import Button from '@mui/material/Button';
import { Link } from 'react-router-dom';
import { lazy } from 'react';
import { useSession } from '@web/firebase/session';
import { Empty } from '@web/ui/feedback/states';
import { Page } from '@web/ui/layout/page';
import { Actions } from '@web/ui/layout/stacks';
import { useText } from '@web/ui/text/language';
import { applyText } from './apply-text';
import { NewApplication } from './new-application';
import { useOfferedPosts } from './use-offered-posts';

const AnotherPost = lazy(() => import('./another-post'));

function Closed({ isSignedIn }: { isSignedIn: boolean }) {
  const text = useText(applyText);
  return (
    <Page title={text.closed}>
      <Empty icon={<ClosedIcon />} title={text.noPosts}>
        {text.closedDetail}
      </Empty>
      <Actions sx={{ justifyContent: 'center' }}>
        <Button component={Link} to="/advertisement" variant="contained">
          {text.advertisements}
        </Button>
        <Button component={Link} to={isSignedIn ? '/profile' : '/signin'} variant="outlined">
          {isSignedIn ? text.profile : text.logIn}
        </Button>
      </Actions>
    </Page>
  );
}

export default function ApplyPage() {
  const offered = useOfferedPosts();
  const isCandidate = useSession()?.role === 'user';
  if (offered.data?.length === 0) return <Closed isSignedIn={isCandidate} />;
  return isCandidate ? <AnotherPost offered={offered} /> : <NewApplication offered={offered} />;
}
