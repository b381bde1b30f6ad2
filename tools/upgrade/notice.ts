import { existsSync } from 'node:fs';
import { copyFile, mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { SOURCE_ROOT } from '../stack/paths';

/** With these, Hosting's rewrites lead every route to the notice. */
const PAGES = ['index.html', 'app.html', 'allresults/_.html'];

/** Does some work while a project folder's site is only the notice that the portal is being updated. */
export async function withUpgradeNotice<Result>(projectDir: string, work: () => Promise<Result>) {
  const site = join(projectDir, 'web/dist');
  const built = [site, join(projectDir, 'web.stamp')].filter((path) => existsSync(path));
  // The stamp leaves first and returns last, so after a crash here the site is built again.
  for (const path of built.toReversed()) {
    await rm(`${path}.aside`, { recursive: true, force: true });
    await rename(path, `${path}.aside`);
  }
  try {
    await mkdir(join(site, 'allresults'), { recursive: true });
    const copy = (from: string, to: string) =>
      copyFile(join(SOURCE_ROOT, 'web', from), join(site, to));
    await Promise.all([
      ...PAGES.map((page) => copy('upgrade-notice/notice.html', page)),
      copy('upgrade-notice/notice.js', 'notice.js'),
      copy('public/favicon.svg', 'favicon.svg'),
    ]);
    return await work();
  } finally {
    await rm(site, { recursive: true, force: true });
    for (const path of built) await rename(`${path}.aside`, path);
  }
}
