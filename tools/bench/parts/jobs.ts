import { sendJson } from '../../stack/emulators';
import { loadSample, type Stack } from '../../stack/stack';
import { withAdminRig } from '../admin-rig';
import { withBackend } from '../backend';
import type { Figure } from '../bench';
import { scaled } from '../scale';

const SMALL = { stalled: 1000, sitters: 1000, scores: 1000 };
/** The emulator scans a whole collection for each page, so jobs that go by pages get less. */
const LARGE = { stalled: scaled(10_000), sitters: scaled(10_000), scores: scaled(100_000) };

async function startAfresh(stack: Stack): Promise<void> {
  const project = `emulator/v1/projects/${stack.projectId}`;
  await Promise.all([
    sendJson('DELETE', `${stack.firestoreUrl}/${project}/databases/(default)/documents`),
    sendJson('DELETE', `${stack.authUrl}/${project}/accounts`),
  ]);
  await loadSample(stack);
}

export function measure(): Promise<Figure[]> {
  process.env.CHAYAN_HEAVY_EMULATOR = 'true';
  return withBackend(async (stack) => {
    const { timeDrive } = await import('../jobs/drive');
    const small = await withAdminRig(stack, (rig) => timeDrive(stack, rig, SMALL));
    await startAfresh(stack);
    return [...small, ...(await withAdminRig(stack, (rig) => timeDrive(stack, rig, LARGE)))];
  });
}
