import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import {
  type Client,
  WithStartWorkflowOperation,
  WorkflowExecutionAlreadyStartedError,
  WorkflowNotFoundError,
} from '@temporalio/client';
import type { SignalDefinition, UpdateDefinition } from '@temporalio/common';
import { z } from 'zod';
import { RightOfWay } from '../capacity/right-of-way';
import { Database, type Transaction } from '../database/database';
import { DomainError } from '../errors';
import { Outbox } from '../events/outbox';
import { log } from '../telemetry/log';
import { Loop } from '../loops/loop';
import { unavailable } from '../ports/ports';
import { ServiceIdentity } from '../service/service-identity';
import { Settings } from '../settings/settings';
import { inSpan, traceparent } from '../telemetry/trace';
import { domainErrorIn } from './failures';
import { Temporal } from './temporal';

type Workflow<Input> = (input: Input) => Promise<unknown>;

/** A Temporal that takes longer than this is stalled, and waiting for it helps nobody. */
const CATCH_UP_MS = 100;
const UPDATE_DEADLINE_MS = 60_000;

const command = z.object({
  action: z.enum(['start', 'signal']),
  workflowId: z.string(),
  name: z.string(),
  args: z.array(z.unknown()),
  traceparent: z.string().optional(),
});
type Command = z.infer<typeof command>;

/**
 * Starts and wakes a service's workflows, through the outbox. So a signal may come twice, and only wakes.
 * The relay sends one at a time: a burst that outran the worker would time out in Temporal, and come again.
 */
@Injectable()
export class Workflows {
  readonly relay: Loop;
  private latestStart: Promise<void> = Promise.resolve();

  constructor(
    private readonly temporal: Temporal,
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly service: ServiceIdentity,
    private readonly settings: Settings,
    rightOfWay: RightOfWay,
  ) {
    this.relay = new Loop('The workflow relay', settings.values.INVIGIL_RELAY_SECONDS, () =>
      this.outbox.drain('workflows', 'temporal', async (unsent) => {
        for (const [at, each] of withoutSecondWakes(command.array().parse(unsent)).entries()) {
          if (at > 0) await rightOfWay.giveWay(service.name, 'workflow');
          // In this order a start comes before its signals, so a missing workflow has ended.
          await this.send(each).catch(unless(WorkflowNotFoundError));
        }
      }),
    );
  }

  /** Starts a workflow, once ever for an id. One that a request is waiting for goes ahead of any backlog. */
  start<Input>(
    tx: Transaction,
    workflow: Workflow<Input>,
    workflowId: string,
    input: Input,
    { isAwaited = false } = {},
  ) {
    return this.enqueue(
      tx,
      { action: 'start', workflowId, name: workflow.name, args: [input] },
      isAwaited,
    );
  }

  signal<Args extends unknown[]>(
    tx: Transaction,
    { name }: SignalDefinition<Args>,
    workflowId: string,
    ...args: Args
  ) {
    return this.enqueue(tx, { action: 'signal', workflowId, name, args });
  }

  /** Runs an Update, starting the workflow if its start is still on the way. Gives undefined if it has ended. */
  async update<Input, Argument, Result>(
    target: { workflow: Workflow<Input>; workflowId: string; input: Input },
    update: UpdateDefinition<Result, [Argument]>,
    argument: Argument,
  ): Promise<Result | undefined> {
    const { workflow, input } = target;
    const workflowId = this.settings.prefixed(target.workflowId);
    const startIfMissing = (client: Client) =>
      client.workflow.executeUpdateWithStart(update, {
        args: [argument],
        startWorkflowOperation: new WithStartWorkflowOperation(workflow.name, {
          ...this.startOptions(workflowId, [input]),
          workflowIdConflictPolicy: 'USE_EXISTING',
        }),
      });
    try {
      return await inSpan(spanOf('update', update.name, workflowId, traceparent()), () =>
        this.inTime(UPDATE_DEADLINE_MS, startIfMissing),
      );
    } catch (err) {
      if (err instanceof WorkflowExecutionAlreadyStartedError) return undefined;
      if (err instanceof WorkflowNotFoundError) return undefined;
      const refusal = err instanceof DomainError ? err : domainErrorIn(err);
      if (!refusal) log.warn({ err, workflowId }, 'An Update failed');
      throw refusal ?? unavailable('workflow');
    }
  }

  /** Lasts until Temporal has taken the latest awaited start, and so for longer the busier it is. */
  async caughtUp(): Promise<void> {
    await Promise.race([this.latestStart, sleep(CATCH_UP_MS)]);
  }

  /** For what needs no outbox, such as Schedules. */
  async client(): Promise<Client> {
    return (await this.temporal.connect()).client;
  }

  inTime<T>(ms: number, calls: (client: Client) => Promise<T>): Promise<T> {
    return this.temporal.inTime(ms, calls);
  }

  private async enqueue(tx: Transaction, order: Command, isAwaited = false): Promise<void> {
    const message = { ...order, traceparent: traceparent() };
    const positions = await this.outbox.add(tx, 'workflows', [message]);
    this.database.afterCommit(tx, () => {
      if (isAwaited) this.latestStart = this.sendAtOnce(message, positions);
      else this.relay.wake();
    });
  }

  private async sendAtOnce(message: Command, positions: number[]): Promise<void> {
    try {
      await this.send(message);
      await this.outbox.markSent(this.database.manager, 'temporal', positions);
    } catch (err) {
      log.debug({ err }, 'Left to the workflow relay');
      this.relay.wake();
    }
  }

  private send(message: Command): Promise<void> {
    const { action, name, traceparent: parent } = message;
    const workflowId = this.settings.prefixed(message.workflowId);
    return inSpan(spanOf(action, name, workflowId, parent), () =>
      this.deliver({ ...message, workflowId }),
    );
  }

  private async deliver({ action, workflowId, name, args }: Command): Promise<void> {
    const { workflow } = await this.client();
    if (action === 'signal') return workflow.getHandle(workflowId).signal(name, ...args);
    await workflow
      .start(name, { ...this.startOptions(workflowId, args), requestEagerStart: true })
      .catch(unless(WorkflowExecutionAlreadyStartedError));
  }

  private startOptions(workflowId: string, args: unknown[]) {
    const taskQueue = this.settings.prefixed(this.service.name);
    return { workflowId, args, taskQueue, workflowIdReusePolicy: 'REJECT_DUPLICATE' } as const;
  }
}

/** All of these are committed, so the first signal to a workflow shows it what a later bare one would. */
export function withoutSecondWakes(commands: Command[]): Command[] {
  const sent = new Set<string>();
  return commands.filter(({ action, name, workflowId, args }) => {
    const key = `${action} ${name} ${workflowId}`;
    if (sent.has(key) && args.length === 0) return false;
    sent.add(key);
    return true;
  });
}

function spanOf(action: string, name: string, workflowId: string, parent: string | undefined) {
  const attributes = { 'temporal.workflow.id': workflowId };
  return { name: `workflow ${action} ${name}`, kind: 'producer', parent, attributes } as const;
}

export function unless(expected: new (...args: never[]) => Error) {
  return (error: unknown): undefined => {
    if (!(error instanceof expected)) throw error;
  };
}
