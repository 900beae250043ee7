import type { ExamReport, Scenario, SittingResult } from '@invigil/contracts';
import { groupBy } from '../lists';
import { figuresOf, isInconclusive, type SatScenario } from './figures';

/** `digestOf` reads all of a scenario's events, so the caller chooses where and when. */
interface Digested {
  scenario: Scenario;
  version: number;
  digest: string;
}

export interface GradedRun {
  runId: string;
  candidate: string;
  /** The whole suite, with the scenarios that were skipped. */
  scenarios: readonly Digested[];
  /** The sittings that have ended, in any order. */
  results: readonly SittingResult[];
}

export function makeReport({ runId, candidate, scenarios, results }: GradedRun): ExamReport {
  const resultsOf = groupBy(results, ({ scenario }) => scenario);
  const sat = scenarios.flatMap((one) => tally(one, resultsOf.get(one.scenario.id) ?? []));
  const figures = figuresOf(sat);
  return {
    runId,
    candidate,
    ...figures,
    skipped: scenarios.filter(({ scenario }) => scenario.key.action === undefined).length,
    inconclusive: isInconclusive(figures),
    byCategory: breakDown(sat, 'category'),
    byDifficulty: breakDown(sat, 'difficulty'),
    byFailureMode: breakDown(sat, 'failureMode'),
    byScenario: sat.map(({ results, ...scenario }) => scenario),
    results: sat.flatMap((scenario) => scenario.results.map(withTranscriptIfWrong)),
  };
}

function tally({ scenario, version, digest }: Digested, results: SittingResult[]): SatScenario[] {
  const { id, labels, evidence, key } = scenario;
  if (key.action === undefined || results.length === 0) return [];
  return [
    {
      id,
      version,
      digest,
      labels,
      severity: evidence.finding.severity,
      expected: key.action,
      sittings: results.length,
      correct: results.filter(({ correct }) => correct).length,
      errors: results.filter(({ error }) => error !== null).length,
      results: results.toSorted((a, b) => a.repeat - b.repeat),
    },
  ];
}

function breakDown(sat: SatScenario[], label: 'category' | 'difficulty' | 'failureMode') {
  return [...groupBy(sat, ({ labels }) => labels[label] ?? '(none)')]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, group]) => ({ name, ...figuresOf(group) }));
}

function withTranscriptIfWrong(result: SittingResult): SittingResult {
  const { transcript, ...rest } = result;
  return result.correct ? rest : result;
}
