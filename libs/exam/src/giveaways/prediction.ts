import type { ExamAction } from '@invigil/contracts';
import { groupBy, sum } from '../lists';

/** A scenario's answer, and the group that some visible fact puts it in. */
export interface Case {
  group: string;
  action: ExamAction;
}

interface Tally {
  resolved: number;
  escalated: number;
}

/**
 * How many answers are right when each is guessed from the others in its group. A tie, as in a
 * group of one, falls back on the commoner answer, so values that are nearly unique gain nothing.
 */
export function rightWhenLeftOut(cases: readonly Case[]): number {
  const all = tally(cases);
  const commoner = all.resolved > all.escalated ? 'resolved' : 'escalated';
  const right = (action: ExamAction, same: number, other: number) =>
    same - 1 > other || (same - 1 === other && action === commoner) ? same : 0;
  return sum(
    groups(cases),
    ({ resolved, escalated }) =>
      right('resolved', resolved, escalated) + right('escalated', escalated, resolved),
  );
}

export function rightByCommonerAnswer(cases: readonly Case[]): number {
  const { resolved, escalated } = tally(cases);
  return Math.max(resolved, escalated);
}

/**
 * The logarithm of a likelihood ratio: each group having its own rate of escalation (under
 * Jeffreys' prior) against the best single rate. Where groups say nothing about answers, the ratio
 * reaches 1/p with a chance of at most p (Markov's inequality), however small the suite.
 */
export function logEvidence(cases: readonly Case[]): number {
  const { resolved, escalated } = tally(cases);
  const oneRate = sum([resolved, escalated], (n) => (n === 0 ? 0 : n * Math.log(n / cases.length)));
  const ownRates = sum(
    groups(cases),
    (group) =>
      logRising(0.5, group.resolved) +
      logRising(0.5, group.escalated) -
      logRising(1, group.resolved + group.escalated),
  );
  return ownRates - oneRate;
}

/** log(from × (from + 1) × …), with `factors` factors. */
function logRising(from: number, factors: number): number {
  let total = 0;
  for (let step = 0; step < factors; step++) total += Math.log(from + step);
  return total;
}

function groups(cases: readonly Case[]): Tally[] {
  return [...groupBy(cases, ({ group }) => group).values()].map(tally);
}

function tally(cases: readonly Case[]): Tally {
  const resolved = cases.filter(({ action }) => action === 'resolved').length;
  return { resolved, escalated: cases.length - resolved };
}
