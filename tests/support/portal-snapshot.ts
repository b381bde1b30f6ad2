import { openBucket } from '../../functions/src/platform/files/bucket';
import { auth, db } from '../../tools/drivers/actors';

async function documentsUnder(parent: Pick<typeof db, 'listCollections'>, nested: string[]) {
  const found = {};
  for (const collection of await parent.listCollections()) {
    for (const doc of (await collection.get()).docs) found[doc.ref.path] = doc.data();
    if (!nested.includes(collection.id)) continue;
    for (const ref of await collection.listDocuments()) {
      Object.assign(found, await documentsUnder(ref, []));
    }
  }
  return found;
}

/** All that the test stack's Firestore, Storage and Auth hold, without the emulators' own times. */
export async function snapshotOfPortal() {
  const files = {};
  for (const file of (await (await openBucket()).getFiles())[0]) {
    const { md5Hash, contentType, contentEncoding, cacheControl, metadata } = file.metadata;
    files[file.name] = { md5Hash, contentType, contentEncoding, cacheControl, metadata };
  }
  const { users } = await auth.listUsers();
  return {
    documents: await documentsUnder(db, ['outbox', 'jobs', 'smsCounts']),
    files,
    accounts: users
      .map(({ uid, email, customClaims }) => ({ uid, email, customClaims }))
      .sort((a, b) => a.uid.localeCompare(b.uid)),
  };
}
