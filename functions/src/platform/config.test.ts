import { afterEach, expect, it, vi } from 'vitest';
import { localSecrets, localSettings } from '../../../tools/stack/addresses';
import { assertFitToRun, deploymentProblems, SECRET_NAMES } from './config';

const LIVE = {
  GCLOUD_PROJECT: 'recruitment',
  PORTAL_SECRET: 'k'.repeat(32),
  RAZORPAY_KEY_ID: 'rzp_live_abc',
  RAZORPAY_KEY_SECRET: 'abc',
  RAZORPAY_WEBHOOK_SECRET: 'def',
  MSG91_AUTH_KEY: 'ghi',
  MSG91_TEMPLATE_IDS: 'credentials=1',
  SMTP_URL: 'smtps://user:word@mail.example.com',
  MAIL_FROM: 'Jobs <jobs@example.com>',
  PORTAL_URL: 'https://jobs.example.com',
  RAZORPAY_API_URL: '',
  RAZORPAY_CHECKOUT_URL: '',
  MSG91_API_URL: '',
};

afterEach(() => vi.unstubAllEnvs());

function run(env) {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  return () => assertFitToRun(SECRET_NAMES);
}

it('lets a deployed function run with a live configuration', () => {
  expect(run(LIVE)).not.toThrow();
});

it.each([
  [{ SMTP_URL: '' }, 'SMTP_URL is not set'],
  [{ PORTAL_SECRET: 'short' }, 'PORTAL_SECRET needs at least 32 random characters'],
  [
    { RAZORPAY_API_URL: 'https://pay.example.com' },
    'RAZORPAY_API_URL must be https://api.razorpay.com',
  ],
])('stops a deployed function with %j', (change, problem) => {
  expect(run({ ...LIVE, ...change })).toThrow(problem);
});

it.each(Object.entries(localValues()))(
  "stops a deployed function with the local stack's %s",
  (name, value) => {
    expect(deploymentProblems({ ...LIVE, [name]: value }, SECRET_NAMES)).toEqual([
      expect.stringContaining(name),
    ]);
  },
);

function localValues() {
  const url = 'http://127.0.0.1:5080';
  const addresses = {
    razorpayUrl: url,
    msg91Url: url,
    portalUrl: url,
    smtpUrl: 'smtp://127.0.0.1:1025',
  };
  // Harmless choices, or `doctor`'s to judge.
  const { MIN_INSTANCES, APP_CHECK, MSG91_TEMPLATE_IDS, ...settings } = localSettings(addresses);
  return { ...settings, ...localSecrets(addresses, 'sample-'.repeat(9)) };
}
