import { describe, expect, test } from 'vitest';
import { CLOSED } from '@domain/exams/answer-sheet';
import { MINUTE, SECOND } from '@domain/time';
import { failed, simulateExam, startedExam } from '../../../../../tests/support/simulated-exam';

const effectsOf = (tab) => tab.effects.map(({ type }) => type);
const unsent = (tab) => Object.keys(tab.view.journal.unsent);

/** The phone has one choice waiting, and has just learnt that the laptop is in control. */
function replacedByLaptop() {
  const { exam, tab, server } = startedExam();
  tab.choose('q1', 1);
  const laptop = exam.open('laptop');
  laptop.deliver();
  tab.deliver();
  tab.endPause();
  tab.deliver();
  return { exam, tab, server, laptop };
}

describe('loading', () => {
  test('the reply to Start opens the paper, keeps it on the device and sends nothing', () => {
    const { tab } = startedExam();
    expect(tab.phase).toBe('answering');
    expect(tab.state.clock.secondsLeft).toBe(600);
    expect(effectsOf(tab)).toEqual(['keep-questions', 'keep-journal', 'keep-clock']);
  });

  test('a page with no copy takes control, and opens at the first unanswered question', () => {
    const exam = simulateExam();
    exam.server.update({ choices: { q1: 2 } });
    const tab = exam.open('laptop');
    expect([tab.phase, tab.awaited]).toEqual(['loading', 'resume']);
    tab.deliver();
    expect(tab.view).toMatchObject({ phase: 'answering', journal: { at: 1, sheet: { epoch: 2 } } });
  });

  test('a failure is shown until Retry brings the paper', () => {
    const tab = simulateExam().open();
    tab.settle(failed('unreachable'));
    expect(tab.view).toMatchObject({ phase: 'loading', failure: { reason: 'unreachable' } });
    tab.dispatch({ type: 'retry-pressed' });
    tab.deliver();
    expect([tab.phase, tab.view.failure]).toEqual(['answering', undefined]);
  });

  test('a choice made before the paper has come is not taken', () => {
    const tab = simulateExam().open();
    tab.choose('q1', 0);
    tab.deliver();
    expect(tab.view.journal.sheet.choices).toEqual({});
  });

  test('an attempt that has closed meanwhile leads straight on', () => {
    const exam = simulateExam();
    exam.server.update(CLOSED);
    const tab = exam.open();
    tab.deliver();
    expect([tab.phase, ...effectsOf(tab)]).toEqual(['finished', 'erase-copy', 'leave-room']);
  });

  test('a reload opens from the copy, with the clock run on, and asks before it sends', () => {
    const { exam, tab, server } = startedExam();
    tab.choose('q2', 3);
    tab.act({ type: 'go-to', at: 2 });
    tab.isClosed = true;
    exam.pass(MINUTE);
    const again = exam.open();
    expect(again.view).toMatchObject({ phase: 'answering', journal: { at: 2 } });
    expect([again.state.clock.secondsLeft, again.awaited]).toEqual([540, 'sync']);
    expect(effectsOf(again)).not.toContain('keep-questions');
    again.deliver();
    again.deliver();
    expect(server.sheet).toMatchObject({ choices: { q2: 3 }, epoch: 1 });
  });

  test('a choice after a reload is not taken for saved, though the copy lost its last writes', () => {
    const { exam, tab, server } = startedExam();
    const onDisk = [...exam.storages.phone.items];
    for (const position of [0, 1, 2]) tab.choose('q1', position);
    exam.pass(SECOND, { isLinkGood: true });
    for (const [key, value] of onDisk) exam.storages.phone.setItem(key, value);
    exam.reload(tab).choose('q2', 3);
    exam.pass(SECOND, { isLinkGood: true });
    expect(server.sheet.choices).toEqual({ q1: 2, q2: 3 });
  });
});

