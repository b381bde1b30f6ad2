import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { auth, candidate, db, refusalOf, sampleAdmin, visitor } from '../../tools/drivers/actors';
import { applicationInput } from '../../tools/drivers/application';
import { EVERY_CALL } from '../support/every-call';
import { resetPortal, stack } from '../../tools/drivers/stack';

const SEED = 236;
const CALLS = EVERY_CALL.map((contract) => [contract.audience, contract.name, contract]);
const TOO_LONG = 'x'.repeat(20_000);

const JUNK = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
  fc.constantFrom(
    null,
    '',
    ' ',
    -1,
    1.5,
    1e308,
    true,
    [],
    {},
    '../admins/x',
    'a/b',
    '__name__',
    '\0',
    TOO_LONG,
  ),
);

/** Values that some field takes, so that all fields but the one being spoilt can be sound. */
const PLAUSIBLE = [
  ...Object.values(applicationInput()),
  ...[
    'ZZZZ2222',
    '123456',
    'initial',
    'open',
    1,
    {},
    [['ZZZZ2222']],
    { kind: 'everyone' },
    { from: '2027-01-01', to: '2027-01-02' },
  ],
].filter(Boolean);

const fieldsOf = (contract) => Object.entries(contract.input.shape ?? {});
const plausibleInput = (contract) =>
  Object.fromEntries(
    fieldsOf(contract).map(([name, field]) => [
      name,
      PLAUSIBLE.find((value) => field.safeParse(value).success) ?? null,
    ]),
  );

function malformedInputs(contract) {
  const names = fieldsOf(contract).map(([name]) => name);
  const spoilt = names.map((name) =>
    JUNK.map((junk) => ({ ...plausibleInput(contract), [name]: junk })),
  );
  const inputs = fc.oneof(JUNK, ...spoilt).map((input) => JSON.parse(JSON.stringify(input)));
  return inputs.filter((input) => !contract.input.safeParse(input).success);
}

async function everything() {
  const paths = [
    ...(await db.listCollections()).map(({ id }) => id),
    'outbox/urgent/messages',
    'outbox/bulk/messages',
  ];
  const snapshots = await Promise.all(paths.map((path) => db.collection(path).select().get()));
  const documents = snapshots.flatMap(({ docs }) =>
    docs.map((doc) => `${doc.ref.path} ${doc.updateTime.valueOf()}`),
  );
  return {
    documents,
    accounts: (await auth.listUsers()).users.map((user) => `${user.uid} ${user.passwordHash}`),
  };
}

let callers;

beforeAll(async () => {
  await resetPortal();
  callers = {
    public: visitor(),
    candidate: await candidate('initialExamPassed'),
    admin: await sampleAdmin(),
  };
});

describe('malformed input', () => {
  it('gets a typed, readable refusal from every call, and changes nothing', async () => {
    const before = await everything();
    for (const contract of EVERY_CALL) {
      const isRefused = fc.asyncProperty(malformedInputs(contract), async (input) => {
        const refusal = await refusalOf(callers[contract.audience].call(contract, input));
        expect(refusal, contract.name).toMatchObject({
          code: 'functions/invalid-argument',
          reason: 'invalid-input',
        });
        expect(refusal.text.en, contract.name).toMatch(/^[^]+: \S+ /);
      });
      await fc.assert(isRefused, { seed: SEED, numRuns: 12 });
    }
    expect(await everything()).toEqual(before);
  });

  it('is refused in the envelope of a call, and by the webhook', async () => {
    const isRefused = fc.asyncProperty(
      fc.constantFrom('publicCalls', 'candidateCalls', 'adminCalls', 'razorpayWebhook'),
      JUNK,
      async (name, data) => {
        const response = await fetch(stack.frameworkUrls[name], {
          method: 'POST',
          headers: { 'content-type': 'application/json', 'x-razorpay-signature': 'abc' },
          body: JSON.stringify({ data }),
        });
        expect(response.status).toBeOneOf([400, 401, 403]);
      },
    );
    await fc.assert(isRefused, { seed: SEED, numRuns: 60 });
  });

  it.each(CALLS)('includes text past a limit, in each field of %s %s', (_, __, contract) => {
    const endless = 'x'.repeat(20_000_000);
    const unlimited = fieldsOf(contract).filter(
      ([name, field]) => field.safeParse(name === 'base64' ? endless : TOO_LONG).success,
    );
    expect(unlimited.map(([name]) => name)).toEqual([]);
  });
});

it('well-formed input about things that do not exist causes no internal error', async () => {
  // These would end the session that the rest need.
  const calls = EVERY_CALL.filter(
    ({ name }) => !['changePassword', 'requestErasure'].includes(name),
  );
  const failures = [];
  for (const contract of calls) {
    const input = {
      ...plausibleInput(contract),
      ...(contract.input.shape?.requestId && { requestId: crypto.randomUUID() }),
    };
    await callers[contract.audience]
      .call(contract, input)
      .catch((error) => error.details?.reason ?? failures.push(`${contract.name}: ${error.code}`));
  }
  expect(failures).toEqual([]);
  await expect
    .poll(async () => (await db.collection('jobs').where('state', '==', 'running').get()).size)
    .toBe(0);
});
