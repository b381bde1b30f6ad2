import { useCallback } from 'react';
import Box from '@mui/material/Box';
import * as z from 'zod/mini';
import { textField } from '@domain/text/fields';
import { PAYMENT_STATES, type Payment } from '@domain/payments/ledger';
import { openPeriodSchema, planLedgerQuery } from '@domain/payments/ledger-filter';
import { formatDateTime } from '@domain/time';
import { useLoaded } from '@web/firebase/use-loaded';
import { WhenLoaded } from '@web/ui/feedback/states';
import { SecondLine } from '@web/console/kit/tables/cells';
import type { TableColumn } from '@web/console/kit/tables/columns';
import { DataTable } from '@web/console/kit/tables/data-table';
import {
  DateFilter,
  FilterBar,
  SearchFilter,
  SelectFilter,
  useFilters,
} from '@web/console/kit/tables/filters';
import { plannedQuery } from '@web/console/kit/data/firestore';
import { PagedTable } from '@web/console/kit/tables/paged-table';
import {
  chargeOf,
  exactRupees,
  methodOf,
  Payer,
  PAYMENT_LOOKS,
  PaymentChips,
  PaymentLink,
} from './ledger-cells';
import { GATEWAY_ID, MOST_PAYERS_FOUND, payments, searchPayments } from './ledger-records';
import { RecheckButton } from './recheck-button';
import { Totals } from './totals';

const FILTERS = z.object({
  ...openPeriodSchema.shape,
  search: textField({ limit: 254 }),
  state: z.enum(PAYMENT_STATES),
});

const COLUMNS: TableColumn<Payment>[] = [
  {
    header: 'Payment',
    width: 220,
    onPhone: 'title',
    cell: ({ id, createdAt }) => (
      <>
        <PaymentLink id={id} />
        <SecondLine>{formatDateTime(createdAt)}</SecondLine>
      </>
    ),
  },
  { header: 'Payer', width: 170, grows: true, cell: (payment) => <Payer {...payment} /> },
  { header: 'Method', width: 110, cell: methodOf },
  { header: 'Status', width: 220, grows: true, cell: (payment) => <PaymentChips {...payment} /> },
  {
    header: 'Charge',
    width: 90,
    align: 'right',
    cell: chargeOf,
  },
  {
    header: 'Amount',
    width: 110,
    align: 'right',
    cell: ({ amountPaise }) => <b>{exactRupees(amountPaise)}</b>,
  },
];

function Found({ search }: { search: string }) {
  const found = useLoaded(useCallback(() => searchPayments(search), [search]));
  const advice = GATEWAY_ID.test(search) ? (
    <Box sx={{ mt: 1 }}>
      <RecheckButton id={search} />
    </Box>
  ) : (
    `A name is matched from its start, and finds the first ${MOST_PAYERS_FOUND} applicants.`
  );
  const table = {
    label: 'Payments',
    columns: COLUMNS,
    empty: { title: 'No payment matches', advice },
  };
  return (
    <WhenLoaded loaded={found}>
      {(matching) =>
        matching ? <PagedTable {...table} query={matching} /> : <DataTable {...table} rows={[]} />
      }
    </WhenLoaded>
  );
}

export function LedgerTab({ isTest }: { isTest: boolean }) {
  const { search, ...filter } = useFilters(FILTERS);
  const disabled = Boolean(search);
  const states = Object.entries(PAYMENT_LOOKS).map(([state, { label }]) => [state, label] as const);
  return (
    <>
      <FilterBar keeps={['tab', 'payment']}>
        <SearchFilter placeholder="Name, ID, mobile, payment or invoice" />
        <SelectFilter name="state" label="Status" options={states} disabled={disabled} />
        <DateFilter name="from" label="From" disabled={disabled} />
        <DateFilter name="to" label="To" disabled={disabled} />
      </FilterBar>
      {search ? (
        <Found search={search} />
      ) : (
        <>
          <Totals from={filter.from} to={filter.to} />
          <PagedTable
            label="Payments"
            columns={COLUMNS}
            query={plannedQuery(payments, planLedgerQuery(filter, isTest))}
            empty={{ title: 'No payments here', advice: 'Each attempt to pay appears as it ends.' }}
          />
        </>
      )}
    </>
  );
}
