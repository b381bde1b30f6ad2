import { gunzipSync, gzipSync } from 'node:zlib';
import { openBucket } from '../../platform/bucket';

/** A Storage file for what is too large for a document. The rules show `merit/` to nobody. */
export function privateFile<Content>(name: string) {
  const open = async () => (await openBucket()).file(`merit/${name}.json.gz`);
  return {
    async write(content: Content): Promise<void> {
      const bytes = gzipSync(JSON.stringify(content), { level: 1 });
      await (await open()).save(bytes, { resumable: false });
    },
    exists: async () => (await (await open()).exists())[0],
    async read(): Promise<Content> {
      const [bytes] = await (await open()).download();
      return JSON.parse(gunzipSync(bytes).toString()) as Content;
    },
    remove: async () => void (await (await open()).delete({ ignoreNotFound: true })),
  };
}
