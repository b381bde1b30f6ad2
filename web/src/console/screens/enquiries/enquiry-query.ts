import { query, where } from 'firebase/firestore';
import { REFERENCE_PREFIX, tidyPhone, type Enquiry } from '@domain/messages/enquiry';
import { tidyCode, tidyEmail } from '@domain/text/typed-text';
import { enquiries, enquiriesIn } from '@web/console/kit/data/firestore';

function lookUp(search: string) {
  if (search.includes('@')) return where('email', '==', tidyEmail(search));
  if (!/[a-z]/i.test(search) && search.length > 7) return where('phone', '==', tidyPhone(search));
  const code = tidyCode(search).toUpperCase().replace(REFERENCE_PREFIX, '');
  return where('reference', '==', REFERENCE_PREFIX + code);
}

/** A search looks through open and answered alike. */
export function enquiryQuery(state: Enquiry['state'], search: string | undefined) {
  if (search) return query(enquiries, lookUp(search));
  return enquiriesIn(state);
}
