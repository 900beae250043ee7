/** The two-sided p-value of the exact sign test. Ties are left out beforehand. */
export function signTest(better: number, worse: number): number {
  const n = better + worse;
  // In logarithms, because 2^-n is zero in floating point beyond n = 1074.
  let logChance = -n * Math.LN2;
  let tail = 0;
  for (let k = 0; k <= Math.min(better, worse); k++) {
    tail += Math.exp(logChance);
    logChance += Math.log((n - k) / (k + 1));
  }
  return Math.min(1, 2 * tail);
}
