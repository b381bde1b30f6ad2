import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CALLABLES, StackAddresses } from './addresses';
import { SOURCE_ROOT } from './paths';
import type { Stack } from './stack';
import { folderOwner } from './work-folder';

/** The second half of the browser tests runs beside the first, on a stack of its own. */
export const TEST_STACK_NAME = process.env.CHAYAN_TEST_STACK_NAME ?? 'test';
export const TEST_WORK_DIR = join(SOURCE_ROOT, '.chayan', TEST_STACK_NAME);
export const TEST_STACK_FILE = join(TEST_WORK_DIR, 'stack.json');

export interface TestStackRecord extends StackAddresses, Pick<Stack, 'workDir' | 'env'> {
  /** Each HTTP function under the Functions Framework. */
  frameworkUrls: Record<(typeof CALLABLES)[number] | 'razorpayWebhook' | 'everyMinute', string>;
  /** Takes `{web}` by POST, and rebuilds what has changed. */
  refreshUrl: string;
}

/** The addresses of this checkout's test stack, if one is running. */
export function readTestStack(): TestStackRecord | undefined {
  if (!folderOwner(TEST_WORK_DIR) || !existsSync(TEST_STACK_FILE)) return undefined;
  return JSON.parse(readFileSync(TEST_STACK_FILE, 'utf8')) as TestStackRecord;
}
