import * as z from 'zod/mini';
import {
  accountIdField,
  emailField,
  fullnameField,
  mobileField,
  requestIdField,
} from '../text/fields';
import { defineCall } from '../contract';

export const adminDetailsShape = {
  fullname: fullnameField(),
  email: emailField(),
  mobile: mobileField(),
};

/** The new admin gets their ID and a link with which to set a password. */
export const createAdmin = defineCall(
  'admin',
  'createAdmin',
  z.object({ requestId: requestIdField, ...adminDetailsShape }),
).returning<null>();

/** New contacts for another admin end their password and sessions, and get a link. */
export const updateAdmin = defineCall(
  'admin',
  'updateAdmin',
  z.object({ adminId: accountIdField, ...adminDetailsShape }),
).returning<null>();

export const deleteAdmin = defineCall(
  'admin',
  'deleteAdmin',
  z.object({ adminId: accountIdField }),
).returning<null>();

/** Sends a link. The old password works until the link is used. */
export const sendAdminPassword = defineCall(
  'admin',
  'sendAdminPassword',
  z.object({ requestId: requestIdField, adminId: accountIdField }),
).returning<null>();
