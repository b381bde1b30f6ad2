import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { DATA_FORMAT, type FormatStamp } from '../../functions/src/domain/data-format';
import { deployRelease } from '../deploy/deploy-release';
import { findPendingUpgrade } from '../deploy/live-project';
import { CONFIG_OPTION, readOperatorConfig, reportOnConfig } from '../deploy/operator-config';
import { Advice } from '../stack/advice';
import { LOCAL_PORTAL_DIR, withSavedData } from '../stack/local-portal';
import { lastSaveTime } from '../stack/saved-data';

const NOTHING_TO_DO = `The data is in format ${DATA_FORMAT} already. There is nothing to migrate.`;
const NOTHING_CHANGED = 'Nothing was changed.';

async function describe({ version }: FormatStamp): Promise<void> {
  if (version === DATA_FORMAT) {
    return console.log('The data is migrated, and the portal has still to be reopened.');
  }
  const { runSteps } = await import('../upgrade/run-steps');
  console.log(`The data is in format ${version}, and would go to format ${DATA_FORMAT}.`);
  await runSteps(console.log, { dryRun: true });
}

async function describeLive(upgrade: FormatStamp): Promise<void> {
  await describe(upgrade);
  const { attemptsToWaitFor, jobsToWaitFor } = await import('../upgrade/live-upgrade');
  for (const left of await Promise.all([jobsToWaitFor(), attemptsToWaitFor()])) {
    if (left) console.log(`Begun now, it would first wait for ${left}.`);
  }
}

async function migrateLocal(dryRun = false): Promise<void> {
  if (!lastSaveTime(LOCAL_PORTAL_DIR)) {
    throw new Advice(`There is no saved portal in ${resolve(LOCAL_PORTAL_DIR)}.`);
  }
  const onProgress = (step: string) => console.log(`${step}…`);
  const outcome = await withSavedData(
    async () => {
      const { pendingUpgrade, runSteps } = await import('../upgrade/run-steps');
      const stamp = await pendingUpgrade();
      if (!stamp) return NOTHING_TO_DO;
      await (dryRun ? describe(stamp) : runSteps(console.log));
      return dryRun ? NOTHING_CHANGED : `The data is saved in format ${DATA_FORMAT}.`;
    },
    { save: !dryRun, onProgress },
  );
  console.log(outcome);
}

/** `chayan migrate`: brings a portal's data to this release's format. */
export async function run(args: string[]): Promise<number> {
  const flag = { type: 'boolean' } as const;
  const { values } = parseArgs({
    args,
    options: { ...CONFIG_OPTION, local: flag, 'dry-run': flag, cancel: flag, force: flag },
  });
  const { config: file, 'dry-run': dryRun, cancel, force } = values;
  if (cancel && (dryRun || values.local)) {
    throw new Advice('--cancel is for a live portal, and goes with neither --dry-run nor --local.');
  }
  if (values.local) {
    await migrateLocal(dryRun);
    return 0;
  }
  if (!existsSync(file)) {
    throw new Advice(
      `There is no ${file}. Name a live portal's configuration with --config, or add --local for the portal that \`chayan start\` runs in this folder.`,
    );
  }
  const config = readOperatorConfig(file);
  const upgrade = await findPendingUpgrade(file, config);
  if (!upgrade) console.log(NOTHING_TO_DO);
  else if (dryRun) {
    await describeLive(upgrade);
    console.log(NOTHING_CHANGED);
  } else if (cancel) {
    await (await import('../upgrade/live-upgrade')).cancelUpgrade(upgrade);
    console.log(
      'Cancelled. Now run `chayan deploy` from the earlier release, to reopen the portal.',
    );
  } else if (!reportOnConfig(file, config)) return 1;
  else await deployRelease(config, { upgrade, force });
  return 0;
}
