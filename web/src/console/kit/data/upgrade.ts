import { FORMAT_STAMP_PATH, formatProblem, UPGRADING, type FormatStamp } from '@domain/data-format';
import { Failure } from '@web/firebase/failure';
import { readDocument } from '@web/firebase/lite';

/** The rules give no reason for a refusal. This names an upgrade, when that is the cause. */
export async function assertNoUpgrade(): Promise<void> {
  const stamp = await readDocument<FormatStamp>(FORMAT_STAMP_PATH);
  const problem = stamp?.isUpgrading ? UPGRADING : formatProblem(stamp?.version);
  if (problem) throw new Failure(problem);
}
