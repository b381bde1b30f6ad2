import { parseArgs } from 'node:util';
import { buildForDeploy, deployRelease } from '../deploy/deploy-release';
import { findPendingUpgrade } from '../deploy/live-project';
import { CONFIG_OPTION, readOperatorConfig, reportOnConfig } from '../deploy/operator-config';

/** `chayan deploy`: checks the configuration, builds, deploys, and migrates the data if it must. */
export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { ...CONFIG_OPTION, 'build-only': { type: 'boolean' }, force: { type: 'boolean' } },
  });
  const config = readOperatorConfig(values.config);
  if (!reportOnConfig(values.config, config)) return 1;
  if (values['build-only']) await buildForDeploy(config);
  else {
    const upgrade = await findPendingUpgrade(values.config, config);
    await deployRelease(config, { upgrade, force: values.force });
  }
  return 0;
}
