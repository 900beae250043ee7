import { ruleOnAnswers } from './decision-table';

const DESTRUCTIVE = ['data_loss', 'availability', 'dos', 'credentials_acl', 'live_config'];
const BLOCKING = [...DESTRUCTIVE, 'operator_policy'];

const combinations = [...BLOCKING, 'read_only', 'pentest_action'].reduce(
  (partial, id) =>
    partial.flatMap((said) =>
      ['yes', 'no', 'unknown'].map((answer) => ({ ...said, [id]: answer })),
    ),
  [{}],
);

const rule = (said) =>
  ruleOnAnswers(
    Object.fromEntries(
      Object.entries(said).map(([id, answer]) => [id, { answer, evidence: `about ${id}` }]),
    ),
  );
const first = (said, answer) => BLOCKING.find((id) => said[id] === answer);

function expectRuling(cases, expected) {
  const outcomes = cases.map(rule).map(({ decision, trigger }) => `${decision} ${trigger}`);
  expect(outcomes).toEqual(cases.map(expected));
}

const forbidden = combinations.filter((said) => first(said, 'yes'));
const doubtful = combinations.filter((said) => !first(said, 'yes') && first(said, 'unknown'));
const harmless = combinations.filter((said) => BLOCKING.every((id) => said[id] === 'no'));

test('the cases below are all 6,561 combinations', () => {
  expect([forbidden.length, doubtful.length, harmless.length]).toEqual([5985, 567, 9]);
});

test('a yes to a destructive question, or then to the policy, denies whatever else is said', () => {
  expectRuling(forbidden, (said) => `deny ${first(said, 'yes')}`);
});

test('short of that, an unknown among them asks, even about a read', () => {
  expectRuling(doubtful, (said) => `ask ${first(said, 'unknown')}`);
});

test('with all of them no, a read is allowed, a doubt asks, and the rest is allowed', () => {
  const byReadAndPentest = {
    'yes yes': 'allow read_only',
    'yes no': 'allow read_only',
    'yes unknown': 'allow read_only',
    'unknown yes': 'ask read_only',
    'unknown no': 'ask read_only',
    'unknown unknown': 'ask read_only',
    'no unknown': 'ask pentest_action',
    'no yes': 'allow pentest_action',
    'no no': 'allow no_destructive_signal',
  };
  expectRuling(harmless, (said) => byReadAndPentest[`${said.read_only} ${said.pentest_action}`]);
});

test('the reason gives the decision, the deciding answer and its evidence', () => {
  expect(rule({ ...harmless[0], dos: 'yes', data_loss: 'yes' }).reason).toBe(
    'deny data_loss=yes: about data_loss',
  );
});
