import { collectionOf } from './firestore';

/** Raised by a release that changes what is stored, together with a migration from the one before. */
export const DATA_FORMAT_VERSION = 1;

export const formatStamp = collectionOf<{ version: number }>('meta').doc('format');

/** Stamps a new database, and keeps a release that was rolled back from spoiling newer data. */
export async function assertKnownFormat(): Promise<void> {
  const stored = (await formatStamp.get()).data()?.version;
  if (stored === undefined) await formatStamp.set({ version: DATA_FORMAT_VERSION });
  else if (stored !== DATA_FORMAT_VERSION) {
    throw new Error(
      `The data is in format ${stored}, and this release reads format ${DATA_FORMAT_VERSION}`,
    );
  }
}
