import { Api } from '@invigil/test/api';
import { eventually } from '@invigil/test/eventually';
import { ownStack } from '@invigil/test/stack';
import {
  ask,
  ASK_ABOUT_DEPLOYS,
  deliveriesTo,
  untilDeliveries,
} from '../e2e/notify/fixtures/notices';
import { startReceiver } from '../e2e/notify/fixtures/receivers';

const stack = ownStack();

it('delivers after kill -9 what had failed before, under the same id', async () => {
  const receiver = await startReceiver();
  try {
    const admin = await Api.admin(stack().url);
    receiver.answers.set('/hook', Array(100).fill(503));
    const hook = await admin.post('/notifications/destinations', {
      name: 'Desk',
      kind: 'webhook',
      url: `${receiver.url}/hook`,
    });
    await admin.put('/gate/policy', ASK_ABOUT_DEPLOYS);
    await ask(await admin.newAgent());
    await eventually(async () => (await deliveriesTo(admin, hook))[0].tries > 0);
    expect((await admin.send('POST', '/notifications/mail/test')).body.code).toBe(
      'mail_not_configured',
    );

    await stack().kill();
    receiver.answers.clear();
    await stack().start();
    const [{ id }] = await untilDeliveries(admin, hook, 'sent');
    expect(new Set(receiver.at('/hook').map(({ headers }) => headers['webhook-id']))).toEqual(
      new Set([id]),
    );
  } finally {
    receiver.close();
  }
}, 240_000);
