import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Database, lock, rows, type Transaction } from '../database/database';
import { Recurs } from '../loops/recurs';
import { Measures } from '../telemetry/metrics';

type Channel = 'events' | 'workflows';
type Carrier = 'in-process' | 'kafka' | 'temporal';

/**
 * A batch is read in one go, on the event loop. It ends with the message that fills it. Bytes count as
 * stored, perhaps compressed, since PostgreSQL knows those without unpacking each message.
 */
const BATCH = { messages: 200, bytes: 512 * 1024 };
const entry = z.object({ position: z.number(), message: z.unknown() });

/** What must be sent because a transaction committed, kept until it has been. */
@Injectable()
export class Outbox {
  constructor(private readonly database: Database) {}

  async add(tx: Transaction, channel: Channel, messages: object[]): Promise<number[]> {
    const added = await rows(
      tx,
      entry.pick({ position: true }),
      'INSERT INTO outbox (channel, message) SELECT $1, unnest($2::json[]) RETURNING position',
      [channel, messages.map((message) => JSON.stringify(message))],
    );
    return added.map(({ position }) => position);
  }

  /**
   * Sends what is unsent, oldest first and from one replica at a time. It goes by a mark on each row,
   * because a cursor would pass over rows that commit late.
   */
  async drain(
    channel: Channel,
    carrier: Carrier,
    send: (messages: unknown[]) => Promise<void>,
  ): Promise<void> {
    const unsent = (tx: Transaction, limit: number) =>
      rows(
        tx,
        entry.extend({ bytesSoFar: z.number() }),
        `SELECT position, message, "bytesSoFar" FROM (
           SELECT position, message, bytes, sum(bytes) OVER (ORDER BY position) AS "bytesSoFar"
           FROM (SELECT position, message, pg_column_size(message) AS bytes FROM outbox
                 WHERE channel = $1 AND sent_at IS NULL ORDER BY position LIMIT $2) AS oldest
         ) AS summed WHERE "bytesSoFar" - bytes < $3 ORDER BY position`,
        [channel, limit, BATCH.bytes],
      );

    // A look costs less than a transaction, and most looks find nothing.
    let isMore = (await unsent(this.database.manager, 1)).length > 0;
    while (isMore) {
      isMore = await this.database.transaction(async (tx) => {
        await lock(tx, `outbox:${channel}`);
        const batch = await unsent(tx, BATCH.messages);
        if (batch.length > 0) await send(batch.map(({ message }) => message));
        const positions = batch.map(({ position }) => position);
        await this.markSent(tx, carrier, positions);
        return batch.length === BATCH.messages || (batch.at(-1)?.bytesSoFar ?? 0) >= BATCH.bytes;
      });
    }
  }

  async markSent(tx: Transaction, carrier: Carrier, positions: number[]): Promise<void> {
    await tx.query('UPDATE outbox SET sent_at = now(), carrier = $1 WHERE position = ANY($2)', [
      carrier,
      positions,
    ]);
  }

  async markUnsent(carrier: Carrier): Promise<void> {
    await this.database.manager.query(
      'UPDATE outbox SET sent_at = NULL, carrier = NULL WHERE carrier = $1',
      [carrier],
    );
  }

  /** The ids of the workflows whose start is still on its way. */
  async unsentStarts(): Promise<string[]> {
    const starts = await rows(
      this.database.manager,
      z.object({ id: z.string() }),
      `SELECT message->>'workflowId' AS id FROM outbox
       WHERE channel = 'workflows' AND sent_at IS NULL AND message->>'action' = 'start'`,
    );
    return starts.map(({ id }) => id);
  }

  @Measures('invigil_outbox_age_seconds', 'How long the oldest unsent message has waited.')
  async age(): Promise<number> {
    const [oldest] = await rows(
      this.database.manager,
      z.object({ seconds: z.number().nullable() }),
      `SELECT extract(epoch FROM now() - min(created_at))::float8 AS seconds
       FROM outbox WHERE sent_at IS NULL`,
    );
    return oldest?.seconds ?? 0;
  }

  @Recurs({ seconds: 3600 })
  async pruneOutbox(): Promise<void> {
    await this.database.manager.query(
      `DELETE FROM outbox WHERE sent_at < now() - interval '7 days'`,
    );
  }
}
