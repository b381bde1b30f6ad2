import { FieldPath, type QueryDocumentSnapshot } from 'firebase-admin/firestore';
import type { Applicant } from '../../domain/people/applicant';
import { collectionOf } from '../../platform/database/firestore';
import { aboutApplicants, byApplicantId, DELETE, docsOf, showWhole } from './declaration';

const TAX_RECORD = 'It is a tax record';

export const orders = aboutApplicants({
  find: byApplicantId('orders'),
  download: { field: 'orders', show: showWhole },
  purge: { fate: 'keep', reason: TAX_RECORD, leaves: ['id'] },
});

export const payments = aboutApplicants({
  find: byApplicantId('payments'),
  download: { field: 'payments', show: showWhole },
  purge: { fate: 'keep', reason: TAX_RECORD, leaves: ['id', 'name'] },
});

export const invoices = aboutApplicants({
  find: byApplicantId('invoices'),
  download: { field: 'invoices', show: showWhole },
  purge: { fate: 'keep', reason: TAX_RECORD, leaves: ['id', 'name', 'address'] },
});

export const refunds = aboutApplicants<QueryDocumentSnapshot>({
  find: byApplicantId('refunds'),
  download: { field: 'refunds', show: showWhole },
  purge: {
    fate: 'scrub',
    run: ({ ref }) => ref.update({ reason: '' }),
    reason: `${TAX_RECORD}, but for the candidate’s own words`,
    leaves: ['id', 'name'],
  },
});

export const disagreements = aboutApplicants({
  find: byApplicantId('disagreements'),
  download: { field: 'paymentDisagreements', show: showWhole },
  purge: { fate: 'keep', reason: 'It explains a tax record', leaves: ['id'] },
});

/** Their ids are `{applicant}-{cycle}`. */
function claimsOf({ id }: Applicant) {
  const inOrder = collectionOf('orderClaims').orderBy(FieldPath.documentId());
  return docsOf(inOrder.startAt(`${id}-`).endBefore(`${id}-\uf8ff`));
}

export const orderClaims = aboutApplicants({
  find: claimsOf,
  download: { leftOutBecause: 'They only stop two requests from making two orders' },
  purge: DELETE,
});
