import { suggestRule } from './suggest';

const suggest = (tool, given, { name = 'laptop', taken = [] } = {}) =>
  suggestRule(
    {
      tool,
      arguments: given,
      argumentBytes: 0,
      workingDirectory: '/project',
      agent: { id: 'a1', name },
    },
    taken,
  );

it('keeps a rule to the agent, the tool, the whole command and the project', () => {
  expect(suggest('Bash', { command: 'make deploy ENV=staging' })).toEqual({
    name: 'allow-make-deploy-env',
    action: 'allow',
    tool: 'Bash',
    agent: 'laptop',
    command: ['make deploy ENV=staging'],
    path: 'inside',
  });
});

it('lists each command of a script, with its words quoted', () => {
  expect(suggest('Bash', { command: `make a && notify "it's done"` }).command).toEqual([
    'make a',
    `notify 'it'\\''s done'`,
  ]);
});

it('pins the file of a file tool, and otherwise the first short text', () => {
  expect(suggest('Write', { content: 'x', file_path: '/srv/a.md' }).argument).toEqual({
    name: 'file_path',
    value: '/srv/a.md',
  });
  expect(suggest('deploy', { count: 2, service: 'web' }).argument).toEqual({
    name: 'service',
    value: 'web',
  });
});

it.each([
  ['a glob', 'Bash', { command: 'rm -r *' }],
  ['a variable', 'Bash', { command: 'make $TARGET' }],
  ['a redirection', 'Bash', { command: 'make > log' }],
  ['a command that does not parse', 'Bash', { command: 'make "' }],
  ['a wildcard in the argument', 'mail', { to: '*' }],
  ['a wildcard in the tool', '*', {}],
  ['no text to pin', 'pay', { amount: 5 }],
])('suggests nothing for %s', (_, tool, given) => {
  expect(suggest(tool, given)).toBeUndefined();
});

it('names an agent by its id when its name would be a pattern', () => {
  expect(suggest('ping', {}, { name: '*' }).agent).toBe('a1');
});

it('takes a name that no rule has', () => {
  expect(suggest('ping', {}, { taken: ['allow-ping', 'allow-ping-2'] }).name).toBe('allow-ping-3');
});
