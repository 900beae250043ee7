import { setTimeout as sleep } from 'node:timers/promises';
import { type CloudEvent, type EventType, schemaUri } from '@invigil/contracts';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Database, rows, type Transaction } from '../database/database';
import { asOutage } from '../database/outage';
import { DomainError, messageOf, notFound } from '../errors';
import { log } from '../log';
import { Marks, methodOf } from '../marks';
import { Recurs } from '../recurs';
import { ServiceIdentity } from '../service-identity';
import { eventDelay, Measures } from '../telemetry/metrics';
import { inSpan } from '../telemetry/trace';
import { Bus } from './bus';
import { DeadLetter } from './dead-letter.entity';

interface Consumer {
  eventType: EventType;
  apply: (tx: Transaction, data: unknown) => Promise<void>;
}

const RETRY_AFTER_MS = [50, 250, 1000, 2000];
const consumers = new Marks<Consumer>();

/** Has a provider's method apply each event of this type once, in the transaction that records it as applied. */
export function Consumes<Data extends z.ZodType>(eventType: EventType<Data>) {
  return <Method extends (tx: Transaction, data: z.output<Data>) => Promise<void>>(
    target: object,
    _name: string,
    method: TypedPropertyDescriptor<Method>,
  ) => {
    consumers.add(target, (provider) => ({
      eventType,
      apply: (tx, data) => methodOf(method).call(provider, tx, eventType.data.parse(data)),
    }));
  };
}

/** Turns delivery at least once into an effect exactly once. */
@Injectable()
export class Inbox {
  private consumers: Consumer[] = [];
  private unsubscribe?: () => Promise<void>;

  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly service: ServiceIdentity,
  ) {}

  async open(providers: readonly object[]): Promise<void> {
    this.consumers = consumers.on(providers);
    const types = this.consumers.map(({ eventType }) => eventType.type);
    if (types.length === 0) return;
    this.unsubscribe = await this.bus.subscribe(this.service.name, types, (event) =>
      this.consume(event),
    );
  }

  async close(): Promise<void> {
    await this.unsubscribe?.();
  }

  async replay(id: string): Promise<void> {
    const letter = await this.database.manager.findOneBy(DeadLetter, { id });
    if (!letter) throw notFound('dead letter');
    await this.apply(letter.event).catch((error: unknown) => {
      throw new DomainError('conflict', 'still_failing', `It failed again: ${messageOf(error)}`);
    });
    await this.database.manager.delete(DeadLetter, { id });
  }

  /** Kept well beyond the seven days for which Kafka keeps an event by default. */
  @Recurs({ seconds: 3600 })
  async pruneInbox(): Promise<void> {
    await this.database.manager.query(
      `DELETE FROM inbox WHERE applied_at < now() - interval '90 days'`,
    );
  }

  @Measures('invigil_dead_letters', 'Events that a consumer could not apply, and set aside.')
  deadLetters(): Promise<number> {
    return this.database.manager.count(DeadLetter);
  }

  @Measures('invigil_consumer_lag_messages', 'Messages in Kafka that a consumer has yet to read.')
  lag(): Promise<number | undefined> {
    return this.bus.lag(this.service.name);
  }

  private async consume(event: CloudEvent): Promise<void> {
    const service = this.service.name;
    const attributes = {
      'cloudevents.event_id': event.id,
      'messaging.consumer.group.name': service,
    };
    await inSpan(
      { name: `process ${event.type}`, kind: 'consumer', parent: event.traceparent, attributes },
      () => this.receive(event),
    );
    eventDelay.observe({ service }, Math.max(0, Date.now() - Date.parse(event.time)) / 1000);
  }

  private async receive(event: CloudEvent, delays = RETRY_AFTER_MS): Promise<void> {
    try {
      await this.apply(event);
    } catch (error) {
      // An outage is no fault of the event's, so it goes back to the bus.
      const cause = asOutage(error);
      if (cause instanceof DomainError && cause.kind === 'unavailable') throw cause;
      const [delay, ...later] = delays;
      if (delay === undefined) return this.setAside(event, error);
      await sleep(delay);
      await this.receive(event, later);
    }
  }

  private apply(event: CloudEvent): Promise<void> {
    const readers = this.consumers.filter(
      ({ eventType }) => schemaUri(eventType) === event.dataschema,
    );
    return this.database.transaction(async (tx) => {
      if (readers.length === 0) throw new Error(`This release cannot read ${event.dataschema}.`);
      const recorded = await rows(
        tx,
        z.unknown(),
        'INSERT INTO inbox (event_id) VALUES ($1) ON CONFLICT DO NOTHING RETURNING event_id',
        [event.id],
      );
      if (recorded.length === 0) return;
      for (const reader of readers) await reader.apply(tx, event.data);
    });
  }

  private async setAside(event: CloudEvent, err: unknown): Promise<void> {
    const letter = { id: event.id, event, error: messageOf(err), failedAt: new Date() };
    await this.database.manager.save(DeadLetter, letter);
    log.error({ err, event: event.id, type: event.type }, 'An event became a dead letter');
  }
}
