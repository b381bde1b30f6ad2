import { describe, expect, test } from 'vitest';
import { DATA_FORMAT } from '@domain/data-format';
import { CLOSED } from '@domain/exams/answer-sheet';
import { GRACE } from '@domain/exams/attempt';
import { MINUTE, SECOND } from '@domain/time';
import { failed, startedExam } from '../../../../../tests/support/simulated-exam';

const kindsSent = (tab) => tab.sent.map(({ request }) => request.kind);

function failAndRetry(tab, reason = 'unreachable') {
  tab.settle(failed(reason));
  tab.endPause();
}

describe('trying again', () => {
  test('a failed save is shown until one gets through', () => {
    const { tab } = startedExam();
    tab.choose('q1', 0);
    failAndRetry(tab);
    expect(tab.view.failure.reason).toBe('unreachable');
    tab.deliver();
    expect(tab.view.failure).toBeUndefined();
  });

  test('pauses grow to 4 s and time-outs to 30 s, and both start afresh once all is sent', () => {
    const { tab } = startedExam();
    const pauses = [];
    for (const tries of [5, 1]) {
      tab.choose('q1', tries % 4);
      for (let count = 0; count < tries; count++) {
        tab.settle(failed('unreachable'));
        pauses.push(tab.effects[0].length);
        tab.endPause();
      }
      tab.deliver();
    }
    expect(pauses).toEqual([250, 1000, 2250, 4000, 4000, 250]);
    expect(tab.sent.map(({ timeout }) => timeout / SECOND)).toEqual([8, 16, 24, 30, 30, 30, 8, 16]);
  });

  test('however long the signal has been dead, several tries fit in the grace', () => {
    const { exam, tab } = startedExam();
    tab.choose('q1', 0);
    exam.pass(10 * MINUTE - SECOND);
    const before = tab.sent.length;
    exam.pass(SECOND + GRACE);
    expect(tab.sent.length - before).toBeGreaterThanOrEqual(4);
  });

  test('a new choice ends a pause', () => {
    const { tab } = startedExam();
    tab.choose('q1', 0);
    tab.settle(failed('unreachable'));
    tab.choose('q2', 0);
    expect(tab.awaited).toBe('save');
  });

  test('a returning signal gives up on the request under way, whose reply is then ignored', () => {
    const { tab } = startedExam();
    tab.choose('q1', 0);
    tab.choose('q2', 0);
    tab.dispatch({ type: 'came-online' });
    tab.dispatch({ type: 'saved', requestId: tab.sent[0].requestId });
    expect(Object.keys(tab.view.journal.unsent)).toEqual(['q1', 'q2']);
    tab.deliver();
    expect(kindsSent(tab)).toEqual(['save', 'save', 'check']);
  });

  test('a reply that comes after its time-out is ignored', () => {
    const { tab } = startedExam();
    tab.choose('q1', 0);
    tab.settle(failed('unreachable'));
    const { state } = tab;
    tab.deliver();
    expect(tab.state).toBe(state);
  });

  test('a refused token is renewed', () => {
    const { tab } = startedExam();
    tab.choose('q1', 0);
    tab.settle(failed('unreachable', { code: 'functions/unauthenticated' }));
    expect(tab.effects.map(({ type }) => type)).toEqual(['renew-token', 'pause']);
  });
});

describe('asking the server', () => {
  test('a refused save is not shown as a fault, and nothing is saved until the server says why', () => {
    const { tab } = startedExam();
    tab.choose('q1', 0);
    failAndRetry(tab, 'not-allowed');
    tab.choose('q2', 0);
    expect([kindsSent(tab), tab.view.failure]).toEqual([['save', 'sync'], undefined]);
  });

  test('a refusal does not turn taking control into mere asking', () => {
    const { exam } = startedExam();
    const laptop = exam.open('laptop');
    failAndRetry(laptop, 'not-allowed');
    expect(laptop.awaited).toBe('resume');
  });

  test('a check that fails is not shown, and is tried again', () => {
    const { tab } = startedExam();
    tab.setHidden(false);
    failAndRetry(tab);
    expect([tab.awaited, tab.view.failure]).toEqual(['check', undefined]);
  });

  test('a choice or Submit does not wait for a check, but a move does', () => {
    const { tab } = startedExam();
    tab.setHidden(false);
    tab.act({ type: 'go-to', at: 1 });
    tab.choose('q2', 0);
    tab.deliver();
    tab.submit();
    expect(kindsSent(tab)).toEqual(['check', 'save', 'check', 'submit']);
  });

  test('a reply that set out before the cause of asking does not settle the question', () => {
    const { tab } = startedExam();
    tab.setHidden(false);
    tab.setHidden(false);
    tab.deliver();
    tab.deliver();
    expect([kindsSent(tab), tab.awaited]).toEqual([['check', 'check'], undefined]);
  });
});

