import { parseArgs } from 'node:util';
import { CONFIG_OPTION, readOperatorConfig, reportOnConfig } from '../deploy/operator-config';

/** `chayan doctor`: names each thing that is missing or wrong in an operator's configuration. */
export function run(args: string[]): Promise<number> {
  const file = parseArgs({ args, options: CONFIG_OPTION }).values.config;
  return Promise.resolve(reportOnConfig(file, readOperatorConfig(file)) ? 0 : 1);
}
