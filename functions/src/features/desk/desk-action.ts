import type { Transaction } from 'firebase-admin/firestore';
import type { Applicant } from '../../domain/people/applicant';
import { settleNamesakes } from '../../domain/people/desk-calls';
import { assertNotErased, readApplicant } from '../../records/applicants';
import { audit } from '../../platform/database/audit';
import type { CallContext } from '../../platform/calls/dispatch';
import { applicants } from '../../records/collections';
import { once } from '../../platform/calls/requests';

interface Change {
  before?: object | null;
  after?: object | null;
}

/** Changes one applicant, once for each request, together with the audit entry that says why. */
export async function deskAction(
  { name }: { name: string },
  input: { requestId: string; applicantId: string; reason: string },
  { caller, now }: CallContext<'admin'>,
  work: (transaction: Transaction, applicant: Applicant) => Promise<Change> | Change,
): Promise<null> {
  const { requestId, applicantId, reason } = input;
  await once({ call: name, requestId }, now, async (transaction) => {
    const applicant = await readApplicant(applicantId, transaction);
    // A namesake's list must not be held up for ever by someone's erasure.
    if (name !== settleNamesakes.name) assertNotErased(applicant);
    const change = await work(transaction, applicant);
    const entry = { action: name, collection: applicants.id, recordId: applicantId, reason };
    audit(transaction, { by: caller.id, ...entry, ...change });
  });
  return null;
}
