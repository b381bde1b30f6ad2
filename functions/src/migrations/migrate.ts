import { FieldValue } from 'firebase-admin/firestore';
import { DATA_FORMAT, type FormatStamp } from '../domain/data-format';
import { ensureFormatStamp, formatStamp, readFormatStamp } from '../platform/database/format-stamp';
import { MigrationError, type Step } from './step';
import { STEPS } from './steps';

export interface StepProgress {
  step: number;
  subject: string;
  done: number;
  total: number | undefined;
  /** By this run. In a dry run, how many it would change. */
  changed: number;
  isFinished: boolean;
}

interface Options {
  dryRun?: boolean;
  /** By default, what suits each step. */
  pageSize?: number;
  onProgress?: (progress: StepProgress) => void;
}

type Position = NonNullable<FormatStamp['migration']>;

/** Not in a transaction, whose lock would outlive a killed run and hold up the next. */
async function savePosition(migration: Position): Promise<void> {
  const stamp = await formatStamp.get();
  if (stamp.data()?.version === DATA_FORMAT) {
    throw new MigrationError('Another run has finished the migration meanwhile.');
  }
  await (stamp.exists
    ? formatStamp.update({ migration }, { lastUpdateTime: stamp.updateTime })
    : formatStamp.create({ version: 1, migration }));
}

async function walkOnce({ number, format, walk }: Step, from: Position, options: Options) {
  const progress = { step: number, subject: walk.subject, total: await walk.count(), changed: 0 };
  let { done } = from;
  for await (const page of walk.pages(format, from.cursor, options.pageSize)) {
    const { cursor } = page;
    done += page.size;
    progress.changed += page.outdated;
    if (!options.dryRun) {
      await page.write();
      // After the page, so that a crash between the two repeats it rather than skips it.
      if (cursor !== null) await savePosition({ step: number, cursor, done });
    }
    options.onProgress?.({ ...progress, done, isFinished: cursor === null });
  }
}

const startOf = (step: number): Position => ({ step, cursor: null, done: 0 });

async function runStep(step: Step, from: Position, options: Options): Promise<void> {
  await walkOnce(step, from, options);
  if (options.dryRun || (await step.walk.isComplete(step.format))) return;
  // Between two runs, something was restored or written behind the cursor.
  await walkOnce(step, startOf(step.number), options);
  if (await step.walk.isComplete(step.format)) return;
  throw new MigrationError(
    `Something is still writing ${step.walk.subject} in the old format. Stop it, and run this again.`,
  );
}

/**
 * Brings the data to this release's format, from wherever an earlier run was stopped. Nothing else
 * may be writing it.
 */
export async function migrateData(options: Options = {}): Promise<void> {
  const { dryRun } = options;
  const stamp = dryRun ? await readFormatStamp() : await ensureFormatStamp();
  if (!stamp || stamp.version >= DATA_FORMAT) return;
  const { version, migration } = stamp;

  // A finished step is passed again, at the cost of a count, in case its records were restored since.
  for (const step of STEPS.filter(({ format }) => format > version)) {
    const wasPassed = migration && step.number < migration.step;
    if (wasPassed && (await step.walk.isComplete(step.format))) continue;
    const from = step.number === migration?.step && !dryRun ? migration : startOf(step.number);
    if (!dryRun) await savePosition(from);
    await runStep(step, from, options);
  }
  if (!dryRun) await formatStamp.update({ version: DATA_FORMAT, migration: FieldValue.delete() });
}
