import { useCallback, useEffect, useMemo, useState } from 'react';
import PublishIcon from '@mui/icons-material/CampaignRounded';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { Link } from 'react-router-dom';
import { previewMeritList, type MeritPreview } from '@domain/merit/merit-calls';
import type { JobTicket } from '@domain/job';
import { OUTCOME_NAMES, OUTCOMES, rankedCount, type MeritRules } from '@domain/merit/merit-list';
import { formatNumber } from '@domain/text/number-text';
import { formatDate, formatDateTime } from '@domain/time';
import { call } from '@web/firebase/calls';
import { useLoaded } from '@web/firebase/use-loaded';
import { Note } from '@web/ui/feedback/note';
import { Failed, Loading } from '@web/ui/feedback/states';
import { Figure } from '@web/console/kit/figure';
import { useSetFilters } from '@web/console/kit/tables/filters';
import { Panel, Tiles } from '@web/console/kit/screen';
import { Distribution } from './distribution';
import { PreviewRows } from './preview-rows';
import { PublishDialog } from './publish-dialog';
import { parseRules, RulesForm, typedFrom, type TypedRules } from './rules-form';
import { VacanciesNote } from './vacancies-note';

const TYPING_PAUSE = 400;

/** Rules that were typed earlier, and kept in the URL. */
function typedInUrl(): TypedRules | undefined {
  const kept = new URLSearchParams(location.search).get('rules');
  const typed = Object.fromEntries(new URLSearchParams(kept ?? ''));
  return parseRules(typed).success ? typed : undefined;
}

function Flags({ preview, onCheck }: { preview: MeritPreview; onCheck: () => void }) {
  const { openFlags, flags } = preview;
  return (
    <Note
      tone="warning"
      title={`Namesakes to settle before publishing: ${formatNumber(openFlags)}`}
    >
      These candidates share a name and date of birth with another account. If they are one person,
      only the first score counts.
      <Box component="ul" sx={{ my: 1, pl: 2.5, columns: '260px', '& li': { py: 0.25 } }}>
        {flags.map(({ applicantId, fullname, accounts }) => (
          <li key={applicantId}>
            <Link to={`/adminuser/${applicantId}`}>{fullname || applicantId}</Link>, {accounts}{' '}
            accounts
          </li>
        ))}
      </Box>
      <Button variant="outlined" size="small" onClick={onCheck}>
        Check again
      </Button>
    </Note>
  );
}

function Summary({ preview }: { preview: MeritPreview }) {
  const { excluded, changes, scaled, version } = preview;
  const leftOut = [
    ['no finished exam', excluded.unfinished],
    [`score lapsed before ${formatDate(preview.scoresValidOn)}`, excluded.lapsed],
    ['refunded, disqualified or erased', excluded.onHold],
    ['fee paid with test keys', excluded.testFee],
    ['repeat attempt', excluded.repeat],
  ] as const;
  const reasons = leftOut.filter(([, count]) => count > 0);
  return (
    <Box
      component="ul"
      sx={{ m: 0, pl: 2.5, fontSize: '0.9375rem', lineHeight: 1.7, '&:empty': { display: 'none' } }}
    >
      {reasons.length > 0 && (
        <li>
          Left out: {reasons.map(([why, count]) => `${why} ${formatNumber(count)}`).join('; ')}.
        </li>
      )}
      {scaled > 0 && (
        <li>Sat a shorter paper, so their marks are scaled up: {formatNumber(scaled)}.</li>
      )}
      {preview.isUnchanged && (
        <li>Nothing differs from version {version - 1}, so there is nothing to publish.</li>
      )}
      {changes && !preview.isUnchanged && (
        <li>
          Since version {version - 1}: {formatNumber(changes.newlySelected)} newly selected,{' '}
          {formatNumber(changes.noLongerSelected)} no longer selected,{' '}
          {formatNumber(changes.removed)} off the list.
        </li>
      )}
    </Box>
  );
}

interface DraftListProps {
  postId: string;
  advertisedVacancies: number;
  startingRules: MeritRules;
  onPublishing: (ticket: JobTicket<unknown>) => void;
}

