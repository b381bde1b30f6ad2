import { useCallback, useState } from 'react';
import AdminsIcon from '@mui/icons-material/AdminPanelSettingsRounded';
import AdvertisementIcon from '@mui/icons-material/CampaignRounded';
import UsersIcon from '@mui/icons-material/GroupRounded';
import QuestionsIcon from '@mui/icons-material/QuizRounded';
import RefreshIcon from '@mui/icons-material/RefreshRounded';
import Button from '@mui/material/Button';
import * as z from 'zod/mini';
import type { Advertisement } from '@domain/advertisement';
import { formatDateTime } from '@domain/time';
import { useLoaded } from '@web/firebase/use-loaded';
import { Failed, Loading, WhenLoaded } from '@web/ui/states';
import { Aside } from '../data-table';
import { Figure } from '../figure';
import { SelectFilter, useFilters } from '../filters';
import { useAdvertisements } from '../live';
import { Panel, Screen, Tiles } from '../screen';
import { BarList } from './bar-list';
import {
  DAYS_SHOWN,
  loadByDay,
  loadByPost,
  loadBySource,
  loadFunnel,
  loadTotals,
} from './dashboard-counts';
import { DayChart } from './day-chart';
import { NeedsAttention } from './needs-attention';

const filterSchema = z.object({ advertisement: z.string() });

function PostBars({ posts }: Pick<Advertisement, 'posts'>) {
  const bars = useLoaded(useCallback(() => loadByPost(posts), [posts]));
  return <WhenLoaded loaded={bars}>{(loaded) => <BarList bars={loaded} />}</WhenLoaded>;
}

function ByPost() {
  const published = useAdvertisements()?.filter(({ status }) => status !== 'draft');
  const filter = useFilters(filterSchema);
  const [newest, ...older] = published ?? [];
  const shown = older.find(({ id }) => id === filter.advertisement) ?? newest;
  return (
    <Panel title="By post" lead="Applications against vacancies.">
      {older.length > 0 && (
        <SelectFilter
          name="advertisement"
          label="Advertisement"
          all={newest?.title}
          options={older.map(({ id, title }) => [id, title])}
        />
      )}
      {shown && <PostBars posts={shown.posts} />}
      {!shown && (published ? <Aside>No advertisement has been published.</Aside> : <Loading />)}
    </Panel>
  );
}

function Figures() {
  const { data: totals, failure, reload } = useLoaded(loadTotals);
  const funnel = useLoaded(loadFunnel);
  const byDay = useLoaded(loadByDay);
  const bySource = useLoaded(loadBySource);
  return (
    <>
      {failure ? (
        <Failed failure={failure} onRetry={reload} />
      ) : (
        <Tiles>
          <Figure label="Users" value={totals?.users} icon={<UsersIcon />} to="/adminuser" />
          <Figure label="MCQs" value={totals?.mcqs} icon={<QuestionsIcon />} to="/adminmcq" />
          <Figure
            label="Advertisements"
            value={totals?.ads}
            icon={<AdvertisementIcon />}
            to="/adminadvertisement"
          />
          <Figure label="Admins" value={totals?.admins} icon={<AdminsIcon />} to="/adminadmin" />
        </Tiles>
      )}
      <NeedsAttention openEnquiries={totals?.openEnquiries} />
      <Tiles least={420}>
        <Panel title="Funnel" lead="How far applicants have come in their present cycle.">
          <WhenLoaded loaded={funnel}>{(bars) => <BarList bars={bars} isBold />}</WhenLoaded>
        </Panel>
        <Panel title="By day" lead={`Registrations in the last ${DAYS_SHOWN} days.`}>
          <WhenLoaded loaded={byDay}>{(days) => <DayChart days={days} />}</WhenLoaded>
        </Panel>
      </Tiles>
      <Tiles least={420}>
        <ByPost />
        <Panel title="By source" lead="What applicants answered to “How you found us?”">
          <WhenLoaded loaded={bySource}>{(bars) => <BarList bars={bars} />}</WhenLoaded>
        </Panel>
      </Tiles>
    </>
  );
}

export default function DashboardScreen() {
  const [countedAt, setCountedAt] = useState(Date.now);
  return (
    <Screen
      title="Dashboard"
      lead={`Counted on ${formatDateTime(countedAt)}`}
      actions={
        <Button
          variant="outlined"
          startIcon={<RefreshIcon />}
          onClick={() => setCountedAt(Date.now())}
        >
          Refresh
        </Button>
      }
    >
      <Figures key={countedAt} />
    </Screen>
  );
}
