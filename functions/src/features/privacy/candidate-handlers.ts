import { downloadMyData, getMyErasure } from '../../domain/people/privacy-calls';
import { erasures } from '../../platform/applicant-file';
import { readOwnApplicant } from '../../platform/applicant-records';
import { handle } from '../../platform/calls';
import { dataAbout } from './download';
import { requestErasureHandler } from './erase';

export const privacyHandlers = [
  requestErasureHandler,

  handle(downloadMyData, async (_input, { caller, now }) =>
    dataAbout(await readOwnApplicant(caller), now),
  ),

  handle(getMyErasure, async (_input, { caller }) => {
    const { id } = await readOwnApplicant(caller);
    return { erasure: (await erasures.doc(id).get()).data() ?? null };
  }),
];
