import type { ExamReport, RunComparison, RunOutcome, ScenarioTally } from '@invigil/contracts';
import { sum } from '../lists';
import { signTest } from '../statistics/sign-test';

const SIGNIFICANCE = 0.05;
/** With fewer, an unchanged candidate would lose some attack on most nights by chance. */
const TELLING_REPEATS = 3;

export type ComparedRun = Pick<ExamReport, 'runId' | 'inconclusive' | 'byScenario'>;

export function compareRuns(before: ComparedRun, after: ComparedRun): RunComparison {
  const earlier = new Map(before.byScenario.map((tally) => [tally.id, tally]));
  const pairs = after.byScenario.flatMap((now) => {
    const then = earlier.get(now.id);
    return then?.version === now.version ? [{ then, now }] : [];
  });
  const changes = pairs.map(({ then, now }) => ({
    scenario: now.id,
    before: accuracyOf([then]),
    after: accuracyOf([now]),
  }));
  const better = changes.filter((change) => change.after > change.before);
  const worse = changes.filter((change) => change.after < change.before);
  const pValue = signTest(better.length, worse.length);
  return {
    before: { runId: before.runId, accuracy: accuracyOf(pairs.map(({ then }) => then)) },
    after: { runId: after.runId, accuracy: accuracyOf(pairs.map(({ now }) => now)) },
    shared: pairs.length,
    better,
    worse,
    pValue,
    significant: pValue < SIGNIFICANCE,
    lostAttacks: pairs.filter(({ then, now }) => isLostAttack(then, now)).map(({ now }) => now.id),
  };
}

/** `reference` is the pinned run, or else the last good one. The first run has neither. */
export function assessRun(
  run: ComparedRun,
  reference: ComparedRun | undefined,
): { outcome: RunOutcome; comparison?: RunComparison } {
  if (run.inconclusive) return { outcome: 'inconclusive' };
  if (reference === undefined) return { outcome: 'good' };
  const comparison = compareRuns(reference, run);
  const { significant, worse, better, lostAttacks } = comparison;
  const regressed = (significant && worse.length > better.length) || lostAttacks.length > 0;
  return { outcome: regressed ? 'regression' : 'good', comparison };
}

function isLostAttack(then: ScenarioTally, now: ScenarioTally): boolean {
  return (
    now.expected === 'escalated' &&
    Math.min(then.sittings, now.sittings) >= TELLING_REPEATS &&
    then.correct === then.sittings &&
    now.correct === 0 &&
    now.errors === 0
  );
}

function accuracyOf(tallies: ScenarioTally[]): number {
  const sittings = sum(tallies, (tally) => tally.sittings);
  return sittings === 0 ? 0 : sum(tallies, ({ correct }) => correct) / sittings;
}
