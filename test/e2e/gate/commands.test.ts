import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN } from '@invigil/test/api';
import { invigil } from '@invigil/test/cli';
import { temporaryFolder } from '@invigil/test/repository';
import { stack } from '@invigil/test/shared-stack';
import { deploy, RULES, useGate } from './fixtures/gate';

const gate = useGate();
const folder = temporaryFolder();
const run = (args, as, input = '') => invigil(['gate', ...args], { env: as.env, input });

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe('approving from the command line', () => {
  it('lists the call, shows it whole with hidden characters spelled out, and votes', async () => {
    const tail = `${'x'.repeat(5000)}END`;
    const call = await gate.submit(
      `{"tool":"deploy","arguments":{"to":"a\u202eb","n":1.10,"t":"${tail}"}}`,
    );
    expect((await run(['pending'], gate.approver)).stdout).toContain(call.id);

    const { status, stderr } = await run(['approve', call.id], gate.approver);
    expect(stderr).toContain(`{"to":"a\\u{202e}b","n":1.10,"t":"${tail}"}`);
    expect(status).toBe(0);
    expect((await gate.poll(call)).status).toBe('allowed');
  });

  it('never uses the stored sign-in for a vote or a policy, but takes a password', async () => {
    const stored = { env: { INVIGIL_URL: stack.url, INVIGIL_HOME: folder } };
    const credentials = `${ADMIN.email}\n${ADMIN.password}\n`;
    await invigil(['login'], { ...stored, input: credentials });
    const call = await gate.submit(deploy());
    const [pending, ...refused] = await Promise.all([
      run(['pending', '--json'], stored),
      run(['approve', call.id], stored),
      run(['deny', call.id], stored),
      run(['policy', 'set', file('open.yaml', 'rules: []')], stored),
    ]);
    expect(pending.json().items.at(-1).id).toBe(call.id);
    expect(refused.map(({ status }) => status)).toEqual([2, 2, 2]);
    expect((await gate.admin.get('/gate/policy')).rules).toEqual(RULES);

    const denied = await run(['deny', call.id, '--note', 'No.', '--json'], stored, credentials);
    expect(denied.json()).toMatchObject({
      status: 'denied',
      statusReason: 'An approver refused it. No.',
    });
  });
});

describe('gate policy', () => {
  it('shows a file that sets the same policy', async () => {
    const policy = {
      text: 'One.\nTwo: "2".',
      rules: RULES,
      approvalTimeoutSeconds: 60,
      disabledGuards: ['secrets'],
    };
    await gate.setPolicy(policy);
    const { stdout } = await run(['policy', 'show'], gate.approver);
    await gate.admin.put('/gate/policy', {});
    expect((await run(['policy', 'set', file('shown.yaml', stdout)], gate.admin)).status).toBe(0);
    expect(await gate.admin.get('/gate/policy')).toMatchObject(policy);
  });

  it('names the line of a bad rule', async () => {
    const path = file('bad.yaml', 'rules:\n  - name: empty\n    action: deny\n');
    const { status, stderr } = await run(['policy', 'set', path], gate.admin);
    expect([status, stderr]).toEqual([2, expect.stringContaining('bad.yaml:2: error')]);
  });
});

describe('the hook', () => {
  const hook = (host, { tool, arguments: tool_input }, deadline) => {
    const conversation = host === 'cursor' ? 'conversation_id' : 'session_id';
    const event = { [conversation]: host, cwd: '/app', tool_name: tool, tool_input };
    return run(['hook', '--host', host, '--deadline', deadline], gate.agent, JSON.stringify(event));
  };

  it('of each host denies an unanswered approval, and a retry collects it once it is given', async () => {
    const hosts = ['claude-code', 'codex', 'cursor', 'gemini'];
    const request = deploy();
    const all = (deadline) => Promise.all(hosts.map((host) => hook(host, request, deadline)));

    const pending = expect.stringMatching(/pending.*retry/);
    const preToolUse = {
      hookSpecificOutput: { permissionDecision: 'deny', permissionDecisionReason: pending },
    };
    expect((await all('4')).map(({ json }) => json())).toMatchObject([
      preToolUse,
      preToolUse,
      { permission: 'deny', agent_message: pending },
      { decision: 'deny', reason: pending },
    ]);

    for (const call of await gate.list()) await gate.vote(call);
    expect((await all('30')).map(({ stdout }) => stdout.trim())).toEqual([
      '',
      '',
      '{"permission":"allow"}',
      '{}',
    ]);
    expect((await gate.list()).map(({ status }) => status)).toEqual(Array(4).fill('used'));
  });

  it("passes on an approver's note", async () => {
    const result = hook('gemini', deploy(), '60');
    const { id, digest } = await gate.pending();
    await gate.approver.post(`/tool-calls/${id}/votes`, {
      approve: false,
      digest,
      note: 'Use staging.',
    });
    expect((await result).json()).toEqual({
      decision: 'deny',
      reason: expect.stringContaining('Use staging.'),
    });
  });
});
