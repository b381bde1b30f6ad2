import type { Transaction } from 'firebase-admin/firestore';
import { markEnquiry, replyToEnquiry } from '../../domain/messages/enquiry-calls';
import { ENQUIRY_LIMITS, type Enquiry } from '../../domain/messages/enquiry';
import { audit } from '../../platform/database/audit';
import { handle } from '../../platform/calls/dispatch';
import { db } from '../../platform/database/firestore';
import { readSettings } from '../../records/collections';
import { enquiries } from '../../records/enquiries';
import { enqueue } from '../../platform/background/outbox';
import { Refusal } from '../../platform/calls/refusal';
import { once } from '../../platform/calls/requests';
import { replyMail } from './enquiry-mail';

async function readEnquiry(transaction: Transaction, id: string): Promise<Enquiry> {
  const enquiry = (await transaction.get(enquiries.doc(id))).data();
  if (enquiry) return enquiry;
  throw new Refusal('no-such-enquiry', 'That enquiry no longer exists.', { code: 'not-found' });
}

/** The log outlives an erasure, so it gets the states and none of the words. */
function change(
  transaction: Transaction,
  enquiry: Enquiry,
  update: Pick<Enquiry, 'state'> & Partial<Enquiry>,
  author: { by: string; action: string },
): void {
  transaction.update(enquiries.doc(enquiry.id), update);
  audit(transaction, {
    ...author,
    collection: enquiries.id,
    recordId: enquiry.id,
    before: { state: enquiry.state },
    after: { state: update.state },
  });
}

export const enquiryHandlers = [
  handle(replyToEnquiry, async ({ requestId, enquiryId, text }, { caller: { id: by }, now }) => {
    const { supportEmail } = (await readSettings()).organisation;
    await once({ call: replyToEnquiry.name, requestId }, now, async (transaction) => {
      const enquiry = await readEnquiry(transaction, enquiryId);
      if (enquiry.replies.length >= ENQUIRY_LIMITS.replies) {
        throw new Refusal(
          'too-many-replies',
          `An enquiry holds ${ENQUIRY_LIMITS.replies} replies. Carry on by e-mail.`,
        );
      }
      const replies = [...enquiry.replies, { text, by, at: now }];
      change(
        transaction,
        enquiry,
        { state: 'answered', replies },
        { by, action: replyToEnquiry.name },
      );
      const email = replyMail(enquiry, text, supportEmail);
      enqueue(
        transaction,
        { email: enquiry.email, enquiryId },
        { lane: 'urgent', purpose: 'enquiry', email },
        now,
      );
    });
    return null;
  }),

  handle(markEnquiry, ({ enquiryId, state }, { caller }) =>
    db.runTransaction(async (transaction) => {
      const enquiry = await readEnquiry(transaction, enquiryId);
      if (enquiry.state !== state) {
        change(transaction, enquiry, { state }, { by: caller.id, action: markEnquiry.name });
      }
      return null;
    }),
  ),
];
