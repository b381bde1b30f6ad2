import type { DocumentReference, Query } from 'firebase-admin/firestore';
import type { Applicant } from '../../domain/people/applicant';
import { auditEntriesOn, erasures } from '../../records/applicant-file';
import { auditLog } from '../../platform/database/audit';
import { collectionOf, db } from '../../platform/database/firestore';
import { applicants } from '../../records/collections';
import { enquiries, enquiriesFrom } from '../../records/enquiries';
import { jobs } from '../../platform/background/jobs';
import { mobileClaimRef } from '../../records/mobile-claims';
import { mobileCodes } from '../../records/mobile-codes';
import { namesakeRulings } from '../../records/namesake-rulings';
import { LANES, outboxLane } from '../../platform/background/outbox';
import { passwordLinks } from '../../records/password-links';
import { removeSignIn } from '../../records/sign-in-accounts';

/** Found by `applicantId`. Orders, payments, refunds and invoices are tax records, and stay. */
const OWN_COLLECTIONS = ['papers', 'answerSheets', 'markings', 'scorecards', 'reminders'];

/** An entry goes on saying which admin did what and when. */
const REDACTED = { before: null, after: null, reason: 'Erased at the applicant’s request' };

async function refsOf(queries: Query[]): Promise<DocumentReference[]> {
  const found = await Promise.all(queries.map((query) => query.select().get()));
  return found.flatMap(({ docs }) => docs.map(({ ref }) => ref));
}

async function deleteAll(queries: Query[]) {
  await Promise.all((await refsOf(queries)).map((ref) => ref.delete()));
}

async function updateAll(queries: Query[], change: Record<string, unknown>) {
  await Promise.all((await refsOf(queries)).map((ref) => ref.update(change)));
}

async function deleteEnquiries(refs: DocumentReference[]) {
  await updateAll(
    refs.map(({ id }) => auditEntriesOn(enquiries.id, id)),
    REDACTED,
  );
  await Promise.all(refs.map((ref) => ref.delete()));
}

/** What came from their e-mail address goes too, unless another applicant has that address. */
async function purgeEnquiries(applicant: Applicant) {
  await deleteEnquiries((await enquiriesFrom(applicant)).map(({ ref }) => ref));
  const { email } = applicant;
  const sharers = await applicants.where('email', '==', email).limit(2).select().get();
  if (sharers.size > 1) return;
  await deleteEnquiries(await refsOf([enquiries.where('email', '==', email)]));
  await deleteAll(
    LANES.map((lane) => outboxLane(lane).where('to', '==', email).where('accountPath', '==', null)),
  );
}

/** An export or a round of reminders records the search that it was made from. */
async function purgeSearchesFor({ fullname, nameKey, email, mobile }: Applicant) {
  const searches = [fullname, nameKey, email, mobile];
  await updateAll([auditLog.where('after.search', 'in', searches)], { 'after.search': 'Erased' });
  await updateAll([jobs.where('params.search', 'in', searches)], { 'params.search': 'Erased' });
}

function leaveSharedRecords({ id, mobile }: Applicant) {
  return db.runTransaction(async (transaction) => {
    const claimRef = mobileClaimRef(mobile);
    const [claim, held, rulings] = await Promise.all([
      transaction.get(claimRef).then((found) => found.data()),
      // A number that was corrected stays held, so there may be more than one.
      transaction.get(claimRef.parent.where('heldBy', '==', id)),
      transaction.get(namesakeRulings.where('applicantIds', 'array-contains', id)),
    ]);
    const waiting = claim?.waiting.filter(({ applicantId }) => applicantId !== id) ?? [];
    if (claim?.heldBy || waiting.length > 0) transaction.update(claimRef, { waiting });
    else transaction.delete(claimRef);
    for (const { ref } of held.docs) transaction.delete(ref);

    const others = (ids: string[]) => ids.filter((other) => other !== id);
    for (const doc of rulings.docs) {
      const applicantIds = others(doc.data().applicantIds);
      const people = doc
        .data()
        .people.map((person) => ({ applicantIds: others(person.applicantIds) }))
        .filter((person) => person.applicantIds.length > 0);
      if (applicantIds.length < 2) transaction.delete(doc.ref);
      else transaction.update(doc.ref, { applicantIds, people });
    }
  });
}

/**
 * Safe to repeat: the applicant's record, from which the rest is found, goes last. The roll number
 * stays reserved, since published lists still show it.
 */
export async function purge(id: string): Promise<void> {
  const ref = applicants.doc(id);
  const applicant = (await ref.get()).data();
  if (applicant) {
    await removeSignIn(id);
    await deleteAll([
      ...OWN_COLLECTIONS.map((name) => collectionOf(name).where('applicantId', '==', id)),
      ...[...LANES.map(outboxLane), passwordLinks].map((source: Query) =>
        source.where('accountPath', '==', ref.path),
      ),
    ]);
    await Promise.all([
      mobileCodes.doc(id).delete(),
      updateAll([auditEntriesOn(applicants.id, id)], REDACTED),
      purgeEnquiries(applicant),
      purgeSearchesFor(applicant),
      leaveSharedRecords(applicant),
    ]);
  }
  await db.batch().delete(ref).delete(erasures.doc(id)).commit();
}
