import { limit, query, where } from 'firebase/firestore';
import * as z from 'zod/mini';
import { getGatewayMode } from '@domain/payments/payment-calls';
import { recordIdField } from '@domain/text/fields';
import { call } from '@web/firebase/calls';
import { useLoaded } from '@web/firebase/use-loaded';
import { Note } from '@web/ui/feedback/note';
import { WhenLoaded } from '@web/ui/feedback/states';
import { useFilters, useSetFilters } from '@web/console/kit/tables/filters';
import { useLiveList } from '@web/console/kit/data/live';
import { FeesStoppedNote } from '@web/console/kit/fees-stopped-note';
import { Screen } from '@web/console/kit/screen';
import { useUrlTabs } from '@web/console/kit/url-tabs';
import { DisagreementsTab } from './disagreements-tab';
import { disagreements, refunds } from './ledger-records';
import { LedgerTab } from './ledger-tab';
import { MonthEndTab } from './month-end-tab';
import { PaymentDialog } from './payment-dialog';
import { RefundsTab } from './refunds-tab';

const OPEN_RECORD = z.object({ payment: recordIdField() });
const MOST_COUNTED = 99;

const loadMode = () => call(getGatewayMode, {});

function counted(label: string, waiting: unknown[] = []): string {
  if (waiting.length === 0) return label;
  return `${label} (${waiting.length > MOST_COUNTED ? `${MOST_COUNTED}+` : waiting.length})`;
}

function Tabs({ isTest }: { isTest: boolean }) {
  const some = limit(MOST_COUNTED + 1);
  const requests = useLiveList(
    query(refunds, where('state', '==', 'requested'), where('isTest', '==', isTest), some),
  );
  const open = useLiveList(query(disagreements, where('isOpen', '==', true), some));
  const { tab, tabBar } = useUrlTabs('Payments', {
    ledger: 'Ledger',
    refunds: counted('Refunds', requests),
    disagreements: counted('Disagreements', open),
    month: 'Month end',
  });
  return (
    <>
      {isTest && (
        <Note tone="warning" title="Test mode">
          Razorpay’s test keys are in use, so no real money moves. Once the keys are live, a test
          fee opens no exam, and stays out of totals, invoice numbers and merit lists.
        </Note>
      )}
      {tabBar}
      {tab === 'ledger' && <LedgerTab isTest={isTest} />}
      {tab === 'refunds' && <RefundsTab isTest={isTest} />}
      {tab === 'disagreements' && <DisagreementsTab />}
      {tab === 'month' && <MonthEndTab />}
    </>
  );
}

export default function PaymentsScreen() {
  const mode = useLoaded(loadMode);
  const { payment } = useFilters(OPEN_RECORD);
  const setFilters = useSetFilters();
  return (
    <Screen title="Payments">
      <FeesStoppedNote />
      <WhenLoaded loaded={mode}>{(found) => <Tabs {...found} />}</WhenLoaded>
      {payment && <PaymentDialog id={payment} onClose={() => setFilters({ payment: '' })} />}
    </Screen>
  );
}
