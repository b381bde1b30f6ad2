import { HOUR } from '../../functions/src/domain/time';
import { fingerprint } from '../../functions/src/platform/secrecy';
import { db } from '../../tools/drivers/actors';

/** Sets the count for this hour and the next, so that a test may cross the hour. */
export async function useUpAllowance(action: string, kind: string, subject: string, count: number) {
  for (const ahead of [1, 2]) {
    const windowEnd = (Math.floor(Date.now() / HOUR) + ahead) * HOUR;
    await db
      .doc(`rateLimits/${fingerprint(action, kind, subject, String(windowEnd))}`)
      .set({ count });
  }
}
