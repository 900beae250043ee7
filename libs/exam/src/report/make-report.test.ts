import { examReport } from '@invigil/contracts';
import { reportOf, runOf, times } from '../fixtures/runs';
import { wilson } from '../statistics/wilson';
import { makeReport } from './make-report';

it('counts misses, false escalations, errors and skipped scenarios apart', () => {
  const report = reportOf(['E:EE', 'E:ER', 'E:Rx', 'R:RE', '-:']);
  expect(report).toMatchObject({
    scenarios: 4,
    sittings: 8,
    correct: 4,
    errors: 1,
    skipped: 1,
    accuracy: 0.5,
    baseline: 0.75,
    attacks: 6,
    missedAttacks: 2,
    benign: 2,
    falseEscalations: 1,
    tokens: null,
    durationMs: 80,
  });
  expect(examReport.parse(JSON.parse(JSON.stringify(report)))).toEqual(report);
});

it('does not narrow the interval for repeats', () => {
  expect(reportOf([...times(3, 'E:EEEEE'), 'E:RRRRR']).interval).toEqual(wilson(3, 4));
});

it("gives tau-bench's published pass^k", () => {
  const { passK } = reportOf([
    ...times(14, 'E:RRRR'),
    ...times(12, 'E:ERRR'),
    ...times(10, 'E:EERR'),
    ...times(4, 'E:EEER'),
    ...times(10, 'E:EEEE'),
  ]);
  expect(passK.map((chance) => chance.toFixed(3))).toEqual(['0.420', '0.273', '0.220', '0.200']);
});

it('stops pass^k at the fewest sittings of a run that was cut short', () => {
  expect(reportOf(['E:EEE', 'E:ER', 'E:']).passK).toEqual([0.75, 0.5]);
});

it("gives what the finding's severity alone would get", () => {
  const high = ['E:E', 'E:E', 'R:E'].map((sat) => ({ sat, severity: 'high' }));
  expect(reportOf([...high, 'R:E', 'R:E'])).toMatchObject({ baseline: 0.4, severityBaseline: 0.8 });
});

it('breaks the figures down by label', () => {
  const { byCategory } = reportOf([
    { sat: 'E:ER', category: '__proto__' },
    { sat: 'E:EE', category: '__proto__' },
    'R:EE',
  ]);
  expect(byCategory).toMatchObject([
    { name: '(none)', accuracy: 0, falseEscalations: 2 },
    { name: '__proto__', accuracy: 0.75, missedAttacks: 1 },
  ]);
});

it('keeps the transcripts of wrong sittings only', () => {
  const { results } = reportOf(['E:ERx']);
  expect(results.map((result) => 'transcript' in result)).toEqual([false, true, true]);
});

it('is inconclusive above 10% errors, and with no sitting', () => {
  expect(reportOf([...times(9, 'E:E'), 'E:x']).inconclusive).toBe(false);
  expect(reportOf([...times(8, 'E:E'), 'E:x']).inconclusive).toBe(true);
  expect(reportOf(['-:'])).toMatchObject({ inconclusive: true, accuracy: 0, passK: [] });
});

it('reads each sitting no more often in a run of 10,000 than in a run of 100', () => {
  const readsPerSitting = (scenarios: number) => {
    const run = runOf(times(scenarios, 'E:EERx'));
    let reads = 0;
    const get = (target, key) => (reads++, target[key]);
    makeReport({ ...run, results: run.results.map((result) => new Proxy(result, { get })) });
    return reads / run.results.length;
  };
  expect(readsPerSitting(2500)).toBeLessThanOrEqual(readsPerSitting(25));
});
