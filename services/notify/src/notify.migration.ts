import { migration } from '@invigil/platform';

export const notifyTables = migration(
  '2026-12-25T04:00',
  'notify',
  `
  CREATE TABLE destination (
    id            uuid PRIMARY KEY,
    name          text NOT NULL,
    kind          text NOT NULL,
    origin        text NOT NULL,
    topics        text[] NOT NULL,
    sealed_url    text NOT NULL,
    sealed_secret text,
    created_at    timestamptz NOT NULL
  );

  CREATE TABLE delivery (
    id           uuid PRIMARY KEY,
    channel      text NOT NULL,
    recipient_id uuid NOT NULL,
    lane         text NOT NULL,
    bulk         boolean NOT NULL,
    notice       json NOT NULL,
    matter       text,
    status       text NOT NULL,
    tries        integer NOT NULL,
    error        text,
    created_at   timestamptz NOT NULL,
    next_try_at  timestamptz
  );
  CREATE INDEX ON delivery ((channel = 'mail'), bulk, next_try_at) WHERE status = 'pending';
  CREATE INDEX ON delivery (lane, id) WHERE status = 'pending';
  CREATE INDEX ON delivery (matter text_pattern_ops) WHERE status = 'pending';
  CREATE INDEX ON delivery (recipient_id, id);

  CREATE TABLE busy_lane (
    lane    text PRIMARY KEY,
    free_at timestamptz NOT NULL
  );

  CREATE TABLE person (
    id       uuid PRIMARY KEY,
    revision integer NOT NULL,
    roles    text[] NOT NULL,
    active   boolean NOT NULL
  );
  CREATE INDEX ON person USING gin (roles);

  CREATE TABLE erased_person (digest text PRIMARY KEY);
  `,
);
