import { readdir, readFile, rename, rmdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ChangeWatch } from './change-watch';
import { sendJson } from './emulators';
import { saveLateWrites } from './late-writes';
import { EXPORT_INDEX, replaceSavedData } from './saved-data';
import type { Stack } from './stack';

const readJson = async (file: string) => JSON.parse(await readFile(file, 'utf8')) as object;

/** Adds some of the emulators' data to a draft, and gives their entries for its index. */
async function exportInto({ hubUrl }: Stack, draft: string, targets: string[]): Promise<object> {
  const path = join(draft, 'part');
  await sendJson('POST', `${hubUrl}/_admin/export`, { path, targets, initiatedBy: 'chayan' });
  for (const name of await readdir(path)) await rename(join(path, name), join(draft, name));
  await rmdir(path);
  return readJson(join(draft, EXPORT_INDEX));
}

/**
 * Saves a running stack. Firestore goes first, so that every account, file, payment and message of
 * which it knows is in the save too. Without a watch, nothing may be writing to it.
 */
export function saveStack(stack: Stack, watch?: ChangeWatch): Promise<void> {
  return replaceSavedData(stack.workDir, async (draft) => {
    const index = {};
    const add = async (...targets: string[]) =>
      void Object.assign(index, await exportInto(stack, draft, targets));

    const late = await (watch ? watch.duringExport(() => add('firestore')) : add('firestore'));
    await add('auth', 'storage');
    if (late) await saveLateWrites(stack, draft, late);

    // firebase-tools skips an emulator that has stopped, and writes whatever Auth answers.
    const accounts = await readJson(join(draft, 'auth_export/accounts.json'));
    if (!('users' in accounts && ['firestore', 'auth', 'storage'].every((part) => part in index))) {
      throw new Error('The emulators left a part of the data out of their export');
    }
    await writeFile(join(draft, EXPORT_INDEX), JSON.stringify(index));
    await stack.saveProviders();
  });
}
