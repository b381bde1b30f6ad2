import * as z from 'zod/mini';
import type { Applicant } from './applicant';
import { applicantDetailsShape } from './applicant-details';
import { fieldText } from '../text/field-text';
import {
  emailField,
  languageField,
  mobileCodeField,
  mobileField,
  passwordField,
  recordIdField,
  requestIdField,
  textField,
} from '../text/fields';
import { defineCall } from '../contract';

const postChoice = {
  advertisementId: recordIdField(fieldText.en.postRequired),
  postId: recordIdField(fieldText.en.postRequired),
};

/** Answers alike whether or not the person was already registered. */
export const register = defineCall(
  'public',
  'register',
  z.object({
    requestId: requestIdField,
    language: languageField,
    consent: z.literal(true, fieldText.en.consentRequired),
    ...postChoice,
    ...applicantDetailsShape(),
  }),
).returning<null>();

/** `who` is an ID, a mobile or an e-mail address. Answers alike whether or not it is known. */
export const requestPasswordLink = defineCall(
  'public',
  'requestPasswordLink',
  z.object({
    requestId: requestIdField,
    who: textField({ limit: 254, required: fieldText.en.required }),
  }),
).returning<null>();

export const setPasswordByLink = defineCall(
  'public',
  'setPasswordByLink',
  z.object({ token: textField({ limit: 40 }), password: passwordField() }),
).returning<{ accountId: string }>();

const newPassword = z.object({ password: passwordField() });

/** These two need a sign-in from the last five minutes, which proves the old password. */
export const changePassword = defineCall(
  'candidate',
  'changePassword',
  newPassword,
).returning<null>();
export const changeAdminPassword = defineCall(
  'admin',
  'changePassword',
  newPassword,
).returning<null>();

export const verifyMobile = defineCall(
  'candidate',
  'verifyMobile',
  z.object({ code: mobileCodeField() }),
).returning<{ applicant: Applicant }>();

export const resendMobileCode = defineCall(
  'candidate',
  'resendMobileCode',
  z.object({ requestId: requestIdField }),
).returning<null>();

/** Ends every session, and gives this one the new password with which to carry on. */
export const correctContacts = defineCall(
  'candidate',
  'correctContacts',
  z.object({ email: emailField(), mobile: mobileField() }),
).returning<{ password: string }>();

export const addPost = defineCall('candidate', 'addPost', z.object(postChoice)).returning<{
  applicant: Applicant;
}>();

export const startAgain = defineCall(
  'candidate',
  'startAgain',
  z.object({ afterCycle: z.int().check(z.minimum(1)) }),
).returning<{ applicant: Applicant }>();
