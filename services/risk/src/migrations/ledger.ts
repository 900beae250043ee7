import { migration } from '@invigil/platform';

export const ledger = migration(
  '2026-12-25T03:40',
  'ledger',
  `
  CREATE TABLE person (
    id          uuid PRIMARY KEY,
    revision    integer NOT NULL DEFAULT 0,
    group_ids   uuid[] NOT NULL DEFAULT '{}',
    xp          integer NOT NULL DEFAULT 0,
    inboxes     integer NOT NULL DEFAULT 0,
    d_prime     float8 NOT NULL DEFAULT 0,
    criterion   float8 NOT NULL DEFAULT 0,
    may_see_key boolean NOT NULL DEFAULT false
  );
  CREATE INDEX person_groups ON person USING gin (group_ids);
  CREATE INDEX person_xp ON person (xp, id);

  -- So that a late or replayed event cannot bring anyone back.
  CREATE TABLE erased_person (id uuid PRIMARY KEY);

  CREATE TABLE result (
    attempt_id uuid PRIMARY KEY,
    person_id  uuid NOT NULL REFERENCES person,
    content_id uuid NOT NULL,
    ended_at   timestamptz NOT NULL,
    completed  json
  );
  CREATE INDEX result_person ON result (person_id, content_id);

  CREATE TABLE member_tally (
    group_id uuid PRIMARY KEY,
    members  integer NOT NULL
  );

  CREATE TABLE risk_tally (
    group_id          uuid,
    dimension         text,
    week              integer,
    people            integer NOT NULL,
    attempts_with_key integer NOT NULL,
    weight            float8 NOT NULL,
    bad               float8 NOT NULL,
    PRIMARY KEY (group_id, dimension, week)
  );

  CREATE TABLE exercise_tally (
    group_id          uuid,
    content_id        uuid,
    people            integer NOT NULL,
    attempts          integer NOT NULL,
    attempts_with_key integer NOT NULL,
    counted_attempts  integer NOT NULL,
    passes            integer NOT NULL,
    points            bigint NOT NULL,
    PRIMARY KEY (group_id, content_id)
  );

  CREATE TABLE question_tally (
    group_id          uuid,
    content_id        uuid,
    version           integer,
    question_id       text,
    option            integer,
    people            integer NOT NULL,
    answers           integer NOT NULL,
    attempts_with_key integer NOT NULL,
    correct           integer NOT NULL,
    PRIMARY KEY (group_id, content_id, version, question_id, option)
  );
  `,
);
