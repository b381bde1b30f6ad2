import { useMemo, type ReactNode, type SyntheticEvent } from 'react';
import InboxIcon from '@mui/icons-material/InboxRounded';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import { styled } from '@mui/material/styles';
import Tooltip from '@mui/material/Tooltip';
import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { Card } from '@web/ui/layout/card';
import { colours } from '@web/ui/layout/colours';
import { Empty, Loading } from '@web/ui/feedback/states';
import { useIsPhone } from '../use-is-phone';

export interface TableColumn<Row> {
  header: string;
  /** In pixels: the least, if the column grows. */
  width: number;
  /** Its share of the spare room. */
  grow?: number;
  align?: 'right';
  /** On a phone each row is a card: a `title` heads it, `actions` end it, the rest are labelled. */
  onPhone?: 'title' | 'actions' | 'hidden';
  cell: (row: Row) => ReactNode;
}

export interface TableProps<Row> {
  label: string;
  columns: TableColumn<Row>[];
  empty: { title: string; advice?: ReactNode };
}

/** For a cell that does not apply. A phone leaves it out. */
export const EMPTY_CELL = '—';

/** A long address breaks at the @, and not in the middle of a word. */
export function EmailAddress({ email }: { email: string }) {
  const [name, domain] = email.split('@');
  return (
    <>
      {name}
      <wbr />@{domain}
    </>
  );
}

/** A cell's second, quieter line. */
export const SecondLine = styled('div')({
  fontSize: '0.8125rem',
  fontWeight: 400,
  color: colours.muted,
});

/** The first three lines of a long text. */
export const Excerpt = styled('div')({
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 3,
  overflow: 'hidden',
});

interface RowActionProps {
  /** Names the row too, as in "Edit Asha Rao". */
  label: string;
  icon: ReactNode;
  onClick: () => void;
  disabled?: boolean;
}

export function RowAction({ label, icon, ...button }: RowActionProps) {
  const action = (
    <IconButton aria-label={label} {...button} sx={{ '& svg': { fontSize: 20 } }}>
      {icon}
    </IconButton>
  );
  return button.disabled ? (
    action
  ) : (
    <Tooltip title={label} disableInteractive>
      {action}
    </Tooltip>
  );
}

interface RowsProps<Row> extends Omit<TableProps<Row>, 'empty'> {
  rows: Row[];
}

const GRID_LOOK = {
  border: 0,
  borderRadius: 0,
  fontSize: '0.875rem',
  '--DataGrid-rowBorderColor': colours.line,
  '& .MuiDataGrid-columnHeader': { background: colours.page, color: colours.muted },
  '& .MuiDataGrid-columnHeaderTitle': { fontWeight: 650, fontSize: '0.8125rem' },
  '& .MuiDataGrid-columnSeparator': { display: 'none' },
  '& .MuiDataGrid-row:hover': { background: '#fafbfe' },
  '& .MuiDataGrid-cell': { display: 'flex', alignItems: 'center', minHeight: 52, py: 1 },
  '& :is(.MuiDataGrid-cell, .MuiDataGrid-columnHeader)': {
    '&[aria-colindex="1"]': { pl: 2 },
    '&:not(:focus-visible)': { outline: 'none' },
    '&:focus-visible': { outlineOffset: -3, boxShadow: 'none' },
  },
};

/** The grid would take Space from a button in a cell, and move the focus from it to the cell. */
function keepFromGrid(event: SyntheticEvent): void {
  if ((event.target as Element).closest('a, button')) event.stopPropagation();
}

function Grid<Row extends { id: string }>({ label, columns, rows }: RowsProps<Row>) {
  const definitions = useMemo(
    () =>
      columns.map(({ header, width, grow, align, cell }): GridColDef<Row> => ({
        field: header,
        headerName: header,
        ...(grow ? { flex: grow, minWidth: width } : { width }),
        align,
        headerAlign: align,
        renderCell: ({ row }) => (
          <div
            onKeyDown={keepFromGrid}
            onMouseDown={keepFromGrid}
            style={{ minWidth: 0, lineHeight: 1.4, overflowWrap: 'anywhere' }}
          >
            {cell(row)}
          </div>
        ),
      })),
    [columns],
  );
  return (
    <DataGrid
      aria-label={label}
      rows={rows}
      columns={definitions}
      paginationMode="server"
      rowCount={rows.length}
      getRowHeight={() => 'auto'}
      columnHeaderHeight={42}
      rowSelection={false}
      autoHeight
      hideFooter
      disableVirtualization
      disableColumnMenu
      disableColumnResize
      disableColumnSorting
      sx={GRID_LOOK}
    />
  );
}

function Cards<Row extends { id: string }>({ label, columns, rows }: RowsProps<Row>) {
  const cells = (row: Row, place: 'title' | 'actions') =>
    columns
      .filter(({ onPhone }) => onPhone === place)
      .map(({ header, cell }) => <div key={header}>{cell(row)}</div>);
  return (
    <Box component="ul" aria-label={label} sx={{ listStyle: 'none', m: 0, p: 0 }}>
      {rows.map((row) => (
        <Box
          component="li"
          key={row.id}
          sx={{
            p: 2,
            overflowWrap: 'anywhere',
            '& + &': { borderTop: `1px solid ${colours.line}` },
          }}
        >
          <Box sx={{ fontWeight: 650, mb: 1, '&:empty': { mb: 0 } }}>{cells(row, 'title')}</Box>
          <Box
            component="dl"
            sx={{
              display: 'grid',
              gridTemplateColumns: '96px minmax(0, 1fr)',
              gap: '6px 12px',
              m: 0,
              fontSize: '0.875rem',
              '& dt': { color: colours.muted },
              '& dd': { m: 0 },
            }}
          >
            {columns
              .filter(({ onPhone }) => !onPhone)
              .map(({ header, cell }) => ({ header, content: cell(row) }))
              .filter(({ content }) => content !== EMPTY_CELL)
              .flatMap(({ header, content }) => [
                <dt key={`${header} label`}>{header}</dt>,
                <dd key={header}>{content}</dd>,
              ])}
          </Box>
          <Box
            sx={{ display: 'flex', justifyContent: 'end', '&:not(:empty)': { mt: 0.5, mb: -1 } }}
          >
            {cells(row, 'actions')}
          </Box>
        </Box>
      ))}
    </Box>
  );
}

interface DataTableProps<Row> extends TableProps<Row> {
  /** Undefined while they load. */
  rows: Row[] | undefined;
  footer?: ReactNode;
}

/** A short list that is already in hand. For a query, use `PagedTable`. */
export function DataTable<Row extends { id: string }>(props: DataTableProps<Row>) {
  const { rows, empty, footer, ...table } = props;
  const Rows = useIsPhone() ? Cards : Grid;
  if (rows?.length === 0) {
    return (
      <Empty icon={<InboxIcon />} title={empty.title}>
        {empty.advice}
      </Empty>
    );
  }
  return (
    <Card sx={{ p: { xs: 0, sm: 0 }, overflow: 'hidden' }}>
      {rows ? <Rows {...table} rows={rows} /> : <Loading />}
      {footer}
    </Card>
  );
}
