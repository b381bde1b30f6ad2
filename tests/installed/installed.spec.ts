import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { SOURCE_ROOT } from '../../tools/stack/paths';
import { credentialsSentTo, newPerson } from '../../tools/drivers/application';
import { OWN_PASSWORD } from '../../tools/drivers/first-sign-in';
import { test as base, expect } from '../support/browser';
import { expectJourneyComplete, makeJourney } from '../support/journey';
import { signInAs } from '../../tools/drivers/pages';
import { stack } from '../../tools/drivers/stack';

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

  /** Runs `npx chayan start` until it is ready, and gives what it printed and a Ctrl-C. */
  start: async ({ folder }, use) => {
    let interrupt;
    await use(async () => {
      // `--no` keeps npx from fetching a package of that name if the install gave no command.
      const npx = spawn('npx', ['--no', 'chayan', 'start'], { cwd: folder, env, detached: true });
      let output = '';
      const ended = once(npx, 'close').then(() => ((interrupt = undefined), output));
      interrupt = () => (process.kill(-npx.pid, 'SIGINT'), ended);
      const ready = new Promise((resolve) => {
        for (const stream of [npx.stdout, npx.stderr]) {
          stream.on('data', (text) => (output += text).includes('Admin sign-in') && resolve());
        }
      });
      await Promise.race([ready, ended]);
      return { output, interrupt };
    });
    await interrupt?.();
  },
});

for (const [name, sourceFor] of Object.entries(SOURCES)) {
  test(`installed from a ${name}, the portal runs the journey and keeps it in the folder`, async ({
    folder,
    start,
    page,
    openDevice,
    request,
  }) => {
    const source = await sourceFor(folder);
    await npm(folder, 'install', '--ignore-scripts', '--prefer-offline', '--no-audit', source);

    const first = await start();
    for (const address of [stack.portalUrl, stack.inboxUrl]) {
      expect(first.output).toContain(address);
      await expect(await request.get(address)).toBeOK();
    }
    const person = newPerson();
    await makeJourney(page, person);
    await expectJourneyComplete(page, person);
    await page.close();
    expect(await first.interrupt()).toContain('Saved and stopped.');
    expect(existsSync(join(folder, '.chayan/portal/data'))).toBe(true);

    expect((await start()).output).toContain('Ready.');
    const phone = await openDevice();
    const { id } = await credentialsSentTo(person.email);
    await signInAs(phone, { id, password: OWN_PASSWORD });
    await expectJourneyComplete(phone, person);
    await phone.goto('/advertisement');
    const notice = await phone.getByRole('link', { name: 'Read the notice' }).getAttribute('href');
    expect(await (await request.get(notice)).text()).toMatch(/^%PDF/);
  });
}
