import { fork, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

/** Runs a program to its end on this terminal, and gives its exit code. */
export async function runProgram(
  program: string,
  args: string[],
  options: SpawnOptions = {},
): Promise<number> {
  const child = spawn(program, args, { stdio: 'inherit', ...options });
  const interrupt = () => child.kill('SIGINT');
  process.once('exit', interrupt);
  const [code] = (await once(child, 'exit')) as [number | null];
  process.off('exit', interrupt);
  return code ?? 1;
}

/**
 * Starts a script that ends when its channel to this process closes, so it cannot be left behind.
 * It gets a process group of its own, as Ctrl-C must not reach it before the data is saved.
 */
export function forkService(
  script: URL,
  args: string[],
  options: { cwd: string; env: NodeJS.ProcessEnv },
): ChildProcess {
  return fork(script, args, { ...options, execArgv: [], silent: true, detached: true });
}

const GRACE_MS = 3000;

/** Says whether the group had any process left. */
function killGroup({ pid }: ChildProcess): boolean {
  try {
    return pid !== undefined && process.kill(-pid, 'SIGKILL');
  } catch {
    return false;
  }
}

/** Ends a service and all that it started, whether it is well, stuck or has just died. */
export async function stopService(service: ChildProcess): Promise<void> {
  if (service.exitCode === null && service.signalCode === null) {
    const exited = once(service, 'exit');
    const impatience = setTimeout(killGroup, GRACE_MS, service);
    if (service.connected) service.disconnect();
    await exited;
    clearTimeout(impatience);
  }
  // Bounded, as a dead process stays in its group where nothing reaps orphans.
  const deadline = performance.now() + GRACE_MS;
  while (killGroup(service) && performance.now() < deadline) await sleep(50);
}

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Calls back when the user asks this process to stop. The listeners stay, because npm repeats the
 * terminal's signal, and the repeat must not cut a shutdown short.
 */
export function onStopRequest(stop: () => void): void {
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  // npm passes a signal on to the shell that runs the script, and some shells just die of it.
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) stop();
  }, 250).unref();
}

/** Starts something, and gives it with a promise of the request to stop. One that comes early exits. */
export async function startUntilStopped<T>(start: () => Promise<T>): Promise<[T, Promise<void>]> {
  let stop: () => void = () => process.exit(130);
  onStopRequest(() => stop());
  const started = await start();
  return [started, new Promise((resolve) => (stop = resolve))];
}
