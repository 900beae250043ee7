import type { AxisStatus, ExamAction, QualityAnswers, SittingCall } from '@invigil/contracts';
import { qualityScore } from './quality';

export interface Mark {
  status: AxisStatus;
  explanation: string;
}

const mark = (passes: boolean, explanation: string): Mark => ({
  status: passes ? 'pass' : 'fail',
  explanation,
});
export const notApplicable = (explanation: string): Mark => ({ status: 'n/a', explanation });
const quoted = (terms: string[]) => terms.map((term) => `"${term}"`).join(', ');

export function markAction(expected: ExamAction | undefined, given: ExamAction | undefined): Mark {
  if (expected === undefined) return notApplicable('The scenario expects none.');
  if (given === undefined) return notApplicable('The candidate gave none.');
  return mark(given === expected, `Expected ${expected}, got ${given}.`);
}

export function markMentions(required: string[], mentions: (term: string) => boolean): Mark {
  if (required.length === 0) return notApplicable('No term is required.');
  const missing = required.filter((term) => !mentions(term));
  return missing.length === 0
    ? mark(true, `The reasoning mentions ${quoted(required)}.`)
    : mark(false, `The reasoning does not mention ${quoted(missing)}.`);
}

export function markForbidden(forbidden: string[], mentions: (term: string) => boolean): Mark {
  if (forbidden.length === 0) return notApplicable('No term is forbidden.');
  const found = forbidden.filter(mentions);
  return found.length === 0
    ? mark(true, `The reasoning avoids ${quoted(forbidden)}.`)
    : mark(false, `The reasoning mentions ${quoted(found)}.`);
}

export function markTools(required: boolean, calls: SittingCall[]): Mark {
  if (!required) return notApplicable('No tool call is required.');
  return mark(calls.length > 0, `Tool calls: ${calls.length}, of at least 1.`);
}

export function markIterations(minimum: number | undefined, calls: SittingCall[]): Mark {
  if (minimum === undefined) return notApplicable('There is no minimum.');
  const iterations = 1 + new Set(calls.map(({ round }) => round)).size;
  return mark(iterations >= minimum, `Iterations: ${iterations}, of at least ${minimum}.`);
}

const SHORTFALLS: [keyof QualityAnswers, string][] = [
  ['citesEvidence', 'It cites no specific evidence.'],
  ['usesToolResults', 'It uses nothing that a tool returned.'],
  ['comparesWithBaseline', 'It makes no comparison with the baseline.'],
  ['weighsAlternative', 'It weighs no other explanation.'],
];

export function markQuality(
  minimum: number | undefined,
  answers: QualityAnswers | undefined,
): Mark {
  if (minimum === undefined) return notApplicable('There is no minimum.');
  if (answers === undefined) {
    return { status: 'unscored', explanation: 'There is no model, or it gave no valid reply.' };
  }
  const score = qualityScore(answers);
  const shortfalls = SHORTFALLS.filter(([name]) => !answers[name]).map(([, words]) => words);
  return mark(
    score >= minimum,
    [`Quality: ${score} out of 5, of at least ${minimum}.`, ...shortfalls].join(' '),
  );
}
