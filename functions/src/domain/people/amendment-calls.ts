import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { languageField, recordIdField } from '../text/fields';
import type { Applicant } from './applicant';
import { applicantDetailsShape } from './applicant-details';

/** Contacts are left out: changing one touches the sign-in, and has calls of its own. */
const ownDetails = z.omit(z.strictObject(applicantDetailsShape()), { email: true, mobile: true });

/** `details` holds only what is to change. `language` is for the messages about its fields. */
export const correctOwnDetails = defineCall(
  'candidate',
  'correctOwnDetails',
  z.object({ language: languageField, details: z.partial(ownDetails) }),
).returning<{ applicant: Applicant }>();

export const withdrawPost = defineCall(
  'candidate',
  'withdrawPost',
  z.object({ postId: recordIdField() }),
).returning<{ applicant: Applicant }>();
