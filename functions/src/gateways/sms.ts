import type { Sms } from '../domain/messages/message';
import { templateIdIn } from '../domain/messages/sms-templates';
import { SECOND } from '../domain/time';
import { config } from '../platform/config';

function templateId(name: string): string {
  const id = templateIdIn(config('MSG91_TEMPLATE_IDS'), name);
  if (!id) throw new Error(`MSG91_TEMPLATE_IDS has no id for ${name}`);
  return id;
}

export async function sendSms(mobile: string, { template, variables }: Sms): Promise<void> {
  const response = await fetch(`${config('MSG91_API_URL')}/api/v5/flow`, {
    method: 'POST',
    headers: { authkey: config('MSG91_AUTH_KEY'), 'content-type': 'application/json' },
    body: JSON.stringify({
      template_id: templateId(template),
      short_url: '0',
      recipients: [{ ...variables, mobiles: `91${mobile}` }],
    }),
    signal: AbortSignal.timeout(10 * SECOND),
  });
  if (!response.ok) throw new Error(`MSG91 answered ${response.status}`);
  // MSG91 reports most failures with status 200.
  const reply = (await response.json()) as { type?: string; message?: string };
  if (reply.type !== 'success') throw new Error(`MSG91 refused: ${reply.message ?? 'no reason'}`);
}
