import { expect, test } from 'vitest';
import { SECRET_NAMES } from '../../functions/src/platform/config';
import { uploadSecrets } from '../../tools/deploy/secrets';
import { LIVE_CONFIG } from '../support/chayan-command';

const SECRETS = Object.fromEntries(SECRET_NAMES.map((name) => [name, LIVE_CONFIG[name]]));

/** The Firebase CLI's two secret commands, over a plain object. */
const cliOver =
  (stored, missingStatus = 404) =>
  ([command, name], input) => {
    if (command === 'functions:secrets:set') stored[name] = input;
    return name in stored
      ? { ok: true, output: `${stored[name]}\n` }
      : { ok: false, output: `Error: Request had HTTP Error: ${missingStatus}` };
  };

test('a first deploy stores every secret, and a later one only what has changed', () => {
  const stored = {};
  uploadSecrets(LIVE_CONFIG, cliOver(stored));
  expect(stored).toEqual(SECRETS);
  const rotated = { ...LIVE_CONFIG, MSG91_AUTH_KEY: 'rotated' };
  expect(uploadSecrets(rotated, cliOver(stored))).toEqual(['MSG91_AUTH_KEY']);
  expect(stored).toEqual({ ...SECRETS, MSG91_AUTH_KEY: 'rotated' });
});

test("a project's PORTAL_SECRET is never replaced", () => {
  const stored = { PORTAL_SECRET: 'the one in use' };
  expect(() => uploadSecrets(LIVE_CONFIG, cliOver(stored))).toThrow('PORTAL_SECRET differs');
  expect(stored).toEqual({ PORTAL_SECRET: 'the one in use' });
});

test('a secret that cannot be read is not taken to be missing', () => {
  const stored = {};
  expect(() => uploadSecrets(LIVE_CONFIG, cliOver(stored, 503))).toThrow('could not be read');
  expect(stored).toEqual({});
});
