import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import { getAuditTrail, isWithin, type AuditFilter, type TrailEntry } from '@domain/audit-filter';
import { call } from '@web/firebase/calls';
import { useLoaded } from '@web/firebase/use-loaded';
import { WhenLoaded } from '@web/ui/feedback/states';
import { DataTable, type TableProps } from '@web/console/kit/tables/data-table';

interface ApplicantTrailProps extends TableProps<TrailEntry> {
  search: string;
  filter: AuditFilter;
}

/** All that concerns a person, whichever record each entry is filed under. */
export function ApplicantTrail({ search, filter, ...table }: ApplicantTrailProps) {
  const trail = useLoaded(useCallback(() => call(getAuditTrail, { search }), [search]));
  return (
    <WhenLoaded loaded={trail}>
      {({ people, entries }) => (
        <>
          {people.length > 0 && (
            <div role="status">
              Entries that concern{' '}
              {people.map(({ id, fullname }, place) => (
                <span key={id}>
                  {place > 0 && ', '}
                  <Link to={`/adminuser/${id}`}>{fullname}</Link> ({id})
                </span>
              ))}
            </div>
          )}
          <DataTable {...table} rows={entries.filter((entry) => isWithin(entry, filter))} />
        </>
      )}
    </WhenLoaded>
  );
}
