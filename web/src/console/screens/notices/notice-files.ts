import type { DocumentReference } from 'firebase/firestore';
import { deleteObject, ref as fileAt, uploadBytesResumable } from 'firebase/storage';
import { FILE_METADATA } from '@domain/data-format';
import { filesOf, type Notice } from '@domain/drives/advertisement';
import { codeOf } from '@web/firebase/failure';
import { readDocument } from '@web/firebase/lite';
import { toast } from '@web/ui/feedback/toasts';
import { storage } from '@web/console/kit/data/storage';
import { assertNoUpgrade } from '@web/console/kit/data/upgrade';

/** A name is never used twice, so no cache can show a replaced file. */
export function newFilePath(recordId: string, { type }: Blob): string {
  return `public/${recordId}/${crypto.randomUUID()}.${type === 'application/pdf' ? 'pdf' : 'jpg'}`;
}

export async function upload(path: string, blob: Blob, onSent: (bytes: number) => void) {
  const task = uploadBytesResumable(fileAt(storage, path), blob, {
    cacheControl: 'private, max-age=3600',
    customMetadata: FILE_METADATA,
  });
  task.on('state_changed', ({ bytesTransferred }) => onSent(bytesTransferred));
  await task.catch(async (error: Error) => {
    if (codeOf(error) === 'storage/unauthorized') await assertNoUpgrade();
    throw error;
  });
}

async function remove(path: string): Promise<void> {
  try {
    await deleteObject(fileAt(storage, path));
  } catch (error) {
    if (codeOf(error) !== 'storage/object-not-found') throw error;
  }
}

/** Asks the server which files the record has, as a save whose reply was lost may have landed. */
export async function removeUnusedFiles(
  ref: Pick<DocumentReference, 'path'>,
  paths: string[],
): Promise<void> {
  try {
    // Not through the full SDK, whose reads share the listeners' stream and can trail a commit.
    const inUse = filesOf(await readDocument<Notice>(ref.path));
    await Promise.all(paths.filter((path) => !inUse.includes(path)).map(remove));
  } catch {
    toast(
      'Files that are no longer used stay for now. They are removed within two days.',
      'warning',
    );
  }
}
