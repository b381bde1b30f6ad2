import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOverdue } from '@domain/exams/answer-sheet';
import { MINUTE, SECOND } from '@domain/time';
import { failed, SLOTS, startedExam } from '../../../../../tests/support/simulated-exam';
import { isWriter } from './attempt-state';

const kind = (name, weight, ...values) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), ...values),
});
const which = fc.nat(5);
const anyStep = fc.oneof(
  kind('choose', 12, which, fc.constantFrom(...SLOTS), fc.option(fc.nat(3))),
  kind('flag', 1, which, fc.constantFrom(...SLOTS)),
  kind('submit', 1, which),
  kind('arrive', 8, which, fc.boolean()),
  kind('reply', 8, which, fc.boolean()),
  kind('loseRequest', 2, which),
  kind('loseReply', 2, which),
  kind('wait', 4, fc.constantFrom(SECOND / 4, SECOND, 9 * SECOND), fc.boolean()),
  kind('reload', 2, which),
  kind('openTab', 2, fc.constantFrom('phone', 'laptop')),
  kind('continueHere', 3, which),
  kind('comeOnline', 1, which),
  kind('comeBack', 1, which),
  kind('addTime', 1),
  kind('toggleUpgrade', 1),
  kind('toggleCalls', 2),
  kind('reopen', 1, which),
);

/** Plays steps against the simulated server, and checks the promises after every event. */
function createModel(duration, seen: Set<string>) {
  const { exam, server } = startedExam({ duration });
  const replies = [];
  /** Kept apart from the journal: each device's last choice for a question, and in which epoch. */
  const meant = { phone: {}, laptop: {} };
  const openTabs = () => exam.tabs.filter((tab) => !tab.isClosed);
  const pick = (list, index) => list.at(-1 - (index % list.length));
  const tabAt = (index) => pick(openTabs(), index);
  function take(list, index, isRepeated = false) {
    const item = pick(list, index);
    if (item && !isRepeated) list.splice(list.indexOf(item), 1);
    return item;
  }
  /** A choice need not stand if its question has been answered on a sheet of a later epoch. */
  const notOnServer = (deviceId) =>
    Object.entries(meant[deviceId])
      .filter(([slot, { epoch }]) => (server.sheet.touchedIn[slot] ?? 0) <= epoch)
      .filter(([slot, { position }]) => (server.sheet.choices[slot] ?? null) !== position)
      .map(([slot]) => slot);

  exam.onStep = (tab, before, event) => {
    const { view } = tab;
    seen.add(`${before.view.phase} > ${view.phase}`);
    if (event.type === 'acted' && isWriter(before.view)) {
      const { deadline } = before.view.journal.sheet;
      // The clock errs in the candidate's favour by the age of the reply that set it.
      const isLate = before.clock && before.clock.reading.server >= deadline;
      if (before.view.journal.isSubmitted || isLate) {
        assert.deepEqual(view.journal.sheet.choices, before.view.journal.sheet.choices, 'frozen');
      } else if (event.action.type === 'choose') {
        const { slot, position } = event.action;
        meant[tab.deviceId][slot] = { position, epoch: view.journal.sheet.epoch };
        assert.equal(view.journal.sheet.choices[slot] ?? null, position, 'a choice is shown');
      }
    }
    if ('journal' in view) {
      const hidden = notOnServer(tab.deviceId).filter((slot) => !(slot in view.journal.unsent));
      assert.deepEqual(hidden, [], 'a choice shown as saved is on the server');
    } else if ('uncounted' in view && 'journal' in before.view) {
      assert.ok(view.uncounted >= notOnServer(tab.deviceId).length, 'a loss is reported');
    }
    if (tab.effects.some(({ type }) => type === 'erase-copy')) {
      assert.equal(server.sheet.state, 'closed', 'the copy outlives the attempt');
    }
    if (['other-tab', 'other-device'].includes(view.phase)) {
      const writes = tab.effects.filter(({ request }) => request?.sheet ?? request?.input);
      assert.deepEqual(writes, [], 'only the writer writes');
    }
  };

  const { handle } = server;
  server.handle = (request, deviceId) => {
    const isInTime = server.sheet.state === 'open' && !isOverdue(server.sheet, exam.now);
    const outcome = handle(request, deviceId);
    // Added time opens the paper again, while the request that time-up sent may still be travelling.
    const isOvertaken = request.input?.isTimeUp && server.sheet.deadline !== duration;
    if (isInTime && server.sheet.state === 'closed' && !isOvertaken) {
      assert.deepEqual(notOnServer(deviceId), [], 'a submission in time carries every choice');
    }
    return outcome;
  };

  const steps = {
    choose: (index, slot, position) => tabAt(index).choose(slot, position),
    flag: (index, slot) => tabAt(index).act({ type: 'toggle-flag', slot }),
    submit: (index) => tabAt(index).submit(),
    arrive(index, isRepeated) {
      const sent = take(exam.onTheWay, index, isRepeated);
      if (sent) replies.push({ ...sent, outcome: server.handle(sent.request, sent.tab.deviceId) });
    },
    reply(index, isRepeated) {
      const sent = take(replies, index, isRepeated);
      sent?.tab.dispatch({ ...sent.outcome, requestId: sent.requestId });
    },
    loseRequest(index) {
      const sent = take(exam.onTheWay, index);
      sent?.tab.dispatch({ ...failed('unreachable'), requestId: sent.requestId });
    },
    loseReply: (index) => take(replies, index),
    wait: (time, isLinkGood) => exam.pass(time, { isLinkGood }),
    reload: (index) => exam.reload(tabAt(index)),
    openTab: (deviceId) => exam.open(deviceId),
    continueHere: (index) => tabAt(index).phase.startsWith('other') && tabAt(index).continueHere(),
    comeOnline: (index) => tabAt(index).dispatch({ type: 'came-online' }),
    comeBack: (index) => tabAt(index).setHidden(false),
    addTime: () => duration && server.sheet.state === 'open' && server.addTime(10 * SECOND),
    reopen: (index) => tabAt(index).phase === 'other-tab' && tabAt(index).load(),
    toggleCalls: () => (server.areCallsDown = !server.areCallsDown),
    toggleUpgrade: () => (server.refusal = server.refusal ? undefined : 'upgrading'),
  };
  return { exam, server, steps, notOnServer };
}

