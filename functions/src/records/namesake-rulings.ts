import { createHash } from 'node:crypto';
import type { Transaction } from 'firebase-admin/firestore';
import { namesakeKey, type NameAndBirth, type NamesakeRuling } from '../domain/people/namesakes';
import { collectionOf } from '../platform/database/firestore';
import { applicants } from './collections';

export const namesakeRulings = collectionOf<NamesakeRuling>('namesakeRulings');

/** Hashed, as a name may hold characters that a document id cannot. */
export function rulingRef(member: NameAndBirth) {
  return namesakeRulings.doc(createHash('sha256').update(namesakeKey(member)).digest('hex'));
}

/** Everyone with this name and date of birth, earliest first, and the ruling on them if any. */
export async function readNamesakes(member: NameAndBirth, transaction?: Transaction) {
  const query = applicants.where('nameKey', '==', member.nameKey).where('dob', '==', member.dob);
  const ref = rulingRef(member);
  const [found, ruling] = await Promise.all([
    transaction ? transaction.get(query) : query.get(),
    transaction ? transaction.get(ref) : ref.get(),
  ]);
  const group = found.docs.map((doc) => doc.data());
  group.sort((one, other) => one.registeredAt - other.registeredAt);
  return { group, ruling: ruling.data() };
}

export function withoutApplicant(people: NamesakeRuling['people'], id: string) {
  return people
    .map(({ applicantIds }) => ({ applicantIds: applicantIds.filter((other) => other !== id) }))
    .filter(({ applicantIds }) => applicantIds.length > 0);
}
