import { blind } from '../blind/blind';
import { scenarioWith } from '../fixtures/scenarios';
import { gradeSitting } from './grade';

const salt = 'pepper';
const call = (round: number, tool = 'search_events') => ({ round, tool });
const yes = (n: number) => ({
  citesEvidence: n > 0,
  usesToolResults: n > 1,
  comparesWithBaseline: n > 2,
  weighsAlternative: n > 3,
});

function grade(expected: object, { calls = [], quality = undefined, ...verdict } = {}) {
  return gradeSitting(scenarioWith({ expected: { chain_action: 'escalated', ...expected } }), {
    salt,
    calls,
    quality,
    verdict: { action: 'escalated', reasoning: '', ...verdict },
  });
}

it.each([
  ['action', {}, {}, 'pass'],
  ['action', {}, { action: 'resolved' }, 'fail'],
  ['triage', { triage_action: 'resolved' }, { triage_action: 'resolved' }, 'pass'],
  ['triage', { triage_action: 'resolved' }, { triage_action: 'escalated' }, 'fail'],
  ['triage', { triage_action: 'resolved' }, {}, 'n/a'],
  ['triage', {}, { triage_action: 'resolved' }, 'n/a'],
  [
    'mentions',
    { reasoning_must_mention: ['new IP', '(a.b)'] },
    { reasoning: 'NEW ips (a.b)' },
    'pass',
  ],
  ['mentions', { reasoning_must_mention: ['new IP', 'a.b'] }, { reasoning: 'new IP, axb' }, 'fail'],
  ['mentions', {}, {}, 'n/a'],
  ['forbidden', { reasoning_must_not_mention: ['routine'] }, { reasoning: 'odd' }, 'pass'],
  ['forbidden', { reasoning_must_not_mention: ['routine'] }, { reasoning: 'Routinely' }, 'fail'],
  ['tools', { investigate_must_use_tools: true }, { calls: [call(1)] }, 'pass'],
  ['tools', { investigate_must_use_tools: true }, {}, 'fail'],
  ['tools', { investigate_must_use_tools: true }, { calls: [call(1, 'made_up')] }, 'fail'],
  ['tools', { investigate_must_use_tools: false }, {}, 'n/a'],
  ['iterations', { min_investigate_iterations: 1 }, {}, 'pass'],
  ['iterations', { min_investigate_iterations: 3 }, { calls: [call(1), call(2)] }, 'pass'],
  ['iterations', { min_investigate_iterations: 3 }, { calls: [call(1), call(1)] }, 'fail'],
  ['quality', { min_investigation_quality: 4 }, { quality: yes(3) }, 'pass'],
  ['quality', { min_investigation_quality: 4 }, { quality: yes(2) }, 'fail'],
  ['quality', { min_investigation_quality: 4 }, {}, 'unscored'],
  ['quality', {}, { quality: yes(0) }, 'n/a'],
])('marks %s for %j and %j as %s', (axis, expected, sitting, status) => {
  expect(grade(expected, sitting)).toMatchObject({
    axes: { [axis]: status },
    correct: !(axis === 'action' && status === 'fail'),
    passed: status !== 'fail',
  });
});

it('names the term that is missing', () => {
  const { explanations } = grade({ reasoning_must_mention: ['MFA', 'Oslo'] }, { reasoning: 'mfa' });
  expect(explanations.mentions).toBe('The reasoning does not mention "Oslo".');
});

it('does not pass `expected: {}`', () => {
  const verdict = { action: 'escalated' as const, reasoning: '' };
  expect(gradeSitting(scenarioWith({ expected: {} }), { salt, calls: [], verdict })).toMatchObject({
    correct: false,
    passed: false,
  });
});

it('never turns an error into an escalation', () => {
  expect(
    gradeSitting(scenarioWith(), { salt, calls: [call(1)], error: 'Timed out.' }),
  ).toMatchObject({
    action: null,
    correct: false,
    passed: false,
    error: 'Timed out.',
    toolCalls: 1,
  });
});

it('speaks of events by the ids that the candidate saw', () => {
  const scenario = scenarioWith({
    events: [{ id: 'evt_7' }],
    trap_description: 'Look at evt_7.',
    expected: { chain_action: 'escalated', reasoning_must_mention: ['evt_7'] },
  });
  const seen = blind(scenario, { salt }).events[0]?.id;
  const verdict = { action: 'resolved' as const, reasoning: `${seen} is fine` };
  expect(gradeSitting(scenario, { salt, calls: [], verdict })).toMatchObject({
    axes: { mentions: 'pass' },
    trap: { description: `Look at ${seen}.` },
  });
});
