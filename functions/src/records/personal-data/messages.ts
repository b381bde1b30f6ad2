import type { QueryDocumentSnapshot } from 'firebase-admin/firestore';
import type { Enquiry } from '../../domain/messages/enquiry';
import type { OutboxMessage } from '../../domain/messages/message';
import type { Applicant } from '../../domain/people/applicant';
import { deliveryOf, LANES, outboxLane } from '../../platform/background/outbox';
import { applicants } from '../collections';
import { enquiries as allEnquiries, enquiriesFrom, enquiriesGivingMobile } from '../enquiries';
import { aboutApplicants, byApplicantId, DELETE, docsOf } from './declaration';

async function isAnothersAddress(email: string, { id }: Applicant) {
  const users = await docsOf(applicants.where('email', '==', email).limit(2).select());
  return users.some((user) => user.id !== id);
}

/**
 * More than is provably theirs, so that their contacts are left nowhere: whatever gives the mobile
 * since they confirmed it, or their address unless another applicant has it too.
 */
export async function enquiriesToPurge(person: Applicant) {
  const { email, mobileVerified } = person;
  const [proved, byMobile, byEmail] = await Promise.all([
    enquiriesFrom(person),
    enquiriesGivingMobile(person),
    (await isAnothersAddress(email, person))
      ? []
      : docsOf(allEnquiries.where('email', '==', email)),
  ]);
  const sinceConfirmed = byMobile.filter(
    (doc) => doc.data().receivedAt >= (mobileVerified?.at ?? 0),
  );
  // One that another applicant sent while signed in is part of their data.
  const unclaimed = [...sinceConfirmed, ...byEmail].filter((doc) => !doc.data().applicantId);
  return [...new Map([...proved, ...unclaimed].map((doc) => [doc.id, doc])).values()];
}

export const enquiries = aboutApplicants<QueryDocumentSnapshot<Enquiry>>({
  find: enquiriesToPurge,
  download: {
    field: 'enquiries',
    find: enquiriesFrom,
    show: (docs) =>
      docs.map((doc) => ({
        ...doc.data(),
        replies: doc.data().replies.map(({ text, at }) => ({ text, at })),
      })),
  },
  purge: DELETE,
});

function messagesToAccount({ id }: Applicant) {
  const { path } = applicants.doc(id);
  return docsOf(...LANES.map((lane) => outboxLane(lane).where('accountPath', '==', path)));
}

/** Answers to an enquiry belong to no account, and go to whatever address it gave. */
async function answersToEnquiries(person: Applicant) {
  const given = (await enquiriesToPurge(person)).map((doc) => doc.data().email);
  const answers = [...new Set([person.email, ...given])].map(async (email) => {
    if (await isAnothersAddress(email, person)) return [];
    const found = await docsOf(
      ...LANES.map((lane) =>
        outboxLane(lane).where('to', '==', email).where('accountPath', '==', null),
      ),
    );
    // An enquiry can give anyone's address, so what still waits for another may not be theirs.
    return found.filter((doc) => email === person.email || doc.data().state !== 'queued');
  });
  return (await Promise.all(answers)).flat();
}

export const outbox = aboutApplicants<QueryDocumentSnapshot<OutboxMessage>>({
  find: async (person) => [
    ...(await messagesToAccount(person)),
    ...(await answersToEnquiries(person)),
  ],
  download: {
    field: 'messages',
    find: messagesToAccount,
    // A provider's error can quote our own configuration.
    show: (docs) => docs.map((doc) => ({ ...deliveryOf(doc.data()), lastError: undefined })),
  },
  purge: DELETE,
});

export const reminders = aboutApplicants({
  find: byApplicantId('reminders'),
  download: { leftOutBecause: 'Each reminder is among their messages' },
  purge: DELETE,
});
