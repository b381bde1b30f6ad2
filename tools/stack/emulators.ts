import { createWriteStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { PROJECT_ID, type StackAddresses } from './addresses';
import { Advice } from './advice';
import type { EmulatorRuntime } from './emulator-jars';
import { SOURCE_ROOT } from './paths';
import type { Ports } from './ports';
import { forkService, stopService } from './processes';
import { newTempFolder } from './work-folder';

/** A change to the data: to a Firestore document, or else to an account or a file. */
export interface DataWrite {
  document?: string;
}

interface EmulatorOptions {
  workDir: string;
  ports: Ports;
  runtime: EmulatorRuntime;
  /** The folder of a save to start from. */
  save: string | undefined;
  onWrite: (write: DataWrite) => void;
  /** Ends them, even while they start. */
  signal: AbortSignal;
}

/** What `emulators-process.js` sends. */
interface Report {
  write?: DataWrite;
  javaDied?: { part: string; how: string | number };
}

export interface Emulators {
  /** Settles if they, or either Java, stop by themselves. The rest are then ended. */
  crashed: Promise<Advice>;
  close: () => Promise<void>;
}

/**
 * The quick compiler and the simplest collector: a stack shares a small machine with a browser. An
 * export copies all the data in memory, and stalls every request if the heap is near its limit.
 */
const JVM_OPTIONS =
  '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xms256m -XX:MaxRAMPercentage=50 -Dgoogle.cloud_firestore.debug_log_level=WARNING';
/** For large data, where the full compiler repays its slow start. */
const HEAVY_JVM_OPTIONS = JVM_OPTIONS.replace('-XX:TieredStopAtLevel=1 ', '').replace('256m', '2g');

export const emulatorsLog = (workDir: string) => join(workDir, 'emulators.log');

const describeEnd = (how: string | number | null) =>
  typeof how === 'string' ? `was killed (${how})` : `stopped (exit code ${how})`;

export async function startEmulators(options: EmulatorOptions): Promise<Emulators> {
  const { workDir, ports, runtime, save, onWrite, signal } = options;
  // The hub's locator, Storage's files and the functions' sockets have fixed names in it.
  const tempDir = await newTempFolder(workDir);
  signal.throwIfAborted();
  const service = forkService(
    new URL('emulators-process.js', import.meta.url),
    ['emulators:start', '--project', PROJECT_ID, ...(save ? ['--import', save] : [])],
    {
      cwd: workDir,
      env: {
        ...process.env,
        ...runtime.env,
        PATH: [join(runtime.javaHome, 'bin'), process.env.PATH].join(delimiter),
        _JAVA_OPTIONS: process.env.CHAYAN_HEAVY_EMULATOR ? HEAVY_JVM_OPTIONS : JVM_OPTIONS,
        TMPDIR: tempDir,
        CHAYAN_TEMP_DIR: tempDir,
        CHAYAN_DATA_PORTS: [ports.auth, ports.storage].join(),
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

  const logFile = emulatorsLog(workDir);
  // A full disk must not end the launcher, which has to report it.
  const log = createWriteStream(logFile, { flags: 'a' }).on('error', () => undefined);
  service.once('close', () => log.end());
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= stopService(service));
  signal.addEventListener('abort', () => void close());

  let isReady = false;
  let problem = '';
  // Once they run, an error in the log is more likely a function's than the cause of a death.
  const failure = (what = 'The emulators failed.') =>
    new Advice(`${what}${isReady || !problem ? '' : ` ${problem}`} (The log is ${logFile}.)`);
  const crashed = new Promise<Advice>((resolve) => {
    const died = (what: string, how: string | number | null) => {
      resolve(failure(`${what} ${describeEnd(how)}.`));
      void close();
    };
    service.once('exit', (code, killer) => died("The emulators' process", killer ?? code));
    service.on('message', ({ write, javaDied }: Report) => {
      if (write) onWrite(write);
      if (javaDied) died(`The Java that runs ${javaDied.part}`, javaDied.how);
    });
  });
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
  const advice = await Promise.race([started, crashed]);
  isReady = !advice;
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
