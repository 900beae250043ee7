import type { RunOutcome, RunVerdict } from '@invigil/contracts';

export function verdictOf(
  outcome: RunOutcome,
  accuracy: number,
  passMark: number | null,
): RunVerdict {
  if (outcome === 'inconclusive') return 'inconclusive';
  if (outcome === 'regression') return 'regressed';
  return accuracy >= (passMark ?? 0) ? 'passed' : 'failed';
}
