import type { Query, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import type { Applicant } from '../../domain/people/applicant';
import type { CollectionPath } from '../../domain/stored-places';
import { collectionOf } from '../../platform/database/firestore';

/** What can tell who a record is about. `contacts` are the mobile and the e-mail address. */
export type Identifier = 'id' | 'rollNumber' | 'name' | 'address' | 'contacts';

type Find<Found> = (person: Applicant) => Promise<Found[]>;

interface Shown<Found> {
  /** Its name in the downloaded file. Once released, it is never renamed or dropped. */
  field: string;
  /** For a place where the purge must reach more than the person may be shown. */
  find?: Find<Found>;
  show(found: Found[], person: Applicant): unknown;
}

interface LeftOut {
  leftOutBecause: string;
}

interface Remains {
  reason: string;
  /** All that may still be found here of a person who has been purged. */
  leaves: Identifier[];
}

/** Deleting and scrubbing must be safe to repeat. */
type Purge<Found> =
  | { fate: 'delete'; run(found: Found, person: Applicant): Promise<unknown> }
  | ({ fate: 'scrub'; run(found: Found, person: Applicant): Promise<unknown> } & Remains)
  | ({ fate: 'keep' } & Remains);

interface Rules<Found> {
  find: Find<Found>;
  download: Shown<Found> | LeftOut;
  purge: Purge<Found>;
}

export type Declaration =
  { about: 'nobody' | 'staff'; holds: string } | ({ about: 'applicants' } & Rules<unknown>);

export const aboutNobody = (holds: string): Declaration => ({ about: 'nobody', holds });

/** An applicant's download and purge have no business here. */
export const aboutStaff = (holds: string): Declaration => ({ about: 'staff', holds });

export function aboutApplicants<Found>(rules: Rules<Found>): Declaration {
  return { about: 'applicants', ...rules };
}

/** For files about many people, which neither the download nor the purge opens. */
export function keptAsItIs({ leftOutBecause, ...remains }: LeftOut & Remains): Declaration {
  const find = () => Promise.resolve([]);
  return aboutApplicants({
    find,
    download: { leftOutBecause },
    purge: { fate: 'keep', ...remains },
  });
}

export async function docsOf<Data>(...queries: Query<Data>[]) {
  const found = await Promise.all(queries.map((query) => query.get()));
  return found.flatMap(({ docs }) => docs);
}

export function byApplicantId(path: CollectionPath) {
  return ({ id }: Applicant) => docsOf(collectionOf(path).where('applicantId', '==', id));
}

/** For a collection whose document ids are known from the applicant's record. */
export function byDocumentId(path: CollectionPath, idOf: (person: Applicant) => string) {
  return async (person: Applicant) => {
    const doc = await collectionOf(path).doc(idOf(person)).get();
    return doc.exists ? [doc as QueryDocumentSnapshot] : [];
  };
}

export const showWhole = (docs: QueryDocumentSnapshot[]) =>
  docs.map((doc) => ({ ...doc.data(), id: doc.id }));

export const DELETE = {
  fate: 'delete',
  run: ({ ref }: QueryDocumentSnapshot) => ref.delete(),
} as const;
