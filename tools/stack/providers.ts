import { join } from 'node:path';
import { MailDev } from 'maildev';
import { startMsg91StandIn } from '../stand-ins/msg91';
import { startRazorpayStandIn } from '../stand-ins/razorpay/server';
import type { localSecrets, localSettings } from './addresses';
import { HOST, type Ports } from './ports';

interface Surroundings {
  workDir: string;
  hostingUrl: string;
  env: ReturnType<typeof localSettings> & ReturnType<typeof localSecrets>;
}

export const mailDir = (workDir: string) => join(workDir, 'mail');
export const gatewayFile = (workDir: string) => join(workDir, 'razorpay.json');

/** Starts the inbox and the stand-ins for the SMS and payment providers. */
export async function startProviders({ workDir, env, hostingUrl }: Surroundings, ports: Ports) {
  const inbox = new MailDev({
    ip: HOST,
    smtp: ports.smtp,
    webIp: HOST,
    web: ports.inbox,
    mailDirectory: mailDir(workDir),
    silent: true,
  });
  const { api } = await inbox.start();
  // MailDev gives its page only to a client that asks for HTML, which curl does not.
  api?.server.server.prependListener('request', ({ url, headers }) => {
    if (url === '/') headers.accept = 'text/html';
  });
  const msg91 = await startMsg91StandIn({
    port: ports.msg91,
    authKey: env.MSG91_AUTH_KEY,
    smtpUrl: env.SMTP_URL,
  });
  const razorpay = await startRazorpayStandIn({
    port: ports.razorpay,
    keyId: env.RAZORPAY_KEY_ID,
    keySecret: env.RAZORPAY_KEY_SECRET,
    webhookSecret: env.RAZORPAY_WEBHOOK_SECRET,
    webhookUrl: `${hostingUrl}/webhooks/razorpay`,
    dataFile: gatewayFile(workDir),
  });
  return {
    async close() {
      await Promise.all([razorpay.close(), msg91.close()]);
      await inbox.stop();
    },
  };
}
