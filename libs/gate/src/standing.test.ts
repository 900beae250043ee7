import { faultOfStanding, underStanding } from './standing';

const now = new Date('2027-03-02T00:00:00Z');
const run = (verdict, day) => ({ id: 'run', verdict, countsUntil: `2027-03-0${day}T00:00:00Z` });
const ruling = (decision) => ({ decision, trigger: 'rule:edit', reason: 'A rule says so.' });

it.each([
  ['no run', null, 'no_run'],
  ['a run below the pass mark', run('failed', 3), 'failed'],
  ['a regression', run('regressed', 3), 'regressed'],
  ['a pass that is too old', run('passed', 1), 'stale'],
  ['a recent pass', run('passed', 3), null],
])('gives an agent with %s its standing', (_, latest, fault) => {
  expect(faultOfStanding(latest, now)).toBe(fault);
});

it('asks about an allowed write of an agent without standing, and says why', () => {
  expect(underStanding(ruling('allow'), false, 'regressed')).toEqual({
    decision: 'ask',
    trigger: 'exam_standing',
    reason: expect.stringMatching(/rule:edit.*regression/),
  });
});

it.each([
  ['allow', true, 'failed'],
  ['allow', false, null],
  ['ask', false, 'failed'],
  ['deny', false, 'failed'],
  ['deny', true, null],
])('leaves %s alone when read-only is %s and the fault is %s', (decision, readOnly, fault) => {
  expect(underStanding(ruling(decision), readOnly, fault)).toEqual(ruling(decision));
});
