import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CONFIG_OPTION, readOperatorConfig, reportOnConfig } from '../deploy/operator-config';
import { buildRelease } from '../deploy/release-folder';
import { uploadSecrets, type FirebaseCommand } from '../deploy/secrets';
import { resolvePackageFile } from '../stack/paths';
import { runProgram } from '../stack/processes';

/** `chayan deploy`: checks the configuration, builds, stores the secrets and deploys everything. */
export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { ...CONFIG_OPTION, 'build-only': { type: 'boolean' }, force: { type: 'boolean' } },
  });
  const config = readOperatorConfig(values.config);
  if (!reportOnConfig(values.config, config)) return 1;

  const cwd = resolve('.chayan/release');
  console.log(`Building in ${cwd}…`);
  await buildRelease(cwd, config);
  if (values['build-only']) return 0;

  const cli = [
    resolvePackageFile('firebase-tools/lib/bin/firebase.js'),
    `--project=${config.FIREBASE_PROJECT_ID}`,
  ];
  const firebase: FirebaseCommand = (command, input) => {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [...cli, ...command, '--non-interactive'],
      { cwd, input, encoding: 'utf8' },
    );
    // The CLI copies all that it prints, a secret included, into this log.
    rmSync(join(cwd, 'firebase-debug.log'), { force: true });
    return { ok: status === 0, output: `${stdout}\n${stderr}` };
  };
  console.log('Checking the secrets…');
  for (const name of uploadSecrets(config, firebase)) console.log(`Stored ${name}.`);

  const force = values.force ? ['--force'] : [];
  return runProgram(process.execPath, [...cli, 'deploy', ...force], { cwd });
}
