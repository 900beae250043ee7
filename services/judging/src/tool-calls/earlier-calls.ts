import type { Transaction } from '@invigil/platform';
import { In, MoreThan } from 'typeorm';
import { ruled } from './lifecycle';
import { type Call, CallRow } from './tool-call.entity';
import { viewOf } from './view';

const REFUSAL_STANDS_MS = 10 * 60 * 1000;

/** The open call of which this one is a retry. */
export async function callToJoin(tx: Transaction, call: Call, now: Date): Promise<Call | null> {
  const { agentId, conversationId, digest } = call;
  if (conversationId === null) return null;
  return tx.findOneBy(CallRow, { agentId, conversationId, digest, expiresAt: MoreThan(now) });
}

/** This call denied, if the judge or an approver has just refused the same one. */
export async function deniedAsBefore(tx: Transaction, call: Call, now: Date): Promise<Call | null> {
  const { agentId, digest, policyVersion } = call;
  const same = { agentId, digest, refusedUnder: policyVersion };
  const since = MoreThan(new Date(now.getTime() - REFUSAL_STANDS_MS));
  const refused = await tx.findOne(CallRow, {
    where: [
      { ...same, ruledAt: since },
      { ...same, settledAt: since },
    ],
    // Its note is about to be copied, and an erasure must find the copy.
    lock: { mode: 'pessimistic_read' },
  });
  if (!refused) return null;
  const { statusReason, reason: judged } = viewOf(refused);
  const reason = refusalStands(statusReason ?? judged);
  const ruling = { decision: 'deny', trigger: 'refusal_stands', reason } as const;
  return { ...ruled(call, ruling, now), refusedCallId: refused.id };
}

export function refusalStands(why: string): string {
  return `The same call was refused within the last ten minutes: ${why}`;
}

/** Those still being judged count, since any of them may end up pending. */
export function countPending(tx: Transaction, agentId: string, now: Date): Promise<number> {
  return tx.countBy(CallRow, {
    agentId,
    status: In(['judging', 'pending']),
    expiresAt: MoreThan(now),
  });
}
