import { DATA_FORMAT } from '../../functions/src/domain/data-format';
import { withUpgradeNotice } from './notice';
import { pendingUpgrade, runSteps, type Say } from './run-steps';

/**
 * A stack that has just started runs this release's functions and rules already, so only the steps
 * are left. Nothing is saved until they have finished, so a kill leaves the data as it was.
 */
export async function upgradeLocalPortal(workDir: string, say: Say): Promise<void> {
  const stamp = await pendingUpgrade();
  if (!stamp) return;
  say(`Migrating the data from format ${stamp.version} to format ${DATA_FORMAT}…`);
  await withUpgradeNotice(workDir, () => runSteps(say));
}