describe('with the functions out of reach', () => {
  function reloadedWithoutFunctions() {
    const { exam, tab: first, server } = startedExam();
    const tab = exam.reload(first);
    tab.choose('q1', 2);
    failAndRetry(tab);
    return { tab, server };
  }

  test('the room reads the sheet itself, takes its deadline, and goes on saving', () => {
    const { tab, server } = reloadedWithoutFunctions();
    server.addTime(MINUTE);
    tab.deliver();
    tab.deliver();
    expect(kindsSent(tab)).toEqual(['sync', 'read-sheet', 'save', 'check']);
    expect([server.sheet.choices, tab.state.clock.secondsLeft]).toEqual([{ q1: 2 }, 660]);
  });

  test.each([
    ['is closed', CLOSED],
    ['belongs to another device', { writerId: 'laptop' }],
    ['has an earlier format', { format: undefined }],
    ['has a later format', { format: DATA_FORMAT + 1 }],
  ])('a sheet that %s is left for the server to explain', (_, fields) => {
    const { tab, server } = reloadedWithoutFunctions();
    const { journal } = tab.view;
    server.update(fields);
    tab.deliver();
    expect(tab.view.journal).toBe(journal);
    expect(tab.awaited).toBe('sync');
  });

  test('Continue here, from another tab, goes on saving and reports no fault', () => {
    const { exam, tab, server } = startedExam();
    exam.open();
    exam.pass(SECOND, { isLinkGood: true });
    server.areCallsDown = true;
    tab.continueHere();
    tab.choose('q1', 2);
    exam.pass(SECOND, { isLinkGood: true });
    expect([server.sheet.choices, tab.view.failure]).toEqual([{ q1: 2 }, undefined]);
  });

  test.each([
    ['got through, and only its reply was lost', true, 'answering', { q1: 1 }],
    ['never got through', false, 'other-device', {}],
  ])('Continue here, from another device, that %s', (_, hasArrived, phase, choices) => {
    const { exam, tab, server } = startedExam();
    server.takeOver('laptop');
    tab.choose('q1', 1);
    exam.pass(SECOND, { isLinkGood: true });
    server.areCallsDown = true;
    tab.continueHere();
    if (hasArrived) server.takeOver('phone');
    exam.pass(5 * SECOND, { isLinkGood: true });
    expect([tab.phase, server.sheet.choices]).toEqual([phase, choices]);
  });

  test('choices are saved even after Submit', () => {
    const { tab, server } = startedExam();
    tab.choose('q1', 2);
    tab.submit();
    failAndRetry(tab);
    failAndRetry(tab);
    tab.deliver();
    expect(kindsSent(tab)).toEqual(['save', 'submit', 'save', 'submit']);
    expect(server.sheet.choices).toEqual({ q1: 2 });
  });
});

describe.each(['upgrading', 'page-out-of-date'])('while calls are refused as %s', (reason) => {
  test.each([
    ['a choice', (tab) => tab.choose('q1', 2), { q1: 2 }],
    ['a choice and Submit', (tab) => (tab.choose('q1', 2), tab.submit()), { q1: 2 }],
    ['only a check', (tab) => tab.setHidden(false), {}],
  ])('with %s waiting, the room says why, tries slowly and loses nothing', (_, act, choices) => {
    const { exam, tab, server } = startedExam();
    server.refusal = reason;
    act(tab);
    exam.pass(10 * SECOND, { isLinkGood: true });
    const before = tab.sent.length;
    for (let second = 0; second < 60; second++) {
      exam.pass(SECOND, { isLinkGood: true });
      expect(tab.view.failure.reason).toBe(reason);
    }
    // The simulation makes every pause its shortest, which is 2 s.
    expect(tab.sent.length - before).toBeGreaterThan(15);
    expect(tab.sent.length - before).toBeLessThanOrEqual(60);

    server.refusal = undefined;
    exam.pass(10 * SECOND, { isLinkGood: true });
    expect([server.sheet.choices, tab.view.failure]).toEqual([choices, undefined]);
  });
});
