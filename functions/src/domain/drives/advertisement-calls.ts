import * as z from 'zod/mini';
import { defineCall } from '../contract';
import { recordIdField } from '../text/fields';
import { MAX_POSTS } from './advertisement';

/** Refused if anyone has applied for one of them. The save that removes them must follow at once. */
export const allowPostRemoval = defineCall(
  'admin',
  'allowPostRemoval',
  z.object({
    advertisementId: recordIdField(),
    postIds: z.array(recordIdField()).check(z.minLength(1), z.maxLength(MAX_POSTS)),
  }),
).returning<null>();
