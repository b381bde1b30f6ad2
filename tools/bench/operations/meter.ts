import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StackAddresses } from '../../stack/addresses';
import { sendJson } from '../../stack/emulators';
import { SOURCE_ROOT } from '../../stack/paths';
import type { BrowserTraffic } from './counting-proxy';

const KINDS = ['reads', 'lookUps', 'writes', 'aggregations', 'calls'] as const;
export type Counts = Record<(typeof KINDS)[number], number>;

export function combine(amountOf: (kind: keyof Counts) => number): Counts {
  return Object.fromEntries(KINDS.map((kind) => [kind, amountOf(kind)])) as Counts;
}

const METER_FILE = join(SOURCE_ROOT, '.chayan/meter.jsonl');
const QUIET_MS = 400;
export const PATIENCE_MS = 600_000;

/** For every functions process that starts from now on. */
export function meterFunctions(): void {
  mkdirSync(dirname(METER_FILE), { recursive: true });
  writeFileSync(METER_FILE, '');
  process.env.CHAYAN_METER_FILE = METER_FILE;
  process.env.NODE_OPTIONS = `--import=${new URL('function-meter.js', import.meta.url).href}`;
}

function functionsTotal(kind: keyof Counts | 'unanswered'): number {
  const lines = readFileSync(METER_FILE, 'utf8').match(/.+(?=\n)/g) ?? [];
  const amounts = lines.map((line) => (JSON.parse(line) as Record<string, number>)[kind] ?? 0);
  return amounts.reduce((total, amount) => total + amount, 0);
}

interface Expression {
  sourcePosition: { currentOffset: number };
  /** An empty value is an evaluation that never came to this expression. */
  values?: { value: object; count: number }[];
  children?: Expression[];
}

/**
 * Rises whenever a rule asks for another document. It is no count of billed reads, as the emulator
 * evaluates a rule several times for one request.
 */
async function lookUpsEvaluated({ firestoreUrl, projectId }: StackAddresses): Promise<number> {
  const url = `${firestoreUrl}/emulator/v1/projects/${projectId}:ruleCoverage`;
  const { rules, report = [] } = (await (await sendJson('GET', url)).json()) as {
    rules: { files: [{ content: string }] };
    report?: Expression[];
  };
  const flatten = (one: Expression): Expression[] => [
    one,
    ...(one.children ?? []).flatMap(flatten),
  ];
  const sourceFrom = ({ sourcePosition }: Expression) =>
    rules.files[0].content.slice(sourcePosition.currentOffset);
  return report
    .flatMap(flatten)
    .filter((expression) => /^(get|exists)(After)?\(/.test(sourceFrom(expression)))
    .flatMap(({ values = [] }) => values.filter(({ value }) => Object.keys(value).length > 0))
    .reduce((total, { count }) => total + count, 0);
}

export function createMeter(stack: StackAddresses, browser: BrowserTraffic) {
  /** Waits until nothing has been under way for a moment, and says when the browser last heard anything. */
  async function quiet(): Promise<number> {
    const giveUpAt = performance.now() + PATIENCE_MS;
    do {
      if (performance.now() > giveUpAt) throw new Error('The requests never came to an end');
      await sleep(QUIET_MS / 2);
    } while (
      browser.unanswered > 0 ||
      performance.now() - browser.lastHeardAt < QUIET_MS ||
      functionsTotal('unanswered') > 0
    );
    return browser.lastHeardAt;
  }

  /** All that some work causes. A read rule looks up one document at most, so each request is charged one. */
  async function count(work: () => Promise<unknown>): Promise<Counts> {
    const before = combine(functionsTotal);
    Object.assign(browser, { reads: 0, writes: 0, aggregations: 0, requests: 0 });
    await work();
    await quiet();
    const others = { ...browser, calls: 0, lookUps: browser.requests };
    return combine((kind) => functionsTotal(kind) - before[kind] + others[kind]);
  }

  /** The same, but with no charge for look-ups if the rules made none. */
  async function countForCandidate(work: () => Promise<unknown>): Promise<Counts> {
    const evaluated = await lookUpsEvaluated(stack);
    const counts = await count(work);
    return (await lookUpsEvaluated(stack)) > evaluated ? counts : { ...counts, lookUps: 0 };
  }

  return { quiet, count, countForCandidate };
}

export type Meter = ReturnType<typeof createMeter>;
