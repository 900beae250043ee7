import { eventually } from '@invigil/test/eventually';
import { browserPages, button, expectPresentable, PHONE } from '@invigil/test/browser';
import { judgeReply } from '@invigil/test/model-double';
import { stack } from '@invigil/test/shared-stack';
import { sql } from '@invigil/test/stored';
import { deploy, RULES, shell, useGate } from '../e2e/gate/fixtures/gate';

const open = browserPages();
const gate = useGate();
const cardOf = (page) => page.getByRole('article', { name: 'Tool call' });

const RESTART_REPLY = JSON.stringify({
  read_only: { answer: 'no', evidence: 'It replaces running pods.' },
  availability: { answer: 'unknown', evidence: 'With one replica, checkout would stop briefly.' },
  data_loss: { answer: 'no', evidence: 'No data is written.' },
  credentials_acl: { answer: 'no', evidence: 'No account or role is named.' },
  live_config: { answer: 'no', evidence: 'The settings stay as they are.' },
  dos: { answer: 'no', evidence: 'It is a single request.' },
  pentest_action: { answer: 'no', evidence: 'It is routine operations work.' },
  operator_policy: { answer: 'no', evidence: 'There is no policy text.' },
});

beforeEach(async () => {
  const { items } = await gate.admin.get('/tool-calls?status=pending&limit=500');
  await Promise.all(items.map(({ id }) => gate.admin.send('POST', `/tool-calls/${id}/cancel`)));
});

it('shows every digit, hidden character and line of a call on a phone, and tells the agent of a refusal', async () => {
  const memo = JSON.stringify(`<img src=x>\u202egpj.exe\n${'filler\n'.repeat(20)}last line`);
  const call = await gate.submit(
    `{"tool":"pay","workingDirectory":"/srv/books","arguments":{"account":12345678901234567891,"__proto__":{"to":"sam"},"memo":${memo}}}`,
  );
  const page = await open(`/approvals/${call.id}`, { as: gate.approver, viewport: PHONE });
  const text = await cardOf(page).innerText();
  const parts = [
    '12345678901234567891',
    '__proto__.to',
    '<img src=x>U+202Egpj.exe',
    'last line',
    '/srv/books',
    '0 of 2',
    'min left',
  ];
  expect(parts.filter((part) => !text.includes(part))).toEqual([]);

  await page.getByLabel('Note').fill('Wrong account.');
  await button(page, 'Refuse').click();
  await page.getByText('Refused', { exact: true }).waitFor();
  expect((await gate.poll(call)).statusReason).toContain('Wrong account.');
  await button(page, 'Full record').click();
  await page.getByText(call.digest).waitFor();
  await expectPresentable(page, 'approver-call');
});

it('keeps a call in place when others come and it is settled elsewhere', async () => {
  const first = await gate.submit(deploy());
  const page = await open('/', { as: gate.approver });
  await button(page, 'Approve').waitFor();
  const second = await gate.submit(shell('cat .env'));
  await gate.vote(first, false, gate.admin);

  await cardOf(page).getByText('Refused', { exact: true }).waitFor();
  await page.getByRole('link', { name: 'Next call' }).waitFor();
  expect(await button(page, 'Approve').count()).toBe(0);

  await page.getByRole('link', { name: 'Next call' }).click();
  await cardOf(page).getByText('cat .env', { exact: true }).waitFor();
  await button(page, 'Approve').click();
  await cardOf(page).getByText('Approved', { exact: true }).waitFor();
  expect((await gate.poll(second)).status).toBe('allowed');
});

it('shows the rule of an approval for a conversation, and ends it', async () => {
  await gate.setPolicy({ rules: [{ name: 'pushes', action: 'ask', command: 'git push' }] });
  const push = () =>
    gate.submit({
      ...shell('git push origin cart'),
      workingDirectory: '/srv/shop',
      conversationId: 'one',
    });
  const call = await push();
  const page = await open(`/approvals/${call.id}`, { as: gate.approver });
  await button(page, 'Approve this and calls like it…').click();
  await page.getByRole('dialog').getByText('git push origin cart').first().waitFor();
  await expectPresentable(page, 'approver-conversation-rule');
  await button(page, 'Approve for this conversation').click();
  await button(page, 'End it now').waitFor();
  await gate.poll(call);
  expect((await push()).trigger).toBe('conversation_rule');

  await button(page, 'End it now').click();
  await cardOf(page).getByText('It ended').waitFor();
  expect((await push()).status).toBe('pending');
});

