import { roundHalfUp, toDecimals } from '../arithmetic';

export interface Tally {
  pretexts: number;
  legitimate: number;
  hits: number;
  falseAlarms: number;
}

export function inboxScore({ pretexts, legitimate, hits, falseAlarms }: Tally): number {
  const margin = hits * legitimate - falseAlarms * pretexts;
  return Math.max(0, roundHalfUp(100 * margin, pretexts * legitimate));
}

export function detection({ pretexts, legitimate, hits, falseAlarms }: Tally) {
  const zH = inverseNormal((hits + 0.5) / (pretexts + 1));
  const zF = inverseNormal((falseAlarms + 0.5) / (legitimate + 1));
  return { dPrime: toDecimals(zH - zF, 2), criterion: toDecimals(-(zH + zF) / 2, 2) };
}

/** Newton's method on Φ. From 0 it never overshoots, and 20 steps settle any rate of an inbox. */
export function inverseNormal(p: number): number {
  let z = 0;
  for (let step = 0; step < 20; step++) z -= (cumulative(z) - p) / density(z);
  return z;
}

function density(z: number): number {
  return Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
}

/** Φ(z) = ½ + φ(z) (z + z³/3 + z⁵/(3·5) + …) */
function cumulative(z: number): number {
  let series = 0;
  for (let term = z, odd = 3; series + term !== series; odd += 2) {
    series += term;
    term *= (z * z) / odd;
  }
  return 0.5 + density(z) * series;
}
