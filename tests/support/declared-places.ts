import { afterAll, expect } from 'vitest';
import { undeclaredPlaces } from './stored-data';

// Runs after every file of function tests. Those of the rules store undeclared things on purpose.
if (expect.getState().testPath?.includes('/tests/functions/')) {
  afterAll(async () => {
    expect(await undeclaredPlaces(), 'Declare these in records/personal-data').toEqual([]);
  });
}
