import PreviousIcon from '@mui/icons-material/ChevronLeftRounded';
import NextIcon from '@mui/icons-material/ChevronRightRounded';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import LinearProgress from '@mui/material/LinearProgress';
import type { Query } from 'firebase/firestore';
import { formatNumber } from '@domain/number-text';
import { colours } from '@web/ui/colours';
import { Failed } from '@web/ui/states';
import { DataTable, type TableProps } from './data-table';
import { usePagedQuery } from './use-paged-query';

interface PagedTableProps<Data> extends TableProps<Data & { id: string }> {
  /** With its order and no limit. It may be built afresh on each render. */
  query: Query<Data>;
  pageSize?: number;
}

/** Reads one page at a time by cursor, keeps it live, and counts the rest by aggregation. */
export function PagedTable<Data>({ query, pageSize = 25, ...table }: PagedTableProps<Data>) {
  const page = usePagedQuery(query, pageSize);
  if (page.failure) return <Failed failure={page.failure} onRetry={page.retry} />;
  const rows = page.docs?.map((doc) => ({ ...doc.data(), id: doc.id }));
  const footer = rows && (
    <Box
      component="nav"
      aria-label={`Pages of ${table.label}`}
      sx={{
        display: 'flex',
        alignItems: 'center',
        py: 0.5,
        pl: 2,
        pr: 1,
        borderTop: `1px solid ${colours.line}`,
      }}
    >
      <Box role="status" sx={{ flexGrow: 1, fontSize: '0.875rem', color: colours.muted }}>
        {formatNumber(page.skipped + 1)}–{formatNumber(page.skipped + rows.length)}
        {page.total !== undefined && ` of ${formatNumber(page.total)}`}
      </Box>
      <IconButton aria-label="Previous page" disabled={!page.previous} onClick={page.previous}>
        <PreviousIcon />
      </IconButton>
      <IconButton aria-label="Next page" disabled={!page.next} onClick={page.next}>
        <NextIcon />
      </IconButton>
    </Box>
  );
  return (
    <Box aria-busy={!page.isCurrent} sx={{ position: 'relative' }}>
      {rows && !page.isCurrent && (
        <LinearProgress
          aria-label="Loading"
          sx={{ position: 'absolute', zIndex: 1, top: 0, insetInline: 16, height: 2 }}
        />
      )}
      <DataTable {...table} rows={rows} footer={footer} />
    </Box>
  );
}
