import { messageOf, Settings, SettingsError } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { createTransport } from 'nodemailer';
import { z } from 'zod';
import type { Outcome } from '../deliveries/rules';
import type { Message } from '../messages/compose';

export const NO_MAIL = 'No mail server is configured. Set INVIGIL_SMTP_URL and INVIGIL_MAIL_FROM.';

const TIMEOUT_MS = 15_000;

/** A 5xx reply to anything else, such as the sign-in, is a fault of the settings that can still be mended. */
const unknownRecipient = z.object({
  command: z.literal('RCPT TO'),
  responseCode: z.number().min(500),
});

export function transportOptions(url: string) {
  const { username, hostname } = new URL(url);
  return {
    url,
    // A password leaves this machine only over TLS.
    requireTLS: username !== '' && !['localhost', '127.0.0.1', '[::1]'].includes(hostname),
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: 2 * TIMEOUT_MS,
  };
}

@Injectable()
export class Mailer {
  private readonly transport?: ReturnType<typeof createTransport>;

  constructor(private readonly settings: Settings) {
    const { INVIGIL_SMTP_URL: url, INVIGIL_MAIL_FROM: from } = settings.values;
    if (url && !from)
      throw new SettingsError('INVIGIL_MAIL_FROM must be set with INVIGIL_SMTP_URL.');
    if (url) this.transport = createTransport(transportOptions(url));
  }

  get isConfigured(): boolean {
    return this.transport !== undefined;
  }

  /** Plain text, and no header holds anything that a user wrote but the address. */
  async send(id: string, address: string, { subject, items }: Message): Promise<Outcome> {
    if (!this.transport) return { status: 'failed', error: NO_MAIL, isFinal: false };
    const paragraphs = items.map(({ text, url }) => (url ? `${text}\n${url}\n` : `${text}\n`));
    try {
      await this.transport.sendMail({
        from: { name: 'Invigil', address: this.settings.values.INVIGIL_MAIL_FROM ?? '' },
        to: { name: '', address },
        subject,
        text: paragraphs.join('\n'),
        messageId: `<${id}@${new URL(this.settings.publicUrl).hostname}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
      return { status: 'sent' };
    } catch (error) {
      const said = messageOf(error)
        .replace(/\p{Cc}+/gu, ' ')
        .slice(0, 500);
      return { status: 'failed', error: said, isFinal: unknownRecipient.safeParse(error).success };
    }
  }
}
