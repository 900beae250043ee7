/** Deeper than any cloud's resource names, and a bound on the work for one event. */
const MAX_DEPTH = 32;

/** A target's segments, without the parts that Azure writes in some logs and not in others. */
export function segmentsOf(target: string): string[] {
  return target
    .trim()
    .toLowerCase()
    .split('/', MAX_DEPTH)
    .filter((part) => part && !/^(subscriptions|providers|microsoft\.\w+)$/.test(part));
}
