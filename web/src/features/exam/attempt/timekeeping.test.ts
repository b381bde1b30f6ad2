import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '@domain/time';
import { startedExam } from '../../../../../tests/support/simulated-exam';

const GOOD = { isLinkGood: true };

test('an untimed attempt has no clock, and never asks or submits by itself', () => {
  const { exam, tab } = startedExam({ duration: null });
  exam.pass(HOUR);
  expect([tab.phase, tab.state.clock, tab.sent]).toEqual(['answering', null, []]);
});

test('a tick keeps the clock once a second, and leaves the paper undrawn', () => {
  const { exam, tab } = startedExam();
  const { view } = tab;
  const effects = [];
  exam.onStep = () => effects.push(...tab.effects.map(({ type }) => type));
  exam.pass(2 * SECOND);
  expect(effects).toEqual(['keep-clock', 'keep-clock']);
  expect(tab.view).toBe(view);
});

test('with a minute left the room asks once, and learns of extra time', () => {
  const { exam, tab, server } = startedExam();
  server.addTime(5 * MINUTE);
  exam.pass(9 * MINUTE - SECOND, GOOD);
  expect(tab.sent).toEqual([]);
  exam.pass(2 * SECOND, GOOD);
  expect([tab.sent.length, tab.state.clock.secondsLeft]).toEqual([1, 359]);
});

test('at zero the paper takes no choice, and a hanging save holds up nothing', () => {
  const { exam, tab, server } = startedExam({ duration: 10 * SECOND });
  exam.pass(9 * SECOND);
  tab.choose('q1', 1);
  // No tick has come yet, as when a phone is busy.
  exam.now += SECOND;
  tab.choose('q2', 2);
  expect(tab.phase).toBe('submitting');
  expect(tab.sent.at(-1).request.input.isTimeUp).toBe(true);
  tab.deliver();
  expect([tab.phase, server.sheet.choices]).toEqual(['finished', { q1: 1 }]);
});

test('time added in the last minute opens the paper again after zero', () => {
  const { exam, tab, server } = startedExam({ duration: 10 * SECOND });
  server.addTime(5 * MINUTE);
  exam.pass(10 * SECOND);
  expect(tab.phase).toBe('submitting');
  tab.deliver();
  expect([tab.phase, tab.state.clock.secondsLeft]).toEqual(['answering', 300]);
});

test.each([HOUR, -HOUR])('a clock set %s ms wrong changes nothing, and is checked', (error) => {
  const { exam, tab } = startedExam();
  tab.clockError = error;
  exam.pass(SECOND);
  expect([tab.state.clock.secondsLeft, tab.awaited]).toEqual([599, 'check']);
});

test('a leap while the page is hidden counts as sleep, until the server says otherwise', () => {
  const { tab } = startedExam();
  tab.setHidden(true);
  tab.clockError = 3 * MINUTE;
  tab.setHidden(false);
  expect(tab.state.clock.secondsLeft).toBe(420);
  tab.deliver();
  expect(tab.state.clock.secondsLeft).toBe(600);
});
