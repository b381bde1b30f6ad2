import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { downloadJar, type Jar } from './jar-download';
import { canCompile } from './java';
import { findOnPath, resolvePackageFile, SOURCE_ROOT } from './paths';

const RULES_RUNTIME = join(SOURCE_ROOT, 'tools/stack/StorageRulesRuntime.java');
const FIRESTORE_MAIN = 'com.google.cloud.datastore.emulator.firestore.CloudFirestore';

/** A Java, and the variables that tell firebase-tools where its jars are. */
export interface EmulatorRuntime {
  javaHome: string;
  env: Record<string, string>;
}

/** The two jars that firebase-tools runs, at the places where it looks for them. */
export function publishedJars(): Jar[] {
  const cache = process.env.FIREBASE_EMULATORS_PATH || join(homedir(), '.cache/firebase/emulators');
  const list = resolvePackageFile('firebase-tools/lib/emulator/downloadableEmulatorInfo.json');
  const { firestore, storage } = JSON.parse(readFileSync(list, 'utf8')) as Record<
    'firestore' | 'storage',
    {
      remoteUrl: string;
      downloadPathRelativeToCacheDir: string;
      expectedSize: number;
      expectedChecksumSHA256: string;
    }
  >;
  const titled = { 'the Firestore emulator': firestore, "Storage's rules runtime": storage };
  return Object.entries(titled).map(([title, jar]) => ({
    title,
    url: jar.remoteUrl,
    file: resolve(cache, jar.downloadPathRelativeToCacheDir),
    size: jar.expectedSize,
    sha256: jar.expectedChecksumSHA256,
  }));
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

async function jarsBuiltFrom(engine: string, jdk: string): Promise<EmulatorRuntime['env']> {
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

/**
 * Uses firebase-tools' cached jars if it has them. Else, given a compiler, makes them from the Google
 * Cloud CLI's Firestore emulator, which holds the rules engine too. Else downloads them.
 */
export async function provideJars(
  javas: [string, ...string[]],
  onProgress: (step: string) => void,
  { jars = publishedJars(), engine = findCloudCliJar() } = {},
): Promise<EmulatorRuntime> {
  const missing = jars.filter(
    ({ file, size }) => statSync(file, { throwIfNoEntry: false })?.size !== size,
  );
  const jdk = javas.find(canCompile);
  if (missing.length > 0 && engine && jdk) {
    return { javaHome: jdk, env: await jarsBuiltFrom(engine, jdk) };
  }
  for (const jar of missing) await downloadJar(jar, onProgress);
  return { javaHome: javas[0], env: {} };
}
