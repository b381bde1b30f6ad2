import { parseArgs } from 'node:util';
import { formatRupees } from '../../functions/src/domain/payments/money';
import { Advice } from '../stack/advice';
import { serveFunctions } from '../stack/functions-framework';
import { loadSample, startStack } from '../stack/stack';

const MOST_PAYERS = 20_000;
const FUNCTIONS = ['candidateCalls', 'adminCalls', 'razorpayWebhook', 'everyMinute'] as const;

/** `npm run stress:payments -- --seed N [--count N]`. Exits with 1 on any difference. */
export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { seed: { type: 'string', default: '1' }, count: { type: 'string', default: '1000' } },
  });
  const [seed, count] = [Number(values.seed), Number(values.count)];
  if (!Number.isInteger(seed)) throw new Advice('--seed takes a whole number.');
  if (!Number.isInteger(count) || count < 1 || count > MOST_PAYERS) {
    throw new Advice(`--count takes a whole number from 1 to ${MOST_PAYERS}.`);
  }

  console.log('Starting the emulators…');
  const stack = await startStack({ web: false, functions: false });
  let functions;
  try {
    await loadSample(stack);
    functions = await serveFunctions(stack, FUNCTIONS);
    // These load firebase-admin, which must by now point at the stack.
    const { runPayers } = await import('./payments-run');
    const { auditLedger } = await import('./payments-audit');
    console.log(`${count} payers, seed ${seed}…`);
    const started = Date.now();
    const outcome = await runPayers({ ...stack, frameworkUrls: functions.urls }, { seed, count });
    const { differences, totals } = await auditLedger(stack.razorpayUrl, outcome.payers);

    console.table(outcome.tally);
    console.table(
      totals.map(({ what, ours, theirs }) => ({
        what,
        ledger: formatRupees(ours),
        gateway: formatRupees(theirs),
      })),
    );
    const times = outcome.webhookTimes.toSorted((a, b) => a - b);
    const at = (share: number) => Math.round(times[Math.ceil(times.length * share) - 1] ?? 0);
    console.log(
      `Webhooks answered in ${at(0.5)} ms (median), ${at(0.99)} ms (99%), ${at(1)} ms (slowest).`,
    );
    for (const difference of differences) console.error(difference);
    console.log(
      `${differences.length} differences, in ${Math.round((Date.now() - started) / 1000)} s.`,
    );
    return differences.length === 0 ? 0 : 1;
  } finally {
    await functions?.close();
    await stack.close();
  }
}
