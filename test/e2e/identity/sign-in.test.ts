import { randomUUID } from 'node:crypto';
import { Api } from '@invigil/test/api';
import { stack } from '@invigil/test/shared-stack';
import { sql, tablesHolding } from '@invigil/test/stored';
import { addPerson, eventsAbout, newAddress } from './fixtures/people';

const nobody = new Api(stack.url);
const login = (email, password) => nobody.send('POST', '/auth/login', { email, password });
const times = (n, request) => Promise.all(Array.from({ length: n }, request));
const statuses = (replies) => replies.map(({ status }) => status).sort();
const works = async (token) => (await new Api(stack.url, token).send('GET', '/me')).status === 200;
let admin: Api;
beforeAll(async () => (admin = await Api.admin(stack.url)));

const linkFor = async ({ id }) => (await admin.post(`/users/${id}/links`)).url.split('#')[1];
const redeem = (token, password = randomUUID()) =>
  nobody.send('POST', '/auth/links/redeem', { token, password });

describe('guessing passwords', () => {
  it('gets ten answers, however many guesses race, with or without an account', async () => {
    const person = await addPerson(admin);
    for (const email of [person.email, newAddress()]) {
      const replies = await times(16, () => login(email, 'wrong'));
      expect(statuses(replies)).toEqual([...Array(10).fill(401), ...Array(6).fill(429)]);
    }
    const { body, headers } = await login(person.email, person.password);
    expect(body.code).toBe('too_many_attempts');
    expect(Number(headers.get('retry-after'))).toBeGreaterThan(10 * 60);
    expect(Number(headers.get('retry-after'))).toBeLessThanOrEqual(15 * 60);

    await sql(stack, 'UPDATE identity.throttle SET ends_at = now()');
    expect((await login(person.email, person.password)).status).toBe(200);
  });

  it('does not hamper typos, or many correct sign-ins at once', async () => {
    const { id, email, password } = await addPerson(admin);
    await times(9, () => login(email, 'typo'));
    expect(statuses(await times(15, () => login(email, password)))).toEqual(Array(15).fill(200));
    expect(await eventsAbout(stack, 'sign-in.succeeded', id)).toHaveLength(15);
    expect(await eventsAbout(stack, 'sign-in.failed', id)).toEqual(
      Array(9).fill({ personId: id, method: 'password', reason: 'wrong_credentials' }),
    );
  });

  it("leaves the owner's tokens working, and a link as a way in", async () => {
    const person = await addPerson(admin);
    const { token } = await nobody.signIn(person);
    await times(10, () => login(person.email, 'wrong'));
    expect(await works(token)).toBe(true);
    await redeem(await linkFor(person), 'a new password');
    expect((await login(person.email, 'a new password')).status).toBe(200);
  });
});

describe('a link', () => {
  it('invites somebody with no password, outlives a GET, and works once', async () => {
    const person = await addPerson(admin, { password: undefined });
    expect(await eventsAbout(stack, 'link.issued', person.id)).toMatchObject([
      { purpose: 'invitation', mail: true, actorId: admin.id },
    ]);
    expect((await login(person.email, '')).status).toBe(401);

    const { url } = await admin.post(`/users/${person.id}/links`);
    const [page, token] = url.split('#');
    expect(page).toBe(`${stack.url}/welcome`);
    expect(await tablesHolding(stack, token)).toEqual([]);
    await (await fetch(url)).text();
    expect(await nobody.post('/auth/links/inspect', { token })).toMatchObject({ name: 'Sam' });
    expect((await redeem(token, 'short')).body.code).toBe('invalid_request');

    const replies = await times(3, () => redeem(token, 'my own password'));
    expect(statuses(replies)).toEqual([200, 400, 400]);
    expect((await login(person.email, 'my own password')).status).toBe(200);
  });

  it.each([
    [
      'time',
      ({ id }) =>
        sql(stack, 'UPDATE identity.link SET expires_at = now() WHERE person_id = $1', [id]),
    ],
    ['a newer one', (person) => linkFor(person)],
    ['deactivation', ({ id }) => admin.expect('PATCH', `/users/${id}`, { active: false })],
    ['a new address', ({ id }) => admin.expect('PATCH', `/users/${id}`, { email: newAddress() })],
  ])('ends with %s', async (_, end) => {
    const person = await addPerson(admin);
    const token = await linkFor(person);
    await end(person);
    expect((await redeem(token)).body.code).toBe('invalid_link');
  });

  it('is asked for alike, and three times at most, with or without an account', async () => {
    const person = await addPerson(admin);
    for (const email of [person.email, newAddress()]) {
      const replies = await times(4, () => nobody.send('POST', '/auth/forgot-password', { email }));
      expect(statuses(replies)).toEqual([204, 204, 204, 429]);
    }
    expect(await eventsAbout(stack, 'link.issued', person.id)).toMatchObject(
      Array(3).fill({ purpose: 'reset', mail: true, actorId: null }),
    );
  });
});

