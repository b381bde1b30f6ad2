import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Advice } from './advice';
import { findOnPath } from './paths';

const OLDEST_JAVA = 21;

const USUAL_FOLDERS = ['/usr/lib/jvm', '/Library/Java/JavaVirtualMachines', '/opt/homebrew/opt'];

function majorVersion(home: string): number {
  const release = join(home, 'release');
  if (!existsSync(release)) return 0;
  return Number(/^JAVA_VERSION="(\d+)/m.exec(readFileSync(release, 'utf8'))?.[1] ?? 0);
}

function homesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder).flatMap((name) =>
    ['', 'Contents/Home', 'libexec/openjdk.jdk/Contents/Home'].map((inner) =>
      join(folder, name, inner),
    ),
  );
}

/**
 * The homes of the Javas that firebase-tools accepts, best first: JAVA_HOME's, the default one, and
 * those beside them.
 */
export function findJavas(env = process.env, usualFolders = USUAL_FOLDERS): [string, ...string[]] {
  const java = findOnPath('java', env.PATH);
  const chosen = [env.JAVA_HOME, java && join(realpathSync(java), '../..')].flatMap(
    (home) => home || [],
  );
  const others = [...chosen.map((home) => dirname(home)), ...usualFolders].flatMap(homesIn);
  const [best, ...rest] = [...chosen, ...others].filter(
    (home) => majorVersion(home) >= OLDEST_JAVA && existsSync(join(home, 'bin/java')),
  );
  if (best) return [best, ...rest];
  throw new Advice(
    `Firebase's emulators need Java ${OLDEST_JAVA} or newer, and a JRE is enough: install one (https://adoptium.net), or set JAVA_HOME to it, and start again.`,
  );
}

export const canCompile = (home: string) =>
  ['javac', 'jar'].every((tool) => existsSync(join(home, 'bin', tool)));
