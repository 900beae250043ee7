import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN, Api } from '@invigil/test/api';
import { invigil } from '@invigil/test/cli';
import { eventually } from '@invigil/test/eventually';
import { temporaryFolder } from '@invigil/test/repository';
import { freePort, ownStack } from '@invigil/test/stack';
import { stillRunning } from '@invigil/test/processes';

const scratch = temporaryFolder();
const stack = ownStack({ env: { INVIGIL_ADMIN_PASSWORD: '', INVIGIL_RATE_LIMIT: '20' } });
const nobody = () => new Api(stack().url);
let password: string;

async function expectRefusal(args, env, cause) {
  const { status, stdout, stderr } = await invigil(args, { env });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^invigil: .*\n$/);
  expect(stderr).toMatch(cause);
}

it('shows a random password on the first start, and stores it nowhere', async () => {
  [, password] = /Password: +(\S+)/.exec(stack().process.output.stdout);
  expect((await nobody().signIn({ email: ADMIN.email, password })).token).toBeDefined();

  const files = readdirSync(stack().folder, { recursive: true, withFileTypes: true });
  const holding = files
    .filter((file) => file.isFile() && /\.(json|log)$/.test(file.name))
    .filter((file) => readFileSync(join(file.parentPath, file.name)).includes(password));
  expect(holding).toEqual([]);
});

describe('one clear line is all that comes of', () => {
  const up = async (...flags) => [
    'up',
    '--data',
    join(scratch, 'data'),
    '--port',
    `${await freePort()}`,
    ...flags,
  ];

  it('a busy port', async () => {
    await expectRefusal(await up('--port', `${stack().port}`), {}, /Port \d+ is already in use/);
  });

  it('a second `up` on the same data folder', async () => {
    await expectRefusal(await up('--data', stack().data), {}, /already in use by process \d+/);
  });

  it('a missing program', async () => {
    const env = { PATH: join(scratch, 'bin'), INVIGIL_PROGRAMS: scratch, INVIGIL_INSTALL: 'never' };
    await expectRefusal(await up(), env, /(Node|PostgreSQL|Temporal).* is missing/);
  });

  it.each([
    ['INVIGIL_RATE_LIMIT', 'lots'],
    ['INVIGIL_MODEL', 'without-an-address'],
  ])('a wrong %s', async (name, value) => {
    await expectRefusal(await up(), { [name]: value }, /INVIGIL_/);
  });

  it('`serve` with no secret', async () => {
    await expectRefusal(['serve', 'gateway'], {}, /INVIGIL_SECRET/);
  });
});

it('limits each caller apart', async () => {
  const admin = await nobody().signIn({ email: ADMIN.email, password });
  const agent = await admin.newAgent();
  const replies = await Promise.all(Array.from({ length: 25 }, () => agent.send('GET', '/me')));
  const refused = replies.filter(({ status }) => status === 429);

  expect(replies.length - refused.length).toBe(20);
  expect(refused[0].body.code).toBe('rate_limited');
  expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(0);
  expect((await admin.send('GET', '/me')).status).toBe(200);
});

it('starts PostgreSQL again when it crashes', async () => {
  const before = stack().pidOf('postgres');
  process.kill(before, 'SIGKILL');
  await eventually(
    async () => stack().pidOf('postgres') !== before && (await fetch(`${stack().url}/readyz`)).ok,
  );
  expect((await nobody().signIn({ email: ADMIN.email, password })).token).toBeDefined();
});

it('leaves no process behind after Ctrl-C', async () => {
  const { processes } = stack().run;
  expect(stillRunning(processes)).toEqual([
    'launcher',
    ...processes.slice(1).map(({ name }) => name),
  ]);
  expect((await stack().stop()).status).toBe(0);
  expect(stillRunning(processes)).toEqual([]);
});

it('resets the password while stopped; a later start shows none, and runs no demo', async () => {
  const { json } = await invigil(['admin', 'reset-password', '--json'], { env: stack().env });
  stack().options.flags = ['--demo'];
  await stack().start();

  expect(stack().process.output.stdout).not.toMatch(/[0-9a-f]{24}/);
  expect((await (await nobody().signIn(json())).get('/content')).items).toEqual([]);
  expect(
    (await nobody().send('POST', '/auth/login', { email: ADMIN.email, password })).status,
  ).toBe(401);
});

it('leaves no process behind when only the command is killed', async () => {
  const { processes } = stack().run;
  stack().process.child.kill('SIGKILL');
  await eventually(() => expect(stillRunning(processes)).toEqual([]));
});
