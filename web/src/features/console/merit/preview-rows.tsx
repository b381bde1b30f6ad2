import PreviousIcon from '@mui/icons-material/ChevronLeftRounded';
import NextIcon from '@mui/icons-material/ChevronRightRounded';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import { Link } from 'react-router-dom';
import { PREVIEW_ROWS, type MeritPreview, type PreviewRow } from '@domain/calls/merit-calls';
import { OUTCOME_NAMES, rankedCount } from '@domain/merit-list';
import { formatNumber } from '@domain/number-text';
import { colours } from '@web/ui/colours';
import { OutcomeBadge } from '@web/ui/outcome-badge';
import { Aside, DataTable, type TableColumn } from '../data-table';

type Column = TableColumn<PreviewRow>;

const figure = (header: string, cell: Column['cell']): Column => ({
  header,
  width: 92,
  align: 'right',
  cell,
});

const COLUMNS: Column[] = [
  {
    header: 'Rank',
    width: 96,
    cell: ({ rank, before }) => (
      <>
        <b>{formatNumber(rank)}</b>
        {before && before.rank !== rank && <Aside>was {formatNumber(before.rank)}</Aside>}
      </>
    ),
  },
  {
    header: 'Candidate',
    width: 180,
    grow: 1,
    onPhone: 'title',
    cell: ({ applicantId, fullname, rollNumber }) => (
      <>
        <Link to={`/adminuser/${applicantId}`}>{fullname || applicantId}</Link>
        <Aside>{rollNumber}</Aside>
      </>
    ),
  },
  figure('Total', ({ total }) => <b>{total}</b>),
  figure('Technical', ({ marks }) => marks.T),
  figure('IQ', ({ marks }) => marks.IQ),
  figure('Wrong', ({ wrong }) => wrong),
  {
    header: 'Outcome',
    width: 190,
    align: 'right',
    cell: ({ outcome, before }) => (
      <>
        <OutcomeBadge outcome={outcome}>{OUTCOME_NAMES.en[outcome]}</OutcomeBadge>
        {before && before.outcome !== outcome && (
          <Aside>was {OUTCOME_NAMES.en[before.outcome].toLowerCase()}</Aside>
        )}
      </>
    ),
  },
];

interface PreviewRowsProps {
  preview: MeritPreview;
  firstRow: number;
  onTurn: (firstRow: number) => void;
}

export function PreviewRows({ preview: { rows, counts }, firstRow, onTurn }: PreviewRowsProps) {
  const total = rankedCount(counts);
  const aroundTheLine = Math.max(0, counts.selected - Math.ceil(PREVIEW_ROWS / 2));
  return (
    <DataTable
      label="Preview"
      columns={COLUMNS}
      rows={rows.map((row) => ({ ...row, id: row.applicantId }))}
      empty={{ title: 'No score counts for this post yet' }}
      footer={
        <Box
          sx={{
            display: 'flex',
            alignItems: 'center',
            py: 0.5,
            pl: 2,
            pr: 1,
            borderTop: `1px solid ${colours.line}`,
          }}
        >
          <Aside role="status" sx={{ flexGrow: 1 }}>
            {formatNumber(firstRow + 1)}–{formatNumber(firstRow + rows.length)} of{' '}
            {formatNumber(total)}
          </Aside>
          {total > PREVIEW_ROWS && (
            <Button onClick={() => onTurn(aroundTheLine)}>Last vacancy</Button>
          )}
          <IconButton
            aria-label="Previous page"
            disabled={firstRow === 0}
            onClick={() => onTurn(Math.max(0, firstRow - PREVIEW_ROWS))}
          >
            <PreviousIcon />
          </IconButton>
          <IconButton
            aria-label="Next page"
            disabled={firstRow + PREVIEW_ROWS >= total}
            onClick={() => onTurn(firstRow + PREVIEW_ROWS)}
          >
            <NextIcon />
          </IconButton>
        </Box>
      }
    />
  );
}
