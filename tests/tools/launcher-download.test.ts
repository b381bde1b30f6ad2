import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Advice } from '../../tools/stack/advice';
import { provideJars, publishedJars } from '../../tools/stack/emulator-jars';
import { useTempFolders } from '../support/temp-folder';

const newFolder = useTempFolders();
const BYTES = randomBytes(2_000_000);

beforeEach(() => void vi.stubEnv('no_proxy', '127.0.0.1'));
afterEach(() => void vi.unstubAllEnvs());

/** A jar on a loopback server, for a machine with the Cloud CLI's emulator but only a JRE. */
async function machineServed(answer = (response) => response.end(BYTES)) {
  let requests = 0;
  const server = createServer((_request, response) => (requests++, answer(response)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const jar = {
    title: 'the emulator',
    url: `http://127.0.0.1:${server.address().port}/emulator.jar`,
    file: join(newFolder(), 'cache/emulator.jar'),
    size: BYTES.length,
    sha256: createHash('sha256').update(BYTES).digest('hex'),
  };
  const [jre, steps] = [newFolder(), []];
  return {
    jar,
    jre,
    steps,
    requests: () => requests,
    cached: () => readdirSync(dirname(jar.file)),
    provide: () =>
      provideJars([jre], (step) => steps.push(step), { jars: [jar], engine: 'cloud-cli.jar' }),
  };
}

test('without javac the jars are downloaded once, with progress', async () => {
  const { provide, jar, jre, steps, requests } = await machineServed();
  expect(await provide()).toEqual({ javaHome: jre, env: {} });
  expect(readFileSync(jar.file).equals(BYTES)).toBe(true);
  expect(steps[0]).toBe('Downloading the emulator: 0% of 2 MB');
  expect(steps.at(-1)).toBe('Downloading the emulator: 100% of 2 MB');
  expect(steps.length).toBeGreaterThan(5);
  await provide();
  expect(requests()).toBe(1);
});

test.each([
  ['answered 503', (response) => response.writeHead(503).end()],
  ['checksum is wrong', (response) => response.end(randomBytes(BYTES.length))],
  ['longer than it should be', (response) => response.end(Buffer.concat([BYTES, BYTES]))],
  ['failed', (response) => response.write(BYTES.subarray(0, 1e6), () => response.destroy())],
])('a bad download says "%s" and what to do, and leaves no file', async (reason, answer) => {
  const { provide, jar, cached } = await machineServed(answer);
  const failure = await provide().catch((error) => error);
  expect(failure).toBeInstanceOf(Advice);
  expect(failure.message).toContain(reason);
  expect(failure.message).toContain(`start again, or save ${jar.url} as ${jar.file}`);
  expect(cached()).toEqual([]);
});

test('what a killed download left is replaced', async () => {
  const { provide, jar, cached } = await machineServed();
  mkdirSync(dirname(jar.file));
  for (const file of [jar.file, `${jar.file}.part-1`]) {
    writeFileSync(file, BYTES.subarray(0, 1000));
    utimesSync(file, 0, 0);
  }
  await provide();
  expect(cached()).toEqual(['emulator.jar']);
  expect(readFileSync(jar.file).equals(BYTES)).toBe(true);
});

test('the jars go where firebase-tools looks for them, with its checksums', async () => {
  const { getDownloadDetails } = await import('firebase-tools/lib/emulator/downloadableEmulators');
  const wanted = ['firestore', 'storage'].map(getDownloadDetails).map(({ downloadPath, opts }) => ({
    file: downloadPath,
    url: opts.remoteUrl,
    size: opts.expectedSize,
    sha256: opts.expectedChecksumSHA256,
  }));
  expect(publishedJars()).toMatchObject(wanted);
});
