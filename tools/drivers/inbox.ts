import { setTimeout as sleep } from 'node:timers/promises';
import { stack } from './stack';

export interface Message {
  id: string;
  subject: string;
  text: string;
  html?: string;
  headers: Record<string, unknown>;
  attachments?: { filename: string; contentType: string }[];
}

/** What an e-mail address or a ten-digit mobile has received, oldest first. */
export async function messagesTo(to: string): Promise<Message[]> {
  const address = (to.includes('@') ? to : `${to}@sms.invalid`).toLowerCase();
  const response = await fetch(`${stack.inboxUrl}/api/email?sort=asc`);
  const messages = (await response.json()) as (Message & { to: { address: string }[] })[];
  return messages.filter((message) =>
    message.to.some((recipient) => recipient.address.toLowerCase() === address),
  );
}

/** The newest message to an address or mobile whose text has `containing`, once there is one. */
export async function waitForMessage(wanted: { to: string; containing?: string | RegExp }) {
  const { to, containing = '' } = wanted;
  const matches = ({ text = '' }: Message) =>
    typeof containing === 'string' ? text.includes(containing) : containing.test(text);
  const deadline = Date.now() + 40_000;
  for (;;) {
    const messages = await messagesTo(to);
    const found = messages.findLast(matches);
    if (found) return found;
    if (Date.now() > deadline) {
      const texts = JSON.stringify(messages.map(({ text }) => text));
      throw new Error(`No message to ${to} contains ${containing}. It has received: ${texts}`);
    }
    await sleep(150);
  }
}
