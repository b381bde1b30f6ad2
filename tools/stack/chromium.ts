import { Advice } from './advice';
import { findOnPath, resolvePackageFile } from './paths';
import { runProgram } from './processes';

/** A Chromium on the PATH. Given none, Playwright launches its own. */
export function findChromium(): string | undefined {
  return findOnPath('chromium') ?? findOnPath('chromium-browser') ?? findOnPath('google-chrome');
}

/** Makes sure of a Chromium: one on the PATH; else Debian's package, for root; else Playwright's. */
export async function ensureChromium(): Promise<void> {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    await runProgram('apt-get', ['update', '-qq']);
    await runProgram('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium'], { env });
    if (findChromium()) return;
  }
  const playwright = resolvePackageFile('@playwright/test/cli');
  if ((await runProgram(process.execPath, [playwright, 'install', 'chromium'])) !== 0) {
    throw new Advice('Chromium could not be installed: put one on the PATH and try again.');
  }
}