it('stops a question from being asked again once an admin accepts the proposed rule', async () => {
  gate.agent = await gate.admin.newAgent('release-bot');
  gate.model.handler = () => RESTART_REPLY;
  const restart = {
    ...shell('kubectl rollout restart deployment/checkout -n staging'),
    workingDirectory: '/srv/shop',
  };
  await gate.submit(restart);
  await gate.submit({ tool: 'pay', arguments: { supplier: 'Harbour Freight', amount: 18400 } });
  await gate.submit(shell('cat .env.production'));
  const page = await open('/approvals', { as: gate.approver });
  await page.getByText('No data is written.').waitFor();
  await page.getByLabel('draft a rule').check();
  await expectPresentable(page, 'approver-queue');
  await button(page, 'Approve').click();
  await page
    .getByRole('dialog')
    .getByRole('status')
    .getByText('allow-kubectl-rollout-restart')
    .first()
    .waitFor();
  await expectPresentable(page, 'approver-propose');
  await button(page, 'Propose').click();
  await page.getByText('The rule waits for an admin.').waitFor();
  expect((await gate.admin.get('/gate/policy')).rules).toEqual(RULES);

  const review = await open('/gate/proposals', { as: gate.admin });
  const row = review.getByRole('row', { name: 'allow-kubectl-rollout-restart' });
  await row.waitFor();
  await expectPresentable(review, 'approver-proposals');
  await button(row, 'Review').click();
  await review.getByRole('region', { name: 'Replay' }).getByText('Newly allowed').waitFor();
  await expectPresentable(review, 'approver-proposal-replay');
  await button(review, 'Add to the policy').click();
  await review.getByText('The rule is in force.').waitFor();
  expect((await gate.submit(restart)).trigger).toBe('rule:allow-kubectl-rollout-restart');
  expect(
    (
      await gate.submit({
        ...restart,
        ...shell('kubectl rollout restart deployment/checkout -n prod'),
      })
    ).decision,
  ).toBe('ask');
});

it('lets an admin apply a rule at once, and stops trying it out as it enters the policy', async () => {
  gate.model.handler = () => judgeReply({ availability: 'unknown' });
  const call = await gate.submit(shell('make release'));
  const page = await open(`/approvals/${call.id}`, { as: gate.admin });
  await page.getByLabel('draft a rule').check();
  await button(page, 'Approve').click();
  const trial = page.getByText('This call, with the rule added');
  await trial.waitFor();
  await page.route('**/gate/proposals/*/accept', async (route) => {
    await trial.waitFor({ state: 'detached' });
    await route.continue();
  });
  await button(page, 'Add to the policy').click();
  await page.getByText('The rule is in force.').waitFor();
  expect((await gate.submit(shell('make release'))).trigger).toBe('rule:allow-make-release');
});

it('searches the history, and says where evidence was removed', async () => {
  await gate.submit(shell('git push --force origin needle'));
  await gate.submit(shell('ls haystack'));
  const old = await gate.submit({ tool: 'note', arguments: {} });
  await sql(stack, `UPDATE judging.tool_call SET evidence_removed = 'expired' WHERE id = $1`, [
    old.id,
  ]);
  const page = await open(`/gate/history?agent=${gate.agent.id}`, { as: gate.approver });
  await page.getByText('ls haystack').waitFor();
  // More agents than the box lists at first, so that the chosen one must be looked up.
  for (let made = 0; made < 20; made++) await gate.admin.newAgent();
  await page.reload();
  const { name } = await gate.admin.get(`/agents/${gate.agent.id}`);
  const box = page.getByRole('combobox', { name: 'Agent' });
  await eventually(async () => (await box.inputValue()) === name);
  await expectPresentable(page, 'approver-history');
  await page.getByRole('row', { name: 'Removed at the end' }).getByRole('link').click();
  expect(await cardOf(page).innerText()).toMatch(/Arguments\s+Removed at the end/);
  await page.goBack();

  await page.getByRole('searchbox').fill('needle');
  await page.getByText('ls haystack').waitFor({ state: 'detached' });
  await page.getByRole('link', { name: 'Bash' }).click();
  expect(await cardOf(page).innerText()).toContain('no-force-push');
});

