import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Advice } from '../stack/advice';
import { SOURCE_ROOT } from '../stack/paths';

/** The commit that operators run, and so upgrade from. */
const LAST_RELEASE = 'e5ef369';

/** Unpacks the last release inside this checkout, where it finds the packages that are installed. */
export function unpackLastRelease() {
  const folder = join(SOURCE_ROOT, '.chayan/last-release');
  const archive = join(folder, 'release.tar');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  try {
    execFileSync('git', ['archive', '-o', archive, LAST_RELEASE], { cwd: SOURCE_ROOT });
  } catch {
    throw new Advice(`This needs a Git clone whose history has commit ${LAST_RELEASE}.`);
  }
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  const load = <Module>(path: string) =>
    import(pathToFileURL(join(folder, path)).href) as Promise<Module>;
  return { folder, load };
}

/** The parts of its applicant that the tools here read. */
export interface ReleasedApplicant {
  id: string;
  postIds: string[];
  cycle: { status: string; fee: { paymentId?: string } | null };
}

/** What the last release's `tools/sample/sample-applicant.ts` exports. */
export interface ReleasedSamples {
  sampleApplicant(
    index: number,
    now: number,
    choices?: { stage: string; registeredAt?: number },
  ): { applicant: ReleasedApplicant; records: Map<string, object> };
}
