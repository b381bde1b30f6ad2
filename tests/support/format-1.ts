import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { getApps, initializeApp } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';
import { getFirestore, Timestamp, type DocumentData } from 'firebase-admin/firestore';
import { getStorage } from 'firebase-admin/storage';
import { emptyPortal, stack } from '../../tools/drivers/stack';
import { standInAt } from '../../tools/stand-ins/razorpay/controls';
import type castFile from '../fixtures/format-1/cast.json';
import { movedInTime } from './format-1-time';

// Nothing here may use the product's types or records, which describe a later format.

export type Cast = typeof castFile;

interface StoredFile {
  bytes: Buffer;
  contentType: string;
  /** Storage's own fields, such as `cacheControl`. Custom ones are under its `metadata`. */
  metadata: Record<string, unknown>;
}

interface Account {
  uid: string;
  email: string;
  emailVerified: boolean;
  disabled: boolean;
  password: string;
  customClaims: { role: string };
}

const APP_NAME = 'format-1';

const read = (name: string) =>
  readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url));

function readFixture(now: number) {
  const { savedAt, portalSecret } = JSON.parse(read('origin.json').toString());
  if (portalSecret !== stack.env.PORTAL_SECRET) {
    throw new Error('The fixture was sealed with another PORTAL_SECRET: restart the test stack.');
  }
  const parse = (name: string) =>
    JSON.parse(movedInTime(read(name).toString(), Date.parse(savedAt), now), (_, value) =>
      value?.$timestamp ? Timestamp.fromDate(new Date(value.$timestamp)) : value,
    );

  const files = new Map<string, StoredFile>();
  const listed: Record<string, Omit<StoredFile, 'bytes'> & { isGzipped: boolean }> =
    parse('files.json');
  for (const [path, { isGzipped, ...described }] of Object.entries(listed)) {
    const name = `files/${path.replace(/\.gz$/, '')}`;
    const bytes = isGzipped ? gzipSync(JSON.stringify(parse(name))) : read(name);
    files.set(path, { bytes, ...described });
  }

  const device: Record<string, string> = parse('device.json');
  // The times inside the ID token were not moved, so the device must fetch a new one.
  const signIn = 'firebase:authUser:local:[DEFAULT]';
  device[signIn] = device[signIn]!.replace(/(?<="expirationTime":)\d+/, '1');

  return {
    documents: new Map<string, DocumentData>(Object.entries(parse('documents.json'))),
    files,
    accounts: parse('accounts.json') as Account[],
    cast: parse('cast.json') as Cast,
    device,
    books: parse('gateway.json'),
  };
}

/**
 * Replaces all that the test stack holds with the portal in `tests/fixtures/format-1`, as if it had
 * been saved at `now`, and gives what it loaded.
 */
export async function loadFormat1(now = Date.now()) {
  const { books, ...loaded } = readFixture(now);
  const { projectId, storageBucket } = stack;
  const app =
    getApps().find(({ name }) => name === APP_NAME) ??
    initializeApp({ projectId, storageBucket }, APP_NAME);
  const [auth, db, bucket] = [getAuth(app), getFirestore(app), getStorage(app).bucket()];

  await emptyPortal();
  // One commit, so the functions that it triggers never see a portal without its format.
  const batch = db.batch();
  for (const [path, data] of loaded.documents) batch.set(db.doc(path), data);
  await Promise.all([
    batch.commit(),
    standInAt(stack.razorpayUrl)('load-books', books),
    ...loaded.accounts.map(async ({ customClaims, ...account }) => {
      await auth.createUser(account);
      await auth.setCustomUserClaims(account.uid, customClaims);
    }),
    ...[...loaded.files].map(([path, { bytes, contentType, metadata }]) =>
      bucket.file(path).save(bytes, { resumable: false, metadata: { contentType, ...metadata } }),
    ),
  ]);
  return loaded;
}

export type Format1 = Awaited<ReturnType<typeof loadFormat1>>;