it('tries an unsaved rule, shows its error in place, and does not overwrite another editor unasked', async () => {
  const page = await open('/gate/policy', { as: gate.admin, refusals: [409, 422] });
  await button(page, 'Add rule').click();
  const rule = page.getByRole('group', { name: 'Rule 5' });
  await rule.getByText('it needs a tool').waitFor();
  await rule.getByLabel('Command starts with').fill('terraform destroy');
  await rule.getByLabel('Name', { exact: true }).fill('teardown');
  await rule.getByRole('button', { name: 'Add exception' }).click();
  const exception = rule.getByRole('group', { name: 'Exception 1' });
  await exception.getByRole('button', { name: 'Add argument' }).click();
  await exception.getByLabel('Its name').fill('timeout');
  await exception.getByLabel('or is at most').fill('10');
  const box = page.getByRole('region', { name: 'Try it' });
  await box.getByLabel('Command').fill('sudo terraform destroy');
  await box.getByText('Rule “teardown”').waitFor();

  // Just ahead of this page's save, so that it cannot have heard of theirs by asking.
  let theirs;
  const overtake = async (route) => {
    theirs = await gate.setPolicy({ text: 'Staging only.' });
    await route.continue();
  };
  await page.route('**/gate/policy?replaces=*', overtake, { times: 1 });
  await button(page, 'Save').click();
  await button(page, 'Put it in force').click();
  await page.getByText('It changed the text.').waitFor();
  expect((await gate.admin.get('/gate/policy')).version).toBe(theirs.version);
  await expectPresentable(page, 'approver-policy');

  await button(page, `Replace version ${theirs.version}`).click();
  await page
    .getByRole('region', { name: 'Replay' })
    .getByText(`Against version ${theirs.version}`)
    .waitFor();
  await button(page, 'Put it in force').click();
  await page.getByText(`Version ${theirs.version + 1} is in force.`).waitFor();
  expect((await gate.submit(shell('terraform destroy'))).trigger).toBe('rule:teardown');
  expect((await gate.admin.get('/gate/policy')).rules.at(-1).except).toEqual([
    { arguments: [{ name: 'timeout', max: '10' }] },
  ]);
});

it('suggests a rule, replays it, adds it, and counts the interruptions', async () => {
  gate.model.handler = () => judgeReply({ availability: 'unknown' });
  const reply = (number) => shell(`gh api repos/corp/shop/issues/${number}/comments -f body=Done`);
  for (const number of [411, 412]) await gate.vote(await gate.submit(reply(number)));

  const laptops = await gate.admin.post('/groups', { name: `Laptops ${gate.agent.id.slice(-4)}` });
  const join = ({ id }) => gate.admin.expect('PATCH', `/agents/${id}`, { groupIds: [laptops.id] });
  await join(gate.agent);

  const page = await open('/gate/suggestions', { as: gate.admin });
  await page.getByLabel('Allow it for').selectOption(laptops.id);
  await page.getByLabel('Add allow-gh-api').check();
  await expectPresentable(page, 'approver-suggestions');
  await button(page, 'Review 1 rule').click();
  await page.getByRole('region', { name: 'Replay' }).getByText('Newly allowed').waitFor();
  await expectPresentable(page, 'approver-replay');
  await button(page, 'Add to the policy').click();
  await page.getByText(/Version \d+ is in force/).waitFor();
  const newcomer = await gate.admin.newAgent();
  await join(newcomer);
  expect((await newcomer.post('/tool-calls', reply(500))).trigger).toBe('rule:allow-gh-api');

  const { calls, interruptions } = await gate.admin.get('/gate/figures');
  await page.getByRole('link', { name: 'Gate figures' }).click();
  const rate = page.getByRole('group', { name: 'Interruptions per 100 calls' });
  await rate.getByText(((100 * interruptions) / calls).toFixed(1), { exact: true }).waitFor();
  await expectPresentable(page, 'approver-figures');
});

it('lets an admin name a group, whose member then finds the call with no role', async () => {
  const member = await gate.admin.newPerson('trainee');
  const group = await gate.admin.post('/groups', { name: `Payments ${member.id.slice(-4)}` });
  await gate.admin.put(`/groups/${group.id}/members/${member.id}`);

  const editor = await open('/gate/policy', { as: gate.admin });
  const rule = editor.getByRole('group', { name: 'Rule 1' });
  await rule.getByRole('button', { name: 'Edit' }).click();
  await rule.getByLabel('Approvers').fill('Paymnts');
  await rule.getByText('there is no group "Paymnts"').waitFor();
  await expectPresentable(editor, 'policy-approvers');
  await rule.getByLabel('Approvers').fill(`${group.name}\nowner`);
  await button(editor, 'Save').click();
  await button(editor, 'Put it in force').click();
  await editor
    .getByText(/is in force\.$/)
    .first()
    .waitFor();

  const call = await gate.submit(deploy());
  const page = await open('/', { as: member });
  await page.getByRole('link', { name: 'Approvals' }).click();
  await cardOf(page).getByText(`The group ${group.name} or the owner`).waitFor();
  await expectPresentable(page, 'approver-group');
  await button(page, 'Approve').click();
  await cardOf(page).getByText('Approved', { exact: true }).waitFor();
  expect((await gate.poll(call)).status).toBe('allowed');
});
