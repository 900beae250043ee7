import { randomBytes } from 'node:crypto';
import { invigil, startInvigil } from '@invigil/test/cli';
import { eventually } from '@invigil/test/eventually';
import { freePort } from '@invigil/test/stack';

it('refuses to serve with a placeholder for a secret', async () => {
  const env = { INVIGIL_SECRET: 'change-me-to-32-or-more-random-characters' };
  const { status, stderr } = await invigil(['serve', 'gateway'], { env });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^invigil: INVIGIL_SECRET .*\n$/)]);
});

it.each([
  ['apart behind a trusted proxy', '127.0.0.0/8', [401, 429, 401]],
  ['as one behind any other', '192.0.2.1', [401, 429, 429]],
])('counts strangers %s', async (_, proxies, expected) => {
  const port = await freePort();
  const { child, ended } = startInvigil(['serve', 'gateway', '--port', String(port)], {
    env: {
      INVIGIL_SECRET: randomBytes(32).toString('hex'),
      INVIGIL_RATE_LIMIT: '1',
      INVIGIL_TRUSTED_PROXIES: proxies,
    },
  });
  try {
    await eventually(() => fetch(`http://127.0.0.1:${port}/healthz`));
    const statuses = [];
    for (const client of ['198.51.100.1', '198.51.100.1', '198.51.100.2']) {
      const headers = { 'x-forwarded-for': client };
      statuses.push((await fetch(`http://127.0.0.1:${port}/api/v1/me`, { headers })).status);
    }
    expect(statuses).toEqual(expected);
  } finally {
    child.kill('SIGTERM');
    await ended;
  }
});
