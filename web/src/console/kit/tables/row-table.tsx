import SortIcon from '@mui/icons-material/ArrowDownwardRounded';
import UnsortedIcon from '@mui/icons-material/UnfoldMoreRounded';
import Box from '@mui/material/Box';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableContainer from '@mui/material/TableContainer';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import TableSortLabel from '@mui/material/TableSortLabel';
import { colours } from '@web/ui/layout/colours';
import type { TableColumn } from './columns';
import { sortAfterPress, type Sort } from './sorting';

const LOOK = {
  tableLayout: 'fixed',
  '& th, & td': {
    px: 1.25,
    py: 1,
    borderColor: colours.line,
    lineHeight: 1.4,
    fontVariantNumeric: 'tabular-nums',
    overflowWrap: 'anywhere',
  },
  '& tr > :not(* + *)': { pl: 2 },
  '& tr > :last-child': { pr: 2 },
  // Figures end at their column's edge, and would touch the words that follow.
  '& .MuiTableCell-alignRight + :not(.MuiTableCell-alignRight)': { pl: 3 },
  '& thead th': {
    height: 42,
    background: colours.page,
    color: colours.muted,
    fontSize: '0.8125rem',
    fontWeight: 650,
    whiteSpace: 'nowrap',
  },
  '& tbody tr': { height: 52, '&:hover': { background: '#fafbfe' } },
  '& tbody tr:last-of-type > *': { borderBottom: 0 },
};

const ACTIONS = {
  display: 'flex',
  justifyContent: 'end',
  alignItems: 'center',
  mr: -1,
  whiteSpace: 'nowrap',
};

const SORT_BUTTON = {
  minHeight: 24,
  borderRadius: 0.5,
  font: 'inherit',
  '&.Mui-active': { color: colours.brand },
  // Always shown, as a touch screen has no hover.
  '& .MuiTableSortLabel-icon': { mx: 0.25, fontSize: 16, opacity: 0.6 },
};

export interface RowsProps<Row> {
  label: string;
  columns: TableColumn<Row>[];
  rows: Row[];
  sort: Sort<Row> | undefined;
  /** Undefined when the rows cannot be sorted. */
  onSort: ((sort: Sort<Row> | undefined) => void) | undefined;
}

type HeaderProps<Row> = { column: TableColumn<Row> } & Pick<RowsProps<Row>, 'sort' | 'onSort'>;

function Header<Row>({ column, sort, onSort }: HeaderProps<Row>) {
  const direction = sort?.column === column ? sort.direction : undefined;
  return (
    <TableCell align={column.align} aria-sort={direction}>
      {onSort && column.sortBy ? (
        <TableSortLabel
          component="button"
          active={direction !== undefined}
          direction={direction === 'descending' ? 'desc' : 'asc'}
          IconComponent={direction ? SortIcon : UnsortedIcon}
          onClick={() => onSort(sortAfterPress(column, sort))}
          sx={SORT_BUTTON}
        >
          {column.header}
        </TableSortLabel>
      ) : (
        column.header
      )}
    </TableCell>
  );
}

const widthOf = (columns: { width: number }[]) =>
  columns.reduce((sum, { width }) => sum + width, 0);

export function RowTable<Row extends { id: string }>(props: RowsProps<Row>) {
  const { label, columns, rows, ...sorting } = props;
  // A fixed layout serves the widths in pixels first, and fits the percentages into what is left.
  const growing = widthOf(columns.filter(({ grows }) => grows));
  return (
    <TableContainer>
      <Table aria-label={label} sx={LOOK} style={{ minWidth: widthOf(columns) }}>
        <colgroup>
          {columns.map(({ header, width, grows }) => (
            <col key={header} style={{ width: grows ? `${(100 * width) / growing}%` : width }} />
          ))}
        </colgroup>
        <TableHead>
          <TableRow>
            {columns.map((column) => (
              <Header key={column.header} column={column} {...sorting} />
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row) => (
            <TableRow key={row.id}>
              {columns.map(({ header, align, onPhone, cell }) => (
                <TableCell
                  key={header}
                  align={align}
                  {...(onPhone === 'title' && { component: 'th', scope: 'row' })}
                >
                  {onPhone === 'actions' ? <Box sx={ACTIONS}>{cell(row)}</Box> : cell(row)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}
