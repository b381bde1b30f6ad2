import Box from '@mui/material/Box';
import type { Findings, ReconciliationReport } from '@domain/payments/reconciliation-report';
import { formatNumber } from '@domain/text/number-text';
import { Note } from '@web/ui/feedback/note';
import { Column } from '@web/ui/layout/stacks';
import { PaymentLink } from './ledger-cells';

function FindingList({ count, first }: Findings) {
  return (
    <Box
      component="ul"
      sx={{ display: 'grid', gap: 0.75, m: 0, mt: 0.75, pl: 2.5, overflowWrap: 'anywhere' }}
    >
      {first.map(({ paymentId, detail }, place) => (
        <li key={place}>
          <PaymentLink id={paymentId} />: {detail}
        </li>
      ))}
      {count > first.length && <li>And {formatNumber(count - first.length)} more.</li>}
    </Box>
  );
}

export function ReconciliationResult({ compared, changes, differences }: ReconciliationReport) {
  return (
    <Column role="status" sx={{ gap: 1.5 }}>
      <div>Payments compared: {formatNumber(compared)}.</div>
      {differences.count > 0 ? (
        <Note tone="warning" title={`Still different (${formatNumber(differences.count)})`}>
          <FindingList {...differences} />
        </Note>
      ) : (
        <Note tone="success">The ledger agrees with Razorpay.</Note>
      )}
      {changes.count > 0 ? (
        <Note title={`Taken in from Razorpay (${formatNumber(changes.count)})`}>
          <FindingList {...changes} />
        </Note>
      ) : (
        <Note>Nothing in the ledger was changed.</Note>
      )}
    </Column>
  );
}
