import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '@domain/time';
import { formatCountdown } from '@domain/time';
import { advanceClock, clockAfterReload } from './exam-clock';

const last = { server: 0, wall: 7 * HOUR, steady: 500 };
const deadline = 10 * MINUTE;

test.each([
  ['nothing unusual', 0, false, 0],
  ['a clock set an hour on', HOUR, false, 0],
  ['a clock set a minute on', MINUTE, false, 0],
  ['a clock set an hour on from the settings app', HOUR, true, 0],
  ['a clock set an hour back from the settings app', -HOUR, true, 0],
  ['three minutes of sleep', 3 * MINUTE, true, 3 * MINUTE],
  ['sleep past the deadline', 12 * MINUTE, true, 12 * MINUTE],
])('a second with %s counts for what it really was', (_, leap, wasHidden, slept) => {
  const now = { wall: last.wall + SECOND + leap, steady: last.steady + SECOND };
  expect(advanceClock(last, now, { deadline, wasHidden })).toEqual({
    reading: { ...now, server: SECOND + slept },
    isInDoubt: leap !== 0,
  });
});

test.each([
  [3 * MINUTE, 3 * MINUTE],
  [HOUR, 0],
  [-HOUR, 0],
])('offline, a reload that finds the clock %s ms on counts %s ms', (gap, counted) => {
  expect(clockAfterReload(last, { wall: last.wall + gap, steady: 9 }, deadline).server).toBe(
    counted,
  );
});

test('the countdown is mm:ss', () => {
  expect([600, 59, 0, 14_400].map(formatCountdown)).toEqual(['10:00', '00:59', '00:00', '240:00']);
});
