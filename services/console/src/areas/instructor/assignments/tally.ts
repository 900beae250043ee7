import type { routes } from '@invigil/contracts';
import type { ItemOf } from '../../../api';

export type Assignment = ItemOf<typeof routes.listAssignments>;

/** Those who withdrew are not expected to finish, so they are left out of the total. */
export function tallyOf({ people }: Pick<Assignment, 'people'>) {
  const unfinished = people.not_started + people.in_progress;
  return { unfinished, total: unfinished + people.completed + people.failed };
}

export function isOverdue(assignment: Assignment, now: number): boolean {
  return (
    assignment.state === 'open' &&
    Date.parse(assignment.dueAt) < now &&
    tallyOf(assignment).unfinished > 0
  );
}
