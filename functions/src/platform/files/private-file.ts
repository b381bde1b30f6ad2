import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { openBucket } from './bucket';

/** Each chunk is a trip to the thread pool, and the default is 16 kB. */
const chunkSize = 1 << 20;

/** A Storage file for what is too large for a document. The rules show it to nobody. */
export function privateFile<Content>(name: string) {
  const open = async () => (await openBucket()).file(`${name}.json.gz`);
  return {
    async write(content: Content): Promise<void> {
      const bytes = await promisify(gzip)(JSON.stringify(content), { level: 1, chunkSize });
      await (await open()).save(bytes, { resumable: false });
    },
    exists: async () => (await (await open()).exists())[0],
    async read(): Promise<Content> {
      const [bytes] = await (await open()).download();
      return JSON.parse((await promisify(gunzip)(bytes, { chunkSize })).toString()) as Content;
    },
    remove: async () => void (await (await open()).delete({ ignoreNotFound: true })),
  };
}
