import { buildWeb } from '../../web/build';

/** The launcher's child process for a web build. Its one argument is the options, as JSON. */
export async function run([options = '']: string[]): Promise<number> {
  await buildWeb(JSON.parse(options) as Parameters<typeof buildWeb>[0]);
  return 0;
}
