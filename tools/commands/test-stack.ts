import { parseArgs } from 'node:util';
import { startUntilStopped } from '../stack/processes';
import { startTestStack } from '../stack/test-stack';
import { TEST_STACK_FILE } from '../stack/test-stack-record';

/** `npm run test:stack`: keeps a stack running for `npm test -- PATH` to reuse. */
export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { 'no-web': { type: 'boolean' } } });
  const [stack, stopRequested] = await startUntilStopped(() =>
    startTestStack({ web: !values['no-web'], onProgress: (step) => console.log(`${step}…`) }),
  );
  console.log(`Test stack ready (process ${process.pid}; addresses in ${TEST_STACK_FILE})`);
  console.log(`Portal: ${stack.portalUrl}\nInbox: ${stack.inboxUrl}`);
  const crash = await Promise.race([stopRequested, stack.crashed()]);
  await stack.close();
  if (crash) throw crash;
  return 0;
}