describe('tokens', () => {
  it('are made for scripts, listed without their secret, and revoked by their holder alone', async () => {
    const [person, other] = [await admin.newPerson('trainee'), await admin.newPerson('trainee')];
    const { id, token } = await person.post('/me/tokens', { name: 'ci' });
    const listed = await person.send('GET', '/me/tokens');
    expect(listed.body.items).toMatchObject([{ id, kind: 'personal' }, { kind: 'sign-in' }]);
    expect(listed.text).not.toMatch(/inv_|digest/);
    const renewal = await new Api(stack.url, token).send('POST', '/me/tokens', { name: 'more' });
    expect(renewal.body.code).toBe('sign_in_needed');

    expect((await other.send('DELETE', `/tokens/${id}`)).status).toBe(404);
    expect(await works(token)).toBe(true);
    await person.expect('DELETE', `/tokens/${id}`);
    expect([await works(token), await works(person.token)]).toEqual([false, true]);
    expect(await eventsAbout(stack, 'token.revoked', id)).toMatchObject([{ actorId: person.id }]);
  });

  it('outlive signing out with another', async () => {
    const person = await addPerson(admin);
    const [here, there] = [await nobody.signIn(person), await nobody.signIn(person)];
    await here.post('/auth/logout');
    expect([await works(here.token), await works(there.token)]).toEqual([false, true]);
  });

  it('of an agent are rotated at once or with an overlap, and expire', async () => {
    const { id, token: first } = await admin.newAgent();
    const second = await admin.post(`/agents/${id}/token`, { overlapSeconds: 600 });
    expect([await works(first), await works(second.token)]).toEqual([true, true]);
    const third = await admin.post(`/agents/${id}/token`, { expiresInDays: 1 });
    expect(await Promise.all([first, second.token, third.token].map(works))).toEqual([
      false,
      false,
      true,
    ]);

    await sql(
      stack,
      `UPDATE identity.token SET expires_at = expires_at - interval '25 hours' WHERE id = $1`,
      [third.id],
    );
    expect(await works(third.token)).toBe(false);
    expect((await admin.get(`/tokens?holderId=${id}`)).items).toEqual([]);
  });

  it("are replaced when one changes one's password, which takes the old one", async () => {
    const person = await addPerson(admin);
    const me = await nobody.signIn(person);
    const change = (currentPassword) =>
      me.send('POST', '/me/password', { currentPassword, password: 'a new password' });
    expect((await change('wrong')).body.code).toBe('wrong_password');
    const { token } = (await change(person.password)).body;
    expect([await works(me.token), await works(token)]).toEqual([false, true]);
    expect((await login(person.email, person.password)).status).toBe(401);
    expect((await login(person.email, 'a new password')).status).toBe(200);
  });
});

describe('leaving', () => {
  it('ends access at once on deactivation, and old tokens do not come back', async () => {
    const person = await addPerson(admin);
    const { token } = await nobody.signIn(person);
    await admin.expect('PATCH', `/users/${person.id}`, { active: false });
    expect(await works(token)).toBe(false);
    expect((await login(person.email, person.password)).status).toBe(401);
    expect((await eventsAbout(stack, 'person.changed', person.id)).at(-1)).toMatchObject({
      active: false,
      actorId: admin.id,
    });

    await admin.expect('PATCH', `/users/${person.id}`, { active: true });
    expect(await works(token)).toBe(false);
    expect((await login(person.email, person.password)).status).toBe(200);
  });

  it('leaves no name or address after erasure', async () => {
    const name = randomUUID();
    const person = await addPerson(admin, { name });
    const me = await nobody.signIn(person);
    await me.post('/me/tokens', { name });
    await login(person.email, 'wrong');
    await admin.expect('DELETE', `/users/${person.id}`);

    expect(await works(me.token)).toBe(false);
    for (const text of [name, person.email]) expect(await tablesHolding(stack, text)).toEqual([]);
    expect(await eventsAbout(stack, 'person.erased', person.id)).toEqual([
      { personId: person.id, actorId: admin.id },
    ]);
  });
});
