import { downloadMyData, getMyErasure } from '../../domain/people/privacy-calls';
import { erasures } from '../../records/applicant-file';
import { readOwnApplicant } from '../../records/applicants';
import { handle } from '../../platform/calls/dispatch';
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
