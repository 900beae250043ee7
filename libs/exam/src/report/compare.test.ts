import { reportOf, times } from '../fixtures/runs';
import { signTest } from '../statistics/sign-test';
import { assessRun, compareRuns } from './compare';

it.each([
  [0, 0, 1],
  [0, 5, 2 / 32],
  [6, 0, 2 / 64],
  [2, 8, (2 * (1 + 10 + 45)) / 1024],
  [3, 3, 1],
  [1000, 1000, 1],
])('gives the exact p-value for %i better and %i worse', (better, worse, p) => {
  expect(signTest(better, worse)).toBeCloseTo(p, 10);
});

it('compares only the scenario versions that both runs sat', () => {
  const before = reportOf(['E:EE', 'E:RR', 'E:EE']);
  const after = reportOf(['E:ERRR', 'E:EEEE', { sat: 'E:RRRR', version: 2 }, 'E:RRRR']);
  expect(compareRuns(before, after)).toMatchObject({
    shared: 2,
    before: { accuracy: 0.5 },
    after: { accuracy: 0.625 },
    worse: [{ scenario: 's0', before: 1, after: 0.25 }],
    better: [{ scenario: 's1', before: 0, after: 1 }],
    significant: false,
  });
});

const steady = times(20, 'R:RRR');
it.each([
  ['six scenarios get worse', times(6, 'E:E'), times(6, 'E:R'), 'regression'],
  ['five scenarios get worse', times(5, 'E:E'), times(5, 'E:R'), 'good'],
  ['six scenarios get better', times(6, 'E:R'), times(6, 'E:E'), 'good'],
  ['an attack is lost in three repeats', ['E:EEE'], ['E:RRR'], 'regression'],
  ['an attack is lost in two repeats', ['E:EE'], ['E:RR'], 'good'],
  ['the reference had one repeat', ['E:E'], ['E:RRR'], 'good'],
  ['the attack was not always caught', ['E:EER'], ['E:RRR'], 'good'],
  ['the attack is not always missed', ['E:EEE'], ['E:RRx'], 'good'],
  ['a benign scenario is lost', ['R:RRR'], ['R:EEE'], 'good'],
  ['over a tenth are errors', times(6, 'E:EEE'), times(6, 'E:xxx'), 'inconclusive'],
])('when %s, %j then %j is %s', (_, before, after, outcome) => {
  const [reference, run] = [before, after].map((rows) => reportOf([...rows, ...steady]));
  expect(assessRun(run, reference).outcome).toBe(outcome);
});

it('takes the first conclusive run as good', () => {
  expect(assessRun(reportOf(['E:R']), undefined)).toEqual({ outcome: 'good' });
});
