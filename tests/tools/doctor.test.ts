import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SMS_LINKS, SMS_TEMPLATES } from '../../functions/src/domain/messages/sms-templates';
import { SECRET_NAMES } from '../../functions/src/platform/config';
import { configProblems, readOperatorConfig } from '../../tools/deploy/operator-config';
import { addressesOf, localSecrets, localSettings } from '../../tools/stack/addresses';
import { SOURCE_ROOT } from '../../tools/stack/paths';
import { FIXED_PORTS } from '../../tools/stack/ports';
import { LIVE_CONFIG, runChayan } from '../support/chayan-command';
import { useTempFolders } from '../support/temp-folder';

const newFolder = useTempFolders();
const namesIn = (problems) => new Set(problems.map((problem) => problem.split(' ')[0]));
const lines = (config) => Object.entries(config).map(([name, value]) => `${name}=${value}`);

function folderWith(text) {
  const folder = newFolder();
  writeFileSync(join(folder, 'chayan.env'), text);
  return folder;
}

test('a whole configuration passes, also as Notepad saves it', async () => {
  const folder = folderWith(`\uFEFF${lines(LIVE_CONFIG).join('\r\n')}\r\n\r\n# A comment\r\n`);
  expect(readOperatorConfig(join(folder, 'chayan.env'))).toEqual(LIVE_CONFIG);
  expect(await runChayan(folder, 'doctor')).toMatchObject({ code: 0 });
});

test('every missing value is named at once', () => {
  const needed = Object.keys(LIVE_CONFIG).filter((name) => name !== 'MIN_INSTANCES');
  expect(configProblems({}).sort()).toEqual(needed.map((name) => `${name} is not set`).sort());
});

test("the local stack's stand-ins and sample credentials are refused, and none is printed", () => {
  const addresses = addressesOf(FIXED_PORTS, FIXED_PORTS.portal);
  const secrets = localSecrets(addresses, 'too-short');
  const problems = configProblems({ ...LIVE_CONFIG, ...localSettings(addresses), ...secrets });
  expect(namesIn(problems)).toEqual(
    new Set([
      ...SECRET_NAMES,
      ...['RAZORPAY_KEY_ID', 'RAZORPAY_API_URL', 'RAZORPAY_CHECKOUT_URL'],
      ...['MSG91_API_URL', 'PORTAL_URL', 'MAIL_FROM'],
    ]),
  );
  for (const secret of Object.values(secrets)) expect(problems.join()).not.toContain(secret);
});

test.each([
  ['FIREBASE_PROJECT_ID', 'demo-chayan'],
  ['PORTAL_URL', 'https://jobs.example.in/'],
  ['PORTAL_URL', 'http://jobs.example.in'],
  ['PORTAL_URL', `https://${'a'.repeat(30)}.in`],
  ['MAIL_FROM', 'Example Board'],
  ['SMTP_URL', 'smtp://jobs:word@mail.example.in:587'],
  ['MSG91_TEMPLATE_IDS', 'credentials=66a0'],
  ['MIN_INSTANCES', 'two'],
  ['MAX_INSTANCES', 'many'],
  ['MAX_INSTANCES', '1'],
  ['APP_CHECK', 'false'],
  ['APP_CHECK', 'off'],
  ['MIN_INSTANCE', '1'],
])('%s=%s is named as wrong', (name, value) => {
  expect(namesIn(configProblems({ ...LIVE_CONFIG, [name]: value }))).toEqual(new Set([name]));
});

test('App Check may be off under test keys, and the ceiling of instances may be raised', () => {
  const trial = { RAZORPAY_KEY_ID: 'rzp_test_Example123', APP_CHECK: 'off', MAX_INSTANCES: '300' };
  expect(configProblems({ ...LIVE_CONFIG, ...trial })).toEqual([]);
});

test('a secret that contains # is never cut short', () => {
  const read = (text) => readOperatorConfig(join(folderWith(text), 'chayan.env'));
  expect(() => read('MSG91_AUTH_KEY=ab#cd')).toThrow('MSG91_AUTH_KEY in quotes');
  expect(() => read('export MSG91_AUTH_KEY=ab#cd')).toThrow('MSG91_AUTH_KEY in quotes');
  expect(read('MSG91_AUTH_KEY="ab#cd"')).toEqual({ MSG91_AUTH_KEY: 'ab#cd' });
});

test('deploy does nothing while the doctor finds fault', async () => {
  const folder = folderWith(lines({ ...LIVE_CONFIG, SMTP_URL: '' }).join('\n'));
  const { code, output } = await runChayan(folder, 'deploy', '--build-only');
  expect([code, output]).toEqual([1, expect.stringContaining('SMTP_URL is not set')]);
  expect(readdirSync(folder)).toEqual(['chayan.env']);
});

test('the manual gives every setting, and the exact text of every SMS', () => {
  const manual = readFileSync(join(SOURCE_ROOT, 'docs/operator/deploying.md'), 'utf8');
  for (const name of Object.keys(LIVE_CONFIG)) expect(manual).toContain(`| \`${name}\``);
  for (const link of Object.values(SMS_LINKS).flat()) expect(manual).toContain(`| \`${link}\``);
  for (const [name, text] of Object.entries(SMS_TEMPLATES)) {
    expect(manual).toContain(`\`${name}\`\n\n\`\`\`text\n${text}\n\`\`\``);
  }
});

test.each([
  ['a fee that the customer bears', 'convenience fee'],
  ['a policy that leaves functions private', 'iam.allowedPolicyMemberDomains'],
  ["a service's own cap on instances", "service's maximum"],
])('the manual warns of %s', (_, words) => {
  expect(readFileSync(join(SOURCE_ROOT, 'docs/operator/deploying.md'), 'utf8')).toContain(words);
});
