import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { SMS_TEMPLATES } from '../../functions/src/domain/messages/sms-templates';
import { SOURCE_ROOT } from '../../tools/stack/paths';

/** Sample values in the form of a live portal's. */
export const LIVE_CONFIG = {
  FIREBASE_PROJECT_ID: 'example-drive',
  PORTAL_URL: 'https://jobs.example.in',
  MAIL_FROM: 'Example Board <jobs@example.in>',
  MSG91_TEMPLATE_IDS: Object.keys(SMS_TEMPLATES)
    .map((name, index) => `${name}=66a${index}`)
    .join(', '),
  RAZORPAY_KEY_ID: 'rzp_live_Example123',
  APP_CHECK_SITE_KEY: '6LcExampleSiteKey',
  MIN_INSTANCES: '2',
  PORTAL_SECRET: 'portal-0123456789abcdef0123456789abcdef',
  RAZORPAY_KEY_SECRET: 'key-0123456789',
  RAZORPAY_WEBHOOK_SECRET: 'webhook-0123456789',
  MSG91_AUTH_KEY: 'msg91-0123456789',
  SMTP_URL: 'smtps://jobs:0123456789@mail.example.in',
};

/** Runs the `chayan` command in a folder, as an operator would. */
export function runChayan(cwd: string, ...args: string[]) {
  const command = [join(SOURCE_ROOT, 'tools/chayan.js'), ...args];
  return new Promise<{ code: unknown; output: string }>((resolve) =>
    execFile(process.execPath, command, { cwd }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, output: stdout + stderr }),
    ),
  );
}
