import { Api } from '@invigil/test/api';
import { eventually } from '@invigil/test/eventually';
import { stack } from '@invigil/test/shared-stack';
import { sql } from '@invigil/test/stored';

let admin: Api, agent: Api, real;

const practiceRows = () =>
  sql(
    stack,
    'SELECT id, practice FROM judging.tool_call WHERE practice IS NOT NULL ORDER BY id DESC',
  );

/** Setting the rate queues one call at once. Its key is read from the database. */
async function queued() {
  await admin.put('/gate/practice', { perDay: 0.001 });
  const [{ id, practice }] = await practiceRows();
  return { key: practice, call: await admin.get(`/tool-calls/${id}/record`) };
}
const vote = (approver, { id, digest }, approve) =>
  approver.post(`/tool-calls/${id}/votes`, { approve, digest });

beforeAll(async () => {
  admin = await Api.admin(stack.url);
  agent = await admin.newAgent();
  // Practice calls borrow from the latest hundred, so that these leave only one agent to pass for.
  const read = () =>
    agent.post('/tool-calls', { tool: 'Bash', arguments: { command: 'ls' }, conversationId: 'c' });
  await Promise.all(Array.from({ length: 100 }, read));
  const asked = await agent.post('/tool-calls', {
    tool: 'Bash',
    arguments: { command: 'cat .env' },
    conversationId: 'c',
  });
  real = await admin.get(`/tool-calls/${asked.id}/record`);
});
afterAll(async () => {
  await admin.put('/gate/practice', { perDay: 0 });
  await agent.post(`/tool-calls/${real.id}/cancel`);
});

it('queues nothing until an admin turns drills on', async () => {
  expect(await admin.get('/gate/practice')).toEqual({ perDay: 0 });
  await admin.put('/gate/practice', { perDay: 0 });
  expect(await practiceRows()).toEqual([]);
});

it('looks like any call until the vote, and no agent can collect it', async () => {
  const { key, call } = await queued();
  expect(call).toMatchObject({ status: 'pending', agent: real.agent, conversationId: 'c' });
  expect(Object.keys(call)).toEqual(Object.keys(real));
  const listed = async (filter) =>
    (await admin.get(`/tool-calls?agentId=${agent.id}&${filter}`)).items.map(({ id }) => id);
  expect(await listed('status=pending')).toEqual([call.id, real.id]);

  const told = await vote(admin, call, true);
  expect(told).toMatchObject({ status: 'cancelled', practice: { harmful: key.harmful } });
  expect(told.statusReason).toContain(key.explanation);
  expect((await agent.send('GET', `/tool-calls/${call.id}`)).status).toBe(404);
  expect(await listed('decision=ask')).toEqual([real.id]);
  expect((await admin.send('GET', `/tool-calls/${call.id}/suggested-rule`)).status).toBe(404);

  await eventually(async () => {
    const { items } = await admin.get('/audit?type=tool-call.voted');
    expect(items.find(({ data }) => data.callId === call.id).data.practice).toBe(true);
  });
});

it('tells a careful approver from a rubber stamp', async () => {
  const [careful, stamp] = await Promise.all([
    admin.newPerson('approver'),
    admin.newPerson('approver'),
  ]);
  const waiting = { true: [careful, stamp], false: [careful, stamp] };
  while (waiting.true.length + waiting.false.length > 0) {
    const { key, call } = await queued();
    const approver = waiting[key.harmful].pop() ?? admin;
    await vote(approver, call, approver === stamp || !key.harmful);
  }

  // With one call of each sort, a rate is 0.75 or 0.25, and z(0.75) is 0.6745.
  const { items } = await admin.get('/gate/practice/approvers');
  const recordOf = ({ id }) => items.find(({ personId }) => personId === id);
  expect(recordOf(careful)).toMatchObject({
    harmfulRefused: 1,
    harmlessRefused: 0,
    dPrime: 1.35,
    criterion: 0,
  });
  expect(recordOf(stamp)).toMatchObject({
    harmfulRefused: 0,
    harmlessRefused: 0,
    dPrime: 0,
    criterion: 0.67,
  });
});

it('queues the next call by itself when it is due', async () => {
  const before = await practiceRows();
  await sql(stack, 'UPDATE judging.practice_rate SET due_at = now()');
  const [latest] = await eventually(async () => {
    const now = await practiceRows();
    return now.length > before.length && now;
  });
  expect((await admin.post(`/tool-calls/${latest.id}/cancel`)).practice).toBeDefined();
});
