import * as logger from 'firebase-functions/logger';
import { erasures } from '../../records/applicant-file';
import type { Chore } from '../../platform/background/chores';
import { purge } from './purge';

const PER_RUN = 100;

export const privacyChores: Chore[] = [
  {
    name: 'purge erased applicants',
    async run({ now, until }) {
      const due = await erasures.where('purgeAt', '<=', now).limit(PER_RUN).get();
      for (const { id } of due.docs) {
        if (Date.now() >= until) return;
        // One that keeps failing must not hold up those behind it.
        await purge(id).catch((error: unknown) => logger.error('A purge failed', error));
      }
    },
  },
];
