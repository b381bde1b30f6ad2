import type { Enquiry } from '../../domain/enquiry';
import { collectionOf } from '../../platform/database';

export const enquiries = collectionOf<Enquiry>('enquiries');
