import { DATA_FORMAT } from '../../functions/src/domain/data-format';
import { formatNumber } from '../../functions/src/domain/text/number-text';
import { SECOND } from '../../functions/src/domain/time';
import { migrateData, type StepProgress } from '../../functions/src/migrations/migrate';
import { MigrationError } from '../../functions/src/migrations/step';
import { readFormatStamp } from '../../functions/src/platform/database/format-stamp';
import { Advice } from '../stack/advice';

// Importing this loads firebase-admin, so point the environment at a portal first.

export type Say = (line: string) => void;

/** The stamp of a portal that has an upgrade to begin or to finish. Refuses a later release's data. */
export async function pendingUpgrade() {
  const stamp = await readFormatStamp();
  if (stamp && stamp.version > DATA_FORMAT) {
    throw new Advice(
      `The data is in format ${stamp.version}, and this release reads format ${DATA_FORMAT}. Install the later release again. Nothing was changed.`,
    );
  }
  return stamp && (stamp.version < DATA_FORMAT || stamp.isUpgrading) ? stamp : undefined;
}

function lineFor(
  { step, subject, done, total, changed, isFinished }: StepProgress,
  dryRun: boolean,
) {
  if (isFinished) {
    return `Step ${step}, ${subject}: ${formatNumber(changed)} ${dryRun ? 'would change' : 'changed'}, of ${formatNumber(done)}.`;
  }
  return `Step ${step}, ${subject}: ${formatNumber(done)}${total ? ` of ${formatNumber(total)}` : ''}…`;
}

/** Migrates the data, and says how it is going every few seconds. */
export async function runSteps(say: Say, { dryRun = false } = {}): Promise<void> {
  let quietUntil = 0;
  const onProgress = (progress: StepProgress) => {
    if (!progress.isFinished && Date.now() < quietUntil) return;
    quietUntil = Date.now() + 3 * SECOND;
    say(lineFor(progress, dryRun));
  };
  await migrateData({ dryRun, onProgress }).catch((error: unknown) => {
    throw error instanceof MigrationError ? new Advice(error.message) : error;
  });
}
