import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { CALLABLES } from './addresses';
import { serveFunctions } from './functions-framework';
import { HOST, urlOf } from './ports';
import { loadSample, startStack, warmFunctions } from './stack';
import { TEST_STACK_FILE, TEST_WORK_DIR } from './test-stack-record';
import { folderOwner } from './work-folder';

const FRAMEWORK_FUNCTIONS = [...CALLABLES, 'razorpayWebhook', 'everyMinute'];
/** Sample data. The saved portals in `tests/fixtures` were sealed with it, so it cannot change. */
const PORTAL_SECRET = 'sample-portal-secret-for-tests';

/** Starts the stack that tests use, with the sample portal, and records its addresses for them. */
export async function startTestStack(options: {
  web: boolean;
  onProgress?: (step: string) => void;
}) {
  if (!folderOwner(TEST_WORK_DIR)) await rm(TEST_STACK_FILE, { force: true });
  const stack = await startStack({
    ...options,
    workDir: TEST_WORK_DIR,
    portalSecret: PORTAL_SECRET,
  });
  let framework: Awaited<ReturnType<typeof serveFunctions>> | undefined;
  let warm = false;

  const control = createServer((request, response) => {
    json(request)
      .then((parts) => refresh(parts as { web: boolean }))
      .then(
        () => response.end(),
        (error: Error) => response.writeHead(500).end(error.message),
      );
  }).listen(0, HOST);
  await once(control, 'listening');
  const refreshUrl = urlOf((control.address() as AddressInfo).port);

  async function serve({ web }: { web: boolean }) {
    // Only browsers call through the Functions emulator, where each function is a process to start.
    const warming = web && !warm ? warmFunctions(stack) : undefined;
    [framework] = await Promise.all([
      framework ?? serveFunctions(stack, FRAMEWORK_FUNCTIONS),
      warming,
    ]);
    warm ||= web;
    const record = { ...stack, frameworkUrls: framework.urls, refreshUrl };
    await writeFile(TEST_STACK_FILE, JSON.stringify(record, null, 2));
  }

  async function refresh(parts: { web: boolean }) {
    if ((await stack.refresh({ web: false })).functionsChanged) {
      await framework?.close();
      framework = undefined;
      warm = false;
    }
    if (parts.web) await stack.refresh(parts);
    await serve(parts);
  }

  async function close() {
    control.close();
    await rm(TEST_STACK_FILE, { force: true });
    await framework?.close();
    await stack.close();
  }

  try {
    options.onProgress?.('Loading the functions and the sample data');
    await loadSample(stack);
    await serve(options);
  } catch (error) {
    await close();
    throw error;
  }
  return { ...stack, close };
}
