import { Advice } from '../stack/advice';
import { checkIndexes } from '../stack/indexes';
import { readTestStack } from '../stack/test-stack-record';

/** `npm run indexes`: prints the undeclared indexes that the running test stack has needed so far. */
export async function run(): Promise<number> {
  const stack = readTestStack();
  if (!stack) throw new Advice('Start `npm run test:stack` and run some tests on it first.');
  return (await checkIndexes(stack)) ? 0 : 1;
}
