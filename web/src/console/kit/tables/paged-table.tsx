import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import type { Query } from 'firebase/firestore';
import { Failed } from '@web/ui/feedback/states';
import { DataTable, type TableProps } from './data-table';
import { Pager } from './pager';
import { usePagedQuery } from '../data/use-paged-query';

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
  const footer = rows && <Pager label={table.label} shown={rows.length} {...page} />;
  return (
    <Box aria-busy={!page.isCurrent} sx={{ position: 'relative' }}>
      {rows && !page.isCurrent && (
        <LinearProgress
          aria-label="Loading"
          sx={{ position: 'absolute', zIndex: 1, top: 0, insetInline: 16, height: 2 }}
        />
      )}
      <DataTable {...table} rows={rows} isPartial footer={footer} />
    </Box>
  );
}
