import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { copyFile, mkdir, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import functionsManifest from '../../functions/package.json';
import type { LocalStack } from './addresses';
import { Advice } from './advice';
import { resolvePackageFile, SOURCE_ROOT } from './paths';
import { runProgram } from './processes';

export const RULES_FILES = ['firestore.rules', 'storage.rules'];

function filesOf(source: string): string[] {
  const path = join(SOURCE_ROOT, source);
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.test.ts'))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

/** Runs `make` unless the stamp shows that it last ran on the same sources. Says whether it ran. */
async function makeIfChanged(
  stamp: string,
  inputs: { sources: string[]; options?: unknown },
  make: () => Promise<void>,
): Promise<boolean> {
  const hash = createHash('sha256').update(JSON.stringify(inputs));
  for (const file of [...inputs.sources, 'package.json', 'tools/stack/builds.ts'].flatMap(
    filesOf,
  )) {
    hash.update(file).update(readFileSync(file));
  }
  const fingerprint = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return false;
  await rm(stamp, { force: true });
  await make();
  await writeFile(stamp, fingerprint);
  return true;
}

/**
 * Makes the folder that a deploy uploads. The packages in its manifest stay external; the small
 * pure ones, such as zod, are bundled, as one file loads faster than their many.
 */
export function buildFunctions(projectDir: string): Promise<boolean> {
  const folder = join(projectDir, 'functions');
  const sources = ['functions/src', 'functions/package.json'];
  return makeIfChanged(join(projectDir, 'functions.stamp'), { sources }, async () => {
    await rm(join(folder, 'lib'), { recursive: true, force: true });
    await build({
      absWorkingDir: SOURCE_ROOT,
      entryPoints: ['functions/src/index.ts'],
      tsconfig: 'tsconfig.json',
      outdir: join(folder, 'lib'),
      bundle: true,
      splitting: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      external: Object.keys(functionsManifest.dependencies),
      logLevel: 'silent',
    }).catch((error: Error) => {
      throw new Advice(`The functions do not build. ${error.message}`);
    });
    await copyFile(join(SOURCE_ROOT, 'functions/package.json'), join(folder, 'package.json'));
  });
}

/** Builds in a process of its own, so that a rebuild sees no module loaded by the last one. */
export function buildSite(
  projectDir: string,
  localStack: LocalStack | null,
  env: Record<string, string> = {},
): Promise<boolean> {
  const outDir = join(projectDir, 'web/dist');
  const inputs = { sources: ['web', 'functions/src/domain'], options: { localStack, env } };
  return makeIfChanged(join(projectDir, 'web.stamp'), inputs, async () => {
    await rm(outDir, { recursive: true, force: true });
    const code = await runProgram(
      process.execPath,
      ['tools/chayan.js', 'build-web', JSON.stringify({ outDir, localStack })],
      {
        cwd: SOURCE_ROOT,
        env: { ...process.env, NODE_ENV: 'production', ...env },
        stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
      },
    );
    if (code !== 0) throw new Advice('The web app does not build: see the error above.');
  });
}

/** Gives a Firebase project folder its rules and indexes, and the packages that its functions load. */
export async function prepareProjectFolder(projectDir: string): Promise<void> {
  await mkdir(join(projectDir, 'web/dist'), { recursive: true });
  await mkdir(join(projectDir, 'functions'), { recursive: true });
  for (const file of [...RULES_FILES, 'firestore.indexes.json']) {
    await copyFile(join(SOURCE_ROOT, file), join(projectDir, file));
  }
  const link = join(projectDir, 'node_modules');
  await rm(link, { force: true });
  await symlink(join(resolvePackageFile('firebase-tools/package.json'), '../..'), link, 'junction');
}

export function writeEnvFile(file: string, values: Record<string, string>): Promise<void> {
  const lines = Object.entries(values).map(([key, value]) => `${key}=${JSON.stringify(value)}\n`);
  return writeFile(file, lines.join(''), { mode: 0o600 });
}
