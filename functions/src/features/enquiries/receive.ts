import { ID_ALPHABET } from '../../domain/people/account-id';
import type { EnquiryInput } from '../../domain/messages/enquiry-calls';
import { REFERENCE_PREFIX, tidyPhone, type Enquiry } from '../../domain/messages/enquiry';
import type { CallContext } from '../../platform/calls/dispatch';
import { db } from '../../platform/database/firestore';
import { readSettings } from '../../records/collections';
import { enquiries } from '../../records/enquiries';
import { enqueue } from '../../platform/background/outbox';
import { enforceRateLimit } from '../../platform/calls/rate-limits';
import { randomText } from '../../platform/secrecy';
import { acknowledgement, copyForSupport } from './enquiry-mail';

export async function receiveEnquiry(
  { requestId, ...typed }: EnquiryInput & Pick<Enquiry, 'applicantId'>,
  context: Omit<CallContext<'public'>, 'caller'>,
) {
  const { now } = context;
  const ref = enquiries.doc(requestId);
  const [earlier, { organisation }] = await Promise.all([ref.get(), readSettings()]);
  if (!earlier.exists) await enforceRateLimit('contact', [typed.email], context);
  const { reference } = await db.runTransaction(async (transaction) => {
    const stored = (await transaction.get(ref)).data();
    if (stored) return stored;
    const enquiry: Enquiry = {
      ...typed,
      phone: tidyPhone(typed.phone),
      id: ref.id,
      reference: REFERENCE_PREFIX + randomText(ID_ALPHABET, 7),
      receivedAt: now,
      state: 'open',
      replies: [],
    };
    transaction.create(ref, enquiry);
    const { supportEmail } = organisation;
    for (const [to, email] of [
      [enquiry.email, acknowledgement(enquiry, supportEmail)],
      [supportEmail, copyForSupport(enquiry)],
    ] as const) {
      enqueue(transaction, { email: to }, { lane: 'urgent', purpose: 'enquiry', email }, now);
    }
    return enquiry;
  });
  return { reference };
}
