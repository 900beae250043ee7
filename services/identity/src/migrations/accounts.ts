import { migration } from '@invigil/platform';

export const accounts = migration(
  '2026-12-25T03:00',
  'accounts',
  `
  CREATE TABLE person (
    id            uuid PRIMARY KEY,
    email         text NOT NULL UNIQUE CHECK (email = lower(email)),
    name          text NOT NULL,
    password_hash text,
    roles         text[] NOT NULL,
    group_ids     uuid[] NOT NULL,
    revision      integer NOT NULL,
    created_at    timestamptz NOT NULL
  );
  CREATE INDEX person_groups ON person USING gin (group_ids);

  CREATE TABLE person_group (
    id         uuid PRIMARY KEY,
    name       text NOT NULL,
    created_at timestamptz NOT NULL
  );
  CREATE UNIQUE INDEX person_group_name ON person_group (lower(name));

  CREATE TABLE agent (
    id         uuid PRIMARY KEY,
    name       text NOT NULL,
    created_at timestamptz NOT NULL
  );

  CREATE TABLE token (
    digest     text PRIMARY KEY,
    person_id  uuid REFERENCES person ON DELETE CASCADE,
    agent_id   uuid REFERENCES agent ON DELETE CASCADE,
    expires_at timestamptz,
    CHECK ((person_id IS NULL) <> (agent_id IS NULL))
  );
  CREATE INDEX token_person ON token (person_id);
  `,
);
