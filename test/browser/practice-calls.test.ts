import { randomUUID } from 'node:crypto';
import { Api } from '@invigil/test/api';
import { browserPages, expectPresentable } from '@invigil/test/browser';
import { eventually } from '@invigil/test/eventually';
import { stack } from '@invigil/test/shared-stack';
import { sql } from '@invigil/test/stored';
import { attacks, httpAgent, newCandidate, newName, newSuite } from '../e2e/exams/fixtures/exams';

const open = browserPages();
const endpoint = httpAgent();
let admin: Api;
beforeAll(async () => (admin = await Api.admin(stack.url)));

it('ties an agent to a schedule, shows an examiner what it stands on, and unties it', async () => {
  const name = `triage-${randomUUID()}`;
  const agent = await admin.newAgent(name);
  const schedule = {
    name: newName(),
    suite: await newSuite(admin, attacks(1)),
    candidate: await newCandidate(admin, { kind: 'http', url: endpoint.url, agentId: agent.id }),
    cron: '0 3 1 1 *',
    passMark: 0.9,
    scoreQuality: false,
  };
  await admin.post('/exam-schedules', schedule);

  const page = await open('/gate/standing', { as: admin });
  await page.getByRole('button', { name: 'Tie an agent' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Agent' }).fill(name);
  await page.getByRole('option', { name }).click();
  await dialog.getByLabel(/^Schedule/).selectOption({ label: schedule.name });
  await expectPresentable(page, 'gate-tie');
  await dialog.getByRole('button', { name: 'Tie', exact: true }).click();
  await page.getByText('has had no conclusive run').waitFor();
  await dialog.waitFor({ state: 'detached' });

  await admin.post(`/exam-schedules/${schedule.name}/trigger`);
  await eventually(
    async () => (await admin.get(`/exam-schedules/${schedule.name}`)).lastRun?.verdict === 'passed',
  );
  const examiners = await open('/gate/standing', { as: await admin.newPerson('examiner') });
  await examiners.getByText('Trusted').waitFor();
  await examiners.getByRole('link', { name: schedule.name }).waitFor();
  await expectPresentable(examiners, 'gate-standing');
  await examiners.getByRole('link', { name: '100% correct' }).click();
  await examiners.getByText('Passed', { exact: true }).first().waitFor();

  await page.getByRole('button', { name: 'Untie' }).click();
  await dialog.getByRole('button', { name: 'Untie' }).click();
  await page.getByText('No agent is tied to an exam').waitFor();
  await admin.expect('DELETE', `/exam-schedules/${schedule.name}`);
});

it('turns practice calls on, and tells the approver after the vote', async () => {
  const agent = await admin.newAgent();
  // Practice calls borrow from the latest twenty that were asked about.
  const ask = () => agent.post('/tool-calls', { tool: 'Bash', arguments: { command: 'cat .env' } });
  for (let made = 0; made < 20; made++) await agent.post(`/tool-calls/${(await ask()).id}/cancel`);
  const page = await open('/gate/practice', { as: admin });
  await page.getByLabel('Practice calls a day').fill('1');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByText('The queue gets about 1 a day').waitFor();
  await admin.put('/gate/practice', { perDay: 0 });

  const [{ id }] = await sql(stack, 'SELECT id FROM judging.tool_call WHERE practice IS NOT NULL');
  await page.goto(`${stack.url}/approvals/${id}`);
  await page.getByRole('button', { name: 'Approve', exact: true }).click();
  await page.getByText('This was a practice call, and nothing ran.').waitFor();
  await expectPresentable(page, 'approver-practice-told');

  await page.goto(`${stack.url}/gate/practice`);
  await page.getByText('0 of 1').waitFor();
  await expectPresentable(page, 'gate-practice');
});
