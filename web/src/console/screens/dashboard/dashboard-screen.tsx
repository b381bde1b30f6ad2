import { useCallback, useState } from 'react';
import AdminsIcon from '@mui/icons-material/AdminPanelSettingsRounded';
import AdvertisementIcon from '@mui/icons-material/CampaignRounded';
import UsersIcon from '@mui/icons-material/GroupRounded';
import QuestionsIcon from '@mui/icons-material/QuizRounded';
import RefreshIcon from '@mui/icons-material/RefreshRounded';
import Button from '@mui/material/Button';
import { doc, query, type DocumentReference } from 'firebase/firestore';
import { APPLICANT_SUMMARY_PATH, type ApplicantSummary } from '@domain/people/applicant-summary';
import { countApplicants } from '@domain/people/dashboard-calls';
import { formatDateTime } from '@domain/time';
import { call } from '@web/firebase/calls';
import { useLoaded } from '@web/firebase/use-loaded';
import { Failed, Loading } from '@web/ui/feedback/states';
import { FeesStoppedNote } from '@web/console/kit/fees-stopped-note';
import { Figure } from '@web/console/kit/figure';
import {
  admins,
  countOf,
  enquiriesIn,
  firestore,
  notDeleted,
  questions,
} from '@web/console/kit/data/firestore';
import { useAdvertisements, useLiveDoc } from '@web/console/kit/data/live';
import { Screen, Tiles } from '@web/console/kit/screen';
import { ApplicantCharts } from './applicant-charts';
import { NeedsAttention } from './needs-attention';

const storedSummary = doc(firestore, APPLICANT_SUMMARY_PATH) as DocumentReference<ApplicantSummary>;

/** These are cheap enough to count on every visit. */
async function loadTotals() {
  const [adminCount, mcqs, openEnquiries] = await Promise.all([
    countOf(admins),
    countOf(query(questions, notDeleted)),
    countOf(enquiriesIn('open')),
  ]);
  return { admins: adminCount, mcqs, openEnquiries };
}

/** The applicants' figures come at once from their last count, and change when the next one ends. */
export default function DashboardScreen() {
  const summary = useLiveDoc(storedSummary);
  const advertisements = useAdvertisements();
  const totals = useLoaded(loadTotals);
  const [refreshes, setRefreshes] = useState(0);
  const counting = useLoaded(
    useCallback(() => call(countApplicants, { isForced: refreshes > 0 }), [refreshes]),
  );
  const isCounting = counting.data === undefined && !counting.failure;
  const failure = counting.failure ?? totals.failure;
  function refresh() {
    totals.reload();
    setRefreshes(refreshes + 1);
  }

  return (
    <Screen
      title="Dashboard"
      lead={
        <div role="status" style={{ minHeight: '1lh' }}>
          {summary && `Users and charts as of ${formatDateTime(summary.countedAt)}`}
        </div>
      }
      actions={
        <Button
          variant="outlined"
          startIcon={<RefreshIcon />}
          sx={{ minWidth: 144 }}
          onClick={refresh}
        >
          {isCounting ? 'Updating…' : 'Refresh'}
        </Button>
      }
    >
      {failure && <Failed failure={failure} onRetry={refresh} />}
      <FeesStoppedNote />
      <Tiles>
        <Figure label="Users" value={summary?.total} icon={<UsersIcon />} to="/adminuser" />
        <Figure label="MCQs" value={totals.data?.mcqs} icon={<QuestionsIcon />} to="/adminmcq" />
        <Figure
          label="Advertisements"
          value={advertisements?.length}
          icon={<AdvertisementIcon />}
          to="/adminadvertisement"
        />
        <Figure label="Admins" value={totals.data?.admins} icon={<AdminsIcon />} to="/adminadmin" />
      </Tiles>
      <NeedsAttention openEnquiries={totals.data?.openEnquiries} />
      {summary && <ApplicantCharts summary={summary} />}
      {!summary && !failure && <Loading label="Counting the applicants…" />}
    </Screen>
  );
}
