import type { ExamReport, SittingResult } from '@invigil/contracts';
import { type Markup, markup } from './markup';
import { failedAxes, mistakeOf } from './wording';

const seconds = (milliseconds = 0) => (milliseconds / 1000).toFixed(3);

/** One test case a sitting. Only a wrong action fails it; other failed axes are its output. */
export function reportAsJUnit(report: ExamReport): string {
  const { candidate, sittings, correct, errors, results } = report;
  const categories = new Map(report.byScenario.map(({ id, labels }) => [id, labels.category]));
  const totals = markup`tests="${sittings}" failures="${sittings - correct - errors}" errors="${errors}" time="${seconds(report.durationMs)}"`;
  const cases = results.map(
    (result) => markup`
    <testcase classname="${categories.get(result.scenario) ?? 'exam'}" name="${result.scenario} #${result.repeat}" time="${seconds(result.durationMs)}">${outcomeOf(result)}</testcase>`,
  );
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Invigil exam" ${totals}>
  <testsuite name="${candidate}" ${totals}>
    <properties>
      <property name="runId" value="${report.runId}"/>
      <property name="accuracy" value="${report.accuracy}"/>
      <property name="skippedScenarios" value="${report.skipped}"/>
    </properties>${cases}
  </testsuite>
</testsuites>
`.source;
}

function outcomeOf(result: SittingResult): Markup | false {
  const { error, trap, transcript } = result;
  if (error !== null) return markup`<error message="${error}"/>`;
  if (result.correct) {
    return !result.passed && markup`<system-out>${failedAxes(result).join('\n')}</system-out>`;
  }
  const details = [
    ...failedAxes(result),
    trap?.description && `Trap: ${trap.description.trim()}`,
    transcript?.verdict && `Reasoning: ${transcript.verdict.reasoning}`,
  ];
  return markup`<failure type="${mistakeOf(result)}" message="${result.explanations.action}">${details.filter(Boolean).join('\n')}</failure>`;
}
