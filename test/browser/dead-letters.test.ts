import { randomUUID } from 'node:crypto';
import { Api } from '@invigil/test/api';
import { browserPages, expectPresentable } from '@invigil/test/browser';
import { stack } from '@invigil/test/shared-stack';
import { sql } from '@invigil/test/stored';

const open = browserPages();

async function setAside(version: number, error: string) {
  const [id, personId] = [randomUUID(), randomUUID()];
  const event = {
    id,
    type: 'person.changed',
    subject: personId,
    dataschema: `urn:invigil:event:person.changed:${version}`,
    data: { personId, revision: 1, roles: ['trainee'], groupIds: [] },
  };
  await sql(stack, 'INSERT INTO risk.dead_letter VALUES ($1, $2, $3, now())', [id, event, error]);
  return { id, subject: personId };
}

it('replays a dead letter, and says why another fails again', async () => {
  const mended = await setAside(1, 'deadlock detected');
  const unreadable = await setAside(
    99,
    'This release cannot read urn:invigil:event:person.changed:99.',
  );
  const page = await open('/admin?service=risk', {
    as: await Api.admin(stack.url),
    refusals: [409],
  });
  const rowOf = ({ subject }) => page.getByRole('row', { name: subject });

  await rowOf(unreadable).getByRole('button', { name: 'Replay' }).click();
  expect(await page.getByRole('alert').textContent()).toContain('It failed again');
  await page.getByRole('tab', { name: 'risk 2' }).waitFor();
  await expectPresentable(page, 'admin-dead-letters');

  await rowOf(mended).getByRole('button', { name: 'Replay' }).click();
  await rowOf(mended).waitFor({ state: 'detached' });
  expect(await rowOf(unreadable).count()).toBe(1);
  await sql(stack, 'DELETE FROM risk.dead_letter WHERE id = $1', [unreadable.id]);
});
