export function attemptPath(id: string): string {
  return `/drills/attempts/${id}`;
}
