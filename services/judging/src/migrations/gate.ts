import { migration } from '@invigil/platform';

export const gateTables = migration(
  '2026-12-25T03:40',
  'gate',
  `
  CREATE TABLE policy_version (
    version  integer PRIMARY KEY,
    policy   json NOT NULL,
    saved_by uuid,
    saved_at timestamptz NOT NULL
  );
  INSERT INTO policy_version
  VALUES (0, '{"rules":[],"approvalTimeoutSeconds":900,"disabledGuards":[]}', NULL, now());

  CREATE TABLE tool_call (
    id                uuid PRIMARY KEY,
    agent_id          uuid NOT NULL,
    agent_kind        text NOT NULL,
    conversation_id   text,
    tool              text NOT NULL,
    arguments_json    text NOT NULL,
    working_directory text,
    background        json,
    digest            text NOT NULL,
    policy_version    integer NOT NULL,
    decision          text NOT NULL,
    trigger           json NOT NULL,
    reason            json NOT NULL,
    answers           json,
    judge             json,
    circumstances     json,
    refused_call_id   uuid,
    approvals_needed  integer NOT NULL,
    timeout_seconds   integer NOT NULL,
    status            text NOT NULL,
    outcome           text,
    outcome_note      json,
    refused_under     integer,
    evidence_removed  text,
    created_at        timestamptz NOT NULL,
    ruled_at          timestamptz NOT NULL,
    settled_at        timestamptz,
    expires_at        timestamptz
  );
  CREATE INDEX tool_call_by_agent ON tool_call (agent_id, id);
  CREATE INDEX tool_call_open ON tool_call (agent_id, digest) WHERE expires_at IS NOT NULL;
  CREATE INDEX tool_call_refused ON tool_call (agent_id, digest) WHERE refused_under IS NOT NULL;
  CREATE INDEX tool_call_kept ON tool_call (ruled_at) WHERE evidence_removed IS NULL;
  CREATE INDEX tool_call_standing ON tool_call (refused_call_id) WHERE refused_call_id IS NOT NULL;
  CREATE INDEX tool_call_not_allowed ON tool_call (decision, id) WHERE decision <> 'allow';

  CREATE TABLE vote (
    call_id  uuid NOT NULL REFERENCES tool_call ON DELETE CASCADE,
    voter_id uuid NOT NULL,
    approve  boolean NOT NULL,
    note     json,
    cast_at  timestamptz NOT NULL,
    PRIMARY KEY (call_id, voter_id)
  );

  CREATE TABLE rule_proposal (
    id             uuid PRIMARY KEY,
    call_id        uuid NOT NULL REFERENCES tool_call ON DELETE CASCADE,
    rule           json NOT NULL,
    status         text NOT NULL,
    proposed_by    uuid NOT NULL,
    proposed_at    timestamptz NOT NULL,
    settled_by     uuid,
    settled_at     timestamptz,
    policy_version integer
  );
  CREATE INDEX rule_proposal_by_call ON rule_proposal (call_id);
  `,
);
