import { migration } from '@invigil/platform';

export const assignments = migration(
  '2026-12-25T03:45',
  'assignments',
  `
  CREATE TABLE assignment (
    id                 uuid PRIMARY KEY,
    series_id          uuid NOT NULL,
    round              integer NOT NULL,
    state              text NOT NULL,
    origin             text NOT NULL,
    principle          text,
    created_by         uuid,
    content_id         uuid NOT NULL,
    kind               text NOT NULL,
    title              json NOT NULL,
    stages             json NOT NULL,
    person_ids         uuid[] NOT NULL,
    group_ids          uuid[] NOT NULL,
    starts_at          timestamptz NOT NULL,
    due_at             timestamptz NOT NULL,
    closes_at          timestamptz,
    pass_mark          integer NOT NULL,
    attempt_limit      integer,
    remind_days_before integer NOT NULL,
    repeat_every_days  integer,
    UNIQUE (series_id, round)
  );
  CREATE INDEX assignment_origin ON assignment (origin, id);
  CREATE INDEX assignment_audience ON assignment USING gin ((person_ids || group_ids));

  CREATE TABLE enrolment (
    assignment_id uuid REFERENCES assignment,
    person_id     uuid REFERENCES person,
    status        text NOT NULL,
    stages        json NOT NULL,
    unlockable    boolean NOT NULL,
    completed_at  timestamptz,
    left_at       timestamptz,
    reminded      text,
    PRIMARY KEY (assignment_id, person_id)
  );
  CREATE INDEX enrolment_person ON enrolment (person_id);
  CREATE INDEX enrolment_unlockable ON enrolment (assignment_id) WHERE unlockable;

  CREATE TABLE enrolment_tally (
    assignment_id uuid REFERENCES assignment,
    status        text,
    people        integer NOT NULL,
    PRIMARY KEY (assignment_id, status)
  );
  `,
);
