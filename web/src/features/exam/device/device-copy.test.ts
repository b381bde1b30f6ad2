import { describe, expect, test } from 'vitest';
import { DATA_FORMAT } from '@domain/data-format';
import { SECOND } from '@domain/time';
import released from '../../../../../tests/fixtures/format-1/device.json';
import {
  memoryStorage,
  simulateExam,
  startedExam,
} from '../../../../../tests/support/simulated-exam';
import { deviceCopyOf } from './device-copy';
import { choose, unsentChoices } from './journal';

const JOURNAL = 'chayan.exam.attempt.journal';

describe('a copy in format 1', () => {
  const key = Object.keys(released).find((one) => one.endsWith('.journal'));
  const attemptId = key.split('.')[2];
  const saved = JSON.parse(released[key]);

  test('opens whole, in the present format', () => {
    const found = deviceCopyOf(attemptId, memoryStorage(released)).take();
    expect(found).toEqual({
      questions: JSON.parse(released[key.replace('journal', 'questions')]),
      journal: { ...saved, sheet: { ...saved.sheet, format: DATA_FORMAT, savedAs: null } },
      clock: null,
    });
    expect(Object.keys(unsentChoices(found.journal))).toHaveLength(2);
  });

  test('is kept again with its format named, where a tab of format 1 still finds everything', () => {
    const storage = memoryStorage(released);
    const copy = deviceCopyOf(attemptId, storage);
    const { journal } = copy.take();
    copy.keepJournal(journal);
    expect(JSON.parse(storage.getItem(key))).toMatchObject({ ...saved, format: DATA_FORMAT });
    expect(deviceCopyOf(attemptId, storage).take().journal).toEqual(journal);
  });

  test.each([
    ['drops the format', ({ format: _, ...journal }) => journal],
    ['passes the format on', (journal) => journal],
  ])('loses nothing when an older tab takes over, answers and %s', (_, rewrite) => {
    const { exam, tab, server } = startedExam();
    const storage = exam.storages.phone;
    tab.choose('q1', 1);
    const journal = choose(JSON.parse(storage.getItem(JOURNAL)), 'q2', 2);
    const { format: _format, savedAs: _savedAs, ...sheet } = journal.sheet;
    storage.setItem('chayan.exam.attempt.tab', '"older"');
    storage.setItem(JOURNAL, JSON.stringify(rewrite({ ...journal, sheet })));
    exam.pass(SECOND);
    expect(tab.phase).toBe('other-tab');

    tab.continueHere();
    expect(tab.view.journal.sheet).toMatchObject({ format: DATA_FORMAT, savedAs: null });
    expect(tab.state.clock.secondsLeft).toBe(599);
    exam.pass(SECOND, { isLinkGood: true });
    expect(server.sheet.choices).toEqual({ q1: 1, q2: 2 });
  });
});

test.each([
  ['journal', { format: DATA_FORMAT + 1, shape: 'unknown' }],
  ['sheet', { format: DATA_FORMAT, sheet: { format: DATA_FORMAT + 1 } }],
])(
  'a copy whose %s has a later format is left alone, and the page asks for a reload',
  (_, later) => {
    const { exam, tab } = startedExam();
    const storage = exam.storages.phone;
    storage.setItem('chayan.exam.attempt.tab', '"newer"');
    storage.setItem(JOURNAL, JSON.stringify(later));
    const before = new Map(storage.items);
    exam.pass(SECOND);
    tab.continueHere();
    const second = exam.open();
    exam.pass(SECOND, { isLinkGood: true });
    expect([tab.phase, second.phase]).toEqual(['needs-reload', 'needs-reload']);
    expect([...tab.sent, ...second.sent]).toEqual([]);
    expect(storage.items).toEqual(before);
  },
);

test('only the tab that took the copy last can write or erase it', () => {
  const storage = memoryStorage();
  const [first, second] = [deviceCopyOf('attempt', storage), deviceCopyOf('attempt', storage)];
  expect([first.take(), second.take()]).toEqual(['none', 'none']);
  second.keepQuestions(['second']);
  first.keepQuestions(['first']);
  first.erase();
  expect(storage.getItem('chayan.exam.attempt.questions')).toBe('["second"]');
  second.erase();
  expect(storage.items.size).toBe(0);
});

describe('storage that fails', () => {
  const FAULTS = {
    'every write': (method) => method === 'setItem',
    'the journal’s writes': (method, key) => method === 'setItem' && key === JOURNAL,
    everything: () => true,
  };

  describe.each(Object.entries(FAULTS))('in %s', (_, fails) => {
    test.each(['before Start', 'mid-exam'])('from %s, choices still reach the server', (when) => {
      const exam = simulateExam();
      const tab = exam.newTab();
      if (when === 'before Start') exam.storages.phone.fails = fails;
      tab.start();
      exam.storages.phone.fails = fails;
      tab.choose('q1', 1);
      exam.pass(SECOND, { isLinkGood: true });
      expect([tab.phase, tab.copy.isKept()]).toEqual(['answering', false]);
      expect(exam.server.sheet.choices).toEqual({ q1: 1 });
      tab.submit();
      exam.pass(SECOND, { isLinkGood: true });
      expect(tab.phase).toBe('finished');
    });
  });

  function failingAfterOneChoice() {
    const started = startedExam();
    const storage = started.exam.storages.phone;
    storage.setItem('chayan.device', 'phone');
    started.tab.choose('q1', 1);
    storage.fails = FAULTS['every write'];
    started.tab.choose('q1', 2);
    return { ...started, storage };
  }

  test('no journal that has fallen behind is left to undo a saved answer', () => {
    const { exam, tab, server, storage } = failingAfterOneChoice();
    exam.pass(SECOND, { isLinkGood: true });
    expect([...storage.items.keys()]).toEqual(['chayan.exam.attempt.tab']);
    const again = exam.reload(tab);
    exam.pass(SECOND, { isLinkGood: true });
    again.choose('q2', 0);
    exam.pass(SECOND, { isLinkGood: true });
    expect(server.sheet.choices).toEqual({ q1: 2, q2: 0 });
  });

  test('once it works again, the next choice makes the whole copy anew', () => {
    const { exam, tab, storage } = failingAfterOneChoice();
    storage.fails = () => false;
    tab.choose('q2', 3);
    expect([tab.copy.isKept(), storage.getItem('chayan.device')]).toEqual([true, 'phone']);
    const again = exam.reload(tab);
    expect(unsentChoices(again.view.journal)).toEqual({ q1: 2, q2: 3 });
    expect(again.state.clock.secondsLeft).toBe(600);
  });

  test('a page that cannot write its claim still sends what was waiting, and silences the other', () => {
    const { exam, tab, server } = startedExam();
    tab.choose('q1', 1);
    exam.onTheWay.length = 0;
    exam.storages.phone.fails = FAULTS['every write'];
    const second = exam.open();
    exam.pass(SECOND, { isLinkGood: true });
    expect([tab.phase, second.phase]).toEqual(['other-tab', 'answering']);
    expect(server.sheet.choices).toEqual({ q1: 1 });
  });

  test('a copy that cannot be parsed is fetched afresh', () => {
    const { exam, tab } = startedExam();
    exam.storages.phone.setItem(JOURNAL, '{"sheet":');
    const again = exam.reload(tab);
    exam.pass(SECOND, { isLinkGood: true });
    expect(again.phase).toBe('answering');
  });
});
