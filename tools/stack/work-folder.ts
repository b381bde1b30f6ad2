import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Advice } from './advice';

/** The id of the live process whose stack is in this folder. */
export function folderOwner(workDir: string): number | undefined {
  try {
    const pid = Number(readFileSync(join(workDir, 'pid'), 'utf8'));
    process.kill(pid, 0);
    return pid;
  } catch {
    return undefined;
  }
}

/** Takes a folder for one stack, and gives the way to let go of it. */
export function lockWorkFolder(workDir: string): () => void {
  mkdirSync(workDir, { recursive: true });
  const lock = join(workDir, 'pid');
  const owner = folderOwner(workDir);
  if (owner) {
    throw new Advice(
      `Process ${owner} already runs a stack in ${workDir}: stop it, or delete ${lock} if that process is something else.`,
    );
  }
  writeFileSync(lock, String(process.pid));
  const unlock = () => {
    process.off('exit', unlock);
    rmSync(lock, { force: true });
  };
  process.on('exit', unlock);
  return unlock;
}

/** Made once for a folder: its saved data is encrypted and hashed with it. */
export function portalSecretOf(workDir: string): string {
  const file = join(workDir, 'portal-secret');
  if (!existsSync(file)) writeFileSync(file, randomBytes(32).toString('hex'), { mode: 0o600 });
  return readFileSync(file, 'utf8');
}
