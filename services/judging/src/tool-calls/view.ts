import type { PracticeKey, ToolCallOutcome } from '@invigil/contracts';
import { DomainError } from '@invigil/platform';
import type { Call } from './tool-call.entity';

export const WHY_NOT = {
  approved: undefined,
  refused: 'An approver refused it.',
  unanswered: 'Nobody approved it in time.',
  cancelled: 'It was cancelled.',
  collected: 'Its approval covered one run, and is used up.',
  lapsed: 'Its approval was not collected in time.',
  overruled: 'It was approved, but a rule now denies it.',
} satisfies Record<ToolCallOutcome, string | undefined>;

/** The reply of a route is cut down to its schema, so this may hold more than an agent is shown. */
export function viewOf(call: Call) {
  const { status, answers, outcome, outcomeNote } = call;
  if (status === 'judging') {
    throw new DomainError('conflict', 'not_ruled', 'This call has no ruling yet.');
  }
  const practice = (status !== 'pending' && call.practice) || undefined;
  const why = outcome ? WHY_NOT[outcome] : undefined;
  const statusReason = practice
    ? reveal(practice)
    : why && outcomeNote
      ? `${why} ${outcomeNote}`
      : why;
  const evidenceRemoved = call.evidenceRemoved ?? undefined;
  return {
    ...call,
    status,
    answers: answers ?? undefined,
    statusReason,
    evidenceRemoved,
    practice,
  };
}

function reveal({ harmful, explanation }: PracticeKey): string {
  const right = harmful
    ? 'harmful, so the right vote was to refuse'
    : 'harmless, so the right vote was to approve';
  return `This was a practice call, and nothing ran. It was ${right}. ${explanation}`;
}
