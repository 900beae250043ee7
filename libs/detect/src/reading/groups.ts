export type Group<T> = [T, ...T[]];

/** Items that share a key, in their first order. An item with no key is left out. */
export function groupBy<T>(
  items: readonly T[],
  keyOf: (item: T) => string | undefined,
): Map<string, Group<T>> {
  const groups = new Map<string, Group<T>>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function groupsOf<T>(
  items: readonly T[],
  keyOf: (item: T) => string | undefined,
): Group<T>[] {
  return [...groupBy(items, keyOf).values()];
}

export function distinct<T>(items: readonly T[], keyOf: (item: T) => string | undefined): number {
  return groupBy(items, keyOf).size;
}
