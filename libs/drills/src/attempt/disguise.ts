import { createHmac } from 'node:crypto';

export function opaqueId(seed: string, place: string): string {
  return createHmac('sha256', seed).update(place).digest('hex').slice(0, 20);
}

/** Gives each value an id that says nothing of its position. Sorting by those ids is the shuffle. */
export function disguise<T>(seed: string, place: string, values: readonly T[]) {
  return values
    .map((value, position) => ({ id: opaqueId(seed, `${place}/${position}`), position, value }))
    .toSorted((a, b) => (a.id < b.id ? -1 : 1));
}
