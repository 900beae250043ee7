import { type ContentKind, hasRole, type Principal, type Role } from '@invigil/contracts';

export function keeperOf(kind: ContentKind): Role {
  return kind === 'scenario' ? 'examiner' : 'instructor';
}

export function maySeeKey(caller: Principal, kind: ContentKind): boolean {
  return hasRole(caller, keeperOf(kind));
}

/** Even a scenario's name often gives its answer away. */
export function mayKnowOf(caller: Principal, kind: ContentKind): boolean {
  return kind !== 'scenario' || maySeeKey(caller, kind);
}
