import Button from '@mui/material/Button';
import { Link } from 'react-router-dom';
import { PREVIEW_ROWS, type MeritPreview, type PreviewRow } from '@domain/merit/merit-calls';
import { OUTCOME_NAMES, rankedCount } from '@domain/merit/merit-list';
import { formatNumber } from '@domain/text/number-text';
import { OutcomeBadge } from '@web/ui/recruitment/outcome-badge';
import { SecondLine } from '@web/console/kit/tables/cells';
import type { TableColumn } from '@web/console/kit/tables/columns';
import { DataTable } from '@web/console/kit/tables/data-table';
import { Pager } from '@web/console/kit/tables/pager';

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
        {before && before.rank !== rank && <SecondLine>was {formatNumber(before.rank)}</SecondLine>}
      </>
    ),
  },
  {
    header: 'Candidate',
    width: 180,
    grows: true,
    onPhone: 'title',
    cell: ({ applicantId, fullname, rollNumber }) => (
      <>
        <Link to={`/adminuser/${applicantId}`}>{fullname || applicantId}</Link>
        <SecondLine>{rollNumber}</SecondLine>
      </>
    ),
  },
  figure('Total', ({ total }) => <b>{total}</b>),
  figure('Technical', ({ marks }) => marks.T),
  figure('IQ', ({ marks }) => marks.IQ),
  figure('Wrong', ({ wrong }) => wrong),
  {
    header: 'Outcome',
    width: 170,
    cell: ({ outcome, before }) => (
      <>
        <OutcomeBadge outcome={outcome}>{OUTCOME_NAMES.en[outcome]}</OutcomeBadge>
        {before && before.outcome !== outcome && (
          <SecondLine>was {OUTCOME_NAMES.en[before.outcome].toLowerCase()}</SecondLine>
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
  const turnTo = (row: number) => () => onTurn(Math.max(0, row));
  return (
    <DataTable
      label="Preview"
      columns={COLUMNS}
      rows={rows.map((row) => ({ ...row, id: row.applicantId }))}
      isPartial
      empty={{ title: 'No score counts for this post yet' }}
      footer={
        <Pager
          label="Preview"
          skipped={firstRow}
          shown={rows.length}
          total={total}
          previous={firstRow > 0 ? turnTo(firstRow - PREVIEW_ROWS) : undefined}
          next={firstRow + PREVIEW_ROWS < total ? turnTo(firstRow + PREVIEW_ROWS) : undefined}
        >
          {total > PREVIEW_ROWS && (
            <Button onClick={turnTo(counts.selected - Math.ceil(PREVIEW_ROWS / 2))}>
              Last vacancy
            </Button>
          )}
        </Pager>
      }
    />
  );
}
