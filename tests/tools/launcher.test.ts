import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Advice } from '../../tools/stack/advice';
import { findJavas } from '../../tools/stack/java';
import { claimFreePorts, portsFrom } from '../../tools/stack/ports';
import { startStack } from '../../tools/stack/stack';
import { folderOwner, lockWorkFolder, portalSecretOf } from '../../tools/stack/work-folder';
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

const bestJava = (env) => findJavas(env, [])[0];

describe('the choice of Java', () => {
  test('a JDK 21 is found beside an older default, and beside an older JAVA_HOME', () => {
    const folder = newFolder();
    const [old, recent] = [fakeJava(folder, '17.0.15'), fakeJava(folder, '21')];
    expect(bestJava({ PATH: pathTo(old) })).toBe(recent);
    expect(bestJava({ PATH: '', JAVA_HOME: old })).toBe(recent);
  });

  test('JAVA_HOME comes before the default, and the default before the rest', () => {
    const folder = newFolder();
    const [, usual, chosen] = ['21.0.1', '24', '25'].map((version) => fakeJava(folder, version));
    expect(bestJava({ PATH: pathTo(usual), JAVA_HOME: chosen })).toBe(chosen);
    expect(bestJava({ PATH: pathTo(usual) })).toBe(usual);
  });

  test('a runtime without a compiler will do', () => {
    const jre = fakeJava(newFolder(), '21.0.4', ['java']);
    expect(bestJava({ PATH: pathTo(jre) })).toBe(jre);
  });

  test('with only an old Java, one line says what to install', () => {
    const find = () => bestJava({ PATH: pathTo(fakeJava(newFolder(), '1.8.0')) });
    expect(find).toThrow(Advice);
    expect(find).toThrow(/^.*Java 21 or newer.*: install one.*JAVA_HOME.*$/);
  });
});

describe('--port', () => {
  test('without it, the portal is on 5080 and the inbox on 1080', () => {
    expect(portsFrom(undefined)).toMatchObject({ portal: 5080, inbox: 1080 });
  });

  test('it moves every port, so that portals 16 apart share none', () => {
    const portals = [undefined, '5096', '5112'].map((option) => portsFrom(option));
    const all = portals.flatMap(Object.values);
    expect(portals.map(({ portal }) => portal)).toEqual([5080, 5096, 5112]);
    expect(new Set(all).size).toBe(all.length);
    expect(Math.max(...Object.values(portsFrom('65520')))).toBe(65_535);
  });

  test.each(['', 'abc', '80', '-1', '5180.5', '0x1500', '65521'])('"%s" is refused', (value) => {
    expect(() => portsFrom(value)).toThrow('--port takes a number from 1024 to 65520');
  });

  test('a block with a port that browsers refuse is refused', () => {
    expect(() => portsFrom('5990')).toThrow('needs port 6000, to which browsers refuse');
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

  test('a second start in a folder is told why not, whatever its ports', async () => {
    const workDir = newFolder();
    const { ports, release } = await claimFreePorts(workDir);
    onTestFinished(release);
    onTestFinished(lockWorkFolder(workDir));
    await expect(startStack({ workDir, ports })).rejects.toThrow(/cannot share a folder.*--port/);
  });

  test('a pid file blocks nothing if its process is gone, or is now another program', async () => {
    const stranger = spawn('sleep', ['60']);
    onTestFinished(() => void stranger.kill());
    const gone = spawn('true');
    await once(gone, 'exit');
    for (const content of [stranger.pid, gone.pid, process.pid, '', '0', 'nonsense']) {
      const folder = newFolder();
      writeFileSync(join(folder, 'pid'), String(content));
      expect(folderOwner(folder)).toBeUndefined();
      const unlock = lockWorkFolder(folder);
      expect(folderOwner(folder)).toBe(process.pid);
      unlock();
    }
  });

  test("a copy of a running portal's folder is free", () => {
    const [folder, copy] = [newFolder(), newFolder()];
    onTestFinished(lockWorkFolder(folder));
    cpSync(folder, copy, { recursive: true });
    expect(folderOwner(copy)).toBeUndefined();
  });

  test('a folder keeps its own secret, so that its saved data stays readable', async () => {
    const folder = newFolder();
    const secret = await portalSecretOf(folder);
    expect(await portalSecretOf(folder)).toBe(secret);
    expect(await portalSecretOf(newFolder())).not.toBe(secret);
  });
});
