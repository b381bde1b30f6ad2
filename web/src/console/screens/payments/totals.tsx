import { useCallback } from 'react';
import { totalLedger, type LedgerTotals } from '@domain/payments/payment-calls';
import type { Period } from '@domain/payments/ledger-filter';
import { formatNumber } from '@domain/text/number-text';
import { call } from '@web/firebase/calls';
import { useLoaded } from '@web/firebase/use-loaded';
import { Failed } from '@web/ui/feedback/states';
import { Figure } from '@web/console/kit/figure';
import { Tiles } from '@web/console/kit/screen';
import { exactRupees } from './ledger-cells';

const returnedOf = (totals: LedgerTotals) => totals.refundedPaise + totals.chargedBackPaise;

/** Of the payments made in the period, whenever they were refunded. */
export function Totals({ from, to }: Partial<Period>) {
  const load = useCallback(() => call(totalLedger, { from, to }), [from, to]);
  const { data, failure, reload } = useLoaded(load);
  if (failure) return <Failed failure={failure} onRetry={reload} />;
  const rupees = (of: (totals: LedgerTotals) => number) => data && exactRupees(of(data));
  return (
    <Tiles>
      <Figure
        label="Captured"
        value={rupees(({ capturedPaise }) => capturedPaise)}
        remark={
          data && `${formatNumber(data.payments)} ${data.payments === 1 ? 'payment' : 'payments'}`
        }
      />
      <Figure label="Returned" value={rupees(returnedOf)} remark="Refunds and lost disputes" />
      <Figure
        label="Gateway charges"
        value={rupees(({ gatewayChargePaise }) => gatewayChargePaise)}
        remark="With their GST"
      />
      <Figure
        label="Net"
        value={rupees(
          (totals) => totals.capturedPaise - returnedOf(totals) - totals.gatewayChargePaise,
        )}
        remark="Before paying GST"
      />
    </Tiles>
  );
}
