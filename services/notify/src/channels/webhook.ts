import { Webhook } from 'standardwebhooks';
import type { Delivery } from '../deliveries/delivery.entity';
import { pathOf } from '../messages/compose';

/** As Standard Webhooks has it: the id and the body are the same at every try, and the signature is fresh. */
export function webhookRequest(
  { id, notice, createdAt }: Delivery,
  secret: string,
  publicUrl: string,
  now: Date,
) {
  const { type, ...facts } = notice;
  const data = { ...facts, url: publicUrl + pathOf(notice) };
  const body = JSON.stringify({ type, timestamp: createdAt, data });
  const headers = {
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign(id, now, body),
  };
  return { body, headers };
}
