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

/** The home of a JDK that firebase-tools accepts: JAVA_HOME's, the default one, or one beside them. */
export function findJdk(env = process.env, usualFolders = USUAL_FOLDERS): string {
  const java = findOnPath('java', env.PATH);
  const chosen = [env.JAVA_HOME, java && join(realpathSync(java), '../..')].flatMap(
    (home) => home || [],
  );
  const others = [...chosen.map((home) => dirname(home)), ...usualFolders].flatMap(homesIn);
  const jdk = [...chosen, ...others].find(
    (home) => majorVersion(home) >= OLDEST_JAVA && existsSync(join(home, 'bin/javac')),
  );
  if (jdk) return jdk;
  throw new Advice(
    `Firebase's emulators need a JDK ${OLDEST_JAVA} or newer: install one (https://adoptium.net), or set JAVA_HOME to it, and start again.`,
  );
}
