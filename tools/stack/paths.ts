import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout, or the installed package. Only a checkout may be written to. */
export const SOURCE_ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const resolvePackageFile = createRequire(import.meta.url).resolve;

/** Where a program is on the PATH. */
export function findOnPath(program: string, path = process.env.PATH ?? ''): string | undefined {
  return path
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((file) => existsSync(file));
}
