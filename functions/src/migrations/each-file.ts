import { inBatches } from '../platform/database/batches';
import { formatOfFile, openBucket } from '../platform/files/bucket';
import type { Page, Walk } from './step';

const PAGE_SIZE = 200;
const BATCH_SIZE = 5;

async function* pages(format: number, from: string | null, size = PAGE_SIZE): AsyncGenerator<Page> {
  const bucket = await openBucket();
  let cursor = from;
  do {
    const page = { autoPaginate: false, maxResults: size, pageToken: cursor ?? undefined };
    const [files, next] = await bucket.getFiles(page);
    cursor = (next as { pageToken?: string } | null)?.pageToken ?? null;
    const outdated = files.filter(({ metadata }) => formatOfFile(metadata) < format);
    const metadata = { format: String(format) };
    const write = () =>
      inBatches(outdated, BATCH_SIZE, (batch) =>
        Promise.all(batch.map((file) => file.setMetadata({ metadata }))),
      );
    yield { size: files.length, outdated: outdated.length, cursor, write };
  } while (cursor !== null);
}

/** Raises the format in every file's metadata. No byte of a file changes. */
export const eachFile: Walk = {
  subject: 'files',
  count: () => Promise.resolve(undefined),
  pages,
  async isComplete(format) {
    for await (const { outdated } of pages(format, null)) if (outdated > 0) return false;
    return true;
  },
};
