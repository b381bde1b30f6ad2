import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { addressesOf } from '../../tools/stack/addresses';
import { SOURCE_ROOT } from '../../tools/stack/paths';
import { claimFreePorts } from '../../tools/stack/ports';
import { lastSaveTime } from '../../tools/stack/saved-data';
import { standInAt } from '../../tools/stand-ins/razorpay/controls';
import { credentialsSentTo, newPerson } from '../../tools/drivers/application';
import { OWN_PASSWORD } from '../../tools/drivers/first-sign-in';
import { test as base, expect } from '../support/browser';
import { expectJourneyComplete, makeJourney } from '../support/journey';
import { signInAs } from '../../tools/drivers/pages';
import { stack } from '../../tools/drivers/stack';
import { DOCUMENTS, readNotes, startBusyWriter } from './busy-writer';
import { runPortal, survivorsOf } from './running-portal';

/** A user's environment: nothing in it leads to the checkout or to the emulators. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !(name in stack.env))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith('node_modules/.bin'))
    .join(delimiter),
};

const npm = async (cwd, ...args) =>
  (await promisify(execFile)('npm', args, { cwd, env })).stdout.trim();

const SOURCES = {
  tarball: async (folder) => join(folder, await npm(folder, 'pack', '--silent', SOURCE_ROOT)),
  // This installs the last commit, without any change made since.
  'git URL': () => `git+${pathToFileURL(SOURCE_ROOT).href}`,
};

const test = base.extend({
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'chayan-installed-'));
    await writeFile(join(folder, 'package.json'), '{}');
    await use(folder);
    await rm(folder, { recursive: true });
  },

  /** Runs `npx chayan start` until it is ready. */
  start: async ({ folder }, use) => {
    const portals = [];
    await use(async (...args) => {
      const portal = runPortal(folder, env, args);
      portals.push(portal);
      await portal.readyOrEnded;
      expect(portal.output()).toContain('Ready.');
      return portal;
    });
    for (const portal of portals) await portal.pressCtrlC();
  },
});

const SECONDS = { timeout: 10_000 };

/** Kills the portal's processes that match, and expects the emulators to leave none behind. */
async function kill(portal, pattern: RegExp, expectedCount: number) {
  const [all, victims] = [
    portal.processes(/java|firebase-tools|emulators-process/),
    portal.processes(pattern),
  ];
  expect(victims).toHaveLength(expectedCount);
  for (const { pid } of victims) process.kill(pid, 'SIGKILL');
  await expect.poll(() => survivorsOf(all), SECONDS).toEqual([]);
}

/** Waits for a save that holds all that has been done so far. The next to end may be under way. */
async function waitForSave(workDir: string) {
  for (let saves = 0; saves < 2; saves++) {
    const since = Date.now();
    const savedAt = () => lastSaveTime(workDir)?.getTime() ?? 0;
    await expect.poll(savedAt, { timeout: 30_000, intervals: [100] }).toBeGreaterThan(since);
  }
}

/** The busy writer's commit is there whole, is recent, and names an order that the gateway knows. */
async function expectWholeSave(addresses, killedAt: number) {
  const notes = await readNotes(addresses);
  expect(notes).toEqual(Array(DOCUMENTS).fill(notes[0]));
  expect(killedAt - notes[0].at).toBeLessThan(30_000);
  const { orders } = await standInAt(addresses.razorpayUrl)('books', {});
  expect(Object.keys(orders)).toContain(notes[0].orderId);
}

for (const [name, sourceFor] of Object.entries(SOURCES)) {
  test(`installed from a ${name}, the portal runs the journey and keeps it through kills`, async ({
    folder,
    start,
    page,
    openDevice,
    request,
  }) => {
    const workDir = join(folder, '.chayan/portal');
    const source = await sourceFor(folder);
    const flags = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--engine-strict'];
    await npm(folder, 'install', ...flags, source);

    const port = process.env.CHAYAN_TEST_PORT;
    const first = await start(...(port ? ['--port', port] : []));
    for (const address of [stack.portalUrl, stack.inboxUrl]) {
      expect(first.output()).toContain(address);
      await expect(await request.get(address)).toBeOK();
    }
    const person = newPerson();
    await makeJourney(page, person);
    await expectJourneyComplete(page, person);
    await page.close();
    const credentials = await credentialsSentTo(person.email);

    await test.step("Firestore's Java dies, and the portal starts again by itself", async () => {
      const stopWriter = startBusyWriter(stack);
      await waitForSave(workDir);
      const killedAt = Date.now();
      await kill(first, /^java .*--websocket_port/, 1).finally(stopWriter);
      await expect
        .poll(first.output, SECONDS)
        .toMatch(/Java that runs Firestore was killed.*The last save was at \d\d:\d\d/);
      await expect.poll(first.output, { timeout: 120_000 }).toContain('Running again.');
      await expectWholeSave(stack, killedAt);
    });

    const killedAt = await test.step('both Node processes are killed during a save', async () => {
      const stopWriter = startBusyWriter(stack);
      await waitForSave(workDir);
      const isSaving = () => readdirSync(workDir).some((name) => name.startsWith('data.draft'));
      await expect.poll(isSaving, { timeout: 30_000, intervals: [20] }).toBe(true);
      const now = Date.now();
      await kill(first, /node .*(bin\/chayan start|emulators-process)/, 2).finally(stopWriter);
      return now;
    });

    await test.step('a new start, on other ports, has it all', async () => {
      const { ports, release } = await claimFreePorts(folder);
      release();
      const moved = addressesOf(ports, ports.portal);
      const second = await start('--port', String(ports.portal));
      await expectWholeSave(moved, killedAt);
      const inbox = await request.get(`${moved.inboxUrl}/api/email`);
      expect(await inbox.text()).toContain(credentials.password);

      const phone = await openDevice({ baseURL: moved.portalUrl });
      await signInAs(phone, { id: credentials.id, password: OWN_PASSWORD });
      await expectJourneyComplete(phone, person);
      await phone.goto('/advertisement');
      const link = phone.getByRole('link', { name: 'Read the notice' });
      expect(await (await request.get(await link.getAttribute('href'))).text()).toMatch(/^%PDF/);
      await phone.close();

      const [processes, stoppedAt] = [second.processes(), Date.now()];
      await second.pressCtrlC();
      expect(second.output()).toContain('Saved and stopped.');
      expect(lastSaveTime(workDir).getTime()).toBeGreaterThan(stoppedAt);
      await expect.poll(() => survivorsOf(processes), SECONDS).toEqual([]);
    });
  });
}
