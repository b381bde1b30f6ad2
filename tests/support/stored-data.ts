import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { auth } from '../../tools/drivers/actors';
import { stack } from '../../tools/drivers/stack';
import { openBucket } from '../../functions/src/platform/files/bucket';
import { PERSONAL_DATA } from '../../functions/src/records/personal-data/personal-data';

const PLACES = Object.keys(PERSONAL_DATA);

/** Asks for no collection by name, so it finds subcollections and whatever nobody declared. */
async function everyDocument(select?: object) {
  const root = `v1/projects/${stack.projectId}/databases/(default)/documents`;
  const reply = await fetch(`${stack.firestoreUrl}/${root}:runQuery`, {
    method: 'POST',
    headers: { authorization: 'Bearer owner', 'content-type': 'application/json' },
    body: JSON.stringify({ structuredQuery: { from: [{ allDescendants: true }], select } }),
  });
  if (!reply.ok) throw new Error(await reply.text());
  return (await reply.json())
    .filter(({ document }) => document)
    .map(({ document: { name, fields } }) => {
      const path = name.split('/documents/')[1];
      const steps = path.split('/').slice(0, -1);
      const place = steps.map((step, depth) => (depth % 2 ? '*' : step)).join('/');
      return { place, path, text: path + JSON.stringify(fields ?? {}) };
    });
}

async function everyFile() {
  const [files] = await (await openBucket()).getFiles();
  const folderOf = (path) =>
    PLACES.find((place) => place.endsWith('/') && path.startsWith(place)) ??
    path.replace(/[^/]*$/, '');
  return files.map((file) => ({ place: folderOf(file.name), path: file.name, file }));
}

function unpacked(bytes: Buffer) {
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) return gunzipSync(bytes);
  if (bytes.toString('latin1', 0, 2) === 'PK')
    return Buffer.concat(Object.values(unzipSync(bytes)));
  return bytes;
}

/** The collections and Storage folders that hold something now, and that the list does not name. */
export async function undeclaredPlaces() {
  const stored = await Promise.all([
    everyDocument({ fields: [{ fieldPath: '__name__' }] }),
    everyFile(),
  ]);
  const places = new Set<string>(stored.flat().map(({ place }) => place));
  return [...places].filter((place) => !PLACES.includes(place)).sort();
}

/** Every document, file and account, as text that includes its path. */
export async function everythingStored(): Promise<{ place: string; path: string; text: string }[]> {
  const files = (await everyFile()).map(async ({ place, path, file }) => {
    const [bytes] = await file.download({ decompress: false, validation: false });
    return { place, path, text: path + unpacked(bytes).toString() };
  });
  const { users } = await auth.listUsers();
  return [
    ...(await everyDocument()),
    ...(await Promise.all(files)),
    ...users.map((user) => ({ place: 'Auth', path: user.uid, text: JSON.stringify(user) })),
  ];
}
