export const SECRET_NAMES = [
  'PORTAL_SECRET',
  'RAZORPAY_KEY_SECRET',
  'RAZORPAY_WEBHOOK_SECRET',
  'MSG91_AUTH_KEY',
  'SMTP_URL',
] as const;
export type SecretName = (typeof SECRET_NAMES)[number];

export const REQUIRED_NAMES = [
  'PORTAL_URL',
  'MAIL_FROM',
  'MSG91_TEMPLATE_IDS',
  'RAZORPAY_KEY_ID',
] as const;

/** Only the local stack may point these elsewhere. */
export const PROVIDER_URLS = {
  RAZORPAY_API_URL: 'https://api.razorpay.com',
  RAZORPAY_CHECKOUT_URL: 'https://checkout.razorpay.com/v1/checkout.js',
  MSG91_API_URL: 'https://control.msg91.com',
} as const;

type ProviderUrlName = keyof typeof PROVIDER_URLS;
type ConfigName = SecretName | (typeof REQUIRED_NAMES)[number] | ProviderUrlName;
type Environment = Partial<Record<string, string>>;

export function config(name: ConfigName): string {
  const defaults: Environment = PROVIDER_URLS;
  const value = process.env[name] || defaults[name];
  if (!value) throw new Error(`${name} is not set`);
  return value;
}

const LOCAL_HOST = /(?:\/\/|@)(?:localhost|127\.[\d.]+|\[::1\])(?:[:/]|$)/i;
const SAMPLE_VALUE = /^sample-|^rzp_test_standin$|\.invalid>?$/;

/** What stands between this configuration and a live portal. Names values, never quotes them. */
export function deploymentProblems(env: Environment, secrets: readonly SecretName[]): string[] {
  const problems: string[] = [];
  for (const name of [...secrets, ...REQUIRED_NAMES]) {
    const value = env[name];
    if (!value) problems.push(`${name} is not set`);
    else if (LOCAL_HOST.test(value)) problems.push(`${name} points at a local stand-in`);
    else if (SAMPLE_VALUE.test(value)) problems.push(`${name} holds a sample value`);
    else if (name === 'PORTAL_SECRET' && value.length < 32) {
      problems.push(`${name} needs at least 32 random characters`);
    }
  }
  for (const [name, url] of Object.entries(PROVIDER_URLS)) {
    if (env[name] && env[name] !== url) problems.push(`${name} must be ${url}, or unset`);
  }
  return problems;
}

/** Firebase keeps project ids that start with `demo-` for the emulators. */
export function assertFitToRun(secrets: readonly SecretName[]): void {
  if (process.env.GCLOUD_PROJECT?.startsWith('demo-')) return;
  const problems = deploymentProblems(process.env, secrets);
  if (problems.length > 0) throw new Error(`Refusing to run: ${problems.join('; ')}`);
}
