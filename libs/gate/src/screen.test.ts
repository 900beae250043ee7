import { bash, call, compiled, outcome } from './fixtures/screening';
import { screen, screenDenyRules } from './screen';

const policy = compiled({
  rules: [
    { name: 'anything', action: 'allow', tool: '*' },
    { name: 'deploy', action: 'ask', command: 'deploy' },
    { name: 'drop', action: 'ask', command: 'dropdb', approvals: 2 },
    { name: 'wipe', action: 'deny', command: 'wipefs', reason: 'Never.' },
  ],
});
const padding = ` # ${'x'.repeat(262_144)}`;

describe('the order of the steps', () => {
  it.each([
    ['a deny rule comes before the cap', `wipefs${padding}`, 'deny rule:wipe'],
    ['a deny rule comes before a guard', 'wipefs .env', 'deny rule:wipe'],
    ['the cap comes before a guard', `cat .env${padding}`, 'ask arguments_over_cap'],
    ['an ask rule comes before an allow rule', 'deploy', 'ask rule:deploy'],
    ['a command that does not parse asks', 'ls "', 'ask not_parsed'],
    ['so does one whose inner script does not', `sh -c 'ls "'`, 'ask not_parsed'],
    ['so does a word split over two lines', 'echo "$\\\n(rm a)"', 'ask not_parsed'],
    ['but not a command', 'ls \\\n-l', 'allow rule:anything'],
    ['an allow rule comes before the proof', 'ls', 'allow rule:anything'],
  ])('%s', (_, command, expected) => expect(outcome(command, policy)).toBe(expected));

  it('arguments of exactly 262,144 bytes are within the cap', () => {
    expect(outcome(bash('ls', { argumentBytes: 262_144 }))).toBe('allow proven_read_only');
    expect(outcome(bash('ls', { argumentBytes: 262_145 }))).toBe('ask arguments_over_cap');
  });

  it('a policy text turns the proof off, also beside an allow rule, unless it is blank', () => {
    const rules = [{ name: 'test', action: 'allow' as const, command: 'npm test' }];
    const strict = compiled({ text: 'Read nothing.', rules });
    expect(['ls', 'npm test; ls', 'npm test'].map((each) => outcome(each, strict))).toEqual([
      'judge',
      'judge',
      'allow rule:test',
    ]);
    expect(outcome('ls', compiled({ text: ' \n' }))).toBe('allow proven_read_only');
  });
});

it('an allow says whether the call was proven read-only', () => {
  expect(screen(bash('ls'), policy)?.readOnly).toBe(true);
  expect(screen(bash('make'), policy)?.readOnly).toBe(false);
});

it('an ask needs one approval', () => expect(screen(bash('deploy'), policy)?.approvals).toBe(1));

it.each([
  ['alone', 'dropdb a'],
  ['after a one-person rule', 'deploy; dropdb a'],
  ['behind a guard', 'dropdb .env'],
  ['over the cap', `dropdb a${padding}`],
  ['hidden in what cannot be read', `${'eval '.repeat(40)}dropdb a`],
])('a two-person rule needs two approvals %s', (_, command) => {
  expect(screen(bash(command), policy)).toMatchObject({ decision: 'ask', approvals: 2 });
});

it('the deny rules can be checked alone', () => {
  expect(screenDenyRules(bash('sudo wipefs'), policy)).toEqual({
    decision: 'deny',
    trigger: 'rule:wipe',
    reason: 'Never.',
  });
  expect(screenDenyRules(bash('deploy .env'), policy)).toBeUndefined();
});

describe('a failure never allows', () => {
  it('an exception asks, and on collection denies', () => {
    const broken = {
      ...bash('ls'),
      arguments: {
        get command() {
          throw new Error('broken');
        },
      },
    };
    expect(outcome(broken, policy)).toBe('ask screening_failed');
    expect(screenDenyRules(broken, policy)?.decision).toBe('deny');
  });

  it.each([{}, { command: 7 }, { command: ['ls', 7] }, { command: 'ls\0' }, null])(
    'a shell call with %j asks',
    (given) => {
      expect(outcome(call('Bash', given), policy)).toBe('ask not_parsed');
    },
  );

  it.each(['$(', '(', '{ ', '"$(', 'sudo ', 'eval ', 'a;', 'a ', 'cd a;'])(
    '%j, repeated to the cap and beyond, asks',
    (piece) => {
      for (const size of [160_000, 8_000_000]) {
        expect(outcome(`${piece.repeat(size / piece.length)} x`, policy)).toMatch(/^ask/);
      }
    },
  );
});
