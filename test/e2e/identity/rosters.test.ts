/** @split Large files are forwarded both ways. */
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN, Api } from '@invigil/test/api';
import { invigil } from '@invigil/test/cli';
import { temporaryFolder } from '@invigil/test/repository';
import { stack } from '@invigil/test/shared-stack';
import { sql } from '@invigil/test/stored';
import { addPerson, eventsAbout, newAddress } from './fixtures/people';

const folder = temporaryFolder();
let admin: Api;
beforeAll(async () => (admin = await Api.admin(stack.url)));

const upload = (file, query = '') => admin.post(`/users/import${query}`, file);
const find = async (email) =>
  (await admin.get(`/users?email=${encodeURIComponent(email)}`)).items[0];
const state = () =>
  sql(
    stack,
    `SELECT (SELECT max(position) FROM identity.outbox) AS events,
            (SELECT sum(revision) FROM identity.person) AS revisions,
            (SELECT count(*) FROM identity.person_group) AS groups`,
  );

describe('importing', () => {
  it('warns of a guessed encoding, and takes the one that the command names', async () => {
    const [email, path] = [newAddress(), join(folder, 'windows-1250.csv')];
    writeFileSync(path, `name;email\n\xa3ukasz \xaf\xf3\xb3\xe6;${email}`, 'latin1');
    const { env } = admin;
    const run = (...flags) => invigil(['admin', 'import-users', path, ...flags], { env });

    expect((await run('--dry-run')).stderr).toMatch(/csv:2: warning: .*guessed as windows-1252/);
    expect((await run('--encoding', 'klingon')).stderr).toContain('not a known encoding');
    expect(await run('--encoding', 'windows-1250')).toMatchObject({ status: 0, stderr: '' });
    expect((await find(email)).name).toBe('Łukasz Żółć');
  });

  it('decodes a file of over a mebibyte as it does a small one', async () => {
    const rows = [1, 2, 3].map(() => `Zoë Müller,${newAddress()},${'x '.repeat(200_000)}`);
    const file = Buffer.from(['Name,Email,Notes', ...rows].join('\r\n'), 'latin1');
    const { users, warnings } = await upload(file, '?dryRun=true');
    expect(users.map(({ name }) => name)).toEqual(Array(3).fill('Zoë Müller'));
    expect(warnings).toMatchObject([{ code: 'guessed_encoding', line: 2 }]);
  });

  it('sets a language, and keeps it when a later file names none', async () => {
    const email = newAddress();
    await upload(`Email,Language\n${email},German`);
    expect((await find(email)).language).toBe('de');
    expect(await upload(`Email,Language\n${email},pt-BR`)).toMatchObject({ updated: 1 });
    await upload(`Email,Name,Language\n${email},Ana,`);
    expect(await find(email)).toMatchObject({ name: 'Ana', language: 'pt' });
  });

  it('shows in a dry run what it then does, and does nothing the second time', async () => {
    const [email, group] = [newAddress(), randomUUID()];
    const file = `Name,Email,Group\nAna,${email},${group}\nBo,nowhere,\n`;
    const expected = {
      users: [{ email, name: 'Ana', groups: [group] }],
      problems: [{ line: 3, message: '"nowhere" is not a mail address.' }],
      warnings: [],
      inactive: [],
      ...{ created: 1, updated: 0, unchanged: 0, deactivated: 0 },
    };
    const before = await state();
    expect(await upload(file, '?dryRun=true')).toEqual(expected);
    expect((await admin.send('POST', '/users/import?dryrun=true', file)).status).toBe(400);
    expect(await state()).toEqual(before);

    expect(await upload(file)).toEqual(expected);
    const { id, groupIds } = await find(email);
    expect(groupIds).toHaveLength(1);
    expect(await eventsAbout(stack, 'person.imported', id)).toEqual([
      {
        people: [
          {
            personId: id,
            revision: 1,
            roles: ['trainee'],
            groupIds,
            active: true,
            managerId: null,
          },
        ],
        actorId: admin.id,
      },
    ]);
    const after = await state();
    expect(await upload(file)).toMatchObject({ created: 0, updated: 0, unchanged: 1 });
    expect(await state()).toEqual(after);
  });

  it('deactivates or leaves out whoever is marked inactive, but keeps the admin who imports', async () => {
    const [leaver, guest] = [await admin.newPerson('trainee'), newAddress()];
    const { email } = await admin.get(`/users/${leaver.id}`);
    const file = `Email,Status\n${email},Suspended\n${guest},Guest\n${ADMIN.email},Disabled`;
    const inactive = ['deactivated', 'not_added', 'kept'].map((outcome) => ({ outcome }));
    const expected = { users: [], created: 0, deactivated: 1, inactive };
    expect(await upload(file, '?dryRun=true')).toMatchObject(expected);
    expect((await leaver.send('GET', '/me')).status).toBe(200);
    expect(await upload(file)).toMatchObject(expected);
    expect((await leaver.send('GET', '/me')).status).toBe(401);
    expect(await find(guest)).toBeUndefined();

    const { warnings } = await upload(`Email,Status\n${email},Active`);
    expect(warnings).toMatchObject([{ code: 'stays_deactivated', line: 2 }]);
    expect((await find(email)).active).toBe(false);
  });

  it('deactivates a whole company only when that is confirmed', async () => {
    await upload(Array.from({ length: 5 }, newAddress).join('\n'));
    const everyone = await sql(stack, 'SELECT email FROM identity.person WHERE active');
    const file = ['Email,Status', ...everyone.map(({ email }) => `${email},Disabled`)].join('\n');
    expect(await upload(file, '?dryRun=true')).toMatchObject({
      deactivated: 0,
      warnings: [{ code: 'many_leavers', message: expect.stringContaining('"Status: Disabled"') }],
    });
    expect((await upload(file, '?dryRun=true&manyLeavers=true')).deactivated).toBeGreaterThan(4);
  });

  it('warns that somebody who has got a mailbox has an account under their principal name', async () => {
    const [principal, mail] = [newAddress(), newAddress()];
    expect((await upload(`UPN,Mail\n${principal},`)).warnings).toEqual([]);
    expect((await upload(`UPN,Mail,Enabled\n${principal},${mail},False`)).warnings).toMatchObject([
      { code: 'second_account', line: 2, message: expect.stringContaining(principal) },
    ]);
  });

  it('finds a manager further down or among the accounts, and says when there is none', async () => {
    const [ana, bo, cy, known] = [newAddress(), newAddress(), newAddress(), await addPerson(admin)];
    const file = `ID,Email,Manager\n1,${ana},2\n2,${bo},${known.email}\n3,${cy},${newAddress()}`;
    expect(await upload(file)).toMatchObject({
      created: 3,
      warnings: [{ code: 'unknown_manager', line: 4 }],
    });
    const people = await Promise.all([ana, bo, cy].map(find));
    expect(people.map(({ managerId }) => managerId)).toEqual([people[1].id, known.id, null]);
    expect(await upload(file)).toMatchObject({ unchanged: 3 });
  });

  it('never changes roles or passwords, and removes from groups only when told to', async () => {
    const person = await addPerson(admin, { roles: ['approver'] });
    const file = (group) => `Email,Name,Roles,Password,Team\n${person.email},Kim,admin,x,${group}`;
    const [first, second] = [randomUUID(), randomUUID()];
    await upload(file(first));
    await upload(file(second));
    const both = await find(person.email);
    expect(both).toMatchObject({ name: 'Kim', roles: ['approver'], groupIds: { length: 2 } });
    await upload(file(second.toUpperCase()), '?replaceGroups=true');
    expect((await find(person.email)).groupIds).toEqual([both.groupIds[1]]);
    expect((await new Api(stack.url).signIn(person)).id).toBe(person.id);
  });

  it('adds each person once when two imports race', async () => {
    const group = randomUUID();
    const rows = Array.from({ length: 900 }, () => `${newAddress()},${group}`);
    const file = (list) => ['Email,Group', ...list].join('\n');
    const [one, two] = await Promise.all([upload(file(rows)), upload(file(rows.toReversed()))]);
    expect([one.created + two.created, one.updated + two.updated]).toEqual([900, 0]);
  });

  it('takes a file above the usual body limit', async () => {
    const rows = Array.from({ length: 100 }, () => `${newAddress()},${'x'.repeat(100_000)}`);
    const { created } = await upload(['Email,Note', ...rows].join('\n'), '?dryRun=true');
    expect(created).toBe(100);
  });

  it('works from the command line, which names bad rows', async () => {
    const path = join(folder, 'staff.csv');
    const email = newAddress();
    writeFileSync(path, `Email\n${email}\nnobody\n`);
    const { env } = admin;
    const run = (...flags) => invigil(['admin', 'import-users', path, ...flags], { env });
    expect(await run('--dry-run')).toMatchObject({
      status: 1,
      stderr: `${path}:3: "nobody" is not a mail address.\n`,
      stdout: expect.stringContaining('Dry run: 1 new'),
    });
    expect((await run('--json')).json()).toMatchObject({ created: 1, users: [{ email }] });
    expect((await invigil(['admin', 'invite', email], { env })).stdout).toContain('/welcome#');
  });
});

