import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { EnvHttpProxyAgent, fetch } from 'undici';
import { Advice } from './advice';

export interface Jar {
  title: string;
  url: string;
  file: string;
  size: number;
  sha256: string;
}

const SILENCE_MS = 60_000;
const REPORT_EVERY_MS = 5000;

const megabytes = (bytes: number) => Math.round(bytes / 1e6);

/** Removes the parts that killed downloads left. One still being written to is another stack's. */
async function removeAbandonedParts(file: string): Promise<void> {
  for (const name of await readdir(dirname(file))) {
    if (!name.startsWith(`${basename(file)}.part-`)) continue;
    const part = join(dirname(file), name);
    const written = await stat(part).catch(() => undefined);
    if (written && Date.now() - written.mtimeMs > 2 * SILENCE_MS) await rm(part, { force: true });
  }
}

/** Reports each tenth, and in between if the line is slow. The file appears only whole and checked. */
export async function downloadJar(jar: Jar, onProgress: (step: string) => void): Promise<void> {
  const hash = createHash('sha256');
  let received = 0;
  let reported = { tenths: -1, at: 0 };

  function report() {
    const tenths = Math.floor((10 * received) / jar.size);
    if (tenths === reported.tenths && performance.now() - reported.at < REPORT_EVERY_MS) return;
    reported = { tenths, at: performance.now() };
    const percent = Math.floor((100 * received) / jar.size);
    onProgress(`Downloading ${jar.title}: ${percent}% of ${megabytes(jar.size)} MB`);
  }

  async function* counted(chunks: AsyncIterable<Uint8Array>) {
    for await (const chunk of chunks) {
      hash.update(chunk);
      received += chunk.length;
      if (received > jar.size) throw new Error('it is longer than it should be');
      report();
      yield chunk;
    }
  }

  const part = `${jar.file}.part-${process.pid}`;
  // Node's own fetch ignores HTTPS_PROXY.
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS });
  try {
    await mkdir(dirname(jar.file), { recursive: true });
    await removeAbandonedParts(jar.file);
    report();
    const { ok, status, body } = await fetch(jar.url, { dispatcher });
    if (!ok || !body) throw new Error(`the server answered ${status}`);
    await pipeline(counted(body), createWriteStream(part, { flush: true }));
    if (hash.digest('hex') !== jar.sha256) throw new Error('its checksum is wrong');
    await rename(part, jar.file);
  } catch (error) {
    const { message, cause } = error as Error;
    const reason = (cause instanceof Error && cause.message) || message;
    throw new Advice(
      `The download of ${jar.title} failed: ${reason}. Check the connection (HTTPS_PROXY is honoured) and start again, or save ${jar.url} as ${jar.file} yourself.`,
    );
  } finally {
    await rm(part, { force: true });
    await dispatcher.destroy();
  }
}
