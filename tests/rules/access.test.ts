import { readdirSync, readFileSync } from 'node:fs';
import {
  collection,
  deleteDoc,
  doc,
  getDoc,
  getDocs,
  limit,
  query,
  setDoc,
  updateDoc,
} from 'firebase/firestore/lite';
import { deleteObject, getMetadata, listAll, ref, uploadBytes } from 'firebase/storage';
import { beforeAll, describe, expect, it } from 'vitest';
import { FILE_METADATA } from '../../functions/src/domain/data-format';
import * as deployed from '../../functions/src/index';
import { saveFile } from '../../functions/src/platform/files/bucket';
import {
  accountWithoutRole,
  candidate,
  createAdmin,
  db,
  refusalOf,
  sampleAdmin,
  signIn,
  visitor,
} from '../../tools/drivers/actors';
import { EVERY_CALL } from '../support/every-call';
import { isAllowed } from '../support/rules';
import { resetPortal, stack } from '../../tools/drivers/stack';
import { ACTORS, CALLS, COLLECTIONS, FILES, FUNCTIONS } from './access-policy';

let actors;

async function whoCan(attempt) {
  const allowed = await Promise.all(ACTORS.map((name) => isAllowed(attempt(actors[name]))));
  return ACTORS.filter((_, index) => allowed[index]);
}

const read = (path) => readFileSync(path, 'utf8');
const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const source = ['functions/src', 'web/src']
  .flatMap((root) => readdirSync(root, { recursive: true }).map((file) => `${root}/${file}`))
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .map(read)
  .join('\n');

beforeAll(async () => {
  await resetPortal();
  const removed = await signIn(await createAdmin());
  await db.doc(`admins/${removed.id}`).delete();
  actors = {
    public: visitor(),
    'no role': await accountWithoutRole(),
    owner: await candidate(),
    'other candidate': await candidate(),
    admin: await sampleAdmin(),
    'removed admin': removed,
  };
});

describe('the policy names', () => {
  it('every function and call', () => {
    expect(Object.keys(deployed).sort()).toEqual(Object.keys(FUNCTIONS).sort());
    const stated = Object.entries(CALLS).flatMap(([audience, names]) =>
      names.split(/\s+/).map((name) => `${audience} ${name}`),
    );
    expect(EVERY_CALL.map(({ audience, name }) => `${audience} ${name}`).sort()).toEqual(
      stated.sort(),
    );
  });

  it('every collection in the source and the rules', () => {
    const rules = read('firestore.rules');
    const found = new Set([
      ...captured(source, /(?:collectionOf|db\.collection)(?:<[^(]*>)?\(\s*['`](\w+)/g),
      ...captured(source, /(?:db\.doc\(\s*|_PATH = )['`](\w+)\//g),
      ...captured(rules, /match \/(?!databases)(\w+)\//g),
      ...captured(rules, /collection in \[(.*?)\]/gs).flatMap((names) =>
        captured(names, /'(\w+)'/g),
      ),
    ]);
    expect([...found].sort()).toEqual(Object.keys(COLLECTIONS).sort());
  });

  it('every Storage folder in the source and the rules', () => {
    const stated = Object.keys(FILES).map((path) => path.split('/')[0]);
    const found = [
      ...captured(read('storage.rules'), /match \/(?!b\/)(\w+)\//g),
      ...captured(
        source,
        /(?:privateFile(?:<[^(]*>)?\(|\.file\(|_FOLDER = |FileOf = .*=> |prefix: )['`](\w+)\//g,
      ),
    ];
    expect(new Set([...found, 'anything-else'])).toEqual(new Set(stated));
  });
});

it.each(Object.entries(COLLECTIONS))('%s is open only as stated', async (name, policy) => {
  const id = { settings: 'portal', bank: 'state', meta: 'format' }[name] ?? actors.owner.id;
  const path = `${name}/${id}`;
  const record = {
    applicantId: actors.owner.id,
    deleted: false,
    status: 'active',
    published: true,
  };
  const openSheet = { ...record, state: 'open', closesAt: null, sessionsValidFrom: 0 };
  await db.doc(`answerSheets/${id}`).set(openSheet);
  if (!(await db.doc(path).get()).exists) await db.doc(path).set(record);

  expect({
    get: await whoCan(({ firestore }) => getDoc(doc(firestore, path))),
    list: await whoCan(({ firestore }) => getDocs(query(collection(firestore, name), limit(1)))),
    create: await whoCan(({ firestore }) => setDoc(doc(firestore, name, 'new'), record)),
    update: await whoCan(({ firestore }) =>
      updateDoc(doc(firestore, path), { status: 'PaymentSuccess' }),
    ),
    delete: await whoCan(({ firestore }) => deleteDoc(doc(firestore, path))),
    beneath: await whoCan(({ firestore }) => getDoc(doc(firestore, path, 'messages/one'))),
  }).toEqual({ get: [], list: [], create: [], update: [], delete: [], beneath: [], ...policy });
  if (name === 'admins') await db.doc(path).delete();
});

it.each(Object.entries(FILES))('files in %s are open only as stated', async (stated, policy) => {
  const folder = stated.replace('ADMIN_ID', actors.admin.id);
  const pdf = { contentType: 'application/pdf', customMetadata: FILE_METADATA };
  const fresh = () => `${folder}/${crypto.randomUUID()}.pdf`;
  const stored = async () => {
    const path = fresh();
    await saveFile(path, Buffer.from('%PDF'), { contentType: pdf.contentType });
    return path;
  };
  await db.doc('publishedFiles/published').set({});
  const path = await stored();
  expect({
    get: await whoCan(({ storage }) => getMetadata(ref(storage, path))),
    list: await whoCan(({ storage }) => listAll(ref(storage, folder))),
    create: await whoCan(({ storage }) =>
      uploadBytes(ref(storage, fresh()), new Uint8Array(9), pdf),
    ),
    replace: await whoCan(({ storage }) => uploadBytes(ref(storage, path), new Uint8Array(9), pdf)),
    delete: await whoCan(async ({ storage }) => deleteObject(ref(storage, await stored()))),
  }).toEqual({ get: [], list: [], create: [], replace: [], delete: [], ...policy });
});

it.each(EVERY_CALL.map((contract) => [contract.audience, contract.name, contract]))(
  'the %s call %s is open only as stated',
  async (audience, _, contract) => {
    // Only a caller who is let in gets as far as having their input judged.
    const refusals = await Promise.all(
      ACTORS.map((name) => refusalOf(actors[name].call(contract, 'nonsense'))),
    );
    const stated = FUNCTIONS[`${audience}Calls`];
    expect(refusals.map(({ code }) => code)).toEqual(
      ACTORS.map((name) =>
        expect.stringMatching(
          stated.includes(name) ? /invalid-argument/ : /unauthenticated|permission-denied/,
        ),
      ),
    );
  },
);

it('the webhook takes no token in place of a signature', async () => {
  for (const name of ACTORS) {
    const token = await actors[name].auth.currentUser?.getIdToken();
    const response = await fetch(stack.frameworkUrls.razorpayWebhook, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
      body: '{"event":"payment.captured"}',
    });
    expect(response.status, name).toBeOneOf([400, 401, 403]);
  }
});

it('the other functions are not for callers', () => {
  for (const name of Object.keys(FUNCTIONS).filter((one) =>
    FUNCTIONS[one].includes('the platform'),
  )) {
    const { eventTrigger, scheduleTrigger } = deployed[name].__endpoint;
    expect(eventTrigger ?? scheduleTrigger, name).toBeDefined();
  }
});
