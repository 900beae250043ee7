import { migration } from '@invigil/platform';

export const oversightTables = migration(
  '2026-12-25T04:45',
  'oversight',
  `
  ALTER TABLE tool_call ADD standing_fault text, ADD practice json;
  CREATE INDEX tool_call_practice ON tool_call (id) WHERE practice IS NOT NULL;

  CREATE TABLE agent_standing (
    agent_id uuid PRIMARY KEY,
    revision integer NOT NULL,
    is_tied  boolean NOT NULL,
    run      json
  );

  CREATE TABLE practice_rate (
    per_day double precision NOT NULL,
    due_at  timestamptz NOT NULL
  );
  INSERT INTO practice_rate VALUES (0, now());
  `,
);
