import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addressesOf, localSecrets, localSettings } from '../../tools/stack/addresses';
import { claimFreePorts } from '../../tools/stack/ports';
import { gatewayFile, mailDir, startProviders } from '../../tools/stack/providers';
import {
  EXPORT_INDEX,
  lastSaveTime,
  openSavedData,
  replaceSavedData,
} from '../../tools/stack/saved-data';
import { standInAt } from '../../tools/stand-ins/razorpay/controls';
import { useTempFolders } from '../support/temp-folder';

const newFolder = useTempFolders();

/** A work folder with these saves in it. One called `part` has no index. */
function folderWith(saves: Record<string, string>) {
  const workDir = newFolder();
  for (const [name, content] of Object.entries(saves)) {
    mkdirSync(join(workDir, name));
    writeFileSync(join(workDir, name, content === 'part' ? 'output-0' : EXPORT_INDEX), content);
  }
  return workDir;
}

const contentOf = (save) => readFileSync(join(save, EXPORT_INDEX), 'utf8');

describe('a save', () => {
  test.each([
    ['exporting', { data: 'old', 'data.draft-a': 'part', 'firebase-export-1': 'part' }, 'old'],
    ['flushing', { data: 'old', 'data.draft-a': 'new' }, 'old'],
    ['about to switch', { data: 'old', 'data.next': 'new' }, 'new'],
    ['switching', { 'data.old': 'old', 'data.next': 'new' }, 'new'],
    ['deleting the old one', { 'data.old': 'part', data: 'new' }, 'new'],
    ['about to switch for the first time', { 'data.next': 'new' }, 'new'],
  ])('killed while %s opens whole', async (_moment, saves, expected) => {
    const workDir = folderWith(saves);
    expect(contentOf(await openSavedData(workDir))).toBe(expected);
    expect(readdirSync(workDir)).toEqual(['data']);
  });

  test('killed in its first export leaves a new portal', async () => {
    const workDir = folderWith({ 'data.draft-a': 'new' });
    expect(await openSavedData(workDir)).toBeUndefined();
    expect(lastSaveTime(workDir)).toBeUndefined();
    expect(readdirSync(workDir)).toEqual([]);
  });

  test('leaves the last one alone until it is whole, and for good if it fails', async () => {
    const workDir = folderWith({ data: 'old' });
    const data = join(workDir, 'data');
    const failing = replaceSavedData(workDir, async (draft) => {
      writeFileSync(join(draft, EXPORT_INDEX), 'half');
      throw new Error('The disk is full');
    });
    await expect(failing).rejects.toThrow('The disk is full');
    expect(readdirSync(workDir)).toEqual(['data']);

    await replaceSavedData(workDir, async (draft) => {
      writeFileSync(join(draft, EXPORT_INDEX), 'new');
      expect(contentOf(data)).toBe('old');
    });
    expect(contentOf(data)).toBe('new');
    expect(readdirSync(workDir)).toEqual(['data']);
  });

  test('that is damaged is not taken for an empty portal and saved over', async () => {
    const workDir = folderWith({ data: 'part' });
    await expect(openSavedData(workDir)).rejects.toThrow(/is damaged.*Put back a copy/);
    expect(readdirSync(join(workDir, 'data'))).toEqual(['output-0']);
  });
});

describe('the inbox and the Razorpay stand-in', () => {
  const MESSAGE = 'From: a@example.com\r\nTo: b@example.com\r\nSubject: Earlier\r\n\r\nHello\r\n';

  /** Closing saves nothing, so it leaves on the disk what a kill would. */
  async function start(workDir) {
    const { ports, release } = await claimFreePorts(newFolder());
    onTestFinished(release);
    const addresses = addressesOf(ports, ports.portal);
    const env = { ...localSettings(addresses), ...localSecrets(addresses, 'secret') };
    const inbox = () => fetch(`${addresses.inboxUrl}/api/email`).then((reply) => reply.json());
    return {
      ...(await startProviders({ ...addresses, workDir, env }, ports)),
      gateway: standInAt(addresses.razorpayUrl),
      subjects: async () => (await inbox()).map(({ subject }) => subject).sort(),
      send: (subject) =>
        createTransport(env.SMTP_URL).sendMail({ from: 'a@x.in', to: 'b@x.in', subject }),
    };
  }

  test('keep what was saved, on other ports too, and drop a message cut short', async () => {
    const workDir = newFolder();
    const first = await start(workDir);
    const order = await first.gateway('dashboard-order', { amount: 23_600 });
    await first.send('Saved');
    await first.save();
    await first.close();
    writeFileSync(join(mailDir(workDir), 'cutShort.eml'), MESSAGE.slice(0, 50));

    const second = await start(workDir);
    onTestFinished(second.close);
    expect(await second.subjects()).toEqual(['Saved']);
    expect((await second.gateway('books', {})).orders).toEqual({ [order.id]: order });
  });

  test('keep all of a folder that lists no messages, at every start', async () => {
    const workDir = newFolder();
    mkdirSync(mailDir(workDir));
    writeFileSync(join(mailDir(workDir), 'earlier1.eml'), MESSAGE);
    for (let starts = 0; starts < 2; starts++) {
      const providers = await start(workDir);
      expect(await providers.subjects()).toEqual(['Earlier']);
      await providers.close();
    }
  });

  test('write nothing while nothing changes', async () => {
    const workDir = newFolder();
    const providers = await start(workDir);
    onTestFinished(providers.close);
    await providers.save();
    expect(existsSync(gatewayFile(workDir))).toBe(false);
  });

  test('name a damaged file', async () => {
    const workDir = newFolder();
    writeFileSync(gatewayFile(workDir), '{"orders":');
    await expect(start(workDir)).rejects.toThrow('razorpay.json is damaged');
  });
});
