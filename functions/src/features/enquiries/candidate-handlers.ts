import { sendOwnEnquiry } from '../../domain/messages/enquiry-calls';
import { handle } from '../../platform/calls/dispatch';
import { readOwnApplicant } from '../../records/applicants';
import { receiveEnquiry } from './receive';

export const enquiryHandlers = [
  handle(sendOwnEnquiry, async (input, context) => {
    const { id } = await readOwnApplicant(context.caller);
    return receiveEnquiry({ ...input, applicantId: id }, context);
  }),
];
