import { Fragment } from 'react';
import Box from '@mui/material/Box';
import { SelectInput } from '@web/ui/forms/fields';
import { colours } from '@web/ui/layout/colours';
import { EMPTY_CELL } from './cells';
import type { TableColumn } from './columns';
import type { RowsProps } from './row-table';
import { possibleSorts, sortName } from './sorting';

/** Cards have no headers to press. */
function SortChoice<Row>({ columns, sort, onSort }: RowsProps<Row>) {
  const sorts = possibleSorts(columns);
  return (
    <Box
      sx={{ px: 2, py: 1.5, background: colours.page, borderBottom: `1px solid ${colours.line}` }}
    >
      <SelectInput
        label="Sort by"
        value={sort ? sortName(sort) : ''}
        onChange={({ target }) => onSort?.(sorts.find((one) => sortName(one) === target.value))}
      >
        <option value="">The usual order</option>
        {sorts.map((one) => (
          <option key={sortName(one)} value={sortName(one)}>
            {one.column.header}, {one.direction}
          </option>
        ))}
      </SelectInput>
    </Box>
  );
}

const CARD = {
  p: 2,
  overflowWrap: 'anywhere',
  '& + &': { borderTop: `1px solid ${colours.line}` },
  '& dl': { m: 0, fontSize: '0.875rem' },
  '& dt': { color: colours.muted },
  '& dd': { m: 0 },
};

const FACTS = {
  display: 'grid',
  gridTemplateColumns: 'minmax(80px, max-content) minmax(0, 1fr)',
  gap: '6px 12px',
};

const FIGURES = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: '4px 12px',
  px: 1.5,
  py: 1,
  borderRadius: 1,
  background: colours.page,
  '& > div': { flexGrow: 1 },
  '& dt': { fontSize: '0.75rem' },
};

function RowCard<Row>({ row, columns }: { row: Row; columns: TableColumn<Row>[] }) {
  const cells = (place: 'title' | 'actions') =>
    columns
      .filter(({ onPhone }) => onPhone === place)
      .map(({ header, cell }) => <div key={header}>{cell(row)}</div>);
  const labelled = columns
    .filter(({ onPhone }) => !onPhone)
    .map(({ header, align, cell }) => ({ header, align, content: cell(row) }))
    .filter(({ content }) => content !== EMPTY_CELL);
  // Several figures read better side by side, and make a shorter card.
  const aligned = labelled.filter(({ align }) => align === 'right');
  const figures = aligned.length > 1 ? aligned : [];
  const pair = ({ header, content }: (typeof labelled)[number]) => (
    <Fragment key={header}>
      <dt>{header}</dt>
      <dd>{content}</dd>
    </Fragment>
  );
  return (
    <Box component="li" sx={CARD}>
      <Box sx={{ fontWeight: 650, mb: 1, '&:empty': { mb: 0 } }}>{cells('title')}</Box>
      <Box component="dl" sx={FACTS}>
        {labelled.filter((one) => !figures.includes(one)).map(pair)}
      </Box>
      {figures.length > 0 && (
        <Box sx={{ mt: 1.25 }}>
          <Box component="dl" sx={FIGURES}>
            {figures.map((figure) => (
              <div key={figure.header}>{pair(figure)}</div>
            ))}
          </Box>
        </Box>
      )}
      <Box sx={{ display: 'flex', justifyContent: 'end', '&:not(:empty)': { mt: 0.5, mb: -1 } }}>
        {cells('actions')}
      </Box>
    </Box>
  );
}

export function RowCards<Row extends { id: string }>(props: RowsProps<Row>) {
  const { label, columns, rows, onSort } = props;
  return (
    <>
      {onSort && rows.length > 1 && <SortChoice {...props} />}
      <Box component="ul" aria-label={label} sx={{ listStyle: 'none', m: 0, p: 0 }}>
        {rows.map((row) => (
          <RowCard key={row.id} row={row} columns={columns} />
        ))}
      </Box>
    </>
  );
}
