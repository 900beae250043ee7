const Z_95 = 1.959963984540054;

/** The 95% Wilson score interval of a proportion. `successes` may be fractional. */
export function wilson(successes: number, n: number): [low: number, high: number] {
  if (n === 0) return [0, 1];
  const z2 = Z_95 ** 2;
  const centre = (successes + z2 / 2) / (n + z2);
  const margin = (Z_95 * Math.sqrt((successes * (n - successes)) / n + z2 / 4)) / (n + z2);
  return [successes === 0 ? 0 : centre - margin, successes === n ? 1 : centre + margin];
}
