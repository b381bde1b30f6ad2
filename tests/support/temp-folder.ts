import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** Call at the top of a test file. Gives a maker of empty folders, removed after the file's tests. */
export function useTempFolders(): () => string {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'chayan-test-')));
  afterAll(() => rmSync(parent, { recursive: true, force: true }));
  return () => mkdtempSync(join(parent, 'folder-'));
}
