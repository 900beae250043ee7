import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Turns } from './turns';

/** An agent at work calls again within this time. */
const CLAIM_LASTS_MS = 10_000;

/**
 * A step waits until the event loop has been idle for about as long as the step will take. So bulk
 * work gets half of whatever agents leave. `atMostMs` keeps it going when they leave nothing.
 */
const PAUSES = {
  exam: { idleMs: 4, atMostMs: 16 },
  /** Much of a workflow's cost is Temporal's, which shares the cores. */
  workflow: { idleMs: 25, atMostMs: 50 },
};
type Step = keyof typeof PAUSES;

interface Terms {
  /** Lasts until another server that the steps load has room too. */
  hasRoom?: () => Promise<unknown>;
  /** The time after which the step no longer pauses. */
  until?: number;
}

/** Lets the gate's calls go before bulk work in the same process. While no agent is at work, nothing waits. */
@Injectable()
export class RightOfWay {
  private readonly turns = new Turns({ each: 1 });
  private latest = { agentId: '', at: -Infinity };
  private anotherClaimedAt = -Infinity;

  /** Says that an agent is at work, and so will soon be waiting on this process again. */
  claim(agentId: string): void {
    if (agentId !== this.latest.agentId) this.anotherClaimedAt = this.latest.at;
    this.latest = { agentId, at: performance.now() };
  }

  /** Await it before each step of bulk work. An owner's steps then begin one by one, as the event loop has room. */
  async giveWay(
    owner: string,
    step: Step,
    { hasRoom, until = Infinity }: Terms = {},
  ): Promise<void> {
    if (!this.isClaimedAgainst(owner)) return;
    await this.turns.take(owner, async () => {
      if (Date.now() < until) await pause(step).then(hasRoom);
    });
  }

  private isClaimedAgainst(owner: string): boolean {
    const at = owner === this.latest.agentId ? this.anotherClaimedAt : this.latest.at;
    return performance.now() - at < CLAIM_LASTS_MS;
  }
}

async function pause(step: Step): Promise<void> {
  const { idleMs, atMostMs } = PAUSES[step];
  const deadline = performance.now() + atMostMs;
  const start = performance.eventLoopUtilization();
  for (let leftMs = idleMs; leftMs > 0;) {
    await sleep(leftMs);
    const { idle } = performance.eventLoopUtilization(start);
    leftMs = Math.min(idleMs - idle, deadline - performance.now());
  }
}