export function DraftList({
  postId,
  advertisedVacancies: advertised,
  startingRules,
  onPublishing,
}: DraftListProps) {
  const setInUrl = useSetFilters();
  const [typed, setTyped] = useState(() => typedInUrl() ?? typedFrom(startingRules));
  const typedRules = useMemo(() => parseRules(typed).data, [typed]);
  const [asked, setAsked] = useState({ rules: typedRules ?? startingRules, firstRow: 0 });
  useEffect(() => {
    if (!typedRules || typedRules === asked.rules) return;
    const timer = setTimeout(() => setAsked({ rules: typedRules, firstRow: 0 }), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typedRules, asked.rules]);

  const loaded = useLoaded(
    useCallback(
      async () => ({ ...asked, preview: await call(previewMeritList, { postId, ...asked }) }),
      [postId, asked],
    ),
  );
  // The last preview stays in view while the next is worked out.
  const [shown, setShown] = useState(loaded.data);
  if (loaded.data && loaded.data !== shown) setShown(loaded.data);
  const [isConfirming, setIsConfirming] = useState(false);

  const type = (next: TypedRules) => {
    setTyped(next);
    setInUrl({ rules: new URLSearchParams(next).toString() });
  };
  const failed = loaded.failure && <Failed failure={loaded.failure} onRetry={loaded.reload} />;
  if (!shown) return failed ?? <Loading label="Ranking…" />;
  const { preview, rules, firstRow } = shown;
  const isCurrent = rules === typedRules;
  const isPublishable =
    isCurrent &&
    !preview.isUnchanged &&
    preview.openFlags === 0 &&
    preview.openRefunds === 0 &&
    (preview.version > 1 || rankedCount(preview.counts) > 0);
  return (
    <>
      {failed}
      {preview.openFlags > 0 && <Flags preview={preview} onCheck={loaded.reload} />}
      {preview.openRefunds > 0 && (
        <Note
          tone="warning"
          title={`Refund requests to decide before publishing: ${formatNumber(preview.openRefunds)}`}
        >
          A refund withdraws the candidate’s score. Decide them under{' '}
          <Link to="/adminpayments?tab=refunds">Payments</Link>, then rank the scores again.
        </Note>
      )}
      <Tiles least={400}>
        <RulesForm typed={typed} onChange={type} maxima={preview.maxima} />
        {preview.bands.length > 0 && <Distribution bands={preview.bands} />}
      </Tiles>
      {/* Below the form, which would otherwise move as it is typed in. */}
      <VacanciesNote advertised={advertised} inRules={(typedRules ?? rules).vacancies}>
        <Button
          variant="outlined"
          size="small"
          sx={{ display: 'flex', mt: 1 }}
          onClick={() => type({ ...typed, vacancies: String(advertised) })}
        >
          Use {formatNumber(advertised)}
        </Button>
      </VacanciesNote>
      <Tiles least={140}>
        {OUTCOMES.map((outcome) => (
          <Figure
            key={outcome}
            label={OUTCOME_NAMES.en[outcome]}
            value={isCurrent ? preview.counts[outcome] : undefined}
          />
        ))}
      </Tiles>
      <Panel
        title={`Preview of version ${preview.version}`}
        lead={`Scores ranked: ${formatNumber(rankedCount(preview.counts))}, from exams finished by ${formatDateTime(preview.scoresUpTo)}`}
        actions={
          <Button
            variant="contained"
            startIcon={<PublishIcon />}
            disabled={!isPublishable}
            onClick={() => setIsConfirming(true)}
          >
            Publish version {preview.version}
          </Button>
        }
      >
        <Summary preview={preview} />
      </Panel>
      <PreviewRows
        {...{ preview, firstRow }}
        onTurn={(row) => setAsked({ rules: asked.rules, firstRow: row })}
      />
      {isConfirming && (
        <PublishDialog
          {...{ preview, rules, advertised, onPublishing }}
          onClose={() => setIsConfirming(false)}
        />
      )}
    </>
  );
}
