import { parseArgs } from 'node:util';
import { Advice } from '../stack/advice';
import { startStack } from '../stack/stack';

const MOST_PEOPLE = 300;

/** `npm run stress:upgrade -- [--seed N] [--count N]`. Exits with 1 if anything is lost. */
export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { seed: { type: 'string', default: '1' }, count: { type: 'string', default: '60' } },
  });
  const count = Number(values.count);
  if (!Number.isInteger(count) || count < 12 || count > MOST_PEOPLE) {
    throw new Advice(`--count takes a whole number from 12 to ${MOST_PEOPLE}.`);
  }
  console.log('Starting the emulators…');
  const stack = await startStack({ web: false, functions: false });
  Object.assign(process.env, stack.env);
  try {
    // This loads firebase-admin, which must by now point at the stack.
    const { upgradeUnderTraffic } = await import('./upgrade-run');
    const { tally, losses } = await upgradeUnderTraffic(stack, { seed: values.seed, count });
    console.table(tally);
    for (const loss of losses) console.error(loss);
    console.log(`${losses.length} losses.`);
    return losses.length === 0 ? 0 : 1;
  } finally {
    await stack.close();
  }
}
