import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { findOnPath, resolvePackageFile, SOURCE_ROOT } from './paths';

const RULES_RUNTIME = join(SOURCE_ROOT, 'tools/stack/StorageRulesRuntime.java');
const FIRESTORE_MAIN = 'com.google.cloud.datastore.emulator.firestore.CloudFirestore';

async function firebaseToolsHasJars(): Promise<boolean> {
  const cache = process.env.FIREBASE_EMULATORS_PATH ?? join(homedir(), '.cache/firebase/emulators');
  const list = resolvePackageFile('firebase-tools/lib/emulator/downloadableEmulatorInfo.json');
  const { firestore, storage } = JSON.parse(await readFile(list, 'utf8')) as Record<
    'firestore' | 'storage',
    { downloadPathRelativeToCacheDir: string }
  >;
  return [firestore, storage].every((jar) =>
    existsSync(join(cache, jar.downloadPathRelativeToCacheDir)),
  );
}

function findCloudCliJar(): string | undefined {
  const gcloud = findOnPath('gcloud');
  const jar =
    gcloud &&
    join(
      realpathSync(gcloud),
      '../../platform/cloud-firestore-emulator/cloud-firestore-emulator.jar',
    );
  return jar && existsSync(jar) ? jar : undefined;
}

/** The Cloud CLI's jar names no main class, and firebase-tools starts emulators with `java -jar`. */
async function buildJars(jdk: string, engine: string, folder: string): Promise<void> {
  const tool = (name: string, ...args: string[]) =>
    promisify(execFile)(join(jdk, 'bin', name), args, { cwd: folder });
  const jar = (file: string, main: string, ...contents: string[]) =>
    tool('jar', '-c', '-f', file, '-m', 'manifest', '-e', main, ...contents);
  await writeFile(join(folder, 'manifest'), `Class-Path: ${pathToFileURL(engine).href}\n`);
  await tool('javac', '-proc:none', '-nowarn', '-cp', engine, '-d', 'classes', RULES_RUNTIME);
  await jar('firestore.jar', FIRESTORE_MAIN);
  await jar('storage.jar', 'StorageRulesRuntime', '-C', 'classes', '.');
}

/**
 * Tells firebase-tools where its two jars are. It uses its own if it has them; else they are made
 * from the Google Cloud CLI's Firestore emulator, which holds the rules engine too; else it
 * downloads them.
 */
export async function emulatorJarEnvironment(jdk: string): Promise<Record<string, string>> {
  const engine = findCloudCliJar();
  if (!engine || (await firebaseToolsHasJars())) return {};

  const recipe = createHash('sha256')
    .update(jdk + engine)
    .update(await readFile(RULES_RUNTIME));
  const cache = join(homedir(), '.cache/chayan');
  const folder = join(cache, `jars-${recipe.digest('hex').slice(0, 12)}`);
  if (!existsSync(folder)) {
    await mkdir(cache, { recursive: true });
    const draft = await mkdtemp(join(cache, 'draft-'));
    try {
      await buildJars(jdk, engine, draft);
      await rename(draft, folder);
    } catch (error) {
      await rm(draft, { recursive: true });
      // Another stack may have finished the same jars first.
      if (!existsSync(folder)) throw error;
    }
  }
  return {
    FIRESTORE_EMULATOR_BINARY_PATH: join(folder, 'firestore.jar'),
    STORAGE_EMULATOR_BINARY_PATH: join(folder, 'storage.jar'),
  };
}