describe('answering', () => {
  test('a choice is on the device before it is sent, and waits until the server has it', () => {
    const { tab } = startedExam();
    tab.choose('q1', 2);
    expect(effectsOf(tab)).toEqual(['keep-journal', 'send']);
    expect(unsent(tab)).toEqual(['q1']);
    tab.deliver();
    expect([unsent(tab), tab.awaited]).toEqual([[], undefined]);
  });

  test('choices made while a save travels wait for the next one', () => {
    const { tab, server } = startedExam();
    tab.choose('q1', 2);
    tab.choose('q1', null);
    tab.choose('q2', 0);
    tab.deliver();
    expect(unsent(tab)).toEqual(['q1', 'q2']);
    tab.deliver();
    expect([server.sheet.choices, tab.sent.length]).toEqual([{ q2: 0 }, 2]);
  });

  test('a mark for review is sent, and a move is only kept', () => {
    const { tab, server } = startedExam();
    tab.act({ type: 'go-to', at: 1 });
    expect(effectsOf(tab)).toEqual(['keep-journal']);
    tab.act({ type: 'toggle-flag', slot: 'q2' });
    tab.deliver();
    expect(server.sheet.flagged).toEqual(['q2']);
  });

  test('a tab switch is counted on return, when the room also asks how things stand', () => {
    const { tab } = startedExam();
    tab.setHidden(true);
    expect([tab.view.journal.sheet.tabSwitches, tab.awaited]).toEqual([0, undefined]);
    tab.setHidden(false);
    expect([tab.view.journal.sheet.tabSwitches, tab.awaited]).toEqual([1, 'check']);
  });
});

describe('submitting', () => {
  test('Submit carries the last choices, takes no more, and leaves nothing on the device', () => {
    const { exam, tab, server } = startedExam();
    tab.choose('q1', 1);
    tab.choose('q2', 2);
    tab.submit();
    tab.choose('q3', 3);
    expect(tab.phase).toBe('submitting');
    tab.deliver();
    expect(tab.sent.at(-1).request.input).toMatchObject({
      lastChoices: { q2: 2 },
      isTimeUp: false,
    });
    tab.deliver();
    expect([tab.phase, ...effectsOf(tab)]).toEqual(['finished', 'erase-copy', 'leave-room']);
    expect(server.sheet.choices).toEqual({ q1: 1, q2: 2 });
    expect(exam.storages.phone.items.size).toBe(0);
  });

  test('a reload after Submit goes on submitting', () => {
    const { exam, tab } = startedExam();
    tab.submit();
    const again = exam.reload(tab);
    expect(again.phase).toBe('submitting');
    again.deliver();
    expect(again.awaited).toBe('submit');
  });

  test('Submit is undone if another device has been in control since', () => {
    const { exam, tab } = startedExam();
    tab.submit();
    exam.open('laptop').deliver();
    tab.deliver();
    expect(tab.phase).toBe('other-device');
    tab.continueHere();
    tab.deliver();
    expect([tab.phase, tab.awaited]).toEqual(['answering', undefined]);
  });
});

describe('another tab', () => {
  test('it takes over with the unsent choices, and the first falls silent', () => {
    const { exam, tab } = startedExam();
    tab.choose('q1', 2);
    const second = exam.open();
    tab.choose('q2', 0);
    expect([tab.view, tab.state.clock, tab.effects]).toEqual([{ phase: 'other-tab' }, null, []]);
    tab.deliver();
    tab.dispatch({ type: 'came-online' });
    expect([tab.phase, tab.sent.length]).toEqual(['other-tab', 1]);
    expect(second.view.journal.sheet.choices).toEqual({ q1: 2 });
  });

  test('Continue here takes back what the second had not sent', () => {
    const { exam, tab, server } = startedExam();
    tab.choose('q1', 2);
    const second = exam.open();
    second.choose('q2', 3);
    exam.pass(SECOND);
    tab.continueHere();
    expect([tab.phase, tab.awaited, unsent(tab)]).toEqual(['answering', 'resume', ['q1', 'q2']]);
    exam.pass(SECOND, { isLinkGood: true });
    expect([second.phase, server.sheet.choices]).toEqual(['other-tab', { q1: 2, q2: 3 }]);
  });

  test('Continue here after the second has finished asks the server, and leads on', () => {
    const { exam, tab } = startedExam();
    exam.open().submit();
    exam.pass(SECOND, { isLinkGood: true });
    tab.continueHere();
    expect(tab.phase).toBe('loading');
    tab.deliver();
    expect(tab.phase).toBe('finished');
  });
});

