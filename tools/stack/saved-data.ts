import { existsSync, readdirSync, statSync } from 'node:fs';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Advice } from './advice';
import { flushTree, renameDurably } from './durable-files';

/** firebase-tools writes this last in an export, and silently imports nothing without it. */
export const EXPORT_INDEX = 'firebase-export-metadata.json';

export const savedDataDir = (workDir: string) => join(workDir, 'data');
/** A save that is whole and on the disk, and has yet to take the last one's place. */
const nextDir = (workDir: string) => join(workDir, 'data.next');
const oldDir = (workDir: string) => join(workDir, 'data.old');

/** Ours, and those that firebase-tools makes in its current folder. */
const DRAFT = /^(data\.draft-|firebase-export-)/;

const remove = (path: string) => rm(path, { recursive: true, force: true, maxRetries: 3 });

/** Finishes a switch of saves that was cut short, and clears away what is not the newest save. */
async function settle(workDir: string): Promise<void> {
  const data = savedDataDir(workDir);
  if (existsSync(nextDir(workDir))) {
    if (existsSync(data)) {
      await remove(oldDir(workDir));
      await renameDurably(data, oldDir(workDir));
    }
    await renameDurably(nextDir(workDir), data);
  }
  await remove(oldDir(workDir));
  for (const name of await readdir(workDir)) {
    if (DRAFT.test(name)) await remove(join(workDir, name));
  }
}

export function lastSaveTime(workDir: string): Date | undefined {
  return [nextDir(workDir), savedDataDir(workDir)]
    .map((folder) => statSync(join(folder, EXPORT_INDEX), { throwIfNoEntry: false })?.mtime)
    .find(Boolean);
}

/** The folder of the newest whole save, if there is one, wherever the last run was cut short. */
export async function openSavedData(workDir: string): Promise<string | undefined> {
  const data = savedDataDir(workDir);
  if (!lastSaveTime(workDir) && existsSync(data) && readdirSync(data).length > 0) {
    throw new Advice(
      `The saved data in ${data} is damaged: it has no ${EXPORT_INDEX}. Put back a copy of that folder, or delete it to begin afresh.`,
    );
  }
  await settle(workDir);
  return lastSaveTime(workDir) && data;
}

/**
 * Has `write` fill an empty folder, and makes that the save. One rename decides between the old
 * save and the new. firebase-tools' own export deletes its target first, so it never gets `data`.
 */
export async function replaceSavedData(
  workDir: string,
  write: (draft: string) => Promise<void>,
): Promise<void> {
  try {
    const draft = await mkdtemp(join(workDir, 'data.draft-'));
    await write(draft);
    await flushTree(draft);
    await renameDurably(draft, nextDir(workDir));
  } finally {
    await settle(workDir);
  }
}
