import { migration } from '@invigil/platform';

export const accounts = migration(
  '2026-12-25T03:00',
  'accounts',
  `
  CREATE TABLE person (
    id            uuid PRIMARY KEY,
    email         text NOT NULL UNIQUE CHECK (email = lower(email)),
    name          text NOT NULL,
    search_text   text NOT NULL,
    password_hash text,
    sso_issuer    text,
    sso_subject   text,
    roles         text[] NOT NULL,
    group_ids     uuid[] NOT NULL,
    active        boolean NOT NULL,
    revision      integer NOT NULL,
    created_at    timestamptz NOT NULL
  );
  CREATE INDEX person_groups ON person USING gin (group_ids);
  CREATE INDEX person_admins ON person (id) WHERE active AND 'admin' = ANY (roles);
  CREATE UNIQUE INDEX person_sso ON person (sso_issuer, sso_subject) WHERE sso_subject IS NOT NULL;

  -- The database may have the extension already, in a schema that is not on this service's path.
  CREATE EXTENSION IF NOT EXISTS pg_trgm;
  DO $$ BEGIN
    EXECUTE format(
      'CREATE INDEX person_search ON person USING gin (search_text %s.gin_trgm_ops)',
      (SELECT extnamespace::regnamespace FROM pg_extension WHERE extname = 'pg_trgm'));
  END $$;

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
    id         uuid PRIMARY KEY,
    digest     text NOT NULL UNIQUE,
    kind       text NOT NULL,
    holder_id  uuid NOT NULL,
    name       text,
    created_at timestamptz NOT NULL,
    expires_at timestamptz
  );
  CREATE INDEX token_holder ON token (holder_id, id);

  CREATE TABLE link (
    id         uuid PRIMARY KEY,
    digest     text NOT NULL UNIQUE,
    person_id  uuid NOT NULL REFERENCES person ON DELETE CASCADE,
    purpose    text NOT NULL,
    expires_at timestamptz NOT NULL
  );
  CREATE INDEX link_person ON link (person_id);

  CREATE TABLE throttle (
    key      text PRIMARY KEY,
    attempts integer NOT NULL,
    ends_at  timestamptz NOT NULL
  );
  `,
);
