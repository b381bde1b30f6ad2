import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { startMsg91StandIn } from '../stand-ins/msg91';
import type { Books } from '../stand-ins/razorpay/entities';
import { startRazorpayStandIn } from '../stand-ins/razorpay/server';
import type { localSecrets, localSettings } from './addresses';
import { Advice } from './advice';
import { replaceFile } from './durable-files';
import { startInbox } from './inbox';
import type { Ports } from './ports';

export const mailDir = (workDir: string) => join(workDir, 'mail');
export const gatewayFile = (workDir: string) => join(workDir, 'razorpay.json');

interface Surroundings {
  workDir: string;
  hostingUrl: string;
  env: ReturnType<typeof localSettings> & ReturnType<typeof localSecrets>;
}

async function readBooks(file: string): Promise<Books | undefined> {
  if (!existsSync(file)) return undefined;
  const text = await readFile(file, 'utf8');
  try {
    return JSON.parse(text) as Books;
  } catch {
    throw new Advice(
      `${file} is damaged. Put back a copy, or delete it: the Razorpay stand-in then forgets its payments.`,
    );
  }
}

/** Starts the inbox and the stand-ins for the SMS and payment providers, as they were last saved. */
export async function startProviders({ workDir, env, hostingUrl }: Surroundings, ports: Ports) {
  const books = await readBooks(gatewayFile(workDir));
  const inbox = await startInbox(mailDir(workDir), ports);
  const msg91 = await startMsg91StandIn({
    port: ports.msg91,
    authKey: env.MSG91_AUTH_KEY,
    smtpUrl: env.SMTP_URL,
    portalUrl: env.PORTAL_URL,
  });
  let hasGatewayChanged = false;
  const razorpay = await startRazorpayStandIn({
    port: ports.razorpay,
    keyId: env.RAZORPAY_KEY_ID,
    keySecret: env.RAZORPAY_KEY_SECRET,
    webhookSecret: env.RAZORPAY_WEBHOOK_SECRET,
    webhookUrl: `${hostingUrl}/webhooks/razorpay`,
    books,
    onChange: () => (hasGatewayChanged = true),
  });

  async function saveGateway() {
    if (!hasGatewayChanged) return;
    hasGatewayChanged = false;
    await replaceFile(gatewayFile(workDir), JSON.stringify(razorpay.books())).catch((error) => {
      hasGatewayChanged = true;
      throw error;
    });
  }

  const oneAtATime = pLimit(1);
  const save = () => oneAtATime(() => saveGateway().then(inbox.save));
  return {
    save,
    async close() {
      await Promise.all([razorpay.close(), msg91.close()]);
      await inbox.close();
    },
  };
}