test('whatever is lost, late, repeated, reloaded or taken over, no answer is lost unreported', () => {
  const seen = new Set<string>();
  const durations = fc.constantFrom(null, 20 * SECOND, 60 * MINUTE);
  const property = fc.property(
    durations,
    fc.array(anyStep, { size: 'max', maxLength: 80 }),
    (duration, script) => {
      const { exam, server, steps, notOnServer } = createModel(duration, seen);
      for (const [name, ...values] of script) steps[name](...values);

      // The link mends, and stays good for longer than the longest time-out.
      server.refusal = undefined;
      server.areCallsDown = false;
      exam.pass(45 * SECOND, { isLinkGood: true });
      for (const tab of exam.tabs.filter((one) => !one.isClosed)) {
        assert.ok(!['loading', 'submitting'].includes(tab.phase), 'nothing is left hanging');
        assert.equal(tab.state.link.status, 'idle', 'nothing polls');
        if (tab.phase !== 'answering') continue;
        assert.deepEqual(tab.view.journal.unsent, {}, 'nothing is left waiting');
        assert.deepEqual(notOnServer(tab.deviceId), [], 'every choice has arrived');
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 600 });

  // Or the promises could have held only because nothing happened.
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'answering > other-tab',
      'other-tab > answering',
      'answering > other-device',
      'other-device > answering',
      'submitting > answering',
      'submitting > other-device',
      'submitting > finished',
      'answering > ended',
    ]),
  );
});
