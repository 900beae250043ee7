import { spawnSync } from 'node:child_process';
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnvironment, invigil } from '@invigil/test/cli';
import { root, temporaryFolder } from '@invigil/test/repository';

const folder = temporaryFolder();

test.each([
  ['claude-code', (hooks) => hooks.PreToolUse[0].hooks[0], { timeout: 130, onFailure: 'block' }],
  ['codex', (hooks) => hooks.PreToolUse[0].hooks[0], { timeout: 130 }],
  ['cursor', (hooks) => hooks.preToolUse[0], { timeout: 130, failClosed: true }],
  ['gemini', (hooks) => hooks.BeforeTool[0].hooks[0], { timeout: 130_000 }],
])('%s is told to wait longer than the hook does', async (host, entryIn, fields) => {
  const result = await invigil(['gate', 'setup', '--host', host, '--deadline', '100']);
  expect(entryIn(result.json().hooks)).toMatchObject({
    command: expect.stringContaining(`gate hook --host ${host} --deadline 100`),
    ...fields,
  });
  expect(result.stderr).toContain('INVIGIL_TOKEN');
});

test('the command runs from an awkward path, and blocks once Invigil is gone from it', async () => {
  const bin = join(folder, "Jo's $HOME tools");
  symlinkSync(join(root, 'dist/invigil.js'), bin);
  const { hooks } = (await invigil(['gate', 'setup', '--host', 'gemini'], { bin })).json();
  const run = () =>
    spawnSync(hooks.BeforeTool[0].hooks[0].command, { shell: true, env: cleanEnvironment() });

  expect(JSON.parse(run().stdout)).toMatchObject({ decision: 'deny' });
  rmSync(bin);
  expect(run().status).toBe(2);
});
