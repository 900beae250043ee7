import { sum } from '../lists';

/**
 * pass^1, pass^2, ...: the chance that k sittings of a scenario are all correct, which is the mean of
 * C(c,k) ÷ C(n,k). It stops at the fewest sittings that any scenario had.
 */
export function passK(scenarios: readonly { sittings: number; correct: number }[]): number[] {
  if (scenarios.length === 0) return [];
  const repeats = scenarios.reduce((least, { sittings }) => Math.min(least, sittings), Infinity);
  const running = scenarios.map(({ sittings, correct }) => ({ sittings, correct, chance: 1 }));
  return Array.from({ length: repeats }, (_, drawn) => {
    for (const one of running) {
      one.chance *= Math.max(0, one.correct - drawn) / (one.sittings - drawn);
    }
    return sum(running, ({ chance }) => chance) / running.length;
  });
}
