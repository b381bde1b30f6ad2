import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { Advice } from './advice';
import { forkService, stopService } from './processes';
import type { Stack } from './stack';

type Backend = Pick<Stack, 'workDir' | 'env'>;

/** Serves several built functions from one process, each on a free loopback port. */
export async function serveFunctions<Name extends string>(stack: Backend, names: readonly Name[]) {
  const service = forkService(
    new URL('functions-framework-process.js', import.meta.url),
    [...names],
    { cwd: join(stack.workDir, 'functions'), env: { ...process.env, ...stack.env } },
  );
  const logFile = join(stack.workDir, 'functions-framework.log');
  const log = createWriteStream(logFile, { flags: 'a' });
  service.stdout?.pipe(log, { end: false });
  service.stderr?.pipe(log, { end: false });
  const urls = await new Promise<Record<Name, string>>((resolve, reject) => {
    service.once('message', resolve);
    service.once('close', () => reject(new Advice(`The functions did not load: see ${logFile}.`)));
  });
  return { urls, close: () => stopService(service) };
}

/**
 * Runs one built function in the production runtime, against the stack's emulators. Unlike the
 * Functions emulator it serves concurrent calls from one process, so it suits races and load.
 */
export async function startFunctionsFramework<Name extends string>(stack: Backend, name: Name) {
  const env = { ...stack.env, FUNCTION_TARGET: name };
  const { urls, close } = await serveFunctions({ ...stack, env }, [name]);
  return { url: urls[name], close };
}
