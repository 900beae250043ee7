import { type CloudEvent, cloudEvent, type EventType, schemaUri } from '@invigil/contracts';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { z } from 'zod';
import { Database, type Transaction } from '../database/database';
import { newId } from '../ids';
import { Loop } from '../loop';
import { ServiceIdentity } from '../service-identity';
import { traceparent } from '../telemetry/trace';
import { Bus } from './bus';
import { Outbox } from './outbox';

/** Publishes facts, each exactly if the transaction that made it commits. */
@Injectable()
export class Events implements OnModuleInit {
  readonly relay = new Loop('The event relay', 2, () =>
    this.outbox.drain('events', this.bus.name, (events) =>
      this.bus.publish(cloudEvent.array().parse(events)),
    ),
  );

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly bus: Bus,
    private readonly service: ServiceIdentity,
  ) {}

  /** After a run in split mode, Kafka may hold events that nobody read. Inboxes drop those that somebody did. */
  async onModuleInit(): Promise<void> {
    if (this.bus.name === 'in-process') await this.outbox.markUnsent('kafka');
  }

  /** Events of one sort with the same `subject` arrive in order. */
  async publish<Data extends z.ZodType>(
    tx: Transaction,
    eventType: EventType<Data>,
    subject: string,
    data: z.input<Data>,
  ): Promise<void> {
    const event: CloudEvent = {
      specversion: '1.0',
      id: newId(),
      source: `/invigil/${this.service.name}`,
      type: eventType.type,
      subject,
      time: new Date().toISOString(),
      datacontenttype: 'application/json',
      dataschema: schemaUri(eventType),
      traceparent: traceparent(),
      data: eventType.data.parse(data),
    };
    await this.outbox.add(tx, 'events', event);
    this.database.afterCommit(tx, () => this.relay.wake());
  }
}
