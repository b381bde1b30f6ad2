import type { Firestore } from 'firebase-admin/firestore';
import { standingTestFees } from '../../functions/src/features/payments/test-fees';
import { Advice } from '../stack/advice';
import type { OperatorConfig } from './operator-config';

/** Keeps live keys from a project where a fee paid with test keys would open the real exam. */
export async function assertNoTestFees(config: OperatorConfig, db: Firestore): Promise<void> {
  if (!config.RAZORPAY_KEY_ID?.startsWith('rzp_live_')) return;
  const ids = await standingTestFees(db).catch((error: Error) => {
    throw new Advice(
      `The project's payments could not be read. Create its Firestore database, and run \`gcloud auth login --update-adc\`.\n${error.message}`,
    );
  });
  if (ids.length === 0) return;
  throw new Advice(
    `Live keys are refused, as fees paid with test keys would open the real exam and count on merit lists. They include ${ids.join(', ')}.\nGo live in a fresh project. Or, while the test keys are deployed, refund every test fee in Razorpay's dashboard and deploy again.`,
  );
}
