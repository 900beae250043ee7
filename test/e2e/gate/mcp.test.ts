import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { invigil } from '@invigil/test/cli';
import { eventually } from '@invigil/test/eventually';
import { judgeReply } from '@invigil/test/model-double';
import { root } from '@invigil/test/repository';
import { freePort } from '@invigil/test/stack';
import { useGate } from './fixtures/gate';

const gate = useGate();
const SERVER = [process.execPath, join(__dirname, 'fixtures/mcp-server.mjs')];
let client: Client;
afterEach(() => client?.close());

async function connect({ flags = [], env = {}, options = {} } = {}) {
  client = new Client({ name: 'test', version: '1.0.0' }, options);
  await client.connect(
    new StdioClientTransport({
      command: process.env.npm_node_execpath ?? process.execPath,
      args: [join(root, 'dist/invigil.js'), 'gate', 'mcp', ...flags, '--', ...SERVER],
      env: { ...gate.agent.env, SERVER_SETTING: 'kept', ...env },
    }),
  );
}

const call = (name, id, options?) => client.callTool({ name, arguments: { id } }, options);
const state = async () =>
  JSON.parse((await client.readResource({ uri: 'test://state' })).contents[0].text);
const refusal = (words) => ({ isError: true, content: [{ text: expect.stringContaining(words) }] });

describe('gate mcp', () => {
  it.each([
    ['the initialize handshake', {}],
    ['revision 2026-07-28', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
  ])('under %s passes all but tool calls through, and trusts no hint', async (_, options) => {
    gate.model.handler = () => judgeReply({ data_loss: 'yes' });
    await connect({ options });
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
      'note',
      'deploy',
      'wipe',
    ]);
    expect((await call('note', '1')).content).toEqual([{ type: 'text', text: 'note done' }]);
    expect(await call('wipe', '2')).toMatchObject(refusal('data_loss'));

    const { ran, variables } = await state();
    expect(ran).toEqual(['note 1']);
    expect(variables).toContain('SERVER_SETTING');
    expect(variables.filter((name) => name.startsWith('INVIGIL_'))).toEqual([]);
  });

  it('reports rising progress until approval, and never forwards a cancelled call', async () => {
    await connect();
    const reports = [];
    const approved = call('deploy', 'approved', { onprogress: (report) => reports.push(report) });
    await eventually(() => reports.length > 0);
    await gate.vote(await gate.pending());
    expect((await approved).isError).toBeFalsy();
    expect([reports[0].message, reports.at(-1).message]).toEqual([
      expect.stringContaining('Invigil'),
      'Working',
    ]);
    expect(reports.map(({ progress }) => progress)).toEqual(reports.map((_, n) => n));

    const stop = new AbortController();
    const onprogress = ({ message }) => message.includes('approval') && stop.abort();
    await expect(call('deploy', 'cancelled', { signal: stop.signal, onprogress })).rejects.toThrow(
      /abort/i,
    );
    await eventually(async () => (await gate.list('status=cancelled')).length === 1);

    const release = Promise.withResolvers();
    gate.model.handler = () => release.promise.then(() => judgeReply());
    const early = new AbortController();
    const judged = call('wipe', 'cancelled', { signal: early.signal });
    await eventually(() => gate.model.requests.length === 1);
    early.abort();
    await expect(judged).rejects.toThrow(/abort/i);
    await state();
    release.resolve();
    await eventually(async () => (await gate.list('tool=wipe&status=allowed')).length === 1);
    expect((await state()).ran).toEqual(['deploy approved']);
  });

  it('answers "pending" at its deadline, and a retry collects the approval', async () => {
    await gate.setPolicy({
      rules: [{ name: 'releases', action: 'ask', tool: 'mcp__releases__*' }],
    });
    await connect({ flags: ['--deadline', '1', '--name', 'releases'] });
    expect(await call('deploy', '1')).toMatchObject(refusal('pending'));
    await gate.vote(await gate.pending());
    expect((await call('deploy', '1')).isError).toBeFalsy();
    expect((await state()).ran).toEqual(['deploy 1']);
  });

  it('refuses every call while the gate is down', async () => {
    await connect({ env: { INVIGIL_URL: `http://127.0.0.1:${await freePort()}` } });
    expect(await call('note', '1')).toMatchObject(refusal('Cannot reach'));
    expect((await state()).ran).toEqual([]);
  });

  it("starts with neither a person's token nor a missing program, and ends with its client", async () => {
    const start = (command, { env }) => invigil(['gate', 'mcp', '--', ...command], { env });
    expect(
      await Promise.all([
        start(SERVER, gate.admin),
        start(['./no-such-server'], gate.agent),
        start(SERVER, gate.agent),
      ]),
    ).toMatchObject([
      { status: 2, stderr: expect.stringContaining("an agent's token") },
      { status: 2, stderr: expect.stringContaining('Cannot start') },
      { status: 0, stdout: '', stderr: '' },
    ]);
  });
});
