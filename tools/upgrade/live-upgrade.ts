import { FieldValue } from 'firebase-admin/firestore';
import { DATA_FORMAT, type FormatStamp } from '../../functions/src/domain/data-format';
import { formatNumber } from '../../functions/src/domain/text/number-text';
import { MINUTE, SECOND } from '../../functions/src/domain/time';
import {
  pauseStarts,
  resumeStarts,
  runningJobs,
  runningTimedAttempts,
} from '../../functions/src/migrations/closing';
import { formatStamp } from '../../functions/src/platform/database/format-stamp';
import { Advice } from '../stack/advice';
import { withUpgradeNotice } from './notice';
import { runSteps, type Say } from './run-steps';

export interface LivePortal {
  /** The built release. */
  projectDir: string;
  /** Deploys the parts named as for `firebase deploy --only`, or else everything. */
  deploy: (only?: string) => Promise<void>;
  sleep: (milliseconds: number) => Promise<unknown>;
  say: Say;
}

/** The time-outs of a call and of the schedule, with some room. A job shows itself by its lease. */
const LONGEST_CALL = 65 * SECOND;
const LONGEST_CHORE = 130 * SECOND;
const LOOK_EVERY = 5 * SECOND;

export async function jobsToWaitFor(): Promise<string | undefined> {
  const count = await runningJobs(Date.now());
  return count > 0 ? `${count} running ${count === 1 ? 'job' : 'jobs'}` : undefined;
}

export async function attemptsToWaitFor(): Promise<string | undefined> {
  const now = Date.now();
  const { count, endAt } = await runningTimedAttempts(now);
  if (count === 0) return undefined;
  const minutes = Math.ceil((endAt - now) / MINUTE);
  return `${formatNumber(count)} timed ${count === 1 ? 'attempt' : 'attempts'}, for up to ${minutes} min`;
}

async function waitFor(whatIsLeft: () => Promise<string | undefined>, { say, sleep }: LivePortal) {
  let said;
  for (let left = await whatIsLeft(); left; left = await whatIsLeft()) {
    if (left !== said) say(`Waiting for ${(said = left)}…`);
    await sleep(LOOK_EVERY);
  }
}

/** Leaves nothing running that could write the old format. Each part is safe to repeat. */
async function close(portal: LivePortal): Promise<void> {
  const { deploy, say, sleep } = portal;
  // This release's function refuses until the data is migrated. Jobs end before the bank is hidden.
  say('1 of 6: Closing the console…');
  await deploy('functions:adminCalls');
  await sleep(LONGEST_CALL);
  await waitFor(jobsToWaitFor, portal);

  say('2 of 6: Refusing new starts…');
  await pauseStarts();
  await sleep(LONGEST_CALL);
  await waitFor(attemptsToWaitFor, portal);

  say('3 of 6: Deploying the rules, and the notice for visitors…');
  await withUpgradeNotice(portal.projectDir, () => deploy('firestore,storage,hosting'));

  say('4 of 6: Deploying the functions, and waiting out the old ones…');
  await deploy('functions');
  await sleep(LONGEST_CHORE);
  await waitFor(jobsToWaitFor, portal);
}

const endUpgrade = () => formatStamp.update({ isUpgrading: FieldValue.delete() });

/**
 * Takes a live portal to this release. The order matters, as a warm instance of an earlier release
 * never looks at the format again. A second run closes the portal again rather than trust the first,
 * since anything may have been deployed in between.
 */
export async function upgradeLivePortal({ version }: FormatStamp, portal: LivePortal) {
  if (version < DATA_FORMAT) {
    await formatStamp.set({ version, isUpgrading: true }, { merge: true });
    await close(portal);
    portal.say('5 of 6: Migrating the data…');
    await runSteps(portal.say);
  }
  portal.say('6 of 6: Reopening…');
  await resumeStarts();
  await portal.deploy();
  await endUpgrade();
  portal.say(`The portal is open, in data format ${DATA_FORMAT}.`);
}

/** Undoes what an upgrade has done to the data, if no step has begun. */
export async function cancelUpgrade({ version, migration, isUpgrading }: FormatStamp) {
  if (migration || version === DATA_FORMAT) {
    throw new Advice('Records have been migrated already, so run `chayan migrate` to finish.');
  }
  if (!isUpgrading) throw new Advice('No upgrade has begun, so there is nothing to cancel.');
  await resumeStarts();
  await endUpgrade();
}
