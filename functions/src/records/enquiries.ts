import type { Applicant } from '../domain/people/applicant';
import type { Enquiry } from '../domain/messages/enquiry';
import { collectionOf } from '../platform/database/firestore';

export const enquiries = collectionOf<Enquiry>('enquiries');

/**
 * Those that can be shown to be the applicant's. An e-mail address is never proved, and a number
 * may have been someone else's before they confirmed it, so an earlier enquiry must match on both.
 */
export async function enquiriesFrom({ email, mobile, mobileVerified }: Applicant) {
  if (!mobileVerified) return [];
  const { docs } = await enquiries.where('phone', '==', mobile).get();
  return docs.filter(
    (doc) => doc.data().receivedAt >= mobileVerified.at || doc.data().email === email,
  );
}
