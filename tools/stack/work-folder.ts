import { spawnSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { Advice } from './advice';
import { replaceFile } from './durable-files';

const lockIn = (workDir: string) => join(workDir, 'pid');

function openFilesOf(pid: number): string[] {
  if (process.platform !== 'linux') {
    const { stdout } = spawnSync('lsof', ['-a', '-p', `${pid}`, '-d', '0-9999', '-Fn']);
    return String(stdout).match(/(?<=^n).*/gm) ?? [];
  }
  return readdirSync(`/proc/${pid}/fd`).flatMap((fd) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`);
    } catch {
      // It has been closed since the listing.
      return [];
    }
  });
}

/**
 * The id of the live process whose stack is in this folder. The id alone proves nothing after a
 * reboot, or in a copy of the folder, so the process must also have a file open here.
 */
export function folderOwner(workDir: string): number | undefined {
  let pid = 0;
  try {
    pid = Number(readFileSync(lockIn(workDir), 'utf8'));
    const here = realpathSync(workDir) + sep;
    return pid > 0 && openFilesOf(pid).some((file) => file.startsWith(here)) ? pid : undefined;
  } catch (error) {
    if (!pid || (error as NodeJS.ErrnoException).code !== 'EACCES') return undefined;
    // Another user's files are hidden. The process counts if that user wrote the lock.
    const { uid } = statSync(lockIn(workDir));
    return uid !== process.getuid?.() && uid === statSync(`/proc/${pid}`).uid ? pid : undefined;
  }
}

/** Takes a folder for one stack, and gives the way to let go of it. */
export function lockWorkFolder(workDir: string): () => void {
  mkdirSync(workDir, { recursive: true });
  const lock = lockIn(workDir);
  const owner = folderOwner(workDir);
  if (owner) {
    throw new Advice(
      `Process ${owner} already runs a stack in ${workDir}. Two cannot share a folder, even on different ports, as each would save over the other's data. Stop that one, or start this one in another folder with --port.`,
    );
  }
  rmSync(lock, { force: true });
  const held = openSync(lock, 'wx');
  writeSync(held, String(process.pid));
  const unlock = () => {
    process.off('exit', unlock);
    rmSync(lock, { force: true });
    closeSync(held);
  };
  process.on('exit', unlock);
  return unlock;
}

/** Made once for a folder: its saved data is encrypted and hashed with it. */
export async function portalSecretOf(workDir: string): Promise<string> {
  const file = join(workDir, 'portal-secret');
  if (!existsSync(file)) await replaceFile(file, randomBytes(32).toString('hex'));
  return readFile(file, 'utf8');
}

/**
 * A temporary folder for a locked work folder's emulators, in place of any that a kill left. It is
 * outside the work folder because a socket's path may be only about 100 bytes long.
 */
export async function newTempFolder(workDir: string): Promise<string> {
  const hash = createHash('sha256').update(realpathSync(workDir)).digest('base64url');
  const prefix = `chayan-${hash.slice(0, 7)}`;
  for (const name of await readdir(tmpdir())) {
    if (!name.startsWith(prefix)) continue;
    await rm(join(tmpdir(), name), { recursive: true, force: true }).catch(() => undefined);
  }
  return mkdtemp(join(tmpdir(), prefix));
}