it('exports a file in which formulas stay text, and which imports back unchanged', async () => {
  const email = `+${newAddress()}`;
  const person = await addPerson(admin, { email, name: '=SUM(1,  "2")' });
  await admin.expect('PATCH', `/users/${person.id}`, { language: 'pt' });
  const group = await admin.post('/groups', { name: `-a;b|${randomUUID()}` });
  await admin.put(`/groups/${group.id}/members/${person.id}`);

  const file = await admin.get('/users/export');
  expect(file).toContain(`'${email},"'=SUM(1,  ""2"")",trainee,true,'${group.name}`);
  expect(file).toMatch(/^.*,Language\r?\n/);
  expect(file).toMatch(RegExp(`${group.name.slice(-36)},+pt$`, 'm'));
  const before = await state();
  expect(await upload(file, '?replaceGroups=true')).toMatchObject({
    problems: [],
    created: 0,
    updated: 0,
  });
  expect(await state()).toEqual(before);
});

it('brings back a deactivated person and their manager from an export', async () => {
  const manager = await addPerson(admin);
  const { id, email } = await addPerson(admin, { managerId: manager.id, language: 'de' });
  await admin.expect('PATCH', `/users/${id}`, { active: false });
  const lines = (await admin.get('/users/export')).split('\r\n');
  const theirs = lines.filter((line) => line.includes(manager.email));
  for (const gone of [id, manager.id]) await admin.expect('DELETE', `/users/${gone}`);

  await upload([lines[0], ...theirs].join('\r\n'));
  const managerId = (await find(manager.email)).id;
  expect(await find(email)).toMatchObject({ active: false, language: 'de', managerId });
});

it('finds people by parts of their name or address, taken literally', async () => {
  const mark = randomUUID();
  const { id, email } = await addPerson(admin, { name: `Zoë Åberg ${mark}` });
  const search = async (words) =>
    (await admin.get(`/users?search=${encodeURIComponent(words)}`)).items.map((user) => user.id);
  expect(await search(`ÅBERG zoe ${mark}`)).toEqual([id]);
  expect(await search(email.slice(5, 30))).toEqual([id]);
  expect(await search(`${mark} %`)).toEqual([]);
  expect(await search(`absent ${mark}`)).toEqual([]);
});
