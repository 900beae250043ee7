import type { CloudEvent } from '@invigil/contracts';
import { Bus, type Deliver, inBatches } from './bus';

interface Subscription {
  types: readonly string[];
  deliver: Deliver;
  batchSize: number;
}

/** Stores nothing: an event stays in its outbox until every subscriber has applied it. */
export class InProcessBus extends Bus {
  readonly name = 'in-process';
  private readonly groups = new Map<string, Subscription>();

  async publish(events: readonly CloudEvent[]): Promise<void> {
    const deliveries = await Promise.allSettled(
      [...this.groups.values()].map(async ({ types, deliver, batchSize }) => {
        const wanted = events.filter(({ type }) => types.includes(type));
        for (const batch of inBatches(wanted, batchSize)) await deliver(batch);
      }),
    );
    for (const delivery of deliveries) if (delivery.status === 'rejected') throw delivery.reason;
  }

  subscribe(group: string, types: readonly string[], deliver: Deliver, batchSize: number) {
    this.groups.set(group, { types, deliver, batchSize });
    return Promise.resolve(() => {
      // The group stays, refusing, so that what is published from now on waits for its return.
      const refuse = () => Promise.reject(new Error(`The consumer ${group} has stopped.`));
      this.groups.set(group, { types, deliver: refuse, batchSize });
      return Promise.resolve();
    });
  }

  lag(): Promise<undefined> {
    return Promise.resolve(undefined);
  }

  isReady(): Promise<boolean> {
    return Promise.resolve(true);
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}
