import { sendEnquiry } from '../../domain/messages/enquiry-calls';
import { handle } from '../../platform/calls/dispatch';
import { receiveEnquiry } from './receive';

export const enquiryHandlers = [handle(sendEnquiry, receiveEnquiry)];
