import { migration } from '@invigil/platform';

export const examTables = migration(
  '2026-12-25T03:40',
  'exams',
  `
  CREATE TABLE exam_run (
    id            uuid PRIMARY KEY,
    status        text NOT NULL,
    candidate     json NOT NULL,
    suite         text,
    scenarios     json NOT NULL,
    settings      json NOT NULL,
    rules_version integer NOT NULL,
    schedule_id   uuid,
    firing        text UNIQUE,
    rerun_of      uuid,
    regrade       json,
    may_see_key   boolean NOT NULL DEFAULT false,
    started_by    uuid,
    progress      json,
    verdict       text,
    figures       json,
    comparison    json,
    problem       text,
    created_at    timestamptz NOT NULL DEFAULT now(),
    watched_at    timestamptz NOT NULL DEFAULT now(),
    busy_at       timestamptz NOT NULL DEFAULT now(),
    ended_at      timestamptz
  );
  CREATE INDEX exam_run_schedule ON exam_run (schedule_id, id);
  CREATE INDEX exam_run_candidate ON exam_run ((candidate ->> 'name'), id);
  CREATE INDEX exam_run_analyst ON exam_run ((candidate ->> 'id'), id);
  CREATE INDEX exam_run_running ON exam_run (id) WHERE status = 'running';

  CREATE TABLE exam_sitting (
    id          uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    run_id      uuid NOT NULL REFERENCES exam_run ON DELETE CASCADE,
    position    integer NOT NULL,
    content_id  uuid NOT NULL,
    version     integer NOT NULL,
    repeat      integer NOT NULL,
    salt        uuid NOT NULL DEFAULT gen_random_uuid(),
    status      text NOT NULL DEFAULT 'pending',
    lease_id    uuid,
    leased_by   uuid,
    leased_at   timestamptz,
    rounds      integer NOT NULL DEFAULT 0,
    calls       integer NOT NULL DEFAULT 0,
    verdict     json,
    quality     json,
    quality_due boolean NOT NULL DEFAULT false,
    grade       json,
    correct     boolean,
    rules_version integer,
    tokens      integer,
    duration_ms double precision,
    evidence_removed text,
    ended_at    timestamptz,
    UNIQUE (run_id, position)
  );
  CREATE INDEX exam_sitting_lease ON exam_sitting (lease_id) WHERE lease_id IS NOT NULL;
  CREATE INDEX exam_sitting_kept ON exam_sitting (run_id) WHERE evidence_removed IS NULL;
  CREATE INDEX exam_sitting_pending ON exam_sitting (run_id, position) WHERE status = 'pending';

  -- By lease, so that the calls of a lease that was put back count for nothing. A re-run shares them.
  CREATE TABLE exam_round (
    lease_id uuid NOT NULL,
    round    integer NOT NULL,
    calls    json NOT NULL,
    made_at  timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (lease_id, round)
  );
  CREATE INDEX exam_round_age ON exam_round (made_at);

  CREATE TABLE exam_schedule (
    id            uuid PRIMARY KEY,
    name          text NOT NULL UNIQUE,
    suite         text NOT NULL,
    tags          json NOT NULL,
    candidate     json NOT NULL,
    cron          text NOT NULL,
    time_zone     text NOT NULL,
    settings      json NOT NULL,
    paused        boolean NOT NULL,
    pinned_run_id uuid REFERENCES exam_run,
    created_by    uuid NOT NULL,
    created_at    timestamptz NOT NULL
  );
  `,
);
