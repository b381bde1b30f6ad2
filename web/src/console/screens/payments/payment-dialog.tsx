import { useCallback } from 'react';
import { query, where } from 'firebase/firestore';
import type { Payment } from '@domain/payments/ledger';
import { formatDateTime } from '@domain/time';
import { useLoaded } from '@web/firebase/use-loaded';
import { Facts } from '@web/ui/layout/facts';
import { InvoiceSheet } from '@web/ui/recruitment/invoice-sheet';
import { Column } from '@web/ui/layout/stacks';
import { Note } from '@web/ui/feedback/note';
import { WhenLoaded } from '@web/ui/feedback/states';
import { ConsoleDialog } from '@web/console/kit/dialogs';
import { newestFirst } from '@web/console/kit/data/live';
import {
  chargeOf,
  exactRupees,
  methodOf,
  ORIGIN_NAMES,
  Payer,
  PaymentChips,
  REFUND_LOOKS,
} from './ledger-cells';
import { invoices, payments, readAll, refunds } from './ledger-records';
import { RecheckButton } from './recheck-button';

function PaymentFacts(payment: Payment) {
  return (
    <>
      <Facts
        facts={[
          ['Payer', <Payer key="payer" {...payment} />],
          ['Status', <PaymentChips key="state" {...payment} />],
          ['Time', formatDateTime(payment.createdAt)],
          ['Amount', `${exactRupees(payment.amountPaise)}, ${methodOf(payment)}`],
          ['Gateway charge', chargeOf(payment)],
          ['Order', payment.orderId],
        ]}
      />
      {payment.failure && <Note tone="warning">{payment.failure}</Note>}
    </>
  );
}

export function PaymentDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const load = useCallback(
    () =>
      Promise.all([
        readAll(query(payments, where('id', '==', id))),
        readAll(query(refunds, where('paymentId', '==', id))),
        readAll(query(invoices, where('paymentId', '==', id))),
      ]),
    [id],
  );
  const records = useLoaded(load);
  return (
    <ConsoleDialog title={id} width="md" onClose={onClose}>
      <WhenLoaded loaded={records}>
        {([[payment], returns, documents]) => (
          <Column>
            {payment ? <PaymentFacts {...payment} /> : <Note>The ledger has no such payment.</Note>}
            <RecheckButton id={id} onDone={records.reload} />
            {newestFirst(returns).map(({ id, origin, amountPaise, state, updatedAt, remark }) => (
              <Note key={id} title={`${ORIGIN_NAMES[origin]}: ${exactRupees(amountPaise)}`}>
                {REFUND_LOOKS[state].label}, {formatDateTime(updatedAt)}. {remark}
              </Note>
            ))}
            {newestFirst(documents).map((invoice) => (
              <InvoiceSheet key={invoice.id} invoice={invoice} language="en" />
            ))}
          </Column>
        )}
      </WhenLoaded>
    </ConsoleDialog>
  );
}
