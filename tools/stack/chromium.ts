import { Advice } from './advice';
import { findOnPath, resolvePackageFile } from './paths';
import { runProgram } from './processes';

/** Playwright's own choice of build. A full Chromium draws a whole window for every test. */
const HEADLESS_SHELL = 'chromium-headless-shell';

/** A Chromium on the PATH. Given none, Playwright launches its own. */
export function findChromium(): string | undefined {
  return [HEADLESS_SHELL, 'chromium', 'chromium-browser', 'google-chrome']
    .map((program) => findOnPath(program))
    .find(Boolean);
}

/** Makes sure of a Chromium: Debian's package, for root; else one on the PATH; else Playwright's. */
export async function ensureChromium(): Promise<void> {
  if (findOnPath(HEADLESS_SHELL)) return;
  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    const install = (name: string) =>
      runProgram('apt-get', ['install', '-qq', '--no-install-recommends', name], { env });
    await runProgram('apt-get', ['update', '-qq']);
    await install(HEADLESS_SHELL);
    if (!findChromium()) await install('chromium');
  }
  if (findChromium()) return;
  const playwright = resolvePackageFile('@playwright/test/cli');
  if ((await runProgram(process.execPath, [playwright, 'install', 'chromium'])) !== 0) {
    throw new Advice('Chromium could not be installed: put one on the PATH and try again.');
  }
}
