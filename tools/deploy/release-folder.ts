import { existsSync } from 'node:fs';
import { copyFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Advice } from '../stack/advice';
import { buildFunctions, buildSite, prepareProjectFolder, writeEnvFile } from '../stack/builds';
import { SOURCE_ROOT } from '../stack/paths';
import { runProgram } from '../stack/processes';
import { SETTING_NAMES, type OperatorConfig } from './operator-config';

/** Starts from the checkout's lockfile, if there is one, so that the cloud installs what was tested. */
async function lockPackages(functionsDir: string): Promise<void> {
  const tested = join(SOURCE_ROOT, 'package-lock.json');
  const lockfile = join(functionsDir, 'package-lock.json');
  await (existsSync(tested) ? copyFile(tested, lockfile) : rm(lockfile, { force: true }));
  const options = ['--package-lock-only', '--omit-lockfile-registry-resolved', '--prefer-offline'];
  const quiet = ['--no-audit', '--no-fund', '--loglevel=error'];
  if ((await runProgram('npm', ['install', ...options, ...quiet], { cwd: functionsDir })) !== 0) {
    throw new Advice("The functions' packages could not be resolved: see the error above.");
  }
}

/** Makes the Firebase project folder that is deployed. No secret is written into it. */
export async function buildRelease(folder: string, config: OperatorConfig): Promise<void> {
  await prepareProjectFolder(folder);
  await copyFile(join(SOURCE_ROOT, 'firebase.json'), join(folder, 'firebase.json'));
  await buildFunctions(folder);
  await lockPackages(join(folder, 'functions'));
  const settings = SETTING_NAMES.flatMap((name) => (config[name] ? [[name, config[name]]] : []));
  await writeEnvFile(
    join(folder, 'functions/.env'),
    Object.fromEntries(settings) as Record<string, string>,
  );
  const siteKey = config.APP_CHECK === 'off' ? '' : (config.APP_CHECK_SITE_KEY ?? '');
  await buildSite(folder, null, { APP_CHECK_SITE_KEY: siteKey });
}
