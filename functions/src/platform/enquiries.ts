import type { Enquiry } from '../domain/enquiry';
import { collectionOf } from './database';

export const enquiries = collectionOf<Enquiry>('enquiries');
