#!/usr/bin/env node
// Plain JavaScript with no dependencies: on a fresh clone this runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

function needsInstall() {
  const lockfile = join(root, 'package-lock.json');
  if (root.split(sep).includes('node_modules') || !existsSync(lockfile)) return false;
  const modules = join(root, 'node_modules');
  if (lstatSync(modules, { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  const installed = statSync(join(modules, '.package-lock.json'), { throwIfNoEntry: false });
  return !installed || installed.mtimeMs < statSync(lockfile).mtimeMs;
}

if (needsInstall()) {
  console.log('Installing packages…');
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
    cwd: root,
    stdio: 'inherit',
    shell: true,
  });
  if (status !== 0) process.exit(status ?? 1);
}

const { register } = await import('tsx/esm/api');
register({ tsconfig: join(root, 'tsconfig.json') });
const { main } = await import('./cli.ts');
process.exit(await main(process.argv.slice(2)));
