import { randomBytes, randomUUID } from 'node:crypto';
import { eventType, schemaUri } from '@invigil/contracts';
import { stack } from '@invigil/test/shared-stack';
import { sql } from '@invigil/test/stored';
import { eventually } from '@invigil/test/eventually';
import { z } from 'zod';
import { Database } from '../database/database';
import { migration } from '../database/migration';
import { DomainError } from '../errors';
import { log } from '../telemetry/log';
import { ServiceIdentity } from '../service/service-identity';
import { Settings } from '../settings/settings';
import { Consumes, ConsumesBatches } from './consumers';
import { DeadLetter } from './dead-letter.entity';
import { Events } from './events';
import { InProcessBus } from './in-process-bus';
import { Inbox } from './inbox';
import { Outbox } from './outbox';

const counted = eventType({ type: 'thing.counted', version: 1, data: z.object({ n: z.int() }) });

class Counter {
  fault?: Error;
  tries = 0;

  @Consumes(counted)
  async count(tx, { n }) {
    await tx.query('INSERT INTO tally VALUES ($1)', [n]);
    this.tries++;
    if (this.fault) throw this.fault;
  }
}

const counter = new Counter();
let database, outbox, events, inbox;

const query = (statement) => database.manager.query(statement);
const tally = async () => (await query('SELECT n FROM tally ORDER BY n')).map(({ n }) => n);
const publish = (n) => database.transaction((tx) => events.publish(tx, counted, 'subject', { n }));
const drained = () =>
  eventually(async () => (await query('SELECT 1 FROM outbox WHERE sent_at IS NULL')).length === 0);

beforeAll(async () => {
  log.level = 'silent';
  await sql(stack, 'CREATE DATABASE delivery');
  const migrations = [migration('2026-12-25T00:00', 'tally', 'CREATE TABLE tally (n integer)')];
  const open = () =>
    Database.open(
      { url: stack.databaseUrl.replace(/postgres$/, 'delivery') },
      {
        name: 'risk',
        entities: [DeadLetter],
        migrations,
      },
    );
  // Two replicas start at once, and one of them migrates.
  const [first, second] = await Promise.all([open(), open()]);
  await second.close();
  database = first;

  const [bus, service] = [new InProcessBus(), new ServiceIdentity('risk')];
  const settings = new Settings({ INVIGIL_SECRET: 'a'.repeat(32), INVIGIL_RELAY_SECONDS: '0.5' });
  outbox = new Outbox(database);
  events = new Events(database, outbox, bus, service, settings);
  inbox = new Inbox(database, bus, service);
  await inbox.open([counter]);
  events.relay.start();
});
beforeEach(async () => {
  counter.fault = undefined;
  await query('TRUNCATE tally, outbox, dead_letter');
});
afterAll(async () => {
  await events.relay.stop();
  await database.close();
  await sql(stack, 'DROP DATABASE delivery');
});

it('measures the wait of the oldest unsent message', async () => {
  expect(await outbox.age()).toBe(0);
  await query(
    `INSERT INTO outbox (channel, message, created_at, sent_at) VALUES
       ('workflows', '{}', now() - interval '1 hour', NULL),
       ('workflows', '{}', now() - interval '9 hours', now())`,
  );
  expect(Math.floor((await outbox.age()) / 3600)).toBe(1);
});

it('publishes nothing of a transaction that rolled back', async () => {
  const rolledBack = database.transaction(async (tx) => {
    await events.publish(tx, counted, 'subject', { n: 1 });
    throw new Error('Changed my mind.');
  });
  await expect(rolledBack).rejects.toThrow('Changed my mind.');
  await publish(2);
  await drained();
  expect(await tally()).toEqual([2]);
});

it('does not pass over an event that commits after a later one', async () => {
  await database.transaction(async (tx) => {
    await events.publish(tx, counted, 'subject', { n: 1 });
    await publish(2);
    await eventually(async () => expect(await tally()).toEqual([2]));
  });
  await drained();
  expect(await tally()).toEqual([1, 2]);
});

it('applies once an event that is sent again, as those that went to Kafka are on an embedded start', async () => {
  await publish(1);
  await drained();
  await query(`UPDATE outbox SET carrier = 'kafka'`);
  await events.onModuleInit();
  await drained();
  expect(await query('SELECT carrier FROM outbox')).toEqual([{ carrier: 'in-process' }]);
  expect(await tally()).toEqual([1]);
});

it('sets aside an event that keeps failing, and applies it once on replay', async () => {
  counter.fault = new Error('A bug.');
  await publish(1);
  await drained();
  const [letter] = await query('SELECT id, error FROM dead_letter');
  expect(letter.error).toBe('A bug.');
  await expect(inbox.replay(letter.id)).rejects.toMatchObject({ code: 'still_failing' });

  counter.fault = undefined;
  await inbox.replay(letter.id);
  expect(await tally()).toEqual([1]);
  expect(await query('SELECT * FROM dead_letter')).toEqual([]);
});

it('waits out an outage rather than setting the event aside', async () => {
  counter.tries = 0;
  counter.fault = new DomainError('unavailable', 'service_unavailable', 'Down.');
  await publish(1);
  await eventually(() => (events.relay.wake(), counter.tries > 10));

  counter.fault = undefined;
  await drained();
  expect(await tally()).toEqual([1]);
  expect(await query('SELECT * FROM dead_letter')).toEqual([]);
});

describe('a consumer of batches', () => {
  class BatchCounter {
    @ConsumesBatches([counted])
    async count(tx, batch) {
      for (const { data } of batch) await tx.query('INSERT INTO tally VALUES ($1)', [data.n]);
    }
  }
  const bus = new InProcessBus();
  const event = (n) => ({
    id: randomUUID(),
    type: counted.type,
    dataschema: schemaUri(counted),
    time: new Date().toISOString(),
    data: { n },
  });
  beforeAll(() => new Inbox(database, bus, new ServiceIdentity('risk')).open([new BatchCounter()]));

  it('applies them in one transaction, each once', async () => {
    const [first, second, third] = [1, 2, 3].map(event);
    await bus.publish([first, second, first]);
    expect(await query('SELECT DISTINCT xmin::text FROM tally')).toHaveLength(1);
    await bus.publish([second, third]);
    expect(await tally()).toEqual([1, 2, 3]);
  });

  it('sets aside only the event that fails', async () => {
    const batch = [1, 'two', 3].map(event);
    await bus.publish(batch);
    expect(await tally()).toEqual([1, 3]);
    expect(await query('SELECT id FROM dead_letter')).toEqual([{ id: batch[1].id }]);
  });
});

it('sends large messages about half a mebibyte at a time, all of them, in order', async () => {
  const sizes = [200_000, 200_000, 1_000_000, 10, 10];
  const messages = sizes.map((size, n) => ({ n, text: randomBytes(size).toString('hex') }));
  await database.transaction((tx) => outbox.add(tx, 'workflows', messages));
  const batches = [];
  await outbox.drain('workflows', 'temporal', async (batch) => {
    batches.push(batch.map(({ n }) => n));
  });
  expect(batches).toEqual([[0, 1], [2], [3, 4]]);
});
