import { useState } from 'react';
import AdminIcon from '@mui/icons-material/AdminPanelSettingsRounded';
import MoneyIcon from '@mui/icons-material/CurrencyRupeeRounded';
import JourneyIcon from '@mui/icons-material/FlagRounded';
import MessageIcon from '@mui/icons-material/MailRounded';
import IntegrityIcon from '@mui/icons-material/WarningRounded';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { Applicant } from '@domain/people/applicant';
import type { ApplicantHistory } from '@domain/people/applicant-history';
import { formatDateTime } from '@domain/time';
import type { Loaded } from '@web/firebase/use-loaded';
import { colours } from '@web/ui/layout/colours';
import { SelectInput } from '@web/ui/forms/fields';
import { WhenLoaded } from '@web/ui/feedback/states';
import { useAdminNames } from '@web/console/kit/data/admin-names';
import { DifferenceList } from '@web/console/kit/audit/difference-list';
import { SecondLine } from '@web/console/kit/tables/cells';
import { Panel } from '@web/console/kit/screen';
import {
  DELIVERY_NAMES,
  DELIVERY_TONES,
  StatusChip,
  type ChipTone,
} from '@web/console/kit/status-chip';
import { EVENT_KINDS, timelineOf, type TimelineEvent } from './timeline-events';

const LOOKS = {
  journey: { Icon: JourneyIcon, color: colours.brand, background: colours.brandTint },
  message: { Icon: MessageIcon, color: colours.muted, background: colours.page },
  integrity: { Icon: IntegrityIcon, color: colours.accentInk, background: colours.accentTint },
  money: { Icon: MoneyIcon, color: colours.successInk, background: colours.successTint },
  admin: { Icon: AdminIcon, color: '#fff', background: colours.brand },
};

const STATE_TONES: Record<string, ChipTone> = {
  ...DELIVERY_TONES,
  captured: 'success',
  processed: 'success',
};

function EventItem({ event }: { event: TimelineEvent }) {
  const { at, kind, title, detail, state, changes } = event;
  const { Icon, ...look } = LOOKS[kind];
  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        gap: 1.5,
        '&:not(:last-of-type)': {
          pb: 2,
          background: `linear-gradient(${colours.line} 0 0) 15px 0 / 2px 100% no-repeat`,
        },
      }}
    >
      <Icon sx={{ ...look, p: '7px', fontSize: 32, borderRadius: '50%' }} />
      <Box sx={{ minWidth: 0, overflowWrap: 'anywhere', fontSize: '0.875rem' }}>
        <Box component="b" sx={{ mr: 1 }}>
          {title}
        </Box>
        {state && (
          <StatusChip tone={STATE_TONES[state]}>
            {state === 'sent' ? DELIVERY_NAMES.sent : state}
          </StatusChip>
        )}
        {detail && <div>{detail}</div>}
        <SecondLine>{formatDateTime(at)}</SecondLine>
        {changes?.[0] && (
          <details>
            <Box component="summary" sx={{ cursor: 'pointer', py: 0.5, color: 'primary.light' }}>
              What changed
            </Box>
            <DifferenceList rows={changes} />
          </details>
        )}
      </Box>
    </Box>
  );
}

interface TimelineProps {
  applicant: Applicant;
  history: Loaded<ApplicantHistory>;
}

export function Timeline({ applicant, history }: TimelineProps) {
  const [shown, setShown] = useState('');
  const adminNames = useAdminNames();
  const list = (found: ApplicantHistory) => {
    const events = timelineOf(applicant, found, adminNames);
    const chosen = events.filter(({ kind }) => !shown || kind === shown);
    if (chosen.length === 0) return <Typography color="textSecondary">None so far.</Typography>;
    return (
      <Box component="ol" sx={{ listStyle: 'none', m: 0, p: 0 }}>
        {chosen.map((event, index) => (
          <EventItem key={chosen.length - index} event={event} />
        ))}
      </Box>
    );
  };
  return (
    <Panel title="Timeline">
      <Box sx={{ display: 'grid', gridTemplateColumns: '1fr auto', alignItems: 'end', gap: 1 }}>
        <SelectInput label="Show" value={shown} onChange={(event) => setShown(event.target.value)}>
          <option value="">Everything</option>
          {Object.entries(EVENT_KINDS).map(([kind, name]) => (
            <option key={kind} value={kind}>
              {name}
            </option>
          ))}
        </SelectInput>
        <Button onClick={history.reload}>Refresh</Button>
      </Box>
      <WhenLoaded loaded={history}>{list}</WhenLoaded>
    </Panel>
  );
}
