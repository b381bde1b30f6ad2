import { hasLostMobile, queuedCredentials, type Applicant } from '../../domain/people/applicant';
import { correctContacts, resendMobileCode, verifyMobile } from '../../domain/people/account-calls';
import { assertNotOnHold, readOwnApplicant } from '../../records/applicants';
import { handle } from '../../platform/calls/dispatch';
import { db } from '../../platform/database/firestore';
import { applicants } from '../../records/collections';
import { confirmMobile, readMobileClaim } from '../../records/mobile-claims';
import { sendMobileCode, tryMobileCode } from '../../records/mobile-codes';
import { enforceRateLimit } from '../../platform/calls/rate-limits';
import { Refusal } from '../../platform/calls/refusal';
import { once, wasServed } from '../../platform/calls/requests';
import { newPassword, replacePassword } from '../../records/sign-in-accounts';
import { sendCredentials } from './account-messages';

function awaitingVerification(applicant: Applicant): Applicant {
  assertNotOnHold(applicant.cycle);
  if (!applicant.mobileVerified) return applicant;
  throw new Refusal('already-verified', {
    en: 'Your mobile number is already confirmed. To change your contacts, write to support.',
    hi: 'आपके मोबाइल नंबर की पुष्टि हो चुकी है। संपर्क बदलने के लिए सहायता टीम को लिखें।',
  });
}

export const mobileStepHandlers = [
  handle(verifyMobile, async ({ code }, { caller, now }) => {
    const outcome = await db.runTransaction(async (transaction) => {
      const applicant = await readOwnApplicant(caller, transaction);
      if (applicant.mobileVerified) return applicant;
      assertNotOnHold(applicant.cycle);
      const refusal = await tryMobileCode(transaction, applicant, code, now);
      return refusal ?? confirmMobile(transaction, applicant, { at: now, by: 'code' });
    });
    if (outcome instanceof Refusal) throw outcome;
    return { applicant: outcome };
  }),

  handle(resendMobileCode, async ({ requestId }, context) => {
    const { caller, now } = context;
    const request = { call: resendMobileCode.name, requestId };
    const { id, mobile } = awaitingVerification(await readOwnApplicant(caller));
    if (await wasServed(request)) return null;
    await enforceRateLimit('mobileCode', [id, mobile], context);
    await once(request, now, async (transaction) => {
      sendMobileCode(transaction, await readOwnApplicant(caller, transaction), now);
    });
    return null;
  }),

  handle(correctContacts, async ({ email, mobile }, context) => {
    const { caller, now } = context;
    awaitingVerification(await readOwnApplicant(caller));
    await enforceRateLimit('mobileCode', [caller.id, mobile, email], context);
    const password = newPassword();
    await db.runTransaction(async (transaction) => {
      const before = awaitingVerification(await readOwnApplicant(caller, transaction));
      const newClaim = await readMobileClaim(transaction, mobile);
      if (mobile !== before.mobile)
        (await readMobileClaim(transaction, before.mobile)).leave(before.id);
      newClaim.join(before.id, email);
      const credentials = queuedCredentials(now, !hasLostMobile({ ...before, mobile }));
      const change = { email, mobile, credentials };
      transaction.update(applicants.doc(before.id), change);
      sendCredentials(transaction, { ...before, ...change }, { password, smsPool: 'unverified' });
    });
    // Second, so that a failure leaves this session able to try again. The old password went to
    // the wrong person, and must stop working.
    await replacePassword(applicants.doc(caller.id).path, password);
    return { password };
  }),
];
