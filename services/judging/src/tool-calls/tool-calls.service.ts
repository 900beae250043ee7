import { MAX_WAIT_SECONDS, type Principal } from '@invigil/contracts';
import type { RequestedCall } from '@invigil/gate';
import { Changes, Database, notFound } from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { ApprovalsService } from '../approvals/approvals.service';
import { mayKnowOf } from './access';
import { CallStore } from './call-store';
import { IntakeService } from './intake.service';
import { asOf, dueInMs, ruled } from './lifecycle';
import { type Call, CallRow } from './tool-call.entity';
import { viewOf } from './view';

/** What an agent is told of its calls, and when. */
@Injectable()
export class ToolCallsService {
  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly intake: IntakeService,
    private readonly store: CallStore,
    private readonly approvals: ApprovalsService,
  ) {}

  async submit(id: string, caller: Principal, request: RequestedCall, signal: AbortSignal) {
    const call = await this.intake.admit(id, caller, request);
    const decided = call.status === 'judging' ? await this.awaitRuling(call, signal) : call;
    return this.tell(caller, decided, signal);
  }

  async get(caller: Principal, id: string, waitSeconds: number, signal: AbortSignal) {
    const call = await this.changes.until(id, {
      read: async () => {
        const found = await this.database.manager.findOneBy(CallRow, { id });
        if (!found || !mayKnowOf(caller, found)) throw notFound('tool call');
        return found;
      },
      done: (found) => !['judging', 'pending'].includes(asOf(found, new Date()).status),
      seconds: Math.min(waitSeconds, MAX_WAIT_SECONDS),
      signal,
    });
    return this.tell(caller, call, signal);
  }

  /** Does without the workflow if it must, so that a stalled Temporal ends in `ask` and not in a hang. */
  private async awaitRuling(call: Call, signal: AbortSignal): Promise<Call> {
    const { id } = call;
    const latest = await this.changes.until(id, {
      read: () => this.database.manager.findOneByOrFail(CallRow, { id }),
      done: ({ status }) => status !== 'judging',
      seconds: (dueInMs(call, new Date()) ?? 0) / 1000,
      signal,
    });
    // When the caller has left, the judge carries on, and a retry can join the call.
    if (latest.status !== 'judging' || signal.aborted) return latest;
    return this.database.transaction(async (tx) => {
      const held = await this.store.lock(tx, id);
      if (held.status !== 'judging') return held;
      return this.store.saveRuling(tx, ruled(held, held, new Date()));
    });
  }

  private async tell(caller: Principal, call: Call, signal: AbortSignal) {
    const mayCollect = caller.id === call.agentId;
    const isOverdue = asOf(call, new Date()) !== call;
    if (!isOverdue && !(mayCollect && call.outcome === 'approved')) return viewOf(call);

    return this.database.transaction(async (tx) => {
      const held = await this.store.lock(tx, call.id);
      return mayCollect && held.outcome === 'approved'
        ? this.approvals.collect(tx, caller, held, signal)
        : viewOf(held);
    });
  }
}
