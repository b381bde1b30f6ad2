import { rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  addressesOf,
  CALLABLES,
  emulatorEnvironment,
  localSecrets,
  localSettings,
  localStackOf,
  type StackAddresses,
} from './addresses';
import { buildFunctions, buildSite, prepareProjectFolder, writeEnvFile } from './builds';
import {
  loadRules,
  reloadFunctions,
  savedDataDir,
  sendJson,
  startEmulators,
  type Emulators,
} from './emulators';
import { localFirebaseConfig } from './firebase-config';
import { findJdk } from './java';
import { claimFreePorts, claimPorts, type Ports } from './ports';
import { gatewayFile, mailDir, startProviders } from './providers';
import { lockWorkFolder, portalSecretOf } from './work-folder';

interface StackOptions {
  /** Holds the builds, logs and data of one stack at a time. By default `.chayan/scratch`. */
  workDir?: string;
  /** By default, any that are free. */
  ports?: Ports;
  /** `dev-server` leaves the portal's port free for one, with Hosting behind it. */
  web?: boolean | 'dev-server';
  /** Whether to run the Functions emulator. The functions are built either way. */
  functions?: boolean;
  /** Whether to start from the folder's saved data and mail, rather than from nothing. */
  keepData?: boolean;
  /** By default, one made for the folder. */
  portalSecret?: string;
  onProgress?: (step: string) => void;
}

export interface Stack extends StackAddresses {
  workDir: string;
  /** What firebase-admin and the functions' code need in order to use this stack. */
  env: ReturnType<typeof localSettings> &
    ReturnType<typeof localSecrets> &
    ReturnType<typeof emulatorEnvironment>;
  crashed: Emulators['crashed'];
  /** Rebuilds what has changed in the source, and reloads the rules. */
  refresh: (parts: { web: boolean }) => Promise<{ functionsChanged: boolean }>;
  close: () => Promise<void>;
}

const SCHEDULE_PERIOD_MS = 5000;

/** Starts Firebase's emulators, the inbox and the provider stand-ins, with no data of its own. */
export async function startStack(options: StackOptions = {}): Promise<Stack> {
  const { web = true, functions = true, onProgress = () => undefined } = options;
  const workDir = resolve(options.workDir ?? '.chayan/scratch');
  const closers: (() => unknown)[] = [];
  const close = async () => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };

  try {
    const jdk = findJdk();
    const fixed = options.ports && (await claimPorts(options.ports));
    if (fixed) closers.push(fixed.release);
    closers.push(lockWorkFolder(workDir));
    const { ports, release } = fixed ?? (await claimFreePorts(workDir));
    closers.push(release);

    const hostingPort = web === 'dev-server' ? ports.hostingBehindDevServer : ports.portal;
    const addresses = addressesOf(ports, hostingPort);
    const settings = localSettings(addresses);
    const secrets = localSecrets(addresses, options.portalSecret ?? portalSecretOf(workDir));
    const env = { ...settings, ...secrets, ...emulatorEnvironment(addresses) };

    const leftovers = options.keepData
      ? []
      : [savedDataDir(workDir), mailDir(workDir), gatewayFile(workDir)];
    for (const path of [...leftovers, join(workDir, 'functions-framework.log')]) {
      await rm(path, { recursive: true, force: true });
    }
    await prepareProjectFolder(workDir);
    await writeEnvFile(join(workDir, 'functions/.env'), settings);
    await writeEnvFile(join(workDir, 'functions/.secret.local'), secrets);
    const config = localFirebaseConfig(ports, addresses, functions);
    await writeFile(join(workDir, 'firebase.json'), JSON.stringify(config, null, 2));

    onProgress('Building the functions');
    await buildFunctions(workDir);
    onProgress(`Starting the emulators${web === true ? ' and building the web app' : ''}`);
    const keep = <T extends { close: () => unknown }>(part: T) => (closers.push(part.close), part);
    const starting = [
      startEmulators(workDir, jdk).then(keep),
      startProviders({ ...addresses, workDir, env }, ports).then(keep),
      web === true ? buildSite(workDir, localStackOf(addresses)) : Promise.resolve(),
    ] as const;
    // Everything must have settled before a failure closes what did start.
    await Promise.allSettled(starting);
    const [{ crashed }] = await Promise.all(starting);
    await loadRules(addresses);

    const refresh: Stack['refresh'] = async (parts) => {
      const functionsChanged = await buildFunctions(workDir);
      if (functionsChanged && functions) await reloadFunctions(addresses);
      if (parts.web) await buildSite(workDir, localStackOf(addresses));
      await loadRules(addresses);
      return { functionsChanged };
    };
    return { ...addresses, workDir, env, crashed, refresh, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Makes a callable load its code, so that the first real call is quick. */
export async function ping(callableUrl: string): Promise<void> {
  await sendJson('POST', callableUrl, { data: { name: 'ping' } });
}

export async function warmFunctions({ functionsUrl }: StackAddresses): Promise<void> {
  await Promise.all([
    ...CALLABLES.map((name) => ping(`${functionsUrl}/${name}`)),
    // Refused for want of a signature. Left cold, each of a payment's events and retries would start
    // a process, and together they would keep the candidate's own calls waiting.
    fetch(`${functionsUrl}/razorpayWebhook`, { method: 'POST' }).then((reply) => reply.text()),
  ]);
}

/** Loads the sample portal. It points this process's firebase-admin at the stack, for good. */
export async function loadSample(stack: Pick<Stack, 'env'>, applicants = 0): Promise<void> {
  Object.assign(process.env, stack.env);
  const { loadSampleData } = await import('../sample/load-sample');
  await loadSampleData({ applicants });
}

/** The emulator fires no schedule, so this does, one run at a time. Gives the way to stop. */
export function startScheduleTimer({ functionsUrl }: StackAddresses): () => Promise<void> {
  const stopping = new AbortController();
  const running = (async () => {
    while (!stopping.signal.aborted) {
      await sendJson('POST', `${functionsUrl}/everyMinute-0`).catch((error: Error) =>
        console.error(`The schedule failed: ${error.message}`),
      );
      await sleep(SCHEDULE_PERIOD_MS, undefined, stopping).catch(() => undefined);
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
