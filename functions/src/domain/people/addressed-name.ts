import { defineText } from '../text/language';
import type { Applicant } from './applicant';

const text = defineText({ anyone: 'applicant' }, { anyone: 'आवेदक' });

/** What follows "Dear". Until the contacts have been checked and confirmed, a stranger may be reading. */
export function addressedName(person: Pick<Applicant, 'fullname' | 'language' | 'mobileVerified'>) {
  return person.mobileVerified ? person.fullname : text[person.language].anyone;
}
