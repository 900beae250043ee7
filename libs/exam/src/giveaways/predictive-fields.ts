import { type Clue, cluesByField } from './clues';
import type { Giveaway, GradedFile } from './graded-file';
import { logEvidence, rightByCommonerAnswer, rightWhenLeftOut } from './prediction';

/** The most chance that a suite whose fields say nothing about its answers gets a warning. */
const FALSE_ALARM_RATE = 0.05;
const LEAST_ACCURACY = 0.8;

/**
 * A field nearly predicts the answer when it gets 80% right, makes at most half the mistakes of
 * always giving the commoner answer, and luck cannot explain that. The fault is the suite's, so
 * each such field gets one warning, at the first file that shows it.
 */
export function predictiveFields(suite: readonly GradedFile[]): Giveaway[] {
  const fields = cluesByField(suite.map(({ view }) => view));
  const total = suite.length;

  return fields.flatMap((clues) => {
    // The false alarm rate is shared among the fields, and each field's share among its clues.
    const enough = Math.log((fields.length * clues.length) / FALSE_ALARM_RATE);
    const [best] = clues
      .map((clue) => tried(clue, suite))
      .filter(({ right }) => right / total >= LEAST_ACCURACY)
      .filter(({ right, unaided }) => total - right <= (total - unaided) / 2)
      .filter(({ evidence }) => evidence >= enough)
      .toSorted((a, b) => b.right - a.right);
    if (!best?.example) return [];

    const { path, file, at = [] } = best.example;
    const message = `Knowing only ${best.description} gets ${best.right} of the suite's ${total} answers right, where always giving the commoner answer gets ${best.unaided}. Add scenarios that break the pattern.`;
    return [{ path, problem: file.warning('giveaway_field', at, message) }];
  });
}

function tried({ description, readings }: Clue, suite: readonly GradedFile[]) {
  const cases = suite.map((graded, index) => ({ ...graded, group: '', ...readings[index] }));
  return {
    description,
    example: cases.find(({ at }) => at !== undefined),
    right: rightWhenLeftOut(cases),
    unaided: rightByCommonerAnswer(cases),
    evidence: logEvidence(cases),
  };
}
