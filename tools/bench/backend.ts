import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { urlOf } from '../stack/ports';
import { forkService, stopService } from '../stack/processes';
import { loadSample, startStack, type Stack } from '../stack/stack';
import { postJson } from './callers';
import { progress } from './stopwatch';

/**
 * Runs work on a new stack that has the sample portal, and no web app or Functions emulator. Code
 * that loads firebase-admin must be imported inside the work, once it can be pointed at the stack.
 */
export async function withBackend<Result>(work: (stack: Stack) => Promise<Result>) {
  const stack = await startStack({ web: false, functions: false, onProgress: progress });
  try {
    await loadSample(stack);
    return await work(stack);
  } finally {
    await stack.close();
  }
}

/** Runs a built trigger in the production runtime. `fire` says that a document has been created. */
export async function startTrigger({ workDir, env }: Stack, name: 'sendUrgentMessage' | 'runJob') {
  const service = forkService(new URL('trigger-process.js', import.meta.url), [name], {
    cwd: join(workDir, 'functions'),
    env: { ...process.env, ...env, FUNCTION_TARGET: name },
  });
  service.stdout?.resume();
  service.stderr?.pipe(process.stderr);
  const [port] = (await Promise.race([once(service, 'message'), once(service, 'exit')])) as [
    number,
  ];
  if (!service.connected) throw new Error(`${name} did not load`);
  const event = { specversion: '1.0', type: 'google.cloud.firestore.document.v1.created' };
  return {
    fire: (document: string) =>
      postJson(
        urlOf(port),
        { ...event, id: randomUUID(), source: 'benchmark', document },
        { 'content-type': 'application/cloudevents+json' },
      ),
    close: () => stopService(service),
  };
}
