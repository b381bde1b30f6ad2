import { createTransport, type Transporter } from 'nodemailer';
import type { Email } from '../domain/messages/message';
import { SECOND } from '../domain/time';
import { config } from '../platform/config';
import { emailHtml, emailText } from './email-layout';

let transport: Transporter | undefined;

export async function sendEmail(to: string, email: Email): Promise<void> {
  transport ??= createTransport({
    url: config('SMTP_URL'),
    pool: true,
    maxConnections: 10,
    connectionTimeout: 10 * SECOND,
    greetingTimeout: 10 * SECOND,
    socketTimeout: 20 * SECOND,
  });
  await transport.sendMail({
    from: config('MAIL_FROM'),
    to,
    replyTo: email.replyTo,
    subject: email.subject,
    text: emailText(email),
    html: emailHtml(email),
  });
}
