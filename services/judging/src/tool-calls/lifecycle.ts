import type { Decision, Ruling, ToolCallOutcome, ToolCallStatus } from '@invigil/contracts';
import type { Call } from './tool-call.entity';

const STATUS_ON_RULING = {
  allow: 'allowed',
  deny: 'denied',
  ask: 'pending',
} satisfies Record<Decision, ToolCallStatus>;

const STATUS_ON_OUTCOME = {
  approved: 'allowed',
  refused: 'denied',
  unanswered: 'expired',
  cancelled: 'cancelled',
  collected: 'used',
  lapsed: 'expired',
  overruled: 'denied',
} satisfies Record<ToolCallOutcome, ToolCallStatus>;

export function ruled(call: Call, { decision, trigger, reason }: Ruling, now: Date): Call {
  const asks = decision === 'ask';
  return {
    ...call,
    decision,
    trigger,
    reason,
    status: STATUS_ON_RULING[decision],
    approvalsNeeded: asks ? call.approvalsNeeded : 0,
    ruledAt: now,
    expiresAt: asks ? timeLimit(call, now) : null,
  };
}

export function settled(call: Call, outcome: ToolCallOutcome, now: Date): Call {
  const expiresAt = outcome === 'approved' ? timeLimit(call, now) : null;
  return { ...call, status: STATUS_ON_OUTCOME[outcome], outcome, settledAt: now, expiresAt };
}

/** The call as the clock leaves it, whether or not its timer has fired. */
export function asOf(call: Call, now: Date): Call {
  const { status, expiresAt } = call;
  if (expiresAt === null || now < expiresAt) return call;
  if (status === 'judging') return ruled(call, call, now);
  return settled(call, status === 'pending' ? 'unanswered' : 'lapsed', expiresAt);
}

/** Never 0, which Temporal's `condition` could take for no time-out. */
export function dueInMs({ expiresAt }: Call, now: Date): number | null {
  return expiresAt && Math.max(1, expiresAt.getTime() - now.getTime());
}

function timeLimit({ timeoutSeconds }: Call, now: Date): Date {
  return new Date(now.getTime() + timeoutSeconds * 1000);
}
