import { buildWeb } from '../../web/build';

/** The launcher's child process for a web build. Its one argument is the options, as JSON. */
export async function run([options = '']: string[]): Promise<number> {
  // Left behind by a killed launcher, it would write into the next one's build.
  if (process.connected === false) return 1;
  process.on('disconnect', () => process.exit(1));
  await buildWeb(JSON.parse(options) as Parameters<typeof buildWeb>[0]);
  return 0;
}