describe('another device', () => {
  test('a refused save leads to the news, and the choice is kept but not sent', () => {
    const { tab } = replacedByLaptop();
    tab.choose('q2', 0);
    expect([tab.phase, unsent(tab), tab.awaited]).toEqual(['other-device', ['q1'], undefined]);
  });

  test('Continue here waits for the server, then replays what nobody has touched', () => {
    const { tab, server } = replacedByLaptop();
    tab.continueHere();
    expect([tab.phase, tab.awaited]).toEqual(['other-device', 'resume']);
    tab.deliver();
    tab.deliver();
    expect([tab.phase, server.sheet.choices]).toEqual(['answering', { q1: 1 }]);
  });

  test('a choice whose question was changed there is reported until that is dismissed', () => {
    const { tab, laptop } = replacedByLaptop();
    laptop.choose('q1', 3);
    laptop.deliver();
    tab.continueHere();
    tab.deliver();
    expect(tab.view.journal).toMatchObject({ overruled: ['q1'], sheet: { choices: { q1: 3 } } });
    tab.act({ type: 'dismiss-overruled' });
    expect(tab.view.journal.overruled).toEqual([]);
  });

  test('a reload does not take control back', () => {
    const { exam, tab, server } = replacedByLaptop();
    const again = exam.reload(tab);
    again.deliver();
    expect([again.phase, server.sheet.writerId]).toEqual(['other-device', 'laptop']);
  });

  test('if it submits, this one says how many of its choices did not count', () => {
    const { tab, laptop } = replacedByLaptop();
    laptop.submit();
    laptop.deliver();
    tab.setHidden(false);
    tab.deliver();
    expect(tab.view).toMatchObject({ phase: 'ended', uncounted: 1 });
  });
});

describe('the end', () => {
  /** One choice is saved and one is waiting when the server closes the attempt. */
  function closedUnderfoot(close, path = '/finalexam') {
    const { exam, tab, server } = startedExam();
    tab.choose('q1', 1);
    tab.deliver();
    tab.path = path;
    close(server);
    tab.choose('q2', 1);
    tab.deliver();
    tab.endPause();
    tab.deliver();
    return { exam, tab };
  }
  const bySchedule = (server) => server.update(CLOSED);
  const byVoiding = (server) => server.void();

  test('in the room, choices that came too late are counted on a notice', () => {
    const { tab } = closedUnderfoot(bySchedule);
    expect(tab.view).toMatchObject({ phase: 'ended', isVoided: false, uncounted: 1 });
    expect(effectsOf(tab)).toEqual(['erase-copy', 'warn-of-uncounted']);
  });

  test('on another screen, they are counted in a warning', () => {
    const { tab } = closedUnderfoot(bySchedule, '/aboutus');
    expect(tab.effects).toMatchObject([
      { type: 'erase-copy' },
      { type: 'warn-of-uncounted', count: 1 },
      { type: 'leave-room' },
    ]);
  });

  test('a voided attempt has a notice in the room, and no warning elsewhere', () => {
    const { tab, server } = startedExam();
    server.void();
    tab.setHidden(false);
    tab.deliver();
    expect(tab.view).toMatchObject({ phase: 'ended', isVoided: true, uncounted: 0 });
    const elsewhere = closedUnderfoot(byVoiding, '/aboutus').tab;
    expect(effectsOf(elsewhere)).toEqual(['erase-copy', 'leave-room']);
  });

  test('nothing happens after it', () => {
    const { exam, tab } = closedUnderfoot(bySchedule);
    const { state } = tab;
    tab.choose('q3', 0);
    tab.dispatch({ type: 'came-online' });
    exam.pass(11 * MINUTE);
    tab.continueHere();
    expect(tab.state).toBe(state);
  });

  test.each(['signed-out', 'unknown-attempt'])('%s stops all, and the copy stays', (reason) => {
    const { exam, tab } = startedExam();
    tab.choose('q1', 1);
    tab.settle(failed(reason));
    exam.pass(MINUTE);
    expect(tab.view).toMatchObject({ phase: 'stopped', failure: { reason } });
    expect(tab.sent).toHaveLength(1);
    expect(unsent(exam.reload(tab))).toEqual(['q1']);
  });
});
