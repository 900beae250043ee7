import { examAxis, type ExamReport } from '@invigil/contracts';
import { toCsv } from '@invigil/files';

const HEADER = [
  ...['run', 'candidate', 'scenario', 'version', 'category', 'difficulty', 'failure_mode'],
  ...['repeat', 'expected', 'action', 'correct', 'passed', 'error'],
  ...['tool_calls', 'tokens', 'duration_ms'],
  ...examAxis.options.map((axis) => `axis_${axis}`),
];

/** One row a sitting. */
export function reportAsCsv({ runId, candidate, byScenario, results }: ExamReport): string {
  const tallies = new Map(byScenario.map((tally) => [tally.id, tally]));
  const rows = results.map((result) => {
    const { version, labels, expected } = tallies.get(result.scenario) ?? {};
    return [
      ...[runId, candidate, result.scenario, version],
      ...[labels?.category, labels?.difficulty, labels?.failureMode],
      ...[result.repeat, expected, result.action, result.correct, result.passed, result.error],
      ...[result.toolCalls, result.tokens, result.durationMs],
      ...examAxis.options.map((axis) => result.axes[axis]),
    ];
  });
  return toCsv(HEADER, rows);
}
