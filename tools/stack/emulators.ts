import { createWriteStream, existsSync } from 'node:fs';
import { mkdtemp, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { PROJECT_ID, type StackAddresses } from './addresses';
import { Advice } from './advice';
import { emulatorJarEnvironment } from './emulator-jars';
import { SOURCE_ROOT } from './paths';
import { forkService, stopService } from './processes';

export interface Emulators {
  /** Settles if they stop by themselves. */
  crashed: Promise<Advice>;
  close: () => Promise<void>;
}

/** The quick compiler and the simplest collector: a stack shares a small machine with a browser. */
const JVM_OPTIONS =
  '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xms256m -Dgoogle.cloud_firestore.debug_log_level=WARNING';
/** For large data, where the full compiler repays its slow start. */
const HEAVY_JVM_OPTIONS = JVM_OPTIONS.replace('-XX:TieredStopAtLevel=1 ', '').replace('256m', '2g');

export const savedDataDir = (workDir: string) => join(workDir, 'data');

export async function startEmulators(workDir: string, jdk: string): Promise<Emulators> {
  const jars = await emulatorJarEnvironment(jdk);
  // The hub's locator, Storage's files and the functions' sockets have fixed names in the temporary
  // folder. It is outside the work folder because a socket's path may be only about 100 bytes long.
  const tempDir = await mkdtemp(join(tmpdir(), 'chayan-'));
  const saved = savedDataDir(workDir);
  const service = forkService(
    new URL('emulators-process.js', import.meta.url),
    ['emulators:start', '--project', PROJECT_ID, ...(existsSync(saved) ? ['--import', saved] : [])],
    {
      cwd: workDir,
      env: {
        ...process.env,
        ...jars,
        PATH: [join(jdk, 'bin'), process.env.PATH].join(delimiter),
        _JAVA_OPTIONS: process.env.CHAYAN_HEAVY_EMULATOR ? HEAVY_JVM_OPTIONS : JVM_OPTIONS,
        TMPDIR: tempDir,
        CHAYAN_TEMP_DIR: tempDir,
        // Each concurrent call costs a process, so further ones wait their turn.
        FUNCTIONS_EMULATOR_PARALLEL: '6',
        FUNCTIONS_DISCOVERY_TIMEOUT: '120',
        FIREBASE_FUNCTIONS_DISCOVERY_OUTPUT_PATH: 'true',
        // These keep the CLI off the network, and away from the user's Firebase sign-in.
        XDG_CONFIG_HOME: workDir,
        METADATA_SERVER_DETECTION: 'none',
        NO_UPDATE_NOTIFIER: '1',
        CI: 'true',
        npm_config_offline: 'true',
        NO_COLOR: '1',
      },
    },
  );

  const logFile = join(workDir, 'emulators.log');
  const log = createWriteStream(logFile);
  let problem = '';
  const failure = () => new Advice(`The emulators failed. ${problem} (The log is ${logFile}.)`);
  const crashed = new Promise<Advice>((resolve) => service.once('exit', () => resolve(failure())));
  const started = new Promise<Advice | undefined>((resolve) => {
    for (const input of [service.stdout, service.stderr].flatMap((stream) => stream ?? [])) {
      createInterface({ input }).on('line', (line) => {
        log.write(`${line}\n`);
        if (/Error\b/.test(line)) problem = line.trim();
        if (line.includes('Failed to load function definition')) resolve(failure());
        if (line.includes('All emulators ready')) resolve(undefined);
      });
    }
  });
  const close = () => stopService(service);
  const advice = await Promise.race([started, crashed]);
  if (!advice) return { crashed, close };
  await close();
  throw advice;
}

/** Sends JSON to a part of the stack, and fails with the answer's text unless it succeeds. */
export async function sendJson(method: string, url: string, body: unknown = {}): Promise<Response> {
  const response = await fetch(url, {
    method,
    headers: { 'content-type': 'application/json', authorization: 'Bearer owner' },
    body: method === 'GET' ? undefined : JSON.stringify(body),
  });
  if (response.ok) return response;
  throw new Advice(`${method} ${url} answered ${response.status}: ${await response.text()}`);
}

/** Gives the running emulators the rules as they now are in the source. */
export async function loadRules({ firestoreUrl, storageUrl }: StackAddresses): Promise<void> {
  const upload = async (name: string, url: string) => {
    const content = await readFile(join(SOURCE_ROOT, name), 'utf8');
    await sendJson('PUT', url, { rules: { files: [{ name, content }] } });
  };
  await Promise.all([
    upload('firestore.rules', `${firestoreUrl}/emulator/v1/projects/${PROJECT_ID}:securityRules`),
    upload('storage.rules', `${storageUrl}/internal/setRules`),
  ]);
}

/** The hub's way to load the functions again; the emulator's own watcher skips dotted folders. */
export async function reloadFunctions({ hubUrl }: StackAddresses): Promise<void> {
  await sendJson('PUT', `${hubUrl}/functions/enableBackgroundTriggers`);
}

/** Not `--export-on-exit`, which after an early Ctrl-C would save half-imported data over the whole. */
export async function saveData({ hubUrl }: StackAddresses, workDir: string): Promise<void> {
  await sendJson('POST', `${hubUrl}/_admin/export`, {
    path: savedDataDir(workDir),
    initiatedBy: 'chayan',
    targets: ['auth', 'firestore', 'storage'],
  });
}
