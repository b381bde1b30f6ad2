import * as z from 'zod/mini';
import { DAYS_SUMMARISED, type ApplicantSummary } from '@domain/people/applicant-summary';
import { Loading } from '@web/ui/feedback/states';
import { SecondLine } from '@web/console/kit/tables/cells';
import { SelectFilter, useFilters } from '@web/console/kit/tables/filters';
import { useAdvertisements } from '@web/console/kit/data/live';
import { Panel, Tiles } from '@web/console/kit/screen';
import { BarList } from './bar-list';
import { DayChart } from './day-chart';
import { funnelBars, postBars, sourceBars } from './summary-bars';

const filterSchema = z.object({ advertisement: z.string() });

function ByPost({ summary }: { summary: ApplicantSummary }) {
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
      {shown && <BarList bars={postBars(summary, shown.posts)} />}
      {!shown &&
        (published ? <SecondLine>No advertisement has been published.</SecondLine> : <Loading />)}
    </Panel>
  );
}

export function ApplicantCharts({ summary }: { summary: ApplicantSummary }) {
  const days = Object.entries(summary.byDay)
    .sort()
    .map(([day, count]) => ({ day, count }));
  return (
    <>
      <Tiles least={420}>
        <Panel title="Funnel" lead="How far applicants have come in their present cycle.">
          <BarList bars={funnelBars(summary)} isBold />
        </Panel>
        <Panel title="By day" lead={`Registrations in the last ${DAYS_SUMMARISED} days.`}>
          <DayChart days={days} />
        </Panel>
      </Tiles>
      <Tiles least={420}>
        <ByPost summary={summary} />
        <Panel title="By source" lead="What applicants answered to “How you found us?”">
          <BarList bars={sourceBars(summary)} />
        </Panel>
      </Tiles>
    </>
  );
}
