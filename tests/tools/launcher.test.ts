import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Advice } from '../../tools/stack/advice';
import { findJdk } from '../../tools/stack/java';
import { claimFreePorts } from '../../tools/stack/ports';
import { startStack } from '../../tools/stack/stack';
import { lockWorkFolder, portalSecretOf } from '../../tools/stack/work-folder';
import { useTempFolders } from '../support/temp-folder';

const newFolder = useTempFolders();

function fakeJava(folder, version, programs = ['java', 'javac']) {
  const home = join(folder, `java-${version}`);
  mkdirSync(join(home, 'bin'), { recursive: true });
  writeFileSync(join(home, 'release'), `IMPLEMENTOR="Sample"\nJAVA_VERSION="${version}"\n`);
  for (const program of programs) writeFileSync(join(home, 'bin', program), '');
  return home;
}

/** A PATH whose `java` is a link into a JDK, as on Debian. */
function pathTo(home) {
  const bin = newFolder();
  symlinkSync(join(home, 'bin/java'), join(bin, 'java'));
  return bin;
}

describe('the choice of JDK', () => {
  test('a JDK 21 is found beside an older default, and beside an older JAVA_HOME', () => {
    const folder = newFolder();
    const [old, recent] = [fakeJava(folder, '17.0.15'), fakeJava(folder, '21')];
    expect(findJdk({ PATH: pathTo(old) }, [])).toBe(recent);
    expect(findJdk({ PATH: '', JAVA_HOME: old }, [])).toBe(recent);
  });

  test('JAVA_HOME comes before the default, and the default before the rest', () => {
    const folder = newFolder();
    const [, usual, chosen] = ['21.0.1', '24', '25'].map((version) => fakeJava(folder, version));
    expect(findJdk({ PATH: pathTo(usual), JAVA_HOME: chosen }, [])).toBe(chosen);
    expect(findJdk({ PATH: pathTo(usual) }, [])).toBe(usual);
  });

  test('with only an old JDK and a runtime without a compiler, one line says what to install', () => {
    const folder = newFolder();
    fakeJava(folder, '25', ['java']);
    const find = () => findJdk({ PATH: pathTo(fakeJava(folder, '1.8.0')) }, [folder]);
    expect(find).toThrow(Advice);
    expect(find).toThrow(/^.*JDK 21 or newer: install one.*JAVA_HOME.*$/);
  });
});

describe('ports and folders', () => {
  test('a busy port stops the start with one line that names it', async () => {
    const { ports, release } = await claimFreePorts(newFolder());
    release();
    const squatter = createServer().listen(ports.firestore, '127.0.0.1');
    onTestFinished(() => void squatter.close());
    await once(squatter, 'listening');

    const failure = await startStack({ workDir: newFolder(), ports }).catch((error) => error);
    expect(failure).toBeInstanceOf(Advice);
    expect(failure.message).toMatch(new RegExp(`^Port ${ports.firestore} is busy: stop .*$`));
  });

  test('a folder gets its last ports again, unless another stack has claimed them', async () => {
    const folder = newFolder();
    const first = await claimFreePorts(folder);
    const second = await claimFreePorts(folder);
    first.release();
    second.release();
    const third = await claimFreePorts(folder);
    third.release();
    expect(new Set([first, second].flatMap(({ ports }) => Object.values(ports))).size).toBe(
      2 * Object.keys(first.ports).length,
    );
    expect(third.ports).toEqual(second.ports);
  });

  test('a folder holds one stack at a time', () => {
    const folder = newFolder();
    const unlock = lockWorkFolder(folder);
    expect(() => lockWorkFolder(folder)).toThrow(`Process ${process.pid} already runs a stack`);
    unlock();
    expect(() => lockWorkFolder(folder)()).not.toThrow();
  });

  test('a folder keeps its own secret, so that its saved data stays readable', () => {
    const folder = newFolder();
    expect(portalSecretOf(folder)).toBe(portalSecretOf(folder));
    expect(portalSecretOf(folder)).not.toBe(portalSecretOf(newFolder()));
  });
});
