import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { SAMPLE_ADMIN } from '../sample/sample-portal';
import { localStackOf } from '../stack/addresses';
import { Advice } from '../stack/advice';
import { RULES_FILES } from '../stack/builds';
import { saveData, savedDataDir } from '../stack/emulators';
import { SOURCE_ROOT } from '../stack/paths';
import { FIXED_PORTS } from '../stack/ports';
import { startUntilStopped } from '../stack/processes';
import {
  loadSample,
  startScheduleTimer,
  startStack,
  warmFunctions,
  type Stack,
} from '../stack/stack';

const MOST_SAMPLE_APPLICANTS = 100_000;

const report = (step: string) => console.log(`${step}…`);

function parseOptions(args: string[]) {
  const { values } = parseArgs({
    args,
    options: { sample: { type: 'string', default: '0' }, dev: { type: 'boolean', default: false } },
  });
  const applicants = Number(values.sample);
  if (!/^\d+$/.test(values.sample) || applicants > MOST_SAMPLE_APPLICANTS) {
    throw new Advice(`--sample takes a number of applicants, up to ${MOST_SAMPLE_APPLICANTS}.`);
  }
  return { applicants, dev: values.dev };
}

/** Vite serves the web app; a change to the functions or the rules is built and loaded as it is saved. */
async function startHotReload(stack: Stack): Promise<void> {
  const { startWebDevServer } = await import('../../web/build');
  const ownListeners = process.listeners('SIGTERM');
  const { watcher } = await startWebDevServer({
    port: FIXED_PORTS.portal,
    hostingUrl: stack.hostingUrl,
    localStack: localStackOf(stack),
  });
  // Vite would exit on SIGTERM before the data is saved.
  for (const listener of process.listeners('SIGTERM')) {
    if (!ownListeners.includes(listener)) process.off('SIGTERM', listener);
  }

  let reloading = Promise.resolve();
  let pending: NodeJS.Timeout | undefined;
  const reload = async () => {
    const { functionsChanged } = await stack.refresh({ web: false });
    if (functionsChanged) await warmFunctions(stack);
    console.log(`Reloaded the ${functionsChanged ? 'functions' : 'rules'}.`);
  };
  const sources = ['functions/src', ...RULES_FILES].map((source) => join(SOURCE_ROOT, source));
  watcher.add(sources).on('change', (file) => {
    if (!sources.some((source) => file.startsWith(source))) return;
    clearTimeout(pending);
    pending = setTimeout(() => {
      reloading = reloading.then(reload).catch((error: Error) => console.error(error.message));
    }, 200);
  });
  // Takes in what was saved while the emulators were starting.
  await stack.refresh({ web: false });
}

async function startPortal({ applicants, dev }: ReturnType<typeof parseOptions>): Promise<Stack> {
  const stack = await startStack({
    workDir: '.chayan/portal',
    ports: FIXED_PORTS,
    web: dev ? 'dev-server' : true,
    keepData: true,
    onProgress: report,
  });
  Object.assign(process.env, stack.env);
  if (applicants > 0 || !existsSync(savedDataDir(stack.workDir))) {
    report('Loading the sample data');
    await loadSample(stack, applicants);
    await saveData(stack, stack.workDir);
  }
  if (dev) await startHotReload(stack);
  report('Warming the functions');
  await warmFunctions(stack);
  return stack;
}

/** `chayan start`: the whole portal on this machine, with its data in the current folder. */
export async function run(args: string[]): Promise<number> {
  const options = parseOptions(args);
  const [stack, stopRequested] = await startUntilStopped(() => startPortal(options));
  const stopSchedule = startScheduleTimer(stack);
  console.log(`\nReady. Ctrl-C saves the data and stops.`);
  console.log(`Portal: ${stack.portalUrl}`);
  console.log(`Inbox: ${stack.inboxUrl}`);
  console.log(`Admin sign-in: ${SAMPLE_ADMIN.id} / ${SAMPLE_ADMIN.password}`);

  // The terminal may be gone by the time of the last lines, and the data must still be saved.
  process.stdout.on('error', () => undefined);
  try {
    const crash = await Promise.race([stopRequested, stack.crashed]);
    if (crash) throw crash;
    report('\nSaving the data');
    await stopSchedule();
    await saveData(stack, stack.workDir);
  } finally {
    await stack.close();
  }
  console.log('Saved and stopped.');
  return 0;
}
