import * as z from 'zod/mini';
import type { Applicant } from './applicant';
import type { Erasure } from './erasure';
import { defineCall } from '../contract';

export const downloadMyData = defineCall('candidate', 'downloadMyData', z.object({})).returning<
  Record<string, unknown>
>();

export const getMyErasure = defineCall('candidate', 'getMyErasure', z.object({})).returning<{
  erasure: Erasure | null;
}>();

/** Needs a sign-in from the last five minutes, as it cannot be undone. */
export const requestErasure = defineCall(
  'candidate',
  'requestErasure',
  z.object({ confirmed: z.literal(true, 'Erasure must be confirmed') }),
).returning<{ applicant: Applicant; erasure: Erasure }>();
