import { courseOf, statusOf } from '@invigil/drills';
import { type Result, scored } from '../ledger/result.entity';
import type { Assignment } from './assignment.entity';
import { type EnrolmentRow, UNFINISHED } from './enrolment.entity';

export type Cause = 'joined' | 'left' | 'result' | 'unlock';

/** A person's enrolment, derived afresh from all their results. */
export function nextEnrolment(
  assignment: Readonly<Assignment>,
  personId: string,
  results: readonly Result[],
  { before, cause, now }: { before?: EnrolmentRow; cause: Cause; now: Date },
): EnrolmentRow {
  const leftAt = cause === 'joined' ? null : (before?.leftAt ?? (cause === 'left' ? now : null));
  const closesAt = earlier(assignment.closesAt, leftAt);
  const unscored = results.filter(({ completed }) => !completed);
  const course = courseOf({ ...assignment, closesAt }, scored(results), unscored);

  // While the workflow runs, it is what opens stages.
  const held = cause === 'result' && assignment.state === 'open' ? (before?.stages ?? []) : [];
  const stages = course.map((stage, at) => (held[at]?.status === 'locked' ? held[at] : stage));
  const unlockable = stages.some(({ status }, at) => status !== course[at]?.status);
  const status = unlockable ? 'in_progress' : statusOf(stages);
  const lastPass = stages
    .flatMap(({ passedAt }) => passedAt ?? [])
    .toSorted()
    .at(-1);
  return {
    assignmentId: assignment.id,
    personId,
    status: leftAt && UNFINISHED.includes(status) ? 'withdrawn' : status,
    stages,
    unlockable,
    completedAt: status === 'completed' ? new Date(lastPass ?? before?.completedAt ?? now) : null,
    leftAt,
  };
}

function earlier(one: Date | null, other: Date | null): Date | null {
  return one && other && other < one ? other : (one ?? other);
}
