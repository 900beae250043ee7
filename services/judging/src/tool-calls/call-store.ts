import { toolCallAsked, toolCallRuled, toolCallSettled } from '@invigil/contracts';
import type { RequestedCall } from '@invigil/gate';
import { Changes, Events, notFound, rows, type Transaction, Workflows } from '@invigil/platform';
import { toolCallChanged } from '@invigil/workflows';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { asOf } from './lifecycle';
import { type Call, CallRow } from './tool-call.entity';

const inserted = z.object({ id: z.string() });

/** Every write of a call goes through here, and takes its events and its wake-ups with it. */
@Injectable()
export class CallStore {
  constructor(
    private readonly changes: Changes,
    private readonly events: Events,
    private readonly workflows: Workflows,
  ) {}

  /** False when the id is taken, which means that the request is a repeat. */
  async add(tx: Transaction, call: Call, request: RequestedCall): Promise<boolean> {
    const columns = {
      id: call.id,
      agent_id: call.agentId,
      agent_kind: call.agentKind,
      conversation_id: call.conversationId,
      tool: call.tool,
      arguments_json: request.argumentsJson,
      working_directory: call.workingDirectory,
      background: request.background && JSON.stringify(request.background),
      digest: call.digest,
      policy_version: call.policyVersion,
      circumstances: JSON.stringify(call.circumstances),
      decision: call.decision,
      trigger: JSON.stringify(call.trigger),
      reason: JSON.stringify(call.reason),
      refused_call_id: call.refusedCallId,
      standing_fault: call.standingFault,
      practice: call.practice && JSON.stringify(call.practice),
      approvals_needed: call.approvalsNeeded,
      timeout_seconds: call.timeoutSeconds,
      status: call.status,
      created_at: call.createdAt,
      ruled_at: call.ruledAt,
      expires_at: call.expiresAt,
    };
    const names = Object.keys(columns);
    const [added] = await rows(
      tx,
      inserted,
      `INSERT INTO tool_call (${names.join()}) VALUES (${names.map((_, at) => `$${at + 1}`).join()})
       ON CONFLICT (id) DO NOTHING RETURNING id`,
      Object.values(columns),
    );
    if (added && call.status !== 'judging') await this.publishRuling(tx, call);
    return added !== undefined;
  }

  /** Holds a call until the transaction ends, and first records whatever the clock has done to it. */
  async lock(tx: Transaction, id: string): Promise<Call> {
    const stored = await tx.findOne(CallRow, {
      where: { id },
      lock: { mode: 'pessimistic_write' },
    });
    if (!stored) throw notFound('tool call');
    const call = asOf(stored, new Date());
    if (call === stored) return call;
    return stored.status === 'judging' ? this.saveRuling(tx, call) : this.saveOutcome(tx, call);
  }

  async saveRuling(tx: Transaction, call: Call): Promise<Call> {
    await this.save(tx, call);
    await this.publishRuling(tx, call);
    return call;
  }

  /** For an outcome that somebody brought about. The workflow knows the clock's own. */
  async settle(tx: Transaction, call: Call, cancelledBy?: string): Promise<Call> {
    await this.workflows.signal(tx, toolCallChanged, call.id);
    return this.saveOutcome(tx, call, cancelledBy);
  }

  private async saveOutcome(tx: Transaction, call: Call, cancelledBy?: string): Promise<Call> {
    const { status, outcome } = call;
    if (status === 'judging' || !outcome) throw new Error(`${call.id} has no outcome to save.`);
    await this.save(tx, call);
    const data = { ...about(call), status, outcome, cancelledBy };
    await this.events.publish(tx, toolCallSettled, call.id, data);
    return call;
  }

  private async save(tx: Transaction, { id, ...call }: Call): Promise<void> {
    await tx.update(CallRow, { id }, call);
    await this.changes.announce(tx, id);
  }

  private async publishRuling(tx: Transaction, call: Call): Promise<void> {
    const { id, decision, policyVersion, approvalsNeeded, expiresAt } = call;
    const trigger = call.trigger.startsWith('rule:') ? 'rule' : call.trigger;
    const ruling = { ...about(call), decision, trigger, policyVersion };
    await this.events.publish(tx, toolCallRuled, id, ruling);
    if (!expiresAt) return;
    await this.events.publish(tx, toolCallAsked, id, {
      ...about(call),
      approvalsNeeded,
      expiresAt,
    });
  }
}

export function about({ id, agentId, digest, practice }: Call) {
  const marked = practice && ({ agentId: practice.agentId, practice: true } as const);
  return { callId: id, agentId, digest, ...marked };
}
