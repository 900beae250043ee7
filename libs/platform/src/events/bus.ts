import type { CloudEvent } from '@invigil/contracts';

export type Deliver = (events: readonly CloudEvent[]) => Promise<void>;

/**
 * Carries events between services: at least once, and in order for one subject. An event whose
 * delivery throws comes again, by the transport's doing or because `publish` throws too.
 */
export abstract class Bus {
  abstract readonly name: 'in-process' | 'kafka';

  abstract publish(events: readonly CloudEvent[]): Promise<void>;

  /** Each group gets every event of these types, at most `batchSize` at a time. Resolves to the way to stop. */
  abstract subscribe(
    group: string,
    types: readonly string[],
    deliver: Deliver,
    batchSize: number,
  ): Promise<() => Promise<void>>;

  /** How many messages a subscribed group has yet to read, where the transport stores any. */
  abstract lag(group: string): Promise<number | undefined>;

  abstract isReady(): Promise<boolean>;

  abstract close(): Promise<void>;
}

export function inBatches<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, n) =>
    items.slice(n * size, (n + 1) * size),
  );
}
