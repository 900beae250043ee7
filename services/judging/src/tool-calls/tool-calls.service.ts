import { MAX_WAIT_SECONDS, type Principal } from '@invigil/contracts';
import { asOf, type Call, type Command, decide, UNFINISHED_DENIAL } from '@invigil/gate';
import {
  Changes,
  Database,
  DomainError,
  notFound,
  RightOfWay,
  Turns,
  Workflows,
} from '@invigil/platform';
import { Injectable } from '@nestjs/common';
import { latestVersion, PolicyService } from '../policy/policy.service';
import { screenOnCollection } from '../screening/call-jobs';
import { Screener } from '../screening/screener';
import { CallStore, type ScreenedRequest } from './call-store';
import { IntakeService } from './intake.service';
import { findWholeCall, lockCall } from './read-calls';
import { agentOf, screenableOf } from './screenable';
import { type CallView, mayKnowOf, viewOf } from './view';

/** Calls that are being judged. The worker has 250 slots, and needs some for calls that wait on votes. */
const JUDGED_AT_ONCE = { each: 64, inAll: 200 };
/** An agent that has more calls than this under way is sending a burst, which gives way to other agents. */
const MOST_SIDE_BY_SIDE = 2;

/** What an agent is told of its calls, and when. */
@Injectable()
export class ToolCallsService {
  private readonly judging = new Turns(JUDGED_AT_ONCE);

  constructor(
    private readonly database: Database,
    private readonly changes: Changes,
    private readonly intake: IntakeService,
    private readonly policies: PolicyService,
    private readonly rightOfWay: RightOfWay,
    private readonly screener: Screener,
    private readonly store: CallStore,
    private readonly workflows: Workflows,
  ) {}

  async submit(id: string, caller: Principal, body: Uint8Array, signal: AbortSignal) {
    this.rightOfWay.claim(caller.id);
    const screened = await this.intake.screened(id, caller, body);
    const ruled = await (screened.rule ? this.admit(screened) : this.admitInTurn(screened));
    // An adapter that hangs up has no id to cancel by, and nobody left to run the call.
    const endsWithRequest = ruled.id === id && ruled.adapter !== null;
    const isAbandoned = endsWithRequest && signal.aborted && ruled.expiresAt !== null;
    const left = isAbandoned ? await this.apply(id, { type: 'cancel', by: caller.id }) : ruled;
    return this.tell(caller, left, signal);
  }

  async get(caller: Principal, id: string, waitSeconds: number, signal: AbortSignal) {
    const call = await this.changes.until(id, {
      read: async () => {
        const found = await this.store.find(id);
        if (!mayKnowOf(caller, found)) throw notFound('tool call');
        return found;
      },
      done: (found) => !['judging', 'pending'].includes(asOf(found, new Date()).status),
      seconds: Math.min(waitSeconds, MAX_WAIT_SECONDS),
      signal,
    });
    return this.tell(caller, call, signal);
  }

  /** The call with whatever the clock has done to it stored, so that nobody is told what could still change. */
  async expireIfDue(call: Call): Promise<Call> {
    return asOf(call, new Date()) === call ? call : this.apply(call.id, { type: 'expire' });
  }

  private apply(id: string, command: Command): Promise<Call> {
    return this.database.transaction(async (tx) => {
      const decided = decide(await lockCall(tx, id), command, new Date());
      await this.store.save(tx, decided);
      return decided.call;
    });
  }

  /** A call's time with the judge runs while it waits its turn, so no line outlasts that time. */
  private admitInTurn(screened: ScreenedRequest): Promise<Call> {
    const { agentId, expiresAt } = screened.call;
    const terms = { hasRoom: () => this.workflows.caughtUp(), until: Number(expiresAt) };
    const isInBurst = this.judging.underWay(agentId) >= MOST_SIDE_BY_SIDE;
    return this.judging.take(agentId, async () => {
      if (isInBurst) await this.rightOfWay.giveWay(agentId, 'workflow', terms);
      return this.admit(screened);
    });
  }

  /** Stores the call, or finds the one that it repeats, and gives it once it has a ruling. */
  private async admit(screened: ScreenedRequest): Promise<Call> {
    const call = await this.store.add(screened);
    if (call) return call.status === 'judging' ? this.awaitRuling(call) : call;
    const message = 'You have 1,000 calls pending. Wait for some to be settled, or cancel them.';
    throw new DomainError('too_many', 'too_many_pending', message);
  }

  /**
   * It lasts until the judge's time is up, so a stalled Temporal ends in `ask` and not in a hang.
   * It outlasts a hang-up, or an agent could free its turn while the judge is still at work.
   */
  private awaitRuling({ id, expiresAt }: Call): Promise<Call> {
    return this.changes.until(id, {
      read: () => this.store.find(id),
      done: ({ status }) => status !== 'judging',
      seconds: (Number(expiresAt) - Date.now() + 1) / 1000,
      delaysStop: true,
    });
  }

  private async tell(caller: Principal, read: Call, hangUp: AbortSignal) {
    // This may wait for a last-moment vote, and so find an approval.
    const call = await this.expireIfDue(read);
    return caller.id === call.agentId && call.outcome === 'approved'
      ? this.collect(caller, call.id, hangUp)
      : viewOf(call);
  }

  /** Of the replies that race for an approval, one says `allowed`. The row then says `used`. */
  private async collect(agent: Principal, id: string, hangUp: AbortSignal): Promise<CallView> {
    const { denial, version } = await this.denialOf(agent, id);
    const view = await this.database.transaction(async (tx) => {
      const held = await lockCall(tx, id);
      if ((await latestVersion(tx)) !== version) return undefined;
      const decided = decide(held, { type: 'collect', denial }, new Date());
      await this.store.save(tx, decided);
      if (held.outcome !== 'approved' || decided.call.outcome !== 'collected') {
        return viewOf(decided.call);
      }
      // Nobody would hear of the approval, so the transaction is undone and a retry can collect it.
      if (hangUp.aborted) throw new DomainError('conflict', 'caller_left', 'The caller hung up.');
      return viewOf({ ...held, expiresAt: null });
    });
    return view ?? this.collect(agent, id, hangUp);
  }

  /** It may take seconds, so it comes before the transaction. */
  private async denialOf(agent: Principal, id: string) {
    const { source: policy, version } = await this.policies.current();
    const call = {
      ...screenableOf(await findWholeCall(this.database.manager, id)),
      agent: agentOf(agent),
    };
    const terms = { owner: agent.id, otherwise: () => UNFINISHED_DENIAL };
    const denial = await this.screener.run(screenOnCollection, { call, policy }, terms);
    return { denial, version };
  }
}
