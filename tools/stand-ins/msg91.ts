import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { createTransport } from 'nodemailer';
import { z } from 'zod';
import { SMS_TEMPLATES } from '../../functions/src/domain/messages/sms-templates';
import { dltProblem } from './dlt';

const flowSchema = z.object({
  template_id: z.string(),
  recipients: z.array(z.record(z.string(), z.string())).min(1),
});

const outageSchema = z.object({ outage: z.enum(['none', 'unavailable', 'no-balance']) });

/** `unavailable` answers 503; `no-balance` answers 200 with an error, as MSG91 does. */
export type SmsOutage = z.infer<typeof outageSchema>['outage'];

class Refusal extends Error {
  constructor(
    message: string,
    readonly code?: string,
    readonly status = 200,
  ) {
    super(message);
  }
}

/** A template's id here is its name. Gives nothing for an SMS that the network would drop. */
function render(templateId: string, variables: Record<string, string>, portalUrl: string) {
  const template = new Map(Object.entries(SMS_TEMPLATES)).get(templateId);
  if (!template) throw new Refusal('The template id is not valid');
  const mobile = /^91([6-9]\d{9})$/.exec(variables.mobiles ?? '')?.[1];
  if (!mobile) throw new Refusal('The mobile number is not valid', '202');
  const used: Record<string, string> = {};
  const text = template
    .replace('PORTAL', portalUrl)
    .replace(/##(\w+)##/g, (_mark, name: string) => {
      const value = variables[name];
      if (value === undefined) throw new Refusal(`The variable ${name} is missing`);
      return (used[name] = value);
    });
  // MSG91 has answered `success` by the time that the network checks it.
  const problem = dltProblem(text, used, portalUrl);
  if (problem) return void console.warn(`DLT dropped the SMS ${templateId}: ${problem}`);
  return { from: 'SMS <msg91@sms.invalid>', to: `${mobile}@sms.invalid`, subject: 'SMS', text };
}

/**
 * Speaks MSG91's flow API, and delivers each SMS by e-mail to `<mobile>@sms.invalid`.
 * `POST /stand-in/outage` with `{outage}` begins or ends an outage.
 */
export async function startMsg91StandIn(options: {
  port: number;
  authKey: string;
  smtpUrl: string;
  portalUrl: string;
}) {
  const mailer = createTransport(options.smtpUrl);
  let outage: SmsOutage = 'none';

  async function answer(request: IncomingMessage): Promise<string> {
    const route = `${request.method} ${request.url?.replace(/\/$/, '')}`;
    if (route === 'POST /stand-in/outage') {
      ({ outage } = outageSchema.parse(await json(request)));
      return outage;
    }
    if (route !== 'POST /api/v5/flow') throw new Refusal('Not found', undefined, 404);
    if (outage === 'unavailable') throw new Refusal('Service unavailable', undefined, 503);
    if (request.headers.authkey !== options.authKey) {
      throw new Refusal('Authentication failure', '207');
    }
    if (outage === 'no-balance') throw new Refusal('Insufficient balance', '301');
    const flow = flowSchema.parse(await json(request));
    const messages = flow.recipients.flatMap(
      (variables) => render(flow.template_id, variables, options.portalUrl) ?? [],
    );
    await Promise.all(messages.map((message) => mailer.sendMail(message)));
    return randomBytes(12).toString('hex');
  }

  const server = createServer((request, response) => {
    const reply = (status: number, body: object) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    answer(request).then(
      (message) => reply(200, { type: 'success', message }),
      (error: Error) => {
        const { status, code } =
          error instanceof Refusal ? error : { status: 400, code: undefined };
        reply(status, { type: 'error', message: error.message, code });
      },
    );
  });
  await once(server.listen(options.port, '127.0.0.1'), 'listening');
  return {
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
