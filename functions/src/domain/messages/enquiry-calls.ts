import * as z from 'zod/mini';
import { ENQUIRY_LIMITS, ENQUIRY_STATES } from './enquiry';
import { fieldText, type FieldText } from '../text/field-text';
import {
  emailField,
  languageField,
  paragraphsField,
  recordIdField,
  requestIdField,
  textField,
} from '../text/fields';
import { defineCall } from '../contract';

/** Many people have one name, and a phone may be a landline, so neither is demanded. */
export function enquiryShape(say: FieldText) {
  return {
    firstName: textField({ limit: 60, required: say.required, say }),
    lastName: textField({ limit: 60, say }),
    email: emailField(say),
    phone: textField({ limit: 30, say }),
    message: paragraphsField({ limit: ENQUIRY_LIMITS.letters, required: say.required, say }),
  };
}

const enquiryInput = z.object({
  requestId: requestIdField,
  language: languageField,
  ...enquiryShape(fieldText.en),
});
export type EnquiryInput = z.output<typeof enquiryInput>;

export const sendEnquiry = defineCall('public', 'sendEnquiry', enquiryInput).returning<{
  reference: string;
}>();

/** The same from a candidate who is signed in, which proves whose it is. */
export const sendOwnEnquiry = defineCall('candidate', 'sendEnquiry', enquiryInput).returning<{
  reference: string;
}>();

export const replyField = paragraphsField({
  limit: ENQUIRY_LIMITS.letters,
  required: 'Write a reply',
});

/** Mails the reply to the sender, and marks the enquiry as answered. */
export const replyToEnquiry = defineCall(
  'admin',
  'replyToEnquiry',
  z.object({ requestId: requestIdField, enquiryId: recordIdField(), text: replyField }),
).returning<null>();

/** For an enquiry that was answered by other means, or that needs another look. */
export const markEnquiry = defineCall(
  'admin',
  'markEnquiry',
  z.object({ enquiryId: recordIdField(), state: z.enum(ENQUIRY_STATES) }),
).returning<null>();
