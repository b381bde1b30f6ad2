import type { Applicant } from '../domain/people/applicant';
import { afterDelivery, type Enquiry, type Reply } from '../domain/messages/enquiry';
import type { OutboxMessage } from '../domain/messages/message';
import { collectionOf, db } from '../platform/database/firestore';

export const enquiries = collectionOf<Enquiry>('enquiries');

/** Those that give the applicant's mobile, once it is confirmed. Anyone may have written them. */
export async function enquiriesGivingMobile({ mobile, mobileVerified }: Applicant) {
  return mobileVerified ? (await enquiries.where('phone', '==', mobile).get()).docs : [];
}

/**
 * Those that can be shown to be the applicant's: sent while signed in, or giving both of their
 * contacts. One is not enough, as a relative may give the mobile, and an address is never proved.
 */
export async function enquiriesFrom(person: Applicant) {
  const [signedIn, givingMobile] = await Promise.all([
    enquiries.where('applicantId', '==', person.id).get(),
    enquiriesGivingMobile(person),
  ]);
  const signedOut = givingMobile.filter(
    (doc) => !doc.data().applicantId && doc.data().email === person.email,
  );
  return [...signedIn.docs, ...signedOut];
}

/** A reply that did not leave puts its enquiry back in the queue. Any other message is passed over. */
export async function noteDelivery(
  { enquiryId, createdAt }: OutboxMessage,
  unsent: Reply['unsent'],
): Promise<void> {
  if (!enquiryId) return;
  const ref = enquiries.doc(enquiryId);
  await db.runTransaction(async (transaction) => {
    const enquiry = (await transaction.get(ref)).data();
    if (enquiry) transaction.update(ref, afterDelivery(enquiry, createdAt, unsent));
  });
}
