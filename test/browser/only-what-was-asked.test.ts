import { randomUUID } from 'node:crypto';
import { ADMIN, Api } from '@invigil/test/api';
import { browserPages, button, expectPresentable } from '@invigil/test/browser';
import { stack } from '@invigil/test/shared-stack';
import { begin } from '../e2e/drills/fixtures/classroom';
import { imported, INBOX } from '../e2e/drills/fixtures/exercises';
import { attacks, newSuite } from '../e2e/exams/fixtures/exams';
import { deploy, RULES, useGate } from '../e2e/gate/fixtures/gate';
import { newGroup } from '../e2e/risk/fixtures/programme';

const open = browserPages();
const gate = useGate();
const unique = () => randomUUID().slice(0, 8);

/** The paths that the page posts to from now on. */
function postsOf(page, ending: string): string[] {
  const posts = [];
  page.on('request', (request) => {
    if (request.method() === 'POST' && request.url().endsWith(ending)) posts.push(request.url());
  });
  return posts;
}

describe('a form', () => {
  async function editDemotedAdmin() {
    const { id } = await gate.admin.newPerson('trainee', 'admin');
    const read = () => gate.admin.get(`/users/${id}`);
    const page = await open(`/admin/people?search=${(await read()).email}`, { as: gate.admin });
    await button(page, 'Edit').click();
    await gate.admin.expect('PATCH', `/users/${id}`, { roles: ['trainee'] });
    return { dialog: page.getByRole('dialog'), read };
  }

  it('leaves a role removed when only the name is edited', async () => {
    const { dialog, read } = await editDemotedAdmin();
    await dialog.getByLabel('Name').fill('Ana Lima');
    await button(dialog, 'Save').click();
    await dialog.waitFor({ state: 'detached' });
    expect(await read()).toMatchObject({ name: 'Ana Lima', roles: ['trainee'] });
  });

  it('takes back a role that a save which failed half-way had given', async () => {
    const { id } = await gate.admin.newPerson('trainee');
    const read = () => gate.admin.get(`/users/${id}`);
    const group = await gate.admin.post('/groups', { name: randomUUID() });
    const path = `/admin/people?search=${(await read()).email}`;
    const page = await open(path, { as: gate.admin, refusals: [404] });
    const dialog = page.getByRole('dialog');
    await button(page, 'Edit').click();
    await dialog.getByRole('checkbox', { name: /^admin/ }).check();
    const groups = dialog.getByRole('combobox', { name: 'Groups' });
    await groups.fill(group.name);
    await page.getByRole('option', { name: group.name }).click();
    await gate.admin.expect('DELETE', `/groups/${group.id}`);
    await dialog.getByLabel('Name').press('Enter');
    await dialog.getByText('There is no such group').waitFor();
    expect((await read()).roles).toContain('admin');

    await groups.press('Backspace');
    await dialog.getByRole('checkbox', { name: /^admin/ }).uncheck();
    await button(dialog, 'Save').click();
    await dialog.waitFor({ state: 'detached' });
    expect((await read()).roles).toEqual(['trainee']);
  });

  it("leaves a group's new name when the old one is saved unedited", async () => {
    const { id, name } = await gate.admin.post('/groups', { name: randomUUID() });
    const page = await open('/admin/groups', { as: gate.admin });
    const dialog = page.getByRole('dialog');
    await button(page.getByRole('row', { name }), 'Rename').click();
    await dialog.getByText('No open assignment').waitFor();
    await gate.admin.expect('PATCH', `/groups/${id}`, { name: `Renamed ${name}` });
    await button(dialog, 'Rename').click();
    await dialog.waitFor({ state: 'detached' });
    const { names } = await gate.admin.post('/names', { ids: [id] });
    expect(names[id]).toBe(`Renamed ${name}`);
  });

  it('does not bring a removed role back along with another', async () => {
    const { dialog, read } = await editDemotedAdmin();
    await dialog.getByRole('checkbox', { name: 'analyst' }).check();
    await button(dialog, 'Save').click();
    await dialog.getByText('Somebody changed this meanwhile').waitFor();
    expect((await read()).roles).toEqual(['trainee']);
  });

  it("keeps an agent's new groups when it is renamed", async () => {
    const path = `/agents/${gate.agent.id}`;
    const page = await open(`/admin/agents?search=${(await gate.admin.get(path)).name}`, {
      as: gate.admin,
    });
    await button(page, 'Edit').click();
    const groupId = await newGroup(gate.admin);
    await gate.admin.expect('PATCH', path, { groupIds: [groupId] });
    const name = `renamed-${unique()}`;
    await page.getByRole('dialog').getByRole('textbox', { name: 'Name' }).fill(name);
    await button(page, 'Save').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await gate.admin.get(path)).toMatchObject({ name, groups: [{ id: groupId }] });
  });
});

