import { randomUUID } from 'node:crypto';
import { beforeAll } from 'vitest';
import { sampleAdmin, type Actor } from '../../tools/drivers/actors';
import { resetPortal } from '../../tools/drivers/stack';

/** Opens a fresh portal for the test file, with the sample admin at its support desk. */
export function openDesk() {
  let admin: Actor;
  beforeAll(async () => {
    await resetPortal();
    admin = await sampleAdmin();
    return resetPortal;
  });
  const call: Actor['call'] = (contract, input) => admin.call(contract, input);
  const act = (contract, { id }, input = {}) =>
    call(contract, { requestId: randomUUID(), applicantId: id, reason: 'Rang us', ...input });
  return { admin: { call }, act };
}
