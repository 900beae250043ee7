import { migration } from '@invigil/platform';

export const attemptTables = migration(
  '2026-12-25T03:40',
  'attempts',
  `
  CREATE TABLE attempt (
    id              uuid PRIMARY KEY,
    person_id       uuid NOT NULL,
    may_see_key     boolean NOT NULL,
    content_id      uuid NOT NULL,
    content_version integer NOT NULL,
    rules_version   integer NOT NULL,
    prompt_version  integer,
    kind            text NOT NULL,
    title           json NOT NULL,
    language        text NOT NULL,
    seed            text NOT NULL,
    status          text NOT NULL,
    revision        integer NOT NULL,
    actions         json NOT NULL,
    model_calls     json NOT NULL,
    request_ids     uuid[] NOT NULL,
    awaits_server   boolean NOT NULL,
    result          json,
    evidence_removed text,
    started_at      timestamptz NOT NULL,
    changed_at      timestamptz NOT NULL,
    ended_at        timestamptz,
    CHECK ((status = 'active') = (ended_at IS NULL)),
    CHECK ((status = 'completed') = (result IS NOT NULL) OR evidence_removed IS NOT DISTINCT FROM 'erased')
  );
  CREATE UNIQUE INDEX attempt_active ON attempt (person_id, content_id) WHERE status = 'active';
  CREATE INDEX attempt_kept ON attempt (ended_at) WHERE evidence_removed IS NULL;
  CREATE INDEX attempt_person ON attempt (person_id, id);
  `,
);