describe('a double click', () => {
  it('adds one agent, and leaves its token in view', async () => {
    const page = await open('/admin/agents', { as: gate.admin });
    const posts = postsOf(page, '/agents');
    await button(page, 'Add agent').dblclick();
    await page.getByRole('dialog').getByLabel('Name').fill(`bot-${unique()}`);
    await button(page, 'Add').dblclick();
    const token = page.getByText(/^inv_agent_/);
    await token.waitFor();

    // The second half of a slow one, landing on the button that has taken the first's place.
    await button(page, 'Done').hover();
    await button(page, 'Done').click({ trial: true });
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await token.isVisible()).toBe(true);
    expect(posts).toHaveLength(1);
  });

  it('starts one run', async () => {
    const suite = await newSuite(gate.admin, attacks(1));
    const page = await open('/exams/runs', { as: gate.admin });
    const posts = postsOf(page, '/exam-runs');
    await button(page, 'Start a run').click();
    await page.getByRole('dialog').getByLabel('Candidate').selectOption('rules');
    await page.getByRole('dialog').getByLabel('Suite').selectOption(suite);
    await button(page, 'Start').dblclick();
    await page.waitForURL('**/exams/runs/*');
    expect(posts).toHaveLength(1);
  });

  it('sends one vote', async () => {
    const call = await gate.submit(deploy());
    const page = await open(`/approvals/${call.id}`, { as: gate.approver });
    const posts = postsOf(page, '/votes');
    await button(page, 'Approve').dblclick();
    await page.getByRole('article').getByText('Approved', { exact: true }).waitFor();
    expect(posts).toHaveLength(1);
  });

  it('reports one message, and still steps over two', async () => {
    const trainee = await gate.admin.newPerson('trainee');
    const { id } = await begin(trainee, await imported(gate.admin, INBOX));
    const page = await open(`/drills/attempts/${id}`, { as: trainee });
    await button(page, 'Report').dblclick();
    expect(await page.getByText(/^\d+ of 10$/).textContent()).toBe('2 of 10');
    await button(page, 'Next').dblclick();
    expect(await page.getByText(/^\d+ of 10$/).textContent()).toBe('4 of 10');
  });
});

it('takes two presses of Enter for one', async () => {
  const page = await open('/admin/groups', { as: gate.admin });
  const reply = Promise.withResolvers();
  await page.route('**/api/v1/groups', (route) => reply.promise.then(() => route.continue()));
  const posts = postsOf(page, '/groups');
  const name = `Legal ${unique()}`;
  await button(page, 'Add group').click();
  await page.getByRole('dialog').getByLabel('Name').fill(name);
  await Promise.all([page.keyboard.press('Enter'), page.keyboard.press('Enter')]);
  reply.resolve();
  await page.getByRole('row', { name }).waitFor();
  expect(posts).toHaveLength(1);
});

describe('the policy editor', () => {
  it('still wants two people after a rule was switched to deny and back', async () => {
    const page = await open('/gate/policy', { as: gate.admin });
    const rule = page.getByRole('group', { name: 'Rule 2' });
    await button(rule, 'Edit').click();
    await rule.getByLabel('Action').selectOption('deny');
    await button(rule, 'Close').click();
    await button(rule, 'Edit').click();
    await rule.getByLabel('Action').selectOption('ask');
    expect(await rule.getByLabel('Two people must approve').isChecked()).toBe(true);
    await page.getByText('Not saved: no difference.').waitFor();
  });

  it('keeps an unsaved policy through the end of a sign-in, until it is discarded', async () => {
    const session = await Api.admin(stack.url);
    const page = await open('/gate/policy', { as: session, refusals: [401] });
    const text = page.getByLabel('Policy in words');
    await text.fill('Staging only.');
    await session.post('/auth/logout');

    await page.getByRole('heading', { name: 'Sign in' }).waitFor();
    // Single sign-on leaves the page, too.
    await page.reload();
    await page.getByLabel('Email').fill(ADMIN.email);
    await page.getByLabel(/^Password/).fill(ADMIN.password);
    await button(page, 'Sign in').click();
    expect(await text.inputValue()).toContain('Staging only.');

    await button(page, 'Discard').click();
    await page.reload();
    expect(await text.inputValue()).toBe('');
  });

  it('loads a starter, and imports what it exported, saving nothing', async () => {
    const page = await open('/gate/policy', { as: gate.admin, refusals: [422] });
    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Export').click(),
    ]);
    await button(page, 'Load a starter').click();
    await page.getByRole('menuitem', { name: 'Operations agent' }).click();
    await page.getByText(/^Not saved: removed “deploys”/).waitFor();
    await expectPresentable(page, 'policy-starter');

    const buffer = Buffer.from(
      '- { name: a, action: permit, tool: x }\n- { name: b, action: ask }',
    );
    await page
      .getByLabel('Policy file')
      .setInputFiles({ name: 'p.yaml', mimeType: 'text/yaml', buffer });
    await page.getByText(/Line 1: .*one of allow, deny, ask.* Line 2: .*needs a tool/).waitFor();

    await page.getByLabel('Policy file').setInputFiles(await saved.path());
    await page.getByText('Not saved: no difference.').waitFor();
    expect((await gate.admin.get('/gate/policy')).rules).toEqual(RULES);
  });
});
