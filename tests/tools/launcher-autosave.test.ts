import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Advice } from '../../tools/stack/advice';
import { MOST_LOST_MS, startAutosave } from '../../tools/stack/autosave';
import { keepRunning } from '../../tools/stack/keep-running';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);
const describeLastSave = () => 'The last save was at 10:00:00.';

describe('saving as you go', () => {
  /** A portal whose saves take `seconds`, and hold only what came before their start. */
  function portalSavingIn(seconds) {
    const portal = { seconds, saves: 0, worstLoss: 0, failure: undefined, said: [], unsaved: [] };
    let changedAt;
    startAutosave({
      changedAt: () => changedAt,
      async save() {
        const held = portal.unsaved.length;
        changedAt = undefined;
        await new Promise((resolve) => setTimeout(resolve, portal.seconds * 1000));
        if (portal.failure) throw new Error(portal.failure);
        const [oldest] = portal.unsaved.splice(0, held);
        portal.worstLoss = Math.max(portal.worstLoss, performance.now() - oldest);
        portal.saves += 1;
      },
      saveProviders: async () => undefined,
      lastSaveMs: () => portal.seconds * 1000,
      describeLastSave,
      say: (line) => portal.said.push(line),
    });
    portal.change = () => {
      changedAt ??= performance.now();
      portal.unsaved.push(performance.now());
    };
    portal.beUsedFor = async (seconds) => {
      for (let step = 0; step < seconds * 4; step++) await pass(0.25).then(portal.change);
    };
    return portal;
  }

  test('saves once for a change, and never while idle', async () => {
    const portal = portalSavingIn(1);
    await pass(600);
    expect(portal.saves).toBe(0);
    portal.change();
    await pass(600);
    expect(portal).toMatchObject({ saves: 1, unsaved: [], said: [] });
  });

  test.each([0.2, 1, 3, 6, 10, 14])('loses at most 30 s when a save takes %d s', async (length) => {
    const portal = portalSavingIn(length);
    await portal.beUsedFor(300);
    expect(portal.saves).toBeGreaterThan(9);
    expect(portal.worstLoss).toBeLessThanOrEqual(MOST_LOST_MS);
    expect(portal.said).toEqual([]);
  });

  test('spends under a fifth of the time on quick saves, in constant use', async () => {
    const portal = portalSavingIn(1.5);
    await portal.beUsedFor(300);
    expect(portal.saves * 1.5).toBeLessThan(300 / 5);
  });

  test('says once that it is too slow, and then that it has caught up', async () => {
    const portal = portalSavingIn(20);
    await portal.beUsedFor(300);
    expect(portal.said).toEqual([expect.stringMatching(/too slow.*30 seconds.*at 10:00:00/)]);
    portal.seconds = 1;
    await portal.beUsedFor(60);
    expect(portal.said.slice(1)).toEqual(['Everything is saved again, and on time.']);
  });

  test('says once why it fails, and saves when it can, with no new change', async () => {
    const portal = portalSavingIn(1);
    portal.failure = 'No space left on device';
    portal.change();
    await pass(20);
    expect(portal.said).toEqual([expect.stringMatching(/fails.*No space left.*at 10:00:00/)]);
    await pass(100);
    portal.failure = undefined;
    await pass(15);
    expect(portal.unsaved).toEqual([]);
    expect(portal.said.slice(1)).toEqual(['Everything is saved again, and on time.']);
  });
});

describe('when the emulators die', () => {
  function supervise(restart = async () => undefined) {
    const portal = { said: [], timers: 0, restart: vi.fn(restart) };
    portal.ended = keepRunning(
      {
        crashed: () => new Promise((end) => (portal.die = () => end(new Advice('Java died.')))),
        restart: portal.restart,
        startTimers: () => (portal.timers++, async () => void portal.timers--),
        describeLastSave,
        say: (line) => portal.said.push(line.trim()),
      },
      new Promise((resolve) => (portal.stop = resolve)),
    ).catch((error) => error);
    return portal;
  }

  test('it says so with the last save, and starts them again, however often if seldom', async () => {
    const portal = supervise();
    for (let deaths = 0; deaths < 5; deaths++) {
      portal.die();
      await pass(200);
    }
    expect(portal.said.slice(0, 2)).toEqual([
      'Java died. The last save was at 10:00:00. Starting again from it…',
      'Running again. Reload any open page.',
    ]);
    expect(portal.restart).toHaveBeenCalledTimes(5);
    expect(portal.timers).toBe(1);
    portal.stop();
    expect(await portal.ended).toBe(true);
    expect(portal.timers).toBe(0);
  });

  test('it gives up with advice if they will not stay up', async () => {
    const portal = supervise(() => Promise.reject(new Advice('Java died again.')));
    portal.die();
    const failure = await portal.ended;
    expect(failure).toBeInstanceOf(Advice);
    expect(failure.message).toMatch(/died again.*10:00:00.*3 times in 5 minutes.*memory/s);
    expect(portal.restart).toHaveBeenCalledTimes(2);
    expect(portal.timers).toBe(0);
  });

  test('a stop during the restart does not wait, and asks for no save of half-loaded data', async () => {
    const portal = supervise(() => new Promise(() => undefined));
    portal.die();
    await pass(1);
    portal.stop();
    expect(await portal.ended).toBe(false);
  });
});
