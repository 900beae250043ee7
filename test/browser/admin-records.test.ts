import { once } from 'node:events';
import { createServer } from 'node:http';
import { Api } from '@invigil/test/api';
import { browserPages, button, download, expectPresentable } from '@invigil/test/browser';
import { eventually } from '@invigil/test/eventually';
import { stack } from '@invigil/test/shared-stack';

const open = browserPages();

const statuses = [500, 204];
const receiver = createServer((_, response) => response.writeHead(statuses.shift() ?? 204).end());

let admin: Api;
beforeAll(async () => {
  admin = await Api.admin(stack.url);
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => receiver.close().closeAllConnections());

it("filters the audit trail to one person's sign-ins, exports those and verifies the whole", async () => {
  const { id } = await admin.newPerson('analyst');
  await eventually(
    async () => (await admin.get(`/audit?involving=${id}&type=sign-in`)).items.length > 0,
  );
  const page = await open(`/admin/audit?involving=${id}`, { as: admin });
  const dialog = page.getByRole('dialog');
  await button(page, 'Involving Test analyst').waitFor();
  await expectPresentable(page, 'admin-audit');
  await button(page.getByRole('row', { name: 'Person added' }), 'Details').click();
  expect(await dialog.getByRole('row', { name: 'Roles' }).textContent()).toContain('analyst');
  await button(dialog, 'Close').click();

  await page.getByLabel('Event').selectOption('Signed in');
  await page.getByRole('row', { name: 'Person added' }).waitFor({ state: 'detached' });
  const lines = (await download(page, 'Export')).trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { type: 'sign-in.succeeded', data: { personId: id } },
  ]);

  await button(page, 'Verify').click();
  await dialog.getByLabel('An earlier head').fill(`1:${'a'.repeat(43)}`);
  await button(dialog, 'Verify').click();
  await dialog.getByText('cannot be trusted from row 1').waitFor();
  await dialog.getByLabel('An earlier head').clear();
  await button(dialog, 'Verify').click();
  await dialog.getByText('The trail is intact').waitFor();
});

it('adds a webhook, shows how each test went, and removes it', async () => {
  const page = await open('/admin/notifications', { as: admin });
  const dialog = page.getByRole('dialog');
  await button(page, 'Add destination').click();
  await dialog.getByLabel('Name').fill('Security log');
  await dialog.getByLabel('Kind').selectOption('Webhook');
  await dialog.getByLabel('Address').fill(`http://127.0.0.1:${receiver.address().port}/hook`);
  await expectPresentable(page, 'admin-add-destination');
  await button(dialog, 'Add').click();
  await dialog.getByText(/^whsec_/).waitFor();
  await button(dialog, 'Done').click();

  const rowIn = (name) =>
    page.getByRole('table', { name }).getByRole('row', { name: 'Security log' });
  await button(rowIn('Destinations'), 'Send a test').click();
  expect(await page.getByRole('alert').textContent()).toContain('500');
  await button(rowIn('Destinations'), 'Send a test').click();
  await page.getByText('The test was accepted.').waitFor();
  expect(await rowIn('Deliveries').allTextContents()).toEqual([
    expect.stringContaining('Sent'),
    expect.stringContaining('Failed'),
  ]);
  await expectPresentable(page, 'admin-notifications');

  await button(rowIn('Destinations'), 'Remove').click();
  await button(dialog, 'Remove').click();
  await rowIn('Destinations').waitFor({ state: 'detached' });
});
