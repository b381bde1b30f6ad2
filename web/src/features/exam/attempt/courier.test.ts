import { afterEach, expect, test, vi } from 'vitest';
import { GRACE } from '@domain/exams/attempt';
import { MINUTE } from '@domain/time';
import { createCourier } from './courier';

afterEach(() => vi.useRealTimers());

test('however long the signal has been dead, several tries fit in the grace', async () => {
  vi.useFakeTimers();
  const hanging = vi.fn(() => new Promise(() => undefined));
  let isUrgent = false;
  const { nudge, hurry } = createCourier(
    () => hanging,
    vi.fn(),
    () => isUrgent,
  );
  nudge();
  await vi.advanceTimersByTimeAsync(5 * MINUTE);
  hanging.mockClear();
  isUrgent = true;
  hurry();
  await vi.advanceTimersByTimeAsync(GRACE);
  expect(hanging.mock.calls.length).toBeGreaterThanOrEqual(4);
});
