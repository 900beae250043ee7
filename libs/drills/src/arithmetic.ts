export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** Takes whole numbers, because in floating point 100 × (29 ÷ 200) falls just short of its half. */
export function roundHalfUp(numerator: number, denominator: number): number {
  return Math.floor((2 * numerator + denominator) / (2 * denominator));
}

/** Adding zero turns −0 into 0. */
export function toDecimals(value: number, decimals: number): number {
  return Number(value.toFixed(decimals)) + 0;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
