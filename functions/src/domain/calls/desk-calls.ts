import * as z from 'zod/mini';
import { accountIdField, reasonField, requestIdField } from '../fields';
import { MAX_NAMESAKES } from '../namesakes';
import { defineCall } from './contract';

const deskAction = { requestId: requestIdField, applicantId: accountIdField, reason: reasonField };

const accountsOfOnePerson = z
  .array(accountIdField)
  .check(z.minLength(1), z.maxLength(MAX_NAMESAKES));

/** `people` shares out the whole of this applicant's group: one list of accounts for each person. */
export const settleNamesakes = defineCall(
  'admin',
  'settleNamesakes',
  z.object({
    ...deskAction,
    people: z.array(accountsOfOnePerson).check(z.minLength(1), z.maxLength(MAX_NAMESAKES)),
  }),
).returning<null>();
