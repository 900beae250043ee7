import { reportOf, runOf, times } from '../fixtures/runs';
import { signTest } from '../statistics/sign-test';
import { compareRuns } from './compare';
import { makeReport } from './make-report';
import { digestOf } from './pairing';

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

it('compares only scenarios with the same evidence and expected action', () => {
  const before = reportOf(['E:EE', 'E:RR', 'E:EE', 'R:RR']);
  const after = reportOf(['E:ERRR', 'E:EEEE', { sat: 'E:RRRR', title: 'Other' }, 'E:RRRR']);
  expect(compareRuns(before, after)).toMatchObject({
    shared: 2,
    before: { accuracy: 0.5 },
    after: { accuracy: 0.625 },
    worse: [{ scenario: 's0', before: 1, after: 0.25 }],
    better: [{ scenario: 's1', before: 0, after: 1 }],
    significant: false,
  });
});

it('pairs scenarios whatever their ids, versions, labels and order of keys', () => {
  const run = runOf(['E:E']);
  const [{ scenario }] = run.scenarios;
  const evidence = Object.fromEntries(Object.entries(scenario.evidence).toReversed());
  const edited = { ...scenario, id: 'renamed', labels: { tags: ['new'] }, evidence };
  const after = makeReport({
    ...run,
    scenarios: [{ scenario: edited, version: 2, digest: digestOf(edited) }],
    results: [{ ...run.results[0], scenario: 'renamed' }],
  });
  expect(compareRuns(makeReport(run), after).shared).toBe(1);
});

it('pairs each copy of a scenario once', () => {
  const copies = (n) => reportOf(times(n, 'E:E').map((sat) => ({ sat, title: 'Same' })));
  expect(compareRuns(copies(2), copies(3)).shared).toBe(2);
});
