import type { FilePath } from '../../domain/stored-places';
import { FILE_METADATA } from '../../domain/data-format';
import { app } from '../firebase-app';

/** Loaded on first use: most calls never touch Storage, and its SDK slows a cold start. */
export async function openBucket() {
  const { getStorage } = await import('firebase-admin/storage');
  return getStorage(app).bucket();
}

interface FileHeaders {
  contentType?: string;
  contentEncoding?: string;
  cacheControl?: string;
}

/** Every file names its format in its metadata, so a migration can leave its bytes as they are. */
export async function saveFile(path: FilePath, bytes: Uint8Array, headers: FileHeaders = {}) {
  const metadata = { ...headers, metadata: FILE_METADATA };
  await (await openBucket()).file(path).save(bytes, { resumable: false, metadata });
}

export function formatOfFile({ metadata }: { metadata?: Record<string, unknown> }): number {
  return Number(metadata?.format ?? 1);
}
