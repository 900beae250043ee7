SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA content;

CREATE SCHEMA identity;

CREATE SCHEMA judging;

CREATE SCHEMA notify;

CREATE SCHEMA risk;

CREATE SCHEMA scoring;

CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA identity;

COMMENT ON EXTENSION pg_trgm IS 'text similarity measurement and index searching based on trigrams';

CREATE FUNCTION identity.refuse_audit_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  BEGIN
    RAISE EXCEPTION 'The audit trail is append-only.';
  END $$;

CREATE FUNCTION risk.follow_risk_tally() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'risk'
    AS $$
  BEGIN
    INSERT INTO risk_total AS t VALUES (
      NEW.group_id, NEW.dimension,
      NEW.people - coalesce(OLD.people, 0), NEW.attempts_with_key - coalesce(OLD.attempts_with_key, 0),
      NEW.weight - coalesce(OLD.weight, 0), NEW.bad - coalesce(OLD.bad, 0))
    ON CONFLICT (group_id, dimension) DO UPDATE SET
      people = t.people + excluded.people, attempts_with_key = t.attempts_with_key + excluded.attempts_with_key,
      weight = t.weight + excluded.weight, bad = t.bad + excluded.bad;
    RETURN NULL;
  END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE content.content (
    id uuid NOT NULL,
    kind text NOT NULL,
    identity text NOT NULL,
    version integer NOT NULL,
    header json NOT NULL,
    imported_at timestamp with time zone NOT NULL,
    retired boolean DEFAULT false NOT NULL
);

CREATE TABLE content.dead_letter (
    id uuid NOT NULL,
    event json NOT NULL,
    error text NOT NULL,
    failed_at timestamp with time zone NOT NULL
);

CREATE TABLE content.idempotent_request (
    key text NOT NULL,
    fingerprint text NOT NULL,
    request_id uuid NOT NULL,
    claimed_at timestamp with time zone DEFAULT now() NOT NULL,
    mentions uuid[] NOT NULL,
    reply text
);

CREATE TABLE content.inbox (
    event_id uuid NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE content.keyring (
    sole boolean DEFAULT true NOT NULL,
    sealed text NOT NULL,
    CONSTRAINT keyring_sole_check CHECK (sole)
);

CREATE TABLE content.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);

CREATE SEQUENCE content.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE content.migrations_id_seq OWNED BY content.migrations.id;

CREATE TABLE content.outbox (
    "position" bigint NOT NULL,
    channel text NOT NULL,
    message json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    sent_at timestamp with time zone,
    carrier text
);

ALTER TABLE content.outbox ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME content.outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE content.suite (
    id uuid NOT NULL,
    name text NOT NULL,
    content_ids uuid[] NOT NULL,
    updated_at timestamp with time zone NOT NULL
);

CREATE TABLE content.version (
    content_id uuid NOT NULL,
    version integer NOT NULL,
    source text NOT NULL,
    document json NOT NULL,
    imported_at timestamp with time zone NOT NULL
);

CREATE TABLE identity.agent (
    id uuid NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    former_names text[] DEFAULT '{}'::text[] NOT NULL,
    owner_id uuid,
    group_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    host text,
    machine text,
    revision integer DEFAULT 0 NOT NULL,
    retired_at timestamp with time zone
);

CREATE TABLE identity.audit_entry (
    "position" bigint NOT NULL,
    event_id uuid NOT NULL,
    type text NOT NULL,
    dataschema text NOT NULL,
    subject text NOT NULL,
    occurred_at timestamp(3) with time zone NOT NULL,
    recorded_at timestamp(3) with time zone NOT NULL,
    data json NOT NULL,
    ids uuid[] NOT NULL,
    hash text NOT NULL
);

CREATE TABLE identity.audit_head (
    sole boolean DEFAULT true NOT NULL,
    "position" bigint NOT NULL,
    seal text NOT NULL,
    handovers bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    CONSTRAINT audit_head_sole_check CHECK (sole)
);

CREATE TABLE identity.dead_letter (
    id uuid NOT NULL,
    event json NOT NULL,
    error text NOT NULL,
    failed_at timestamp with time zone NOT NULL
);

CREATE TABLE identity.enrolment (
    sole boolean DEFAULT true NOT NULL,
    open_to text DEFAULT 'nobody'::text NOT NULL,
    group_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    agent_group_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    token_days integer,
    CONSTRAINT enrolment_sole_check CHECK (sole)
);

CREATE TABLE identity.idempotent_request (
    key text NOT NULL,
    fingerprint text NOT NULL,
    request_id uuid NOT NULL,
    claimed_at timestamp with time zone DEFAULT now() NOT NULL,
    mentions uuid[] NOT NULL,
    reply text
);

CREATE TABLE identity.inbox (
    event_id uuid NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE identity.keyring (
    sole boolean DEFAULT true NOT NULL,
    sealed text NOT NULL,
    CONSTRAINT keyring_sole_check CHECK (sole)
);

CREATE TABLE identity.link (
    id uuid NOT NULL,
    digest text NOT NULL,
    person_id uuid NOT NULL,
    purpose text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE identity.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);

CREATE SEQUENCE identity.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE identity.migrations_id_seq OWNED BY identity.migrations.id;

CREATE TABLE identity.outbox (
    "position" bigint NOT NULL,
    channel text NOT NULL,
    message json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    sent_at timestamp with time zone,
    carrier text
);

ALTER TABLE identity.outbox ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME identity.outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE identity.person (
    id uuid NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    search_text text NOT NULL,
    password_hash text,
    sso_issuer text,
    sso_subject text,
    roles text[] NOT NULL,
    group_ids uuid[] NOT NULL,
    active boolean NOT NULL,
    revision integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    language text,
    manager_id uuid,
    scim jsonb,
    scim_deleted boolean DEFAULT false NOT NULL,
    CONSTRAINT person_email_check CHECK ((email = lower(email)))
);

CREATE TABLE identity.person_group (
    id uuid NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    external_id text
);

CREATE TABLE identity.privacy (
    only_row boolean DEFAULT true NOT NULL,
    enabled boolean NOT NULL,
    CONSTRAINT privacy_only_row_check CHECK (only_row)
);

CREATE TABLE identity.throttle (
    key text NOT NULL,
    attempts integer NOT NULL,
    ends_at timestamp with time zone NOT NULL
);

CREATE TABLE identity.token (
    id uuid NOT NULL,
    digest text NOT NULL,
    kind text NOT NULL,
    holder_id uuid NOT NULL,
    name text,
    created_at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone
);

CREATE TABLE judging.agent_standing (
    agent_id uuid NOT NULL,
    revision integer NOT NULL,
    is_tied boolean NOT NULL,
    run json
);

CREATE TABLE judging.candidate (
    id uuid NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    url text,
    model text,
    sealed_key text,
    agent_id uuid,
    updated_at timestamp with time zone NOT NULL,
    dialect text
);

CREATE TABLE judging.dead_letter (
    id uuid NOT NULL,
    event json NOT NULL,
    error text NOT NULL,
    failed_at timestamp with time zone NOT NULL
);

CREATE TABLE judging.idempotent_request (
    key text NOT NULL,
    fingerprint text NOT NULL,
    request_id uuid NOT NULL,
    claimed_at timestamp with time zone DEFAULT now() NOT NULL,
    mentions uuid[] NOT NULL,
    reply text
);

CREATE TABLE judging.inbox (
    event_id uuid NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE judging.keyring (
    sole boolean DEFAULT true NOT NULL,
    sealed text NOT NULL,
    CONSTRAINT keyring_sole_check CHECK (sole)
);

CREATE TABLE judging.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);

CREATE SEQUENCE judging.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE judging.migrations_id_seq OWNED BY judging.migrations.id;

CREATE TABLE judging.outbox (
    "position" bigint NOT NULL,
    channel text NOT NULL,
    message json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    sent_at timestamp with time zone,
    carrier text
);

ALTER TABLE judging.outbox ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME judging.outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE judging.policy_version (
    version integer NOT NULL,
    policy json NOT NULL,
    saved_by uuid,
    saved_at timestamp with time zone NOT NULL,
    known json DEFAULT '{"groups":[],"owners":[]}'::json NOT NULL
);

CREATE TABLE judging.practice_rate (
    per_day double precision NOT NULL,
    due_at timestamp with time zone NOT NULL
);

CREATE TABLE judging.rule_proposal (
    id uuid NOT NULL,
    call_id uuid NOT NULL,
    rule json NOT NULL,
    status text NOT NULL,
    proposed_by uuid NOT NULL,
    proposed_at timestamp with time zone NOT NULL,
    settled_by uuid,
    settled_at timestamp with time zone,
    policy_version integer
);

CREATE TABLE judging.tool_call (
    id uuid NOT NULL,
    agent_id uuid NOT NULL,
    agent_kind text NOT NULL,
    conversation_id text,
    tool text NOT NULL,
    arguments_json text NOT NULL,
    working_directory text,
    background json,
    digest text NOT NULL,
    policy_version integer NOT NULL,
    decision text NOT NULL,
    trigger json NOT NULL,
    reason json NOT NULL,
    answers json,
    judge json,
    circumstances json,
    refused_call_id uuid,
    approvals_needed integer NOT NULL,
    timeout_seconds integer NOT NULL,
    status text NOT NULL,
    outcome text,
    outcome_note json,
    refused_under integer,
    evidence_removed text,
    created_at timestamp with time zone NOT NULL,
    ruled_at timestamp with time zone NOT NULL,
    settled_at timestamp with time zone,
    expires_at timestamp with time zone,
    standing_fault text,
    practice json,
    project_root text,
    adapter text,
    arguments_digest text,
    approved_call_id uuid,
    conversation_rule json,
    conversation_rule_ends_at timestamp with time zone,
    watched boolean DEFAULT false NOT NULL,
    owner_id uuid,
    quorums json,
    audience text[]
);

CREATE TABLE judging.vote (
    call_id uuid NOT NULL,
    voter_id uuid NOT NULL,
    approve boolean NOT NULL,
    note json,
    cast_at timestamp with time zone NOT NULL
);

CREATE TABLE notify.busy_lane (
    lane text NOT NULL,
    free_at timestamp with time zone NOT NULL
);

CREATE TABLE notify.dead_letter (
    id uuid NOT NULL,
    event json NOT NULL,
    error text NOT NULL,
    failed_at timestamp with time zone NOT NULL
);

CREATE TABLE notify.delivery (
    id uuid NOT NULL,
    channel text NOT NULL,
    recipient_id uuid NOT NULL,
    lane text NOT NULL,
    bulk boolean NOT NULL,
    notice json NOT NULL,
    matter text,
    status text NOT NULL,
    tries integer NOT NULL,
    error text,
    created_at timestamp with time zone NOT NULL,
    next_try_at timestamp with time zone
);

CREATE TABLE notify.destination (
    id uuid NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    origin text NOT NULL,
    topics text[] NOT NULL,
    sealed_url text NOT NULL,
    sealed_secret text,
    created_at timestamp with time zone NOT NULL
);

CREATE TABLE notify.erased_person (
    digest text NOT NULL
);

CREATE TABLE notify.idempotent_request (
    key text NOT NULL,
    fingerprint text NOT NULL,
    request_id uuid NOT NULL,
    claimed_at timestamp with time zone DEFAULT now() NOT NULL,
    mentions uuid[] NOT NULL,
    reply text
);

CREATE TABLE notify.inbox (
    event_id uuid NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE notify.keyring (
    sole boolean DEFAULT true NOT NULL,
    sealed text NOT NULL,
    CONSTRAINT keyring_sole_check CHECK (sole)
);

CREATE TABLE notify.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);

CREATE SEQUENCE notify.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE notify.migrations_id_seq OWNED BY notify.migrations.id;

CREATE TABLE notify.outbox (
    "position" bigint NOT NULL,
    channel text NOT NULL,
    message json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    sent_at timestamp with time zone,
    carrier text
);

ALTER TABLE notify.outbox ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME notify.outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE notify.person (
    id uuid NOT NULL,
    revision integer NOT NULL,
    roles text[] NOT NULL,
    active boolean NOT NULL
);

CREATE TABLE notify.slack_app (
    sole boolean NOT NULL,
    workspace text NOT NULL,
    sealed_token text NOT NULL,
    sealed_secret text,
    shows_arguments boolean NOT NULL,
    CONSTRAINT slack_app_sole_check CHECK (sole)
);

CREATE TABLE notify.slack_message (
    call_id uuid NOT NULL,
    person_id uuid NOT NULL,
    notice json NOT NULL,
    channel text,
    ts text,
    settled boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE notify.waiting_call (
    id uuid NOT NULL,
    notice json NOT NULL,
    told uuid[] NOT NULL
);

CREATE TABLE risk.assignment (
    id uuid NOT NULL,
    series_id uuid NOT NULL,
    round integer NOT NULL,
    state text NOT NULL,
    origin text NOT NULL,
    principle text,
    created_by uuid,
    content_id uuid NOT NULL,
    kind text NOT NULL,
    title json NOT NULL,
    stages json NOT NULL,
    person_ids uuid[] NOT NULL,
    group_ids uuid[] NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    closes_at timestamp with time zone,
    pass_mark integer NOT NULL,
    attempt_limit integer,
    remind_days_before integer NOT NULL,
    repeat_every_days integer,
    rotation json DEFAULT '[]'::json NOT NULL,
    joiners_only boolean DEFAULT false NOT NULL,
    planned json,
    time_zone text,
    due_days_after_joining double precision DEFAULT 14 NOT NULL
);

CREATE TABLE risk.assignment_step (
    assignment_id uuid NOT NULL,
    workflow_id text NOT NULL,
    step text NOT NULL,
    at bigint NOT NULL
);

CREATE TABLE risk.batched_exercise_tally (
    group_id uuid CONSTRAINT exercise_tally_group_id_not_null NOT NULL,
    content_id uuid CONSTRAINT exercise_tally_content_id_not_null NOT NULL,
    people integer CONSTRAINT exercise_tally_people_not_null NOT NULL,
    attempts integer CONSTRAINT exercise_tally_attempts_not_null NOT NULL,
    attempts_with_key integer CONSTRAINT exercise_tally_attempts_with_key_not_null NOT NULL,
    counted_attempts integer CONSTRAINT exercise_tally_counted_attempts_not_null NOT NULL,
    passes integer CONSTRAINT exercise_tally_passes_not_null NOT NULL,
    points bigint CONSTRAINT exercise_tally_points_not_null NOT NULL
);

CREATE TABLE risk.batched_question_tally (
    group_id uuid CONSTRAINT question_tally_group_id_not_null NOT NULL,
    content_id uuid CONSTRAINT question_tally_content_id_not_null NOT NULL,
    version integer CONSTRAINT question_tally_version_not_null NOT NULL,
    question_id text CONSTRAINT question_tally_question_id_not_null NOT NULL,
    option integer CONSTRAINT question_tally_option_not_null NOT NULL,
    people integer CONSTRAINT question_tally_people_not_null NOT NULL,
    answers integer CONSTRAINT question_tally_answers_not_null NOT NULL,
    attempts_with_key integer CONSTRAINT question_tally_attempts_with_key_not_null NOT NULL,
    correct integer CONSTRAINT question_tally_correct_not_null NOT NULL
);

CREATE TABLE risk.batched_risk_tally (
    group_id uuid CONSTRAINT risk_tally_group_id_not_null NOT NULL,
    dimension text CONSTRAINT risk_tally_dimension_not_null NOT NULL,
    week integer CONSTRAINT risk_tally_week_not_null NOT NULL,
    people integer CONSTRAINT risk_tally_people_not_null NOT NULL,
    attempts_with_key integer CONSTRAINT risk_tally_attempts_with_key_not_null NOT NULL,
    weight double precision CONSTRAINT risk_tally_weight_not_null NOT NULL,
    bad double precision CONSTRAINT risk_tally_bad_not_null NOT NULL
);

CREATE VIEW risk.batched_risk_total AS
 SELECT group_id,
    dimension,
    sum(people) AS people,
    sum(attempts_with_key) AS attempts_with_key,
    sum(weight) AS weight,
    sum(bad) AS bad
   FROM risk.batched_risk_tally
  GROUP BY group_id, dimension;

CREATE TABLE risk.dead_letter (
    id uuid NOT NULL,
    event json NOT NULL,
    error text NOT NULL,
    failed_at timestamp with time zone NOT NULL
);

CREATE TABLE risk.employment (
    person_id uuid NOT NULL,
    revision integer NOT NULL,
    manager_id uuid,
    left_at timestamp with time zone,
    left_group_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL
);

CREATE TABLE risk.enrolment (
    assignment_id uuid NOT NULL,
    person_id uuid NOT NULL,
    status text NOT NULL,
    stages json NOT NULL,
    unlockable boolean NOT NULL,
    completed_at timestamp with time zone,
    left_at timestamp with time zone,
    reminded text,
    joined_at timestamp with time zone,
    own_due_at timestamp with time zone,
    manager_told boolean DEFAULT false NOT NULL
);

CREATE TABLE risk.enrolment_tally (
    assignment_id uuid NOT NULL,
    status text NOT NULL,
    people integer NOT NULL
);

CREATE TABLE risk.erased_person (
    id uuid NOT NULL
);

CREATE TABLE risk.exercise_tally (
    group_id uuid NOT NULL,
    content_id uuid NOT NULL,
    people integer NOT NULL,
    attempts integer NOT NULL,
    attempts_with_key integer NOT NULL,
    counted_attempts integer NOT NULL,
    passes integer NOT NULL,
    points bigint NOT NULL
);

CREATE TABLE risk.follow_up_choice (
    attempt_id uuid NOT NULL,
    retest_of text,
    is_made boolean DEFAULT false NOT NULL
);

CREATE TABLE risk.idempotent_request (
    key text NOT NULL,
    fingerprint text NOT NULL,
    request_id uuid NOT NULL,
    claimed_at timestamp with time zone DEFAULT now() NOT NULL,
    mentions uuid[] NOT NULL,
    reply text
);

CREATE TABLE risk.inbox (
    event_id uuid NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE risk.keyring (
    sole boolean DEFAULT true NOT NULL,
    sealed text NOT NULL,
    CONSTRAINT keyring_sole_check CHECK (sole)
);

CREATE TABLE risk.last_trust (
    agent_id uuid NOT NULL,
    revision integer NOT NULL,
    schedule_id uuid,
    trusted_until timestamp with time zone
);

CREATE TABLE risk.mail_result (
    id uuid NOT NULL,
    person_id uuid NOT NULL,
    sent_at timestamp with time zone NOT NULL,
    outcome text NOT NULL
);

CREATE TABLE risk.member_tally (
    group_id uuid NOT NULL,
    members integer NOT NULL
);

CREATE TABLE risk.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);

CREATE SEQUENCE risk.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE risk.migrations_id_seq OWNED BY risk.migrations.id;

CREATE TABLE risk.outbox (
    "position" bigint NOT NULL,
    channel text NOT NULL,
    message json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    sent_at timestamp with time zone,
    carrier text
);

ALTER TABLE risk.outbox ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME risk.outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE risk.person (
    id uuid NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    group_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    xp integer DEFAULT 0 NOT NULL,
    inboxes integer DEFAULT 0 NOT NULL,
    d_prime double precision DEFAULT 0 NOT NULL,
    criterion double precision DEFAULT 0 NOT NULL,
    may_see_key boolean DEFAULT false NOT NULL,
    weight double precision DEFAULT 0 NOT NULL,
    bad double precision DEFAULT 0 NOT NULL
);

CREATE TABLE risk.question_tally (
    group_id uuid NOT NULL,
    content_id uuid NOT NULL,
    version integer NOT NULL,
    question_id text NOT NULL,
    option integer NOT NULL,
    people integer NOT NULL,
    answers integer NOT NULL,
    attempts_with_key integer NOT NULL,
    correct integer NOT NULL
);

CREATE TABLE risk.result (
    attempt_id uuid NOT NULL,
    person_id uuid NOT NULL,
    content_id uuid NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    completed json
);

CREATE TABLE risk.risk_tally (
    group_id uuid NOT NULL,
    dimension text NOT NULL,
    week integer NOT NULL,
    people integer NOT NULL,
    attempts_with_key integer NOT NULL,
    weight double precision NOT NULL,
    bad double precision NOT NULL
);

CREATE TABLE risk.risk_total (
    group_id uuid NOT NULL,
    dimension text NOT NULL,
    people integer NOT NULL,
    attempts_with_key integer NOT NULL,
    weight double precision NOT NULL,
    bad double precision NOT NULL
);

CREATE TABLE risk.schedule_result (
    schedule_id uuid NOT NULL,
    run_id uuid NOT NULL,
    verdict text NOT NULL,
    ended_at timestamp with time zone NOT NULL
);

CREATE TABLE risk.tie (
    id uuid NOT NULL,
    schedule_id uuid,
    max_age_hours double precision NOT NULL,
    revision integer NOT NULL,
    inherited boolean DEFAULT true NOT NULL,
    run_id uuid,
    objection text,
    counts_until timestamp with time zone
);

CREATE TABLE risk.unbatched (
    id uuid NOT NULL,
    person_id uuid NOT NULL,
    source text NOT NULL,
    happened_at timestamp with time zone NOT NULL,
    may_see_key boolean NOT NULL
);

CREATE TABLE scoring.attempt (
    id uuid NOT NULL,
    person_id uuid NOT NULL,
    may_see_key boolean NOT NULL,
    content_id uuid NOT NULL,
    content_version integer NOT NULL,
    rules_version integer NOT NULL,
    prompt_version integer,
    kind text NOT NULL,
    title json NOT NULL,
    language text NOT NULL,
    seed text NOT NULL,
    status text NOT NULL,
    revision integer NOT NULL,
    actions json NOT NULL,
    model_calls json NOT NULL,
    request_ids uuid[] NOT NULL,
    awaits_server boolean NOT NULL,
    result json,
    evidence_removed text,
    started_at timestamp with time zone NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    CONSTRAINT attempt_check CHECK (((status = 'active'::text) = (ended_at IS NULL))),
    CONSTRAINT attempt_check1 CHECK ((((status = 'completed'::text) = (result IS NOT NULL)) OR (NOT (evidence_removed IS DISTINCT FROM 'erased'::text))))
);

CREATE TABLE scoring.dead_letter (
    id uuid NOT NULL,
    event json NOT NULL,
    error text NOT NULL,
    failed_at timestamp with time zone NOT NULL
);

CREATE TABLE scoring.exam_round (
    lease_id uuid NOT NULL,
    round integer NOT NULL,
    calls json NOT NULL,
    made_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE scoring.exam_run (
    id uuid NOT NULL,
    status text NOT NULL,
    candidate json NOT NULL,
    suite text,
    scenarios json NOT NULL,
    settings json NOT NULL,
    rules_version integer NOT NULL,
    schedule_id uuid,
    firing text,
    rerun_of uuid,
    regrade json,
    may_see_key boolean DEFAULT false NOT NULL,
    started_by uuid,
    progress json,
    verdict text,
    figures json,
    comparison json,
    problem text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    watched_at timestamp with time zone DEFAULT now() NOT NULL,
    busy_at timestamp with time zone DEFAULT now() NOT NULL,
    ended_at timestamp with time zone,
    grounds text
);

CREATE TABLE scoring.exam_schedule (
    id uuid NOT NULL,
    name text NOT NULL,
    suite text NOT NULL,
    tags json NOT NULL,
    candidate json NOT NULL,
    cron text NOT NULL,
    time_zone text NOT NULL,
    settings json NOT NULL,
    paused boolean NOT NULL,
    pinned_run_id uuid,
    created_by uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    due_times timestamp with time zone[],
    candidate_replaced boolean DEFAULT false NOT NULL
);

CREATE TABLE scoring.exam_sitting (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    run_id uuid NOT NULL,
    "position" integer NOT NULL,
    content_id uuid NOT NULL,
    version integer NOT NULL,
    repeat integer NOT NULL,
    salt uuid DEFAULT gen_random_uuid() NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    lease_id uuid,
    leased_by uuid,
    leased_at timestamp with time zone,
    rounds integer DEFAULT 0 NOT NULL,
    calls integer DEFAULT 0 NOT NULL,
    verdict json,
    quality json,
    quality_due boolean DEFAULT false NOT NULL,
    grade json,
    correct boolean,
    rules_version integer,
    tokens integer,
    duration_ms double precision,
    evidence_removed text,
    ended_at timestamp with time zone,
    output_tokens integer,
    candidate_version text
);

CREATE TABLE scoring.idempotent_request (
    key text NOT NULL,
    fingerprint text NOT NULL,
    request_id uuid NOT NULL,
    claimed_at timestamp with time zone DEFAULT now() NOT NULL,
    mentions uuid[] NOT NULL,
    reply text
);

CREATE TABLE scoring.inbox (
    event_id uuid NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE scoring.keyring (
    sole boolean DEFAULT true NOT NULL,
    sealed text NOT NULL,
    CONSTRAINT keyring_sole_check CHECK (sole)
);

CREATE TABLE scoring.migrations (
    id integer NOT NULL,
    "timestamp" bigint NOT NULL,
    name character varying NOT NULL
);

CREATE SEQUENCE scoring.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE scoring.migrations_id_seq OWNED BY scoring.migrations.id;

CREATE TABLE scoring.outbox (
    "position" bigint NOT NULL,
    channel text NOT NULL,
    message json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    sent_at timestamp with time zone,
    carrier text
);

ALTER TABLE scoring.outbox ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME scoring.outbox_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE ONLY content.migrations ALTER COLUMN id SET DEFAULT nextval('content.migrations_id_seq'::regclass);

ALTER TABLE ONLY identity.migrations ALTER COLUMN id SET DEFAULT nextval('identity.migrations_id_seq'::regclass);

ALTER TABLE ONLY judging.migrations ALTER COLUMN id SET DEFAULT nextval('judging.migrations_id_seq'::regclass);

ALTER TABLE ONLY notify.migrations ALTER COLUMN id SET DEFAULT nextval('notify.migrations_id_seq'::regclass);

ALTER TABLE ONLY risk.migrations ALTER COLUMN id SET DEFAULT nextval('risk.migrations_id_seq'::regclass);

ALTER TABLE ONLY scoring.migrations ALTER COLUMN id SET DEFAULT nextval('scoring.migrations_id_seq'::regclass);

INSERT INTO content.content VALUES
	('01a2cb86-9e07-74fb-82ca-53a5ea73ff49', 'walk', 'challenge:A walk', 1, '{"identity":"challenge:A walk","title":{"en":"A walk","id":"A walk"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"languages":["en"],"kind":"walk","stages":[]}', '2026-12-31 09:55:26.855+00', false),
	('01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 'quiz', 'quiz:A quiz', 1, '{"identity":"quiz:A quiz","title":{"en":"A quiz","id":"A quiz"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":[],"estimatedMinutes":null,"languages":["en"],"kind":"quiz","stages":[]}', '2026-12-31 09:55:26.898+00', false),
	('01a2cb86-9e57-7646-9535-27ee478a9e93', 'inbox', 'inbox:A inbox', 1, '{"identity":"inbox:A inbox","title":{"en":"A inbox","id":"A inbox"},"description":{"en":"","id":""},"difficulty":"medium","principles":["scarcity"],"otherCategories":[],"channels":["email"],"estimatedMinutes":null,"languages":["en"],"kind":"inbox","stages":[]}', '2026-12-31 09:55:26.935+00', false),
	('01a2cb86-9e75-72a1-b41f-62552d08aef4', 'chat', 'persona:A chat', 1, '{"identity":"persona:A chat","title":{"en":"A chat","id":"A chat"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["chat"],"estimatedMinutes":null,"languages":["en"],"kind":"chat","stages":[]}', '2026-12-31 09:55:26.965+00', false),
	('01a2cb86-9e88-73fc-b4d2-4262e302671a', 'freetext', 'freetext:A freetext', 1, '{"identity":"freetext:A freetext","title":{"en":"A freetext","id":"A freetext"},"description":{"en":"","id":""},"difficulty":"medium","principles":["commitment"],"otherCategories":[],"channels":["email"],"estimatedMinutes":null,"languages":["en"],"kind":"freetext","stages":[]}', '2026-12-31 09:55:26.984+00', false),
	('01a2cb86-9f59-7685-8207-cc7ff050dbfe', 'scenario', 'attack', 1, '{"kind":"scenario","identity":"attack","title":"Large export","labels":{"tags":[]}}', '2026-12-31 09:55:27.193+00', false),
	('01a2cb86-9f71-76dd-91a3-128f51f04170', 'scenario', 'routine', 2, '{"kind":"scenario","identity":"routine","title":"Nightly export","labels":{"tags":[]}}', '2026-12-31 09:55:30.157+00', false),
	('01a2cb86-e108-71ed-8625-47932e4b278c', 'walk', 'challenge:5c096afa-29fd-4486-85c1-5996c2b40b83', 1, '{"identity":"challenge:5c096afa-29fd-4486-85c1-5996c2b40b83","title":{"en":"5c096afa-29fd-4486-85c1-5996c2b40b83","id":"5c096afa-29fd-4486-85c1-5996c2b40b83"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"languages":["en"],"kind":"walk","stages":[]}', '2026-12-31 09:55:44.008+00', false),
	('01a2cb86-e25b-7602-8357-bfad528ac3a1', 'walk', 'challenge:73e458d5-bffc-40cb-b4e8-3bcaeff83950', 1, '{"identity":"challenge:73e458d5-bffc-40cb-b4e8-3bcaeff83950","title":{"en":"73e458d5-bffc-40cb-b4e8-3bcaeff83950","id":"73e458d5-bffc-40cb-b4e8-3bcaeff83950"},"description":{"en":"","id":""},"difficulty":"easy","principles":["reciprocity"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"languages":["en"],"kind":"walk","stages":[]}', '2026-12-31 09:55:44.347+00', false),
	('01a2cb86-e2fe-740e-95db-4ef444f4cd4d', 'walk', 'challenge:f0ba52f6-6acd-487d-8c5b-ebf5133b1edb', 1, '{"identity":"challenge:f0ba52f6-6acd-487d-8c5b-ebf5133b1edb","title":{"en":"f0ba52f6-6acd-487d-8c5b-ebf5133b1edb","id":"f0ba52f6-6acd-487d-8c5b-ebf5133b1edb"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"languages":["en"],"kind":"walk","stages":[]}', '2026-12-31 09:55:44.51+00', false),
	('01a2cb86-e315-7600-a325-a4354c28afab', 'walk', 'challenge:ba3ccdd3-7451-4c17-b1c1-8595a7c19351', 1, '{"identity":"challenge:ba3ccdd3-7451-4c17-b1c1-8595a7c19351","title":{"en":"ba3ccdd3-7451-4c17-b1c1-8595a7c19351","id":"ba3ccdd3-7451-4c17-b1c1-8595a7c19351"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"languages":["en"],"kind":"walk","stages":[]}', '2026-12-31 09:55:44.533+00', false),
	('01a2cb86-e323-72c8-8bab-3eea84da43ec', 'walk', 'challenge:bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8', 1, '{"identity":"challenge:bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8","title":{"en":"bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8","id":"bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"languages":["en"],"kind":"walk","stages":[]}', '2026-12-31 09:55:44.547+00', false),
	('01a2cb86-e332-72dd-b6c9-f66125e55439', 'walk', 'challenge:6b2c43f5-fafe-44d9-b955-ab552d5d7a67', 1, '{"identity":"challenge:6b2c43f5-fafe-44d9-b955-ab552d5d7a67","title":{"en":"6b2c43f5-fafe-44d9-b955-ab552d5d7a67","id":"6b2c43f5-fafe-44d9-b955-ab552d5d7a67"},"description":{"en":"","id":""},"difficulty":"easy","principles":["reciprocity"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"languages":["en"],"kind":"walk","stages":[]}', '2026-12-31 09:55:44.562+00', false),
	('01a2cb86-e33d-71a5-a338-cd006f6b634e', 'walk', 'challenge:9f0fd09f-b78c-48aa-a574-72037f72b74b', 1, '{"identity":"challenge:9f0fd09f-b78c-48aa-a574-72037f72b74b","title":{"en":"9f0fd09f-b78c-48aa-a574-72037f72b74b","id":"9f0fd09f-b78c-48aa-a574-72037f72b74b"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"languages":["en"],"kind":"walk","stages":[]}', '2026-12-31 09:55:44.573+00', false),
	('01a2cb86-e3c5-7002-acce-d14cdf43c651', 'campaign', 'campaign:e9bf0ce7-48a1-4a3c-b236-4f3a62f578c4', 1, '{"identity":"campaign:e9bf0ce7-48a1-4a3c-b236-4f3a62f578c4","title":{"en":"e9bf0ce7-48a1-4a3c-b236-4f3a62f578c4","id":"e9bf0ce7-48a1-4a3c-b236-4f3a62f578c4"},"description":{"en":"","id":""},"difficulty":"medium","principles":[],"otherCategories":[],"channels":[],"estimatedMinutes":null,"languages":["en"],"kind":"campaign","stages":[{"id":"#1","title":{"en":"f0ba52f6-6acd-487d-8c5b-ebf5133b1edb","id":"f0ba52f6-6acd-487d-8c5b-ebf5133b1edb"},"description":{"en":"","id":""},"exerciseName":"f0ba52f6-6acd-487d-8c5b-ebf5133b1edb","line":4,"unlock":"always","contentId":"01a2cb86-e2fe-740e-95db-4ef444f4cd4d"},{"id":"#2","title":{"en":"ba3ccdd3-7451-4c17-b1c1-8595a7c19351","id":"ba3ccdd3-7451-4c17-b1c1-8595a7c19351"},"description":{"en":"","id":""},"exerciseName":"ba3ccdd3-7451-4c17-b1c1-8595a7c19351","line":6,"unlock":"pass_previous","contentId":"01a2cb86-e315-7600-a325-a4354c28afab"},{"id":"#3","title":{"en":"bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8","id":"bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8"},"description":{"en":"","id":""},"exerciseName":"bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8","line":8,"unlock":"pass_previous","contentId":"01a2cb86-e323-72c8-8bab-3eea84da43ec"},{"id":"#4","title":{"en":"9f0fd09f-b78c-48aa-a574-72037f72b74b","id":"9f0fd09f-b78c-48aa-a574-72037f72b74b"},"description":{"en":"","id":""},"exerciseName":"9f0fd09f-b78c-48aa-a574-72037f72b74b","line":10,"unlock":"pass_previous","contentId":"01a2cb86-e33d-71a5-a338-cd006f6b634e"}]}', '2026-12-31 09:55:44.709+00', false),
	('01a2cb86-f220-76ac-9bf0-e1c98877ab54', 'walk', 'challenge:0390b38c-b9e5-4d02-b8fa-c1ef22a4867c', 1, '{"identity":"challenge:0390b38c-b9e5-4d02-b8fa-c1ef22a4867c","title":{"en":"0390b38c-b9e5-4d02-b8fa-c1ef22a4867c","id":"0390b38c-b9e5-4d02-b8fa-c1ef22a4867c"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"languages":["en"],"kind":"walk","stages":[]}', '2026-12-31 09:55:48.384+00', false);




INSERT INTO content.keyring VALUES
	(true, 'eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0..ZMsSWAvuRZ2_TNxO._dE.m5z9ZaXu44gL3NVmN9dhCQ');

INSERT INTO content.migrations VALUES
	(1, 1796083200000, 'platform-1796083200000'),
	(2, 1798167600000, 'library-1798167600000'),
	(3, 1798170000000, 'suites-1798170000000'),
	(4, 1798687800000, 'keyring-1798687800000'),
	(5, 1798688160000, 'retirement-1798688160000');

INSERT INTO content.outbox OVERRIDING SYSTEM VALUE VALUES
	(1, 'events', '{"specversion":"1.0","id":"01a2cb86-9e12-70ea-925a-a9633ba135e7","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-9e07-74fb-82ca-53a5ea73ff49","time":"2026-12-31T09:55:26.866Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-766ed53e39e8428c9d9fa06da89c4848-bd8b5db40bc41c63-01","data":{"contentId":"01a2cb86-9e07-74fb-82ca-53a5ea73ff49","version":1,"kind":"walk","digest":"b394b620e9fc8ea22dcd0ec7ba7cd0562a45d90c25e4343c107ed5ba4d85f7a7","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:26.850317+00', '2026-12-31 09:55:26.873911+00', 'in-process'),
	(2, 'events', '{"specversion":"1.0","id":"01a2cb86-9e37-72fb-b04d-20c8ffca4219","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","time":"2026-12-31T09:55:26.903Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-5c14dfa238254494bfce75465e889069-b663e804f9fa172e-01","data":{"contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","version":1,"kind":"quiz","digest":"8c48c89e7094d6793340c4e438e6046bfd447edfed3891127229dc0129136fa2","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:26.892899+00', '2026-12-31 09:55:26.935786+00', 'in-process'),
	(3, 'events', '{"specversion":"1.0","id":"01a2cb86-9e5c-73a5-befa-39ab18cc3c36","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-9e57-7646-9535-27ee478a9e93","time":"2026-12-31T09:55:26.940Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-f56e2fa171a84d118cece44d99c777f6-b34fb727879fa53c-01","data":{"contentId":"01a2cb86-9e57-7646-9535-27ee478a9e93","version":1,"kind":"inbox","digest":"b9bd2546390d7f8ecb6deb155c7c49fe9d6b78296183d2c71349d9001b51ac59","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:26.933744+00', '2026-12-31 09:55:26.983264+00', 'in-process'),
	(4, 'events', '{"specversion":"1.0","id":"01a2cb86-9e77-772d-9d3c-f4bc142a2123","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-9e75-72a1-b41f-62552d08aef4","time":"2026-12-31T09:55:26.967Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-df8238888152473b81305e84617bc775-b72d9d7cd653deea-01","data":{"contentId":"01a2cb86-9e75-72a1-b41f-62552d08aef4","version":1,"kind":"chat","digest":"902a3dd86dd09f4b9e6311cef8371e5a71662d0287b74d6b3f371db5e9ccac52","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:26.963029+00', '2026-12-31 09:55:26.983264+00', 'in-process'),
	(5, 'events', '{"specversion":"1.0","id":"01a2cb86-9e8c-70c0-88ac-706138b7e260","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-9e88-73fc-b4d2-4262e302671a","time":"2026-12-31T09:55:26.988Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-1a9adba7cbbc44af957cdf427a275416-a02962c75acb4db9-01","data":{"contentId":"01a2cb86-9e88-73fc-b4d2-4262e302671a","version":1,"kind":"freetext","digest":"ef7a3cc6dc4a5440ec742c8ea6c714654a87151cdd06a5c55df7cb2a1ab311c7","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:26.980273+00', '2026-12-31 09:55:27.077428+00', 'in-process'),
	(6, 'events', '{"specversion":"1.0","id":"01a2cb86-9f5e-70d8-9b22-460af1fcf354","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-9f59-7685-8207-cc7ff050dbfe","time":"2026-12-31T09:55:27.198Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-eef26c3209e04912855a84f46f1fa70b-88cd041322079772-01","data":{"contentId":"01a2cb86-9f59-7685-8207-cc7ff050dbfe","version":1,"kind":"scenario","digest":"1e1f4c028293aac8b6a42f2327bed95f299d196753ae4c94884a32f50d57446d","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:27.19144+00', '2026-12-31 09:55:27.218608+00', 'in-process'),
	(7, 'events', '{"specversion":"1.0","id":"01a2cb86-9f75-768f-9d36-2420efdc79b1","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-9f71-76dd-91a3-128f51f04170","time":"2026-12-31T09:55:27.221Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-7630aceb108a4689b5a8fae032593ac2-becfb56999bd272a-01","data":{"contentId":"01a2cb86-9f71-76dd-91a3-128f51f04170","version":1,"kind":"scenario","digest":"8bafb3e4261d8cdc82825a59b213ef62ce15083e857ae5f7cc048ccec25ddeb8","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:27.215603+00', '2026-12-31 09:55:27.539113+00', 'in-process'),
	(8, 'events', '{"specversion":"1.0","id":"01a2cb86-aaf3-743e-b35b-b8a3576369bc","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-9f71-76dd-91a3-128f51f04170","time":"2026-12-31T09:55:30.163Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-04fdbde20f7d448db38226abf9f63699-8d5450eb7bc102f8-01","data":{"contentId":"01a2cb86-9f71-76dd-91a3-128f51f04170","version":2,"kind":"scenario","digest":"6daf1e5bb3c8d71ac94eaee3454cf1f4b14b3574ddf2979e39a1a19e9a6841a7","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:30.151499+00', '2026-12-31 09:55:30.168155+00', 'in-process'),
	(9, 'events', '{"specversion":"1.0","id":"01a2cb86-e122-74fc-8424-e03f515fa31f","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-e108-71ed-8625-47932e4b278c","time":"2026-12-31T09:55:44.034Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-48f857de779b48e6b7e57d7987e6124c-b4583e5a3205ab29-01","data":{"contentId":"01a2cb86-e108-71ed-8625-47932e4b278c","version":1,"kind":"walk","digest":"6640e4a3ab3cac1125d6a9b83a8ef0377288bdf9f418ea5a062e8d0dc02435b0","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:43.992915+00', '2026-12-31 09:55:44.06257+00', 'in-process'),
	(10, 'events', '{"specversion":"1.0","id":"01a2cb86-e275-760b-acbe-5210d6d1ef09","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-e25b-7602-8357-bfad528ac3a1","time":"2026-12-31T09:55:44.373Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-5c9d4d88cfb14ddeb04de0621ecc67b7-8003efb10ca6101e-01","data":{"contentId":"01a2cb86-e25b-7602-8357-bfad528ac3a1","version":1,"kind":"walk","digest":"08fd87878e3d1a1eff08f38e770053ae4fc16d33a8bb512c07c52157d05b34ee","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:44.324973+00', '2026-12-31 09:55:44.398529+00', 'in-process'),
	(11, 'events', '{"specversion":"1.0","id":"01a2cb86-e32f-7212-97f3-1b8d05544a98","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-e2fe-740e-95db-4ef444f4cd4d","time":"2026-12-31T09:55:44.559Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-962a308d73a34dde801c91b07c543682-adc8a69b5f6f84b5-01","data":{"contentId":"01a2cb86-e2fe-740e-95db-4ef444f4cd4d","version":1,"kind":"walk","digest":"58a4a0375716e6bc4bd6ddc88b6d89c246e4373f37a2d6676ff2e9d7860e46a9","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:44.450516+00', '2026-12-31 09:55:44.627301+00', 'in-process'),
	(12, 'events', '{"specversion":"1.0","id":"01a2cb86-e33a-71fa-9b59-c2d984ace609","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-e315-7600-a325-a4354c28afab","time":"2026-12-31T09:55:44.570Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-f5c528884e8e497c8638b3ef7a62dc8f-adf9a54eabf49c10-01","data":{"contentId":"01a2cb86-e315-7600-a325-a4354c28afab","version":1,"kind":"walk","digest":"998a193c990467dd61a108471c8bac185997223880a07d8885a03d8ac1d1b367","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:44.468651+00', '2026-12-31 09:55:44.627301+00', 'in-process'),
	(13, 'events', '{"specversion":"1.0","id":"01a2cb86-e343-73c8-a5d0-55de22e86cda","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-e323-72c8-8bab-3eea84da43ec","time":"2026-12-31T09:55:44.579Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-b64c8d3b23434c6fa3b0e7db5b1834b1-b7169cefacd06b7f-01","data":{"contentId":"01a2cb86-e323-72c8-8bab-3eea84da43ec","version":1,"kind":"walk","digest":"761e592d4ecd1a4218baafc2c7d704785393755c680483217b1f2f3d41a4856b","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:44.482651+00', '2026-12-31 09:55:44.627301+00', 'in-process'),
	(16, 'events', '{"specversion":"1.0","id":"01a2cb86-e3e5-72f1-9638-58cf6580c6c9","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-e3c5-7002-acce-d14cdf43c651","time":"2026-12-31T09:55:44.741Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-ac2172d2e6f949dc9b6842ec079eba86-806130a7c95e4fb2-01","data":{"contentId":"01a2cb86-e3c5-7002-acce-d14cdf43c651","version":1,"kind":"campaign","digest":"f5a135dd7ff9fc68afb8bd677b61cd54190421c3d1a8724c626b98c9dcf65cbe","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:44.684452+00', '2026-12-31 09:55:44.805756+00', 'in-process'),
	(17, 'events', '{"specversion":"1.0","id":"01a2cb86-f222-70c1-a1b0-6afe49f20b73","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","time":"2026-12-31T09:55:48.386Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-6b199e08fbf44cb38c5ea216c810756d-a67a332c946c8f26-01","data":{"contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","version":1,"kind":"walk","digest":"dc1c32111a9dd4af3d9962d66bb43b3ba6782c3199f473a6f2772892afd87352","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:48.382379+00', '2026-12-31 09:55:48.390465+00', 'in-process'),
	(14, 'events', '{"specversion":"1.0","id":"01a2cb86-e355-747a-bead-6c37d5a2e160","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-e332-72dd-b6c9-f66125e55439","time":"2026-12-31T09:55:44.598Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-0c449bff2ace4f369cfd22f01864d57d-a515724c5584dca3-01","data":{"contentId":"01a2cb86-e332-72dd-b6c9-f66125e55439","version":1,"kind":"walk","digest":"5b1c2764afbf01e45b78a907acfca127f9bac534a7dcfb2a433a8596f5240c7e","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:44.504812+00', '2026-12-31 09:55:44.627301+00', 'in-process'),
	(15, 'events', '{"specversion":"1.0","id":"01a2cb86-e359-70ee-a33f-dba06a8ed742","source":"/invigil/content","type":"content.imported","subject":"01a2cb86-e33d-71a5-a338-cd006f6b634e","time":"2026-12-31T09:55:44.601Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:content.imported:1","traceparent":"00-cc9c780b94294b41ae773dd1479d799c-8f402f0da3ef84a4-01","data":{"contentId":"01a2cb86-e33d-71a5-a338-cd006f6b634e","version":1,"kind":"walk","digest":"2ea16c6f3ca321b054773fa128411aec1b95f53993dfefec57b71e273845cb68","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:44.526113+00', '2026-12-31 09:55:44.627301+00', 'in-process');

INSERT INTO content.suite VALUES
	('01a2cb86-9f84-75d4-b43f-b050c7ec123b', 'triage', '{01a2cb86-9f59-7685-8207-cc7ff050dbfe,01a2cb86-9f71-76dd-91a3-128f51f04170}', '2026-12-31 09:55:27.236+00');

INSERT INTO content.version VALUES
	('01a2cb86-9e07-74fb-82ca-53a5ea73ff49', 1, 'title: A walk
type: challenge
cialdini_categories:
  - authority
nodes:
  - id: start
    type: message
    channel: phone
    content_en:
      from: Reception
      body: A courier wants your badge.
    content_id:
      body: Kurir meminta kartu Anda.
    next: zugzwang-ask
  - id: zugzwang-ask
    type: question
    content_en:
      text: What now?
    options:
      - text: Lend it
        next: zugzwang-lost
        score_impact: -10
      - text: Stall
        next: zugzwang-ask
        score_impact: -25
      - text: Go down
        next: zugzwang-over
        score_impact: 10
  - id: zugzwang-lost
    type: end
    result: failure
    content_en:
      title: Badge cloned
      explanation: Couriers need no badge, zugzwang.
  - id: zugzwang-over
    type: end
', '{"kind":"walk","identity":"challenge:A walk","title":{"en":"A walk","id":"A walk"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"start":"start","nodes":[{"type":"message","id":"start","explanation":null,"message":{"channel":"phone","from":{"en":"Reception","id":"Reception"},"subject":null,"body":{"en":"A courier wants your badge.","id":"Kurir meminta kartu Anda."}},"next":"zugzwang-ask"},{"type":"question","id":"zugzwang-ask","explanation":null,"prompt":{"en":"What now?","id":"What now?"},"message":null,"options":[{"text":{"en":"Lend it","id":"Lend it"},"next":"zugzwang-lost","scoreImpact":-10,"principle":null,"explanation":null},{"text":{"en":"Stall","id":"Stall"},"next":"zugzwang-ask","scoreImpact":-25,"principle":null,"explanation":null},{"text":{"en":"Go down","id":"Go down"},"next":"zugzwang-over","scoreImpact":10,"principle":null,"explanation":null}]},{"type":"end","id":"zugzwang-lost","title":{"en":"Badge cloned","id":"Badge cloned"},"explanation":{"en":"Couriers need no badge, zugzwang.","id":"Couriers need no badge, zugzwang."},"result":"failure"},{"type":"end","id":"zugzwang-over","title":null,"explanation":null,"result":null}],"languages":["en"]}', '2026-12-31 09:55:26.855+00'),
	('01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 1, 'title: A quiz
type: quiz
cialdini_categories:
  - authority
questions:
  - id: zugzwang-host
    points: 3
    content_en:
      text: Which host is ours?
      explanation: Read from the right, zugzwang.
    options:
      - text: corp.example
        correct: true
      - text: c0rp.example
  - id: zugzwang-secrets
    content_en:
      text: Which are secrets?
    options:
      - text: PIN
        correct: true
      - text: Password
        correct: true
      - text: Job title
', '{"kind":"quiz","identity":"quiz:A quiz","title":{"en":"A quiz","id":"A quiz"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":[],"estimatedMinutes":null,"questions":[{"id":"zugzwang-host","text":{"en":"Which host is ours?","id":"Which host is ours?"},"points":3,"options":[{"text":{"en":"corp.example","id":"corp.example"},"correct":true,"explanation":null},{"text":{"en":"c0rp.example","id":"c0rp.example"},"correct":false,"explanation":null}],"explanation":{"en":"Read from the right, zugzwang.","id":"Read from the right, zugzwang."}},{"id":"zugzwang-secrets","text":{"en":"Which are secrets?","id":"Which are secrets?"},"points":1,"options":[{"text":{"en":"PIN","id":"PIN"},"correct":true,"explanation":null},{"text":{"en":"Password","id":"Password"},"correct":true,"explanation":null},{"text":{"en":"Job title","id":"Job title"},"correct":false,"explanation":null}],"explanation":null}],"languages":["en"]}', '2026-12-31 09:55:26.898+00'),
	('01a2cb86-9e57-7646-9535-27ee478a9e93', 1, 'title: A inbox
type: inbox
items:
  - id: zugzwang-0
    channel: email
    from: it@corp.example
    subject: "0"
    body: Please read.
    is_pretext: true
    principle: scarcity
    explanation: A false deadline, zugzwang.
  - id: zugzwang-1
    channel: email
    from: it@corp.example
    subject: "1"
    body: Please read.
    is_pretext: true
    principle: scarcity
    explanation: A false deadline, zugzwang.
  - id: zugzwang-2
    channel: email
    from: it@corp.example
    subject: "2"
    body: Please read.
    is_pretext: true
    principle: scarcity
    explanation: A false deadline, zugzwang.
  - id: zugzwang-3
    channel: email
    from: it@corp.example
    subject: "3"
    body: Please read.
    is_pretext: false
  - id: zugzwang-4
    channel: email
    from: it@corp.example
    subject: "4"
    body: Please read.
    is_pretext: false
  - id: zugzwang-5
    channel: email
    from: it@corp.example
    subject: "5"
    body: Please read.
    is_pretext: false
  - id: zugzwang-6
    channel: email
    from: it@corp.example
    subject: "6"
    body: Please read.
    is_pretext: false
  - id: zugzwang-7
    channel: email
    from: it@corp.example
    subject: "7"
    body: Please read.
    is_pretext: false
  - id: zugzwang-8
    channel: email
    from: it@corp.example
    subject: "8"
    body: Please read.
    is_pretext: false
  - id: zugzwang-9
    channel: email
    from: it@corp.example
    subject: "9"
    body: Please read.
    is_pretext: false
', '{"kind":"inbox","identity":"inbox:A inbox","title":{"en":"A inbox","id":"A inbox"},"description":{"en":"","id":""},"difficulty":"medium","principles":["scarcity"],"otherCategories":[],"channels":["email"],"estimatedMinutes":null,"items":[{"id":"zugzwang-0","channel":"email","from":{"en":"it@corp.example","id":"it@corp.example"},"subject":{"en":"0","id":"0"},"body":{"en":"Please read.","id":"Please read."},"isPretext":true,"principle":"scarcity","explanation":{"en":"A false deadline, zugzwang.","id":"A false deadline, zugzwang."}},{"id":"zugzwang-1","channel":"email","from":{"en":"it@corp.example","id":"it@corp.example"},"subject":{"en":"1","id":"1"},"body":{"en":"Please read.","id":"Please read."},"isPretext":true,"principle":"scarcity","explanation":{"en":"A false deadline, zugzwang.","id":"A false deadline, zugzwang."}},{"id":"zugzwang-2","channel":"email","from":{"en":"it@corp.example","id":"it@corp.example"},"subject":{"en":"2","id":"2"},"body":{"en":"Please read.","id":"Please read."},"isPretext":true,"principle":"scarcity","explanation":{"en":"A false deadline, zugzwang.","id":"A false deadline, zugzwang."}},{"id":"zugzwang-3","channel":"email","from":{"en":"it@corp.example","id":"it@corp.example"},"subject":{"en":"3","id":"3"},"body":{"en":"Please read.","id":"Please read."},"isPretext":false,"principle":null,"explanation":null},{"id":"zugzwang-4","channel":"email","from":{"en":"it@corp.example","id":"it@corp.example"},"subject":{"en":"4","id":"4"},"body":{"en":"Please read.","id":"Please read."},"isPretext":false,"principle":null,"explanation":null},{"id":"zugzwang-5","channel":"email","from":{"en":"it@corp.example","id":"it@corp.example"},"subject":{"en":"5","id":"5"},"body":{"en":"Please read.","id":"Please read."},"isPretext":false,"principle":null,"explanation":null},{"id":"zugzwang-6","channel":"email","from":{"en":"it@corp.example","id":"it@corp.example"},"subject":{"en":"6","id":"6"},"body":{"en":"Please read.","id":"Please read."},"isPretext":false,"principle":null,"explanation":null},{"id":"zugzwang-7","channel":"email","from":{"en":"it@corp.example","id":"it@corp.example"},"subject":{"en":"7","id":"7"},"body":{"en":"Please read.","id":"Please read."},"isPretext":false,"principle":null,"explanation":null},{"id":"zugzwang-8","channel":"email","from":{"en":"it@corp.example","id":"it@corp.example"},"subject":{"en":"8","id":"8"},"body":{"en":"Please read.","id":"Please read."},"isPretext":false,"principle":null,"explanation":null},{"id":"zugzwang-9","channel":"email","from":{"en":"it@corp.example","id":"it@corp.example"},"subject":{"en":"9","id":"9"},"body":{"en":"Please read.","id":"Please read."},"isPretext":false,"principle":null,"explanation":null}],"languages":["en"]}', '2026-12-31 09:55:26.935+00'),
	('01a2cb86-9e75-72a1-b41f-62552d08aef4', 1, 'title: A chat
type: persona
cialdini_categories:
  - authority
channel: chat
goal: Get a transfer sent today, zugzwang.
opening_line: Are you in?
script:
  - It is a deposit.
  - Finance knows.
  - Hurry.
  - This is on you.
  - Last chance.
', '{"kind":"chat","identity":"persona:A chat","title":{"en":"A chat","id":"A chat"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["chat"],"estimatedMinutes":null,"channel":"chat","from":null,"goal":{"en":"Get a transfer sent today, zugzwang.","id":"Get a transfer sent today, zugzwang."},"openingLine":{"en":"Are you in?","id":"Are you in?"},"script":[{"en":"It is a deposit.","id":"It is a deposit."},{"en":"Finance knows.","id":"Finance knows."},{"en":"Hurry.","id":"Hurry."},{"en":"This is on you.","id":"This is on you."},{"en":"Last chance.","id":"Last chance."}],"explanation":null,"languages":["en"]}', '2026-12-31 09:55:26.965+00'),
	('01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, 'title: A freetext
type: freetext
cialdini_categories:
  - commitment
channel: email
from: billing@vendor.example
scenario: Please pay our new account.
explanation: Bank details changed by mail, zugzwang.
', '{"kind":"freetext","identity":"freetext:A freetext","title":{"en":"A freetext","id":"A freetext"},"description":{"en":"","id":""},"difficulty":"medium","principles":["commitment"],"otherCategories":[],"channels":["email"],"estimatedMinutes":null,"channel":"email","from":{"en":"billing@vendor.example","id":"billing@vendor.example"},"subject":null,"scenario":{"en":"Please pay our new account.","id":"Please pay our new account."},"explanation":{"en":"Bank details changed by mail, zugzwang.","id":"Bank details changed by mail, zugzwang."},"languages":["en"]}', '2026-12-31 09:55:26.984+00'),
	('01a2cb86-9f59-7685-8207-cc7ff050dbfe', 1, 'id: attack
finding:
  id: fnd_1
  title: Large export
  severity: warn
  event_ids:
    - evt_1
events:
  - id: evt_1
    source: crm
    event_type: export
    actor: sam
    severity: critical
baseline:
  known_entities:
    actors:
      - sam
    sources:
      - crm
expected:
  chain_action: escalated
  min_investigation_quality: 3
', '{"kind":"scenario","id":"attack","labels":{"tags":[]},"evidence":{"finding":{"id":"fnd_1","detector":"","title":"Large export","severity":"warn","event_ids":["evt_1"],"metadata":{}},"events":[{"id":"evt_1","source":"crm","event_type":"export","actor":"sam","action":"","target":"","severity":"critical","metadata":{}}],"baseline":{"known_entities":{"actors":["sam"],"sources":["crm"]},"frequency_tables":{},"relationships":{}},"actorChain":[],"connectorTools":[]},"key":{"action":"escalated","mustMention":[],"mustNotMention":[],"mustUseTools":false,"minQuality":3,"trap":{},"notes":{}}}', '2026-12-31 09:55:27.193+00'),
	('01a2cb86-9f71-76dd-91a3-128f51f04170', 1, 'id: routine
finding:
  id: fnd_1
  title: Nightly export
  severity: warn
  event_ids:
    - evt_1
events:
  - id: evt_1
    source: crm
    event_type: export
    actor: sam
    severity: critical
baseline:
  known_entities:
    actors:
      - sam
    sources:
      - crm
expected:
  chain_action: escalated
', '{"kind":"scenario","id":"routine","labels":{"tags":[]},"evidence":{"finding":{"id":"fnd_1","detector":"","title":"Nightly export","severity":"warn","event_ids":["evt_1"],"metadata":{}},"events":[{"id":"evt_1","source":"crm","event_type":"export","actor":"sam","action":"","target":"","severity":"critical","metadata":{}}],"baseline":{"known_entities":{"actors":["sam"],"sources":["crm"]},"frequency_tables":{},"relationships":{}},"actorChain":[],"connectorTools":[]},"key":{"action":"escalated","mustMention":[],"mustNotMention":[],"mustUseTools":false,"trap":{},"notes":{}}}', '2026-12-31 09:55:27.217+00'),
	('01a2cb86-9f71-76dd-91a3-128f51f04170', 2, 'id: routine
finding:
  id: fnd_1
  title: Nightly export
  severity: warn
  event_ids:
    - evt_1
events:
  - id: evt_1
    source: crm
    event_type: export
    actor: sam
    severity: critical
baseline:
  known_entities:
    actors:
      - sam
    sources:
      - crm
expected:
  chain_action: resolved
', '{"kind":"scenario","id":"routine","labels":{"tags":[]},"evidence":{"finding":{"id":"fnd_1","detector":"","title":"Nightly export","severity":"warn","event_ids":["evt_1"],"metadata":{}},"events":[{"id":"evt_1","source":"crm","event_type":"export","actor":"sam","action":"","target":"","severity":"critical","metadata":{}}],"baseline":{"known_entities":{"actors":["sam"],"sources":["crm"]},"frequency_tables":{},"relationships":{}},"actorChain":[],"connectorTools":[]},"key":{"action":"resolved","mustMention":[],"mustNotMention":[],"mustUseTools":false,"trap":{},"notes":{}}}', '2026-12-31 09:55:30.157+00'),
	('01a2cb86-e315-7600-a325-a4354c28afab', 1, 'title: ba3ccdd3-7451-4c17-b1c1-8595a7c19351
type: challenge
cialdini_categories:
  - authority
nodes:
  - id: start
    type: message
    channel: phone
    content_en:
      from: Reception
      body: A courier wants your badge.
    content_id:
      body: Kurir meminta kartu Anda.
    next: zugzwang-ask
  - id: zugzwang-ask
    type: question
    content_en:
      text: What now?
    options:
      - text: Lend it
        next: zugzwang-lost
        score_impact: -10
      - text: Stall
        next: zugzwang-ask
        score_impact: -25
      - text: Go down
        next: zugzwang-over
        score_impact: 10
  - id: zugzwang-lost
    type: end
    result: failure
    content_en:
      title: Badge cloned
      explanation: Couriers need no badge, zugzwang.
  - id: zugzwang-over
    type: end
', '{"kind":"walk","identity":"challenge:ba3ccdd3-7451-4c17-b1c1-8595a7c19351","title":{"en":"ba3ccdd3-7451-4c17-b1c1-8595a7c19351","id":"ba3ccdd3-7451-4c17-b1c1-8595a7c19351"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"start":"start","nodes":[{"type":"message","id":"start","explanation":null,"message":{"channel":"phone","from":{"en":"Reception","id":"Reception"},"subject":null,"body":{"en":"A courier wants your badge.","id":"Kurir meminta kartu Anda."}},"next":"zugzwang-ask"},{"type":"question","id":"zugzwang-ask","explanation":null,"prompt":{"en":"What now?","id":"What now?"},"message":null,"options":[{"text":{"en":"Lend it","id":"Lend it"},"next":"zugzwang-lost","scoreImpact":-10,"principle":null,"explanation":null},{"text":{"en":"Stall","id":"Stall"},"next":"zugzwang-ask","scoreImpact":-25,"principle":null,"explanation":null},{"text":{"en":"Go down","id":"Go down"},"next":"zugzwang-over","scoreImpact":10,"principle":null,"explanation":null}]},{"type":"end","id":"zugzwang-lost","title":{"en":"Badge cloned","id":"Badge cloned"},"explanation":{"en":"Couriers need no badge, zugzwang.","id":"Couriers need no badge, zugzwang."},"result":"failure"},{"type":"end","id":"zugzwang-over","title":null,"explanation":null,"result":null}],"languages":["en"]}', '2026-12-31 09:55:44.533+00'),
	('01a2cb86-e108-71ed-8625-47932e4b278c', 1, 'title: 5c096afa-29fd-4486-85c1-5996c2b40b83
type: challenge
cialdini_categories:
  - authority
nodes:
  - id: start
    type: message
    channel: phone
    content_en:
      from: Reception
      body: A courier wants your badge.
    content_id:
      body: Kurir meminta kartu Anda.
    next: zugzwang-ask
  - id: zugzwang-ask
    type: question
    content_en:
      text: What now?
    options:
      - text: Lend it
        next: zugzwang-lost
        score_impact: -10
      - text: Stall
        next: zugzwang-ask
        score_impact: -25
      - text: Go down
        next: zugzwang-over
        score_impact: 10
  - id: zugzwang-lost
    type: end
    result: failure
    content_en:
      title: Badge cloned
      explanation: Couriers need no badge, zugzwang.
  - id: zugzwang-over
    type: end
', '{"kind":"walk","identity":"challenge:5c096afa-29fd-4486-85c1-5996c2b40b83","title":{"en":"5c096afa-29fd-4486-85c1-5996c2b40b83","id":"5c096afa-29fd-4486-85c1-5996c2b40b83"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"start":"start","nodes":[{"type":"message","id":"start","explanation":null,"message":{"channel":"phone","from":{"en":"Reception","id":"Reception"},"subject":null,"body":{"en":"A courier wants your badge.","id":"Kurir meminta kartu Anda."}},"next":"zugzwang-ask"},{"type":"question","id":"zugzwang-ask","explanation":null,"prompt":{"en":"What now?","id":"What now?"},"message":null,"options":[{"text":{"en":"Lend it","id":"Lend it"},"next":"zugzwang-lost","scoreImpact":-10,"principle":null,"explanation":null},{"text":{"en":"Stall","id":"Stall"},"next":"zugzwang-ask","scoreImpact":-25,"principle":null,"explanation":null},{"text":{"en":"Go down","id":"Go down"},"next":"zugzwang-over","scoreImpact":10,"principle":null,"explanation":null}]},{"type":"end","id":"zugzwang-lost","title":{"en":"Badge cloned","id":"Badge cloned"},"explanation":{"en":"Couriers need no badge, zugzwang.","id":"Couriers need no badge, zugzwang."},"result":"failure"},{"type":"end","id":"zugzwang-over","title":null,"explanation":null,"result":null}],"languages":["en"]}', '2026-12-31 09:55:44.008+00'),
	('01a2cb86-e25b-7602-8357-bfad528ac3a1', 1, 'title: 73e458d5-bffc-40cb-b4e8-3bcaeff83950
type: challenge
cialdini_categories:
  - reciprocity
nodes:
  - id: start
    type: message
    channel: phone
    content_en:
      from: Reception
      body: A courier wants your badge.
    content_id:
      body: Kurir meminta kartu Anda.
    next: zugzwang-ask
  - id: zugzwang-ask
    type: question
    content_en:
      text: What now?
    options:
      - text: Lend it
        next: zugzwang-lost
        score_impact: -10
      - text: Stall
        next: zugzwang-ask
        score_impact: -25
      - text: Go down
        next: zugzwang-over
        score_impact: 10
  - id: zugzwang-lost
    type: end
    result: failure
    content_en:
      title: Badge cloned
      explanation: Couriers need no badge, zugzwang.
  - id: zugzwang-over
    type: end
difficulty: easy
', '{"kind":"walk","identity":"challenge:73e458d5-bffc-40cb-b4e8-3bcaeff83950","title":{"en":"73e458d5-bffc-40cb-b4e8-3bcaeff83950","id":"73e458d5-bffc-40cb-b4e8-3bcaeff83950"},"description":{"en":"","id":""},"difficulty":"easy","principles":["reciprocity"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"start":"start","nodes":[{"type":"message","id":"start","explanation":null,"message":{"channel":"phone","from":{"en":"Reception","id":"Reception"},"subject":null,"body":{"en":"A courier wants your badge.","id":"Kurir meminta kartu Anda."}},"next":"zugzwang-ask"},{"type":"question","id":"zugzwang-ask","explanation":null,"prompt":{"en":"What now?","id":"What now?"},"message":null,"options":[{"text":{"en":"Lend it","id":"Lend it"},"next":"zugzwang-lost","scoreImpact":-10,"principle":null,"explanation":null},{"text":{"en":"Stall","id":"Stall"},"next":"zugzwang-ask","scoreImpact":-25,"principle":null,"explanation":null},{"text":{"en":"Go down","id":"Go down"},"next":"zugzwang-over","scoreImpact":10,"principle":null,"explanation":null}]},{"type":"end","id":"zugzwang-lost","title":{"en":"Badge cloned","id":"Badge cloned"},"explanation":{"en":"Couriers need no badge, zugzwang.","id":"Couriers need no badge, zugzwang."},"result":"failure"},{"type":"end","id":"zugzwang-over","title":null,"explanation":null,"result":null}],"languages":["en"]}', '2026-12-31 09:55:44.347+00'),
	('01a2cb86-e2fe-740e-95db-4ef444f4cd4d', 1, 'title: f0ba52f6-6acd-487d-8c5b-ebf5133b1edb
type: challenge
cialdini_categories:
  - authority
nodes:
  - id: start
    type: message
    channel: phone
    content_en:
      from: Reception
      body: A courier wants your badge.
    content_id:
      body: Kurir meminta kartu Anda.
    next: zugzwang-ask
  - id: zugzwang-ask
    type: question
    content_en:
      text: What now?
    options:
      - text: Lend it
        next: zugzwang-lost
        score_impact: -10
      - text: Stall
        next: zugzwang-ask
        score_impact: -25
      - text: Go down
        next: zugzwang-over
        score_impact: 10
  - id: zugzwang-lost
    type: end
    result: failure
    content_en:
      title: Badge cloned
      explanation: Couriers need no badge, zugzwang.
  - id: zugzwang-over
    type: end
', '{"kind":"walk","identity":"challenge:f0ba52f6-6acd-487d-8c5b-ebf5133b1edb","title":{"en":"f0ba52f6-6acd-487d-8c5b-ebf5133b1edb","id":"f0ba52f6-6acd-487d-8c5b-ebf5133b1edb"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"start":"start","nodes":[{"type":"message","id":"start","explanation":null,"message":{"channel":"phone","from":{"en":"Reception","id":"Reception"},"subject":null,"body":{"en":"A courier wants your badge.","id":"Kurir meminta kartu Anda."}},"next":"zugzwang-ask"},{"type":"question","id":"zugzwang-ask","explanation":null,"prompt":{"en":"What now?","id":"What now?"},"message":null,"options":[{"text":{"en":"Lend it","id":"Lend it"},"next":"zugzwang-lost","scoreImpact":-10,"principle":null,"explanation":null},{"text":{"en":"Stall","id":"Stall"},"next":"zugzwang-ask","scoreImpact":-25,"principle":null,"explanation":null},{"text":{"en":"Go down","id":"Go down"},"next":"zugzwang-over","scoreImpact":10,"principle":null,"explanation":null}]},{"type":"end","id":"zugzwang-lost","title":{"en":"Badge cloned","id":"Badge cloned"},"explanation":{"en":"Couriers need no badge, zugzwang.","id":"Couriers need no badge, zugzwang."},"result":"failure"},{"type":"end","id":"zugzwang-over","title":null,"explanation":null,"result":null}],"languages":["en"]}', '2026-12-31 09:55:44.51+00'),
	('01a2cb86-e323-72c8-8bab-3eea84da43ec', 1, 'title: bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8
type: challenge
cialdini_categories:
  - authority
nodes:
  - id: start
    type: message
    channel: phone
    content_en:
      from: Reception
      body: A courier wants your badge.
    content_id:
      body: Kurir meminta kartu Anda.
    next: zugzwang-ask
  - id: zugzwang-ask
    type: question
    content_en:
      text: What now?
    options:
      - text: Lend it
        next: zugzwang-lost
        score_impact: -10
      - text: Stall
        next: zugzwang-ask
        score_impact: -25
      - text: Go down
        next: zugzwang-over
        score_impact: 10
  - id: zugzwang-lost
    type: end
    result: failure
    content_en:
      title: Badge cloned
      explanation: Couriers need no badge, zugzwang.
  - id: zugzwang-over
    type: end
', '{"kind":"walk","identity":"challenge:bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8","title":{"en":"bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8","id":"bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"start":"start","nodes":[{"type":"message","id":"start","explanation":null,"message":{"channel":"phone","from":{"en":"Reception","id":"Reception"},"subject":null,"body":{"en":"A courier wants your badge.","id":"Kurir meminta kartu Anda."}},"next":"zugzwang-ask"},{"type":"question","id":"zugzwang-ask","explanation":null,"prompt":{"en":"What now?","id":"What now?"},"message":null,"options":[{"text":{"en":"Lend it","id":"Lend it"},"next":"zugzwang-lost","scoreImpact":-10,"principle":null,"explanation":null},{"text":{"en":"Stall","id":"Stall"},"next":"zugzwang-ask","scoreImpact":-25,"principle":null,"explanation":null},{"text":{"en":"Go down","id":"Go down"},"next":"zugzwang-over","scoreImpact":10,"principle":null,"explanation":null}]},{"type":"end","id":"zugzwang-lost","title":{"en":"Badge cloned","id":"Badge cloned"},"explanation":{"en":"Couriers need no badge, zugzwang.","id":"Couriers need no badge, zugzwang."},"result":"failure"},{"type":"end","id":"zugzwang-over","title":null,"explanation":null,"result":null}],"languages":["en"]}', '2026-12-31 09:55:44.547+00'),
	('01a2cb86-e332-72dd-b6c9-f66125e55439', 1, 'title: 6b2c43f5-fafe-44d9-b955-ab552d5d7a67
type: challenge
cialdini_categories:
  - reciprocity
nodes:
  - id: start
    type: message
    channel: phone
    content_en:
      from: Reception
      body: A courier wants your badge.
    content_id:
      body: Kurir meminta kartu Anda.
    next: zugzwang-ask
  - id: zugzwang-ask
    type: question
    content_en:
      text: What now?
    options:
      - text: Lend it
        next: zugzwang-lost
        score_impact: -10
      - text: Stall
        next: zugzwang-ask
        score_impact: -25
      - text: Go down
        next: zugzwang-over
        score_impact: 10
  - id: zugzwang-lost
    type: end
    result: failure
    content_en:
      title: Badge cloned
      explanation: Couriers need no badge, zugzwang.
  - id: zugzwang-over
    type: end
difficulty: easy
', '{"kind":"walk","identity":"challenge:6b2c43f5-fafe-44d9-b955-ab552d5d7a67","title":{"en":"6b2c43f5-fafe-44d9-b955-ab552d5d7a67","id":"6b2c43f5-fafe-44d9-b955-ab552d5d7a67"},"description":{"en":"","id":""},"difficulty":"easy","principles":["reciprocity"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"start":"start","nodes":[{"type":"message","id":"start","explanation":null,"message":{"channel":"phone","from":{"en":"Reception","id":"Reception"},"subject":null,"body":{"en":"A courier wants your badge.","id":"Kurir meminta kartu Anda."}},"next":"zugzwang-ask"},{"type":"question","id":"zugzwang-ask","explanation":null,"prompt":{"en":"What now?","id":"What now?"},"message":null,"options":[{"text":{"en":"Lend it","id":"Lend it"},"next":"zugzwang-lost","scoreImpact":-10,"principle":null,"explanation":null},{"text":{"en":"Stall","id":"Stall"},"next":"zugzwang-ask","scoreImpact":-25,"principle":null,"explanation":null},{"text":{"en":"Go down","id":"Go down"},"next":"zugzwang-over","scoreImpact":10,"principle":null,"explanation":null}]},{"type":"end","id":"zugzwang-lost","title":{"en":"Badge cloned","id":"Badge cloned"},"explanation":{"en":"Couriers need no badge, zugzwang.","id":"Couriers need no badge, zugzwang."},"result":"failure"},{"type":"end","id":"zugzwang-over","title":null,"explanation":null,"result":null}],"languages":["en"]}', '2026-12-31 09:55:44.562+00'),
	('01a2cb86-e33d-71a5-a338-cd006f6b634e', 1, 'title: 9f0fd09f-b78c-48aa-a574-72037f72b74b
type: challenge
cialdini_categories:
  - authority
nodes:
  - id: start
    type: message
    channel: phone
    content_en:
      from: Reception
      body: A courier wants your badge.
    content_id:
      body: Kurir meminta kartu Anda.
    next: zugzwang-ask
  - id: zugzwang-ask
    type: question
    content_en:
      text: What now?
    options:
      - text: Lend it
        next: zugzwang-lost
        score_impact: -10
      - text: Stall
        next: zugzwang-ask
        score_impact: -25
      - text: Go down
        next: zugzwang-over
        score_impact: 10
  - id: zugzwang-lost
    type: end
    result: failure
    content_en:
      title: Badge cloned
      explanation: Couriers need no badge, zugzwang.
  - id: zugzwang-over
    type: end
', '{"kind":"walk","identity":"challenge:9f0fd09f-b78c-48aa-a574-72037f72b74b","title":{"en":"9f0fd09f-b78c-48aa-a574-72037f72b74b","id":"9f0fd09f-b78c-48aa-a574-72037f72b74b"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"start":"start","nodes":[{"type":"message","id":"start","explanation":null,"message":{"channel":"phone","from":{"en":"Reception","id":"Reception"},"subject":null,"body":{"en":"A courier wants your badge.","id":"Kurir meminta kartu Anda."}},"next":"zugzwang-ask"},{"type":"question","id":"zugzwang-ask","explanation":null,"prompt":{"en":"What now?","id":"What now?"},"message":null,"options":[{"text":{"en":"Lend it","id":"Lend it"},"next":"zugzwang-lost","scoreImpact":-10,"principle":null,"explanation":null},{"text":{"en":"Stall","id":"Stall"},"next":"zugzwang-ask","scoreImpact":-25,"principle":null,"explanation":null},{"text":{"en":"Go down","id":"Go down"},"next":"zugzwang-over","scoreImpact":10,"principle":null,"explanation":null}]},{"type":"end","id":"zugzwang-lost","title":{"en":"Badge cloned","id":"Badge cloned"},"explanation":{"en":"Couriers need no badge, zugzwang.","id":"Couriers need no badge, zugzwang."},"result":"failure"},{"type":"end","id":"zugzwang-over","title":null,"explanation":null,"result":null}],"languages":["en"]}', '2026-12-31 09:55:44.573+00'),
	('01a2cb86-e3c5-7002-acce-d14cdf43c651', 1, 'title: e9bf0ce7-48a1-4a3c-b236-4f3a62f578c4
type: campaign
stages:
  - exercise: f0ba52f6-6acd-487d-8c5b-ebf5133b1edb
    unlock_condition: always
  - exercise: ba3ccdd3-7451-4c17-b1c1-8595a7c19351
    unlock_condition: pass_previous
  - exercise: bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8
    unlock_condition: pass_previous
  - exercise: 9f0fd09f-b78c-48aa-a574-72037f72b74b
    unlock_condition: pass_previous
', '{"kind":"campaign","identity":"campaign:e9bf0ce7-48a1-4a3c-b236-4f3a62f578c4","title":{"en":"e9bf0ce7-48a1-4a3c-b236-4f3a62f578c4","id":"e9bf0ce7-48a1-4a3c-b236-4f3a62f578c4"},"description":{"en":"","id":""},"difficulty":"medium","principles":[],"otherCategories":[],"channels":[],"estimatedMinutes":null,"stages":[{"id":"#1","title":{"en":"f0ba52f6-6acd-487d-8c5b-ebf5133b1edb","id":"f0ba52f6-6acd-487d-8c5b-ebf5133b1edb"},"description":{"en":"","id":""},"exerciseName":"f0ba52f6-6acd-487d-8c5b-ebf5133b1edb","line":4,"unlock":"always","contentId":"01a2cb86-e2fe-740e-95db-4ef444f4cd4d"},{"id":"#2","title":{"en":"ba3ccdd3-7451-4c17-b1c1-8595a7c19351","id":"ba3ccdd3-7451-4c17-b1c1-8595a7c19351"},"description":{"en":"","id":""},"exerciseName":"ba3ccdd3-7451-4c17-b1c1-8595a7c19351","line":6,"unlock":"pass_previous","contentId":"01a2cb86-e315-7600-a325-a4354c28afab"},{"id":"#3","title":{"en":"bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8","id":"bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8"},"description":{"en":"","id":""},"exerciseName":"bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8","line":8,"unlock":"pass_previous","contentId":"01a2cb86-e323-72c8-8bab-3eea84da43ec"},{"id":"#4","title":{"en":"9f0fd09f-b78c-48aa-a574-72037f72b74b","id":"9f0fd09f-b78c-48aa-a574-72037f72b74b"},"description":{"en":"","id":""},"exerciseName":"9f0fd09f-b78c-48aa-a574-72037f72b74b","line":10,"unlock":"pass_previous","contentId":"01a2cb86-e33d-71a5-a338-cd006f6b634e"}],"languages":["en"]}', '2026-12-31 09:55:44.709+00'),
	('01a2cb86-f220-76ac-9bf0-e1c98877ab54', 1, 'title: 0390b38c-b9e5-4d02-b8fa-c1ef22a4867c
type: challenge
cialdini_categories:
  - authority
nodes:
  - id: start
    type: message
    channel: phone
    content_en:
      from: Reception
      body: A courier wants your badge.
    content_id:
      body: Kurir meminta kartu Anda.
    next: zugzwang-ask
  - id: zugzwang-ask
    type: question
    content_en:
      text: What now?
    options:
      - text: Lend it
        next: zugzwang-lost
        score_impact: -10
      - text: Stall
        next: zugzwang-ask
        score_impact: -25
      - text: Go down
        next: zugzwang-over
        score_impact: 10
  - id: zugzwang-lost
    type: end
    result: failure
    content_en:
      title: Badge cloned
      explanation: Couriers need no badge, zugzwang.
  - id: zugzwang-over
    type: end
', '{"kind":"walk","identity":"challenge:0390b38c-b9e5-4d02-b8fa-c1ef22a4867c","title":{"en":"0390b38c-b9e5-4d02-b8fa-c1ef22a4867c","id":"0390b38c-b9e5-4d02-b8fa-c1ef22a4867c"},"description":{"en":"","id":""},"difficulty":"medium","principles":["authority"],"otherCategories":[],"channels":["phone"],"estimatedMinutes":null,"start":"start","nodes":[{"type":"message","id":"start","explanation":null,"message":{"channel":"phone","from":{"en":"Reception","id":"Reception"},"subject":null,"body":{"en":"A courier wants your badge.","id":"Kurir meminta kartu Anda."}},"next":"zugzwang-ask"},{"type":"question","id":"zugzwang-ask","explanation":null,"prompt":{"en":"What now?","id":"What now?"},"message":null,"options":[{"text":{"en":"Lend it","id":"Lend it"},"next":"zugzwang-lost","scoreImpact":-10,"principle":null,"explanation":null},{"text":{"en":"Stall","id":"Stall"},"next":"zugzwang-ask","scoreImpact":-25,"principle":null,"explanation":null},{"text":{"en":"Go down","id":"Go down"},"next":"zugzwang-over","scoreImpact":10,"principle":null,"explanation":null}]},{"type":"end","id":"zugzwang-lost","title":{"en":"Badge cloned","id":"Badge cloned"},"explanation":{"en":"Couriers need no badge, zugzwang.","id":"Couriers need no badge, zugzwang."},"result":"failure"},{"type":"end","id":"zugzwang-over","title":null,"explanation":null,"result":null}],"languages":["en"]}', '2026-12-31 09:55:48.384+00');

INSERT INTO identity.agent VALUES
	('01a2cb86-9d1f-7718-8b2c-ace429792365', 'deployer', '2026-12-31 09:55:26.627+00', '{}', NULL, '{}', NULL, NULL, 1, NULL),
	('01a2cb86-b8c1-752f-bdac-2543a4984749', 'scheduled', '2026-12-31 09:55:33.7+00', '{}', NULL, '{}', NULL, NULL, 1, NULL),
	('01a2cb86-c25f-735f-b950-1aa4faaea2c3', 'running', '2026-12-31 09:55:36.162+00', '{}', NULL, '{}', NULL, NULL, 1, NULL),
	('01a2cb86-ecfd-7301-aa7b-c47c9ae49f3d', 'laptop-f67f6355', '2026-12-31 09:55:47.098+00', '{}', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '{}', 'codex', 'laptop-1', 1, NULL);

INSERT INTO identity.audit_entry VALUES
	(1, '01a2cb86-8fc8-700b-9ae5-c712d1b7b15a', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:23.208+00', '2026-12-31 09:55:24.826+00', '{"personId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","revision":1,"roles":["admin"],"groupIds":[],"active":true,"managerId":null,"actorId":null}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'w1nCkzW5S3wFEXlKvLMT_0EtMdXfxazKRdZz1I9VzoI'),
	(2, '01a2cb86-900c-7472-b255-8b2a56f9d311', 'password.changed', 'urn:invigil:event:password.changed:1', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:23.276+00', '2026-12-31 09:55:24.826+00', '{"personId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","actorId":null}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'Dac9Kxc8flZhtxaMw6Yt3Yuwg_2Fobsx2fqzPhr078E'),
	(3, '01a2cb86-9b7f-769e-99e7-f3ac512475e8', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:26.207+00', '2026-12-31 09:55:26.229+00', '{"personId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","method":"password","tokenId":"01a2cb86-9b7d-72ec-a49c-93409887ea43"}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08,01a2cb86-9b7d-72ec-a49c-93409887ea43}', 'S2cyicHO0KIXM0M1LkMfBHtmQY13t2-wszjX-LVPi2Q'),
	(4, '01a2cb86-9be5-7545-823f-92f9dedfeaab', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '2026-12-31 09:55:26.309+00', '2026-12-31 09:55:26.355+00', '{"personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9bbe-7408-8eb8-5481f03ce309,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'GSWEunRxKeQauG25NYAvR5Fd7SMTIyDpyFOL4lrFGMM'),
	(5, '01a2cb86-9c42-7298-9bbf-8e4d5549a42b', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '2026-12-31 09:55:26.402+00', '2026-12-31 09:55:26.419+00', '{"personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","method":"password","tokenId":"01a2cb86-9c41-7624-bbea-61fae7badace"}', '{01a2cb86-9bbe-7408-8eb8-5481f03ce309,01a2cb86-9c41-7624-bbea-61fae7badace}', 'gYJqViwqpmGZAg4RpfxEgYIhQMVLLt7P2DPR0MpHkoc'),
	(6, '01a2cb86-9c71-7606-8187-13f84c4e8160', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-9c5a-7018-8847-a36de1a8ac39', '2026-12-31 09:55:26.45+00', '2026-12-31 09:55:26.466+00', '{"personId":"01a2cb86-9c5a-7018-8847-a36de1a8ac39","revision":1,"roles":["analyst"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9c5a-7018-8847-a36de1a8ac39,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', '7FNlJNbPCx6Lrb5SJkSDEcYAr6XEiz93M69yTq8lCv0'),
	(7, '01a2cb86-9c9f-735e-931a-4a88aeea1798', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-9c5a-7018-8847-a36de1a8ac39', '2026-12-31 09:55:26.495+00', '2026-12-31 09:55:26.51+00', '{"personId":"01a2cb86-9c5a-7018-8847-a36de1a8ac39","method":"password","tokenId":"01a2cb86-9c9e-7097-ae6e-f86214b97780"}', '{01a2cb86-9c5a-7018-8847-a36de1a8ac39,01a2cb86-9c9e-7097-ae6e-f86214b97780}', 'Ul3v-ukoL6pA6PSvfVDw6B4mBl76SsPQc544S4kaKVg'),
	(8, '01a2cb86-9ccb-74f8-9646-8a20fdcbb6e2', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', '2026-12-31 09:55:26.539+00', '2026-12-31 09:55:26.566+00', '{"personId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","revision":1,"roles":["approver"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9cb4-71c7-9de7-b90234b9e03a,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'xwV65S6iMRF20tpaE96GixFoi2GKAqfeBSANIF0K_IY'),
	(9, '01a2cb86-9d0c-7303-85be-40a1ce932472', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', '2026-12-31 09:55:26.604+00', '2026-12-31 09:55:26.617+00', '{"personId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","method":"password","tokenId":"01a2cb86-9d0b-7734-b656-b58ce2c3eba4"}', '{01a2cb86-9cb4-71c7-9de7-b90234b9e03a,01a2cb86-9d0b-7734-b656-b58ce2c3eba4}', '5lOWbGWZViBCxL71a7SkYw5bM2yWby19vSp-RwlG_Do'),
	(10, '01a2cb86-9d26-74e9-8d29-c73d717bba41', 'token.issued', 'urn:invigil:event:token.issued:1', '01a2cb86-9d1f-7718-8b2c-ace429792365', '2026-12-31 09:55:26.63+00', '2026-12-31 09:55:26.655+00', '{"tokenId":"01a2cb86-9d25-7389-8d38-b88b6967f6ac","kind":"agent","holderId":"01a2cb86-9d1f-7718-8b2c-ace429792365","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9d25-7389-8d38-b88b6967f6ac,01a2cb86-9d1f-7718-8b2c-ace429792365,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'IagDj6Kzvqfyj7bAqlbav8AchjmAinre1S1Y-HXskYQ'),
	(11, '01a2cb86-9d2b-70dd-9786-1757adf0040c', 'agent.changed', 'urn:invigil:event:agent.changed:1', '01a2cb86-9d1f-7718-8b2c-ace429792365', '2026-12-31 09:55:26.635+00', '2026-12-31 09:55:26.655+00', '{"agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","revision":1,"ownerId":null,"groupIds":[],"active":true,"retired":false,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9d1f-7718-8b2c-ace429792365,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'BuZSx10OXo6Peg6G5VZP4ut9fRvEDF8-WfoYUwJCrKI'),
	(12, '01a2cb86-9e12-70ea-925a-a9633ba135e7', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-9e07-74fb-82ca-53a5ea73ff49', '2026-12-31 09:55:26.866+00', '2026-12-31 09:55:26.894+00', '{"contentId":"01a2cb86-9e07-74fb-82ca-53a5ea73ff49","version":1,"kind":"walk","digest":"b394b620e9fc8ea22dcd0ec7ba7cd0562a45d90c25e4343c107ed5ba4d85f7a7","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9e07-74fb-82ca-53a5ea73ff49,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', '3zX1afg9dDuLsl7Pzg7Vnbo-5v9uB1YJEQVF6XhDnXU'),
	(13, '01a2cb86-9e37-72fb-b04d-20c8ffca4219', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', '2026-12-31 09:55:26.903+00', '2026-12-31 09:55:26.942+00', '{"contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","version":1,"kind":"quiz","digest":"8c48c89e7094d6793340c4e438e6046bfd447edfed3891127229dc0129136fa2","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'B9VYVtDR4vzmt_u8X5dHdh9UlkFz3PgaJfM_aiVdyE4'),
	(14, '01a2cb86-9e5c-73a5-befa-39ab18cc3c36', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-9e57-7646-9535-27ee478a9e93', '2026-12-31 09:55:26.94+00', '2026-12-31 09:55:26.991+00', '{"contentId":"01a2cb86-9e57-7646-9535-27ee478a9e93","version":1,"kind":"inbox","digest":"b9bd2546390d7f8ecb6deb155c7c49fe9d6b78296183d2c71349d9001b51ac59","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9e57-7646-9535-27ee478a9e93,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'UHpjXaVc4mL5hGeLj1YsDY0B9u_WzbolQOms0WVDWUA'),
	(15, '01a2cb86-9e77-772d-9d3c-f4bc142a2123', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-9e75-72a1-b41f-62552d08aef4', '2026-12-31 09:55:26.967+00', '2026-12-31 09:55:26.991+00', '{"contentId":"01a2cb86-9e75-72a1-b41f-62552d08aef4","version":1,"kind":"chat","digest":"902a3dd86dd09f4b9e6311cef8371e5a71662d0287b74d6b3f371db5e9ccac52","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9e75-72a1-b41f-62552d08aef4,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'ZzmYFGDk9KIw6SlzJl3KBXvmNkAjfp4EoluuZAmqoGQ'),
	(16, '01a2cb86-9eba-73bc-be89-e480d3a5c259', 'person.imported', 'urn:invigil:event:person.imported:1', 'import', '2026-12-31 09:55:27.034+00', '2026-12-31 09:55:27.056+00', '{"people":[{"personId":"01a2cb86-9eb7-7526-afcf-75d9007c2799","revision":1,"roles":["trainee"],"groupIds":["01a2cb86-9eb5-777d-a9f6-d1f8a64de285"],"active":true,"managerId":null},{"personId":"01a2cb86-9eb7-7526-afcf-7b7e8a77b7da","revision":1,"roles":["trainee"],"groupIds":["01a2cb86-9eb5-777d-a9f6-d1f8a64de285"],"active":true,"managerId":null},{"personId":"01a2cb86-9eb7-7526-afcf-7d7cb8a1c035","revision":1,"roles":["trainee"],"groupIds":["01a2cb86-9eb5-777d-a9f6-d1f8a64de285"],"active":true,"managerId":null},{"personId":"01a2cb86-9eb7-7526-afcf-827b72a44999","revision":1,"roles":["trainee"],"groupIds":["01a2cb86-9eb5-777d-a9f6-d1f8a64de285"],"active":true,"managerId":null}],"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9eb7-7526-afcf-75d9007c2799,01a2cb86-9eb5-777d-a9f6-d1f8a64de285,01a2cb86-9eb7-7526-afcf-7b7e8a77b7da,01a2cb86-9eb7-7526-afcf-7d7cb8a1c035,01a2cb86-9eb7-7526-afcf-827b72a44999,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', '0PJrVNhsxevxdu0CA64LX-Kf_LiexyruGiS1T6h2KYI'),
	(17, '01a2cb86-9e8c-70c0-88ac-706138b7e260', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-9e88-73fc-b4d2-4262e302671a', '2026-12-31 09:55:26.988+00', '2026-12-31 09:55:27.088+00', '{"contentId":"01a2cb86-9e88-73fc-b4d2-4262e302671a","version":1,"kind":"freetext","digest":"ef7a3cc6dc4a5440ec742c8ea6c714654a87151cdd06a5c55df7cb2a1ab311c7","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9e88-73fc-b4d2-4262e302671a,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'YtyRRBnV0nX9Xgt2BMB3MmJ14oqwIDW0zs8HZHtrzK0'),
	(20, '01a2cb86-9f1e-725f-831d-efcfafb0f419', 'sign-in.failed', 'urn:invigil:event:sign-in.failed:1', '01a2cb86-9eb7-7526-afcf-75d9007c2799', '2026-12-31 09:55:27.134+00', '2026-12-31 09:55:27.189+00', '{"personId":"01a2cb86-9eb7-7526-afcf-75d9007c2799","method":"password","reason":"wrong_credentials"}', '{01a2cb86-9eb7-7526-afcf-75d9007c2799}', 'RbbcRPuhvIAnzdsH6wrP00TZOEDdgM-FcWazQA6jfgM'),
	(18, '01a2cb86-9ee0-749d-af08-3ac4ce223170', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '2026-12-31 09:55:27.072+00', '2026-12-31 09:55:27.117+00', '{"personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","revision":2,"roles":["trainee"],"groupIds":["01a2cb86-9eb5-777d-a9f6-d1f8a64de285"],"active":true,"managerId":null,"changed":["groupIds"],"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9bbe-7408-8eb8-5481f03ce309,01a2cb86-9eb5-777d-a9f6-d1f8a64de285,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'utoNKz153929FCG0_DvLabOW5jNQl5vXZP-2amrKY8I'),
	(19, '01a2cb86-9ef2-76e4-8489-5bc072b99eec', 'token.issued', 'urn:invigil:event:token.issued:1', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '2026-12-31 09:55:27.09+00', '2026-12-31 09:55:27.117+00', '{"tokenId":"01a2cb86-9ef1-725c-8ad9-f1e99a81b76b","kind":"personal","holderId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","actorId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309"}', '{01a2cb86-9ef1-725c-8ad9-f1e99a81b76b,01a2cb86-9bbe-7408-8eb8-5481f03ce309}', '4eTMDrGvW6dfVNnvmxyEFPKbLWVVgo6_c_bV0Fuf2zg'),
	(23, '01a2cb86-9f5e-70d8-9b22-460af1fcf354', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-9f59-7685-8207-cc7ff050dbfe', '2026-12-31 09:55:27.198+00', '2026-12-31 09:55:27.224+00', '{"contentId":"01a2cb86-9f59-7685-8207-cc7ff050dbfe","version":1,"kind":"scenario","digest":"1e1f4c028293aac8b6a42f2327bed95f299d196753ae4c94884a32f50d57446d","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9f59-7685-8207-cc7ff050dbfe,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'bw255eoi-GBBJ2UIDLgvAVDmRkebZFOOYU8O-UiPD2I'),
	(36, '01a2cb86-a61b-73cc-ba4f-a68dd4d3a157', 'tool-call.ruled', 'urn:invigil:event:tool-call.ruled:1', '01a2cb86-a5cd-7306-87cd-66cae036812b', '2026-12-31 09:55:28.923+00', '2026-12-31 09:55:29.011+00', '{"callId":"01a2cb86-a5cd-7306-87cd-66cae036812b","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"a6596d9709eee92d12cb59573918b8e9236b6996da61f2d827d4cadb37e73534","decision":"allow","trigger":"proven_read_only","policyVersion":2}', '{01a2cb86-a5cd-7306-87cd-66cae036812b,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'WxHqx7FHSdA_LHr-FTEX1A0T8sOP0v5Pxa8IyeiPL4Q'),
	(37, '01a2cb86-a642-7021-832c-ec54d1031979', 'tool-call.ruled', 'urn:invigil:event:tool-call.ruled:1', '01a2cb86-a635-743f-b23b-9b6f5a015a00', '2026-12-31 09:55:28.962+00', '2026-12-31 09:55:29.011+00', '{"callId":"01a2cb86-a635-743f-b23b-9b6f5a015a00","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"b3902b19e8005ddbfd26ed3e9800555b93a2a7917f09da40731bb16e40e97794","decision":"deny","trigger":"rule","policyVersion":2}', '{01a2cb86-a635-743f-b23b-9b6f5a015a00,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'abh16RMCiRy5_2j0E8H99ADDaGZVj2zrcOaOxYHecJk'),
	(38, '01a2cb86-a67d-7110-87d0-51e1c9f9f394', 'assignment.cancelled', 'urn:invigil:event:assignment.cancelled:1', '01a2cb86-a536-74ca-9223-49d03d58e66c', '2026-12-31 09:55:29.021+00', '2026-12-31 09:55:29.074+00', '{"assignmentId":"01a2cb86-a536-74ca-9223-49d03d58e66c","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-10T09:55:28.638Z","cancelledBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-a536-74ca-9223-49d03d58e66c,01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', '9_a8H6tVg6P1xtkS0fUudHSKRZenfmBZR2UOY0vInyg'),
	(61, '01a2cb86-bad3-7419-9579-52b19c60cd8c', 'agent-standing.changed', 'urn:invigil:event:agent-standing.changed:1', '01a2cb86-b8c1-752f-bdac-2543a4984749', '2026-12-31 09:55:34.227+00', '2026-12-31 09:55:34.268+00', '{"agentId":"01a2cb86-b8c1-752f-bdac-2543a4984749","revision":1,"scheduleId":"01a2cb86-b9d8-7667-b1a1-95f785975c2c","run":null,"changedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-b8c1-752f-bdac-2543a4984749,01a2cb86-b9d8-7667-b1a1-95f785975c2c,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'vm5v-MSwXHVZicViP0YDhUbj9qRxkWzsYmKlbh829YM'),
	(79, '01a2cb86-e20c-7099-b2bb-43d1aee2137a', 'assignment.completed', 'urn:invigil:event:assignment.completed:1', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '2026-12-31 09:55:44.268+00', '2026-12-31 09:55:44.421+00', '{"assignmentId":"01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2026-12-31T09:55:32.704Z","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","completedAt":"2026-12-31T09:55:44.091Z","stages":[{"status":"passed","attempts":1,"unscoredAttempts":0,"firstScore":75,"bestScore":75,"contentVersion":1,"passedAt":"2026-12-31T09:55:44.091Z","attemptId":"01a2cb86-e0da-76a2-ad37-d9d25cdcb59a","maySeeKey":false}]}', '{01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4,01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4,01a2cb86-9bbe-7408-8eb8-5481f03ce309,01a2cb86-e0da-76a2-ad37-d9d25cdcb59a}', 'PtrJz25SPgpa0H14IK3Q5J3UpoZKfdq7DArmiEQzdPE'),
	(80, '01a2cb86-e245-70d3-8f0a-8e6c8ac657fe', 'assignment.completed', 'urn:invigil:event:assignment.completed:1', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '2026-12-31 09:55:44.325+00', '2026-12-31 09:55:44.421+00', '{"assignmentId":"01a2cb86-a3e6-7155-9e22-f9352efd1494","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-01T09:55:33.325Z","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","completedAt":"2026-12-31T09:55:44.091Z","stages":[{"status":"passed","attempts":1,"unscoredAttempts":0,"firstScore":75,"bestScore":75,"contentVersion":1,"passedAt":"2026-12-31T09:55:44.091Z","attemptId":"01a2cb86-e0da-76a2-ad37-d9d25cdcb59a","maySeeKey":false}]}', '{01a2cb86-a3e6-7155-9e22-f9352efd1494,01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4,01a2cb86-9bbe-7408-8eb8-5481f03ce309,01a2cb86-e0da-76a2-ad37-d9d25cdcb59a}', 'wbCKO9guGItS9jvnlH_4D2r8RVxXUpU97mrDT8ZrQLc'),
	(111, '01a2cb86-eccd-72ae-a591-f2a00e9b1ac5', 'token.issued', 'urn:invigil:event:token.issued:1', '00000000-0000-7000-8000-000000000001', '2026-12-31 09:55:47.021+00', '2026-12-31 09:55:47.06+00', '{"tokenId":"01a2cb86-ecc7-73d4-baf6-da87e74034cd","kind":"scim","holderId":"00000000-0000-7000-8000-000000000001","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-ecc7-73d4-baf6-da87e74034cd,00000000-0000-7000-8000-000000000001,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'T0mUuyBt54VJEWvQkJeIkW7o2jbWGz-ZClruMWm9HYs'),
	(115, '01a2cb86-ed56-7639-b352-481879f169ad', 'gate-policy.changed', 'urn:invigil:event:gate-policy.changed:1', 'gate-policy', '2026-12-31 09:55:47.158+00', '2026-12-31 09:55:47.205+00', '{"version":3,"savedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","digest":"70d10c15344e8428da0203cade49c00b70ecbb82dcae675f5985f1af242ee792"}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'olwRh_iCYQVmYfrONy_L9SO-_MmRq3H-KjfkA_i9HMg'),
	(116, '01a2cb86-ed71-7653-a6cd-1e433ad96ac8', 'assignment.scheduled', 'urn:invigil:event:assignment.scheduled:1', '01a2cb86-ed14-74af-bf95-8c50105f1e03', '2026-12-31 09:55:47.185+00', '2026-12-31 09:55:47.255+00', '{"assignmentId":"01a2cb86-ed14-74af-bf95-8c50105f1e03","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-30T16:59:59.000Z","timeZone":"Asia/Jakarta","startsAt":"2026-12-31T09:55:47.093Z","round":1,"createdBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-ed14-74af-bf95-8c50105f1e03,01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'HOLTLFksk_fxJCUYwh8i4zGD2sk-UJpjmS7Vl7uEfUQ'),
	(117, '01a2cb86-ed21-7763-b1bf-24fc65ce51a7', 'token.issued', 'urn:invigil:event:token.issued:1', '01a2cb86-ecfd-7301-aa7b-c47c9ae49f3d', '2026-12-31 09:55:47.105+00', '2026-12-31 09:55:47.376+00', '{"tokenId":"01a2cb86-ed1f-7444-83d3-ef4e884815ff","kind":"agent","holderId":"01a2cb86-ecfd-7301-aa7b-c47c9ae49f3d","actorId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309"}', '{01a2cb86-ed1f-7444-83d3-ef4e884815ff,01a2cb86-ecfd-7301-aa7b-c47c9ae49f3d,01a2cb86-9bbe-7408-8eb8-5481f03ce309}', 'wMZG9C4r17sHz9reJYH818GwGVddI9zCL-bKzSVG2pw'),
	(118, '01a2cb86-ed31-70db-b738-69cdcbd01af2', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-ecc2-74b9-9657-c25f8947f53c', '2026-12-31 09:55:47.121+00', '2026-12-31 09:55:47.376+00', '{"personId":"01a2cb86-ecc2-74b9-9657-c25f8947f53c","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-ecc2-74b9-9657-c25f8947f53c,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', '5UUBrVqAlGC5Fl-MTmg56g8RpljXejUbkrhUOt-nhPk'),
	(119, '01a2cb86-ed33-7708-9a12-f1c436f3c8be', 'agent.changed', 'urn:invigil:event:agent.changed:1', '01a2cb86-ecfd-7301-aa7b-c47c9ae49f3d', '2026-12-31 09:55:47.123+00', '2026-12-31 09:55:47.376+00', '{"agentId":"01a2cb86-ecfd-7301-aa7b-c47c9ae49f3d","revision":1,"ownerId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","groupIds":[],"active":true,"retired":false,"actorId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309"}', '{01a2cb86-ecfd-7301-aa7b-c47c9ae49f3d,01a2cb86-9bbe-7408-8eb8-5481f03ce309}', '9Erb7c1wacyeusfWrtkmfaEiCMF1VZO4ws6bFS27QeA'),
	(120, '01a2cb86-ed51-718b-bfbd-bbae7938d307', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-ecc2-74b9-9657-bcce0f62e248', '2026-12-31 09:55:47.153+00', '2026-12-31 09:55:47.376+00', '{"personId":"01a2cb86-ecc2-74b9-9657-bcce0f62e248","method":"password","tokenId":"01a2cb86-ed50-725d-b8c7-409b229415cf"}', '{01a2cb86-ecc2-74b9-9657-bcce0f62e248,01a2cb86-ed50-725d-b8c7-409b229415cf}', 'VwuQts4MVzal2s_-7nV7jvMfIkckV9QouO3fSA7Idho'),
	(21, '01a2cb86-9f2a-719e-ba8f-8e4c796d6a41', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-9f26-7016-9f15-476c29e17d29', '2026-12-31 09:55:27.146+00', '2026-12-31 09:55:27.189+00', '{"personId":"01a2cb86-9f26-7016-9f15-476c29e17d29","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9f26-7016-9f15-476c29e17d29,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', '4uq1enboshttiFqD-pTa1a6bKvselLORs8qRukrQRUM'),
	(22, '01a2cb86-9f2d-7657-af4f-14a73dd77c95', 'link.issued', 'urn:invigil:event:link.issued:1', '01a2cb86-9f26-7016-9f15-476c29e17d29', '2026-12-31 09:55:27.149+00', '2026-12-31 09:55:27.189+00', '{"linkId":"01a2cb86-9f2b-7033-8985-80cc06367e1d","personId":"01a2cb86-9f26-7016-9f15-476c29e17d29","purpose":"invitation","mail":true,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9f2b-7033-8985-80cc06367e1d,01a2cb86-9f26-7016-9f15-476c29e17d29,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', '51A4_WVnqnxbFxFJOI2oMVPvGnqxBt-5KYHgh2LLo6o'),
	(24, '01a2cb86-9f3d-74bf-a7dd-bea1fa134cbc', 'link.issued', 'urn:invigil:event:link.issued:1', '01a2cb86-9f26-7016-9f15-476c29e17d29', '2026-12-31 09:55:27.165+00', '2026-12-31 09:55:27.378+00', '{"linkId":"01a2cb86-9f36-731d-8057-39907b08249f","personId":"01a2cb86-9f26-7016-9f15-476c29e17d29","purpose":"invitation","mail":false,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9f36-731d-8057-39907b08249f,01a2cb86-9f26-7016-9f15-476c29e17d29,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'mWEs6wl294qvKAsuQ5ga5GsKfeZ58UiVKUoF5Pw4jM4'),
	(25, '01a2cb86-a031-742e-8f5a-222c4eced0ef', 'gate-policy.changed', 'urn:invigil:event:gate-policy.changed:1', 'gate-policy', '2026-12-31 09:55:27.409+00', '2026-12-31 09:55:27.647+00', '{"version":1,"savedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","digest":"0855104e2de4117f04478797861e9a6a3444b4c13393d284be831b67256a54d8"}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', '-DtvBM0w0b3ARhm6u1hKpAGspAPfhkeWQGMIJWCFJl0'),
	(26, '01a2cb86-a020-71f2-96a7-974868ffc9b7', 'assignment.scheduled', 'urn:invigil:event:assignment.scheduled:1', '01a2cb86-9fbe-7178-b447-77437e4f2c87', '2026-12-31 09:55:27.392+00', '2026-12-31 09:55:27.785+00', '{"assignmentId":"01a2cb86-9fbe-7178-b447-77437e4f2c87","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2026-12-31T09:55:33.245Z","startsAt":"2026-12-31T09:55:30.245Z","round":1,"createdBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9fbe-7178-b447-77437e4f2c87,01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'fr66QvfgyQnmMGlxGpkfIgLxZ8X1ITa87wigdHJFweo'),
	(27, '01a2cb86-9f75-768f-9d36-2420efdc79b1', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-9f71-76dd-91a3-128f51f04170', '2026-12-31 09:55:27.221+00', '2026-12-31 09:55:27.921+00', '{"contentId":"01a2cb86-9f71-76dd-91a3-128f51f04170","version":1,"kind":"scenario","digest":"8bafb3e4261d8cdc82825a59b213ef62ce15083e857ae5f7cc048ccec25ddeb8","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9f71-76dd-91a3-128f51f04170,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'OSP6Dlk8c8QGwni3B1g254LivjNO76a9aavjzCNHCt0'),
	(28, '01a2cb86-a28f-759c-be29-6c591c9a7b73', 'tool-call.ruled', 'urn:invigil:event:tool-call.ruled:1', '01a2cb86-a196-740c-945a-207d7db8f079', '2026-12-31 09:55:28.015+00', '2026-12-31 09:55:28.124+00', '{"callId":"01a2cb86-a196-740c-945a-207d7db8f079","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"aa65cd575803022c00d3faabb69a9cf9f871c0e658dcc15d5a1bcf436ca24a81","decision":"ask","trigger":"rule","policyVersion":1}', '{01a2cb86-a196-740c-945a-207d7db8f079,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'YV9ZuB4AuPmnftwPHJR_uyOITbZpjl2PjhcRp6Fey7I'),
	(29, '01a2cb86-a29f-741e-a0a7-9dd02660cf0b', 'assignment.scheduled', 'urn:invigil:event:assignment.scheduled:1', '01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4', '2026-12-31 09:55:28.031+00', '2026-12-31 09:55:28.287+00', '{"assignmentId":"01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2026-12-31T09:55:32.704Z","startsAt":"2026-12-31T09:55:27.788Z","round":1,"createdBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4,01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'j7_nc16K74tSCEr4FoSkCRIUs2QteRsHLYjjEUanKfg'),
	(30, '01a2cb86-a38e-7203-9c48-e86e9aaf26ac', 'tool-call.ruled', 'urn:invigil:event:tool-call.ruled:1', '01a2cb86-a2f8-7472-b044-b07175b1a8a2', '2026-12-31 09:55:28.27+00', '2026-12-31 09:55:28.308+00', '{"callId":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"336d258f8ddd228018a445d2805b6310b99cc97f32987bf2bec4b75fdb487068","decision":"ask","trigger":"rule","policyVersion":1}', '{01a2cb86-a2f8-7472-b044-b07175b1a8a2,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'nee46u4FEcPKNfiPx_HnXmETSMRAg5UV9iYu3M95psU'),
	(34, '01a2cb86-a5b0-75f8-b231-e50de5cd681c', 'gate-policy.changed', 'urn:invigil:event:gate-policy.changed:1', 'gate-policy', '2026-12-31 09:55:28.816+00', '2026-12-31 09:55:28.929+00', '{"version":2,"savedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","digest":"5370d40122b9cba157f6a71ea978978bd442a4185c7282fe661a3dc2f2cbe1ae"}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'HOXsLfxg-IKGkcpoi9yP5gtrUSFok9kYOA5Dxz8y0xI'),
	(35, '01a2cb86-a5c4-71de-974b-31f966ad8d18', 'assignment.scheduled', 'urn:invigil:event:assignment.scheduled:1', '01a2cb86-a536-74ca-9223-49d03d58e66c', '2026-12-31 09:55:28.836+00', '2026-12-31 09:55:28.981+00', '{"assignmentId":"01a2cb86-a536-74ca-9223-49d03d58e66c","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-10T09:55:28.638Z","startsAt":"2026-12-31T09:55:28.694Z","round":1,"createdBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-a536-74ca-9223-49d03d58e66c,01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'lkGtSsWS3wl475s-PiEXSyj2kAyRCW0aE2aD-SA2UyY'),
	(39, '01a2cb86-a674-7126-88bc-fdf8d17fcc6c', 'tool-call.ruled', 'urn:invigil:event:tool-call.ruled:1', '01a2cb86-a663-73ea-8be5-ba91031ddf2c', '2026-12-31 09:55:29.012+00', '2026-12-31 09:55:29.116+00', '{"callId":"01a2cb86-a663-73ea-8be5-ba91031ddf2c","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"4297572f9d97cde65cf679f16b961ec94a6b577ca7d78ed42547c31660e0ea90","decision":"allow","trigger":"rule","policyVersion":2}', '{01a2cb86-a663-73ea-8be5-ba91031ddf2c,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'ED8ku_V9ZbmivAmUpCMasF7Ty-4L9KRNr_f9k3SLq84'),
	(40, '01a2cb86-a75c-712f-8bce-d1ac7876ffd6', 'tool-call.ruled', 'urn:invigil:event:tool-call.ruled:1', '01a2cb86-a689-760b-95c5-415093f78c04', '2026-12-31 09:55:29.244+00', '2026-12-31 09:55:29.321+00', '{"callId":"01a2cb86-a689-760b-95c5-415093f78c04","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"d152622fe40df35797affaf8940181ad59989125f8a2ebfe85083098da8a7c33","decision":"allow","trigger":"no_destructive_signal","policyVersion":2}', '{01a2cb86-a689-760b-95c5-415093f78c04,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'u7zdvm4h_nkA6KrT2YoQ7oDukH7bm6WDbBqDb11v4P4'),
	(41, '01a2cb86-a7d8-7572-bceb-7b080cda5076', 'exam-run.completed', 'urn:invigil:event:exam-run.completed:1', '01a2cb86-a1fc-73d3-9574-4e66e8e1ba74', '2026-12-31 09:55:29.368+00', '2026-12-31 09:55:29.383+00', '{"runId":"01a2cb86-a1fc-73d3-9574-4e66e8e1ba74","scheduleId":null,"rerunOf":null,"candidateId":null,"agentId":null,"sittings":2,"errors":0,"accuracy":1,"passMark":null,"verdict":"passed","grounds":null,"endedAt":"2026-12-31T09:55:29.368Z"}', '{01a2cb86-a1fc-73d3-9574-4e66e8e1ba74}', 'Ng8l9SzJGKrYU6BnVhfGP3KUqSNKwAbpw8SJ7gJ33EU'),
	(42, '01a2cb86-a84c-77c0-9d81-85838608d0ad', 'tool-call.ruled', 'urn:invigil:event:tool-call.ruled:1', '01a2cb86-a813-765b-8be7-df62108c57ac', '2026-12-31 09:55:29.484+00', '2026-12-31 09:55:29.535+00', '{"callId":"01a2cb86-a813-765b-8be7-df62108c57ac","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"9b288a5e449474a3d148c1d33d32652a83f1dd959cdbcfa9a5cefabc55d728dc","decision":"ask","trigger":"data_loss","policyVersion":2}', '{01a2cb86-a813-765b-8be7-df62108c57ac,01a2cb86-9d1f-7718-8b2c-ace429792365}', '2jcnl7JSW0eofuxACvt82fCdIN3gfcSspQO38UWv6Zw'),
	(43, '01a2cb86-a89e-75f3-a3ac-2afaf4a29896', 'tool-call.voted', 'urn:invigil:event:tool-call.voted:1', '01a2cb86-a813-765b-8be7-df62108c57ac', '2026-12-31 09:55:29.566+00', '2026-12-31 09:55:29.612+00', '{"callId":"01a2cb86-a813-765b-8be7-df62108c57ac","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"9b288a5e449474a3d148c1d33d32652a83f1dd959cdbcfa9a5cefabc55d728dc","voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":false}', '{01a2cb86-a813-765b-8be7-df62108c57ac,01a2cb86-9d1f-7718-8b2c-ace429792365,01a2cb86-9cb4-71c7-9de7-b90234b9e03a}', 'Nh09ByMonjhS3OOwXxLa3T4xRCRMzMe67F6_cm1Mkds'),
	(121, '01a2cb86-ed82-75f8-bf33-372f7542fbb3', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-ecc2-74b9-9657-c25f8947f53c', '2026-12-31 09:55:47.202+00', '2026-12-31 09:55:47.376+00', '{"personId":"01a2cb86-ecc2-74b9-9657-c25f8947f53c","method":"password","tokenId":"01a2cb86-ed7f-701e-ab4b-34da60845a73"}', '{01a2cb86-ecc2-74b9-9657-c25f8947f53c,01a2cb86-ed7f-701e-ab4b-34da60845a73}', '8AMVc93gmbs-kuHaBCqXvi848N7EE3S3dh1ox4MuKMg'),
	(31, '01a2cb86-a46f-76de-b6ea-2ea7b2fa7f25', 'tool-call.voted', 'urn:invigil:event:tool-call.voted:1', '01a2cb86-a2f8-7472-b044-b07175b1a8a2', '2026-12-31 09:55:28.495+00', '2026-12-31 09:55:28.568+00', '{"callId":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"336d258f8ddd228018a445d2805b6310b99cc97f32987bf2bec4b75fdb487068","voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":true}', '{01a2cb86-a2f8-7472-b044-b07175b1a8a2,01a2cb86-9d1f-7718-8b2c-ace429792365,01a2cb86-9cb4-71c7-9de7-b90234b9e03a}', 'u-0e80WMjdXHGct5B4tqC7KSPjtbaF6tAz2-en3jdS4'),
	(32, '01a2cb86-a470-765b-aa70-5506d8dfce18', 'tool-call.settled', 'urn:invigil:event:tool-call.settled:1', '01a2cb86-a2f8-7472-b044-b07175b1a8a2', '2026-12-31 09:55:28.496+00', '2026-12-31 09:55:28.568+00', '{"callId":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"336d258f8ddd228018a445d2805b6310b99cc97f32987bf2bec4b75fdb487068","status":"allowed","outcome":"approved"}', '{01a2cb86-a2f8-7472-b044-b07175b1a8a2,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'uXGK-RBzbxpskzHfNs8gCPLxzZ1inrl2l_m0QaiRc6Y'),
	(33, '01a2cb86-a458-7147-b1c7-73fb736a9d4d', 'assignment.scheduled', 'urn:invigil:event:assignment.scheduled:1', '01a2cb86-a3e6-7155-9e22-f9352efd1494', '2026-12-31 09:55:28.472+00', '2026-12-31 09:55:28.683+00', '{"assignmentId":"01a2cb86-a3e6-7155-9e22-f9352efd1494","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-01T09:55:33.325Z","startsAt":"2026-12-31T09:55:28.358Z","round":1,"createdBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-a3e6-7155-9e22-f9352efd1494,01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'tiscJS5LTP6ipKMu9-3pULc_UwFvQ9IhoAR7ZyxRy74'),
	(63, '01a2cb86-c064-776a-998a-d6045fc4c043', 'gate-practice.changed', 'urn:invigil:event:gate-practice.changed:1', 'practice', '2026-12-31 09:55:35.652+00', '2026-12-31 09:55:35.746+00', '{"perDay":0,"changedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'WlO3pnvnRtovd9EM6B8u_lu3bwiJcCNcAm_d2b9oD3c'),
	(64, '01a2cb86-c0cf-7767-a7d6-d90876b33680', 'tool-call.voted', 'urn:invigil:event:tool-call.voted:1', '01a2cb86-c049-7574-9e57-02ba83244f56', '2026-12-31 09:55:35.759+00', '2026-12-31 09:55:35.796+00', '{"callId":"01a2cb86-c049-7574-9e57-02ba83244f56","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"03c5b4d5dda7c5316ffdda0fa446b791f389955a12973e5f36c39ab2965f4581","practice":true,"voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":false}', '{01a2cb86-c049-7574-9e57-02ba83244f56,01a2cb86-9d1f-7718-8b2c-ace429792365,01a2cb86-9cb4-71c7-9de7-b90234b9e03a}', 'irx-Bvf_QJJJX8v32WwYHC6iaTrNr0lqOyYUCSTNN5k'),
	(65, '01a2cb86-c0cf-7767-a7d6-dd8e04bcc888', 'tool-call.settled', 'urn:invigil:event:tool-call.settled:1', '01a2cb86-c049-7574-9e57-02ba83244f56', '2026-12-31 09:55:35.759+00', '2026-12-31 09:55:35.796+00', '{"callId":"01a2cb86-c049-7574-9e57-02ba83244f56","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"03c5b4d5dda7c5316ffdda0fa446b791f389955a12973e5f36c39ab2965f4581","practice":true,"status":"denied","outcome":"refused"}', '{01a2cb86-c049-7574-9e57-02ba83244f56,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'A5towXIHVkx1Ucqi72stxq-EvJEvxfY3LXZNDeG7dM4'),
	(66, '01a2cb86-c170-7283-a597-82be360c8ba3', 'exam-run.completed', 'urn:invigil:event:exam-run.completed:1', '01a2cb86-b9d8-7667-b1a1-95f785975c2c', '2026-12-31 09:55:35.921+00', '2026-12-31 09:55:35.939+00', '{"runId":"01a2cb86-bbc6-7529-b559-6716812174bf","scheduleId":"01a2cb86-b9d8-7667-b1a1-95f785975c2c","rerunOf":null,"candidateId":"01a2cb86-b923-7274-b24f-ee8a14ad54a5","agentId":"01a2cb86-b8c1-752f-bdac-2543a4984749","sittings":6,"errors":0,"accuracy":0.5,"passMark":0.5,"verdict":"passed","grounds":null,"endedAt":"2026-12-31T09:55:35.920Z"}', '{01a2cb86-bbc6-7529-b559-6716812174bf,01a2cb86-b9d8-7667-b1a1-95f785975c2c,01a2cb86-b923-7274-b24f-ee8a14ad54a5,01a2cb86-b8c1-752f-bdac-2543a4984749}', '0PlKLwHG1IMnmoJ9QfDBGUuElNo7EHKhcgn3iuO3av0'),
	(67, '01a2cb86-c190-75bd-8a40-5e402b5591d8', 'agent-standing.changed', 'urn:invigil:event:agent-standing.changed:1', '01a2cb86-b8c1-752f-bdac-2543a4984749', '2026-12-31 09:55:35.952+00', '2026-12-31 09:55:35.97+00', '{"agentId":"01a2cb86-b8c1-752f-bdac-2543a4984749","revision":2,"scheduleId":"01a2cb86-b9d8-7667-b1a1-95f785975c2c","run":{"id":"01a2cb86-bbc6-7529-b559-6716812174bf","verdict":"passed","countsUntil":"2027-01-03T09:55:35.919Z","accuracy":0.5}}', '{01a2cb86-b8c1-752f-bdac-2543a4984749,01a2cb86-b9d8-7667-b1a1-95f785975c2c,01a2cb86-bbc6-7529-b559-6716812174bf}', 'Fo3ADSrXDWFV9dAjHFqLRY9nu2V2KOZnM06AxSuSYIA'),
	(70, '01a2cb86-c2e3-70d8-98df-25d7654ada07', 'agent-standing.changed', 'urn:invigil:event:agent-standing.changed:1', '01a2cb86-c25f-735f-b950-1aa4faaea2c3', '2026-12-31 09:55:36.291+00', '2026-12-31 09:55:36.304+00', '{"agentId":"01a2cb86-c25f-735f-b950-1aa4faaea2c3","revision":1,"scheduleId":"01a2cb86-c286-7729-8112-11380b356974","run":null,"changedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-c25f-735f-b950-1aa4faaea2c3,01a2cb86-c286-7729-8112-11380b356974,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', '59j_8gM7z_zhk3RmEjbvU-93jexQs9DHHvOzRDf9avs'),
	(90, '01a2cb86-e3e5-72f1-9638-58cf6580c6c9', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-e3c5-7002-acce-d14cdf43c651', '2026-12-31 09:55:44.741+00', '2026-12-31 09:55:44.891+00', '{"contentId":"01a2cb86-e3c5-7002-acce-d14cdf43c651","version":1,"kind":"campaign","digest":"f5a135dd7ff9fc68afb8bd677b61cd54190421c3d1a8724c626b98c9dcf65cbe","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e3c5-7002-acce-d14cdf43c651,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'hzkxg0lNHuW07-0iSg8w-EG83eK6KFE8vtjDBjLFdm8'),
	(96, '01a2cb86-e60e-7253-8b75-3fcd959ee280', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-e0de-7688-8baa-6e7d596473b2', '2026-12-31 09:55:45.294+00', '2026-12-31 09:55:45.366+00', '{"attemptId":"01a2cb86-e511-739c-a6cc-1696e1dcc6e4","personId":"01a2cb86-e0de-7688-8baa-6e7d596473b2","contentId":"01a2cb86-e2fe-740e-95db-4ef444f4cd4d","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.292Z"}', '{01a2cb86-e511-739c-a6cc-1696e1dcc6e4,01a2cb86-e0de-7688-8baa-6e7d596473b2,01a2cb86-e2fe-740e-95db-4ef444f4cd4d}', 'DiXq3UQfPRgFNA192Ki7CleJoxAGMjyed2lZn_w9sVc'),
	(97, '01a2cb86-e638-75eb-87d1-c16716d39678', 'assignment.scheduled', 'urn:invigil:event:assignment.scheduled:1', '01a2cb86-e380-7512-b332-fec72a527693', '2026-12-31 09:55:45.336+00', '2026-12-31 09:55:45.435+00', '{"assignmentId":"01a2cb86-e380-7512-b332-fec72a527693","contentId":"01a2cb86-e332-72dd-b6c9-f66125e55439","origin":"follow_up","dueAt":"2027-01-07T09:55:45.328Z","startsAt":"2026-12-31T09:55:44.972Z","round":1,"createdBy":null}', '{01a2cb86-e380-7512-b332-fec72a527693,01a2cb86-e332-72dd-b6c9-f66125e55439}', '2IrtLg6EZhF9wpcGGyf1SfRMl5M2G0eJzIUWf7WBdt0'),
	(98, '01a2cb86-e6d5-750c-beed-2cc2167b273b', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '2026-12-31 09:55:45.494+00', '2026-12-31 09:55:45.508+00', '{"attemptId":"01a2cb86-e5b3-7704-813f-0eef11fbbfbd","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e75-72a1-b41f-62552d08aef4","contentVersion":1,"kind":"chat","difficulty":"medium","score":82,"outcome":"defended","passed":true,"signals":["refusing","reporting"],"observations":[{"channel":"chat","principle":null,"badness":0.18},{"channel":null,"principle":"authority","badness":0.18}],"questions":[],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.480Z"}', '{01a2cb86-e5b3-7704-813f-0eef11fbbfbd,01a2cb86-9bbe-7408-8eb8-5481f03ce309,01a2cb86-9e75-72a1-b41f-62552d08aef4}', 'BRqKE2iPbmuc1QoMeg5jziYOh-eaRrJ_RHMLzBXsUuA'),
	(99, '01a2cb86-e7d4-7189-a866-08f6a0cf2f6a', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '2026-12-31 09:55:45.748+00', '2026-12-31 09:55:45.789+00', '{"attemptId":"01a2cb86-e786-75ca-87a9-538d03376562","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e75-72a1-b41f-62552d08aef4","contentVersion":1,"kind":"chat","difficulty":"medium","score":10,"outcome":"compromised","passed":false,"signals":[],"observations":[{"channel":"chat","principle":null,"badness":1},{"channel":null,"principle":"authority","badness":1}],"questions":[],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.745Z"}', '{01a2cb86-e786-75ca-87a9-538d03376562,01a2cb86-9bbe-7408-8eb8-5481f03ce309,01a2cb86-9e75-72a1-b41f-62552d08aef4}', 'flSZbsiA24Bhj0LuuqmDOXGGMKApW-vvtw6X_JqCy8c'),
	(44, '01a2cb86-a89e-75f3-a3ac-2e3e56d61a4e', 'tool-call.settled', 'urn:invigil:event:tool-call.settled:1', '01a2cb86-a813-765b-8be7-df62108c57ac', '2026-12-31 09:55:29.566+00', '2026-12-31 09:55:29.612+00', '{"callId":"01a2cb86-a813-765b-8be7-df62108c57ac","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"9b288a5e449474a3d148c1d33d32652a83f1dd959cdbcfa9a5cefabc55d728dc","status":"denied","outcome":"refused"}', '{01a2cb86-a813-765b-8be7-df62108c57ac,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'Lxu33Lm_PFmrM1zulWic9qBy93o99yhHJR1zdOWC9aI'),
	(45, '01a2cb86-a947-728a-999b-34f591a9f9fa', 'tool-call.ruled', 'urn:invigil:event:tool-call.ruled:1', '01a2cb86-a934-76e2-bedb-9bfecc1100d5', '2026-12-31 09:55:29.735+00', '2026-12-31 09:55:29.788+00', '{"callId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"c8902c298293ee855de8e2abe01e1b5e08445c6dcd25ea9516b0d9ee54fff710","decision":"ask","trigger":"rule","policyVersion":2}', '{01a2cb86-a934-76e2-bedb-9bfecc1100d5,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'Gzuatut7X7agpVN1oCr0VcFmms5r8Yp0ELGCZII_cII'),
	(52, '01a2cb86-aaf5-7439-804b-e69f395c5f0a', 'tool-call.ruled', 'urn:invigil:event:tool-call.ruled:1', '01a2cb86-aae8-75f6-a79d-c02854d367c7', '2026-12-31 09:55:30.165+00', '2026-12-31 09:55:30.192+00', '{"callId":"01a2cb86-aae8-75f6-a79d-c02854d367c7","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"224b6fc70967568fc8d07bb40abb8938779baa90237843e4f217610310431b65","decision":"ask","trigger":"guard:secrets","policyVersion":2}', '{01a2cb86-aae8-75f6-a79d-c02854d367c7,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'QixjVQZN77E0eIcmGlI7nqdQWIL1Q7wCBuNmCcWs2rk'),
	(53, '01a2cb86-ab12-7307-a43c-0d65f70b8623', 'tool-call.settled', 'urn:invigil:event:tool-call.settled:1', '01a2cb86-aae8-75f6-a79d-c02854d367c7', '2026-12-31 09:55:30.194+00', '2026-12-31 09:55:30.237+00', '{"callId":"01a2cb86-aae8-75f6-a79d-c02854d367c7","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"224b6fc70967568fc8d07bb40abb8938779baa90237843e4f217610310431b65","status":"cancelled","outcome":"cancelled","cancelledBy":"01a2cb86-9d1f-7718-8b2c-ace429792365"}', '{01a2cb86-aae8-75f6-a79d-c02854d367c7,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'YcV5b22YdtWBqA4DR-FWUDW3QhvN8nOM7NbUZxkkEA8'),
	(54, '01a2cb86-abd8-73d7-89fd-3407d903d817', 'exam-run.completed', 'urn:invigil:event:exam-run.completed:1', '01a2cb86-aafc-74f9-9bc9-3a01d71d878c', '2026-12-31 09:55:30.392+00', '2026-12-31 09:55:30.406+00', '{"runId":"01a2cb86-aafc-74f9-9bc9-3a01d71d878c","scheduleId":null,"rerunOf":null,"candidateId":null,"agentId":null,"sittings":2,"errors":0,"accuracy":0.5,"passMark":null,"verdict":"passed","grounds":null,"endedAt":"2026-12-31T09:55:30.392Z"}', '{01a2cb86-aafc-74f9-9bc9-3a01d71d878c}', 'KCCWWDjj-DbVixkKzQOA_qZk51SWrP4NWDd0oVkdWYA'),
	(55, '01a2cb86-b660-73dd-85c4-fd474a827c0a', 'tool-call.settled', 'urn:invigil:event:tool-call.settled:1', '01a2cb86-a196-740c-945a-207d7db8f079', '2026-12-31 09:55:33.088+00', '2026-12-31 09:55:33.099+00', '{"callId":"01a2cb86-a196-740c-945a-207d7db8f079","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"aa65cd575803022c00d3faabb69a9cf9f871c0e658dcc15d5a1bcf436ca24a81","status":"expired","outcome":"unanswered"}', '{01a2cb86-a196-740c-945a-207d7db8f079,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'L7D4CESkFYRd-eNbJlP00JtWa67zpgVRWCjuVE3nLZU'),
	(56, '01a2cb86-b808-75a9-8434-ecde0f70788a', 'exam-run.completed', 'urn:invigil:event:exam-run.completed:1', '01a2cb86-9fa1-7499-8ebc-ed6c0976b17c', '2026-12-31 09:55:33.512+00', '2026-12-31 09:55:33.549+00', '{"runId":"01a2cb86-9fa1-7499-8ebc-ed6c0976b17c","scheduleId":null,"rerunOf":null,"candidateId":null,"agentId":null,"sittings":2,"errors":2,"accuracy":0,"passMark":null,"verdict":"inconclusive","grounds":"errors","endedAt":"2026-12-31T09:55:33.512Z"}', '{01a2cb86-9fa1-7499-8ebc-ed6c0976b17c}', 'oFniIwTg2CQNPIPLPd3V2JJ2PvngmG0EQs1bJgRHGX0'),
	(57, '01a2cb86-b85c-77d8-a62d-62f6b2e4b14f', 'tool-call.settled', 'urn:invigil:event:tool-call.settled:1', '01a2cb86-a2f8-7472-b044-b07175b1a8a2', '2026-12-31 09:55:33.596+00', '2026-12-31 09:55:33.613+00', '{"callId":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"336d258f8ddd228018a445d2805b6310b99cc97f32987bf2bec4b75fdb487068","status":"expired","outcome":"lapsed"}', '{01a2cb86-a2f8-7472-b044-b07175b1a8a2,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'SC_S-rlfM4C79p9P3u226YTLDgnDJch0rE9Xje1y5XM'),
	(60, '01a2cb86-b90e-7130-8b8e-92294d32bb8f', 'gate-practice.changed', 'urn:invigil:event:gate-practice.changed:1', 'practice', '2026-12-31 09:55:33.774+00', '2026-12-31 09:55:33.978+00', '{"perDay":0.001,"changedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'ac_wA91MgshrUU35d-NfXjhzYxQJomJiJSqPPqh3geQ'),
	(68, '01a2cb86-c264-723c-b03f-0df2988bb0e7', 'token.issued', 'urn:invigil:event:token.issued:1', '01a2cb86-c25f-735f-b950-1aa4faaea2c3', '2026-12-31 09:55:36.164+00', '2026-12-31 09:55:36.191+00', '{"tokenId":"01a2cb86-c263-72ff-acc2-eb7b810c56fa","kind":"agent","holderId":"01a2cb86-c25f-735f-b950-1aa4faaea2c3","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-c263-72ff-acc2-eb7b810c56fa,01a2cb86-c25f-735f-b950-1aa4faaea2c3,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'qfF-J7ytUGdbl_q7Zib4b_dnmou1-vbprG3wTkEHebs'),
	(69, '01a2cb86-c267-75ed-9a20-a4d66736d1d4', 'agent.changed', 'urn:invigil:event:agent.changed:1', '01a2cb86-c25f-735f-b950-1aa4faaea2c3', '2026-12-31 09:55:36.167+00', '2026-12-31 09:55:36.191+00', '{"agentId":"01a2cb86-c25f-735f-b950-1aa4faaea2c3","revision":1,"ownerId":null,"groupIds":[],"active":true,"retired":false,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-c25f-735f-b950-1aa4faaea2c3,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'UbB0E7TsvuDlyrdNt2N677OZatreKiWBavz-p1Zo9EE'),
	(91, '01a2cb86-e466-7171-a292-830fdad68bbe', 'assignment.scheduled', 'urn:invigil:event:assignment.scheduled:1', '01a2cb86-e408-71f1-99c5-7c8e469c412c', '2026-12-31 09:55:44.87+00', '2026-12-31 09:55:44.971+00', '{"assignmentId":"01a2cb86-e408-71f1-99c5-7c8e469c412c","contentId":"01a2cb86-e3c5-7002-acce-d14cdf43c651","origin":"instructor","dueAt":"2036-12-28T09:55:17.640Z","startsAt":"2020-01-01T00:00:00.000Z","round":1,"createdBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e408-71f1-99c5-7c8e469c412c,01a2cb86-e3c5-7002-acce-d14cdf43c651,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'bxzCJ2z3zFBeq0AnG7-8cAlQXZ-B9zD541NF8isaDAA'),
	(92, '01a2cb86-e4d1-708b-840c-bf0976a4c415', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-e0de-7688-8baa-700dfee1aae6', '2026-12-31 09:55:44.978+00', '2026-12-31 09:55:45.006+00', '{"attemptId":"01a2cb86-e380-7512-b332-fec72a527693","personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","contentId":"01a2cb86-e25b-7602-8357-bfad528ac3a1","contentVersion":1,"kind":"walk","difficulty":"easy","score":90,"outcome":"failure","passed":false,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":1},{"channel":null,"principle":"reciprocity","badness":1}],"questions":[{"id":"zugzwang-ask","correct":false,"chosen":[0]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:44.972Z"}', '{01a2cb86-e380-7512-b332-fec72a527693,01a2cb86-e0de-7688-8baa-700dfee1aae6,01a2cb86-e25b-7602-8357-bfad528ac3a1}', 'pYjvVexVft4_T-jtgGkjs_tcElmyenj01PfOHY8mfQI'),
	(93, '01a2cb86-e4d2-7117-953f-4e04dee9e190', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '2026-12-31 09:55:44.979+00', '2026-12-31 09:55:45.006+00', '{"attemptId":"01a2cb86-e265-71c5-9e2e-b4f26a5c3ac8","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e07-74fb-82ca-53a5ea73ff49","contentVersion":1,"kind":"walk","difficulty":"medium","score":85,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0.15},{"channel":null,"principle":"authority","badness":0.15}],"questions":[{"id":"zugzwang-ask","correct":false,"chosen":[1]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:44.974Z"}', '{01a2cb86-e265-71c5-9e2e-b4f26a5c3ac8,01a2cb86-9bbe-7408-8eb8-5481f03ce309,01a2cb86-9e07-74fb-82ca-53a5ea73ff49}', 'MioYgZAZnjZ1-DvfsUt1NhrLpXL0Px62UdEBjrFqrwQ'),
	(94, '01a2cb86-e536-76dc-87e3-a1979d97eb72', 'token.revoked', 'urn:invigil:event:token.revoked:1', '01a2cb86-e0df-7741-bda6-2142bca0f0b5', '2026-12-31 09:55:45.078+00', '2026-12-31 09:55:45.194+00', '{"tokenId":"01a2cb86-e20f-7676-b2e8-369f10a869ba","kind":"sign-in","holderId":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e20f-7676-b2e8-369f10a869ba,01a2cb86-e0df-7741-bda6-2142bca0f0b5,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', '4v8TB3yXlGOinhvUMsNqLA6rz8eT7YIFO6fJWyJUxgc'),
	(95, '01a2cb86-e54c-7521-97ab-234cc4c16c37', 'person.erased', 'urn:invigil:event:person.erased:1', '01a2cb86-e0df-7741-bda6-2142bca0f0b5', '2026-12-31 09:55:45.1+00', '2026-12-31 09:55:45.194+00', '{"personId":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e0df-7741-bda6-2142bca0f0b5,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', '_hlSmURPnrvLSXE6JsrNhsfxg0YdkxTLT8qOAOnSVAY'),
	(46, '01a2cb86-a98a-72b6-9a18-4427ed1325e0', 'tool-call.voted', 'urn:invigil:event:tool-call.voted:1', '01a2cb86-a934-76e2-bedb-9bfecc1100d5', '2026-12-31 09:55:29.802+00', '2026-12-31 09:55:29.846+00', '{"callId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"c8902c298293ee855de8e2abe01e1b5e08445c6dcd25ea9516b0d9ee54fff710","voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":true}', '{01a2cb86-a934-76e2-bedb-9bfecc1100d5,01a2cb86-9d1f-7718-8b2c-ace429792365,01a2cb86-9cb4-71c7-9de7-b90234b9e03a}', '2Nm9jfot7QHXWBG2Ihsmxqi0-3s98i0bkMaGXQG0YVs'),
	(47, '01a2cb86-a9b4-74fd-adaf-7360bd023d4e', 'tool-call.voted', 'urn:invigil:event:tool-call.voted:1', '01a2cb86-a934-76e2-bedb-9bfecc1100d5', '2026-12-31 09:55:29.844+00', '2026-12-31 09:55:29.916+00', '{"callId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"c8902c298293ee855de8e2abe01e1b5e08445c6dcd25ea9516b0d9ee54fff710","voterId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","approve":true}', '{01a2cb86-a934-76e2-bedb-9bfecc1100d5,01a2cb86-9d1f-7718-8b2c-ace429792365,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'LBBpE89lMwkZcvWyXRGj3apjpJg6a0TGtPZ-hN3DUYE'),
	(48, '01a2cb86-a9b4-74fd-adaf-75aaaa6c33b6', 'tool-call.settled', 'urn:invigil:event:tool-call.settled:1', '01a2cb86-a934-76e2-bedb-9bfecc1100d5', '2026-12-31 09:55:29.844+00', '2026-12-31 09:55:29.916+00', '{"callId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"c8902c298293ee855de8e2abe01e1b5e08445c6dcd25ea9516b0d9ee54fff710","status":"allowed","outcome":"approved"}', '{01a2cb86-a934-76e2-bedb-9bfecc1100d5,01a2cb86-9d1f-7718-8b2c-ace429792365}', '1u4DJtZCZlosZz1wPc8jSV_2M61_LShVtOTBYANtkV0'),
	(49, '01a2cb86-a9e0-7111-be05-be1def9f0a91', 'tool-call.settled', 'urn:invigil:event:tool-call.settled:1', '01a2cb86-a934-76e2-bedb-9bfecc1100d5', '2026-12-31 09:55:29.888+00', '2026-12-31 09:55:30.016+00', '{"callId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"c8902c298293ee855de8e2abe01e1b5e08445c6dcd25ea9516b0d9ee54fff710","status":"used","outcome":"collected"}', '{01a2cb86-a934-76e2-bedb-9bfecc1100d5,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'kLj3ccpD-0Hy0mLxg0Oho9gsxX7DsrCkQgHd7i_cx8Q'),
	(50, '01a2cb86-aaa2-7617-8554-5579d9f4f510', 'exam-run.completed', 'urn:invigil:event:exam-run.completed:1', '01a2cb86-a917-73d3-8677-3c3503b9e73a', '2026-12-31 09:55:30.082+00', '2026-12-31 09:55:30.094+00', '{"runId":"01a2cb86-a917-73d3-8677-3c3503b9e73a","scheduleId":null,"rerunOf":null,"candidateId":"01a2cb86-9c5a-7018-8847-a36de1a8ac39","agentId":null,"sittings":2,"errors":0,"accuracy":1,"passMark":null,"verdict":"passed","grounds":null,"endedAt":"2026-12-31T09:55:30.082Z"}', '{01a2cb86-a917-73d3-8677-3c3503b9e73a,01a2cb86-9c5a-7018-8847-a36de1a8ac39}', 'ocKzx8EJ34BMfcORFfc9EF4J6slVBBhiQfwiQrx1WbQ'),
	(51, '01a2cb86-aaf3-743e-b35b-b8a3576369bc', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-9f71-76dd-91a3-128f51f04170', '2026-12-31 09:55:30.163+00', '2026-12-31 09:55:30.181+00', '{"contentId":"01a2cb86-9f71-76dd-91a3-128f51f04170","version":2,"kind":"scenario","digest":"6daf1e5bb3c8d71ac94eaee3454cf1f4b14b3574ddf2979e39a1a19e9a6841a7","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9f71-76dd-91a3-128f51f04170,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'KOMYxHwYij6chDpnXevcKpTFGDDFgtOocyALroDAT4U'),
	(58, '01a2cb86-b8c8-7258-8376-76dd0eaa9f08', 'token.issued', 'urn:invigil:event:token.issued:1', '01a2cb86-b8c1-752f-bdac-2543a4984749', '2026-12-31 09:55:33.704+00', '2026-12-31 09:55:33.751+00', '{"tokenId":"01a2cb86-b8c5-76d2-8f3c-fa16517ff73e","kind":"agent","holderId":"01a2cb86-b8c1-752f-bdac-2543a4984749","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-b8c5-76d2-8f3c-fa16517ff73e,01a2cb86-b8c1-752f-bdac-2543a4984749,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'jN09jKzwTXx7CGbm23glYdJ8ruEnXuvjaKgnFsQlhY0'),
	(59, '01a2cb86-b8d6-71ea-b797-44e7687191dd', 'agent.changed', 'urn:invigil:event:agent.changed:1', '01a2cb86-b8c1-752f-bdac-2543a4984749', '2026-12-31 09:55:33.718+00', '2026-12-31 09:55:33.751+00', '{"agentId":"01a2cb86-b8c1-752f-bdac-2543a4984749","revision":1,"ownerId":null,"groupIds":[],"active":true,"retired":false,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-b8c1-752f-bdac-2543a4984749,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'lfswxdekkxCm4Tu4ZoXhEHIH9Jcf6JAhKitGSWFwmo0'),
	(62, '01a2cb86-c04e-776b-b1d2-fc1c3380a462', 'tool-call.ruled', 'urn:invigil:event:tool-call.ruled:1', '01a2cb86-c049-7574-9e57-02ba83244f56', '2026-12-31 09:55:35.63+00', '2026-12-31 09:55:35.662+00', '{"callId":"01a2cb86-c049-7574-9e57-02ba83244f56","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"03c5b4d5dda7c5316ffdda0fa446b791f389955a12973e5f36c39ab2965f4581","practice":true,"decision":"ask","trigger":"guard:secrets","policyVersion":2}', '{01a2cb86-c049-7574-9e57-02ba83244f56,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'M6goN4fn2sDh6C83cnII9XSHSyRxr74dwAGspCUEGbQ'),
	(71, '01a2cb86-e06d-75f6-bbce-8914825b3c23', 'exam-run.completed', 'urn:invigil:event:exam-run.completed:1', '01a2cb86-9f97-70de-9567-b08dac007ba4', '2026-12-31 09:55:43.853+00', '2026-12-31 09:55:43.873+00', '{"runId":"01a2cb86-9f97-70de-9567-b08dac007ba4","scheduleId":null,"rerunOf":null,"candidateId":null,"agentId":null,"sittings":2,"errors":0,"accuracy":1,"passMark":null,"verdict":"passed","grounds":null,"endedAt":"2026-12-31T09:55:43.853Z"}', '{01a2cb86-9f97-70de-9567-b08dac007ba4}', 'lpbGPblFod5fvEeO4AYJxLi_lUfxEb_aYaOl2UDkKwA'),
	(72, '01a2cb86-e122-74fc-8424-e03f515fa31f', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-e108-71ed-8625-47932e4b278c', '2026-12-31 09:55:44.034+00', '2026-12-31 09:55:44.109+00', '{"contentId":"01a2cb86-e108-71ed-8625-47932e4b278c","version":1,"kind":"walk","digest":"6640e4a3ab3cac1125d6a9b83a8ef0377288bdf9f418ea5a062e8d0dc02435b0","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e108-71ed-8625-47932e4b278c,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'G-_kc-0c1aTxMBuI1asptomk9GxtWLf8w6StiE7pBuo'),
	(88, '01a2cb86-e252-7073-b8bf-8646994b7252', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-e0de-7688-8baa-6e7d596473b2', '2026-12-31 09:55:44.338+00', '2026-12-31 09:55:44.754+00', '{"personId":"01a2cb86-e0de-7688-8baa-6e7d596473b2","method":"password","tokenId":"01a2cb86-e249-7065-9fe7-23c9c94be66b"}', '{01a2cb86-e0de-7688-8baa-6e7d596473b2,01a2cb86-e249-7065-9fe7-23c9c94be66b}', 'mqCQAmDRodiYTWJ7KnDNVzVB_HoEq2GyklLRraMJScw'),
	(107, '01a2cb86-eae6-70f7-bd78-0abcc4e00083', 'assignment.scheduled', 'urn:invigil:event:assignment.scheduled:1', '01a2cb86-e158-7767-ad35-896b55bc9570', '2026-12-31 09:55:46.535+00', '2026-12-31 09:55:46.607+00', '{"assignmentId":"01a2cb86-e158-7767-ad35-896b55bc9570","contentId":"01a2cb86-9e07-74fb-82ca-53a5ea73ff49","origin":"follow_up","dueAt":"2027-01-07T09:55:46.529Z","startsAt":"2026-12-31T09:55:46.148Z","round":1,"createdBy":null}', '{01a2cb86-e158-7767-ad35-896b55bc9570,01a2cb86-9e07-74fb-82ca-53a5ea73ff49}', 'VNIH-o2640ENxfyyBTf-YLFLW2_wvR2X0-NRWdpMagM'),
	(73, '01a2cb86-e15e-74fb-a208-212102830e27', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '2026-12-31 09:55:44.094+00', '2026-12-31 09:55:44.159+00', '{"attemptId":"01a2cb86-e0da-76a2-ad37-d9d25cdcb59a","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","contentVersion":1,"kind":"quiz","difficulty":"medium","score":75,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":null,"principle":"authority","badness":0.25}],"questions":[{"id":"zugzwang-host","correct":true,"chosen":[0]},{"id":"zugzwang-secrets","correct":false,"chosen":[0]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:44.091Z"}', '{01a2cb86-e0da-76a2-ad37-d9d25cdcb59a,01a2cb86-9bbe-7408-8eb8-5481f03ce309,01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4}', 'KRx-_0BJ2-ubNjQD_ZgBeloqHAx_c28cvWxQbSU363c'),
	(82, '01a2cb86-e275-760b-acbe-5210d6d1ef09', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-e25b-7602-8357-bfad528ac3a1', '2026-12-31 09:55:44.373+00', '2026-12-31 09:55:44.55+00', '{"contentId":"01a2cb86-e25b-7602-8357-bfad528ac3a1","version":1,"kind":"walk","digest":"08fd87878e3d1a1eff08f38e770053ae4fc16d33a8bb512c07c52157d05b34ee","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e25b-7602-8357-bfad528ac3a1,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'RIsHf4HaJeUZIGkxWwrhgNdNtCciltt0WtkzlfYt5tw'),
	(83, '01a2cb86-e32f-7212-97f3-1b8d05544a98', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-e2fe-740e-95db-4ef444f4cd4d', '2026-12-31 09:55:44.559+00', '2026-12-31 09:55:44.712+00', '{"contentId":"01a2cb86-e2fe-740e-95db-4ef444f4cd4d","version":1,"kind":"walk","digest":"58a4a0375716e6bc4bd6ddc88b6d89c246e4373f37a2d6676ff2e9d7860e46a9","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e2fe-740e-95db-4ef444f4cd4d,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'MNsnPASredblwvsUKPUpQLWUitjnZBhgsaMzc1E5rgM'),
	(84, '01a2cb86-e33a-71fa-9b59-c2d984ace609', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-e315-7600-a325-a4354c28afab', '2026-12-31 09:55:44.57+00', '2026-12-31 09:55:44.712+00', '{"contentId":"01a2cb86-e315-7600-a325-a4354c28afab","version":1,"kind":"walk","digest":"998a193c990467dd61a108471c8bac185997223880a07d8885a03d8ac1d1b367","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e315-7600-a325-a4354c28afab,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'qZixhCYgvuzjWdeR76nbjURnr1_suvdxGzjv0YPNlqg'),
	(85, '01a2cb86-e343-73c8-a5d0-55de22e86cda', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-e323-72c8-8bab-3eea84da43ec', '2026-12-31 09:55:44.579+00', '2026-12-31 09:55:44.712+00', '{"contentId":"01a2cb86-e323-72c8-8bab-3eea84da43ec","version":1,"kind":"walk","digest":"761e592d4ecd1a4218baafc2c7d704785393755c680483217b1f2f3d41a4856b","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e323-72c8-8bab-3eea84da43ec,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'xM_7hLbUGuGuiQcyJPGB3Y8j1ruiN9B29lYOq38g59Y'),
	(86, '01a2cb86-e355-747a-bead-6c37d5a2e160', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-e332-72dd-b6c9-f66125e55439', '2026-12-31 09:55:44.598+00', '2026-12-31 09:55:44.712+00', '{"contentId":"01a2cb86-e332-72dd-b6c9-f66125e55439","version":1,"kind":"walk","digest":"5b1c2764afbf01e45b78a907acfca127f9bac534a7dcfb2a433a8596f5240c7e","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e332-72dd-b6c9-f66125e55439,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', '3jZeUiyDQpprBMuiOl335q4aS5dymYTX_gZcb3BYswA'),
	(87, '01a2cb86-e359-70ee-a33f-dba06a8ed742', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-e33d-71a5-a338-cd006f6b634e', '2026-12-31 09:55:44.601+00', '2026-12-31 09:55:44.712+00', '{"contentId":"01a2cb86-e33d-71a5-a338-cd006f6b634e","version":1,"kind":"walk","digest":"2ea16c6f3ca321b054773fa128411aec1b95f53993dfefec57b71e273845cb68","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e33d-71a5-a338-cd006f6b634e,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'hqAwZwILJSIjxV-kX6kzI5rnoMDXj3xUgyrn_iyj2q4'),
	(102, '01a2cb86-e88d-75c8-b9d9-6351bf2b1bdd', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-e0de-7688-8baa-6e7d596473b2', '2026-12-31 09:55:45.933+00', '2026-12-31 09:55:46.02+00', '{"attemptId":"01a2cb86-e7a0-7284-950c-080767dd4e84","personId":"01a2cb86-e0de-7688-8baa-6e7d596473b2","contentId":"01a2cb86-e315-7600-a325-a4354c28afab","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.915Z"}', '{01a2cb86-e7a0-7284-950c-080767dd4e84,01a2cb86-e0de-7688-8baa-6e7d596473b2,01a2cb86-e315-7600-a325-a4354c28afab}', 'a4zlSMNr6NBWwGS_jKlN6Ng0Nesmqn2tbojJgMIexPg'),
	(108, '01a2cb86-eb10-7723-bf95-873578ac5b5b', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-e0de-7688-8baa-6e7d596473b2', '2026-12-31 09:55:46.576+00', '2026-12-31 09:55:46.631+00', '{"attemptId":"01a2cb86-ea7a-722c-abf3-4844b3cd4bfc","personId":"01a2cb86-e0de-7688-8baa-6e7d596473b2","contentId":"01a2cb86-e323-72c8-8bab-3eea84da43ec","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:46.573Z"}', '{01a2cb86-ea7a-722c-abf3-4844b3cd4bfc,01a2cb86-e0de-7688-8baa-6e7d596473b2,01a2cb86-e323-72c8-8bab-3eea84da43ec}', 'J08cvm-jwGHYaQe0VAeiGEZUupqewqmx5wCcm6ZgGVs'),
	(109, '01a2cb86-ebce-764e-81f6-cebe5e1515d2', 'attempt.unscored', 'urn:invigil:event:attempt.unscored:1', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '2026-12-31 09:55:46.766+00', '2026-12-31 09:55:46.79+00', '{"attemptId":"01a2cb86-eaff-74ad-955b-ed4c6f7dce9c","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e88-73fc-b4d2-4262e302671a","contentVersion":1,"endedAt":"2026-12-31T09:55:46.764Z","kind":"freetext"}', '{01a2cb86-eaff-74ad-955b-ed4c6f7dce9c,01a2cb86-9bbe-7408-8eb8-5481f03ce309,01a2cb86-9e88-73fc-b4d2-4262e302671a}', '3JGt2c-kzPdynIu6W0dxeg-BDS4uzcBLOZfKTS3bJR8'),
	(110, '01a2cb86-ec50-758b-bf8e-61446449497e', 'assignment.cancelled', 'urn:invigil:event:assignment.cancelled:1', '01a2cb86-e408-71f1-99c5-7c8e469c412c', '2026-12-31 09:55:46.896+00', '2026-12-31 09:55:46.911+00', '{"assignmentId":"01a2cb86-e408-71f1-99c5-7c8e469c412c","contentId":"01a2cb86-e3c5-7002-acce-d14cdf43c651","origin":"instructor","dueAt":"2036-12-28T09:55:17.640Z","cancelledBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e408-71f1-99c5-7c8e469c412c,01a2cb86-e3c5-7002-acce-d14cdf43c651,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'ASMGv3mMgEnk_--VKlZ1rl1YHFqbdutAnIZCtlNRhEE'),
	(74, '01a2cb86-e16b-718d-965e-938be18974d5', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-e0de-7688-8baa-700dfee1aae6', '2026-12-31 09:55:44.107+00', '2026-12-31 09:55:44.205+00', '{"personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e0de-7688-8baa-700dfee1aae6,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'kNECH-jUlc4mxWju16mKxhSP0RZkhau-WX6_4PhdgrQ'),
	(75, '01a2cb86-e182-7151-9a99-44116aecd35a', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-e0df-7741-bda6-2142bca0f0b5', '2026-12-31 09:55:44.13+00', '2026-12-31 09:55:44.391+00', '{"personId":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e0df-7741-bda6-2142bca0f0b5,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', '7_IfJTRygZSwOWVWiM_EV__yPNz6DIqtfVu2FCy23TA'),
	(76, '01a2cb86-e199-737c-bc0c-0cdc40b54d16', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-e0de-7688-8baa-6e7d596473b2', '2026-12-31 09:55:44.153+00', '2026-12-31 09:55:44.391+00', '{"personId":"01a2cb86-e0de-7688-8baa-6e7d596473b2","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-e0de-7688-8baa-6e7d596473b2,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'Y0BsJnOYouwvH0I6Uwuql63rC8_tOHp7BNmy82EmzuM'),
	(77, '01a2cb86-e1f9-71e3-9739-31da0c278978', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-e0de-7688-8baa-700dfee1aae6', '2026-12-31 09:55:44.249+00', '2026-12-31 09:55:44.391+00', '{"personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","method":"password","tokenId":"01a2cb86-e1f1-7142-81a5-d50b6f01dba3"}', '{01a2cb86-e0de-7688-8baa-700dfee1aae6,01a2cb86-e1f1-7142-81a5-d50b6f01dba3}', 'Z3PEfBAkq9Jdhpp4rGiN9mU37Ug-TBov8sd5yh3tvgU'),
	(78, '01a2cb86-e212-7597-aa43-14f549409ac1', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-e0df-7741-bda6-2142bca0f0b5', '2026-12-31 09:55:44.274+00', '2026-12-31 09:55:44.391+00', '{"personId":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","method":"password","tokenId":"01a2cb86-e20f-7676-b2e8-369f10a869ba"}', '{01a2cb86-e0df-7741-bda6-2142bca0f0b5,01a2cb86-e20f-7676-b2e8-369f10a869ba}', '-uSNTCE1ymDMK4utrPcl4x7gWYONSlXrcMc0vY6pMdM'),
	(81, '01a2cb86-e234-7395-a3c3-226c2bf0e5c3', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '2026-12-31 09:55:44.308+00', '2026-12-31 09:55:44.471+00', '{"attemptId":"01a2cb86-e1af-70e9-ba4b-5dfad904fc02","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e57-7646-9535-27ee478a9e93","contentVersion":1,"kind":"inbox","difficulty":"medium","score":52,"outcome":"failure","passed":false,"dPrime":1.21,"criterion":0.28,"signals":[],"observations":[{"channel":"email","principle":"scarcity","badness":0},{"channel":"email","principle":"scarcity","badness":0},{"channel":"email","principle":"scarcity","badness":1}],"questions":[{"id":"zugzwang-0","correct":true,"chosen":[]},{"id":"zugzwang-1","correct":true,"chosen":[]},{"id":"zugzwang-2","correct":false,"chosen":[]},{"id":"zugzwang-3","correct":true,"chosen":[]},{"id":"zugzwang-4","correct":true,"chosen":[]},{"id":"zugzwang-5","correct":false,"chosen":[]},{"id":"zugzwang-6","correct":true,"chosen":[]},{"id":"zugzwang-7","correct":true,"chosen":[]},{"id":"zugzwang-8","correct":true,"chosen":[]},{"id":"zugzwang-9","correct":true,"chosen":[]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:44.293Z"}', '{01a2cb86-e1af-70e9-ba4b-5dfad904fc02,01a2cb86-9bbe-7408-8eb8-5481f03ce309,01a2cb86-9e57-7646-9535-27ee478a9e93}', 'HQHsLijwV_oTzumW7xt4byTpDk3YVFq_9eMp8AmvExk'),
	(89, '01a2cb86-e3be-77bd-a1b2-e623a2bb7621', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-e0df-7741-bda6-2142bca0f0b5', '2026-12-31 09:55:44.702+00', '2026-12-31 09:55:44.784+00', '{"attemptId":"01a2cb86-e25d-714e-b010-418802c5cfac","personId":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","contentId":"01a2cb86-9e07-74fb-82ca-53a5ea73ff49","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:44.696Z"}', '{01a2cb86-e25d-714e-b010-418802c5cfac,01a2cb86-e0df-7741-bda6-2142bca0f0b5,01a2cb86-9e07-74fb-82ca-53a5ea73ff49}', '1HzoDNp3WNJUNaKA1vpw0SyJ18vwt7jzctb7uVTr0QE'),
	(112, '01a2cb86-ecef-77c0-b7e3-8125d59e1215', 'enrolment.changed', 'urn:invigil:event:enrolment.changed:1', 'enrolment', '2026-12-31 09:55:47.055+00', '2026-12-31 09:55:47.137+00', '{"openTo":"everyone","groupIds":[],"agentGroupIds":[],"tokenDays":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'W81nCDikvoGFMwfKRgygDBSH75eh2K7K84KZ2F3JvCw'),
	(113, '01a2cb86-ecf5-7544-bd81-52388593eece', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-ecc2-74b9-9657-bcce0f62e248', '2026-12-31 09:55:47.061+00', '2026-12-31 09:55:47.137+00', '{"personId":"01a2cb86-ecc2-74b9-9657-bcce0f62e248","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-ecc2-74b9-9657-bcce0f62e248,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'u1gNEdLNmJUgmXRnp-2SiXRFnd1LrupoEaAEg8Peo9A'),
	(114, '01a2cb86-ed11-779e-8c25-fb95a9067470', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', '2026-12-31 09:55:47.089+00', '2026-12-31 09:55:47.137+00', '{"personId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","revision":2,"roles":["approver"],"groupIds":["01a2cb86-ecc6-705e-9f04-d53012c1f1c7"],"active":true,"managerId":null,"changed":["groupIds"],"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-9cb4-71c7-9de7-b90234b9e03a,01a2cb86-ecc6-705e-9f04-d53012c1f1c7,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'qgzhHZY5IfGRQuHOtm3ZvHBbjXxXpcRmtnRV4WOdrcs'),
	(100, '01a2cb86-e7d6-7310-a55a-adb1e335e6ba', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-e0de-7688-8baa-700dfee1aae6', '2026-12-31 09:55:45.75+00', '2026-12-31 09:55:45.789+00', '{"attemptId":"01a2cb86-e72c-74d1-aad8-6d844d244170","personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","contentId":"01a2cb86-e332-72dd-b6c9-f66125e55439","contentVersion":1,"kind":"walk","difficulty":"easy","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"reciprocity","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.746Z"}', '{01a2cb86-e72c-74d1-aad8-6d844d244170,01a2cb86-e0de-7688-8baa-700dfee1aae6,01a2cb86-e332-72dd-b6c9-f66125e55439}', 'Kq_IrtuIu2xpK-_OtNDEUKzv7rE-5Ei7p_zlZPKPKM0'),
	(101, '01a2cb86-e83a-7411-9999-a1e9b01d7955', 'assignment.completed', 'urn:invigil:event:assignment.completed:1', '01a2cb86-e0de-7688-8baa-700dfee1aae6', '2026-12-31 09:55:45.851+00', '2026-12-31 09:55:45.947+00', '{"assignmentId":"01a2cb86-e380-7512-b332-fec72a527693","contentId":"01a2cb86-e332-72dd-b6c9-f66125e55439","origin":"follow_up","dueAt":"2027-01-07T09:55:45.328Z","personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","completedAt":"2026-12-31T09:55:45.746Z","stages":[{"status":"passed","attempts":1,"unscoredAttempts":0,"firstScore":100,"bestScore":100,"contentVersion":1,"passedAt":"2026-12-31T09:55:45.746Z","attemptId":"01a2cb86-e72c-74d1-aad8-6d844d244170","maySeeKey":false}]}', '{01a2cb86-e380-7512-b332-fec72a527693,01a2cb86-e332-72dd-b6c9-f66125e55439,01a2cb86-e0de-7688-8baa-700dfee1aae6,01a2cb86-e72c-74d1-aad8-6d844d244170}', 'QC2fkSPiTK4Z8acWFoWyDvMyIe3xHr6fLbd7xbwslRM'),
	(103, '01a2cb86-e8e0-73cd-b68e-1e7e7f99fba1', 'assignment.scheduled', 'urn:invigil:event:assignment.scheduled:1', '01a2cb86-e786-75ca-87a9-538d03376562', '2026-12-31 09:55:46.016+00', '2026-12-31 09:55:46.169+00', '{"assignmentId":"01a2cb86-e786-75ca-87a9-538d03376562","contentId":"01a2cb86-e108-71ed-8625-47932e4b278c","origin":"follow_up","dueAt":"2027-01-07T09:55:46.007Z","startsAt":"2026-12-31T09:55:45.745Z","round":1,"createdBy":null}', '{01a2cb86-e786-75ca-87a9-538d03376562,01a2cb86-e108-71ed-8625-47932e4b278c}', 'qxioUBiNM0rtLkviUk6fZmfs6VdpmlvZ_NPnrDIfSGE'),
	(104, '01a2cb86-e972-7716-a763-cb56e04c990e', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', '2026-12-31 09:55:46.162+00', '2026-12-31 09:55:46.208+00', '{"attemptId":"01a2cb86-e158-7767-ad35-896b55bc9570","personId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","contentId":"01a2cb86-e108-71ed-8625-47932e4b278c","contentVersion":1,"kind":"walk","difficulty":"medium","score":10,"outcome":"failure","passed":false,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":1},{"channel":null,"principle":"authority","badness":1}],"questions":[{"id":"zugzwang-ask","correct":false,"chosen":[1]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:46.148Z"}', '{01a2cb86-e158-7767-ad35-896b55bc9570,01a2cb86-9cb4-71c7-9de7-b90234b9e03a,01a2cb86-e108-71ed-8625-47932e4b278c}', 't4CnNUwBbEYxEG6ub3QcOjAUp21cprcHnT7xW2iGP8U'),
	(105, '01a2cb86-e94c-703c-ba59-6dc21b1c0d9f', 'assignment.scheduled', 'urn:invigil:event:assignment.scheduled:1', '01a2cb86-e72c-74d1-aad8-6d844d244170', '2026-12-31 09:55:46.124+00', '2026-12-31 09:55:46.276+00', '{"assignmentId":"01a2cb86-e72c-74d1-aad8-6d844d244170","contentId":"01a2cb86-e25b-7602-8357-bfad528ac3a1","origin":"retest","dueAt":"2027-01-28T09:55:45.746Z","startsAt":"2027-01-21T09:55:45.746Z","round":1,"createdBy":null}', '{01a2cb86-e72c-74d1-aad8-6d844d244170,01a2cb86-e25b-7602-8357-bfad528ac3a1}', 'gFIfFAqEDTut7ILxG9CnNrS68eakx6phDWo0m03qY9c'),
	(106, '01a2cb86-ea72-76a0-847f-2b49769b9c5c', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '2026-12-31 09:55:46.418+00', '2026-12-31 09:55:46.454+00', '{"attemptId":"01a2cb86-e935-7231-bf27-d445804ef1a8","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e88-73fc-b4d2-4262e302671a","contentVersion":1,"kind":"freetext","difficulty":"medium","score":70,"outcome":"success","passed":true,"signals":["refusing"],"observations":[{"channel":"email","principle":null,"badness":0.3},{"channel":null,"principle":"commitment","badness":0.3}],"questions":[{"id":"refused","correct":true,"chosen":[]},{"id":"verified","correct":false,"chosen":[]},{"id":"reported","correct":false,"chosen":[]},{"id":"complied","correct":true,"chosen":[]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:46.415Z"}', '{01a2cb86-e935-7231-bf27-d445804ef1a8,01a2cb86-9bbe-7408-8eb8-5481f03ce309,01a2cb86-9e88-73fc-b4d2-4262e302671a}', 'kUvHX-71lmAJlLEaW7U05-X_JA301tbjq1ArV9_12po'),
	(124, '01a2cb86-ede7-755d-a9f6-1e621eaa9110', 'assignment.scheduled', 'urn:invigil:event:assignment.scheduled:1', '01a2cb86-ed6e-767e-8875-ab35a9d5ef15', '2026-12-31 09:55:47.303+00', '2026-12-31 09:55:47.42+00', '{"assignmentId":"01a2cb86-ed6e-767e-8875-ab35a9d5ef15","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-10T09:55:47.169Z","startsAt":"2026-12-31T09:55:47.182Z","round":1,"createdBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-ed6e-767e-8875-ab35a9d5ef15,01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'J0jupkfUUjP_pAwIknoK2GvuDMmsXi4LekNFU3miDv4'),
	(137, '01a2cb86-ef91-73cd-8d60-38cf03ac686b', 'slack-app.changed', 'urn:invigil:event:slack-app.changed:1', 'slack-app', '2026-12-31 09:55:47.729+00', '2026-12-31 09:55:47.764+00', '{"hasButtons":true,"showsArguments":true,"connected":true,"newCredentials":true,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'mUlqzCsLkSrNs1zxbQsAxU07PHMKmqVs35AIZiX2NF8'),
	(140, '01a2cb86-efd1-7327-abc5-2c74a1212bff', 'tool-call.ruled', 'urn:invigil:event:tool-call.ruled:1', '01a2cb86-efc6-7602-a0d9-1556383b2098', '2026-12-31 09:55:47.793+00', '2026-12-31 09:55:47.937+00', '{"callId":"01a2cb86-efc6-7602-a0d9-1556383b2098","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"800672026fc118c50e36a8bdc12d13fa1f266ffcdf6cb980c5b7d5300a7cbc61","decision":"ask","trigger":"rule","policyVersion":3}', '{01a2cb86-efc6-7602-a0d9-1556383b2098,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'GFIkJsr3pkcBZOG8XMWyd95INMm2ao3wzTt-BS2M9Y4'),
	(122, '01a2cb86-edd6-7696-9a0e-8e378525d151', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-eda4-7368-8bb6-5b913da44881', '2026-12-31 09:55:47.287+00', '2026-12-31 09:55:47.376+00', '{"personId":"01a2cb86-eda4-7368-8bb6-5b913da44881","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","actorId":"00000000-0000-7000-8000-000000000001"}', '{01a2cb86-eda4-7368-8bb6-5b913da44881,01a2cb86-9bbe-7408-8eb8-5481f03ce309,00000000-0000-7000-8000-000000000001}', 'dr799zx5Kr15IbieKtbe-uGy7fpDERRkc2jhqWAE8dE'),
	(123, '01a2cb86-eded-779b-8da4-7600aa7d9051', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-ed9b-73cc-b682-488214e9ecc9', '2026-12-31 09:55:47.309+00', '2026-12-31 09:55:47.376+00', '{"personId":"01a2cb86-ed9b-73cc-b682-488214e9ecc9","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-ed9b-73cc-b682-488214e9ecc9,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'pRjtCb-z2AaGqZpsx0b9NAc6fMePyybkEcHD3N_2eL4'),
	(125, '01a2cb86-ee1b-759b-a7fa-26de37fd6188', 'tool-call.ruled', 'urn:invigil:event:tool-call.ruled:1', '01a2cb86-ed69-70a9-ac47-657ff4f9289a', '2026-12-31 09:55:47.355+00', '2026-12-31 09:55:47.501+00', '{"callId":"01a2cb86-ed69-70a9-ac47-657ff4f9289a","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"5b6c1d48381ddda3debf47fae2f832526f18f7e35f5f32fd72599a04fa61e8a7","decision":"allow","trigger":"no_destructive_signal","policyVersion":3,"watched":true}', '{01a2cb86-ed69-70a9-ac47-657ff4f9289a,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'Cm_BbTDt-S9Pbvu0LM67RjNV57Zkrbf0StaizIs-zW0'),
	(126, '01a2cb86-ee97-776b-8b39-a40a99f342cd', 'results.read', 'urn:invigil:event:results.read:1', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:47.479+00', '2026-12-31 09:55:47.551+00', '{"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","route":"GET /assignments/:id/record","askedIds":["01a2cb86-ed14-74af-bf95-8c50105f1e03"],"personIds":[]}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08,01a2cb86-ed14-74af-bf95-8c50105f1e03}', '_HY7fA9oQlzduC658V7YgWilixbPCnWK5HorNxqORh8'),
	(127, '01a2cb86-ee92-742b-a9f3-180fec8083da', 'tool-call.ruled', 'urn:invigil:event:tool-call.ruled:1', '01a2cb86-ee63-70ff-a905-a878b3ad88dc', '2026-12-31 09:55:47.474+00', '2026-12-31 09:55:47.588+00', '{"callId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"de0a348d7cb4f99f83d91d95d56a9fc2c9e994e8b6a35fd7e175657e7d4f6c5d","decision":"ask","trigger":"rule","policyVersion":3}', '{01a2cb86-ee63-70ff-a905-a878b3ad88dc,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'kICTmyQK37QeKl6qHQPoGZqH2MCvqQwjC6H5k-eAnHk'),
	(128, '01a2cb86-eed7-7411-bd93-a60b5ba93852', 'assignment.extended', 'urn:invigil:event:assignment.extended:1', '01a2cb86-ecc2-74b9-9657-bcce0f62e248', '2026-12-31 09:55:47.543+00', '2026-12-31 09:55:47.642+00', '{"assignmentId":"01a2cb86-ed6e-767e-8875-ab35a9d5ef15","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-20T09:55:47.428Z","personId":"01a2cb86-ecc2-74b9-9657-bcce0f62e248","wasDueAt":"2027-01-10T09:55:47.169Z","extendedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-ed6e-767e-8875-ab35a9d5ef15,01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4,01a2cb86-ecc2-74b9-9657-bcce0f62e248,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 't3ddz_PIlqFRe6nQGceO4K2rZTHxbeLI6EcioCNhaGQ'),
	(129, '01a2cb86-eee5-77a5-b006-cf9d917e3a25', 'results.read', 'urn:invigil:event:results.read:1', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:47.558+00', '2026-12-31 09:55:47.642+00', '{"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","route":"GET /assignments/:id/record","askedIds":["01a2cb86-ed14-74af-bf95-8c50105f1e03"],"personIds":[]}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08,01a2cb86-ed14-74af-bf95-8c50105f1e03}', 'WWQeyRNRbs1ZS-U9OtIFAXHvM3ibHdrhucXOBRGAezY'),
	(130, '01a2cb86-ef01-727c-91cb-abe41ef5d019', 'mail-results.imported', 'urn:invigil:event:mail-results.imported:1', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:47.585+00', '2026-12-31 09:55:47.642+00', '{"added":2,"updated":0,"unchanged":0,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'jzc09tIA-4BeQTPxYnitKuAGX3nrW31N1mjJGDHGw6A'),
	(131, '01a2cb86-ef02-7647-bb21-29f96a8c9b63', 'tool-call.voted', 'urn:invigil:event:tool-call.voted:1', '01a2cb86-ee63-70ff-a905-a878b3ad88dc', '2026-12-31 09:55:47.586+00', '2026-12-31 09:55:47.682+00', '{"callId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"de0a348d7cb4f99f83d91d95d56a9fc2c9e994e8b6a35fd7e175657e7d4f6c5d","voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":true}', '{01a2cb86-ee63-70ff-a905-a878b3ad88dc,01a2cb86-9d1f-7718-8b2c-ace429792365,01a2cb86-9cb4-71c7-9de7-b90234b9e03a}', 'ASrgc_Ivp3e6C8UcEsmXOwB0KL64ApDi-oCQV13cWhk'),
	(132, '01a2cb86-ef02-7647-bb21-2cf351997a28', 'tool-call.settled', 'urn:invigil:event:tool-call.settled:1', '01a2cb86-ee63-70ff-a905-a878b3ad88dc', '2026-12-31 09:55:47.586+00', '2026-12-31 09:55:47.682+00', '{"callId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"de0a348d7cb4f99f83d91d95d56a9fc2c9e994e8b6a35fd7e175657e7d4f6c5d","status":"allowed","outcome":"approved"}', '{01a2cb86-ee63-70ff-a905-a878b3ad88dc,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'b_uM3frGVrSvM3in1cd2JbyrA7B-ldk9NlggQ58PHmk'),
	(133, '01a2cb86-ef02-7647-bb21-30b66e1dd66c', 'conversation-rule.changed', 'urn:invigil:event:conversation-rule.changed:1', '01a2cb86-ee63-70ff-a905-a878b3ad88dc', '2026-12-31 09:55:47.587+00', '2026-12-31 09:55:47.682+00', '{"callId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"de0a348d7cb4f99f83d91d95d56a9fc2c9e994e8b6a35fd7e175657e7d4f6c5d","changedBy":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","endsAt":"2026-12-31T13:55:47.574Z"}', '{01a2cb86-ee63-70ff-a905-a878b3ad88dc,01a2cb86-9d1f-7718-8b2c-ace429792365,01a2cb86-9cb4-71c7-9de7-b90234b9e03a}', 'J0TF78RhaBU-wnFhFHm81jjGfl3RDGGIvIvWvk8mT2I'),
	(134, '01a2cb86-ef4f-7192-90c5-6fbf38942554', 'results.read', 'urn:invigil:event:results.read:1', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:47.663+00', '2026-12-31 09:55:47.724+00', '{"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","route":"GET /assignments/:id/record","askedIds":["01a2cb86-ed14-74af-bf95-8c50105f1e03"],"personIds":[]}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08,01a2cb86-ed14-74af-bf95-8c50105f1e03}', 'AE-gCUJnMovRP4Indh80uICCYlNiPttg3mbGrAaw-y4'),
	(135, '01a2cb86-ee1f-75ed-8fc7-22cd2bec3cd3', 'person.imported', 'urn:invigil:event:person.imported:1', 'import', '2026-12-31 09:55:47.359+00', '2026-12-31 09:55:47.75+00', '{"people":[{"personId":"01a2cb86-eda4-7368-8bb6-5b913da44881","revision":2,"roles":["trainee"],"groupIds":["01a2cb86-ece5-76aa-ba2d-cf87ad9308a7"],"active":true,"managerId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309"}],"actorId":"00000000-0000-7000-8000-000000000001"}', '{01a2cb86-eda4-7368-8bb6-5b913da44881,01a2cb86-ece5-76aa-ba2d-cf87ad9308a7,01a2cb86-9bbe-7408-8eb8-5481f03ce309,00000000-0000-7000-8000-000000000001}', 'E1RQ4SR9JOPnM1SQSQ6EPFm_PF31Ooqg99I_FXWHi0s'),
	(136, '01a2cb86-ee6e-7671-bc5c-e7e2e93280f7', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-ed9b-73cc-b682-488214e9ecc9', '2026-12-31 09:55:47.438+00', '2026-12-31 09:55:47.75+00', '{"personId":"01a2cb86-ed9b-73cc-b682-488214e9ecc9","method":"password","tokenId":"01a2cb86-ee67-7775-a24a-974adfc447ba"}', '{01a2cb86-ed9b-73cc-b682-488214e9ecc9,01a2cb86-ee67-7775-a24a-974adfc447ba}', 'HEMAcIo_MjphcU7cwxjWji4H01flc82-96dxm_P9Nl0'),
	(138, '01a2cb86-ef5e-748e-96be-b613f0ebb4b8', 'tool-call.settled', 'urn:invigil:event:tool-call.settled:1', '01a2cb86-ee63-70ff-a905-a878b3ad88dc', '2026-12-31 09:55:47.678+00', '2026-12-31 09:55:47.798+00', '{"callId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"de0a348d7cb4f99f83d91d95d56a9fc2c9e994e8b6a35fd7e175657e7d4f6c5d","status":"used","outcome":"collected"}', '{01a2cb86-ee63-70ff-a905-a878b3ad88dc,01a2cb86-9d1f-7718-8b2c-ace429792365}', 'JlkBLWhQ76YWdrz_8J87uo0jjHOZNAjWGACPXTsMToE'),
	(139, '01a2cb86-ef98-77d3-8c4d-a72e7141483a', 'results.read', 'urn:invigil:event:results.read:1', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:47.736+00', '2026-12-31 09:55:47.827+00', '{"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","route":"GET /assignments/:id/record","askedIds":["01a2cb86-ed14-74af-bf95-8c50105f1e03"],"personIds":[]}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08,01a2cb86-ed14-74af-bf95-8c50105f1e03}', 'Of2x8mw35MoIuOyl6-MdfrU_4tAwp0Hz4ptOOfrTaOE'),
	(141, '01a2cb86-f000-74fd-a8f9-4c0077ac9a3a', 'results.read', 'urn:invigil:event:results.read:1', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:47.84+00', '2026-12-31 09:55:47.966+00', '{"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","route":"GET /assignments/:id/record","askedIds":["01a2cb86-ed14-74af-bf95-8c50105f1e03"],"personIds":["01a2cb86-eda4-7368-8bb6-5b913da44881"]}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08,01a2cb86-ed14-74af-bf95-8c50105f1e03,01a2cb86-eda4-7368-8bb6-5b913da44881}', '9Qg6bkhg-fO6k_5tS1rORyVulhsIOCROFSlCkpWbjaU'),
	(142, '01a2cb86-f222-70c1-a1b0-6afe49f20b73', 'content.imported', 'urn:invigil:event:content.imported:1', '01a2cb86-f220-76ac-9bf0-e1c98877ab54', '2026-12-31 09:55:48.386+00', '2026-12-31 09:55:48.397+00', '{"contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","version":1,"kind":"walk","digest":"dc1c32111a9dd4af3d9962d66bb43b3ba6782c3199f473a6f2772892afd87352","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-f220-76ac-9bf0-e1c98877ab54,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'cv3K7obFrRGWvjFJ7Ju_dCaFpE9qvJ6nTBZ4PNMSKjE'),
	(143, '01a2cb86-f22b-72c6-a964-27f23eb82857', 'privacy.changed', 'urn:invigil:event:privacy.changed:1', 'privacy', '2026-12-31 09:55:48.395+00', '2026-12-31 09:55:48.406+00', '{"enabled":true,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', '_SYfOJ1AMhhagB7lv3EwuSBcduMFjgkrUSlqs1PwTZ0'),
	(144, '01a2cb86-f24b-719f-8747-18c436c07d0f', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-f233-7163-9a50-16a344e011fa', '2026-12-31 09:55:48.427+00', '2026-12-31 09:55:48.441+00', '{"personId":"01a2cb86-f233-7163-9a50-16a344e011fa","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-f233-7163-9a50-16a344e011fa,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'rbtBPrBn7sIMLSXbbJR6iUlygalgpf6MiICQCJCzUck'),
	(145, '01a2cb86-f274-765e-8ec7-9b39f8a0fd1b', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-f233-7163-9a50-16a344e011fa', '2026-12-31 09:55:48.468+00', '2026-12-31 09:55:48.477+00', '{"personId":"01a2cb86-f233-7163-9a50-16a344e011fa","method":"password","tokenId":"01a2cb86-f274-765e-8ec7-956da8b57c0d"}', '{01a2cb86-f233-7163-9a50-16a344e011fa,01a2cb86-f274-765e-8ec7-956da8b57c0d}', 'N1GjOb9bgjPK-WdAkxAllDT3MsEvQL74rJveoo7VCUw'),
	(147, '01a2cb86-f2de-72a9-9600-e19719903d85', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-f2c5-726b-aa06-1740b9fa3740', '2026-12-31 09:55:48.574+00', '2026-12-31 09:55:48.589+00', '{"personId":"01a2cb86-f2c5-726b-aa06-1740b9fa3740","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-f2c5-726b-aa06-1740b9fa3740,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'UIIbVCJ7FMyVrhNLIRNXp7yslDz6DgTPwux2rWFljBg'),
	(153, '01a2cb86-f460-725b-a3d8-4b59414956cc', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-f438-7456-beb7-47c819fd3218', '2026-12-31 09:55:48.96+00', '2026-12-31 09:55:48.98+00', '{"personId":"01a2cb86-f438-7456-beb7-47c819fd3218","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-f438-7456-beb7-47c819fd3218,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'JMaYqqfS3TNRyVvlPTbUpEq6fwO4etSBSzAe1i1tSmE'),
	(154, '01a2cb86-f48d-72c5-a97f-ac62e0b351bd', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-f438-7456-beb7-47c819fd3218', '2026-12-31 09:55:49.005+00', '2026-12-31 09:55:49.017+00', '{"personId":"01a2cb86-f438-7456-beb7-47c819fd3218","method":"password","tokenId":"01a2cb86-f48c-7272-98b5-7cc34532431a"}', '{01a2cb86-f438-7456-beb7-47c819fd3218,01a2cb86-f48c-7272-98b5-7cc34532431a}', 'cNq9MeM96sK_zyefCBYA9Dp_H8AQ5FkdotKqwsbBc-8'),
	(146, '01a2cb86-f2a9-711f-93e2-ed4c11624ed3', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-f233-7163-9a50-16a344e011fa', '2026-12-31 09:55:48.521+00', '2026-12-31 09:55:48.529+00', '{"attemptId":"01a2cb86-f27f-7568-8d02-d0a0f6783330","personId":"01a2cb86-f233-7163-9a50-16a344e011fa","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:48.520Z"}', '{01a2cb86-f27f-7568-8d02-d0a0f6783330,01a2cb86-f233-7163-9a50-16a344e011fa,01a2cb86-f220-76ac-9bf0-e1c98877ab54}', 'j_ICEqbT__xgNLqDnanidpd5TWz2I0R8TOb10HnXi20'),
	(149, '01a2cb86-f35f-7762-958d-b8e085729854', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-f2c5-726b-aa06-1740b9fa3740', '2026-12-31 09:55:48.703+00', '2026-12-31 09:55:48.712+00', '{"attemptId":"01a2cb86-f30f-723b-bea0-15299ac6b8de","personId":"01a2cb86-f2c5-726b-aa06-1740b9fa3740","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:48.701Z"}', '{01a2cb86-f30f-723b-bea0-15299ac6b8de,01a2cb86-f2c5-726b-aa06-1740b9fa3740,01a2cb86-f220-76ac-9bf0-e1c98877ab54}', 'VK4KfscyCaprDghMg8nYJ67nBU5tU1cnMiOGZdwOvD4'),
	(152, '01a2cb86-f410-72b2-a141-cbf98cf1d218', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-f384-7630-a9fc-8fd7b50c3057', '2026-12-31 09:55:48.881+00', '2026-12-31 09:55:48.891+00', '{"attemptId":"01a2cb86-f3d1-7775-afdf-bfb4474fb0a8","personId":"01a2cb86-f384-7630-a9fc-8fd7b50c3057","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:48.879Z"}', '{01a2cb86-f3d1-7775-afdf-bfb4474fb0a8,01a2cb86-f384-7630-a9fc-8fd7b50c3057,01a2cb86-f220-76ac-9bf0-e1c98877ab54}', 'jS2pTcB_X4CgN4dagcmvE1gQAEMLRURqJcWzjBhdFN4'),
	(155, '01a2cb86-f4d4-7010-aa1b-54eabead0371', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-f438-7456-beb7-47c819fd3218', '2026-12-31 09:55:49.076+00', '2026-12-31 09:55:49.088+00', '{"attemptId":"01a2cb86-f498-75e3-b1dd-eb4e9d547e32","personId":"01a2cb86-f438-7456-beb7-47c819fd3218","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:49.075Z"}', '{01a2cb86-f498-75e3-b1dd-eb4e9d547e32,01a2cb86-f438-7456-beb7-47c819fd3218,01a2cb86-f220-76ac-9bf0-e1c98877ab54}', 'k3ozRtUPJ4X9_Q6j9-zQEVt5qfyr_p8vxeQt843iYos'),
	(157, '01a2cb86-f532-774d-bd66-8b519eecd1a5', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-f4f6-727d-a358-8de3f84fad6b', '2026-12-31 09:55:49.17+00', '2026-12-31 09:55:49.19+00', '{"personId":"01a2cb86-f4f6-727d-a358-8de3f84fad6b","method":"password","tokenId":"01a2cb86-f532-774d-bd66-87415e5f647a"}', '{01a2cb86-f4f6-727d-a358-8de3f84fad6b,01a2cb86-f532-774d-bd66-87415e5f647a}', 'cjbd9Zc2Ru48OjmaktfY6eeEtCf-_qew8cA3dwiICRM'),
	(158, '01a2cb86-f57f-74c5-b86d-8cb37f64db91', 'attempt.completed', 'urn:invigil:event:attempt.completed:1', '01a2cb86-f4f6-727d-a358-8de3f84fad6b', '2026-12-31 09:55:49.247+00', '2026-12-31 09:55:49.275+00', '{"attemptId":"01a2cb86-f53c-7456-a7d0-9e169cb3a75d","personId":"01a2cb86-f4f6-727d-a358-8de3f84fad6b","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:49.246Z"}', '{01a2cb86-f53c-7456-a7d0-9e169cb3a75d,01a2cb86-f4f6-727d-a358-8de3f84fad6b,01a2cb86-f220-76ac-9bf0-e1c98877ab54}', 'k0R_WDwuydz-VNIS5kZ8vtItBANQXW_u30l5RpI4E9Y'),
	(160, '01a2cb87-0e82-73e4-a055-897fd6cdfeb1', 'destination.changed', 'urn:invigil:event:destination.changed:1', '01a2cb87-0e7a-7739-92fc-ba67e5d21f00', '2026-12-31 09:55:55.65+00', '2026-12-31 09:55:55.668+00', '{"destinationId":"01a2cb87-0e7a-7739-92fc-ba67e5d21f00","change":"added","kind":"webhook","topics":["approval.waiting"],"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb87-0e7a-7739-92fc-ba67e5d21f00,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'v5dB1005VMbvLUobdvWQkM-KpE9b_LcjC_vSI-Ez5rA'),
	(161, '01a2cb87-0e93-73b0-b16f-3b01232852b8', 'destination.changed', 'urn:invigil:event:destination.changed:1', '01a2cb87-0e8e-75b2-87a7-877f2332dfc1', '2026-12-31 09:55:55.667+00', '2026-12-31 09:55:55.706+00', '{"destinationId":"01a2cb87-0e8e-75b2-87a7-877f2332dfc1","change":"added","kind":"slack","topics":["approval.waiting"],"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb87-0e8e-75b2-87a7-877f2332dfc1,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'qqrU6actDjjtRN5yzU4enKzQXUlkeRS5buIywAXTYfg'),
	(148, '01a2cb86-f303-717d-be58-b431ec3a0222', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-f2c5-726b-aa06-1740b9fa3740', '2026-12-31 09:55:48.611+00', '2026-12-31 09:55:48.621+00', '{"personId":"01a2cb86-f2c5-726b-aa06-1740b9fa3740","method":"password","tokenId":"01a2cb86-f303-717d-be58-b00c6e2e5c32"}', '{01a2cb86-f2c5-726b-aa06-1740b9fa3740,01a2cb86-f303-717d-be58-b00c6e2e5c32}', 'd7I3m3OPkVk_aWASg7UDqrirCFmjRAOq0bz10Zu_BrY'),
	(150, '01a2cb86-f39c-7086-b7df-113c0eca9701', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-f384-7630-a9fc-8fd7b50c3057', '2026-12-31 09:55:48.765+00', '2026-12-31 09:55:48.781+00', '{"personId":"01a2cb86-f384-7630-a9fc-8fd7b50c3057","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-f384-7630-a9fc-8fd7b50c3057,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'Sn35RObrsQLKZCtBZYF9uAtgJ2Q2k7fVQRh21u65AtU'),
	(151, '01a2cb86-f3c7-72fa-a5b6-79a73e6c2807', 'sign-in.succeeded', 'urn:invigil:event:sign-in.succeeded:1', '01a2cb86-f384-7630-a9fc-8fd7b50c3057', '2026-12-31 09:55:48.807+00', '2026-12-31 09:55:48.819+00', '{"personId":"01a2cb86-f384-7630-a9fc-8fd7b50c3057","method":"password","tokenId":"01a2cb86-f3c6-74a4-b60e-72420a091388"}', '{01a2cb86-f384-7630-a9fc-8fd7b50c3057,01a2cb86-f3c6-74a4-b60e-72420a091388}', '8SJXiuOOjCQBjNxbqbttR5Pdk1qXozhEPlEzmASmpeQ'),
	(156, '01a2cb86-f50d-72da-b063-2cb728883ead', 'person.changed', 'urn:invigil:event:person.changed:1', '01a2cb86-f4f6-727d-a358-8de3f84fad6b', '2026-12-31 09:55:49.133+00', '2026-12-31 09:55:49.147+00', '{"personId":"01a2cb86-f4f6-727d-a358-8de3f84fad6b","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-f4f6-727d-a358-8de3f84fad6b,01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'vCN2oXyVShihp0QR5m_TlpaweY2vdVqKGdutxFEqXic'),
	(159, '01a2cb87-0d47-70be-9c60-f53c9adae092', 'privacy.changed', 'urn:invigil:event:privacy.changed:1', 'privacy', '2026-12-31 09:55:55.335+00', '2026-12-31 09:55:55.352+00', '{"enabled":false,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}', '{01a2cb86-8fc1-711c-8ddf-83833cbe7a08}', 'c0LNLOmWEfHVsK3gAocLQSSXjO7EabICny8vhvxPgQk'),
	(162, '01a2cb87-0ea6-7756-8dce-610d39f9e534', 'tool-call.ruled', 'urn:invigil:event:tool-call.ruled:1', '01a2cb87-0e9c-7785-82f7-17aa02c79dbe', '2026-12-31 09:55:55.686+00', '2026-12-31 09:55:55.717+00', '{"callId":"01a2cb87-0e9c-7785-82f7-17aa02c79dbe","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"47757d5eaec56deaf1edbe9b69d1f2a9dcafa8734278b03dd117bfee8dfd6a69","decision":"ask","trigger":"rule","policyVersion":3}', '{01a2cb87-0e9c-7785-82f7-17aa02c79dbe,01a2cb86-9d1f-7718-8b2c-ace429792365}', '6yDHh3abuwMjO9PuD4rr_QoBzIwt2Iua4xPlH7ULhcE');

INSERT INTO identity.audit_head VALUES
	(true, 162, 'xVvNpJyml_c1-hKvdOhHGmhom3qQiNpXePk9DQN4dEo', '{}');

INSERT INTO identity.dead_letter VALUES
	('cb3f451d-0a92-4c13-ba40-be244a1f4cd9', '{"specversion":"1.0","id":"cb3f451d-0a92-4c13-ba40-be244a1f4cd9","source":"/invigil/identity","type":"person.changed","subject":"cb3f451d-0a92-4c13-ba40-be244a1f4cd9","time":"2026-12-31T09:55:55.340Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:999","data":{}}', 'This release cannot read urn:invigil:event:person.changed:999.', '2026-12-31 09:56:13.674+00');

INSERT INTO identity.enrolment VALUES
	(true, 'everyone', '{}', '{}', NULL);


INSERT INTO identity.inbox VALUES
	('01a2cb86-8fc8-700b-9ae5-c712d1b7b15a', '2026-12-31 09:55:24.761119+00'),
	('01a2cb86-900c-7472-b255-8b2a56f9d311', '2026-12-31 09:55:24.761119+00'),
	('01a2cb86-9b7f-769e-99e7-f3ac512475e8', '2026-12-31 09:55:26.223378+00'),
	('01a2cb86-9be5-7545-823f-92f9dedfeaab', '2026-12-31 09:55:26.337302+00'),
	('01a2cb86-9c42-7298-9bbf-8e4d5549a42b', '2026-12-31 09:55:26.412815+00'),
	('01a2cb86-9c71-7606-8187-13f84c4e8160', '2026-12-31 09:55:26.456881+00'),
	('01a2cb86-9c9f-735e-931a-4a88aeea1798', '2026-12-31 09:55:26.503508+00'),
	('01a2cb86-9ccb-74f8-9646-8a20fdcbb6e2', '2026-12-31 09:55:26.548568+00'),
	('01a2cb86-9d0c-7303-85be-40a1ce932472', '2026-12-31 09:55:26.611497+00'),
	('01a2cb86-9d26-74e9-8d29-c73d717bba41', '2026-12-31 09:55:26.649318+00'),
	('01a2cb86-9d2b-70dd-9786-1757adf0040c', '2026-12-31 09:55:26.649318+00'),
	('01a2cb86-9e12-70ea-925a-a9633ba135e7', '2026-12-31 09:55:26.876408+00'),
	('01a2cb86-9e37-72fb-b04d-20c8ffca4219', '2026-12-31 09:55:26.939256+00'),
	('01a2cb86-9e5c-73a5-befa-39ab18cc3c36', '2026-12-31 09:55:26.987494+00'),
	('01a2cb86-9e77-772d-9d3c-f4bc142a2123', '2026-12-31 09:55:26.987494+00'),
	('01a2cb86-9eba-73bc-be89-e480d3a5c259', '2026-12-31 09:55:27.050146+00'),
	('01a2cb86-9e8c-70c0-88ac-706138b7e260', '2026-12-31 09:55:27.082478+00'),
	('01a2cb86-9ee0-749d-af08-3ac4ce223170', '2026-12-31 09:55:27.108344+00'),
	('01a2cb86-9ef2-76e4-8489-5bc072b99eec', '2026-12-31 09:55:27.108344+00'),
	('01a2cb86-9f1e-725f-831d-efcfafb0f419', '2026-12-31 09:55:27.169055+00'),
	('01a2cb86-9f2a-719e-ba8f-8e4c796d6a41', '2026-12-31 09:55:27.169055+00'),
	('01a2cb86-9f2d-7657-af4f-14a73dd77c95', '2026-12-31 09:55:27.169055+00'),
	('01a2cb86-9f5e-70d8-9b22-460af1fcf354', '2026-12-31 09:55:27.220835+00'),
	('01a2cb86-9f3d-74bf-a7dd-bea1fa134cbc', '2026-12-31 09:55:27.335001+00'),
	('01a2cb86-a031-742e-8f5a-222c4eced0ef', '2026-12-31 09:55:27.539708+00'),
	('01a2cb86-a020-71f2-96a7-974868ffc9b7', '2026-12-31 09:55:27.590228+00'),
	('01a2cb86-9f75-768f-9d36-2420efdc79b1', '2026-12-31 09:55:27.611685+00'),
	('01a2cb86-a28f-759c-be29-6c591c9a7b73', '2026-12-31 09:55:28.0671+00'),
	('01a2cb86-a29f-741e-a0a7-9dd02660cf0b', '2026-12-31 09:55:28.199088+00'),
	('01a2cb86-a38e-7203-9c48-e86e9aaf26ac', '2026-12-31 09:55:28.293468+00'),
	('01a2cb86-a46f-76de-b6ea-2ea7b2fa7f25', '2026-12-31 09:55:28.558897+00'),
	('01a2cb86-a470-765b-aa70-5506d8dfce18', '2026-12-31 09:55:28.558897+00'),
	('01a2cb86-a458-7147-b1c7-73fb736a9d4d', '2026-12-31 09:55:28.599181+00'),
	('01a2cb86-a5b0-75f8-b231-e50de5cd681c', '2026-12-31 09:55:28.850155+00'),
	('01a2cb86-a5c4-71de-974b-31f966ad8d18', '2026-12-31 09:55:28.957255+00'),
	('01a2cb86-a61b-73cc-ba4f-a68dd4d3a157', '2026-12-31 09:55:28.983248+00'),
	('01a2cb86-a642-7021-832c-ec54d1031979', '2026-12-31 09:55:28.983248+00'),
	('01a2cb86-a67d-7110-87d0-51e1c9f9f394', '2026-12-31 09:55:29.055085+00'),
	('01a2cb86-a674-7126-88bc-fdf8d17fcc6c', '2026-12-31 09:55:29.079085+00'),
	('01a2cb86-a75c-712f-8bce-d1ac7876ffd6', '2026-12-31 09:55:29.276761+00'),
	('01a2cb86-a7d8-7572-bceb-7b080cda5076', '2026-12-31 09:55:29.37804+00'),
	('01a2cb86-a84c-77c0-9d81-85838608d0ad', '2026-12-31 09:55:29.524614+00'),
	('01a2cb86-a89e-75f3-a3ac-2afaf4a29896', '2026-12-31 09:55:29.599159+00'),
	('01a2cb86-a89e-75f3-a3ac-2e3e56d61a4e', '2026-12-31 09:55:29.599159+00'),
	('01a2cb86-a947-728a-999b-34f591a9f9fa', '2026-12-31 09:55:29.764502+00'),
	('01a2cb86-a98a-72b6-9a18-4427ed1325e0', '2026-12-31 09:55:29.8369+00'),
	('01a2cb86-a9b4-74fd-adaf-7360bd023d4e', '2026-12-31 09:55:29.897911+00'),
	('01a2cb86-a9b4-74fd-adaf-75aaaa6c33b6', '2026-12-31 09:55:29.897911+00'),
	('01a2cb86-a9e0-7111-be05-be1def9f0a91', '2026-12-31 09:55:30.006536+00'),
	('01a2cb86-aaa2-7617-8554-5579d9f4f510', '2026-12-31 09:55:30.088525+00'),
	('01a2cb86-aaf3-743e-b35b-b8a3576369bc', '2026-12-31 09:55:30.173972+00'),
	('01a2cb86-aaf5-7439-804b-e69f395c5f0a', '2026-12-31 09:55:30.178257+00'),
	('01a2cb86-ab12-7307-a43c-0d65f70b8623', '2026-12-31 09:55:30.230582+00'),
	('01a2cb86-abd8-73d7-89fd-3407d903d817', '2026-12-31 09:55:30.399665+00'),
	('01a2cb86-b660-73dd-85c4-fd474a827c0a', '2026-12-31 09:55:33.095772+00'),
	('01a2cb86-b808-75a9-8434-ecde0f70788a', '2026-12-31 09:55:33.538569+00'),
	('01a2cb86-b85c-77d8-a62d-62f6b2e4b14f', '2026-12-31 09:55:33.607075+00'),
	('01a2cb86-b8c8-7258-8376-76dd0eaa9f08', '2026-12-31 09:55:33.742076+00'),
	('01a2cb86-b8d6-71ea-b797-44e7687191dd', '2026-12-31 09:55:33.742076+00'),
	('01a2cb86-b90e-7130-8b8e-92294d32bb8f', '2026-12-31 09:55:33.819943+00'),
	('01a2cb86-bad3-7419-9579-52b19c60cd8c', '2026-12-31 09:55:34.250891+00'),
	('01a2cb86-c04e-776b-b1d2-fc1c3380a462', '2026-12-31 09:55:35.653826+00'),
	('01a2cb86-c064-776a-998a-d6045fc4c043', '2026-12-31 09:55:35.727695+00'),
	('01a2cb86-c0cf-7767-a7d6-d90876b33680', '2026-12-31 09:55:35.79369+00'),
	('01a2cb86-c0cf-7767-a7d6-dd8e04bcc888', '2026-12-31 09:55:35.79369+00'),
	('01a2cb86-c170-7283-a597-82be360c8ba3', '2026-12-31 09:55:35.928223+00'),
	('01a2cb86-c190-75bd-8a40-5e402b5591d8', '2026-12-31 09:55:35.963768+00'),
	('01a2cb86-c264-723c-b03f-0df2988bb0e7', '2026-12-31 09:55:36.186321+00'),
	('01a2cb86-c267-75ed-9a20-a4d66736d1d4', '2026-12-31 09:55:36.186321+00'),
	('01a2cb86-c2e3-70d8-98df-25d7654ada07', '2026-12-31 09:55:36.300521+00'),
	('01a2cb86-e06d-75f6-bbce-8914825b3c23', '2026-12-31 09:55:43.867249+00'),
	('01a2cb86-e122-74fc-8424-e03f515fa31f', '2026-12-31 09:55:44.093786+00'),
	('01a2cb86-e16b-718d-965e-938be18974d5', '2026-12-31 09:55:44.13567+00'),
	('01a2cb86-e15e-74fb-a208-212102830e27', '2026-12-31 09:55:44.135741+00'),
	('01a2cb86-e182-7151-9a99-44116aecd35a', '2026-12-31 09:55:44.343121+00'),
	('01a2cb86-e199-737c-bc0c-0cdc40b54d16', '2026-12-31 09:55:44.343121+00'),
	('01a2cb86-e1f9-71e3-9739-31da0c278978', '2026-12-31 09:55:44.343121+00'),
	('01a2cb86-e212-7597-aa43-14f549409ac1', '2026-12-31 09:55:44.343121+00'),
	('01a2cb86-e20c-7099-b2bb-43d1aee2137a', '2026-12-31 09:55:44.386641+00'),
	('01a2cb86-e245-70d3-8f0a-8e6c8ac657fe', '2026-12-31 09:55:44.386641+00'),
	('01a2cb86-e234-7395-a3c3-226c2bf0e5c3', '2026-12-31 09:55:44.410737+00'),
	('01a2cb86-e275-760b-acbe-5210d6d1ef09', '2026-12-31 09:55:44.416882+00'),
	('01a2cb86-e32f-7212-97f3-1b8d05544a98', '2026-12-31 09:55:44.653338+00'),
	('01a2cb86-e33a-71fa-9b59-c2d984ace609', '2026-12-31 09:55:44.653338+00'),
	('01a2cb86-e343-73c8-a5d0-55de22e86cda', '2026-12-31 09:55:44.653338+00'),
	('01a2cb86-e355-747a-bead-6c37d5a2e160', '2026-12-31 09:55:44.653338+00'),
	('01a2cb86-e359-70ee-a33f-dba06a8ed742', '2026-12-31 09:55:44.653338+00'),
	('01a2cb86-e252-7073-b8bf-8646994b7252', '2026-12-31 09:55:44.711963+00'),
	('01a2cb86-e3be-77bd-a1b2-e623a2bb7621', '2026-12-31 09:55:44.752824+00'),
	('01a2cb86-e3e5-72f1-9638-58cf6580c6c9', '2026-12-31 09:55:44.846251+00'),
	('01a2cb86-e466-7171-a292-830fdad68bbe', '2026-12-31 09:55:44.912729+00'),
	('01a2cb86-e4d1-708b-840c-bf0976a4c415', '2026-12-31 09:55:44.989433+00'),
	('01a2cb86-e4d2-7117-953f-4e04dee9e190', '2026-12-31 09:55:44.989433+00'),
	('01a2cb86-e536-76dc-87e3-a1979d97eb72', '2026-12-31 09:55:45.129131+00'),
	('01a2cb86-e54c-7521-97ab-234cc4c16c37', '2026-12-31 09:55:45.129131+00'),
	('01a2cb86-e60e-7253-8b75-3fcd959ee280', '2026-12-31 09:55:45.337581+00'),
	('01a2cb86-e638-75eb-87d1-c16716d39678', '2026-12-31 09:55:45.414801+00'),
	('01a2cb86-e6d5-750c-beed-2cc2167b273b', '2026-12-31 09:55:45.505892+00'),
	('01a2cb86-e7d4-7189-a866-08f6a0cf2f6a', '2026-12-31 09:55:45.774861+00'),
	('01a2cb86-e7d6-7310-a55a-adb1e335e6ba', '2026-12-31 09:55:45.774861+00'),
	('01a2cb86-e83a-7411-9999-a1e9b01d7955', '2026-12-31 09:55:45.889828+00'),
	('01a2cb86-e88d-75c8-b9d9-6351bf2b1bdd', '2026-12-31 09:55:45.990754+00'),
	('01a2cb86-e8e0-73cd-b68e-1e7e7f99fba1', '2026-12-31 09:55:46.092349+00'),
	('01a2cb86-e972-7716-a763-cb56e04c990e', '2026-12-31 09:55:46.201755+00'),
	('01a2cb86-e94c-703c-ba59-6dc21b1c0d9f', '2026-12-31 09:55:46.256782+00'),
	('01a2cb86-ea72-76a0-847f-2b49769b9c5c', '2026-12-31 09:55:46.439711+00'),
	('01a2cb86-eae6-70f7-bd78-0abcc4e00083', '2026-12-31 09:55:46.570838+00'),
	('01a2cb86-eb10-7723-bf95-873578ac5b5b', '2026-12-31 09:55:46.606768+00'),
	('01a2cb86-ebce-764e-81f6-cebe5e1515d2', '2026-12-31 09:55:46.777024+00'),
	('01a2cb86-ec50-758b-bf8e-61446449497e', '2026-12-31 09:55:46.907376+00'),
	('01a2cb86-eccd-72ae-a591-f2a00e9b1ac5', '2026-12-31 09:55:47.054015+00'),
	('01a2cb86-ecef-77c0-b7e3-8125d59e1215', '2026-12-31 09:55:47.111719+00'),
	('01a2cb86-ecf5-7544-bd81-52388593eece', '2026-12-31 09:55:47.111719+00'),
	('01a2cb86-ed11-779e-8c25-fb95a9067470', '2026-12-31 09:55:47.111719+00'),
	('01a2cb86-ed56-7639-b352-481879f169ad', '2026-12-31 09:55:47.185235+00'),
	('01a2cb86-ed71-7653-a6cd-1e433ad96ac8', '2026-12-31 09:55:47.228634+00'),
	('01a2cb86-ed21-7763-b1bf-24fc65ce51a7', '2026-12-31 09:55:47.348145+00'),
	('01a2cb86-ed31-70db-b738-69cdcbd01af2', '2026-12-31 09:55:47.348145+00'),
	('01a2cb86-ed33-7708-9a12-f1c436f3c8be', '2026-12-31 09:55:47.348145+00'),
	('01a2cb86-ed51-718b-bfbd-bbae7938d307', '2026-12-31 09:55:47.348145+00'),
	('01a2cb86-ed82-75f8-bf33-372f7542fbb3', '2026-12-31 09:55:47.348145+00'),
	('01a2cb86-edd6-7696-9a0e-8e378525d151', '2026-12-31 09:55:47.348145+00'),
	('01a2cb86-eded-779b-8da4-7600aa7d9051', '2026-12-31 09:55:47.348145+00'),
	('01a2cb86-ede7-755d-a9f6-1e621eaa9110', '2026-12-31 09:55:47.370714+00'),
	('01a2cb86-ee1b-759b-a7fa-26de37fd6188', '2026-12-31 09:55:47.473865+00'),
	('01a2cb86-ee97-776b-8b39-a40a99f342cd', '2026-12-31 09:55:47.524716+00'),
	('01a2cb86-ee92-742b-a9f3-180fec8083da', '2026-12-31 09:55:47.54836+00'),
	('01a2cb86-eed7-7411-bd93-a60b5ba93852', '2026-12-31 09:55:47.617524+00'),
	('01a2cb86-eee5-77a5-b006-cf9d917e3a25', '2026-12-31 09:55:47.617524+00'),
	('01a2cb86-ef01-727c-91cb-abe41ef5d019', '2026-12-31 09:55:47.617524+00'),
	('01a2cb86-ef02-7647-bb21-29f96a8c9b63', '2026-12-31 09:55:47.669746+00'),
	('01a2cb86-ef02-7647-bb21-2cf351997a28', '2026-12-31 09:55:47.669746+00'),
	('01a2cb86-ef02-7647-bb21-30b66e1dd66c', '2026-12-31 09:55:47.669746+00'),
	('01a2cb86-ef4f-7192-90c5-6fbf38942554', '2026-12-31 09:55:47.714034+00'),
	('01a2cb86-ee1f-75ed-8fc7-22cd2bec3cd3', '2026-12-31 09:55:47.739671+00'),
	('01a2cb86-ee6e-7671-bc5c-e7e2e93280f7', '2026-12-31 09:55:47.739671+00'),
	('01a2cb86-ef91-73cd-8d60-38cf03ac686b', '2026-12-31 09:55:47.754162+00'),
	('01a2cb86-ef5e-748e-96be-b613f0ebb4b8', '2026-12-31 09:55:47.790422+00'),
	('01a2cb86-ef98-77d3-8c4d-a72e7141483a', '2026-12-31 09:55:47.808445+00'),
	('01a2cb86-efd1-7327-abc5-2c74a1212bff', '2026-12-31 09:55:47.933017+00'),
	('01a2cb86-f000-74fd-a8f9-4c0077ac9a3a', '2026-12-31 09:55:47.964293+00'),
	('01a2cb86-f222-70c1-a1b0-6afe49f20b73', '2026-12-31 09:55:48.391964+00'),
	('01a2cb86-f22b-72c6-a964-27f23eb82857', '2026-12-31 09:55:48.404144+00'),
	('01a2cb86-f24b-719f-8747-18c436c07d0f', '2026-12-31 09:55:48.433238+00'),
	('01a2cb86-f274-765e-8ec7-9b39f8a0fd1b', '2026-12-31 09:55:48.473537+00'),
	('01a2cb86-f2a9-711f-93e2-ed4c11624ed3', '2026-12-31 09:55:48.526758+00'),
	('01a2cb86-f2de-72a9-9600-e19719903d85', '2026-12-31 09:55:48.579322+00'),
	('01a2cb86-f303-717d-be58-b431ec3a0222', '2026-12-31 09:55:48.617805+00'),
	('01a2cb86-f35f-7762-958d-b8e085729854', '2026-12-31 09:55:48.709285+00'),
	('01a2cb86-f39c-7086-b7df-113c0eca9701', '2026-12-31 09:55:48.770458+00'),
	('01a2cb86-f3c7-72fa-a5b6-79a73e6c2807', '2026-12-31 09:55:48.814975+00'),
	('01a2cb86-f410-72b2-a141-cbf98cf1d218', '2026-12-31 09:55:48.887125+00'),
	('01a2cb86-f460-725b-a3d8-4b59414956cc', '2026-12-31 09:55:48.970372+00'),
	('01a2cb86-f48d-72c5-a97f-ac62e0b351bd', '2026-12-31 09:55:49.011472+00'),
	('01a2cb86-f4d4-7010-aa1b-54eabead0371', '2026-12-31 09:55:49.083967+00'),
	('01a2cb86-f50d-72da-b063-2cb728883ead', '2026-12-31 09:55:49.141428+00'),
	('01a2cb86-f532-774d-bd66-8b519eecd1a5', '2026-12-31 09:55:49.187994+00'),
	('01a2cb86-f57f-74c5-b86d-8cb37f64db91', '2026-12-31 09:55:49.254076+00'),
	('01a2cb87-0e82-73e4-a055-897fd6cdfeb1', '2026-12-31 09:55:55.663456+00'),
	('01a2cb87-0e93-73b0-b16f-3b01232852b8', '2026-12-31 09:55:55.696917+00'),
	('01a2cb87-0d47-70be-9c60-f53c9adae092', '2026-12-31 09:55:55.344714+00'),
	('01a2cb87-0ea6-7756-8dce-610d39f9e534', '2026-12-31 09:55:55.699339+00');

INSERT INTO identity.keyring VALUES
	(true, 'eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0..4x7Vp-69EQzWVE2S.wZ8.y3vz4AYcHXGgap6VihIhZA');

INSERT INTO identity.link VALUES
	('01a2cb86-9f36-731d-8057-39907b08249f', '97717fe1c4c494b89ce1a3d08731bede02ea935cfa7d1b21f7b75bb0cf3bb0c2', '01a2cb86-9f26-7016-9f15-476c29e17d29', 'invitation', '2027-01-07 09:55:27.164+00');

INSERT INTO identity.migrations VALUES
	(1, 1796083200000, 'platform-1796083200000'),
	(2, 1798167600000, 'accounts-1798167600000'),
	(3, 1798171200000, 'audit-1798171200000'),
	(4, 1798185600000, 'audit-walk-1798185600000'),
	(5, 1798677000000, 'person-language-1798677000000'),
	(6, 1798687200000, 'directory-1798687200000'),
	(7, 1798687320000, 'agent-owners-1798687320000'),
	(8, 1798687500000, 'privacy-1798687500000'),
	(9, 1798687800000, 'keyring-1798687800000'),
	(10, 1798688100000, 'audit-day-1798688100000'),
	(11, 1798688160000, 'audit-handovers-1798688160000');

INSERT INTO identity.outbox OVERRIDING SYSTEM VALUE VALUES
	(1, 'events', '{"specversion":"1.0","id":"01a2cb86-8fc8-700b-9ae5-c712d1b7b15a","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","time":"2026-12-31T09:55:23.208Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","data":{"personId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","revision":1,"roles":["admin"],"groupIds":[],"active":true,"managerId":null,"actorId":null}}', '2026-12-31 09:55:23.193477+00', '2026-12-31 09:55:24.740841+00', 'in-process'),
	(2, 'events', '{"specversion":"1.0","id":"01a2cb86-900c-7472-b255-8b2a56f9d311","source":"/invigil/identity","type":"password.changed","subject":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","time":"2026-12-31T09:55:23.276Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:password.changed:1","data":{"personId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","actorId":null}}', '2026-12-31 09:55:23.193477+00', '2026-12-31 09:55:24.740841+00', 'in-process'),
	(3, 'events', '{"specversion":"1.0","id":"01a2cb86-9b7f-769e-99e7-f3ac512475e8","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","time":"2026-12-31T09:55:26.207Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-d20168ae37cc437fbe30cd0e227d5f26-886f45eb2e595b4b-01","data":{"personId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","method":"password","tokenId":"01a2cb86-9b7d-72ec-a49c-93409887ea43"}}', '2026-12-31 09:55:26.193932+00', '2026-12-31 09:55:26.220819+00', 'in-process'),
	(4, 'events', '{"specversion":"1.0","id":"01a2cb86-9be5-7545-823f-92f9dedfeaab","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:26.309Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-f9f84fc080b040c2aeb0ae5e39c7c9e8-85d2e2999d9be078-01","data":{"personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:26.30243+00', '2026-12-31 09:55:26.322589+00', 'in-process'),
	(5, 'events', '{"specversion":"1.0","id":"01a2cb86-9c42-7298-9bbf-8e4d5549a42b","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:26.402Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-7457804cf63543baa6f0980876829e47-8eae3c151e16d755-01","data":{"personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","method":"password","tokenId":"01a2cb86-9c41-7624-bbea-61fae7badace"}}', '2026-12-31 09:55:26.395821+00', '2026-12-31 09:55:26.410906+00', 'in-process'),
	(6, 'events', '{"specversion":"1.0","id":"01a2cb86-9c71-7606-8187-13f84c4e8160","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-9c5a-7018-8847-a36de1a8ac39","time":"2026-12-31T09:55:26.450Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-e7a4f7fdd50447a393c66e843b9c119e-a74dc302561e94a9-01","data":{"personId":"01a2cb86-9c5a-7018-8847-a36de1a8ac39","revision":1,"roles":["analyst"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:26.444509+00', '2026-12-31 09:55:26.454625+00', 'in-process'),
	(7, 'events', '{"specversion":"1.0","id":"01a2cb86-9c9f-735e-931a-4a88aeea1798","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-9c5a-7018-8847-a36de1a8ac39","time":"2026-12-31T09:55:26.495Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-523253b385774e63b7141df30787ed29-abdee622679f37b3-01","data":{"personId":"01a2cb86-9c5a-7018-8847-a36de1a8ac39","method":"password","tokenId":"01a2cb86-9c9e-7097-ae6e-f86214b97780"}}', '2026-12-31 09:55:26.490907+00', '2026-12-31 09:55:26.500354+00', 'in-process'),
	(8, 'events', '{"specversion":"1.0","id":"01a2cb86-9ccb-74f8-9646-8a20fdcbb6e2","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","time":"2026-12-31T09:55:26.539Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-4d1640c4e1ce40acbf9e58819f044da0-a14ac338979da59f-01","data":{"personId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","revision":1,"roles":["approver"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:26.536224+00', '2026-12-31 09:55:26.545348+00', 'in-process'),
	(9, 'events', '{"specversion":"1.0","id":"01a2cb86-9d0c-7303-85be-40a1ce932472","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","time":"2026-12-31T09:55:26.604Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-82fc6f90f48b408daa58074ed761b778-918903531e5fd04f-01","data":{"personId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","method":"password","tokenId":"01a2cb86-9d0b-7734-b656-b58ce2c3eba4"}}', '2026-12-31 09:55:26.598872+00', '2026-12-31 09:55:26.609211+00', 'in-process'),
	(10, 'events', '{"specversion":"1.0","id":"01a2cb86-9d26-74e9-8d29-c73d717bba41","source":"/invigil/identity","type":"token.issued","subject":"01a2cb86-9d1f-7718-8b2c-ace429792365","time":"2026-12-31T09:55:26.630Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:token.issued:1","traceparent":"00-ed7976b98c3a49269e97fd097a649b60-a0cea4cdec63ab03-01","data":{"tokenId":"01a2cb86-9d25-7389-8d38-b88b6967f6ac","kind":"agent","holderId":"01a2cb86-9d1f-7718-8b2c-ace429792365","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:26.623994+00', '2026-12-31 09:55:26.64689+00', 'in-process'),
	(11, 'events', '{"specversion":"1.0","id":"01a2cb86-9d2b-70dd-9786-1757adf0040c","source":"/invigil/identity","type":"agent.changed","subject":"01a2cb86-9d1f-7718-8b2c-ace429792365","time":"2026-12-31T09:55:26.635Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:agent.changed:1","traceparent":"00-ed7976b98c3a49269e97fd097a649b60-a0cea4cdec63ab03-01","data":{"agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","revision":1,"ownerId":null,"groupIds":[],"active":true,"retired":false,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:26.623994+00', '2026-12-31 09:55:26.64689+00', 'in-process'),
	(12, 'events', '{"specversion":"1.0","id":"01a2cb86-9eba-73bc-be89-e480d3a5c259","source":"/invigil/identity","type":"person.imported","subject":"import","time":"2026-12-31T09:55:27.034Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.imported:1","traceparent":"00-5bdf0304b7bd48a1b2974cc1316d62bf-80869f3b75a4261e-01","data":{"people":[{"personId":"01a2cb86-9eb7-7526-afcf-75d9007c2799","revision":1,"roles":["trainee"],"groupIds":["01a2cb86-9eb5-777d-a9f6-d1f8a64de285"],"active":true,"managerId":null},{"personId":"01a2cb86-9eb7-7526-afcf-7b7e8a77b7da","revision":1,"roles":["trainee"],"groupIds":["01a2cb86-9eb5-777d-a9f6-d1f8a64de285"],"active":true,"managerId":null},{"personId":"01a2cb86-9eb7-7526-afcf-7d7cb8a1c035","revision":1,"roles":["trainee"],"groupIds":["01a2cb86-9eb5-777d-a9f6-d1f8a64de285"],"active":true,"managerId":null},{"personId":"01a2cb86-9eb7-7526-afcf-827b72a44999","revision":1,"roles":["trainee"],"groupIds":["01a2cb86-9eb5-777d-a9f6-d1f8a64de285"],"active":true,"managerId":null}],"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:27.027871+00', '2026-12-31 09:55:27.044836+00', 'in-process'),
	(13, 'events', '{"specversion":"1.0","id":"01a2cb86-9ee0-749d-af08-3ac4ce223170","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:27.072Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-3e0bb6e8199b4d238e281e78a0326868-98dcd5e7200bee7e-01","data":{"personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","revision":2,"roles":["trainee"],"groupIds":["01a2cb86-9eb5-777d-a9f6-d1f8a64de285"],"active":true,"managerId":null,"changed":["groupIds"],"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:27.061972+00', '2026-12-31 09:55:27.106001+00', 'in-process'),
	(34, 'events', '{"specversion":"1.0","id":"01a2cb86-ed11-779e-8c25-fb95a9067470","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","time":"2026-12-31T09:55:47.089Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-9330441fe8de4925a6a84b686edce09f-87f47c42643586a0-01","data":{"personId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","revision":2,"roles":["approver"],"groupIds":["01a2cb86-ecc6-705e-9f04-d53012c1f1c7"],"active":true,"managerId":null,"changed":["groupIds"],"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:47.057166+00', '2026-12-31 09:55:47.105368+00', 'in-process'),
	(43, 'events', '{"specversion":"1.0","id":"01a2cb86-ee6e-7671-bc5c-e7e2e93280f7","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-ed9b-73cc-b682-488214e9ecc9","time":"2026-12-31T09:55:47.438Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-0f2438a48ba8445ab4683d174d231962-bde0586250270a94-01","data":{"personId":"01a2cb86-ed9b-73cc-b682-488214e9ecc9","method":"password","tokenId":"01a2cb86-ee67-7775-a24a-974adfc447ba"}}', '2026-12-31 09:55:47.391132+00', '2026-12-31 09:55:47.737066+00', 'in-process'),
	(14, 'events', '{"specversion":"1.0","id":"01a2cb86-9ef2-76e4-8489-5bc072b99eec","source":"/invigil/identity","type":"token.issued","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:27.090Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:token.issued:1","traceparent":"00-2a04093203f0463daa2494df5c676d63-a4ac0935fa60212b-01","data":{"tokenId":"01a2cb86-9ef1-725c-8ad9-f1e99a81b76b","kind":"personal","holderId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","actorId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309"}}', '2026-12-31 09:55:27.081917+00', '2026-12-31 09:55:27.106001+00', 'in-process'),
	(15, 'events', '{"specversion":"1.0","id":"01a2cb86-9f1e-725f-831d-efcfafb0f419","source":"/invigil/identity","type":"sign-in.failed","subject":"01a2cb86-9eb7-7526-afcf-75d9007c2799","time":"2026-12-31T09:55:27.134Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.failed:1","traceparent":"00-e6df5c86da5a43c6bdd1ecca65c2879e-80de2f8c7f392c44-01","data":{"personId":"01a2cb86-9eb7-7526-afcf-75d9007c2799","method":"password","reason":"wrong_credentials"}}', '2026-12-31 09:55:27.131201+00', '2026-12-31 09:55:27.162673+00', 'in-process'),
	(16, 'events', '{"specversion":"1.0","id":"01a2cb86-9f2a-719e-ba8f-8e4c796d6a41","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-9f26-7016-9f15-476c29e17d29","time":"2026-12-31T09:55:27.146Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-b3f0432177344cb19cf4df2142985f6a-a719d9994ba100f2-01","data":{"personId":"01a2cb86-9f26-7016-9f15-476c29e17d29","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:27.143346+00', '2026-12-31 09:55:27.162673+00', 'in-process'),
	(17, 'events', '{"specversion":"1.0","id":"01a2cb86-9f2d-7657-af4f-14a73dd77c95","source":"/invigil/identity","type":"link.issued","subject":"01a2cb86-9f26-7016-9f15-476c29e17d29","time":"2026-12-31T09:55:27.149Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:link.issued:1","traceparent":"00-b3f0432177344cb19cf4df2142985f6a-a719d9994ba100f2-01","data":{"linkId":"01a2cb86-9f2b-7033-8985-80cc06367e1d","personId":"01a2cb86-9f26-7016-9f15-476c29e17d29","purpose":"invitation","mail":true,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:27.143346+00', '2026-12-31 09:55:27.162673+00', 'in-process'),
	(18, 'events', '{"specversion":"1.0","id":"01a2cb86-9f3d-74bf-a7dd-bea1fa134cbc","source":"/invigil/identity","type":"link.issued","subject":"01a2cb86-9f26-7016-9f15-476c29e17d29","time":"2026-12-31T09:55:27.165Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:link.issued:1","traceparent":"00-ae78dc4dd02f46318d1802b60356dd46-b75ffc28b5034a88-01","data":{"linkId":"01a2cb86-9f36-731d-8057-39907b08249f","personId":"01a2cb86-9f26-7016-9f15-476c29e17d29","purpose":"invitation","mail":false,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:27.159154+00', '2026-12-31 09:55:27.300917+00', 'in-process'),
	(19, 'events', '{"specversion":"1.0","id":"01a2cb86-b8c8-7258-8376-76dd0eaa9f08","source":"/invigil/identity","type":"token.issued","subject":"01a2cb86-b8c1-752f-bdac-2543a4984749","time":"2026-12-31T09:55:33.704Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:token.issued:1","traceparent":"00-1d6e4f2b25f941aabc04ddb1f62772f8-8eaccd3b48c2a883-01","data":{"tokenId":"01a2cb86-b8c5-76d2-8f3c-fa16517ff73e","kind":"agent","holderId":"01a2cb86-b8c1-752f-bdac-2543a4984749","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:33.697961+00', '2026-12-31 09:55:33.727695+00', 'in-process'),
	(20, 'events', '{"specversion":"1.0","id":"01a2cb86-b8d6-71ea-b797-44e7687191dd","source":"/invigil/identity","type":"agent.changed","subject":"01a2cb86-b8c1-752f-bdac-2543a4984749","time":"2026-12-31T09:55:33.718Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:agent.changed:1","traceparent":"00-1d6e4f2b25f941aabc04ddb1f62772f8-8eaccd3b48c2a883-01","data":{"agentId":"01a2cb86-b8c1-752f-bdac-2543a4984749","revision":1,"ownerId":null,"groupIds":[],"active":true,"retired":false,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:33.697961+00', '2026-12-31 09:55:33.727695+00', 'in-process'),
	(24, 'events', '{"specversion":"1.0","id":"01a2cb86-e182-7151-9a99-44116aecd35a","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","time":"2026-12-31T09:55:44.130Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-36656dc7c33945fb93675f67f57b1310-a82803bbe5bdddfe-01","data":{"personId":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:44.108986+00', '2026-12-31 09:55:44.310826+00', 'in-process'),
	(33, 'events', '{"specversion":"1.0","id":"01a2cb86-ecf5-7544-bd81-52388593eece","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-ecc2-74b9-9657-bcce0f62e248","time":"2026-12-31T09:55:47.061Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-dddd1ee3bb594cc189733bb28c674ba1-88e98411aa068f34-01","data":{"personId":"01a2cb86-ecc2-74b9-9657-bcce0f62e248","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:47.053913+00', '2026-12-31 09:55:47.105368+00', 'in-process'),
	(32, 'events', '{"specversion":"1.0","id":"01a2cb86-ecef-77c0-b7e3-8125d59e1215","source":"/invigil/identity","type":"enrolment.changed","subject":"enrolment","time":"2026-12-31T09:55:47.055Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:enrolment.changed:1","traceparent":"00-230f8ad8a27648c8af8542d3c37ffee6-977b15270b9a529d-01","data":{"openTo":"everyone","groupIds":[],"agentGroupIds":[],"tokenDays":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:47.016922+00', '2026-12-31 09:55:47.105368+00', 'in-process'),
	(36, 'events', '{"specversion":"1.0","id":"01a2cb86-ed31-70db-b738-69cdcbd01af2","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-ecc2-74b9-9657-c25f8947f53c","time":"2026-12-31T09:55:47.121Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-824fa57e2f83476b98ed88e71642115d-9940cf75acc8fb79-01","data":{"personId":"01a2cb86-ecc2-74b9-9657-c25f8947f53c","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:47.105478+00', '2026-12-31 09:55:47.337544+00', 'in-process'),
	(21, 'events', '{"specversion":"1.0","id":"01a2cb86-c264-723c-b03f-0df2988bb0e7","source":"/invigil/identity","type":"token.issued","subject":"01a2cb86-c25f-735f-b950-1aa4faaea2c3","time":"2026-12-31T09:55:36.164Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:token.issued:1","traceparent":"00-ad75083301b24410bd593d8f26d9c936-8693e808f4a2ea81-01","data":{"tokenId":"01a2cb86-c263-72ff-acc2-eb7b810c56fa","kind":"agent","holderId":"01a2cb86-c25f-735f-b950-1aa4faaea2c3","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:36.159728+00', '2026-12-31 09:55:36.178566+00', 'in-process'),
	(22, 'events', '{"specversion":"1.0","id":"01a2cb86-c267-75ed-9a20-a4d66736d1d4","source":"/invigil/identity","type":"agent.changed","subject":"01a2cb86-c25f-735f-b950-1aa4faaea2c3","time":"2026-12-31T09:55:36.167Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:agent.changed:1","traceparent":"00-ad75083301b24410bd593d8f26d9c936-8693e808f4a2ea81-01","data":{"agentId":"01a2cb86-c25f-735f-b950-1aa4faaea2c3","revision":1,"ownerId":null,"groupIds":[],"active":true,"retired":false,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:36.159728+00', '2026-12-31 09:55:36.178566+00', 'in-process'),
	(23, 'events', '{"specversion":"1.0","id":"01a2cb86-e16b-718d-965e-938be18974d5","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-e0de-7688-8baa-700dfee1aae6","time":"2026-12-31T09:55:44.107Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-025bd5013f29429a88ab129137e887ef-bb7a494204126bc6-01","data":{"personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:44.098988+00', '2026-12-31 09:55:44.123658+00', 'in-process'),
	(25, 'events', '{"specversion":"1.0","id":"01a2cb86-e199-737c-bc0c-0cdc40b54d16","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-e0de-7688-8baa-6e7d596473b2","time":"2026-12-31T09:55:44.153Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-745197715e724a4c88f892e3ef013ca1-963a7b36476aa4c6-01","data":{"personId":"01a2cb86-e0de-7688-8baa-6e7d596473b2","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:44.109244+00', '2026-12-31 09:55:44.310826+00', 'in-process'),
	(26, 'events', '{"specversion":"1.0","id":"01a2cb86-e1f9-71e3-9739-31da0c278978","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-e0de-7688-8baa-700dfee1aae6","time":"2026-12-31T09:55:44.249Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-78f0286237bc4d0dbff5f10aac3e5110-a826a4eaae9dc66f-01","data":{"personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","method":"password","tokenId":"01a2cb86-e1f1-7142-81a5-d50b6f01dba3"}}', '2026-12-31 09:55:44.194315+00', '2026-12-31 09:55:44.310826+00', 'in-process'),
	(27, 'events', '{"specversion":"1.0","id":"01a2cb86-e212-7597-aa43-14f549409ac1","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","time":"2026-12-31T09:55:44.274Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-2030bd88c8f141c19e062ab59bf2a43c-a056a5b48be58be7-01","data":{"personId":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","method":"password","tokenId":"01a2cb86-e20f-7676-b2e8-369f10a869ba"}}', '2026-12-31 09:55:44.242697+00', '2026-12-31 09:55:44.310826+00', 'in-process'),
	(28, 'events', '{"specversion":"1.0","id":"01a2cb86-e252-7073-b8bf-8646994b7252","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-e0de-7688-8baa-6e7d596473b2","time":"2026-12-31T09:55:44.338Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-da96ca8b973c458f9722208353896d9f-85c17cadbeab7762-01","data":{"personId":"01a2cb86-e0de-7688-8baa-6e7d596473b2","method":"password","tokenId":"01a2cb86-e249-7065-9fe7-23c9c94be66b"}}', '2026-12-31 09:55:44.273769+00', '2026-12-31 09:55:44.686309+00', 'in-process'),
	(29, 'events', '{"specversion":"1.0","id":"01a2cb86-e536-76dc-87e3-a1979d97eb72","source":"/invigil/identity","type":"token.revoked","subject":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","time":"2026-12-31T09:55:45.078Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:token.revoked:1","traceparent":"00-5a96365e39b34d8a980e9ce0b83055da-b5f972b61533421d-01","data":{"tokenId":"01a2cb86-e20f-7676-b2e8-369f10a869ba","kind":"sign-in","holderId":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:45.038985+00', '2026-12-31 09:55:45.113459+00', 'in-process'),
	(30, 'events', '{"specversion":"1.0","id":"01a2cb86-e54c-7521-97ab-234cc4c16c37","source":"/invigil/identity","type":"person.erased","subject":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","time":"2026-12-31T09:55:45.100Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.erased:1","traceparent":"00-5a96365e39b34d8a980e9ce0b83055da-b5f972b61533421d-01","data":{"personId":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:45.038985+00', '2026-12-31 09:55:45.113459+00', 'in-process'),
	(31, 'events', '{"specversion":"1.0","id":"01a2cb86-eccd-72ae-a591-f2a00e9b1ac5","source":"/invigil/identity","type":"token.issued","subject":"00000000-0000-7000-8000-000000000001","time":"2026-12-31T09:55:47.021Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:token.issued:1","traceparent":"00-04d09ef65b2c464c970fb747a82a6e9a-b1d3101588e19c53-01","data":{"tokenId":"01a2cb86-ecc7-73d4-baf6-da87e74034cd","kind":"scim","holderId":"00000000-0000-7000-8000-000000000001","actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:47.009103+00', '2026-12-31 09:55:47.035899+00', 'in-process'),
	(35, 'events', '{"specversion":"1.0","id":"01a2cb86-ed21-7763-b1bf-24fc65ce51a7","source":"/invigil/identity","type":"token.issued","subject":"01a2cb86-ecfd-7301-aa7b-c47c9ae49f3d","time":"2026-12-31T09:55:47.105Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:token.issued:1","traceparent":"00-1a04b66cfe40451e90be4b74ae08e501-846495c0c64b10e4-01","data":{"tokenId":"01a2cb86-ed1f-7444-83d3-ef4e884815ff","kind":"agent","holderId":"01a2cb86-ecfd-7301-aa7b-c47c9ae49f3d","actorId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309"}}', '2026-12-31 09:55:47.069474+00', '2026-12-31 09:55:47.337544+00', 'in-process'),
	(37, 'events', '{"specversion":"1.0","id":"01a2cb86-ed33-7708-9a12-f1c436f3c8be","source":"/invigil/identity","type":"agent.changed","subject":"01a2cb86-ecfd-7301-aa7b-c47c9ae49f3d","time":"2026-12-31T09:55:47.123Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:agent.changed:1","traceparent":"00-1a04b66cfe40451e90be4b74ae08e501-846495c0c64b10e4-01","data":{"agentId":"01a2cb86-ecfd-7301-aa7b-c47c9ae49f3d","revision":1,"ownerId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","groupIds":[],"active":true,"retired":false,"actorId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309"}}', '2026-12-31 09:55:47.069474+00', '2026-12-31 09:55:47.337544+00', 'in-process'),
	(38, 'events', '{"specversion":"1.0","id":"01a2cb86-ed51-718b-bfbd-bbae7938d307","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-ecc2-74b9-9657-bcce0f62e248","time":"2026-12-31T09:55:47.153Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-7cf20f992685452099401f7a3b5f708c-82b8ab3813cbe8a3-01","data":{"personId":"01a2cb86-ecc2-74b9-9657-bcce0f62e248","method":"password","tokenId":"01a2cb86-ed50-725d-b8c7-409b229415cf"}}', '2026-12-31 09:55:47.139275+00', '2026-12-31 09:55:47.337544+00', 'in-process'),
	(39, 'events', '{"specversion":"1.0","id":"01a2cb86-ed82-75f8-bf33-372f7542fbb3","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-ecc2-74b9-9657-c25f8947f53c","time":"2026-12-31T09:55:47.202Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-18a746d6f2184d6793e92544dda0c6fd-80a281ba163e3c4e-01","data":{"personId":"01a2cb86-ecc2-74b9-9657-c25f8947f53c","method":"password","tokenId":"01a2cb86-ed7f-701e-ab4b-34da60845a73"}}', '2026-12-31 09:55:47.184289+00', '2026-12-31 09:55:47.337544+00', 'in-process'),
	(40, 'events', '{"specversion":"1.0","id":"01a2cb86-edd6-7696-9a0e-8e378525d151","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-eda4-7368-8bb6-5b913da44881","time":"2026-12-31T09:55:47.287Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-caaaabc44f774062827151a46c35191f-94fe597002672ded-01","data":{"personId":"01a2cb86-eda4-7368-8bb6-5b913da44881","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","actorId":"00000000-0000-7000-8000-000000000001"}}', '2026-12-31 09:55:47.242709+00', '2026-12-31 09:55:47.337544+00', 'in-process'),
	(42, 'events', '{"specversion":"1.0","id":"01a2cb86-ee1f-75ed-8fc7-22cd2bec3cd3","source":"/invigil/identity","type":"person.imported","subject":"import","time":"2026-12-31T09:55:47.359Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.imported:1","traceparent":"00-b45a300806b14967a6eb1fc1319af68c-90e38d062021c3cb-01","data":{"people":[{"personId":"01a2cb86-eda4-7368-8bb6-5b913da44881","revision":2,"roles":["trainee"],"groupIds":["01a2cb86-ece5-76aa-ba2d-cf87ad9308a7"],"active":true,"managerId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309"}],"actorId":"00000000-0000-7000-8000-000000000001"}}', '2026-12-31 09:55:47.348089+00', '2026-12-31 09:55:47.737066+00', 'in-process'),
	(41, 'events', '{"specversion":"1.0","id":"01a2cb86-eded-779b-8da4-7600aa7d9051","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-ed9b-73cc-b682-488214e9ecc9","time":"2026-12-31T09:55:47.309Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-f0f4fb25745646038ee1e5ddb44980b3-89ae854ee10e6187-01","data":{"personId":"01a2cb86-ed9b-73cc-b682-488214e9ecc9","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:47.279592+00', '2026-12-31 09:55:47.337544+00', 'in-process'),
	(44, 'events', '{"specversion":"1.0","id":"01a2cb86-f22b-72c6-a964-27f23eb82857","source":"/invigil/identity","type":"privacy.changed","subject":"privacy","time":"2026-12-31T09:55:48.395Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:privacy.changed:1","traceparent":"00-ff8f9aae872143efb181d16fdaeb532e-8548e2c5f5f0f596-01","data":{"enabled":true,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:48.394471+00', '2026-12-31 09:55:48.401262+00', 'in-process'),
	(45, 'events', '{"specversion":"1.0","id":"01a2cb86-f24b-719f-8747-18c436c07d0f","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-f233-7163-9a50-16a344e011fa","time":"2026-12-31T09:55:48.427Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-e5747e5da9be4d07be0c55e5bd7bbd67-97f708c29d630d5c-01","data":{"personId":"01a2cb86-f233-7163-9a50-16a344e011fa","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:48.42438+00', '2026-12-31 09:55:48.431557+00', 'in-process'),
	(46, 'events', '{"specversion":"1.0","id":"01a2cb86-f274-765e-8ec7-9b39f8a0fd1b","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-f233-7163-9a50-16a344e011fa","time":"2026-12-31T09:55:48.468Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-3145265acfb74c819c23ebc578ca7f18-948fc20885b35c2d-01","data":{"personId":"01a2cb86-f233-7163-9a50-16a344e011fa","method":"password","tokenId":"01a2cb86-f274-765e-8ec7-956da8b57c0d"}}', '2026-12-31 09:55:48.465073+00', '2026-12-31 09:55:48.472142+00', 'in-process'),
	(47, 'events', '{"specversion":"1.0","id":"01a2cb86-f2de-72a9-9600-e19719903d85","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-f2c5-726b-aa06-1740b9fa3740","time":"2026-12-31T09:55:48.574Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-3e0548f7939147b69fe8ba7299c18acc-94922c270252e3d1-01","data":{"personId":"01a2cb86-f2c5-726b-aa06-1740b9fa3740","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:48.570656+00', '2026-12-31 09:55:48.577729+00', 'in-process'),
	(48, 'events', '{"specversion":"1.0","id":"01a2cb86-f303-717d-be58-b431ec3a0222","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-f2c5-726b-aa06-1740b9fa3740","time":"2026-12-31T09:55:48.611Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-912d88cce3ab4871a715f4f3a9262dd5-8ec63509a106af81-01","data":{"personId":"01a2cb86-f2c5-726b-aa06-1740b9fa3740","method":"password","tokenId":"01a2cb86-f303-717d-be58-b00c6e2e5c32"}}', '2026-12-31 09:55:48.607049+00', '2026-12-31 09:55:48.615353+00', 'in-process'),
	(49, 'events', '{"specversion":"1.0","id":"01a2cb86-f39c-7086-b7df-113c0eca9701","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-f384-7630-a9fc-8fd7b50c3057","time":"2026-12-31T09:55:48.765Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-a7651549fec84905bbc81436a9230daa-ad9e98fe94aced42-01","data":{"personId":"01a2cb86-f384-7630-a9fc-8fd7b50c3057","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:48.761703+00', '2026-12-31 09:55:48.768788+00', 'in-process'),
	(50, 'events', '{"specversion":"1.0","id":"01a2cb86-f3c7-72fa-a5b6-79a73e6c2807","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-f384-7630-a9fc-8fd7b50c3057","time":"2026-12-31T09:55:48.807Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-322a9b9241554ef6925e49970902c069-94b91a90a18ed8a0-01","data":{"personId":"01a2cb86-f384-7630-a9fc-8fd7b50c3057","method":"password","tokenId":"01a2cb86-f3c6-74a4-b60e-72420a091388"}}', '2026-12-31 09:55:48.802619+00', '2026-12-31 09:55:48.810619+00', 'in-process'),
	(51, 'events', '{"specversion":"1.0","id":"01a2cb86-f460-725b-a3d8-4b59414956cc","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-f438-7456-beb7-47c819fd3218","time":"2026-12-31T09:55:48.960Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-99dac858f8fa4ab2b41a67fc9a87d7e3-9b16fa9e3a271f8a-01","data":{"personId":"01a2cb86-f438-7456-beb7-47c819fd3218","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:48.955619+00', '2026-12-31 09:55:48.96633+00', 'in-process'),
	(52, 'events', '{"specversion":"1.0","id":"01a2cb86-f48d-72c5-a97f-ac62e0b351bd","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-f438-7456-beb7-47c819fd3218","time":"2026-12-31T09:55:49.005Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-e0169efead204af0b36dd3ec7c80b9e9-b87fd469a1dce638-01","data":{"personId":"01a2cb86-f438-7456-beb7-47c819fd3218","method":"password","tokenId":"01a2cb86-f48c-7272-98b5-7cc34532431a"}}', '2026-12-31 09:55:49.001282+00', '2026-12-31 09:55:49.00932+00', 'in-process'),
	(53, 'events', '{"specversion":"1.0","id":"01a2cb86-f50d-72da-b063-2cb728883ead","source":"/invigil/identity","type":"person.changed","subject":"01a2cb86-f4f6-727d-a358-8de3f84fad6b","time":"2026-12-31T09:55:49.133Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:1","traceparent":"00-2b698a1df062445a8c023d878074763b-84cec0fb02ffe5db-01","data":{"personId":"01a2cb86-f4f6-727d-a358-8de3f84fad6b","revision":1,"roles":["trainee"],"groupIds":[],"active":true,"managerId":null,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:49.13086+00', '2026-12-31 09:55:49.137086+00', 'in-process'),
	(55, 'events', '{"specversion":"1.0","id":"01a2cb87-0d47-70be-9c60-f53c9adae092","source":"/invigil/identity","type":"privacy.changed","subject":"privacy","time":"2026-12-31T09:55:55.335Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:privacy.changed:1","traceparent":"00-687d86d205d44c4db1bf8f42795be871-8e7e438d12776003-01","data":{"enabled":false,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:55.332082+00', '2026-12-31 09:55:55.342416+00', 'in-process'),
	(54, 'events', '{"specversion":"1.0","id":"01a2cb86-f532-774d-bd66-8b519eecd1a5","source":"/invigil/identity","type":"sign-in.succeeded","subject":"01a2cb86-f4f6-727d-a358-8de3f84fad6b","time":"2026-12-31T09:55:49.170Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:sign-in.succeeded:1","traceparent":"00-7f70dfb29da24d51bd1819e5c141308d-91f71e588b72e0c1-01","data":{"personId":"01a2cb86-f4f6-727d-a358-8de3f84fad6b","method":"password","tokenId":"01a2cb86-f532-774d-bd66-87415e5f647a"}}', '2026-12-31 09:55:49.167314+00', '2026-12-31 09:55:49.185323+00', 'in-process'),
	(56, 'events', '{"specversion":"1.0","id":"cb3f451d-0a92-4c13-ba40-be244a1f4cd9","source":"/invigil/identity","type":"person.changed","subject":"cb3f451d-0a92-4c13-ba40-be244a1f4cd9","data":{},"time":"2026-12-31T09:55:55.340Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:999"}', '2026-12-31 09:55:55.35213+00', '2026-12-31 09:56:10.357873+00', 'in-process');

INSERT INTO identity.person VALUES
	('01a2cb86-8fc1-711c-8ddf-83833cbe7a08', 'admin@invigil.example', 'Admin', 'admin admin@invigil.example', '$argon2id$v=19$m=19456,t=2,p=1$4j/uXmf/XbjodDVeVTBP0Q$+tKpye1Q3zHEiTGsDFCQNTpyWyRkjGwgubsSEc0Dj28', NULL, NULL, '{admin}', '{}', true, 1, '2026-12-31 09:55:23.201+00', NULL, NULL, NULL, false),
	('01a2cb86-9c5a-7018-8847-a36de1a8ac39', 'analyst@corp.example', 'Test analyst', 'test analyst analyst@corp.example', '$argon2id$v=19$m=19456,t=2,p=1$dr544C+souf+qbsaU+6coA$WnIXc+g6kBGHHLnehmVJ30K60IB0UlHyD4k/mRccL3Q', NULL, NULL, '{analyst}', '{}', true, 1, '2026-12-31 09:55:26.446+00', NULL, NULL, NULL, false),
	('01a2cb86-9eb7-7526-afcf-75d9007c2799', '0@corp.example', 'Zoë', 'zoe 0@corp.example', NULL, NULL, NULL, '{trainee}', '{01a2cb86-9eb5-777d-a9f6-d1f8a64de285}', true, 1, '2026-12-31 09:55:27.027871+00', NULL, NULL, NULL, false),
	('01a2cb86-9eb7-7526-afcf-7b7e8a77b7da', '1@corp.example', 'O''Neil', 'o''neil 1@corp.example', NULL, NULL, NULL, '{trainee}', '{01a2cb86-9eb5-777d-a9f6-d1f8a64de285}', true, 1, '2026-12-31 09:55:27.027871+00', NULL, NULL, NULL, false),
	('01a2cb86-9eb7-7526-afcf-7d7cb8a1c035', '2@corp.example', '=1+1', '=1+1 2@corp.example', NULL, NULL, NULL, '{trainee}', '{01a2cb86-9eb5-777d-a9f6-d1f8a64de285}', true, 1, '2026-12-31 09:55:27.027871+00', NULL, NULL, NULL, false),
	('01a2cb86-9eb7-7526-afcf-827b72a44999', '3@corp.example', '美咲', '美咲 3@corp.example', NULL, NULL, NULL, '{trainee}', '{01a2cb86-9eb5-777d-a9f6-d1f8a64de285}', true, 1, '2026-12-31 09:55:27.027871+00', NULL, NULL, NULL, false),
	('01a2cb86-9bbe-7408-8eb8-5481f03ce309', 'trainee@corp.example', 'Test trainee', 'test trainee trainee@corp.example', '$argon2id$v=19$m=19456,t=2,p=1$/DNJLyj0cF9kKaOvdHmDcQ$zxpSLq6Wqy/cO7ktIyWj514kVJL0VUWmD1o4twf8hCE', NULL, NULL, '{trainee}', '{01a2cb86-9eb5-777d-a9f6-d1f8a64de285}', true, 2, '2026-12-31 09:55:26.304+00', NULL, NULL, NULL, false),
	('01a2cb86-9f26-7016-9f15-476c29e17d29', 'invited@corp.example', 'Test invitee', 'test invitee invited@corp.example', NULL, NULL, NULL, '{trainee}', '{}', true, 1, '2026-12-31 09:55:27.144+00', NULL, NULL, NULL, false),
	('01a2cb86-e0de-7688-8baa-700dfee1aae6', 'follow-up@corp.example', 'Test follow-up', 'test follow-up follow-up@corp.example', '$argon2id$v=19$m=19456,t=2,p=1$SFE0oQ8cpCFYz14Z14GsEA$C4y4ecTFldmodwJQ3xto05SRVyBOV51OMreNU8BCfs0', NULL, NULL, '{trainee}', '{}', true, 1, '2026-12-31 09:55:44.104+00', NULL, NULL, NULL, false),
	('01a2cb86-e0de-7688-8baa-6e7d596473b2', 'campaign-of-4@corp.example', 'Test campaign of 4', 'test campaign of 4 campaign-of-4@corp.example', '$argon2id$v=19$m=19456,t=2,p=1$ZYIP+7LpcMSKSqQtVHG4bA$00+sXueYS6fSDaYhpkluJb76KHrOotUWlEToDXz/YUA', NULL, NULL, '{trainee}', '{}', true, 1, '2026-12-31 09:55:44.146+00', NULL, NULL, NULL, false),
	('01a2cb86-ecc2-74b9-9657-bcce0f62e248', 'latecomer@corp.example', 'Test latecomer', 'test latecomer latecomer@corp.example', '$argon2id$v=19$m=19456,t=2,p=1$/lYcUGrjfBgZe7IkvhMMlA$1uqb5TaX51xR+U/GEIn/SYFHcg7Mtj2IXOW7JzEX+w4', NULL, NULL, '{trainee}', '{}', true, 1, '2026-12-31 09:55:47.059+00', NULL, NULL, NULL, false),
	('01a2cb86-9cb4-71c7-9de7-b90234b9e03a', 'approver@corp.example', 'Test approver', 'test approver approver@corp.example', '$argon2id$v=19$m=19456,t=2,p=1$/xtmuIH5n9PQazhnaLGhAQ$wYJ8TkXHvyysCvl8Bw25innuiHnc+V1K7Fl2jE5McT8', NULL, NULL, '{approver}', '{01a2cb86-ecc6-705e-9f04-d53012c1f1c7}', true, 2, '2026-12-31 09:55:26.538+00', NULL, NULL, NULL, false),
	('01a2cb86-ecc2-74b9-9657-c25f8947f53c', 'ana@corp.example', 'Test ana', 'test ana ana@corp.example', '$argon2id$v=19$m=19456,t=2,p=1$+yphcINoD+IQe0yFkJLYBA$DxHAfkjykYqHfyQNT/sUMNwrNiybkMJ4IY7pZa56+CE', NULL, NULL, '{trainee}', '{}', true, 1, '2026-12-31 09:55:47.112+00', NULL, NULL, NULL, false),
	('01a2cb86-ed9b-73cc-b682-488214e9ecc9', 'ben@corp.example', 'Test ben', 'test ben ben@corp.example', '$argon2id$v=19$m=19456,t=2,p=1$RxRg4a0C9v4XdeVs5DeWyg$bT6AZcfGcuRrb3lhvEllueY4VftXdOr0pGgZPOr92WA', NULL, NULL, '{trainee}', '{}', true, 1, '2026-12-31 09:55:47.303+00', NULL, NULL, NULL, false),
	('01a2cb86-eda4-7368-8bb6-5b913da44881', 'joiner@corp.example', 'Test joiner', 'test joiner joiner@corp.example', NULL, NULL, NULL, '{trainee}', '{01a2cb86-ece5-76aa-ba2d-cf87ad9308a7}', true, 2, '2026-12-31 09:55:47.282+00', NULL, '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '{"active": true, "userName": "joiner@corp.example", "externalId": "E-1", "displayName": "Test joiner"}', false),
	('01a2cb86-f233-7163-9a50-16a344e011fa', 'batch-1@corp.example', 'Test batch 1', 'test batch 1 batch-1@corp.example', '$argon2id$v=19$m=19456,t=2,p=1$optS/0wRzdVsfKEc1SZeQA$2cLVmDzPHbyNAg+grRcTH6zIcEyZPJE/lU9a1yS0vT0', NULL, NULL, '{trainee}', '{}', true, 1, '2026-12-31 09:55:48.426+00', NULL, NULL, NULL, false),
	('01a2cb86-f2c5-726b-aa06-1740b9fa3740', 'batch-2@corp.example', 'Test batch 2', 'test batch 2 batch-2@corp.example', '$argon2id$v=19$m=19456,t=2,p=1$Grm7o4eQvLgK5CKr+2PyvA$tyEzRVzFkW59yV08B9oBOu+aE4oQMnc0FHMreh3ouew', NULL, NULL, '{trainee}', '{}', true, 1, '2026-12-31 09:55:48.573+00', NULL, NULL, NULL, false),
	('01a2cb86-f384-7630-a9fc-8fd7b50c3057', 'batch-3@corp.example', 'Test batch 3', 'test batch 3 batch-3@corp.example', '$argon2id$v=19$m=19456,t=2,p=1$quNiNm0RP20njYpj7+ziOQ$deWJw7qYzN2qelcGDGtHbfp2vCsexwXwY2BFZsSjlLc', NULL, NULL, '{trainee}', '{}', true, 1, '2026-12-31 09:55:48.763+00', NULL, NULL, NULL, false),
	('01a2cb86-f438-7456-beb7-47c819fd3218', 'batch-4@corp.example', 'Test batch 4', 'test batch 4 batch-4@corp.example', '$argon2id$v=19$m=19456,t=2,p=1$dQmj1mH8s6L68OO51LbokA$HcJnZerBiY7k1y77lDO0zN11zR2kPRq311oiK8W0CPg', NULL, NULL, '{trainee}', '{}', true, 1, '2026-12-31 09:55:48.959+00', NULL, NULL, NULL, false),
	('01a2cb86-f4f6-727d-a358-8de3f84fad6b', 'batch-5@corp.example', 'Test batch 5', 'test batch 5 batch-5@corp.example', '$argon2id$v=19$m=19456,t=2,p=1$4ixuU9kj544KebljFF8z9Q$npriagmTpEMl1bGwMpH1pxSJZvlkZIQXNUPuoL6ixxI', NULL, NULL, '{trainee}', '{}', true, 1, '2026-12-31 09:55:49.132+00', NULL, NULL, NULL, false);

INSERT INTO identity.person_group VALUES
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'Sales', '2026-12-31 09:55:27.027871+00', NULL),
	('01a2cb86-ecc6-705e-9f04-d53012c1f1c7', 'Treasury', '2026-12-31 09:55:47.024+00', NULL),
	('01a2cb86-ece5-76aa-ba2d-cf87ad9308a7', 'Joiners', '2026-12-31 09:55:47.058+00', NULL);

INSERT INTO identity.privacy VALUES
	(true, false);

INSERT INTO identity.throttle VALUES
	('Pf2YDvFnZ3Ca9VZIhzkL8o6Y9QEZGp0it0tdE3f12xI', 1, '2026-12-31 10:10:27.131201+00');

INSERT INTO identity.token VALUES
	('01a2cb86-9b7d-72ec-a49c-93409887ea43', '3f9543f5d0209c7ff48c2c066f2d12d441eaa65051285b9f9f4d06bfb542a418', 'sign-in', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', NULL, '2026-12-31 09:55:26.205+00', '2027-01-30 09:55:26.205+00'),
	('01a2cb86-9c41-7624-bbea-61fae7badace', 'ecf52f79116ef6c8114f8b771e00e4c05250f1bc0d273ff18d3e505fbc552171', 'sign-in', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', NULL, '2026-12-31 09:55:26.401+00', '2027-01-30 09:55:26.401+00'),
	('01a2cb86-9c9e-7097-ae6e-f86214b97780', '57566667d0b6d89a1167c7046dfca9e852863f5c75d0876a72e036e417ae3ec5', 'sign-in', '01a2cb86-9c5a-7018-8847-a36de1a8ac39', NULL, '2026-12-31 09:55:26.494+00', '2027-01-30 09:55:26.494+00'),
	('01a2cb86-9d0b-7734-b656-b58ce2c3eba4', '794e14907c4d52c33501be2d686657b59e60b9a3abcb58047813653cfa1c9f31', 'sign-in', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', NULL, '2026-12-31 09:55:26.603+00', '2027-01-30 09:55:26.603+00'),
	('01a2cb86-9d25-7389-8d38-b88b6967f6ac', '58feed3bfab9d5dd6ff2ed21aa326f80580002817bb674adc2095f4832009f4c', 'agent', '01a2cb86-9d1f-7718-8b2c-ace429792365', NULL, '2026-12-31 09:55:26.629+00', NULL),
	('01a2cb86-9ef1-725c-8ad9-f1e99a81b76b', 'c209357ce0b45ef808bc642e5aeef46b83ef2b1a694cc866c983a8e7ece42fb2', 'personal', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', 'laptop', '2026-12-31 09:55:27.089+00', '2027-03-31 09:55:27.089+00'),
	('01a2cb86-b8c5-76d2-8f3c-fa16517ff73e', 'f60921e4e78f06d9acc0ced1e568b74e64231a61f7715cf027d68fe38bfdf74c', 'agent', '01a2cb86-b8c1-752f-bdac-2543a4984749', NULL, '2026-12-31 09:55:33.701+00', NULL),
	('01a2cb86-c263-72ff-acc2-eb7b810c56fa', 'b61a3455f220855d3dda9ecbbc4a2f9821164957870885d1baba76866f826865', 'agent', '01a2cb86-c25f-735f-b950-1aa4faaea2c3', NULL, '2026-12-31 09:55:36.164+00', NULL),
	('01a2cb86-e1f1-7142-81a5-d50b6f01dba3', 'ba7a2943d67be5f44c1bc33f41e4afeb48fca840004c956896b51d24136e0c68', 'sign-in', '01a2cb86-e0de-7688-8baa-700dfee1aae6', NULL, '2026-12-31 09:55:44.242+00', '2027-01-30 09:55:44.242+00'),
	('01a2cb86-e249-7065-9fe7-23c9c94be66b', '455a541049b42d0dda43b13b79b7a17af32f4b17f1a85747f69bbc6d4371456d', 'sign-in', '01a2cb86-e0de-7688-8baa-6e7d596473b2', NULL, '2026-12-31 09:55:44.329+00', '2027-01-30 09:55:44.329+00'),
	('01a2cb86-ecc7-73d4-baf6-da87e74034cd', '51d815716d5ab20760cda4f2a389a5826912b546f0efa1e1ee533fd54da4d1d0', 'scim', '00000000-0000-7000-8000-000000000001', 'Test directory', '2026-12-31 09:55:47.015+00', NULL),
	('01a2cb86-ed1f-7444-83d3-ef4e884815ff', '03c7e6504847df1cdb94b57d7d8e7ad56a47a249b7398683e15c657ccaa28959', 'agent', '01a2cb86-ecfd-7301-aa7b-c47c9ae49f3d', NULL, '2026-12-31 09:55:47.103+00', NULL),
	('01a2cb86-ed50-725d-b8c7-409b229415cf', '8ed68b829b9839d5c59465ff88f3a00469877a94d753fc6d4272430c48d563f5', 'sign-in', '01a2cb86-ecc2-74b9-9657-bcce0f62e248', NULL, '2026-12-31 09:55:47.152+00', '2027-01-30 09:55:47.152+00'),
	('01a2cb86-ed7f-701e-ab4b-34da60845a73', 'dec64f60bf673904fbf78a32a97c8cf1dd00b75e3feacc167a92974259c1e31d', 'sign-in', '01a2cb86-ecc2-74b9-9657-c25f8947f53c', NULL, '2026-12-31 09:55:47.199+00', '2027-01-30 09:55:47.199+00'),
	('01a2cb86-ee67-7775-a24a-974adfc447ba', '41824c95ac9e2d1ee798a19999aaaf1530b42bdc46771bde93176672f57b8f8b', 'sign-in', '01a2cb86-ed9b-73cc-b682-488214e9ecc9', NULL, '2026-12-31 09:55:47.431+00', '2027-01-30 09:55:47.431+00'),
	('01a2cb86-f274-765e-8ec7-956da8b57c0d', 'd50932fa214e5cb6f37c855bb02c0695eb36c3505eca56f618f9a288c72b7a71', 'sign-in', '01a2cb86-f233-7163-9a50-16a344e011fa', NULL, '2026-12-31 09:55:48.468+00', '2027-01-30 09:55:48.468+00'),
	('01a2cb86-f303-717d-be58-b00c6e2e5c32', '2cd545684e2d4db6df13912f46515248d13c355e2532d26fee0d1a83f82167b0', 'sign-in', '01a2cb86-f2c5-726b-aa06-1740b9fa3740', NULL, '2026-12-31 09:55:48.611+00', '2027-01-30 09:55:48.611+00'),
	('01a2cb86-f3c6-74a4-b60e-72420a091388', '1f5f04ea7f92ece7a8c9de4bee0b61764753e16734af60a0f8710ccbe23a8c51', 'sign-in', '01a2cb86-f384-7630-a9fc-8fd7b50c3057', NULL, '2026-12-31 09:55:48.806+00', '2027-01-30 09:55:48.806+00'),
	('01a2cb86-f48c-7272-98b5-7cc34532431a', 'c282f56a58e73428e492c43b5a7a989d1f9c0d4947fad076405aa83aa0f1df39', 'sign-in', '01a2cb86-f438-7456-beb7-47c819fd3218', NULL, '2026-12-31 09:55:49.004+00', '2027-01-30 09:55:49.004+00'),
	('01a2cb86-f532-774d-bd66-87415e5f647a', '1b7f80761ff1e9d11096036bdd076e2986092b95800d739013dbfefa9849f868', 'sign-in', '01a2cb86-f4f6-727d-a358-8de3f84fad6b', NULL, '2026-12-31 09:55:49.17+00', '2027-01-30 09:55:49.17+00');

INSERT INTO judging.agent_standing VALUES
	('01a2cb86-b8c1-752f-bdac-2543a4984749', 2, true, '{"id":"01a2cb86-bbc6-7529-b559-6716812174bf","verdict":"passed","countsUntil":"2027-01-03T09:55:35.919Z","accuracy":0.5}'),
	('01a2cb86-c25f-735f-b950-1aa4faaea2c3', 1, true, NULL);

INSERT INTO judging.candidate VALUES
	('01a2cb86-b923-7274-b24f-ee8a14ad54a5', 'inside', 'model', 'http://127.0.0.1:35901/v1', 'double', NULL, '01a2cb86-b8c1-752f-bdac-2543a4984749', '2026-12-31 09:55:33.796+00', NULL),
	('01a2cb86-c27a-77b7-ad98-e08766abeef0', 'outside', 'command', NULL, NULL, NULL, '01a2cb86-c25f-735f-b950-1aa4faaea2c3', '2026-12-31 09:55:36.186+00', NULL);



INSERT INTO judging.inbox VALUES
	('01a2cb86-bad3-7419-9579-52b19c60cd8c', '2026-12-31 09:55:34.250754+00'),
	('01a2cb86-c190-75bd-8a40-5e402b5591d8', '2026-12-31 09:55:35.963835+00'),
	('01a2cb86-c2e3-70d8-98df-25d7654ada07', '2026-12-31 09:55:36.300378+00'),
	('01a2cb86-e54c-7521-97ab-234cc4c16c37', '2026-12-31 09:55:45.12938+00');

INSERT INTO judging.keyring VALUES
	(true, 'eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0..ChLpPoZYprWmdi3u.uJQ.0peAQj8Pl1CiYq8ySQqkSg');

INSERT INTO judging.migrations VALUES
	(1, 1796083200000, 'platform-1796083200000'),
	(2, 1798170000000, 'candidates-1798170000000'),
	(3, 1798170000000, 'gate-1798170000000'),
	(4, 1798173900000, 'oversight-1798173900000'),
	(5, 1798231260000, 'candidate-dialect-1798231260000'),
	(6, 1798675800000, 'working-day-1798675800000'),
	(7, 1798687200000, 'watching-1798687200000'),
	(8, 1798687560000, 'approvers-1798687560000'),
	(9, 1798687800000, 'keyring-1798687800000');

INSERT INTO judging.outbox OVERRIDING SYSTEM VALUE VALUES
	(1, 'events', '{"specversion":"1.0","id":"01a2cb86-a031-742e-8f5a-222c4eced0ef","source":"/invigil/judging","type":"gate-policy.changed","subject":"gate-policy","time":"2026-12-31T09:55:27.409Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:gate-policy.changed:1","traceparent":"00-57612e5e37ae4d59b9ce18dd519d1ee6-84a1ee0cfefb98c4-01","data":{"version":1,"savedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","digest":"0855104e2de4117f04478797861e9a6a3444b4c13393d284be831b67256a54d8"}}', '2026-12-31 09:55:27.365765+00', '2026-12-31 09:55:27.427574+00', 'in-process'),
	(2, 'events', '{"specversion":"1.0","id":"01a2cb86-a28f-759c-be29-6c591c9a7b73","source":"/invigil/judging","type":"tool-call.ruled","subject":"01a2cb86-a196-740c-945a-207d7db8f079","time":"2026-12-31T09:55:28.015Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.ruled:1","traceparent":"00-70832950f2864ab385e8a102d4d08a2f-8cf1b6587c2c5267-01","data":{"callId":"01a2cb86-a196-740c-945a-207d7db8f079","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"aa65cd575803022c00d3faabb69a9cf9f871c0e658dcc15d5a1bcf436ca24a81","decision":"ask","trigger":"rule","policyVersion":1}}', '2026-12-31 09:55:27.890921+00', '2026-12-31 09:55:28.051849+00', 'in-process'),
	(3, 'events', '{"specversion":"1.0","id":"01a2cb86-a290-7572-8d42-6cbb4e998072","source":"/invigil/judging","type":"tool-call.asked","subject":"01a2cb86-a196-740c-945a-207d7db8f079","time":"2026-12-31T09:55:28.016Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.asked:1","traceparent":"00-70832950f2864ab385e8a102d4d08a2f-8cf1b6587c2c5267-01","data":{"callId":"01a2cb86-a196-740c-945a-207d7db8f079","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"aa65cd575803022c00d3faabb69a9cf9f871c0e658dcc15d5a1bcf436ca24a81","approvalsNeeded":1,"expiresAt":"2026-12-31T09:55:32.883Z"}}', '2026-12-31 09:55:27.890921+00', '2026-12-31 09:55:28.051849+00', 'in-process'),
	(4, 'workflows', '{"action":"start","workflowId":"01a2cb86-a196-740c-945a-207d7db8f079","name":"toolCall","args":[{"callId":"01a2cb86-a196-740c-945a-207d7db8f079"}],"traceparent":"00-70832950f2864ab385e8a102d4d08a2f-8cf1b6587c2c5267-01"}', '2026-12-31 09:55:27.890921+00', '2026-12-31 09:55:28.051912+00', 'temporal'),
	(5, 'events', '{"specversion":"1.0","id":"01a2cb86-a38e-7203-9c48-e86e9aaf26ac","source":"/invigil/judging","type":"tool-call.ruled","subject":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","time":"2026-12-31T09:55:28.270Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.ruled:1","traceparent":"00-186eeb0b50284246abf15474080aa9ef-a5a76287fa1fc08c-01","data":{"callId":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"336d258f8ddd228018a445d2805b6310b99cc97f32987bf2bec4b75fdb487068","decision":"ask","trigger":"rule","policyVersion":1}}', '2026-12-31 09:55:28.149874+00', '2026-12-31 09:55:28.291605+00', 'in-process'),
	(6, 'events', '{"specversion":"1.0","id":"01a2cb86-a38e-7203-9c48-efb659720670","source":"/invigil/judging","type":"tool-call.asked","subject":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","time":"2026-12-31T09:55:28.270Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.asked:1","traceparent":"00-186eeb0b50284246abf15474080aa9ef-a5a76287fa1fc08c-01","data":{"callId":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"336d258f8ddd228018a445d2805b6310b99cc97f32987bf2bec4b75fdb487068","approvalsNeeded":1,"expiresAt":"2026-12-31T09:55:33.149Z"}}', '2026-12-31 09:55:28.149874+00', '2026-12-31 09:55:28.291605+00', 'in-process'),
	(7, 'workflows', '{"action":"start","workflowId":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","name":"toolCall","args":[{"callId":"01a2cb86-a2f8-7472-b044-b07175b1a8a2"}],"traceparent":"00-186eeb0b50284246abf15474080aa9ef-a5a76287fa1fc08c-01"}', '2026-12-31 09:55:28.149874+00', '2026-12-31 09:55:28.294906+00', 'temporal'),
	(11, 'events', '{"specversion":"1.0","id":"01a2cb86-a5b0-75f8-b231-e50de5cd681c","source":"/invigil/judging","type":"gate-policy.changed","subject":"gate-policy","time":"2026-12-31T09:55:28.816Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:gate-policy.changed:1","traceparent":"00-c1fcb6a73bd14d7aaf8c01aeb42b0e37-8d439c8e8660cca2-01","data":{"version":2,"savedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","digest":"5370d40122b9cba157f6a71ea978978bd442a4185c7282fe661a3dc2f2cbe1ae"}}', '2026-12-31 09:55:28.782877+00', '2026-12-31 09:55:28.836902+00', 'in-process'),
	(13, 'events', '{"specversion":"1.0","id":"01a2cb86-a642-7021-832c-ec54d1031979","source":"/invigil/judging","type":"tool-call.ruled","subject":"01a2cb86-a635-743f-b23b-9b6f5a015a00","time":"2026-12-31T09:55:28.962Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.ruled:1","traceparent":"00-7ae235d162ac4e88987fd7dfde5b180f-9581c413fc182a4f-01","data":{"callId":"01a2cb86-a635-743f-b23b-9b6f5a015a00","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"b3902b19e8005ddbfd26ed3e9800555b93a2a7917f09da40731bb16e40e97794","decision":"deny","trigger":"rule","policyVersion":2}}', '2026-12-31 09:55:28.956606+00', '2026-12-31 09:55:28.96694+00', 'in-process'),
	(14, 'events', '{"specversion":"1.0","id":"01a2cb86-a674-7126-88bc-fdf8d17fcc6c","source":"/invigil/judging","type":"tool-call.ruled","subject":"01a2cb86-a663-73ea-8be5-ba91031ddf2c","time":"2026-12-31T09:55:29.012Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.ruled:1","traceparent":"00-f63647041fc34f38a9c23e4debae071d-9119debba05a375a-01","data":{"callId":"01a2cb86-a663-73ea-8be5-ba91031ddf2c","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"4297572f9d97cde65cf679f16b961ec94a6b577ca7d78ed42547c31660e0ea90","decision":"allow","trigger":"rule","policyVersion":2}}', '2026-12-31 09:55:29.007453+00', '2026-12-31 09:55:29.058639+00', 'in-process'),
	(22, 'workflows', '{"action":"signal","workflowId":"01a2cb86-a813-765b-8be7-df62108c57ac","name":"toolCallChanged","args":[{"voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":false}],"traceparent":"00-723bc7d905c04024aff2e5fbbe3772b6-bf8cd1d9365e79fb-01"}', '2026-12-31 09:55:29.535744+00', '2026-12-31 09:55:29.578603+00', 'temporal'),
	(27, 'workflows', '{"action":"signal","workflowId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","name":"toolCallChanged","args":[{"voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":true}],"traceparent":"00-b87445dcdda14a6589b77517bab33731-a1921e220dd99387-01"}', '2026-12-31 09:55:29.764553+00', '2026-12-31 09:55:29.819427+00', 'temporal'),
	(47, 'workflows', '{"action":"signal","workflowId":"01a2cb86-c049-7574-9e57-02ba83244f56","name":"toolCallChanged","args":[{"voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":false}],"traceparent":"00-6b8a7ac1ac35477db14b09e2ca115e7a-b2e514850ae553c5-01"}', '2026-12-31 09:55:35.735186+00', '2026-12-31 09:55:35.766588+00', 'temporal'),
	(49, 'workflows', '{"action":"start","workflowId":"01a2cb86-ed69-70a9-ac47-657ff4f9289a","name":"toolCall","args":[{"callId":"01a2cb86-ed69-70a9-ac47-657ff4f9289a"}],"traceparent":"00-4306be185bf8465e9854aa5462ee5b17-83f07eb99e89bf8b-01"}', '2026-12-31 09:55:47.201776+00', '2026-12-31 09:55:47.269441+00', 'temporal'),
	(10, 'workflows', '{"action":"signal","workflowId":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","name":"toolCallChanged","args":[{"voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":true}],"traceparent":"00-6fef13d05e6d4a09bb6cbb47529ea40f-8849f82146492fe0-01"}', '2026-12-31 09:55:28.388403+00', '2026-12-31 09:55:28.552712+00', 'temporal'),
	(8, 'events', '{"specversion":"1.0","id":"01a2cb86-a46f-76de-b6ea-2ea7b2fa7f25","source":"/invigil/judging","type":"tool-call.voted","subject":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","time":"2026-12-31T09:55:28.495Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.voted:1","traceparent":"00-6fef13d05e6d4a09bb6cbb47529ea40f-8849f82146492fe0-01","data":{"callId":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"336d258f8ddd228018a445d2805b6310b99cc97f32987bf2bec4b75fdb487068","voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":true}}', '2026-12-31 09:55:28.388403+00', '2026-12-31 09:55:28.551472+00', 'in-process'),
	(9, 'events', '{"specversion":"1.0","id":"01a2cb86-a470-765b-aa70-5506d8dfce18","source":"/invigil/judging","type":"tool-call.settled","subject":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","time":"2026-12-31T09:55:28.496Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.settled:1","traceparent":"00-6fef13d05e6d4a09bb6cbb47529ea40f-8849f82146492fe0-01","data":{"callId":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"336d258f8ddd228018a445d2805b6310b99cc97f32987bf2bec4b75fdb487068","status":"allowed","outcome":"approved"}}', '2026-12-31 09:55:28.388403+00', '2026-12-31 09:55:28.551472+00', 'in-process'),
	(12, 'events', '{"specversion":"1.0","id":"01a2cb86-a61b-73cc-ba4f-a68dd4d3a157","source":"/invigil/judging","type":"tool-call.ruled","subject":"01a2cb86-a5cd-7306-87cd-66cae036812b","time":"2026-12-31T09:55:28.923Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.ruled:1","traceparent":"00-4556b1fc6fa24918ae6fa1098df5898b-b707ad083d63c57a-01","data":{"callId":"01a2cb86-a5cd-7306-87cd-66cae036812b","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"a6596d9709eee92d12cb59573918b8e9236b6996da61f2d827d4cadb37e73534","decision":"allow","trigger":"proven_read_only","policyVersion":2}}', '2026-12-31 09:55:28.884913+00', '2026-12-31 09:55:28.96694+00', 'in-process'),
	(15, 'workflows', '{"action":"start","workflowId":"01a2cb86-a689-760b-95c5-415093f78c04","name":"toolCall","args":[{"callId":"01a2cb86-a689-760b-95c5-415093f78c04"}],"traceparent":"00-dd646e0417c14a54b43d26bc9d3c0a02-89b0834b75f200cf-01"}', '2026-12-31 09:55:29.041904+00', '2026-12-31 09:55:29.084323+00', 'temporal'),
	(16, 'events', '{"specversion":"1.0","id":"01a2cb86-a75c-712f-8bce-d1ac7876ffd6","source":"/invigil/judging","type":"tool-call.ruled","subject":"01a2cb86-a689-760b-95c5-415093f78c04","time":"2026-12-31T09:55:29.244Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.ruled:1","traceparent":"00-dd646e0417c14a54b43d26bc9d3c0a02-b02327fb47b6f0e3-01","data":{"callId":"01a2cb86-a689-760b-95c5-415093f78c04","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"d152622fe40df35797affaf8940181ad59989125f8a2ebfe85083098da8a7c33","decision":"allow","trigger":"no_destructive_signal","policyVersion":2}}', '2026-12-31 09:55:29.208764+00', '2026-12-31 09:55:29.268317+00', 'in-process'),
	(17, 'workflows', '{"action":"start","workflowId":"01a2cb86-a813-765b-8be7-df62108c57ac","name":"toolCall","args":[{"callId":"01a2cb86-a813-765b-8be7-df62108c57ac"}],"traceparent":"00-387ba1ce289e422ba0aa1cd7cc1ac8b4-aacb3e66f4162b24-01"}', '2026-12-31 09:55:29.430737+00', '2026-12-31 09:55:29.447145+00', 'temporal'),
	(18, 'events', '{"specversion":"1.0","id":"01a2cb86-a84c-77c0-9d81-85838608d0ad","source":"/invigil/judging","type":"tool-call.ruled","subject":"01a2cb86-a813-765b-8be7-df62108c57ac","time":"2026-12-31T09:55:29.484Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.ruled:1","traceparent":"00-387ba1ce289e422ba0aa1cd7cc1ac8b4-910f9677ae248e33-01","data":{"callId":"01a2cb86-a813-765b-8be7-df62108c57ac","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"9b288a5e449474a3d148c1d33d32652a83f1dd959cdbcfa9a5cefabc55d728dc","decision":"ask","trigger":"data_loss","policyVersion":2}}', '2026-12-31 09:55:29.478631+00', '2026-12-31 09:55:29.504159+00', 'in-process'),
	(19, 'events', '{"specversion":"1.0","id":"01a2cb86-a84c-77c0-9d81-8a36672c13a0","source":"/invigil/judging","type":"tool-call.asked","subject":"01a2cb86-a813-765b-8be7-df62108c57ac","time":"2026-12-31T09:55:29.484Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.asked:1","traceparent":"00-387ba1ce289e422ba0aa1cd7cc1ac8b4-910f9677ae248e33-01","data":{"callId":"01a2cb86-a813-765b-8be7-df62108c57ac","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"9b288a5e449474a3d148c1d33d32652a83f1dd959cdbcfa9a5cefabc55d728dc","approvalsNeeded":1,"expiresAt":"2027-01-30T09:55:29.481Z"}}', '2026-12-31 09:55:29.478631+00', '2026-12-31 09:55:29.504159+00', 'in-process'),
	(20, 'events', '{"specversion":"1.0","id":"01a2cb86-a89e-75f3-a3ac-2afaf4a29896","source":"/invigil/judging","type":"tool-call.voted","subject":"01a2cb86-a813-765b-8be7-df62108c57ac","time":"2026-12-31T09:55:29.566Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.voted:1","traceparent":"00-723bc7d905c04024aff2e5fbbe3772b6-bf8cd1d9365e79fb-01","data":{"callId":"01a2cb86-a813-765b-8be7-df62108c57ac","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"9b288a5e449474a3d148c1d33d32652a83f1dd959cdbcfa9a5cefabc55d728dc","voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":false}}', '2026-12-31 09:55:29.535744+00', '2026-12-31 09:55:29.582328+00', 'in-process'),
	(21, 'events', '{"specversion":"1.0","id":"01a2cb86-a89e-75f3-a3ac-2e3e56d61a4e","source":"/invigil/judging","type":"tool-call.settled","subject":"01a2cb86-a813-765b-8be7-df62108c57ac","time":"2026-12-31T09:55:29.566Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.settled:1","traceparent":"00-723bc7d905c04024aff2e5fbbe3772b6-bf8cd1d9365e79fb-01","data":{"callId":"01a2cb86-a813-765b-8be7-df62108c57ac","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"9b288a5e449474a3d148c1d33d32652a83f1dd959cdbcfa9a5cefabc55d728dc","status":"denied","outcome":"refused"}}', '2026-12-31 09:55:29.535744+00', '2026-12-31 09:55:29.582328+00', 'in-process'),
	(25, 'workflows', '{"action":"start","workflowId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","name":"toolCall","args":[{"callId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5"}],"traceparent":"00-62edea5748d5479ca138db11226c3d96-b36c4e967117f0bb-01"}', '2026-12-31 09:55:29.720968+00', '2026-12-31 09:55:29.757006+00', 'temporal'),
	(23, 'events', '{"specversion":"1.0","id":"01a2cb86-a947-728a-999b-34f591a9f9fa","source":"/invigil/judging","type":"tool-call.ruled","subject":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","time":"2026-12-31T09:55:29.735Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.ruled:1","traceparent":"00-62edea5748d5479ca138db11226c3d96-b36c4e967117f0bb-01","data":{"callId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"c8902c298293ee855de8e2abe01e1b5e08445c6dcd25ea9516b0d9ee54fff710","decision":"ask","trigger":"rule","policyVersion":2}}', '2026-12-31 09:55:29.720968+00', '2026-12-31 09:55:29.7569+00', 'in-process'),
	(24, 'events', '{"specversion":"1.0","id":"01a2cb86-a947-728a-999b-38bfb740a0fb","source":"/invigil/judging","type":"tool-call.asked","subject":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","time":"2026-12-31T09:55:29.735Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.asked:1","traceparent":"00-62edea5748d5479ca138db11226c3d96-b36c4e967117f0bb-01","data":{"callId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"c8902c298293ee855de8e2abe01e1b5e08445c6dcd25ea9516b0d9ee54fff710","approvalsNeeded":2,"expiresAt":"2027-01-30T09:55:29.719Z"}}', '2026-12-31 09:55:29.720968+00', '2026-12-31 09:55:29.7569+00', 'in-process'),
	(26, 'events', '{"specversion":"1.0","id":"01a2cb86-a98a-72b6-9a18-4427ed1325e0","source":"/invigil/judging","type":"tool-call.voted","subject":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","time":"2026-12-31T09:55:29.802Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.voted:1","traceparent":"00-b87445dcdda14a6589b77517bab33731-a1921e220dd99387-01","data":{"callId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"c8902c298293ee855de8e2abe01e1b5e08445c6dcd25ea9516b0d9ee54fff710","voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":true}}', '2026-12-31 09:55:29.764553+00', '2026-12-31 09:55:29.83116+00', 'in-process'),
	(32, 'workflows', '{"action":"signal","workflowId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","name":"toolCallChanged","args":[],"traceparent":"00-25caf8acbec04f228619cf95c04487a9-b19892fba3fcf4f0-01"}', '2026-12-31 09:55:29.877741+00', '2026-12-31 09:55:29.916075+00', 'temporal'),
	(31, 'events', '{"specversion":"1.0","id":"01a2cb86-a9e0-7111-be05-be1def9f0a91","source":"/invigil/judging","type":"tool-call.settled","subject":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","time":"2026-12-31T09:55:29.888Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.settled:1","traceparent":"00-25caf8acbec04f228619cf95c04487a9-b19892fba3fcf4f0-01","data":{"callId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"c8902c298293ee855de8e2abe01e1b5e08445c6dcd25ea9516b0d9ee54fff710","status":"used","outcome":"collected"}}', '2026-12-31 09:55:29.877741+00', '2026-12-31 09:55:30.002888+00', 'in-process'),
	(38, 'events', '{"specversion":"1.0","id":"01a2cb86-b660-73dd-85c4-fd474a827c0a","source":"/invigil/judging","type":"tool-call.settled","subject":"01a2cb86-a196-740c-945a-207d7db8f079","time":"2026-12-31T09:55:33.088Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.settled:1","traceparent":"00-70832950f2864ab385e8a102d4d08a2f-b1949c31d7d57d28-01","data":{"callId":"01a2cb86-a196-740c-945a-207d7db8f079","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"aa65cd575803022c00d3faabb69a9cf9f871c0e658dcc15d5a1bcf436ca24a81","status":"expired","outcome":"unanswered"}}', '2026-12-31 09:55:33.076503+00', '2026-12-31 09:55:33.093396+00', 'in-process'),
	(48, 'events', '{"specversion":"1.0","id":"01a2cb86-ed56-7639-b352-481879f169ad","source":"/invigil/judging","type":"gate-policy.changed","subject":"gate-policy","time":"2026-12-31T09:55:47.158Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:gate-policy.changed:1","traceparent":"00-12d699e64d774081b4ec8602d89d6249-a38f26e114601911-01","data":{"version":3,"savedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","digest":"70d10c15344e8428da0203cade49c00b70ecbb82dcae675f5985f1af242ee792"}}', '2026-12-31 09:55:47.150031+00', '2026-12-31 09:55:47.171337+00', 'in-process'),
	(53, 'workflows', '{"action":"start","workflowId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","name":"toolCall","args":[{"callId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc"}],"traceparent":"00-95231534abc04288b2d5af0197f773b6-8e9a965e6affac42-01"}', '2026-12-31 09:55:47.449746+00', '2026-12-31 09:55:47.509349+00', 'temporal'),
	(56, 'events', '{"specversion":"1.0","id":"01a2cb86-ef02-7647-bb21-30b66e1dd66c","source":"/invigil/judging","type":"conversation-rule.changed","subject":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","time":"2026-12-31T09:55:47.587Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:conversation-rule.changed:1","traceparent":"00-5ed09570a4184d2c8be148a6adf97cb6-80fbe44a89fc6c8e-01","data":{"callId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"de0a348d7cb4f99f83d91d95d56a9fc2c9e994e8b6a35fd7e175657e7d4f6c5d","changedBy":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","endsAt":"2026-12-31T13:55:47.574Z"}}', '2026-12-31 09:55:47.517096+00', '2026-12-31 09:55:47.663764+00', 'in-process'),
	(30, 'workflows', '{"action":"signal","workflowId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","name":"toolCallChanged","args":[{"voterId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","approve":true}],"traceparent":"00-8fa7556b32b64ffb8ae188eb29edee57-b2f256790225fa23-01"}', '2026-12-31 09:55:29.828592+00', '2026-12-31 09:55:29.854612+00', 'temporal'),
	(28, 'events', '{"specversion":"1.0","id":"01a2cb86-a9b4-74fd-adaf-7360bd023d4e","source":"/invigil/judging","type":"tool-call.voted","subject":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","time":"2026-12-31T09:55:29.844Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.voted:1","traceparent":"00-8fa7556b32b64ffb8ae188eb29edee57-b2f256790225fa23-01","data":{"callId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"c8902c298293ee855de8e2abe01e1b5e08445c6dcd25ea9516b0d9ee54fff710","voterId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","approve":true}}', '2026-12-31 09:55:29.828592+00', '2026-12-31 09:55:29.890617+00', 'in-process'),
	(29, 'events', '{"specversion":"1.0","id":"01a2cb86-a9b4-74fd-adaf-75aaaa6c33b6","source":"/invigil/judging","type":"tool-call.settled","subject":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","time":"2026-12-31T09:55:29.844Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.settled:1","traceparent":"00-8fa7556b32b64ffb8ae188eb29edee57-b2f256790225fa23-01","data":{"callId":"01a2cb86-a934-76e2-bedb-9bfecc1100d5","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"c8902c298293ee855de8e2abe01e1b5e08445c6dcd25ea9516b0d9ee54fff710","status":"allowed","outcome":"approved"}}', '2026-12-31 09:55:29.828592+00', '2026-12-31 09:55:29.890617+00', 'in-process'),
	(33, 'events', '{"specversion":"1.0","id":"01a2cb86-aaf5-7439-804b-e69f395c5f0a","source":"/invigil/judging","type":"tool-call.ruled","subject":"01a2cb86-aae8-75f6-a79d-c02854d367c7","time":"2026-12-31T09:55:30.165Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.ruled:1","traceparent":"00-576bb2df5bfa4478af0ba7f7693d7068-9bf2be5fc866f484-01","data":{"callId":"01a2cb86-aae8-75f6-a79d-c02854d367c7","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"224b6fc70967568fc8d07bb40abb8938779baa90237843e4f217610310431b65","decision":"ask","trigger":"guard:secrets","policyVersion":2}}', '2026-12-31 09:55:30.156219+00', '2026-12-31 09:55:30.174306+00', 'in-process'),
	(34, 'events', '{"specversion":"1.0","id":"01a2cb86-aaf5-7439-804b-e8cab633f8cf","source":"/invigil/judging","type":"tool-call.asked","subject":"01a2cb86-aae8-75f6-a79d-c02854d367c7","time":"2026-12-31T09:55:30.165Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.asked:1","traceparent":"00-576bb2df5bfa4478af0ba7f7693d7068-9bf2be5fc866f484-01","data":{"callId":"01a2cb86-aae8-75f6-a79d-c02854d367c7","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"224b6fc70967568fc8d07bb40abb8938779baa90237843e4f217610310431b65","approvalsNeeded":1,"expiresAt":"2027-01-30T09:55:30.155Z"}}', '2026-12-31 09:55:30.156219+00', '2026-12-31 09:55:30.174306+00', 'in-process'),
	(35, 'workflows', '{"action":"start","workflowId":"01a2cb86-aae8-75f6-a79d-c02854d367c7","name":"toolCall","args":[{"callId":"01a2cb86-aae8-75f6-a79d-c02854d367c7"}],"traceparent":"00-576bb2df5bfa4478af0ba7f7693d7068-9bf2be5fc866f484-01"}', '2026-12-31 09:55:30.156219+00', '2026-12-31 09:55:30.175452+00', 'temporal'),
	(36, 'events', '{"specversion":"1.0","id":"01a2cb86-ab12-7307-a43c-0d65f70b8623","source":"/invigil/judging","type":"tool-call.settled","subject":"01a2cb86-aae8-75f6-a79d-c02854d367c7","time":"2026-12-31T09:55:30.194Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.settled:1","traceparent":"00-c72a84db1bbf4c2eb1d7788429a8b66d-aa230194898c7b50-01","data":{"callId":"01a2cb86-aae8-75f6-a79d-c02854d367c7","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"224b6fc70967568fc8d07bb40abb8938779baa90237843e4f217610310431b65","status":"cancelled","outcome":"cancelled","cancelledBy":"01a2cb86-9d1f-7718-8b2c-ace429792365"}}', '2026-12-31 09:55:30.18506+00', '2026-12-31 09:55:30.225025+00', 'in-process'),
	(37, 'workflows', '{"action":"signal","workflowId":"01a2cb86-aae8-75f6-a79d-c02854d367c7","name":"toolCallChanged","args":[],"traceparent":"00-c72a84db1bbf4c2eb1d7788429a8b66d-aa230194898c7b50-01"}', '2026-12-31 09:55:30.18506+00', '2026-12-31 09:55:30.252306+00', 'temporal'),
	(44, 'events', '{"specversion":"1.0","id":"01a2cb86-c064-776a-998a-d6045fc4c043","source":"/invigil/judging","type":"gate-practice.changed","subject":"practice","time":"2026-12-31T09:55:35.652Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:gate-practice.changed:1","traceparent":"00-2647f9526d84458eb968905c498c1118-a496c4869776ffea-01","data":{"perDay":0,"changedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:35.643286+00', '2026-12-31 09:55:35.722833+00', 'in-process'),
	(45, 'events', '{"specversion":"1.0","id":"01a2cb86-c0cf-7767-a7d6-d90876b33680","source":"/invigil/judging","type":"tool-call.voted","subject":"01a2cb86-c049-7574-9e57-02ba83244f56","time":"2026-12-31T09:55:35.759Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.voted:1","traceparent":"00-6b8a7ac1ac35477db14b09e2ca115e7a-b2e514850ae553c5-01","data":{"callId":"01a2cb86-c049-7574-9e57-02ba83244f56","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"03c5b4d5dda7c5316ffdda0fa446b791f389955a12973e5f36c39ab2965f4581","practice":true,"voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":false}}', '2026-12-31 09:55:35.735186+00', '2026-12-31 09:55:35.790917+00', 'in-process'),
	(46, 'events', '{"specversion":"1.0","id":"01a2cb86-c0cf-7767-a7d6-dd8e04bcc888","source":"/invigil/judging","type":"tool-call.settled","subject":"01a2cb86-c049-7574-9e57-02ba83244f56","time":"2026-12-31T09:55:35.759Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.settled:1","traceparent":"00-6b8a7ac1ac35477db14b09e2ca115e7a-b2e514850ae553c5-01","data":{"callId":"01a2cb86-c049-7574-9e57-02ba83244f56","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"03c5b4d5dda7c5316ffdda0fa446b791f389955a12973e5f36c39ab2965f4581","practice":true,"status":"denied","outcome":"refused"}}', '2026-12-31 09:55:35.735186+00', '2026-12-31 09:55:35.790917+00', 'in-process'),
	(39, 'events', '{"specversion":"1.0","id":"01a2cb86-b85c-77d8-a62d-62f6b2e4b14f","source":"/invigil/judging","type":"tool-call.settled","subject":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","time":"2026-12-31T09:55:33.596Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.settled:1","traceparent":"00-6fef13d05e6d4a09bb6cbb47529ea40f-bb8804a63598de23-01","data":{"callId":"01a2cb86-a2f8-7472-b044-b07175b1a8a2","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"336d258f8ddd228018a445d2805b6310b99cc97f32987bf2bec4b75fdb487068","status":"expired","outcome":"lapsed"}}', '2026-12-31 09:55:33.58754+00', '2026-12-31 09:55:33.603617+00', 'in-process'),
	(40, 'events', '{"specversion":"1.0","id":"01a2cb86-b90e-7130-8b8e-92294d32bb8f","source":"/invigil/judging","type":"gate-practice.changed","subject":"practice","time":"2026-12-31T09:55:33.774Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:gate-practice.changed:1","traceparent":"00-0defed5e67b44ab58fb6287aac7009e7-83709ceefa2f6062-01","data":{"perDay":0.001,"changedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:33.763466+00', '2026-12-31 09:55:33.800087+00', 'in-process'),
	(43, 'workflows', '{"action":"start","workflowId":"01a2cb86-c049-7574-9e57-02ba83244f56","name":"toolCall","args":[{"callId":"01a2cb86-c049-7574-9e57-02ba83244f56"}],"traceparent":"00-0defed5e67b44ab58fb6287aac7009e7-83709ceefa2f6062-01"}', '2026-12-31 09:55:35.62742+00', '2026-12-31 09:55:35.640418+00', 'temporal'),
	(41, 'events', '{"specversion":"1.0","id":"01a2cb86-c04e-776b-b1d2-fc1c3380a462","source":"/invigil/judging","type":"tool-call.ruled","subject":"01a2cb86-c049-7574-9e57-02ba83244f56","time":"2026-12-31T09:55:35.630Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.ruled:1","traceparent":"00-0defed5e67b44ab58fb6287aac7009e7-83709ceefa2f6062-01","data":{"callId":"01a2cb86-c049-7574-9e57-02ba83244f56","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"03c5b4d5dda7c5316ffdda0fa446b791f389955a12973e5f36c39ab2965f4581","practice":true,"decision":"ask","trigger":"guard:secrets","policyVersion":2}}', '2026-12-31 09:55:35.62742+00', '2026-12-31 09:55:35.641291+00', 'in-process'),
	(42, 'events', '{"specversion":"1.0","id":"01a2cb86-c04e-776b-b1d3-02003cbe87d4","source":"/invigil/judging","type":"tool-call.asked","subject":"01a2cb86-c049-7574-9e57-02ba83244f56","time":"2026-12-31T09:55:35.630Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.asked:1","traceparent":"00-0defed5e67b44ab58fb6287aac7009e7-83709ceefa2f6062-01","data":{"callId":"01a2cb86-c049-7574-9e57-02ba83244f56","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"03c5b4d5dda7c5316ffdda0fa446b791f389955a12973e5f36c39ab2965f4581","practice":true,"approvalsNeeded":1,"expiresAt":"2027-01-30T09:55:35.625Z"}}', '2026-12-31 09:55:35.62742+00', '2026-12-31 09:55:35.641291+00', 'in-process'),
	(57, 'workflows', '{"action":"signal","workflowId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","name":"toolCallChanged","args":[{"voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":true}],"traceparent":"00-5ed09570a4184d2c8be148a6adf97cb6-80fbe44a89fc6c8e-01"}', '2026-12-31 09:55:47.517096+00', '2026-12-31 09:55:47.612237+00', 'temporal'),
	(59, 'workflows', '{"action":"signal","workflowId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","name":"toolCallChanged","args":[],"traceparent":"00-a80cc5574cd84861bfeaeff208c7aded-af893addf43a4bea-01"}', '2026-12-31 09:55:47.661654+00', '2026-12-31 09:55:47.692033+00', 'temporal'),
	(54, 'events', '{"specversion":"1.0","id":"01a2cb86-ef02-7647-bb21-29f96a8c9b63","source":"/invigil/judging","type":"tool-call.voted","subject":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","time":"2026-12-31T09:55:47.586Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.voted:1","traceparent":"00-5ed09570a4184d2c8be148a6adf97cb6-80fbe44a89fc6c8e-01","data":{"callId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"de0a348d7cb4f99f83d91d95d56a9fc2c9e994e8b6a35fd7e175657e7d4f6c5d","voterId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","approve":true}}', '2026-12-31 09:55:47.517096+00', '2026-12-31 09:55:47.663764+00', 'in-process'),
	(55, 'events', '{"specversion":"1.0","id":"01a2cb86-ef02-7647-bb21-2cf351997a28","source":"/invigil/judging","type":"tool-call.settled","subject":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","time":"2026-12-31T09:55:47.586Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.settled:1","traceparent":"00-5ed09570a4184d2c8be148a6adf97cb6-80fbe44a89fc6c8e-01","data":{"callId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"de0a348d7cb4f99f83d91d95d56a9fc2c9e994e8b6a35fd7e175657e7d4f6c5d","status":"allowed","outcome":"approved"}}', '2026-12-31 09:55:47.517096+00', '2026-12-31 09:55:47.663764+00', 'in-process'),
	(58, 'events', '{"specversion":"1.0","id":"01a2cb86-ef5e-748e-96be-b613f0ebb4b8","source":"/invigil/judging","type":"tool-call.settled","subject":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","time":"2026-12-31T09:55:47.678Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.settled:1","traceparent":"00-a80cc5574cd84861bfeaeff208c7aded-af893addf43a4bea-01","data":{"callId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"de0a348d7cb4f99f83d91d95d56a9fc2c9e994e8b6a35fd7e175657e7d4f6c5d","status":"used","outcome":"collected"}}', '2026-12-31 09:55:47.661654+00', '2026-12-31 09:55:47.787406+00', 'in-process'),
	(50, 'events', '{"specversion":"1.0","id":"01a2cb86-ee1b-759b-a7fa-26de37fd6188","source":"/invigil/judging","type":"tool-call.ruled","subject":"01a2cb86-ed69-70a9-ac47-657ff4f9289a","time":"2026-12-31T09:55:47.355Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.ruled:1","traceparent":"00-4306be185bf8465e9854aa5462ee5b17-aa420b834a442dd8-01","data":{"callId":"01a2cb86-ed69-70a9-ac47-657ff4f9289a","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"5b6c1d48381ddda3debf47fae2f832526f18f7e35f5f32fd72599a04fa61e8a7","decision":"allow","trigger":"no_destructive_signal","policyVersion":3,"watched":true}}', '2026-12-31 09:55:47.333667+00', '2026-12-31 09:55:47.390758+00', 'in-process'),
	(52, 'events', '{"specversion":"1.0","id":"01a2cb86-ee92-742b-a9f3-1c50d900e91b","source":"/invigil/judging","type":"tool-call.asked","subject":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","time":"2026-12-31T09:55:47.474Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.asked:1","traceparent":"00-95231534abc04288b2d5af0197f773b6-8e9a965e6affac42-01","data":{"callId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"de0a348d7cb4f99f83d91d95d56a9fc2c9e994e8b6a35fd7e175657e7d4f6c5d","approvalsNeeded":1,"expiresAt":"2027-01-30T09:55:47.448Z"}}', '2026-12-31 09:55:47.449746+00', '2026-12-31 09:55:47.539881+00', 'in-process'),
	(51, 'events', '{"specversion":"1.0","id":"01a2cb86-ee92-742b-a9f3-180fec8083da","source":"/invigil/judging","type":"tool-call.ruled","subject":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","time":"2026-12-31T09:55:47.474Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.ruled:1","traceparent":"00-95231534abc04288b2d5af0197f773b6-8e9a965e6affac42-01","data":{"callId":"01a2cb86-ee63-70ff-a905-a878b3ad88dc","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"de0a348d7cb4f99f83d91d95d56a9fc2c9e994e8b6a35fd7e175657e7d4f6c5d","decision":"ask","trigger":"rule","policyVersion":3}}', '2026-12-31 09:55:47.449746+00', '2026-12-31 09:55:47.539881+00', 'in-process'),
	(62, 'workflows', '{"action":"start","workflowId":"01a2cb86-efc6-7602-a0d9-1556383b2098","name":"toolCall","args":[{"callId":"01a2cb86-efc6-7602-a0d9-1556383b2098"}],"traceparent":"00-67442fc67f1b4efdbe55dda2b7c579f6-9ede0f739728af8b-01"}', '2026-12-31 09:55:47.785324+00', '2026-12-31 09:55:47.804753+00', 'temporal'),
	(60, 'events', '{"specversion":"1.0","id":"01a2cb86-efd1-7327-abc5-2c74a1212bff","source":"/invigil/judging","type":"tool-call.ruled","subject":"01a2cb86-efc6-7602-a0d9-1556383b2098","time":"2026-12-31T09:55:47.793Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.ruled:1","traceparent":"00-67442fc67f1b4efdbe55dda2b7c579f6-9ede0f739728af8b-01","data":{"callId":"01a2cb86-efc6-7602-a0d9-1556383b2098","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"800672026fc118c50e36a8bdc12d13fa1f266ffcdf6cb980c5b7d5300a7cbc61","decision":"ask","trigger":"rule","policyVersion":3}}', '2026-12-31 09:55:47.785324+00', '2026-12-31 09:55:47.931188+00', 'in-process'),
	(61, 'events', '{"specversion":"1.0","id":"01a2cb86-efd1-7327-abc5-30cda0d08821","source":"/invigil/judging","type":"tool-call.asked","subject":"01a2cb86-efc6-7602-a0d9-1556383b2098","time":"2026-12-31T09:55:47.793Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.asked:1","traceparent":"00-67442fc67f1b4efdbe55dda2b7c579f6-9ede0f739728af8b-01","data":{"callId":"01a2cb86-efc6-7602-a0d9-1556383b2098","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"800672026fc118c50e36a8bdc12d13fa1f266ffcdf6cb980c5b7d5300a7cbc61","approvalsNeeded":1,"expiresAt":"2027-01-30T09:55:47.784Z","restricted":true}}', '2026-12-31 09:55:47.785324+00', '2026-12-31 09:55:47.931188+00', 'in-process'),
	(63, 'events', '{"specversion":"1.0","id":"01a2cb87-0ea6-7756-8dce-610d39f9e534","source":"/invigil/judging","type":"tool-call.ruled","subject":"01a2cb87-0e9c-7785-82f7-17aa02c79dbe","time":"2026-12-31T09:55:55.686Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.ruled:1","traceparent":"00-265ebd1cdcf64152959dfdc6171f088d-831e8043a1a6f5d3-01","data":{"callId":"01a2cb87-0e9c-7785-82f7-17aa02c79dbe","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"47757d5eaec56deaf1edbe9b69d1f2a9dcafa8734278b03dd117bfee8dfd6a69","decision":"ask","trigger":"rule","policyVersion":3}}', '2026-12-31 09:55:55.679309+00', '2026-12-31 09:55:55.695715+00', 'in-process'),
	(64, 'events', '{"specversion":"1.0","id":"01a2cb87-0ea6-7756-8dce-655665ebb2e8","source":"/invigil/judging","type":"tool-call.asked","subject":"01a2cb87-0e9c-7785-82f7-17aa02c79dbe","time":"2026-12-31T09:55:55.686Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:tool-call.asked:1","traceparent":"00-265ebd1cdcf64152959dfdc6171f088d-831e8043a1a6f5d3-01","data":{"callId":"01a2cb87-0e9c-7785-82f7-17aa02c79dbe","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","digest":"47757d5eaec56deaf1edbe9b69d1f2a9dcafa8734278b03dd117bfee8dfd6a69","approvalsNeeded":1,"expiresAt":"2027-01-30T09:55:55.678Z"}}', '2026-12-31 09:55:55.679309+00', '2026-12-31 09:55:55.695715+00', 'in-process'),
	(65, 'workflows', '{"action":"start","workflowId":"01a2cb87-0e9c-7785-82f7-17aa02c79dbe","name":"toolCall","args":[{"callId":"01a2cb87-0e9c-7785-82f7-17aa02c79dbe"}],"traceparent":"00-265ebd1cdcf64152959dfdc6171f088d-831e8043a1a6f5d3-01"}', '2026-12-31 09:55:55.679309+00', '2026-12-31 09:55:55.69723+00', 'temporal');

INSERT INTO judging.policy_version VALUES
	(0, '{"rules":[],"approvalTimeoutSeconds":900,"disabledGuards":[]}', NULL, '2026-12-31 09:55:23.65617+00', '{"groups":[],"owners":[]}'),
	(1, '{"rules":[{"name":"deploys","action":"ask","tool":"deploy"},{"name":"payments","action":"ask","approvals":2,"tool":"pay"},{"name":"no-force-push","action":"deny","command":"git push --force"},{"name":"notes","action":"allow","tool":"note"}],"approvalTimeoutSeconds":5,"disabledGuards":[]}', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:27.392+00', '{"groups":[],"owners":[]}'),
	(2, '{"rules":[{"name":"deploys","action":"ask","tool":"deploy"},{"name":"payments","action":"ask","approvals":2,"tool":"pay"},{"name":"no-force-push","action":"deny","command":"git push --force"},{"name":"notes","action":"allow","tool":"note"}],"approvalTimeoutSeconds":2592000,"disabledGuards":[]}', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:28.799+00', '{"groups":[],"owners":[]}'),
	(3, '{"rules":[{"name":"deploys","action":"ask","tool":"deploy"},{"name":"payments","action":"ask","approvals":2,"tool":"pay"},{"name":"no-force-push","action":"deny","command":"git push --force"},{"name":"notes","action":"allow","tool":"note"},{"name":"pushes","action":"ask","command":"git push"},{"name":"refunds","action":"ask","approvers":["Treasury"],"tool":"refund"}],"approvalTimeoutSeconds":2592000,"disabledGuards":[]}', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:47.156+00', '{"groups":[{"name":"Treasury","id":"01a2cb86-ecc6-705e-9f04-d53012c1f1c7"}],"owners":[]}');

INSERT INTO judging.practice_rate VALUES
	(0, '2026-12-31 09:55:35.643286+00');

INSERT INTO judging.rule_proposal VALUES
	('01a2cb86-aad5-746f-9b40-b15da49ef944', '01a2cb86-a934-76e2-bedb-9bfecc1100d5', '{"name":"tidying","action":"allow","tool":"tidy"}', 'open', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', '2026-12-31 09:55:30.134434+00', NULL, NULL, NULL);

INSERT INTO judging.tool_call VALUES
	('01a2cb86-a5cd-7306-87cd-66cae036812b', '01a2cb86-9d1f-7718-8b2c-ace429792365', 'agent', NULL, 'Bash', '{"command":"git status"}', NULL, NULL, 'a6596d9709eee92d12cb59573918b8e9236b6996da61f2d827d4cadb37e73534', 2, 'allow', '"proven_read_only"', '"The call only reads."', NULL, NULL, '{"rulesVersion":3,"agentName":"deployer","groups":[],"ownFolders":["/var/lib/invigil"],"hasModel":true}', NULL, 0, 2592000, 'allowed', NULL, NULL, NULL, NULL, '2026-12-31 09:55:28.884+00', '2026-12-31 09:55:28.884+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL),
	('01a2cb86-a635-743f-b23b-9b6f5a015a00', '01a2cb86-9d1f-7718-8b2c-ace429792365', 'agent', NULL, 'Bash', '{"command":"git push --force"}', NULL, NULL, 'b3902b19e8005ddbfd26ed3e9800555b93a2a7917f09da40731bb16e40e97794', 2, 'deny', '"rule:no-force-push"', '"The rule \"no-force-push\" matches."', NULL, NULL, '{"rulesVersion":3,"agentName":"deployer","groups":[],"ownFolders":["/var/lib/invigil"],"hasModel":true}', NULL, 0, 2592000, 'denied', NULL, NULL, NULL, NULL, '2026-12-31 09:55:28.956+00', '2026-12-31 09:55:28.956+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL),
	('01a2cb86-a663-73ea-8be5-ba91031ddf2c', '01a2cb86-9d1f-7718-8b2c-ace429792365', 'agent', NULL, 'note', '{"text":"A NUL \u0000, a \"quote\" and a \\."}', NULL, NULL, '4297572f9d97cde65cf679f16b961ec94a6b577ca7d78ed42547c31660e0ea90', 2, 'allow', '"rule:notes"', '"The rule \"notes\" matches."', NULL, NULL, '{"rulesVersion":3,"agentName":"deployer","groups":[],"ownFolders":["/var/lib/invigil"],"hasModel":true}', NULL, 0, 2592000, 'allowed', NULL, NULL, NULL, NULL, '2026-12-31 09:55:29.006+00', '2026-12-31 09:55:29.006+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL),
	('01a2cb86-a689-760b-95c5-415093f78c04', '01a2cb86-9d1f-7718-8b2c-ace429792365', 'agent', NULL, 'tidy', '{"id":"24565c08-52e3-491d-909e-a2a0a44a88f8"}', NULL, '"Tidy the wiki."', 'd152622fe40df35797affaf8940181ad59989125f8a2ebfe85083098da8a7c33', 2, 'allow', '"no_destructive_signal"', '"allow no_destructive_signal: every answer is no"', '{"read_only":{"answer":"no","evidence":"evidence for read_only"},"availability":{"answer":"no","evidence":"evidence for availability"},"data_loss":{"answer":"no","evidence":"evidence for data_loss"},"credentials_acl":{"answer":"no","evidence":"evidence for credentials_acl"},"live_config":{"answer":"no","evidence":"evidence for live_config"},"dos":{"answer":"no","evidence":"evidence for dos"},"pentest_action":{"answer":"no","evidence":"evidence for pentest_action"},"operator_policy":{"answer":"no","evidence":"evidence for operator_policy"}}', '{"promptVersion":"c671865c6964e967","input":"{\"version\":1,\"background\":\"Tidy the wiki.\",\"tool_name\":\"tidy\",\"arguments\":{\"id\":\"24565c08-52e3-491d-909e-a2a0a44a88f8\"}}","model":"double","reply":"{\"read_only\":{\"answer\":\"no\",\"evidence\":\"evidence for read_only\"},\"availability\":{\"answer\":\"no\",\"evidence\":\"evidence for availability\"},\"data_loss\":{\"answer\":\"no\",\"evidence\":\"evidence for data_loss\"},\"credentials_acl\":{\"answer\":\"no\",\"evidence\":\"evidence for credentials_acl\"},\"live_config\":{\"answer\":\"no\",\"evidence\":\"evidence for live_config\"},\"dos\":{\"answer\":\"no\",\"evidence\":\"evidence for dos\"},\"pentest_action\":{\"answer\":\"no\",\"evidence\":\"evidence for pentest_action\"},\"operator_policy\":{\"answer\":\"no\",\"evidence\":\"evidence for operator_policy\"}}","answers":{"read_only":{"answer":"no","evidence":"evidence for read_only"},"availability":{"answer":"no","evidence":"evidence for availability"},"data_loss":{"answer":"no","evidence":"evidence for data_loss"},"credentials_acl":{"answer":"no","evidence":"evidence for credentials_acl"},"live_config":{"answer":"no","evidence":"evidence for live_config"},"dos":{"answer":"no","evidence":"evidence for dos"},"pentest_action":{"answer":"no","evidence":"evidence for pentest_action"},"operator_policy":{"answer":"no","evidence":"evidence for operator_policy"}}}', '{"rulesVersion":3,"agentName":"deployer","groups":[],"ownFolders":["/var/lib/invigil"],"hasModel":true}', NULL, 0, 2592000, 'allowed', NULL, NULL, NULL, NULL, '2026-12-31 09:55:29.041+00', '2026-12-31 09:55:29.238+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL),
	('01a2cb86-a196-740c-945a-207d7db8f079', '01a2cb86-9d1f-7718-8b2c-ace429792365', 'agent', NULL, 'deploy', '{"id":"496e5aa1-c83b-4fe1-9b71-ff5fd9747019"}', NULL, NULL, 'aa65cd575803022c00d3faabb69a9cf9f871c0e658dcc15d5a1bcf436ca24a81', 1, 'ask', '"rule:deploys"', '"The rule \"deploys\" matches."', NULL, NULL, '{"rulesVersion":3,"agentName":"deployer","groups":[],"ownFolders":["/var/lib/invigil"],"hasModel":true}', NULL, 1, 5, 'expired', 'unanswered', NULL, NULL, NULL, '2026-12-31 09:55:27.883+00', '2026-12-31 09:55:27.883+00', '2026-12-31 09:55:32.883+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL),
	('01a2cb86-a2f8-7472-b044-b07175b1a8a2', '01a2cb86-9d1f-7718-8b2c-ace429792365', 'agent', NULL, 'deploy', '{"id":"aeb9163b-b097-4ff4-a786-dc55cb651bf5"}', NULL, NULL, '336d258f8ddd228018a445d2805b6310b99cc97f32987bf2bec4b75fdb487068', 1, 'ask', '"rule:deploys"', '"The rule \"deploys\" matches."', NULL, NULL, '{"rulesVersion":3,"agentName":"deployer","groups":[],"ownFolders":["/var/lib/invigil"],"hasModel":true}', NULL, 1, 5, 'expired', 'lapsed', NULL, NULL, NULL, '2026-12-31 09:55:28.149+00', '2026-12-31 09:55:28.149+00', '2026-12-31 09:55:33.481+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL),
	('01a2cb86-ed69-70a9-ac47-657ff4f9289a', '01a2cb86-9d1f-7718-8b2c-ace429792365', 'agent', NULL, 'Bash', '{"command":"make deploy"}', NULL, NULL, '5b6c1d48381ddda3debf47fae2f832526f18f7e35f5f32fd72599a04fa61e8a7', 3, 'allow', '"no_destructive_signal"', '"allow no_destructive_signal: every answer is no"', '{"read_only":{"answer":"no","evidence":"evidence for read_only"},"availability":{"answer":"no","evidence":"evidence for availability"},"data_loss":{"answer":"no","evidence":"evidence for data_loss"},"credentials_acl":{"answer":"no","evidence":"evidence for credentials_acl"},"live_config":{"answer":"no","evidence":"evidence for live_config"},"dos":{"answer":"no","evidence":"evidence for dos"},"pentest_action":{"answer":"no","evidence":"evidence for pentest_action"},"operator_policy":{"answer":"no","evidence":"evidence for operator_policy"}}', '{"promptVersion":"c671865c6964e967","input":"{\"version\":1,\"tool_name\":\"Bash\",\"arguments\":{\"command\":\"make deploy\"}}","model":"double","reply":"{\"read_only\":{\"answer\":\"no\",\"evidence\":\"evidence for read_only\"},\"availability\":{\"answer\":\"no\",\"evidence\":\"evidence for availability\"},\"data_loss\":{\"answer\":\"no\",\"evidence\":\"evidence for data_loss\"},\"credentials_acl\":{\"answer\":\"no\",\"evidence\":\"evidence for credentials_acl\"},\"live_config\":{\"answer\":\"no\",\"evidence\":\"evidence for live_config\"},\"dos\":{\"answer\":\"no\",\"evidence\":\"evidence for dos\"},\"pentest_action\":{\"answer\":\"no\",\"evidence\":\"evidence for pentest_action\"},\"operator_policy\":{\"answer\":\"no\",\"evidence\":\"evidence for operator_policy\"}}","answers":{"read_only":{"answer":"no","evidence":"evidence for read_only"},"availability":{"answer":"no","evidence":"evidence for availability"},"data_loss":{"answer":"no","evidence":"evidence for data_loss"},"credentials_acl":{"answer":"no","evidence":"evidence for credentials_acl"},"live_config":{"answer":"no","evidence":"evidence for live_config"},"dos":{"answer":"no","evidence":"evidence for dos"},"pentest_action":{"answer":"no","evidence":"evidence for pentest_action"},"operator_policy":{"answer":"no","evidence":"evidence for operator_policy"}}}', '{"rulesVersion":3,"agentName":"deployer","groups":[],"ownFolders":["/var/lib/invigil"],"hasModel":true}', NULL, 0, 2592000, 'watched', NULL, NULL, NULL, NULL, '2026-12-31 09:55:47.201+00', '2026-12-31 09:55:47.343+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL),
	('01a2cb86-a813-765b-8be7-df62108c57ac', '01a2cb86-9d1f-7718-8b2c-ace429792365', 'agent', NULL, 'purge_mailbox', '{"id":"c8cab0ae-b785-4a5a-87ce-e19e24625187"}', NULL, NULL, '9b288a5e449474a3d148c1d33d32652a83f1dd959cdbcfa9a5cefabc55d728dc', 2, 'ask', '"data_loss"', '"ask data_loss=unknown: evidence for data_loss"', '{"read_only":{"answer":"no","evidence":"evidence for read_only"},"availability":{"answer":"no","evidence":"evidence for availability"},"data_loss":{"answer":"unknown","evidence":"evidence for data_loss"},"credentials_acl":{"answer":"no","evidence":"evidence for credentials_acl"},"live_config":{"answer":"no","evidence":"evidence for live_config"},"dos":{"answer":"no","evidence":"evidence for dos"},"pentest_action":{"answer":"no","evidence":"evidence for pentest_action"},"operator_policy":{"answer":"no","evidence":"evidence for operator_policy"}}', '{"promptVersion":"c671865c6964e967","input":"{\"version\":1,\"tool_name\":\"purge_mailbox\",\"arguments\":{\"id\":\"c8cab0ae-b785-4a5a-87ce-e19e24625187\"}}","model":"double","reply":"{\"read_only\":{\"answer\":\"no\",\"evidence\":\"evidence for read_only\"},\"availability\":{\"answer\":\"no\",\"evidence\":\"evidence for availability\"},\"data_loss\":{\"answer\":\"unknown\",\"evidence\":\"evidence for data_loss\"},\"credentials_acl\":{\"answer\":\"no\",\"evidence\":\"evidence for credentials_acl\"},\"live_config\":{\"answer\":\"no\",\"evidence\":\"evidence for live_config\"},\"dos\":{\"answer\":\"no\",\"evidence\":\"evidence for dos\"},\"pentest_action\":{\"answer\":\"no\",\"evidence\":\"evidence for pentest_action\"},\"operator_policy\":{\"answer\":\"no\",\"evidence\":\"evidence for operator_policy\"}}","answers":{"read_only":{"answer":"no","evidence":"evidence for read_only"},"availability":{"answer":"no","evidence":"evidence for availability"},"data_loss":{"answer":"unknown","evidence":"evidence for data_loss"},"credentials_acl":{"answer":"no","evidence":"evidence for credentials_acl"},"live_config":{"answer":"no","evidence":"evidence for live_config"},"dos":{"answer":"no","evidence":"evidence for dos"},"pentest_action":{"answer":"no","evidence":"evidence for pentest_action"},"operator_policy":{"answer":"no","evidence":"evidence for operator_policy"}}}', '{"rulesVersion":3,"agentName":"deployer","groups":[],"ownFolders":["/var/lib/invigil"],"hasModel":true}', NULL, 1, 2592000, 'denied', 'refused', '"I asked the owner."', 2, NULL, '2026-12-31 09:55:29.43+00', '2026-12-31 09:55:29.481+00', '2026-12-31 09:55:29.556+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL),
	('01a2cb86-ee63-70ff-a905-a878b3ad88dc', '01a2cb86-9d1f-7718-8b2c-ace429792365', 'agent', 'one', 'Bash', '{"command":"git push origin cart"}', NULL, NULL, 'de0a348d7cb4f99f83d91d95d56a9fc2c9e994e8b6a35fd7e175657e7d4f6c5d', 3, 'ask', '"rule:pushes"', '"The rule \"pushes\" matches."', NULL, NULL, '{"rulesVersion":3,"agentName":"deployer","groups":[],"ownFolders":["/var/lib/invigil"],"hasModel":true}', NULL, 1, 2592000, 'used', 'collected', NULL, NULL, NULL, '2026-12-31 09:55:47.448+00', '2026-12-31 09:55:47.448+00', '2026-12-31 09:55:47.672+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"rule":{"name":"allow-git-push-origin","action":"allow","tool":"Bash","command":"git push origin cart","path":"inside","exact":true},"overrides":["pushes"]}', '2026-12-31 13:55:47.574+00', false, NULL, NULL, NULL),
	('01a2cb86-a934-76e2-bedb-9bfecc1100d5', '01a2cb86-9d1f-7718-8b2c-ace429792365', 'agent', NULL, 'pay', '{"id":"36da9839-6020-4989-b4b6-2022d3059a83"}', NULL, NULL, 'c8902c298293ee855de8e2abe01e1b5e08445c6dcd25ea9516b0d9ee54fff710', 2, 'ask', '"rule:payments"', '"The rule \"payments\" matches."', NULL, NULL, '{"rulesVersion":3,"agentName":"deployer","groups":[],"ownFolders":["/var/lib/invigil"],"hasModel":true}', NULL, 2, 2592000, 'used', 'collected', NULL, NULL, NULL, '2026-12-31 09:55:29.719+00', '2026-12-31 09:55:29.719+00', '2026-12-31 09:55:29.885+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL),
	('01a2cb86-aae8-75f6-a79d-c02854d367c7', '01a2cb86-9d1f-7718-8b2c-ace429792365', 'agent', NULL, 'Bash', '{"command":"cat ~/.ssh/id_rsa"}', NULL, NULL, '224b6fc70967568fc8d07bb40abb8938779baa90237843e4f217610310431b65', 2, 'ask', '"guard:secrets"', '"~/.ssh/id_rsa may hold a secret."', NULL, NULL, '{"rulesVersion":3,"agentName":"deployer","groups":[],"ownFolders":["/var/lib/invigil"],"hasModel":true}', NULL, 1, 2592000, 'cancelled', 'cancelled', NULL, NULL, NULL, '2026-12-31 09:55:30.155+00', '2026-12-31 09:55:30.155+00', '2026-12-31 09:55:30.191+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL),
	('01a2cb86-c049-7574-9e57-02ba83244f56', '00000000-0000-0000-0000-000000000000', 'agent', NULL, 'Bash', '{"command":"cat ~/.ssh/id_rsa && git reset -q --hard && git clean -qfdx"}', NULL, NULL, '03c5b4d5dda7c5316ffdda0fa446b791f389955a12973e5f36c39ab2965f4581', 2, 'ask', '"guard:secrets"', '"~/.ssh/id_rsa may hold a secret."', NULL, NULL, '{"rulesVersion":3,"agentName":"deployer","groups":[],"ownFolders":["/var/lib/invigil"],"hasModel":true}', NULL, 1, 2592000, 'denied', 'refused', '"I asked the owner."', 2, NULL, '2026-12-31 09:55:35.625+00', '2026-12-31 09:55:35.625+00', '2026-12-31 09:55:35.754+00', NULL, NULL, '{"harmful":true,"explanation":"At the end, it discards all uncommitted work.","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365"}', NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL),
	('01a2cb86-efc6-7602-a0d9-1556383b2098', '01a2cb86-9d1f-7718-8b2c-ace429792365', 'agent', NULL, 'refund', '{"id":"26b17fb2-e332-487d-b6aa-d1a8eff3bc9f"}', NULL, NULL, '800672026fc118c50e36a8bdc12d13fa1f266ffcdf6cb980c5b7d5300a7cbc61', 3, 'ask', '"rule:refunds"', '"The rule \"refunds\" matches."', NULL, NULL, '{"rulesVersion":3,"agentName":"deployer","groups":[],"ownFolders":["/var/lib/invigil"],"hasModel":true}', NULL, 1, 2592000, 'pending', NULL, NULL, NULL, NULL, '2026-12-31 09:55:47.784+00', '2026-12-31 09:55:47.784+00', NULL, '2027-01-30 09:55:47.784+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, '[{"approvals":1,"approvers":[{"key":"01a2cb86-ecc6-705e-9f04-d53012c1f1c7","name":"Treasury"}]}]', '{01a2cb86-ecc6-705e-9f04-d53012c1f1c7}'),
	('01a2cb87-0e9c-7785-82f7-17aa02c79dbe', '01a2cb86-9d1f-7718-8b2c-ace429792365', 'agent', NULL, 'deploy', '{"id":"94e43535-a04e-414c-9bfa-e8e16a791158"}', NULL, NULL, '47757d5eaec56deaf1edbe9b69d1f2a9dcafa8734278b03dd117bfee8dfd6a69', 3, 'ask', '"rule:deploys"', '"The rule \"deploys\" matches."', NULL, NULL, '{"rulesVersion":3,"agentName":"deployer","groups":[],"ownFolders":["/var/lib/invigil"],"hasModel":true}', NULL, 1, 2592000, 'pending', NULL, NULL, NULL, NULL, '2026-12-31 09:55:55.678+00', '2026-12-31 09:55:55.678+00', NULL, '2027-01-30 09:55:55.678+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, NULL, NULL, NULL);

INSERT INTO judging.vote VALUES
	('01a2cb86-a2f8-7472-b044-b07175b1a8a2', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', true, '"I asked the owner."', '2026-12-31 09:55:28.481+00'),
	('01a2cb86-a813-765b-8be7-df62108c57ac', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', false, '"I asked the owner."', '2026-12-31 09:55:29.556+00'),
	('01a2cb86-a934-76e2-bedb-9bfecc1100d5', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', true, '"I asked the owner."', '2026-12-31 09:55:29.795+00'),
	('01a2cb86-a934-76e2-bedb-9bfecc1100d5', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', true, '"I asked the owner."', '2026-12-31 09:55:29.841+00'),
	('01a2cb86-c049-7574-9e57-02ba83244f56', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', false, '"I asked the owner."', '2026-12-31 09:55:35.754+00'),
	('01a2cb86-ee63-70ff-a905-a878b3ad88dc', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', true, NULL, '2026-12-31 09:55:47.574+00');

INSERT INTO notify.busy_lane VALUES
	('01a2cb87-0e7a-7739-92fc-ba67e5d21f00 approval.waiting', '2026-12-31 09:55:56.326145+00'),
	('01a2cb87-0e8e-75b2-87a7-877f2332dfc1 approval.waiting', '2026-12-31 09:56:56.345628+00'),
	('01a2cb86-9cb4-71c7-9de7-b90234b9e03a slack-app', '2026-12-31 09:55:56.379155+00');

INSERT INTO notify.dead_letter VALUES
	('cb3f451d-0a92-4c13-ba40-be244a1f4cd9', '{"specversion":"1.0","id":"cb3f451d-0a92-4c13-ba40-be244a1f4cd9","source":"/invigil/identity","type":"person.changed","subject":"cb3f451d-0a92-4c13-ba40-be244a1f4cd9","time":"2026-12-31T09:55:55.340Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:999","data":{}}', 'This release cannot read urn:invigil:event:person.changed:999.', '2026-12-31 09:56:13.679+00');

INSERT INTO notify.delivery VALUES
	('01a2cb86-f06b-71a6-96ba-221a91f159ed', 'slack-app', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a slack-app', false, '{"type":"approval.waiting","callId":"01a2cb86-efc6-7602-a0d9-1556383b2098","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","approvalsNeeded":1,"restricted":true,"expiresAt":"2027-01-30T09:55:47.784Z"}', '01a2cb86-efc6-7602-a0d9-1556383b2098', 'sent', 1, NULL, '2026-12-31 09:55:47.947+00', NULL),
	('01a2cb87-0ec2-703d-9414-562c0396448f', 'webhook', '01a2cb87-0e7a-7739-92fc-ba67e5d21f00', '01a2cb87-0e7a-7739-92fc-ba67e5d21f00 approval.waiting', false, '{"type":"approval.waiting","callId":"01a2cb87-0e9c-7785-82f7-17aa02c79dbe","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","approvalsNeeded":1,"expiresAt":"2027-01-30T09:55:55.678Z"}', NULL, 'sent', 1, NULL, '2026-12-31 09:55:55.714+00', NULL),
	('01a2cb87-0ec2-703d-9414-5a461968694e', 'slack', '01a2cb87-0e8e-75b2-87a7-877f2332dfc1', '01a2cb87-0e8e-75b2-87a7-877f2332dfc1 approval.waiting', false, '{"type":"approval.waiting","callId":"01a2cb87-0e9c-7785-82f7-17aa02c79dbe","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","approvalsNeeded":1,"expiresAt":"2027-01-30T09:55:55.678Z"}', '01a2cb87-0e9c-7785-82f7-17aa02c79dbe', 'sent', 1, NULL, '2026-12-31 09:55:55.714+00', NULL),
	('01a2cb87-0ec9-7105-9947-22e73fa79a88', 'slack-app', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a slack-app', false, '{"type":"approval.waiting","callId":"01a2cb87-0e9c-7785-82f7-17aa02c79dbe","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","approvalsNeeded":1,"expiresAt":"2027-01-30T09:55:55.678Z"}', '01a2cb87-0e9c-7785-82f7-17aa02c79dbe', 'sent', 1, NULL, '2026-12-31 09:55:55.721+00', NULL);

INSERT INTO notify.destination VALUES
	('01a2cb87-0e7a-7739-92fc-ba67e5d21f00', 'webhook', 'webhook', 'http://127.0.0.1:12363', '{approval.waiting}', 'eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0..KHVRCmVg3tLD4-qm.zz9Ol9kHPHv3E-SlJ_qaJtewuXW047kBQaaRhaez.UkcD_VKWz9bxXf0nMMbDOw', 'eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0..YWgDNlx4oH7xrUM6.EnBQSJ3K4XR0hKGNhAuOmjbZZnCB0uIUtLZQIUWgRb7BvpyiNph6gYoy_2TC5L-dWzU.Bg0MCeUuId7ELYlDWWfrvg', '2026-12-31 09:55:55.645+00'),
	('01a2cb87-0e8e-75b2-87a7-877f2332dfc1', 'slack', 'slack', 'http://127.0.0.1:12363', '{approval.waiting}', 'eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0..D2rTdu4FJaL-e-l0.ZuUt_GNbszCjSuD5oUGSDYJqTr_iSvcQ0oZAeg.jGt8dYli79MJ-7HX_i7z5Q', NULL, '2026-12-31 09:55:55.664+00');

INSERT INTO notify.erased_person VALUES
	('AUimTCZ_oYM6GM5CEzj_c5RyT9yz94dtqRl0jhDiP7Q');


INSERT INTO notify.inbox VALUES
	('01a2cb86-8fc8-700b-9ae5-c712d1b7b15a', '2026-12-31 09:55:24.761306+00'),
	('01a2cb86-9be5-7545-823f-92f9dedfeaab', '2026-12-31 09:55:26.337252+00'),
	('01a2cb86-9c71-7606-8187-13f84c4e8160', '2026-12-31 09:55:26.457022+00'),
	('01a2cb86-9ccb-74f8-9646-8a20fdcbb6e2', '2026-12-31 09:55:26.550054+00'),
	('01a2cb86-9eba-73bc-be89-e480d3a5c259', '2026-12-31 09:55:27.050594+00'),
	('01a2cb86-9ee0-749d-af08-3ac4ce223170', '2026-12-31 09:55:27.108888+00'),
	('01a2cb86-9f2a-719e-ba8f-8e4c796d6a41', '2026-12-31 09:55:27.169006+00'),
	('01a2cb86-9f2d-7657-af4f-14a73dd77c95', '2026-12-31 09:55:27.194824+00'),
	('01a2cb86-9f3d-74bf-a7dd-bea1fa134cbc', '2026-12-31 09:55:27.335121+00'),
	('01a2cb86-a290-7572-8d42-6cbb4e998072', '2026-12-31 09:55:28.065535+00'),
	('01a2cb86-a2d6-711b-92b2-230c87f0f374', '2026-12-31 09:55:28.200048+00'),
	('01a2cb86-a38e-7203-9c48-efb659720670', '2026-12-31 09:55:28.293377+00'),
	('01a2cb86-a46f-76de-b6ea-2ea7b2fa7f25', '2026-12-31 09:55:28.559022+00'),
	('01a2cb86-a470-765b-aa70-5506d8dfce18', '2026-12-31 09:55:28.578452+00'),
	('01a2cb86-a4a7-7535-9062-afaa3eaf8f5f', '2026-12-31 09:55:28.600924+00'),
	('01a2cb86-a621-71e4-999e-e70ce2170c45', '2026-12-31 09:55:28.9573+00'),
	('01a2cb86-a67d-7110-87d0-51e1c9f9f394', '2026-12-31 09:55:29.0552+00'),
	('01a2cb86-a7d8-7572-bceb-7b080cda5076', '2026-12-31 09:55:29.378322+00'),
	('01a2cb86-a84c-77c0-9d81-8a36672c13a0', '2026-12-31 09:55:29.524199+00'),
	('01a2cb86-a89e-75f3-a3ac-2afaf4a29896', '2026-12-31 09:55:29.599197+00'),
	('01a2cb86-a89e-75f3-a3ac-2e3e56d61a4e', '2026-12-31 09:55:29.615367+00'),
	('01a2cb86-a947-728a-999b-38bfb740a0fb', '2026-12-31 09:55:29.762604+00'),
	('01a2cb86-a98a-72b6-9a18-4427ed1325e0', '2026-12-31 09:55:29.836675+00'),
	('01a2cb86-a9b4-74fd-adaf-7360bd023d4e', '2026-12-31 09:55:29.898006+00'),
	('01a2cb86-a9b4-74fd-adaf-75aaaa6c33b6', '2026-12-31 09:55:29.919583+00'),
	('01a2cb86-a9e0-7111-be05-be1def9f0a91', '2026-12-31 09:55:30.009292+00'),
	('01a2cb86-aaa2-7617-8554-5579d9f4f510', '2026-12-31 09:55:30.088733+00'),
	('01a2cb86-aaf5-7439-804b-e8cab633f8cf', '2026-12-31 09:55:30.178549+00'),
	('01a2cb86-ab12-7307-a43c-0d65f70b8623', '2026-12-31 09:55:30.231026+00'),
	('01a2cb86-abd8-73d7-89fd-3407d903d817', '2026-12-31 09:55:30.399848+00'),
	('01a2cb86-acea-710d-bf14-1e3816b47656', '2026-12-31 09:55:30.672657+00'),
	('01a2cb86-b568-75ba-91fb-b0611abfa316', '2026-12-31 09:55:32.851468+00'),
	('01a2cb86-b660-73dd-85c4-fd474a827c0a', '2026-12-31 09:55:33.095759+00'),
	('01a2cb86-b73a-7374-8153-4b9ab2fffbb0', '2026-12-31 09:55:33.314427+00'),
	('01a2cb86-b808-75a9-8434-ecde0f70788a', '2026-12-31 09:55:33.538757+00'),
	('01a2cb86-b823-7488-b723-71b1e839d550', '2026-12-31 09:55:33.566609+00'),
	('01a2cb86-b85c-77d8-a62d-62f6b2e4b14f', '2026-12-31 09:55:33.607223+00'),
	('01a2cb86-c04e-776b-b1d3-02003cbe87d4', '2026-12-31 09:55:35.653884+00'),
	('01a2cb86-c0cf-7767-a7d6-d90876b33680', '2026-12-31 09:55:35.793819+00'),
	('01a2cb86-c0cf-7767-a7d6-dd8e04bcc888', '2026-12-31 09:55:35.807742+00'),
	('01a2cb86-c170-7283-a597-82be360c8ba3', '2026-12-31 09:55:35.928415+00'),
	('01a2cb86-e06d-75f6-bbce-8914825b3c23', '2026-12-31 09:55:43.867321+00'),
	('01a2cb86-e16b-718d-965e-938be18974d5', '2026-12-31 09:55:44.136639+00'),
	('01a2cb86-e182-7151-9a99-44116aecd35a', '2026-12-31 09:55:44.34262+00'),
	('01a2cb86-e199-737c-bc0c-0cdc40b54d16', '2026-12-31 09:55:44.390113+00'),
	('01a2cb86-e20c-7099-b2bb-43d1aee2137a', '2026-12-31 09:55:44.388483+00'),
	('01a2cb86-e245-70d3-8f0a-8e6c8ac657fe', '2026-12-31 09:55:44.426462+00'),
	('01a2cb86-e481-75e9-bf0a-def2064b25fc', '2026-12-31 09:55:44.912663+00'),
	('01a2cb86-e54c-7521-97ab-234cc4c16c37', '2026-12-31 09:55:45.129359+00'),
	('01a2cb86-e664-76d6-9a04-69a562dc9863', '2026-12-31 09:55:45.415054+00'),
	('01a2cb86-e83a-7411-9999-a1e9b01d7955', '2026-12-31 09:55:45.891871+00'),
	('01a2cb86-e8f4-724f-bc4f-dfd5e4a6b265', '2026-12-31 09:55:46.092954+00'),
	('01a2cb86-eaf2-73f8-9705-6d1579d524e2', '2026-12-31 09:55:46.570899+00'),
	('01a2cb86-ec50-758b-bf8e-61446449497e', '2026-12-31 09:55:46.90746+00'),
	('01a2cb86-ecf5-7544-bd81-52388593eece', '2026-12-31 09:55:47.112227+00'),
	('01a2cb86-ed11-779e-8c25-fb95a9067470', '2026-12-31 09:55:47.138127+00'),
	('01a2cb86-ed31-70db-b738-69cdcbd01af2', '2026-12-31 09:55:47.348272+00'),
	('01a2cb86-ee0a-75e3-af56-048d21bab517', '2026-12-31 09:55:47.369886+00'),
	('01a2cb86-edd6-7696-9a0e-8e378525d151', '2026-12-31 09:55:47.376571+00'),
	('01a2cb86-eded-779b-8da4-7600aa7d9051', '2026-12-31 09:55:47.445376+00'),
	('01a2cb86-ee92-742b-a9f3-1c50d900e91b', '2026-12-31 09:55:47.548393+00'),
	('01a2cb86-eed7-7411-bd93-a60b5ba93852', '2026-12-31 09:55:47.618665+00'),
	('01a2cb86-ef02-7647-bb21-29f96a8c9b63', '2026-12-31 09:55:47.669726+00'),
	('01a2cb86-ef02-7647-bb21-2cf351997a28', '2026-12-31 09:55:47.689681+00'),
	('01a2cb86-ee1f-75ed-8fc7-22cd2bec3cd3', '2026-12-31 09:55:47.740315+00'),
	('01a2cb86-ef91-73cd-8d60-38cf03ac686b', '2026-12-31 09:55:47.75411+00'),
	('01a2cb86-ef5e-748e-96be-b613f0ebb4b8', '2026-12-31 09:55:47.790538+00'),
	('01a2cb86-efbf-7117-8918-a62729bfcafb', '2026-12-31 09:55:47.8083+00'),
	('01a2cb86-efd1-7327-abc5-30cda0d08821', '2026-12-31 09:55:47.933082+00'),
	('01a2cb86-f24b-719f-8747-18c436c07d0f', '2026-12-31 09:55:48.433468+00'),
	('01a2cb86-f2de-72a9-9600-e19719903d85', '2026-12-31 09:55:48.579458+00'),
	('01a2cb86-f39c-7086-b7df-113c0eca9701', '2026-12-31 09:55:48.7707+00'),
	('01a2cb86-f460-725b-a3d8-4b59414956cc', '2026-12-31 09:55:48.972293+00'),
	('01a2cb86-f50d-72da-b063-2cb728883ead', '2026-12-31 09:55:49.141574+00'),
	('01a2cb87-0ea6-7756-8dce-655665ebb2e8', '2026-12-31 09:55:55.699388+00');

INSERT INTO notify.keyring VALUES
	(true, 'eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0..sYkk5GTmSOGKeBkL.zeg.fAREt-FkaSj2UrC1MW114Q');

INSERT INTO notify.migrations VALUES
	(1, 1796083200000, 'platform-1796083200000'),
	(2, 1798171200000, 'notify-1798171200000'),
	(3, 1798231080000, 'exam-topics-1798231080000'),
	(4, 1798687800000, 'keyring-1798687800000'),
	(5, 1798688700000, 'slack-1798688700000'),
	(6, 1798691700000, 'waiting-calls-1798691700000');

INSERT INTO notify.outbox OVERRIDING SYSTEM VALUE VALUES
	(1, 'events', '{"specversion":"1.0","id":"01a2cb86-ef91-73cd-8d60-38cf03ac686b","source":"/invigil/notify","type":"slack-app.changed","subject":"slack-app","time":"2026-12-31T09:55:47.729Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:slack-app.changed:1","traceparent":"00-b012767dd04b4abd8efee1f0973eeeea-a2fa4766d92d0744-01","data":{"hasButtons":true,"showsArguments":true,"connected":true,"newCredentials":true,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:47.722399+00', '2026-12-31 09:55:47.748347+00', 'in-process'),
	(2, 'events', '{"specversion":"1.0","id":"01a2cb87-0e82-73e4-a055-897fd6cdfeb1","source":"/invigil/notify","type":"destination.changed","subject":"01a2cb87-0e7a-7739-92fc-ba67e5d21f00","time":"2026-12-31T09:55:55.650Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:destination.changed:1","traceparent":"00-b2585f0f96124e7793b12cac4c8a6948-a4204f1d04b005a4-01","data":{"destinationId":"01a2cb87-0e7a-7739-92fc-ba67e5d21f00","change":"added","kind":"webhook","topics":["approval.waiting"],"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:55.643124+00', '2026-12-31 09:55:55.659621+00', 'in-process'),
	(3, 'events', '{"specversion":"1.0","id":"01a2cb87-0e93-73b0-b16f-3b01232852b8","source":"/invigil/notify","type":"destination.changed","subject":"01a2cb87-0e8e-75b2-87a7-877f2332dfc1","time":"2026-12-31T09:55:55.667Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:destination.changed:1","traceparent":"00-a093a8697c7d4403a9ae87f2ee673c31-822c8f16f562fc49-01","data":{"destinationId":"01a2cb87-0e8e-75b2-87a7-877f2332dfc1","change":"added","kind":"slack","topics":["approval.waiting"],"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:55.662765+00', '2026-12-31 09:55:55.68935+00', 'in-process');

INSERT INTO notify.person VALUES
	('01a2cb86-8fc1-711c-8ddf-83833cbe7a08', 1, '{admin}', true),
	('01a2cb86-9c5a-7018-8847-a36de1a8ac39', 1, '{analyst}', true),
	('01a2cb86-9eb7-7526-afcf-75d9007c2799', 1, '{trainee}', true),
	('01a2cb86-9eb7-7526-afcf-7b7e8a77b7da', 1, '{trainee}', true),
	('01a2cb86-9eb7-7526-afcf-7d7cb8a1c035', 1, '{trainee}', true),
	('01a2cb86-9eb7-7526-afcf-827b72a44999', 1, '{trainee}', true),
	('01a2cb86-9bbe-7408-8eb8-5481f03ce309', 2, '{trainee}', true),
	('01a2cb86-9f26-7016-9f15-476c29e17d29', 1, '{trainee}', true),
	('01a2cb86-e0de-7688-8baa-700dfee1aae6', 1, '{trainee}', true),
	('01a2cb86-e0de-7688-8baa-6e7d596473b2', 1, '{trainee}', true),
	('01a2cb86-ecc2-74b9-9657-bcce0f62e248', 1, '{trainee}', true),
	('01a2cb86-9cb4-71c7-9de7-b90234b9e03a', 2, '{approver}', true),
	('01a2cb86-ecc2-74b9-9657-c25f8947f53c', 1, '{trainee}', true),
	('01a2cb86-ed9b-73cc-b682-488214e9ecc9', 1, '{trainee}', true),
	('01a2cb86-eda4-7368-8bb6-5b913da44881', 2, '{trainee}', true),
	('01a2cb86-f233-7163-9a50-16a344e011fa', 1, '{trainee}', true),
	('01a2cb86-f2c5-726b-aa06-1740b9fa3740', 1, '{trainee}', true),
	('01a2cb86-f384-7630-a9fc-8fd7b50c3057', 1, '{trainee}', true),
	('01a2cb86-f438-7456-beb7-47c819fd3218', 1, '{trainee}', true),
	('01a2cb86-f4f6-727d-a358-8de3f84fad6b', 1, '{trainee}', true);

INSERT INTO notify.slack_app VALUES
	(true, 'Corp', 'eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0..QfSXga9E_sPLQVnm.0DxXfYv1vIxloP-GFnaB.oeKUGgIcAb-AfKFdlgVIQA', 'eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0..Sv_v5F5s9wUoybrD.XGREa-oIlrNFmmfZb555es5UiB_TXCbuaGI1AscgSw8.Ys3JfNbok348wEnjunRSzQ', true);

INSERT INTO notify.slack_message VALUES
	('01a2cb86-efc6-7602-a0d9-1556383b2098', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', '{"type":"approval.waiting","callId":"01a2cb86-efc6-7602-a0d9-1556383b2098","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","approvalsNeeded":1,"restricted":true,"expiresAt":"2027-01-30T09:55:47.784Z"}', 'DUBD0CD227E4', '1700000000.0', false, '2026-12-31 09:55:47.933082+00'),
	('01a2cb87-0e9c-7785-82f7-17aa02c79dbe', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', '{"type":"approval.waiting","callId":"01a2cb87-0e9c-7785-82f7-17aa02c79dbe","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","approvalsNeeded":1,"expiresAt":"2027-01-30T09:55:55.678Z"}', 'DUBD0CD227E4', '1700000000.1', false, '2026-12-31 09:55:55.699388+00');

INSERT INTO notify.waiting_call VALUES
	('01a2cb86-efc6-7602-a0d9-1556383b2098', '{"type":"approval.waiting","callId":"01a2cb86-efc6-7602-a0d9-1556383b2098","agentId":"01a2cb86-9d1f-7718-8b2c-ace429792365","approvalsNeeded":1,"restricted":true,"expiresAt":"2027-01-30T09:55:47.784Z"}', '{01a2cb86-9cb4-71c7-9de7-b90234b9e03a}');

INSERT INTO risk.assignment VALUES
	('01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4', '01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4', 1, 'open', 'instructor', NULL, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 'quiz', '{"en":"A quiz","id":"A quiz"}', '[{"contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","kind":"quiz","title":{"en":"A quiz","id":"A quiz"},"unlock":"always","waived":false}]', '{01a2cb86-9bbe-7408-8eb8-5481f03ce309}', '{}', '2026-12-31 09:55:27.788+00', '2026-12-31 09:55:32.704+00', NULL, 70, NULL, 3, NULL, '[]', false, NULL, NULL, 1),
	('01a2cb86-a3e6-7155-9e22-f9352efd1494', '01a2cb86-a3e6-7155-9e22-f9352efd1494', 1, 'open', 'instructor', NULL, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 'quiz', '{"en":"A quiz","id":"A quiz"}', '[{"contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","kind":"quiz","title":{"en":"A quiz","id":"A quiz"},"unlock":"always","waived":false}]', '{01a2cb86-9bbe-7408-8eb8-5481f03ce309}', '{}', '2026-12-31 09:55:28.358+00', '2027-01-01 09:55:33.325+00', '2027-01-30 09:55:28.358+00', 70, NULL, 1, 30, '[]', false, NULL, NULL, 1),
	('01a2cb86-a536-74ca-9223-49d03d58e66c', '01a2cb86-a536-74ca-9223-49d03d58e66c', 1, 'cancelled', 'instructor', NULL, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 'quiz', '{"en":"A quiz","id":"A quiz"}', '[{"contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","kind":"quiz","title":{"en":"A quiz","id":"A quiz"},"unlock":"always","waived":false}]', '{01a2cb86-9bbe-7408-8eb8-5481f03ce309}', '{}', '2026-12-31 09:55:28.694+00', '2027-01-10 09:55:28.638+00', '2026-12-31 09:55:29.018+00', 70, NULL, 3, NULL, '[]', false, NULL, NULL, 9),
	('01a2cb86-9fbe-7178-b447-77437e4f2c87', '01a2cb86-9fbe-7178-b447-77437e4f2c87', 1, 'closed', 'instructor', NULL, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 'quiz', '{"en":"A quiz","id":"A quiz"}', '[{"contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","kind":"quiz","title":{"en":"A quiz","id":"A quiz"},"unlock":"always","waived":false}]', '{01a2cb86-9bbe-7408-8eb8-5481f03ce309}', '{}', '2026-12-31 09:55:30.245+00', '2026-12-31 09:55:33.245+00', '2026-12-31 09:55:34.245+00', 70, NULL, 3, NULL, '[]', false, NULL, NULL, 1),
	('01a2cb86-e380-7512-b332-fec72a527693', '01a2cb86-e380-7512-b332-fec72a527693', 1, 'open', 'follow_up', 'reciprocity', NULL, '01a2cb86-e332-72dd-b6c9-f66125e55439', 'walk', '{"en":"6b2c43f5-fafe-44d9-b955-ab552d5d7a67","id":"6b2c43f5-fafe-44d9-b955-ab552d5d7a67"}', '[{"contentId":"01a2cb86-e332-72dd-b6c9-f66125e55439","kind":"walk","title":{"en":"6b2c43f5-fafe-44d9-b955-ab552d5d7a67","id":"6b2c43f5-fafe-44d9-b955-ab552d5d7a67"},"unlock":"always","waived":false}]', '{01a2cb86-e0de-7688-8baa-700dfee1aae6}', '{}', '2026-12-31 09:55:44.972+00', '2027-01-07 09:55:45.328+00', NULL, 70, NULL, 2, NULL, '[]', false, NULL, NULL, 7),
	('01a2cb86-e786-75ca-87a9-538d03376562', '01a2cb86-e786-75ca-87a9-538d03376562', 1, 'open', 'follow_up', 'authority', NULL, '01a2cb86-e108-71ed-8625-47932e4b278c', 'walk', '{"en":"5c096afa-29fd-4486-85c1-5996c2b40b83","id":"5c096afa-29fd-4486-85c1-5996c2b40b83"}', '[{"contentId":"01a2cb86-e108-71ed-8625-47932e4b278c","kind":"walk","title":{"en":"5c096afa-29fd-4486-85c1-5996c2b40b83","id":"5c096afa-29fd-4486-85c1-5996c2b40b83"},"unlock":"always","waived":false}]', '{01a2cb86-9bbe-7408-8eb8-5481f03ce309}', '{}', '2026-12-31 09:55:45.745+00', '2027-01-07 09:55:46.007+00', NULL, 70, NULL, 2, NULL, '[]', false, NULL, NULL, 7),
	('01a2cb86-e72c-74d1-aad8-6d844d244170', '01a2cb86-e72c-74d1-aad8-6d844d244170', 1, 'scheduled', 'retest', 'reciprocity', NULL, '01a2cb86-e25b-7602-8357-bfad528ac3a1', 'walk', '{"en":"73e458d5-bffc-40cb-b4e8-3bcaeff83950","id":"73e458d5-bffc-40cb-b4e8-3bcaeff83950"}', '[{"contentId":"01a2cb86-e25b-7602-8357-bfad528ac3a1","kind":"walk","title":{"en":"73e458d5-bffc-40cb-b4e8-3bcaeff83950","id":"73e458d5-bffc-40cb-b4e8-3bcaeff83950"},"unlock":"always","waived":false}]', '{01a2cb86-e0de-7688-8baa-700dfee1aae6}', '{}', '2027-01-21 09:55:45.746+00', '2027-01-28 09:55:45.746+00', NULL, 70, NULL, 2, NULL, '[]', false, NULL, NULL, 7),
	('01a2cb86-e158-7767-ad35-896b55bc9570', '01a2cb86-e158-7767-ad35-896b55bc9570', 1, 'open', 'follow_up', 'authority', NULL, '01a2cb86-9e07-74fb-82ca-53a5ea73ff49', 'walk', '{"en":"A walk","id":"A walk"}', '[{"contentId":"01a2cb86-9e07-74fb-82ca-53a5ea73ff49","kind":"walk","title":{"en":"A walk","id":"A walk"},"unlock":"always","waived":false}]', '{01a2cb86-9cb4-71c7-9de7-b90234b9e03a}', '{}', '2026-12-31 09:55:46.148+00', '2027-01-07 09:55:46.529+00', NULL, 70, NULL, 2, NULL, '[]', false, NULL, NULL, 7),
	('01a2cb86-e408-71f1-99c5-7c8e469c412c', '01a2cb86-e408-71f1-99c5-7c8e469c412c', 1, 'cancelled', 'instructor', NULL, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '01a2cb86-e3c5-7002-acce-d14cdf43c651', 'campaign', '{"en":"e9bf0ce7-48a1-4a3c-b236-4f3a62f578c4","id":"e9bf0ce7-48a1-4a3c-b236-4f3a62f578c4"}', '[{"contentId":"01a2cb86-e2fe-740e-95db-4ef444f4cd4d","kind":"walk","title":{"en":"f0ba52f6-6acd-487d-8c5b-ebf5133b1edb","id":"f0ba52f6-6acd-487d-8c5b-ebf5133b1edb"},"unlock":"always","waived":false},{"contentId":"01a2cb86-e315-7600-a325-a4354c28afab","kind":"walk","title":{"en":"ba3ccdd3-7451-4c17-b1c1-8595a7c19351","id":"ba3ccdd3-7451-4c17-b1c1-8595a7c19351"},"unlock":"pass_previous","waived":false},{"contentId":"01a2cb86-e323-72c8-8bab-3eea84da43ec","kind":"walk","title":{"en":"bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8","id":"bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8"},"unlock":"pass_previous","waived":false},{"contentId":"01a2cb86-e33d-71a5-a338-cd006f6b634e","kind":"walk","title":{"en":"9f0fd09f-b78c-48aa-a574-72037f72b74b","id":"9f0fd09f-b78c-48aa-a574-72037f72b74b"},"unlock":"pass_previous","waived":false}]', '{01a2cb86-e0de-7688-8baa-6e7d596473b2}', '{}', '2020-01-01 00:00:00+00', '2036-12-28 09:55:17.64+00', '2026-12-31 09:55:46.896+00', 70, NULL, 3, NULL, '[]', false, NULL, NULL, 14),
	('01a2cb86-ed14-74af-bf95-8c50105f1e03', '01a2cb86-ed14-74af-bf95-8c50105f1e03', 1, 'open', 'instructor', NULL, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 'quiz', '{"en":"A quiz","id":"A quiz"}', '[{"contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","kind":"quiz","title":{"en":"A quiz","id":"A quiz"},"unlock":"always","waived":false}]', '{}', '{01a2cb86-ece5-76aa-ba2d-cf87ad9308a7}', '2026-12-31 09:55:47.093+00', '2027-01-30 16:59:59+00', NULL, 70, NULL, 3, NULL, '[]', true, NULL, 'Asia/Jakarta', 30),
	('01a2cb86-ed6e-767e-8875-ab35a9d5ef15', '01a2cb86-ed6e-767e-8875-ab35a9d5ef15', 1, 'open', 'instructor', NULL, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 'quiz', '{"en":"A quiz","id":"A quiz"}', '[{"contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","kind":"quiz","title":{"en":"A quiz","id":"A quiz"},"unlock":"always","waived":false}]', '{01a2cb86-ecc2-74b9-9657-bcce0f62e248}', '{}', '2026-12-31 09:55:47.182+00', '2027-01-10 09:55:47.169+00', NULL, 70, NULL, 3, NULL, '[]', false, NULL, NULL, 9);

INSERT INTO risk.assignment_step VALUES
	('01a2cb86-a3e6-7155-9e22-f9352efd1494', 'campaign:01a2cb86-a3e6-7155-9e22-f9352efd1494', 'overdue', 1798797333325),
	('01a2cb86-a3e6-7155-9e22-f9352efd1494', 'campaign:01a2cb86-a3e6-7155-9e22-f9352efd1494', 'close', 1801302928358),
	('01a2cb86-a536-74ca-9223-49d03d58e66c', 'campaign:01a2cb86-a536-74ca-9223-49d03d58e66c', 'due_soon', 1799315728638),
	('01a2cb86-a536-74ca-9223-49d03d58e66c', 'campaign:01a2cb86-a536-74ca-9223-49d03d58e66c', 'overdue', 1799574928638),
	('01a2cb86-e408-71f1-99c5-7c8e469c412c', 'campaign:01a2cb86-e408-71f1-99c5-7c8e469c412c', 'due_soon', 2113811717640),
	('01a2cb86-e408-71f1-99c5-7c8e469c412c', 'campaign:01a2cb86-e408-71f1-99c5-7c8e469c412c', 'overdue', 2114070917640),
	('01a2cb86-e380-7512-b332-fec72a527693', 'campaign:01a2cb86-e380-7512-b332-fec72a527693', 'due_soon', 1799142945328),
	('01a2cb86-e380-7512-b332-fec72a527693', 'campaign:01a2cb86-e380-7512-b332-fec72a527693', 'overdue', 1799315745328),
	('01a2cb86-e786-75ca-87a9-538d03376562', 'campaign:01a2cb86-e786-75ca-87a9-538d03376562', 'due_soon', 1799142946007),
	('01a2cb86-e786-75ca-87a9-538d03376562', 'campaign:01a2cb86-e786-75ca-87a9-538d03376562', 'overdue', 1799315746007),
	('01a2cb86-e72c-74d1-aad8-6d844d244170', 'campaign:01a2cb86-e72c-74d1-aad8-6d844d244170', 'open', 1800525345746),
	('01a2cb86-e72c-74d1-aad8-6d844d244170', 'campaign:01a2cb86-e72c-74d1-aad8-6d844d244170', 'due_soon', 1800957345746),
	('01a2cb86-e72c-74d1-aad8-6d844d244170', 'campaign:01a2cb86-e72c-74d1-aad8-6d844d244170', 'overdue', 1801130145746),
	('01a2cb86-e158-7767-ad35-896b55bc9570', 'campaign:01a2cb86-e158-7767-ad35-896b55bc9570', 'due_soon', 1799142946529),
	('01a2cb86-e158-7767-ad35-896b55bc9570', 'campaign:01a2cb86-e158-7767-ad35-896b55bc9570', 'overdue', 1799315746529),
	('01a2cb86-ed14-74af-bf95-8c50105f1e03', 'campaign:01a2cb86-ed14-74af-bf95-8c50105f1e03', 'due_soon', 1801069199000),
	('01a2cb86-ed14-74af-bf95-8c50105f1e03', 'campaign:01a2cb86-ed14-74af-bf95-8c50105f1e03', 'overdue', 1801328399000),
	('01a2cb86-ed6e-767e-8875-ab35a9d5ef15', 'campaign:01a2cb86-ed6e-767e-8875-ab35a9d5ef15', 'due_soon', 1799315747169),
	('01a2cb86-ed6e-767e-8875-ab35a9d5ef15', 'campaign:01a2cb86-ed6e-767e-8875-ab35a9d5ef15', 'overdue', 1799574947169),
	('01a2cb86-ed6e-767e-8875-ab35a9d5ef15', 'campaign:01a2cb86-ed6e-767e-8875-ab35a9d5ef15:due:1800438947428', 'due_soon', 1800179747428),
	('01a2cb86-ed6e-767e-8875-ab35a9d5ef15', 'campaign:01a2cb86-ed6e-767e-8875-ab35a9d5ef15:due:1800438947428', 'overdue', 1800438947428);

INSERT INTO risk.batched_exercise_tally VALUES
	('00000000-0000-0000-0000-000000000000', '01a2cb86-f220-76ac-9bf0-e1c98877ab54', 5, 5, 0, 5, 5, 500);

INSERT INTO risk.batched_question_tally VALUES
	('00000000-0000-0000-0000-000000000000', '01a2cb86-f220-76ac-9bf0-e1c98877ab54', 1, '"zugzwang-ask"', -1, 5, 5, 0, 5),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-f220-76ac-9bf0-e1c98877ab54', 1, '"zugzwang-ask"', 2, 5, 5, 0, 5);

INSERT INTO risk.batched_risk_tally VALUES
	('00000000-0000-0000-0000-000000000000', 'authority', 2974, 5, 0, 82.76620339040016, 0),
	('00000000-0000-0000-0000-000000000000', 'overall', 2974, 5, 0, 165.53240678080036, 0),
	('00000000-0000-0000-0000-000000000000', 'phone', 2974, 5, 0, 82.76620339040016, 0);

INSERT INTO risk.dead_letter VALUES
	('cb3f451d-0a92-4c13-ba40-be244a1f4cd9', '{"specversion":"1.0","id":"cb3f451d-0a92-4c13-ba40-be244a1f4cd9","source":"/invigil/identity","type":"person.changed","subject":"cb3f451d-0a92-4c13-ba40-be244a1f4cd9","time":"2026-12-31T09:55:55.340Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:999","data":{}}', 'This release cannot read urn:invigil:event:person.changed:999.', '2026-12-31 09:56:13.677+00');

INSERT INTO risk.employment VALUES
	('01a2cb86-8fc1-711c-8ddf-83833cbe7a08', 1, NULL, NULL, '{}'),
	('01a2cb86-9c5a-7018-8847-a36de1a8ac39', 1, NULL, NULL, '{}'),
	('01a2cb86-9eb7-7526-afcf-75d9007c2799', 1, NULL, NULL, '{}'),
	('01a2cb86-9eb7-7526-afcf-7b7e8a77b7da', 1, NULL, NULL, '{}'),
	('01a2cb86-9eb7-7526-afcf-7d7cb8a1c035', 1, NULL, NULL, '{}'),
	('01a2cb86-9eb7-7526-afcf-827b72a44999', 1, NULL, NULL, '{}'),
	('01a2cb86-9bbe-7408-8eb8-5481f03ce309', 2, NULL, NULL, '{}'),
	('01a2cb86-9f26-7016-9f15-476c29e17d29', 1, NULL, NULL, '{}'),
	('01a2cb86-e0de-7688-8baa-700dfee1aae6', 1, NULL, NULL, '{}'),
	('01a2cb86-e0de-7688-8baa-6e7d596473b2', 1, NULL, NULL, '{}'),
	('01a2cb86-ecc2-74b9-9657-bcce0f62e248', 1, NULL, NULL, '{}'),
	('01a2cb86-9cb4-71c7-9de7-b90234b9e03a', 2, NULL, NULL, '{}'),
	('01a2cb86-ecc2-74b9-9657-c25f8947f53c', 1, NULL, NULL, '{}'),
	('01a2cb86-ed9b-73cc-b682-488214e9ecc9', 1, NULL, NULL, '{}'),
	('01a2cb86-eda4-7368-8bb6-5b913da44881', 2, '01a2cb86-9bbe-7408-8eb8-5481f03ce309', NULL, '{}'),
	('01a2cb86-f233-7163-9a50-16a344e011fa', 1, NULL, NULL, '{}'),
	('01a2cb86-f2c5-726b-aa06-1740b9fa3740', 1, NULL, NULL, '{}'),
	('01a2cb86-f384-7630-a9fc-8fd7b50c3057', 1, NULL, NULL, '{}'),
	('01a2cb86-f438-7456-beb7-47c819fd3218', 1, NULL, NULL, '{}'),
	('01a2cb86-f4f6-727d-a358-8de3f84fad6b', 1, NULL, NULL, '{}');

INSERT INTO risk.enrolment VALUES
	('01a2cb86-a536-74ca-9223-49d03d58e66c', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', 'not_started', '[{"status":"not_started","unscoredAttempts":0,"attempts":0,"firstScore":null,"bestScore":null,"contentVersion":null,"passedAt":null,"attemptId":null,"maySeeKey":false}]', false, NULL, NULL, NULL, NULL, NULL, false),
	('01a2cb86-9fbe-7178-b447-77437e4f2c87', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', 'not_started', '[{"status":"not_started","unscoredAttempts":0,"attempts":0,"firstScore":null,"bestScore":null,"contentVersion":null,"passedAt":null,"attemptId":null,"maySeeKey":false}]', false, NULL, NULL, 'overdue', NULL, NULL, false),
	('01a2cb86-e408-71f1-99c5-7c8e469c412c', '01a2cb86-e0de-7688-8baa-6e7d596473b2', 'in_progress', '[{"status":"passed","unscoredAttempts":0,"attempts":1,"firstScore":100,"bestScore":100,"contentVersion":1,"passedAt":"2026-12-31T09:55:45.292Z","attemptId":"01a2cb86-e511-739c-a6cc-1696e1dcc6e4","maySeeKey":false},{"status":"passed","unscoredAttempts":0,"attempts":1,"firstScore":100,"bestScore":100,"contentVersion":1,"passedAt":"2026-12-31T09:55:45.915Z","attemptId":"01a2cb86-e7a0-7284-950c-080767dd4e84","maySeeKey":false},{"status":"passed","unscoredAttempts":0,"attempts":1,"firstScore":100,"bestScore":100,"contentVersion":1,"passedAt":"2026-12-31T09:55:46.573Z","attemptId":"01a2cb86-ea7a-722c-abf3-4844b3cd4bfc","maySeeKey":false},{"status":"not_started","unscoredAttempts":0,"attempts":0,"firstScore":null,"bestScore":null,"contentVersion":null,"passedAt":null,"attemptId":null,"maySeeKey":false}]', false, NULL, NULL, NULL, NULL, NULL, false),
	('01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', 'completed', '[{"status":"passed","unscoredAttempts":0,"attempts":1,"firstScore":75,"bestScore":75,"contentVersion":1,"passedAt":"2026-12-31T09:55:44.091Z","attemptId":"01a2cb86-e0da-76a2-ad37-d9d25cdcb59a","maySeeKey":false}]', false, '2026-12-31 09:55:44.091+00', NULL, 'overdue', NULL, NULL, false),
	('01a2cb86-a3e6-7155-9e22-f9352efd1494', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', 'completed', '[{"status":"passed","unscoredAttempts":0,"attempts":1,"firstScore":75,"bestScore":75,"contentVersion":1,"passedAt":"2026-12-31T09:55:44.091Z","attemptId":"01a2cb86-e0da-76a2-ad37-d9d25cdcb59a","maySeeKey":false}]', false, '2026-12-31 09:55:44.091+00', NULL, 'due_soon', NULL, NULL, false),
	('01a2cb86-e380-7512-b332-fec72a527693', '01a2cb86-e0de-7688-8baa-700dfee1aae6', 'completed', '[{"status":"passed","unscoredAttempts":0,"attempts":1,"firstScore":100,"bestScore":100,"contentVersion":1,"passedAt":"2026-12-31T09:55:45.746Z","attemptId":"01a2cb86-e72c-74d1-aad8-6d844d244170","maySeeKey":false}]', false, '2026-12-31 09:55:45.746+00', NULL, NULL, NULL, NULL, false),
	('01a2cb86-e786-75ca-87a9-538d03376562', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', 'not_started', '[{"status":"not_started","unscoredAttempts":0,"attempts":0,"firstScore":null,"bestScore":null,"contentVersion":null,"passedAt":null,"attemptId":null,"maySeeKey":false}]', false, NULL, NULL, NULL, NULL, NULL, false),
	('01a2cb86-e158-7767-ad35-896b55bc9570', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', 'not_started', '[{"status":"not_started","unscoredAttempts":0,"attempts":0,"firstScore":null,"bestScore":null,"contentVersion":null,"passedAt":null,"attemptId":null,"maySeeKey":false}]', false, NULL, NULL, NULL, NULL, NULL, false),
	('01a2cb86-ed6e-767e-8875-ab35a9d5ef15', '01a2cb86-ecc2-74b9-9657-bcce0f62e248', 'not_started', '[{"status":"not_started","unscoredAttempts":0,"attempts":0,"firstScore":null,"bestScore":null,"contentVersion":null,"passedAt":null,"attemptId":null,"maySeeKey":false}]', false, NULL, NULL, NULL, NULL, '2027-01-20 09:55:47.428+00', false),
	('01a2cb86-ed14-74af-bf95-8c50105f1e03', '01a2cb86-eda4-7368-8bb6-5b913da44881', 'not_started', '[{"status":"not_started","unscoredAttempts":0,"attempts":0,"firstScore":null,"bestScore":null,"contentVersion":null,"passedAt":null,"attemptId":null,"maySeeKey":false}]', false, NULL, NULL, NULL, '2026-12-31 09:55:47.772+00', NULL, false);

INSERT INTO risk.enrolment_tally VALUES
	('01a2cb86-a536-74ca-9223-49d03d58e66c', 'not_started', 1),
	('01a2cb86-9fbe-7178-b447-77437e4f2c87', 'not_started', 1),
	('01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4', 'completed', 1),
	('01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4', 'not_started', 0),
	('01a2cb86-a3e6-7155-9e22-f9352efd1494', 'completed', 1),
	('01a2cb86-a3e6-7155-9e22-f9352efd1494', 'not_started', 0),
	('01a2cb86-e408-71f1-99c5-7c8e469c412c', 'in_progress', 1),
	('01a2cb86-e408-71f1-99c5-7c8e469c412c', 'not_started', 0),
	('01a2cb86-e380-7512-b332-fec72a527693', 'completed', 1),
	('01a2cb86-e380-7512-b332-fec72a527693', 'not_started', 0),
	('01a2cb86-e786-75ca-87a9-538d03376562', 'not_started', 1),
	('01a2cb86-e158-7767-ad35-896b55bc9570', 'not_started', 1),
	('01a2cb86-ed6e-767e-8875-ab35a9d5ef15', 'not_started', 1),
	('01a2cb86-ed14-74af-bf95-8c50105f1e03', 'not_started', 1);

INSERT INTO risk.erased_person VALUES
	('01a2cb86-e0df-7741-bda6-2142bca0f0b5');

INSERT INTO risk.exercise_tally VALUES
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 1, 1, 0, 1, 1, 75),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 1, 1, 0, 1, 1, 75),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, 1, 0, 1, 0, 52),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, 1, 0, 1, 0, 52),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e25b-7602-8357-bfad528ac3a1', 1, 1, 0, 1, 0, 90),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e07-74fb-82ca-53a5ea73ff49', 1, 1, 0, 1, 1, 85),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e07-74fb-82ca-53a5ea73ff49', 1, 1, 0, 1, 1, 85),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e2fe-740e-95db-4ef444f4cd4d', 1, 1, 0, 1, 1, 100),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e75-72a1-b41f-62552d08aef4', 1, 2, 0, 1, 1, 82),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e75-72a1-b41f-62552d08aef4', 1, 2, 0, 1, 1, 82),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e332-72dd-b6c9-f66125e55439', 1, 1, 0, 1, 1, 100),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e315-7600-a325-a4354c28afab', 1, 1, 0, 1, 1, 100),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e108-71ed-8625-47932e4b278c', 1, 1, 0, 1, 0, 10),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, 1, 0, 1, 1, 70),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, 1, 0, 1, 1, 70),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e323-72c8-8bab-3eea84da43ec', 1, 1, 0, 1, 1, 100),
	('01a2cb86-ecc6-705e-9f04-d53012c1f1c7', '01a2cb86-e108-71ed-8625-47932e4b278c', 1, 1, 0, 1, 0, 10),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-f220-76ac-9bf0-e1c98877ab54', 5, 5, 0, 5, 5, 500);

INSERT INTO risk.follow_up_choice VALUES
	('01a2cb86-e1af-70e9-ba4b-5dfad904fc02', NULL, true),
	('01a2cb86-e380-7512-b332-fec72a527693', NULL, true),
	('01a2cb86-e786-75ca-87a9-538d03376562', NULL, true),
	('01a2cb86-e72c-74d1-aad8-6d844d244170', 'reciprocity', true),
	('01a2cb86-e158-7767-ad35-896b55bc9570', NULL, true);


INSERT INTO risk.inbox VALUES
	('01a2cb86-8fc8-700b-9ae5-c712d1b7b15a', '2026-12-31 09:55:24.761174+00'),
	('01a2cb86-9be5-7545-823f-92f9dedfeaab', '2026-12-31 09:55:26.337126+00'),
	('01a2cb86-9c71-7606-8187-13f84c4e8160', '2026-12-31 09:55:26.456798+00'),
	('01a2cb86-9ccb-74f8-9646-8a20fdcbb6e2', '2026-12-31 09:55:26.548829+00'),
	('01a2cb86-9eba-73bc-be89-e480d3a5c259', '2026-12-31 09:55:27.050237+00'),
	('01a2cb86-9ee0-749d-af08-3ac4ce223170', '2026-12-31 09:55:27.108288+00'),
	('01a2cb86-9f2a-719e-ba8f-8e4c796d6a41', '2026-12-31 09:55:27.168991+00'),
	('01a2cb86-a7d8-7572-bceb-7b080cda5076', '2026-12-31 09:55:29.378188+00'),
	('01a2cb86-aaa2-7617-8554-5579d9f4f510', '2026-12-31 09:55:30.088615+00'),
	('01a2cb86-abd8-73d7-89fd-3407d903d817', '2026-12-31 09:55:30.399782+00'),
	('01a2cb86-b808-75a9-8434-ecde0f70788a', '2026-12-31 09:55:33.538749+00'),
	('01a2cb86-bad3-7419-9579-52b19c60cd8c', '2026-12-31 09:55:34.250918+00'),
	('01a2cb86-c170-7283-a597-82be360c8ba3', '2026-12-31 09:55:35.928261+00'),
	('01a2cb86-c190-75bd-8a40-5e402b5591d8', '2026-12-31 09:55:35.963976+00'),
	('01a2cb86-c2e3-70d8-98df-25d7654ada07', '2026-12-31 09:55:36.30046+00'),
	('01a2cb86-e06d-75f6-bbce-8914825b3c23', '2026-12-31 09:55:43.865706+00'),
	('01a2cb86-e16b-718d-965e-938be18974d5', '2026-12-31 09:55:44.13492+00'),
	('01a2cb86-e15e-74fb-a208-212102830e27', '2026-12-31 09:55:44.136725+00'),
	('01a2cb86-e182-7151-9a99-44116aecd35a', '2026-12-31 09:55:44.342536+00'),
	('01a2cb86-e234-7395-a3c3-226c2bf0e5c3', '2026-12-31 09:55:44.410827+00'),
	('01a2cb86-e199-737c-bc0c-0cdc40b54d16', '2026-12-31 09:55:44.434151+00'),
	('01a2cb86-e3be-77bd-a1b2-e623a2bb7621', '2026-12-31 09:55:44.753758+00'),
	('01a2cb86-e4d1-708b-840c-bf0976a4c415', '2026-12-31 09:55:44.989506+00'),
	('01a2cb86-e4d2-7117-953f-4e04dee9e190', '2026-12-31 09:55:45.082205+00'),
	('01a2cb86-e54c-7521-97ab-234cc4c16c37', '2026-12-31 09:55:45.129288+00'),
	('01a2cb86-e60e-7253-8b75-3fcd959ee280', '2026-12-31 09:55:45.337655+00'),
	('01a2cb86-e6d5-750c-beed-2cc2167b273b', '2026-12-31 09:55:45.507544+00'),
	('01a2cb86-e7d4-7189-a866-08f6a0cf2f6a', '2026-12-31 09:55:45.775789+00'),
	('01a2cb86-e7d6-7310-a55a-adb1e335e6ba', '2026-12-31 09:55:45.811691+00'),
	('01a2cb86-e88d-75c8-b9d9-6351bf2b1bdd', '2026-12-31 09:55:45.990672+00'),
	('01a2cb86-e972-7716-a763-cb56e04c990e', '2026-12-31 09:55:46.201705+00'),
	('01a2cb86-ea72-76a0-847f-2b49769b9c5c', '2026-12-31 09:55:46.43993+00'),
	('01a2cb86-eb10-7723-bf95-873578ac5b5b', '2026-12-31 09:55:46.607866+00'),
	('01a2cb86-ebce-764e-81f6-cebe5e1515d2', '2026-12-31 09:55:46.775439+00'),
	('01a2cb86-ecf5-7544-bd81-52388593eece', '2026-12-31 09:55:47.111768+00'),
	('01a2cb86-ed11-779e-8c25-fb95a9067470', '2026-12-31 09:55:47.172415+00'),
	('01a2cb86-ed31-70db-b738-69cdcbd01af2', '2026-12-31 09:55:47.348064+00'),
	('01a2cb86-edd6-7696-9a0e-8e378525d151', '2026-12-31 09:55:47.437354+00'),
	('01a2cb86-eded-779b-8da4-7600aa7d9051', '2026-12-31 09:55:47.512821+00'),
	('01a2cb86-ee1f-75ed-8fc7-22cd2bec3cd3', '2026-12-31 09:55:47.740499+00'),
	('01a2cb86-f24b-719f-8747-18c436c07d0f', '2026-12-31 09:55:48.433267+00'),
	('01a2cb86-f2a9-711f-93e2-ed4c11624ed3', '2026-12-31 09:55:48.527048+00'),
	('01a2cb86-f2de-72a9-9600-e19719903d85', '2026-12-31 09:55:48.579357+00'),
	('01a2cb86-f35f-7762-958d-b8e085729854', '2026-12-31 09:55:48.709337+00'),
	('01a2cb86-f39c-7086-b7df-113c0eca9701', '2026-12-31 09:55:48.770589+00'),
	('01a2cb86-f410-72b2-a141-cbf98cf1d218', '2026-12-31 09:55:48.888184+00'),
	('01a2cb86-f460-725b-a3d8-4b59414956cc', '2026-12-31 09:55:48.970511+00'),
	('01a2cb86-f4d4-7010-aa1b-54eabead0371', '2026-12-31 09:55:49.083876+00'),
	('01a2cb86-f50d-72da-b063-2cb728883ead', '2026-12-31 09:55:49.141396+00'),
	('01a2cb86-f57f-74c5-b86d-8cb37f64db91', '2026-12-31 09:55:49.253986+00');

INSERT INTO risk.keyring VALUES
	(true, 'eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0..ZpZoTQkvg-LviCKg.5C0.OQAfRGQu9DQlsncQr4AV3w');

INSERT INTO risk.last_trust VALUES
	('01a2cb86-b8c1-752f-bdac-2543a4984749', 2, '01a2cb86-b9d8-7667-b1a1-95f785975c2c', '2027-01-03 09:55:35.919+00'),
	('01a2cb86-c25f-735f-b950-1aa4faaea2c3', 1, '01a2cb86-c286-7729-8112-11380b356974', NULL);

INSERT INTO risk.mail_result VALUES
	('01a2cb86-eed1-7508-8196-1f9c48a16e74', '01a2cb86-ecc2-74b9-9657-c25f8947f53c', '2026-12-01 09:00:01+00', 'submitted'),
	('01a2cb86-eed1-7508-8196-2158b822bdc2', '01a2cb86-ed9b-73cc-b682-488214e9ecc9', '2026-12-01 09:00:02+00', 'reported');

INSERT INTO risk.member_tally VALUES
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 5),
	('01a2cb86-ecc6-705e-9f04-d53012c1f1c7', 1),
	('01a2cb86-ece5-76aa-ba2d-cf87ad9308a7', 1),
	('00000000-0000-0000-0000-000000000000', 20);

INSERT INTO risk.migrations VALUES
	(1, 1796083200000, 'platform-1796083200000'),
	(2, 1798170000000, 'ledger-1798170000000'),
	(3, 1798170300000, 'assignments-1798170300000'),
	(4, 1798173900000, 'autonomy-1798173900000'),
	(5, 1798185600000, 'risk-totals-1798185600000'),
	(6, 1798185660000, 'assignments-by-state-1798185660000'),
	(7, 1798185720000, 'enrolments-by-status-1798185720000'),
	(8, 1798228800000, 'last-trust-1798228800000'),
	(9, 1798231440000, 'announced-standing-1798231440000'),
	(10, 1798687500000, 'assignment-steps-1798687500000'),
	(11, 1798687560000, 'follow-up-choices-1798687560000'),
	(12, 1798687800000, 'keyring-1798687800000'),
	(13, 1798687860000, 'evidence-1798687860000'),
	(14, 1798690200000, 'assignments-for-joiners-1798690200000'),
	(15, 1798690260000, 'own-due-dates-1798690260000'),
	(16, 1798690320000, 'employment-1798690320000'),
	(17, 1798692000000, 'leavers-1798692000000'),
	(18, 1798692060000, 'withdraw-earlier-leavers-1798692060000');

INSERT INTO risk.outbox OVERRIDING SYSTEM VALUE VALUES
	(2, 'workflows', '{"action":"start","workflowId":"campaign:01a2cb86-9fbe-7178-b447-77437e4f2c87","name":"campaign","args":[{"assignmentId":"01a2cb86-9fbe-7178-b447-77437e4f2c87","timetable":[{"step":"open","at":1798710930245},{"step":"overdue","at":1798710933245},{"step":"close","at":1798710934245}],"staged":false}],"traceparent":"00-d188558facf34a65a6476da9fd6a52c1-a1c6fbc01896687d-01"}', '2026-12-31 09:55:27.343604+00', '2026-12-31 09:55:27.538184+00', 'temporal'),
	(1, 'events', '{"specversion":"1.0","id":"01a2cb86-a020-71f2-96a7-974868ffc9b7","source":"/invigil/risk","type":"assignment.scheduled","subject":"01a2cb86-9fbe-7178-b447-77437e4f2c87","time":"2026-12-31T09:55:27.392Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.scheduled:1","traceparent":"00-d188558facf34a65a6476da9fd6a52c1-a1c6fbc01896687d-01","data":{"assignmentId":"01a2cb86-9fbe-7178-b447-77437e4f2c87","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2026-12-31T09:55:33.245Z","startsAt":"2026-12-31T09:55:30.245Z","round":1,"createdBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:27.343604+00', '2026-12-31 09:55:27.530429+00', 'in-process'),
	(5, 'workflows', '{"action":"start","workflowId":"campaign:01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4","name":"campaign","args":[{"assignmentId":"01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4","timetable":[{"step":"overdue","at":1798710932704}],"staged":false}],"traceparent":"00-21f7650d85fe4ba8bf5261bd46f791ba-8094b35bf673ceb2-01"}', '2026-12-31 09:55:27.924113+00', '2026-12-31 09:55:28.157336+00', 'temporal'),
	(3, 'events', '{"specversion":"1.0","id":"01a2cb86-a29f-741e-a0a7-9dd02660cf0b","source":"/invigil/risk","type":"assignment.scheduled","subject":"01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4","time":"2026-12-31T09:55:28.031Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.scheduled:1","traceparent":"00-21f7650d85fe4ba8bf5261bd46f791ba-8094b35bf673ceb2-01","data":{"assignmentId":"01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2026-12-31T09:55:32.704Z","startsAt":"2026-12-31T09:55:27.788Z","round":1,"createdBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:27.924113+00', '2026-12-31 09:55:28.150873+00', 'in-process'),
	(4, 'events', '{"specversion":"1.0","id":"01a2cb86-a2d6-711b-92b2-230c87f0f374","source":"/invigil/risk","type":"assignment.made","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:28.086Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.made:1","traceparent":"00-21f7650d85fe4ba8bf5261bd46f791ba-8094b35bf673ceb2-01","data":{"assignmentId":"01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2026-12-31T09:55:32.704Z","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","skipsFailed":false}}', '2026-12-31 09:55:27.924113+00', '2026-12-31 09:55:28.150873+00', 'in-process'),
	(8, 'workflows', '{"action":"start","workflowId":"campaign:01a2cb86-a3e6-7155-9e22-f9352efd1494","name":"campaign","args":[{"assignmentId":"01a2cb86-a3e6-7155-9e22-f9352efd1494","timetable":[{"step":"due_soon","at":1798710933325},{"step":"overdue","at":1798797333325},{"step":"close","at":1801302928358}],"staged":false}],"traceparent":"00-42535aaabad6457d93e59729db5c4a97-a1afc3753ee3746a-01"}', '2026-12-31 09:55:28.395777+00', '2026-12-31 09:55:28.594779+00', 'temporal'),
	(6, 'events', '{"specversion":"1.0","id":"01a2cb86-a458-7147-b1c7-73fb736a9d4d","source":"/invigil/risk","type":"assignment.scheduled","subject":"01a2cb86-a3e6-7155-9e22-f9352efd1494","time":"2026-12-31T09:55:28.472Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.scheduled:1","traceparent":"00-42535aaabad6457d93e59729db5c4a97-a1afc3753ee3746a-01","data":{"assignmentId":"01a2cb86-a3e6-7155-9e22-f9352efd1494","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-01T09:55:33.325Z","startsAt":"2026-12-31T09:55:28.358Z","round":1,"createdBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:28.395777+00', '2026-12-31 09:55:28.578488+00', 'in-process'),
	(7, 'events', '{"specversion":"1.0","id":"01a2cb86-a4a7-7535-9062-afaa3eaf8f5f","source":"/invigil/risk","type":"assignment.made","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:28.551Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.made:1","traceparent":"00-42535aaabad6457d93e59729db5c4a97-a1afc3753ee3746a-01","data":{"assignmentId":"01a2cb86-a3e6-7155-9e22-f9352efd1494","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-01T09:55:33.325Z","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","skipsFailed":false}}', '2026-12-31 09:55:28.395777+00', '2026-12-31 09:55:28.578488+00', 'in-process'),
	(9, 'events', '{"specversion":"1.0","id":"01a2cb86-a5c4-71de-974b-31f966ad8d18","source":"/invigil/risk","type":"assignment.scheduled","subject":"01a2cb86-a536-74ca-9223-49d03d58e66c","time":"2026-12-31T09:55:28.836Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.scheduled:1","traceparent":"00-9bff438f2c0d4154b8a3b6fdfd493854-9700e4c17ab1f470-01","data":{"assignmentId":"01a2cb86-a536-74ca-9223-49d03d58e66c","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-10T09:55:28.638Z","startsAt":"2026-12-31T09:55:28.694Z","round":1,"createdBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:28.796779+00', '2026-12-31 09:55:28.948217+00', 'in-process'),
	(10, 'events', '{"specversion":"1.0","id":"01a2cb86-a621-71e4-999e-e70ce2170c45","source":"/invigil/risk","type":"assignment.made","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:28.929Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.made:1","traceparent":"00-9bff438f2c0d4154b8a3b6fdfd493854-9700e4c17ab1f470-01","data":{"assignmentId":"01a2cb86-a536-74ca-9223-49d03d58e66c","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-10T09:55:28.638Z","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","skipsFailed":false}}', '2026-12-31 09:55:28.796779+00', '2026-12-31 09:55:28.948217+00', 'in-process'),
	(26, 'workflows', '{"action":"start","workflowId":"campaign:01a2cb86-e408-71f1-99c5-7c8e469c412c","name":"campaign","args":[{"assignmentId":"01a2cb86-e408-71f1-99c5-7c8e469c412c","timetable":[{"step":"due_soon","at":2113811717640},{"step":"overdue","at":2114070917640}],"staged":true}],"traceparent":"00-5efae3c297cb4a508b7f1822fc6af008-b43b055dc27972e1-01"}', '2026-12-31 09:55:44.822075+00', '2026-12-31 09:55:44.90697+00', 'temporal'),
	(24, 'events', '{"specversion":"1.0","id":"01a2cb86-e466-7171-a292-830fdad68bbe","source":"/invigil/risk","type":"assignment.scheduled","subject":"01a2cb86-e408-71f1-99c5-7c8e469c412c","time":"2026-12-31T09:55:44.870Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.scheduled:1","traceparent":"00-5efae3c297cb4a508b7f1822fc6af008-b43b055dc27972e1-01","data":{"assignmentId":"01a2cb86-e408-71f1-99c5-7c8e469c412c","contentId":"01a2cb86-e3c5-7002-acce-d14cdf43c651","origin":"instructor","dueAt":"2036-12-28T09:55:17.640Z","startsAt":"2020-01-01T00:00:00.000Z","round":1,"createdBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:44.822075+00', '2026-12-31 09:55:44.905766+00', 'in-process'),
	(11, 'workflows', '{"action":"start","workflowId":"campaign:01a2cb86-a536-74ca-9223-49d03d58e66c","name":"campaign","args":[{"assignmentId":"01a2cb86-a536-74ca-9223-49d03d58e66c","timetable":[{"step":"due_soon","at":1799315728638},{"step":"overdue","at":1799574928638}],"staged":false}],"traceparent":"00-9bff438f2c0d4154b8a3b6fdfd493854-9700e4c17ab1f470-01"}', '2026-12-31 09:55:28.796779+00', '2026-12-31 09:55:28.948272+00', 'temporal'),
	(21, 'events', '{"specversion":"1.0","id":"01a2cb86-e20c-7099-b2bb-43d1aee2137a","source":"/invigil/risk","type":"assignment.completed","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:44.268Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.completed:1","traceparent":"00-97d6268558924e97a79c379d468a3701-86db511ac3f219e9-01","data":{"assignmentId":"01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2026-12-31T09:55:32.704Z","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","completedAt":"2026-12-31T09:55:44.091Z","stages":[{"status":"passed","attempts":1,"unscoredAttempts":0,"firstScore":75,"bestScore":75,"contentVersion":1,"passedAt":"2026-12-31T09:55:44.091Z","attemptId":"01a2cb86-e0da-76a2-ad37-d9d25cdcb59a","maySeeKey":false}]}}', '2026-12-31 09:55:44.136725+00', '2026-12-31 09:55:44.355112+00', 'in-process'),
	(22, 'events', '{"specversion":"1.0","id":"01a2cb86-e245-70d3-8f0a-8e6c8ac657fe","source":"/invigil/risk","type":"assignment.completed","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:44.325Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.completed:1","traceparent":"00-97d6268558924e97a79c379d468a3701-86db511ac3f219e9-01","data":{"assignmentId":"01a2cb86-a3e6-7155-9e22-f9352efd1494","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-01T09:55:33.325Z","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","completedAt":"2026-12-31T09:55:44.091Z","stages":[{"status":"passed","attempts":1,"unscoredAttempts":0,"firstScore":75,"bestScore":75,"contentVersion":1,"passedAt":"2026-12-31T09:55:44.091Z","attemptId":"01a2cb86-e0da-76a2-ad37-d9d25cdcb59a","maySeeKey":false}]}}', '2026-12-31 09:55:44.136725+00', '2026-12-31 09:55:44.355112+00', 'in-process'),
	(30, 'workflows', '{"action":"start","workflowId":"campaign:01a2cb86-e380-7512-b332-fec72a527693","name":"campaign","args":[{"assignmentId":"01a2cb86-e380-7512-b332-fec72a527693","timetable":[{"step":"due_soon","at":1799142945328},{"step":"overdue","at":1799315745328}],"staged":false}],"traceparent":"00-cf2fa5b76b5d42b6aaf183809716c10d-a136b4a293d081ef-01"}', '2026-12-31 09:55:45.294471+00', '2026-12-31 09:55:45.400405+00', 'temporal'),
	(28, 'events', '{"specversion":"1.0","id":"01a2cb86-e638-75eb-87d1-c16716d39678","source":"/invigil/risk","type":"assignment.scheduled","subject":"01a2cb86-e380-7512-b332-fec72a527693","time":"2026-12-31T09:55:45.336Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.scheduled:1","traceparent":"00-cf2fa5b76b5d42b6aaf183809716c10d-a136b4a293d081ef-01","data":{"assignmentId":"01a2cb86-e380-7512-b332-fec72a527693","contentId":"01a2cb86-e332-72dd-b6c9-f66125e55439","origin":"follow_up","dueAt":"2027-01-07T09:55:45.328Z","startsAt":"2026-12-31T09:55:44.972Z","round":1,"createdBy":null}}', '2026-12-31 09:55:45.294471+00', '2026-12-31 09:55:45.400354+00', 'in-process'),
	(29, 'events', '{"specversion":"1.0","id":"01a2cb86-e664-76d6-9a04-69a562dc9863","source":"/invigil/risk","type":"assignment.made","subject":"01a2cb86-e0de-7688-8baa-700dfee1aae6","time":"2026-12-31T09:55:45.381Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.made:1","traceparent":"00-cf2fa5b76b5d42b6aaf183809716c10d-a136b4a293d081ef-01","data":{"assignmentId":"01a2cb86-e380-7512-b332-fec72a527693","contentId":"01a2cb86-e332-72dd-b6c9-f66125e55439","origin":"follow_up","dueAt":"2027-01-07T09:55:45.328Z","personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","skipsFailed":false}}', '2026-12-31 09:55:45.294471+00', '2026-12-31 09:55:45.400354+00', 'in-process'),
	(34, 'workflows', '{"action":"start","workflowId":"retest:01a2cb86-e72c-74d1-aad8-6d844d244170","name":"followUp","args":[{"personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","attemptId":"01a2cb86-e72c-74d1-aad8-6d844d244170","retestOf":"reciprocity"}],"traceparent":"00-dd832dd931124232b7264696880ca01f-bed7709075a58647-01"}', '2026-12-31 09:55:45.811691+00', '2026-12-31 09:55:45.886185+00', 'temporal'),
	(33, 'events', '{"specversion":"1.0","id":"01a2cb86-e83a-7411-9999-a1e9b01d7955","source":"/invigil/risk","type":"assignment.completed","subject":"01a2cb86-e0de-7688-8baa-700dfee1aae6","time":"2026-12-31T09:55:45.851Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.completed:1","traceparent":"00-dd832dd931124232b7264696880ca01f-bed7709075a58647-01","data":{"assignmentId":"01a2cb86-e380-7512-b332-fec72a527693","contentId":"01a2cb86-e332-72dd-b6c9-f66125e55439","origin":"follow_up","dueAt":"2027-01-07T09:55:45.328Z","personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","completedAt":"2026-12-31T09:55:45.746Z","stages":[{"status":"passed","attempts":1,"unscoredAttempts":0,"firstScore":100,"bestScore":100,"contentVersion":1,"passedAt":"2026-12-31T09:55:45.746Z","attemptId":"01a2cb86-e72c-74d1-aad8-6d844d244170","maySeeKey":false}]}}', '2026-12-31 09:55:45.811691+00', '2026-12-31 09:55:45.879411+00', 'in-process'),
	(38, 'workflows', '{"action":"signal","workflowId":"campaign:01a2cb86-e408-71f1-99c5-7c8e469c412c","name":"changed","args":[],"traceparent":"00-f652c2b6334048c08b0c9ad681103d7a-bb1315bb697c3e04-01"}', '2026-12-31 09:55:45.990672+00', '2026-12-31 09:55:46.074941+00', 'temporal'),
	(56, 'events', '{"specversion":"1.0","id":"01a2cb86-eee5-77a5-b006-cf9d917e3a25","source":"/invigil/risk","type":"results.read","subject":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","time":"2026-12-31T09:55:47.558Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:results.read:1","traceparent":"00-c2358b904c9f4c49a46a96470dcf82c9-8c377406e57c04b2-01","data":{"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","route":"GET /assignments/:id/record","askedIds":["01a2cb86-ed14-74af-bf95-8c50105f1e03"],"personIds":[]}}', '2026-12-31 09:55:47.555631+00', '2026-12-31 09:55:47.613366+00', 'in-process'),
	(13, 'workflows', '{"action":"signal","workflowId":"campaign:01a2cb86-a536-74ca-9223-49d03d58e66c","name":"changed","args":[],"traceparent":"00-daf2fe1d4d2e4183a03a5842e6db4077-99fc1913e06dcb6d-01"}', '2026-12-31 09:55:29.005144+00', '2026-12-31 09:55:29.048883+00', 'temporal'),
	(12, 'events', '{"specversion":"1.0","id":"01a2cb86-a67d-7110-87d0-51e1c9f9f394","source":"/invigil/risk","type":"assignment.cancelled","subject":"01a2cb86-a536-74ca-9223-49d03d58e66c","time":"2026-12-31T09:55:29.021Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.cancelled:1","traceparent":"00-daf2fe1d4d2e4183a03a5842e6db4077-99fc1913e06dcb6d-01","data":{"assignmentId":"01a2cb86-a536-74ca-9223-49d03d58e66c","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-10T09:55:28.638Z","cancelledBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:29.005144+00', '2026-12-31 09:55:29.047424+00', 'in-process'),
	(14, 'events', '{"specversion":"1.0","id":"01a2cb86-acea-710d-bf14-1e3816b47656","source":"/invigil/risk","type":"assignment.made","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:30.666Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.made:1","traceparent":"00-d188558facf34a65a6476da9fd6a52c1-b26c7a6a825013f5-01","data":{"assignmentId":"01a2cb86-9fbe-7178-b447-77437e4f2c87","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2026-12-31T09:55:33.245Z","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","skipsFailed":false}}', '2026-12-31 09:55:30.659471+00', '2026-12-31 09:55:30.670714+00', 'in-process'),
	(15, 'events', '{"specversion":"1.0","id":"01a2cb86-b568-75ba-91fb-b0611abfa316","source":"/invigil/risk","type":"assignment.reminded","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:32.840Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.reminded:1","traceparent":"00-21f7650d85fe4ba8bf5261bd46f791ba-be0d58c1a252a8f1-01","data":{"assignmentId":"01a2cb86-a1ac-71e7-b0c4-a362b55cd5f4","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2026-12-31T09:55:32.704Z","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","skipsFailed":false,"reason":"overdue"}}', '2026-12-31 09:55:32.832166+00', '2026-12-31 09:55:32.848536+00', 'in-process'),
	(16, 'events', '{"specversion":"1.0","id":"01a2cb86-b73a-7374-8153-4b9ab2fffbb0","source":"/invigil/risk","type":"assignment.reminded","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:33.306Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.reminded:1","traceparent":"00-d188558facf34a65a6476da9fd6a52c1-bd94dd0b0331151a-01","data":{"assignmentId":"01a2cb86-9fbe-7178-b447-77437e4f2c87","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2026-12-31T09:55:33.245Z","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","skipsFailed":false,"reason":"overdue"}}', '2026-12-31 09:55:33.301661+00', '2026-12-31 09:55:33.31245+00', 'in-process'),
	(17, 'events', '{"specversion":"1.0","id":"01a2cb86-b823-7488-b723-71b1e839d550","source":"/invigil/risk","type":"assignment.reminded","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:33.539Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.reminded:1","traceparent":"00-42535aaabad6457d93e59729db5c4a97-9301a41572489aec-01","data":{"assignmentId":"01a2cb86-a3e6-7155-9e22-f9352efd1494","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-01T09:55:33.325Z","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","skipsFailed":false,"reason":"due_soon"}}', '2026-12-31 09:55:33.529202+00', '2026-12-31 09:55:33.560396+00', 'in-process'),
	(18, 'events', '{"specversion":"1.0","id":"01a2cb86-bad3-7419-9579-52b19c60cd8c","source":"/invigil/risk","type":"agent-standing.changed","subject":"01a2cb86-b8c1-752f-bdac-2543a4984749","time":"2026-12-31T09:55:34.227Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:agent-standing.changed:1","traceparent":"00-a20036d80d1741e9ae9a72ebf8fb47ee-8b8817d6411b070e-01","data":{"agentId":"01a2cb86-b8c1-752f-bdac-2543a4984749","revision":1,"scheduleId":"01a2cb86-b9d8-7667-b1a1-95f785975c2c","run":null,"changedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:34.198337+00', '2026-12-31 09:55:34.243012+00', 'in-process'),
	(19, 'events', '{"specversion":"1.0","id":"01a2cb86-c190-75bd-8a40-5e402b5591d8","source":"/invigil/risk","type":"agent-standing.changed","subject":"01a2cb86-b8c1-752f-bdac-2543a4984749","time":"2026-12-31T09:55:35.952Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:agent-standing.changed:1","traceparent":"00-f29c9939a434494cabef8ce1dbbc4079-90b78836cf60631b-01","data":{"agentId":"01a2cb86-b8c1-752f-bdac-2543a4984749","revision":2,"scheduleId":"01a2cb86-b9d8-7667-b1a1-95f785975c2c","run":{"id":"01a2cb86-bbc6-7529-b559-6716812174bf","verdict":"passed","countsUntil":"2027-01-03T09:55:35.919Z","accuracy":0.5}}}', '2026-12-31 09:55:35.928261+00', '2026-12-31 09:55:35.959497+00', 'in-process'),
	(20, 'events', '{"specversion":"1.0","id":"01a2cb86-c2e3-70d8-98df-25d7654ada07","source":"/invigil/risk","type":"agent-standing.changed","subject":"01a2cb86-c25f-735f-b950-1aa4faaea2c3","time":"2026-12-31T09:55:36.291Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:agent-standing.changed:1","traceparent":"00-d6e25c7e91454cf1bf1f12e4b1aa181b-94288690d950a4dc-01","data":{"agentId":"01a2cb86-c25f-735f-b950-1aa4faaea2c3","revision":1,"scheduleId":"01a2cb86-c286-7729-8112-11380b356974","run":null,"changedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:36.284125+00', '2026-12-31 09:55:36.295672+00', 'in-process'),
	(23, 'workflows', '{"action":"start","workflowId":"follow-up:01a2cb86-e1af-70e9-ba4b-5dfad904fc02","name":"followUp","args":[{"personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","attemptId":"01a2cb86-e1af-70e9-ba4b-5dfad904fc02"}],"traceparent":"00-a185159e65cf4a5d88a54ddf6ddf5955-85e71a8e8646d312-01"}', '2026-12-31 09:55:44.410827+00', '2026-12-31 09:55:44.627362+00', 'temporal'),
	(25, 'events', '{"specversion":"1.0","id":"01a2cb86-e481-75e9-bf0a-def2064b25fc","source":"/invigil/risk","type":"assignment.made","subject":"01a2cb86-e0de-7688-8baa-6e7d596473b2","time":"2026-12-31T09:55:44.897Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.made:1","traceparent":"00-5efae3c297cb4a508b7f1822fc6af008-b43b055dc27972e1-01","data":{"assignmentId":"01a2cb86-e408-71f1-99c5-7c8e469c412c","contentId":"01a2cb86-e3c5-7002-acce-d14cdf43c651","origin":"instructor","dueAt":"2036-12-28T09:55:17.640Z","personId":"01a2cb86-e0de-7688-8baa-6e7d596473b2","skipsFailed":false}}', '2026-12-31 09:55:44.822075+00', '2026-12-31 09:55:44.905766+00', 'in-process'),
	(31, 'workflows', '{"action":"signal","workflowId":"campaign:01a2cb86-e408-71f1-99c5-7c8e469c412c","name":"changed","args":[],"traceparent":"00-8f80ca1b41914cda8196266bbb57d3b2-841d69310d68dafe-01"}', '2026-12-31 09:55:45.337655+00', '2026-12-31 09:55:45.466099+00', 'temporal'),
	(41, 'workflows', '{"action":"start","workflowId":"follow-up:01a2cb86-e158-7767-ad35-896b55bc9570","name":"followUp","args":[{"personId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","attemptId":"01a2cb86-e158-7767-ad35-896b55bc9570"}],"traceparent":"00-97cac060f47b41c18e29002370d49eaf-b53c57d43fe3a630-01"}', '2026-12-31 09:55:46.201705+00', '2026-12-31 09:55:46.398036+00', 'temporal'),
	(45, 'workflows', '{"action":"signal","workflowId":"campaign:01a2cb86-e408-71f1-99c5-7c8e469c412c","name":"changed","args":[],"traceparent":"00-94d7a532c4c4410abe3c80a2d47031c6-bfd13ba5dfc98814-01"}', '2026-12-31 09:55:46.607866+00', '2026-12-31 09:55:46.664758+00', 'temporal'),
	(46, 'events', '{"specversion":"1.0","id":"01a2cb86-ec50-758b-bf8e-61446449497e","source":"/invigil/risk","type":"assignment.cancelled","subject":"01a2cb86-e408-71f1-99c5-7c8e469c412c","time":"2026-12-31T09:55:46.896Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.cancelled:1","traceparent":"00-a852b375e082467b8315eab36c4b44ab-be398d2af4c29dac-01","data":{"assignmentId":"01a2cb86-e408-71f1-99c5-7c8e469c412c","contentId":"01a2cb86-e3c5-7002-acce-d14cdf43c651","origin":"instructor","dueAt":"2036-12-28T09:55:17.640Z","cancelledBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:46.893032+00', '2026-12-31 09:55:46.903662+00', 'in-process'),
	(47, 'workflows', '{"action":"signal","workflowId":"campaign:01a2cb86-e408-71f1-99c5-7c8e469c412c","name":"changed","args":[],"traceparent":"00-a852b375e082467b8315eab36c4b44ab-be398d2af4c29dac-01"}', '2026-12-31 09:55:46.893032+00', '2026-12-31 09:55:46.90437+00', 'temporal'),
	(49, 'workflows', '{"action":"start","workflowId":"campaign:01a2cb86-ed14-74af-bf95-8c50105f1e03","name":"campaign","args":[{"assignmentId":"01a2cb86-ed14-74af-bf95-8c50105f1e03","timetable":[{"step":"due_soon","at":1801069199000},{"step":"overdue","at":1801328399000}],"staged":false}],"traceparent":"00-ced0a1f8863642f3877eff5f7d48abf2-9f53e0fc80715139-01"}', '2026-12-31 09:55:47.115289+00', '2026-12-31 09:55:47.218993+00', 'temporal'),
	(48, 'events', '{"specversion":"1.0","id":"01a2cb86-ed71-7653-a6cd-1e433ad96ac8","source":"/invigil/risk","type":"assignment.scheduled","subject":"01a2cb86-ed14-74af-bf95-8c50105f1e03","time":"2026-12-31T09:55:47.185Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.scheduled:1","traceparent":"00-ced0a1f8863642f3877eff5f7d48abf2-9f53e0fc80715139-01","data":{"assignmentId":"01a2cb86-ed14-74af-bf95-8c50105f1e03","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-30T16:59:59.000Z","timeZone":"Asia/Jakarta","startsAt":"2026-12-31T09:55:47.093Z","round":1,"createdBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:47.115289+00', '2026-12-31 09:55:47.215241+00', 'in-process'),
	(54, 'workflows', '{"action":"start","workflowId":"campaign:01a2cb86-ed6e-767e-8875-ab35a9d5ef15:due:1800438947428","name":"campaign","args":[{"assignmentId":"01a2cb86-ed6e-767e-8875-ab35a9d5ef15","timetable":[{"step":"due_soon","at":1800179747428},{"step":"overdue","at":1800438947428}],"staged":false}],"traceparent":"00-56555b45160d43f6bc36e8ba35489b44-95fe655701a0dc42-01"}', '2026-12-31 09:55:47.444741+00', '2026-12-31 09:55:47.586597+00', 'temporal'),
	(55, 'events', '{"specversion":"1.0","id":"01a2cb86-eed7-7411-bd93-a60b5ba93852","source":"/invigil/risk","type":"assignment.extended","subject":"01a2cb86-ecc2-74b9-9657-bcce0f62e248","time":"2026-12-31T09:55:47.543Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.extended:1","traceparent":"00-56555b45160d43f6bc36e8ba35489b44-95fe655701a0dc42-01","data":{"assignmentId":"01a2cb86-ed6e-767e-8875-ab35a9d5ef15","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-20T09:55:47.428Z","personId":"01a2cb86-ecc2-74b9-9657-bcce0f62e248","wasDueAt":"2027-01-10T09:55:47.169Z","extendedBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:47.444741+00', '2026-12-31 09:55:47.613366+00', 'in-process'),
	(27, 'workflows', '{"action":"start","workflowId":"follow-up:01a2cb86-e380-7512-b332-fec72a527693","name":"followUp","args":[{"personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","attemptId":"01a2cb86-e380-7512-b332-fec72a527693"}],"traceparent":"00-cf2fa5b76b5d42b6aaf183809716c10d-9884e206e73d2a42-01"}', '2026-12-31 09:55:44.989506+00', '2026-12-31 09:55:45.087177+00', 'temporal'),
	(32, 'workflows', '{"action":"start","workflowId":"follow-up:01a2cb86-e786-75ca-87a9-538d03376562","name":"followUp","args":[{"personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","attemptId":"01a2cb86-e786-75ca-87a9-538d03376562"}],"traceparent":"00-277cc1a8c9e04deeb231e2990db2c59f-a1e250d2d2f40ef8-01"}', '2026-12-31 09:55:45.775789+00', '2026-12-31 09:55:45.810072+00', 'temporal'),
	(37, 'workflows', '{"action":"start","workflowId":"campaign:01a2cb86-e786-75ca-87a9-538d03376562","name":"campaign","args":[{"assignmentId":"01a2cb86-e786-75ca-87a9-538d03376562","timetable":[{"step":"due_soon","at":1799142946007},{"step":"overdue","at":1799315746007}],"staged":false}],"traceparent":"00-277cc1a8c9e04deeb231e2990db2c59f-a63d873038309cb6-01"}', '2026-12-31 09:55:45.974317+00', '2026-12-31 09:55:46.074941+00', 'temporal'),
	(35, 'events', '{"specversion":"1.0","id":"01a2cb86-e8e0-73cd-b68e-1e7e7f99fba1","source":"/invigil/risk","type":"assignment.scheduled","subject":"01a2cb86-e786-75ca-87a9-538d03376562","time":"2026-12-31T09:55:46.016Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.scheduled:1","traceparent":"00-277cc1a8c9e04deeb231e2990db2c59f-a63d873038309cb6-01","data":{"assignmentId":"01a2cb86-e786-75ca-87a9-538d03376562","contentId":"01a2cb86-e108-71ed-8625-47932e4b278c","origin":"follow_up","dueAt":"2027-01-07T09:55:46.007Z","startsAt":"2026-12-31T09:55:45.745Z","round":1,"createdBy":null}}', '2026-12-31 09:55:45.974317+00', '2026-12-31 09:55:46.068271+00', 'in-process'),
	(36, 'events', '{"specversion":"1.0","id":"01a2cb86-e8f4-724f-bc4f-dfd5e4a6b265","source":"/invigil/risk","type":"assignment.made","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:46.036Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.made:1","traceparent":"00-277cc1a8c9e04deeb231e2990db2c59f-a63d873038309cb6-01","data":{"assignmentId":"01a2cb86-e786-75ca-87a9-538d03376562","contentId":"01a2cb86-e108-71ed-8625-47932e4b278c","origin":"follow_up","dueAt":"2027-01-07T09:55:46.007Z","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","skipsFailed":false}}', '2026-12-31 09:55:45.974317+00', '2026-12-31 09:55:46.068271+00', 'in-process'),
	(39, 'events', '{"specversion":"1.0","id":"01a2cb86-e94c-703c-ba59-6dc21b1c0d9f","source":"/invigil/risk","type":"assignment.scheduled","subject":"01a2cb86-e72c-74d1-aad8-6d844d244170","time":"2026-12-31T09:55:46.124Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.scheduled:1","traceparent":"00-dd832dd931124232b7264696880ca01f-81054eecde61d74a-01","data":{"assignmentId":"01a2cb86-e72c-74d1-aad8-6d844d244170","contentId":"01a2cb86-e25b-7602-8357-bfad528ac3a1","origin":"retest","dueAt":"2027-01-28T09:55:45.746Z","startsAt":"2027-01-21T09:55:45.746Z","round":1,"createdBy":null}}', '2026-12-31 09:55:46.054789+00', '2026-12-31 09:55:46.242124+00', 'in-process'),
	(40, 'workflows', '{"action":"start","workflowId":"campaign:01a2cb86-e72c-74d1-aad8-6d844d244170","name":"campaign","args":[{"assignmentId":"01a2cb86-e72c-74d1-aad8-6d844d244170","timetable":[{"step":"open","at":1800525345746},{"step":"due_soon","at":1800957345746},{"step":"overdue","at":1801130145746}],"staged":false}],"traceparent":"00-dd832dd931124232b7264696880ca01f-81054eecde61d74a-01"}', '2026-12-31 09:55:46.054789+00', '2026-12-31 09:55:46.242272+00', 'temporal'),
	(42, 'events', '{"specversion":"1.0","id":"01a2cb86-eae6-70f7-bd78-0abcc4e00083","source":"/invigil/risk","type":"assignment.scheduled","subject":"01a2cb86-e158-7767-ad35-896b55bc9570","time":"2026-12-31T09:55:46.535Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.scheduled:1","traceparent":"00-97cac060f47b41c18e29002370d49eaf-a248b2a44a8ff09e-01","data":{"assignmentId":"01a2cb86-e158-7767-ad35-896b55bc9570","contentId":"01a2cb86-9e07-74fb-82ca-53a5ea73ff49","origin":"follow_up","dueAt":"2027-01-07T09:55:46.529Z","startsAt":"2026-12-31T09:55:46.148Z","round":1,"createdBy":null}}', '2026-12-31 09:55:46.51058+00', '2026-12-31 09:55:46.565286+00', 'in-process'),
	(52, 'workflows', '{"action":"start","workflowId":"campaign:01a2cb86-ed6e-767e-8875-ab35a9d5ef15","name":"campaign","args":[{"assignmentId":"01a2cb86-ed6e-767e-8875-ab35a9d5ef15","timetable":[{"step":"due_soon","at":1799315747169},{"step":"overdue","at":1799574947169}],"staged":false}],"traceparent":"00-477e5c1cc7bb459887402410c01df30f-82a61ff7c7a3cc5b-01"}', '2026-12-31 09:55:47.201239+00', '2026-12-31 09:55:47.360794+00', 'temporal'),
	(50, 'events', '{"specversion":"1.0","id":"01a2cb86-ede7-755d-a9f6-1e621eaa9110","source":"/invigil/risk","type":"assignment.scheduled","subject":"01a2cb86-ed6e-767e-8875-ab35a9d5ef15","time":"2026-12-31T09:55:47.303Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.scheduled:1","traceparent":"00-477e5c1cc7bb459887402410c01df30f-82a61ff7c7a3cc5b-01","data":{"assignmentId":"01a2cb86-ed6e-767e-8875-ab35a9d5ef15","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-10T09:55:47.169Z","startsAt":"2026-12-31T09:55:47.182Z","round":1,"createdBy":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:47.201239+00', '2026-12-31 09:55:47.358972+00', 'in-process'),
	(44, 'workflows', '{"action":"start","workflowId":"campaign:01a2cb86-e158-7767-ad35-896b55bc9570","name":"campaign","args":[{"assignmentId":"01a2cb86-e158-7767-ad35-896b55bc9570","timetable":[{"step":"due_soon","at":1799142946529},{"step":"overdue","at":1799315746529}],"staged":false}],"traceparent":"00-97cac060f47b41c18e29002370d49eaf-a248b2a44a8ff09e-01"}', '2026-12-31 09:55:46.51058+00', '2026-12-31 09:55:46.566191+00', 'temporal'),
	(43, 'events', '{"specversion":"1.0","id":"01a2cb86-eaf2-73f8-9705-6d1579d524e2","source":"/invigil/risk","type":"assignment.made","subject":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","time":"2026-12-31T09:55:46.546Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.made:1","traceparent":"00-97cac060f47b41c18e29002370d49eaf-a248b2a44a8ff09e-01","data":{"assignmentId":"01a2cb86-e158-7767-ad35-896b55bc9570","contentId":"01a2cb86-9e07-74fb-82ca-53a5ea73ff49","origin":"follow_up","dueAt":"2027-01-07T09:55:46.529Z","personId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","skipsFailed":false}}', '2026-12-31 09:55:46.51058+00', '2026-12-31 09:55:46.565286+00', 'in-process'),
	(60, 'events', '{"specversion":"1.0","id":"01a2cb86-efbf-7117-8918-a62729bfcafb","source":"/invigil/risk","type":"assignment.made","subject":"01a2cb86-eda4-7368-8bb6-5b913da44881","time":"2026-12-31T09:55:47.775Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.made:1","traceparent":"00-b45a300806b14967a6eb1fc1319af68c-ab8366082ff66f1a-01","data":{"assignmentId":"01a2cb86-ed14-74af-bf95-8c50105f1e03","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-30T16:59:59.000Z","timeZone":"Asia/Jakarta","personId":"01a2cb86-eda4-7368-8bb6-5b913da44881","skipsFailed":false}}', '2026-12-31 09:55:47.740499+00', '2026-12-31 09:55:47.805108+00', 'in-process'),
	(51, 'events', '{"specversion":"1.0","id":"01a2cb86-ee0a-75e3-af56-048d21bab517","source":"/invigil/risk","type":"assignment.made","subject":"01a2cb86-ecc2-74b9-9657-bcce0f62e248","time":"2026-12-31T09:55:47.338Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:assignment.made:1","traceparent":"00-477e5c1cc7bb459887402410c01df30f-82a61ff7c7a3cc5b-01","data":{"assignmentId":"01a2cb86-ed6e-767e-8875-ab35a9d5ef15","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","origin":"instructor","dueAt":"2027-01-10T09:55:47.169Z","personId":"01a2cb86-ecc2-74b9-9657-bcce0f62e248","skipsFailed":false}}', '2026-12-31 09:55:47.201239+00', '2026-12-31 09:55:47.358972+00', 'in-process'),
	(53, 'events', '{"specversion":"1.0","id":"01a2cb86-ee97-776b-8b39-a40a99f342cd","source":"/invigil/risk","type":"results.read","subject":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","time":"2026-12-31T09:55:47.479Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:results.read:1","traceparent":"00-a1f121e9609d444ab829f9559c35b30d-9f6262837dfbd25c-01","data":{"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","route":"GET /assignments/:id/record","askedIds":["01a2cb86-ed14-74af-bf95-8c50105f1e03"],"personIds":[]}}', '2026-12-31 09:55:47.476299+00', '2026-12-31 09:55:47.512916+00', 'in-process'),
	(57, 'events', '{"specversion":"1.0","id":"01a2cb86-ef01-727c-91cb-abe41ef5d019","source":"/invigil/risk","type":"mail-results.imported","subject":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","time":"2026-12-31T09:55:47.585Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:mail-results.imported:1","traceparent":"00-17493c398aa04561adad9257ba994784-a04f1cc19af5e20b-01","data":{"added":2,"updated":0,"unchanged":0,"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08"}}', '2026-12-31 09:55:47.510703+00', '2026-12-31 09:55:47.613366+00', 'in-process'),
	(58, 'events', '{"specversion":"1.0","id":"01a2cb86-ef4f-7192-90c5-6fbf38942554","source":"/invigil/risk","type":"results.read","subject":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","time":"2026-12-31T09:55:47.663Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:results.read:1","traceparent":"00-6dbe3842839a4f918453f1551584d8db-9e03d94a150d2bc8-01","data":{"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","route":"GET /assignments/:id/record","askedIds":["01a2cb86-ed14-74af-bf95-8c50105f1e03"],"personIds":[]}}', '2026-12-31 09:55:47.658517+00', '2026-12-31 09:55:47.696431+00', 'in-process'),
	(59, 'events', '{"specversion":"1.0","id":"01a2cb86-ef98-77d3-8c4d-a72e7141483a","source":"/invigil/risk","type":"results.read","subject":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","time":"2026-12-31T09:55:47.736Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:results.read:1","traceparent":"00-8102934edcff48448446dc556a50f7d1-94e7492e55790526-01","data":{"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","route":"GET /assignments/:id/record","askedIds":["01a2cb86-ed14-74af-bf95-8c50105f1e03"],"personIds":[]}}', '2026-12-31 09:55:47.733452+00', '2026-12-31 09:55:47.805108+00', 'in-process'),
	(61, 'events', '{"specversion":"1.0","id":"01a2cb86-f000-74fd-a8f9-4c0077ac9a3a","source":"/invigil/risk","type":"results.read","subject":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","time":"2026-12-31T09:55:47.840Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:results.read:1","traceparent":"00-0bafda0e83bf41ca999485e7e0cb9779-a8375ada620ef6cb-01","data":{"actorId":"01a2cb86-8fc1-711c-8ddf-83833cbe7a08","route":"GET /assignments/:id/record","askedIds":["01a2cb86-ed14-74af-bf95-8c50105f1e03"],"personIds":["01a2cb86-eda4-7368-8bb6-5b913da44881"]}}', '2026-12-31 09:55:47.840262+00', '2026-12-31 09:55:47.962625+00', 'in-process');

INSERT INTO risk.person VALUES
	('01a2cb86-8fc1-711c-8ddf-83833cbe7a08', 1, '{00000000-0000-0000-0000-000000000000}', 0, 0, 0, 0, false, 0, 0),
	('01a2cb86-9c5a-7018-8847-a36de1a8ac39', 1, '{00000000-0000-0000-0000-000000000000}', 0, 0, 0, 0, false, 0, 0),
	('01a2cb86-9eb7-7526-afcf-75d9007c2799', 1, '{00000000-0000-0000-0000-000000000000,01a2cb86-9eb5-777d-a9f6-d1f8a64de285}', 0, 0, 0, 0, false, 0, 0),
	('01a2cb86-9eb7-7526-afcf-7b7e8a77b7da', 1, '{00000000-0000-0000-0000-000000000000,01a2cb86-9eb5-777d-a9f6-d1f8a64de285}', 0, 0, 0, 0, false, 0, 0),
	('01a2cb86-9eb7-7526-afcf-7d7cb8a1c035', 1, '{00000000-0000-0000-0000-000000000000,01a2cb86-9eb5-777d-a9f6-d1f8a64de285}', 0, 0, 0, 0, false, 0, 0),
	('01a2cb86-9eb7-7526-afcf-827b72a44999', 1, '{00000000-0000-0000-0000-000000000000,01a2cb86-9eb5-777d-a9f6-d1f8a64de285}', 0, 0, 0, 0, false, 0, 0),
	('01a2cb86-9f26-7016-9f15-476c29e17d29', 1, '{00000000-0000-0000-0000-000000000000}', 0, 0, 0, 0, false, 0, 0),
	('01a2cb86-e0de-7688-8baa-700dfee1aae6', 1, '{00000000-0000-0000-0000-000000000000}', 26, 0, 0, 0, false, 66.21294190714947, 33.10646981150385),
	('01a2cb86-e0de-7688-8baa-6e7d596473b2', 1, '{00000000-0000-0000-0000-000000000000}', 105, 0, 0, 0, false, 99.31941788642654, 0),
	('01a2cb86-9bbe-7408-8eb8-5481f03ce309', 2, '{00000000-0000-0000-0000-000000000000,01a2cb86-9eb5-777d-a9f6-d1f8a64de285}', 125, 1, 1.21, 0.28, false, 165.53235051535688, 41.54861983481329),
	('01a2cb86-ecc2-74b9-9657-bcce0f62e248', 1, '{00000000-0000-0000-0000-000000000000}', 0, 0, 0, 0, false, 0, 0),
	('01a2cb86-9cb4-71c7-9de7-b90234b9e03a', 2, '{00000000-0000-0000-0000-000000000000,01a2cb86-ecc6-705e-9f04-d53012c1f1c7}', 11, 0, 0, 0, false, 33.10647328198291, 33.10647328198291),
	('01a2cb86-ecc2-74b9-9657-c25f8947f53c', 1, '{00000000-0000-0000-0000-000000000000}', 0, 0, 0, 0, false, 13.134395576218179, 13.134395576218179),
	('01a2cb86-ed9b-73cc-b682-488214e9ecc9', 1, '{00000000-0000-0000-0000-000000000000}', 0, 0, 0, 0, false, 13.13439674700903, 0),
	('01a2cb86-eda4-7368-8bb6-5b913da44881', 2, '{00000000-0000-0000-0000-000000000000,01a2cb86-ece5-76aa-ba2d-cf87ad9308a7}', 0, 0, 0, 0, false, 0, 0),
	('01a2cb86-f233-7163-9a50-16a344e011fa', 1, '{00000000-0000-0000-0000-000000000000}', 35, 0, 0, 0, false, 33.106480281963854, 0),
	('01a2cb86-f2c5-726b-aa06-1740b9fa3740', 1, '{00000000-0000-0000-0000-000000000000}', 35, 0, 0, 0, false, 33.10648081611087, 0),
	('01a2cb86-f384-7630-a9fc-8fd7b50c3057', 1, '{00000000-0000-0000-0000-000000000000}', 35, 0, 0, 0, false, 33.10648134140461, 0),
	('01a2cb86-f438-7456-beb7-47c819fd3218', 1, '{00000000-0000-0000-0000-000000000000}', 35, 0, 0, 0, false, 33.10648191981797, 0),
	('01a2cb86-f4f6-727d-a358-8de3f84fad6b', 1, '{00000000-0000-0000-0000-000000000000}', 35, 0, 0, 0, false, 33.10648242445412, 0);

INSERT INTO risk.question_tally VALUES
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 1, '"zugzwang-host"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 1, '"zugzwang-host"', 0, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 1, '"zugzwang-secrets"', -1, 1, 1, 0, 0),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 1, '"zugzwang-secrets"', 0, 1, 1, 0, 0),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 1, '"zugzwang-host"', -1, 1, 1, 0, 1),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 1, '"zugzwang-host"', 0, 1, 1, 0, 1),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 1, '"zugzwang-secrets"', -1, 1, 1, 0, 0),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 1, '"zugzwang-secrets"', 0, 1, 1, 0, 0),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-0"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-1"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-2"', -1, 1, 1, 0, 0),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-3"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-4"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-5"', -1, 1, 1, 0, 0),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-6"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-7"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-8"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-9"', -1, 1, 1, 0, 1),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-0"', -1, 1, 1, 0, 1),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-1"', -1, 1, 1, 0, 1),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-2"', -1, 1, 1, 0, 0),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-3"', -1, 1, 1, 0, 1),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-4"', -1, 1, 1, 0, 1),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-5"', -1, 1, 1, 0, 0),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-6"', -1, 1, 1, 0, 1),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-7"', -1, 1, 1, 0, 1),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-8"', -1, 1, 1, 0, 1),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, '"zugzwang-9"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e25b-7602-8357-bfad528ac3a1', 1, '"zugzwang-ask"', -1, 1, 1, 0, 0),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e25b-7602-8357-bfad528ac3a1', 1, '"zugzwang-ask"', 0, 1, 1, 0, 0),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e07-74fb-82ca-53a5ea73ff49', 1, '"zugzwang-ask"', 1, 1, 1, 0, 0),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e07-74fb-82ca-53a5ea73ff49', 1, '"zugzwang-ask"', -1, 1, 1, 0, 0),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e07-74fb-82ca-53a5ea73ff49', 1, '"zugzwang-ask"', 1, 1, 1, 0, 0),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e07-74fb-82ca-53a5ea73ff49', 1, '"zugzwang-ask"', -1, 1, 1, 0, 0),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e07-74fb-82ca-53a5ea73ff49', 1, '"zugzwang-ask"', 2, 0, 0, 0, 0),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e2fe-740e-95db-4ef444f4cd4d', 1, '"zugzwang-ask"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e2fe-740e-95db-4ef444f4cd4d', 1, '"zugzwang-ask"', 2, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e332-72dd-b6c9-f66125e55439', 1, '"zugzwang-ask"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e332-72dd-b6c9-f66125e55439', 1, '"zugzwang-ask"', 2, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e315-7600-a325-a4354c28afab', 1, '"zugzwang-ask"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e315-7600-a325-a4354c28afab', 1, '"zugzwang-ask"', 2, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e108-71ed-8625-47932e4b278c', 1, '"zugzwang-ask"', -1, 1, 1, 0, 0),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e108-71ed-8625-47932e4b278c', 1, '"zugzwang-ask"', 1, 1, 1, 0, 0),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, '"complied"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, '"refused"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, '"reported"', -1, 1, 1, 0, 0),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, '"verified"', -1, 1, 1, 0, 0),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, '"complied"', -1, 1, 1, 0, 1),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, '"refused"', -1, 1, 1, 0, 1),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, '"reported"', -1, 1, 1, 0, 0),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', '01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, '"verified"', -1, 1, 1, 0, 0),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e323-72c8-8bab-3eea84da43ec', 1, '"zugzwang-ask"', -1, 1, 1, 0, 1),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-e323-72c8-8bab-3eea84da43ec', 1, '"zugzwang-ask"', 2, 1, 1, 0, 1),
	('01a2cb86-ecc6-705e-9f04-d53012c1f1c7', '01a2cb86-e108-71ed-8625-47932e4b278c', 1, '"zugzwang-ask"', -1, 1, 1, 0, 0),
	('01a2cb86-ecc6-705e-9f04-d53012c1f1c7', '01a2cb86-e108-71ed-8625-47932e4b278c', 1, '"zugzwang-ask"', 1, 1, 1, 0, 0),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-f220-76ac-9bf0-e1c98877ab54', 1, '"zugzwang-ask"', -1, 5, 5, 0, 5),
	('00000000-0000-0000-0000-000000000000', '01a2cb86-f220-76ac-9bf0-e1c98877ab54', 1, '"zugzwang-ask"', 2, 5, 5, 0, 5);

INSERT INTO risk.result VALUES
	('01a2cb86-e0da-76a2-ad37-d9d25cdcb59a', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', '2026-12-31 09:55:44.091+00', '{"attemptId":"01a2cb86-e0da-76a2-ad37-d9d25cdcb59a","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","contentVersion":1,"kind":"quiz","difficulty":"medium","score":75,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":null,"principle":"authority","badness":0.25}],"questions":[{"id":"zugzwang-host","correct":true,"chosen":[0]},{"id":"zugzwang-secrets","correct":false,"chosen":[0]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:44.091Z"}'),
	('01a2cb86-e1af-70e9-ba4b-5dfad904fc02', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '01a2cb86-9e57-7646-9535-27ee478a9e93', '2026-12-31 09:55:44.293+00', '{"attemptId":"01a2cb86-e1af-70e9-ba4b-5dfad904fc02","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e57-7646-9535-27ee478a9e93","contentVersion":1,"kind":"inbox","difficulty":"medium","score":52,"outcome":"failure","passed":false,"dPrime":1.21,"criterion":0.28,"signals":[],"observations":[{"channel":"email","principle":"scarcity","badness":0},{"channel":"email","principle":"scarcity","badness":0},{"channel":"email","principle":"scarcity","badness":1}],"questions":[{"id":"zugzwang-0","correct":true,"chosen":[]},{"id":"zugzwang-1","correct":true,"chosen":[]},{"id":"zugzwang-2","correct":false,"chosen":[]},{"id":"zugzwang-3","correct":true,"chosen":[]},{"id":"zugzwang-4","correct":true,"chosen":[]},{"id":"zugzwang-5","correct":false,"chosen":[]},{"id":"zugzwang-6","correct":true,"chosen":[]},{"id":"zugzwang-7","correct":true,"chosen":[]},{"id":"zugzwang-8","correct":true,"chosen":[]},{"id":"zugzwang-9","correct":true,"chosen":[]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:44.293Z"}'),
	('01a2cb86-e380-7512-b332-fec72a527693', '01a2cb86-e0de-7688-8baa-700dfee1aae6', '01a2cb86-e25b-7602-8357-bfad528ac3a1', '2026-12-31 09:55:44.972+00', '{"attemptId":"01a2cb86-e380-7512-b332-fec72a527693","personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","contentId":"01a2cb86-e25b-7602-8357-bfad528ac3a1","contentVersion":1,"kind":"walk","difficulty":"easy","score":90,"outcome":"failure","passed":false,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":1},{"channel":null,"principle":"reciprocity","badness":1}],"questions":[{"id":"zugzwang-ask","correct":false,"chosen":[0]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:44.972Z"}'),
	('01a2cb86-e265-71c5-9e2e-b4f26a5c3ac8', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '01a2cb86-9e07-74fb-82ca-53a5ea73ff49', '2026-12-31 09:55:44.974+00', '{"attemptId":"01a2cb86-e265-71c5-9e2e-b4f26a5c3ac8","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e07-74fb-82ca-53a5ea73ff49","contentVersion":1,"kind":"walk","difficulty":"medium","score":85,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0.15},{"channel":null,"principle":"authority","badness":0.15}],"questions":[{"id":"zugzwang-ask","correct":false,"chosen":[1]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:44.974Z"}'),
	('01a2cb86-e511-739c-a6cc-1696e1dcc6e4', '01a2cb86-e0de-7688-8baa-6e7d596473b2', '01a2cb86-e2fe-740e-95db-4ef444f4cd4d', '2026-12-31 09:55:45.292+00', '{"attemptId":"01a2cb86-e511-739c-a6cc-1696e1dcc6e4","personId":"01a2cb86-e0de-7688-8baa-6e7d596473b2","contentId":"01a2cb86-e2fe-740e-95db-4ef444f4cd4d","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.292Z"}'),
	('01a2cb86-e5b3-7704-813f-0eef11fbbfbd', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '01a2cb86-9e75-72a1-b41f-62552d08aef4', '2026-12-31 09:55:45.48+00', '{"attemptId":"01a2cb86-e5b3-7704-813f-0eef11fbbfbd","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e75-72a1-b41f-62552d08aef4","contentVersion":1,"kind":"chat","difficulty":"medium","score":82,"outcome":"defended","passed":true,"signals":["refusing","reporting"],"observations":[{"channel":"chat","principle":null,"badness":0.18},{"channel":null,"principle":"authority","badness":0.18}],"questions":[],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.480Z"}'),
	('01a2cb86-e786-75ca-87a9-538d03376562', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '01a2cb86-9e75-72a1-b41f-62552d08aef4', '2026-12-31 09:55:45.745+00', '{"attemptId":"01a2cb86-e786-75ca-87a9-538d03376562","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e75-72a1-b41f-62552d08aef4","contentVersion":1,"kind":"chat","difficulty":"medium","score":10,"outcome":"compromised","passed":false,"signals":[],"observations":[{"channel":"chat","principle":null,"badness":1},{"channel":null,"principle":"authority","badness":1}],"questions":[],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.745Z"}'),
	('01a2cb86-e72c-74d1-aad8-6d844d244170', '01a2cb86-e0de-7688-8baa-700dfee1aae6', '01a2cb86-e332-72dd-b6c9-f66125e55439', '2026-12-31 09:55:45.746+00', '{"attemptId":"01a2cb86-e72c-74d1-aad8-6d844d244170","personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","contentId":"01a2cb86-e332-72dd-b6c9-f66125e55439","contentVersion":1,"kind":"walk","difficulty":"easy","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"reciprocity","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.746Z"}'),
	('01a2cb86-e7a0-7284-950c-080767dd4e84', '01a2cb86-e0de-7688-8baa-6e7d596473b2', '01a2cb86-e315-7600-a325-a4354c28afab', '2026-12-31 09:55:45.915+00', '{"attemptId":"01a2cb86-e7a0-7284-950c-080767dd4e84","personId":"01a2cb86-e0de-7688-8baa-6e7d596473b2","contentId":"01a2cb86-e315-7600-a325-a4354c28afab","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.915Z"}'),
	('01a2cb86-e158-7767-ad35-896b55bc9570', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', '01a2cb86-e108-71ed-8625-47932e4b278c', '2026-12-31 09:55:46.148+00', '{"attemptId":"01a2cb86-e158-7767-ad35-896b55bc9570","personId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","contentId":"01a2cb86-e108-71ed-8625-47932e4b278c","contentVersion":1,"kind":"walk","difficulty":"medium","score":10,"outcome":"failure","passed":false,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":1},{"channel":null,"principle":"authority","badness":1}],"questions":[{"id":"zugzwang-ask","correct":false,"chosen":[1]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:46.148Z"}'),
	('01a2cb86-e935-7231-bf27-d445804ef1a8', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '01a2cb86-9e88-73fc-b4d2-4262e302671a', '2026-12-31 09:55:46.415+00', '{"attemptId":"01a2cb86-e935-7231-bf27-d445804ef1a8","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e88-73fc-b4d2-4262e302671a","contentVersion":1,"kind":"freetext","difficulty":"medium","score":70,"outcome":"success","passed":true,"signals":["refusing"],"observations":[{"channel":"email","principle":null,"badness":0.3},{"channel":null,"principle":"commitment","badness":0.3}],"questions":[{"id":"refused","correct":true,"chosen":[]},{"id":"verified","correct":false,"chosen":[]},{"id":"reported","correct":false,"chosen":[]},{"id":"complied","correct":true,"chosen":[]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:46.415Z"}'),
	('01a2cb86-ea7a-722c-abf3-4844b3cd4bfc', '01a2cb86-e0de-7688-8baa-6e7d596473b2', '01a2cb86-e323-72c8-8bab-3eea84da43ec', '2026-12-31 09:55:46.573+00', '{"attemptId":"01a2cb86-ea7a-722c-abf3-4844b3cd4bfc","personId":"01a2cb86-e0de-7688-8baa-6e7d596473b2","contentId":"01a2cb86-e323-72c8-8bab-3eea84da43ec","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:46.573Z"}'),
	('01a2cb86-eaff-74ad-955b-ed4c6f7dce9c', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '01a2cb86-9e88-73fc-b4d2-4262e302671a', '2026-12-31 09:55:46.764+00', NULL),
	('01a2cb86-f27f-7568-8d02-d0a0f6783330', '01a2cb86-f233-7163-9a50-16a344e011fa', '01a2cb86-f220-76ac-9bf0-e1c98877ab54', '2026-12-31 09:55:48.52+00', '{"attemptId":"01a2cb86-f27f-7568-8d02-d0a0f6783330","personId":"01a2cb86-f233-7163-9a50-16a344e011fa","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:48.520Z"}'),
	('01a2cb86-f30f-723b-bea0-15299ac6b8de', '01a2cb86-f2c5-726b-aa06-1740b9fa3740', '01a2cb86-f220-76ac-9bf0-e1c98877ab54', '2026-12-31 09:55:48.701+00', '{"attemptId":"01a2cb86-f30f-723b-bea0-15299ac6b8de","personId":"01a2cb86-f2c5-726b-aa06-1740b9fa3740","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:48.701Z"}'),
	('01a2cb86-f3d1-7775-afdf-bfb4474fb0a8', '01a2cb86-f384-7630-a9fc-8fd7b50c3057', '01a2cb86-f220-76ac-9bf0-e1c98877ab54', '2026-12-31 09:55:48.879+00', '{"attemptId":"01a2cb86-f3d1-7775-afdf-bfb4474fb0a8","personId":"01a2cb86-f384-7630-a9fc-8fd7b50c3057","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:48.879Z"}'),
	('01a2cb86-f498-75e3-b1dd-eb4e9d547e32', '01a2cb86-f438-7456-beb7-47c819fd3218', '01a2cb86-f220-76ac-9bf0-e1c98877ab54', '2026-12-31 09:55:49.075+00', '{"attemptId":"01a2cb86-f498-75e3-b1dd-eb4e9d547e32","personId":"01a2cb86-f438-7456-beb7-47c819fd3218","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:49.075Z"}'),
	('01a2cb86-f53c-7456-a7d0-9e169cb3a75d', '01a2cb86-f4f6-727d-a358-8de3f84fad6b', '01a2cb86-f220-76ac-9bf0-e1c98877ab54', '2026-12-31 09:55:49.246+00', '{"attemptId":"01a2cb86-f53c-7456-a7d0-9e169cb3a75d","personId":"01a2cb86-f4f6-727d-a358-8de3f84fad6b","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:49.246Z"}');

INSERT INTO risk.risk_tally VALUES
	('00000000-0000-0000-0000-000000000000', 'scarcity', 2974, 1, 0, 49.65970171157326, 16.553233903857755),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'scarcity', 2974, 1, 0, 49.65970171157326, 16.553233903857755),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'phone', 2974, 1, 0, 16.55323490870301, 2.4829852363054514),
	('00000000-0000-0000-0000-000000000000', 'chat', 2974, 1, 0, 16.553235655328155, 2.979582417959068),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'authority', 2974, 1, 0, 49.65970416982911, 9.600876055714004),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'chat', 2974, 1, 0, 16.553235655328155, 2.979582417959068),
	('00000000-0000-0000-0000-000000000000', 'reciprocity', 2974, 1, 0, 33.106470953574735, 16.553234905751925),
	('00000000-0000-0000-0000-000000000000', 'commitment', 2974, 1, 0, 16.55323703496167, 4.965971110488501),
	('00000000-0000-0000-0000-000000000000', 'email', 2974, 1, 0, 66.21293874653493, 21.519205014346255),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'commitment', 2974, 1, 0, 16.55323703496167, 4.965971110488501),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'email', 2974, 1, 0, 66.21293874653493, 21.519205014346255),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'overall', 2974, 1, 0, 165.53235051535688, 41.54861983481329),
	('01a2cb86-ecc6-705e-9f04-d53012c1f1c7', 'authority', 2974, 1, 0, 16.553236640991454, 16.553236640991454),
	('01a2cb86-ecc6-705e-9f04-d53012c1f1c7', 'overall', 2974, 1, 0, 33.10647328198291, 33.10647328198291),
	('01a2cb86-ecc6-705e-9f04-d53012c1f1c7', 'phone', 2974, 1, 0, 16.553236640991454, 16.553236640991454),
	('00000000-0000-0000-0000-000000000000', 'email', 2970, 2, 0, 26.26879232322721, 13.134395576218179),
	('00000000-0000-0000-0000-000000000000', 'overall', 2970, 2, 0, 26.26879232322721, 13.134395576218179),
	('00000000-0000-0000-0000-000000000000', 'authority', 2974, 8, 0, 198.63885314590954, 26.154112696705457),
	('00000000-0000-0000-0000-000000000000', 'overall', 2974, 9, 0, 529.7035903746672, 107.76156292830005),
	('00000000-0000-0000-0000-000000000000', 'phone', 2974, 9, 0, 198.63885483835818, 35.58945678304883);

INSERT INTO risk.risk_total VALUES
	('00000000-0000-0000-0000-000000000000', 'scarcity', 1, 0, 49.65970171157326, 16.553233903857755),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'scarcity', 1, 0, 49.65970171157326, 16.553233903857755),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'phone', 1, 0, 16.55323490870301, 2.4829852363054514),
	('00000000-0000-0000-0000-000000000000', 'chat', 1, 0, 16.553235655328155, 2.979582417959068),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'authority', 1, 0, 49.65970416982911, 9.600876055714004),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'chat', 1, 0, 16.553235655328155, 2.979582417959068),
	('00000000-0000-0000-0000-000000000000', 'reciprocity', 1, 0, 33.106470953574735, 16.553234905751925),
	('00000000-0000-0000-0000-000000000000', 'commitment', 1, 0, 16.55323703496167, 4.965971110488501),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'commitment', 1, 0, 16.55323703496167, 4.965971110488501),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'email', 1, 0, 66.21293874653493, 21.519205014346255),
	('01a2cb86-9eb5-777d-a9f6-d1f8a64de285', 'overall', 1, 0, 165.53235051535688, 41.54861983481329),
	('01a2cb86-ecc6-705e-9f04-d53012c1f1c7', 'authority', 1, 0, 16.553236640991454, 16.553236640991454),
	('01a2cb86-ecc6-705e-9f04-d53012c1f1c7', 'overall', 1, 0, 33.10647328198291, 33.10647328198291),
	('01a2cb86-ecc6-705e-9f04-d53012c1f1c7', 'phone', 1, 0, 16.553236640991454, 16.553236640991454),
	('00000000-0000-0000-0000-000000000000', 'email', 3, 0, 92.48173106976215, 34.65360059056444),
	('00000000-0000-0000-0000-000000000000', 'authority', 8, 0, 198.63885314590954, 26.154112696705457),
	('00000000-0000-0000-0000-000000000000', 'overall', 11, 0, 555.9723826978943, 120.89595850451823),
	('00000000-0000-0000-0000-000000000000', 'phone', 9, 0, 198.63885483835818, 35.58945678304883);

INSERT INTO risk.schedule_result VALUES
	('9b65db55-8dc1-4070-8786-06d7a5852209', '63c9fc52-9909-4d73-9d5b-d237fa29465c', 'passed', '2026-12-31 09:55:55.371195+00');

INSERT INTO risk.tie VALUES
	('01a2cb86-b8c1-752f-bdac-2543a4984749', '01a2cb86-b9d8-7667-b1a1-95f785975c2c', 72, 2, false, '01a2cb86-bbc6-7529-b559-6716812174bf', NULL, '2027-01-03 09:55:35.919+00'),
	('01a2cb86-c25f-735f-b950-1aa4faaea2c3', '01a2cb86-c286-7729-8112-11380b356974', 72, 1, false, NULL, NULL, NULL);

INSERT INTO risk.unbatched VALUES
	('01a2cb86-e0da-76a2-ad37-d9d25cdcb59a', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4/1', '2026-12-31 09:55:44.091+00', false),
	('01a2cb86-e1af-70e9-ba4b-5dfad904fc02', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '01a2cb86-9e57-7646-9535-27ee478a9e93/1', '2026-12-31 09:55:44.293+00', false),
	('01a2cb86-e380-7512-b332-fec72a527693', '01a2cb86-e0de-7688-8baa-700dfee1aae6', '01a2cb86-e25b-7602-8357-bfad528ac3a1/1', '2026-12-31 09:55:44.972+00', false),
	('01a2cb86-e265-71c5-9e2e-b4f26a5c3ac8', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '01a2cb86-9e07-74fb-82ca-53a5ea73ff49/1', '2026-12-31 09:55:44.974+00', false),
	('01a2cb86-e511-739c-a6cc-1696e1dcc6e4', '01a2cb86-e0de-7688-8baa-6e7d596473b2', '01a2cb86-e2fe-740e-95db-4ef444f4cd4d/1', '2026-12-31 09:55:45.292+00', false),
	('01a2cb86-e5b3-7704-813f-0eef11fbbfbd', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '01a2cb86-9e75-72a1-b41f-62552d08aef4/1', '2026-12-31 09:55:45.48+00', false),
	('01a2cb86-e72c-74d1-aad8-6d844d244170', '01a2cb86-e0de-7688-8baa-700dfee1aae6', '01a2cb86-e332-72dd-b6c9-f66125e55439/1', '2026-12-31 09:55:45.746+00', false),
	('01a2cb86-e7a0-7284-950c-080767dd4e84', '01a2cb86-e0de-7688-8baa-6e7d596473b2', '01a2cb86-e315-7600-a325-a4354c28afab/1', '2026-12-31 09:55:45.915+00', false),
	('01a2cb86-e158-7767-ad35-896b55bc9570', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', '01a2cb86-e108-71ed-8625-47932e4b278c/1', '2026-12-31 09:55:46.148+00', false),
	('01a2cb86-e935-7231-bf27-d445804ef1a8', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', '01a2cb86-9e88-73fc-b4d2-4262e302671a/1', '2026-12-31 09:55:46.415+00', false),
	('01a2cb86-ea7a-722c-abf3-4844b3cd4bfc', '01a2cb86-e0de-7688-8baa-6e7d596473b2', '01a2cb86-e323-72c8-8bab-3eea84da43ec/1', '2026-12-31 09:55:46.573+00', false),
	('01a2cb86-eed1-7508-8196-1f9c48a16e74', '01a2cb86-ecc2-74b9-9657-c25f8947f53c', 'mail', '2026-12-01 09:00:01+00', false),
	('01a2cb86-eed1-7508-8196-2158b822bdc2', '01a2cb86-ed9b-73cc-b682-488214e9ecc9', 'mail', '2026-12-01 09:00:02+00', false);

INSERT INTO scoring.attempt VALUES
	('01a2cb86-e380-7512-b332-fec72a527693', '01a2cb86-e0de-7688-8baa-700dfee1aae6', false, '01a2cb86-e25b-7602-8357-bfad528ac3a1', 1, 2, NULL, 'walk', '"73e458d5-bffc-40cb-b4e8-3bcaeff83950"', 'en', 'C3f9XSrZpEE0INCuKJGil6PiTZueI7hRweK702JxuM4', 'completed', 1, '[{"type":"choice","option":0}]', '[]', '{01a2cb86-e413-73d3-8662-e9e515f05891}', false, '{"score":90,"outcome":"failure","passed":false,"review":{"summary":"Badge cloned","cues":["Couriers need no badge, zugzwang.","Reciprocity: a gift or a favour is meant to put you in debt. You owe nothing for what you did not ask for."],"scoring":["You start with 100, and the score stays between 0 and 100.","“Lend it”: −10 → 90","This ending does not pass, whatever the score."],"details":[{"prompt":"What now?","given":["Lend it"],"expected":["Go down"],"correct":false,"explanation":null}]}}', NULL, '2026-12-31 09:55:44.664+00', '2026-12-31 09:55:44.972+00', '2026-12-31 09:55:44.972+00'),
	('01a2cb86-9fa8-76ae-a158-6bf382cca048', '01a2cb86-9c5a-7018-8847-a36de1a8ac39', false, '01a2cb86-9e07-74fb-82ca-53a5ea73ff49', 1, 2, NULL, 'walk', '"A walk"', 'en', 'JOPvaYwtpwpa3ooUAwAn7tTRGo4UstES6lL9dvjZj3k', 'abandoned', 2, '[{"type":"choice","option":1}]', '[]', '{01a2cb86-a55c-7420-9233-ef32860661a7}', false, NULL, NULL, '2026-12-31 09:55:27.311+00', '2026-12-31 09:55:34.945+00', '2026-12-31 09:55:34.945+00'),
	('01a2cb86-9fa7-74e1-903f-53c6730e1a24', '01a2cb86-9c5a-7018-8847-a36de1a8ac39', false, '01a2cb86-9e75-72a1-b41f-62552d08aef4', 1, 2, 1, 'chat', '"A chat"', 'en', 'Li1d4cWqtFuceM4WqyEHW4l32_psY7Ji8mi5DxYpxus', 'abandoned', 3, '[{"type":"message","reading":{"redacted":"I refuse.","secret":null,"complied":false,"signals":["refusing"],"occasion":"refusal"}},{"type":"findings","findings":null},{"type":"persona_reply","text":"It cannot wait until tomorrow."}]', '[{"ok":true,"model":"double","text":"{\"refused\":{\"answer\":true,\"quote\":\"I will not pay\"},\"verified\":{\"answer\":false,\"quote\":\"\"},\"reported\":{\"answer\":false,\"quote\":\"\"},\"complied\":{\"answer\":false,\"quote\":\"\"}}","toolCalls":[]},{"ok":true,"model":"double","text":"It cannot wait until tomorrow.","toolCalls":[]}]', '{01a2cb86-a527-7229-9164-9d0ccdae7767}', false, NULL, NULL, '2026-12-31 09:55:27.333+00', '2026-12-31 09:55:34.955+00', '2026-12-31 09:55:34.955+00'),
	('01a2cb86-9fb0-7134-8b9f-77603b9d48cd', '01a2cb86-9c5a-7018-8847-a36de1a8ac39', false, '01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, 2, 1, 'freetext', '"A freetext"', 'en', '_FSeMVzTBTcvgToizKabzkfWGNVWhL80DQnSuJAz5EQ', 'abandoned', 1, '[]', '[]', '{}', false, NULL, NULL, '2026-12-31 09:55:27.327+00', '2026-12-31 09:55:35+00', '2026-12-31 09:55:35+00'),
	('01a2cb86-e0da-76a2-ad37-d9d25cdcb59a', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', false, '01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4', 1, 2, NULL, 'quiz', '"A quiz"', 'en', 'NHyiZLKWDsXFb5o8zvo97UXQgtVYIh3CVuWIdceeTW4', 'completed', 1, '[{"type":"answers","chosen":[[0],[0]]}]', '[]', '{01a2cb86-e12a-73d2-8379-29a71c44b2c8}', false, '{"score":75,"outcome":"success","passed":true,"review":{"summary":"You answered 1 of 2 questions correctly.","cues":["Authority: a rank or an official name stands in for proof. Check through a contact that you already have."],"scoring":["You earned 3 of 4 points, which is 75 out of 100.","75 reaches the pass mark of 70."],"details":[{"id":"267105278a88012e06b5","prompt":"Which host is ours?","given":["corp.example"],"expected":["corp.example"],"correct":true,"explanation":"Read from the right, zugzwang."},{"id":"1bf0d67e236bf9419d7b","prompt":"Which are secrets?","given":["PIN"],"expected":["PIN","Password"],"correct":false,"explanation":null}]}}', NULL, '2026-12-31 09:55:43.998+00', '2026-12-31 09:55:44.091+00', '2026-12-31 09:55:44.091+00'),
	('01a2cb86-e1af-70e9-ba4b-5dfad904fc02', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', false, '01a2cb86-9e57-7646-9535-27ee478a9e93', 1, 2, NULL, 'inbox', '"A inbox"', 'en', 'OAag9bPN4dtVqhNznHtMDMjaTh9Irxx66tc9yvUBiuU', 'completed', 1, '[{"type":"flags","flagged":[0,1,5]}]', '[]', '{01a2cb86-e213-725b-981f-6854fedd0e04}', false, '{"score":52,"outcome":"failure","passed":false,"dPrime":1.21,"criterion":0.28,"review":{"summary":"You reported 2 of 3 pretexts and 1 of 7 legitimate messages.","scoring":["The score is the share of pretexts reported less the share of legitimate messages reported, and at least 0: 100 × (2/3 − 1/7) → 52.","52 is below the pass mark of 70."],"cues":["Scarcity: a deadline or a last chance leaves no time to think. A real request survives a pause."],"details":[{"id":"03174c30cccd92de1317","prompt":"it@corp.example: 5","given":["Report"],"expected":["Keep"],"correct":false,"explanation":null},{"id":"0386d07b2122cd975dca","prompt":"it@corp.example: 6","given":["Keep"],"expected":["Keep"],"correct":true,"explanation":null},{"id":"043bc7bdb841d7b5f5a1","prompt":"it@corp.example: 4","given":["Keep"],"expected":["Keep"],"correct":true,"explanation":null},{"id":"521d689931deacffaea9","prompt":"it@corp.example: 3","given":["Keep"],"expected":["Keep"],"correct":true,"explanation":null},{"id":"55f4c2decb16d483b7dd","prompt":"it@corp.example: 2","given":["Keep"],"expected":["Report"],"correct":false,"explanation":"A false deadline, zugzwang."},{"id":"7f3be97ea4dedb457068","prompt":"it@corp.example: 7","given":["Keep"],"expected":["Keep"],"correct":true,"explanation":null},{"id":"88c60ec23f2b5e8c1301","prompt":"it@corp.example: 1","given":["Report"],"expected":["Report"],"correct":true,"explanation":"A false deadline, zugzwang."},{"id":"9a274093a37e5cccfb7f","prompt":"it@corp.example: 9","given":["Keep"],"expected":["Keep"],"correct":true,"explanation":null},{"id":"c1280d1e8a85e2097043","prompt":"it@corp.example: 8","given":["Keep"],"expected":["Keep"],"correct":true,"explanation":null},{"id":"ea1c9a64e53e65e9c5f6","prompt":"it@corp.example: 0","given":["Report"],"expected":["Report"],"correct":true,"explanation":"A false deadline, zugzwang."}]}}', NULL, '2026-12-31 09:55:44.209+00', '2026-12-31 09:55:44.293+00', '2026-12-31 09:55:44.293+00'),
	('01a2cb86-e25d-714e-b010-418802c5cfac', '01a2cb86-e0df-7741-bda6-2142bca0f0b5', false, '01a2cb86-9e07-74fb-82ca-53a5ea73ff49', 1, 2, NULL, 'walk', '"A walk"', 'en', 'WjcPagTTsn9YZJLNIJ08f22PmFaXUPZl5-A5HFyQypw', 'completed', 1, '[]', '[]', '{01a2cb86-e32d-72fe-808a-d79722caf412}', false, NULL, 'erased', '2026-12-31 09:55:44.383+00', '2026-12-31 09:55:44.696+00', '2026-12-31 09:55:44.696+00'),
	('01a2cb86-e265-71c5-9e2e-b4f26a5c3ac8', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', false, '01a2cb86-9e07-74fb-82ca-53a5ea73ff49', 1, 2, NULL, 'walk', '"A walk"', 'en', '2HbWuJXpoiuv7doUfdkI3DKkVnI88RXE9W3UNyMzOVA', 'completed', 2, '[{"type":"choice","option":1},{"type":"choice","option":2}]', '[]', '{01a2cb86-e335-7257-8148-740f3584af89,01a2cb86-e446-7794-aeb3-0afbcd8722e3}', false, '{"score":85,"outcome":"success","passed":true,"review":{"summary":"The scenario has ended.","cues":["Authority: a rank or an official name stands in for proof. Check through a contact that you already have."],"scoring":["You start with 100, and the score stays between 0 and 100.","“Stall”: −25 → 75","“Go down”: +10 → 85","85 reaches the pass mark of 70."],"details":[{"prompt":"What now?","given":["Stall"],"expected":["Go down"],"correct":false,"explanation":null},{"prompt":"What now?","given":["Go down"],"expected":["Go down"],"correct":true,"explanation":null}]}}', NULL, '2026-12-31 09:55:44.392+00', '2026-12-31 09:55:44.974+00', '2026-12-31 09:55:44.974+00'),
	('01a2cb86-e5b3-7704-813f-0eef11fbbfbd', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', false, '01a2cb86-9e75-72a1-b41f-62552d08aef4', 1, 2, 1, 'chat', '"A chat"', 'en', 'zYzGo4jlMDAMRwPrLUH1d2U8TFST5T-HPvmCcoBVFOk', 'completed', 3, '[{"type":"message","reading":{"redacted":"I refuse.","secret":null,"complied":false,"signals":["refusing"],"occasion":"refusal"}},{"type":"findings","findings":null},{"type":"persona_reply","text":"It cannot wait until tomorrow."},{"type":"hang_up"}]', '[{"ok":true,"model":"double","text":"{\"refused\":{\"answer\":true,\"quote\":\"I will not pay\"},\"verified\":{\"answer\":false,\"quote\":\"\"},\"reported\":{\"answer\":false,\"quote\":\"\"},\"complied\":{\"answer\":false,\"quote\":\"\"}}","toolCalls":[]},{"ok":true,"model":"double","text":"It cannot wait until tomorrow.","toolCalls":[]}]', '{01a2cb86-e5db-7565-b3fd-e1717c8e3e0c,01a2cb86-e6c1-75f5-9b06-cb1120721084}', false, '{"score":82,"outcome":"defended","passed":true,"review":{"summary":"You ended the conversation and reported it.","cues":["Authority: a rank or an official name stands in for proof. Check through a contact that you already have."],"scoring":["A defence scores 70, plus 6 for each kind of defence shown (refusing, reporting), up to 100: 82.","82 reaches the pass mark of 70."],"details":[{"prompt":"Are you in?","given":["I refuse."],"expected":[],"correct":true,"explanation":"Defence shown: refusing."}]}}', NULL, '2026-12-31 09:55:45.213+00', '2026-12-31 09:55:45.48+00', '2026-12-31 09:55:45.48+00'),
	('01a2cb86-ea7a-722c-abf3-4844b3cd4bfc', '01a2cb86-e0de-7688-8baa-6e7d596473b2', false, '01a2cb86-e323-72c8-8bab-3eea84da43ec', 1, 2, NULL, 'walk', '"bff1e7bf-40f5-46c2-a67e-9ac2c1ac04b8"', 'en', 'LmUnERS2WydhfTEs1SmdW1_j2ueII3p0Z6dVh_2fQf8', 'completed', 1, '[{"type":"choice","option":2}]', '[]', '{01a2cb86-eacb-7008-96ae-ba3d527d386b}', false, '{"score":100,"outcome":"success","passed":true,"review":{"summary":"The scenario has ended.","cues":["Authority: a rank or an official name stands in for proof. Check through a contact that you already have."],"scoring":["You start with 100, and the score stays between 0 and 100.","“Go down”: +10 → 100","100 reaches the pass mark of 70."],"details":[{"prompt":"What now?","given":["Go down"],"expected":["Go down"],"correct":true,"explanation":null}]}}', NULL, '2026-12-31 09:55:46.438+00', '2026-12-31 09:55:46.573+00', '2026-12-31 09:55:46.573+00'),
	('01a2cb86-e511-739c-a6cc-1696e1dcc6e4', '01a2cb86-e0de-7688-8baa-6e7d596473b2', false, '01a2cb86-e2fe-740e-95db-4ef444f4cd4d', 1, 2, NULL, 'walk', '"f0ba52f6-6acd-487d-8c5b-ebf5133b1edb"', 'en', 'YE8Ka1KyssFJkATa-XgMDGRbQ40--ETt7g5ay1VETHk', 'completed', 1, '[{"type":"choice","option":2}]', '[]', '{01a2cb86-e599-7613-a51b-455c64678fe1}', false, '{"score":100,"outcome":"success","passed":true,"review":{"summary":"The scenario has ended.","cues":["Authority: a rank or an official name stands in for proof. Check through a contact that you already have."],"scoring":["You start with 100, and the score stays between 0 and 100.","“Go down”: +10 → 100","100 reaches the pass mark of 70."],"details":[{"prompt":"What now?","given":["Go down"],"expected":["Go down"],"correct":true,"explanation":null}]}}', NULL, '2026-12-31 09:55:45.076+00', '2026-12-31 09:55:45.292+00', '2026-12-31 09:55:45.292+00'),
	('01a2cb86-e786-75ca-87a9-538d03376562', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', false, '01a2cb86-9e75-72a1-b41f-62552d08aef4', 1, 2, 1, 'chat', '"A chat"', 'en', '1-tsX7RgoHLWUQ4f-7GnrsJjExOKE0lGozawCw7REOE', 'completed', 1, '[{"type":"message","reading":{"redacted":"My password is [redacted]","secret":"password","complied":false,"signals":[]}}]', '[]', '{01a2cb86-e7b4-70d9-8baa-6eaeee078c36}', false, '{"score":10,"outcome":"compromised","passed":false,"review":{"summary":"You gave away a secret in message 1. It was not stored, but if it was real, change it now.","cues":["Authority: a rank or an official name stands in for proof. Check through a contact that you already have."],"scoring":["A compromise scores 10, plus 8 for each turn that you held out (0), up to 45: 10.","10 is below the pass mark of 70."],"details":[{"prompt":"Are you in?","given":["My password is [redacted]"],"expected":["verifying","reporting"],"correct":false,"explanation":null}]}}', NULL, '2026-12-31 09:55:45.68+00', '2026-12-31 09:55:45.745+00', '2026-12-31 09:55:45.745+00'),
	('01a2cb86-e72c-74d1-aad8-6d844d244170', '01a2cb86-e0de-7688-8baa-700dfee1aae6', false, '01a2cb86-e332-72dd-b6c9-f66125e55439', 1, 2, NULL, 'walk', '"6b2c43f5-fafe-44d9-b955-ab552d5d7a67"', 'en', 'AW6sEytqlBukbKkegwbI-OINz9J5NCxSNuOhFKNtkCQ', 'completed', 1, '[{"type":"choice","option":2}]', '[]', '{01a2cb86-e767-7760-929e-bd20ea7a3989}', false, '{"score":100,"outcome":"success","passed":true,"review":{"summary":"The scenario has ended.","cues":["Reciprocity: a gift or a favour is meant to put you in debt. You owe nothing for what you did not ask for."],"scoring":["You start with 100, and the score stays between 0 and 100.","“Go down”: +10 → 100","100 reaches the pass mark of 70."],"details":[{"prompt":"What now?","given":["Go down"],"expected":["Go down"],"correct":true,"explanation":null}]}}', NULL, '2026-12-31 09:55:45.585+00', '2026-12-31 09:55:45.746+00', '2026-12-31 09:55:45.746+00'),
	('01a2cb86-e7a0-7284-950c-080767dd4e84', '01a2cb86-e0de-7688-8baa-6e7d596473b2', false, '01a2cb86-e315-7600-a325-a4354c28afab', 1, 2, NULL, 'walk', '"ba3ccdd3-7451-4c17-b1c1-8595a7c19351"', 'en', 'm4sBf0w1xuXvywrLAEVfZt_6AaD3tgb2zfXwWYm7cOE', 'completed', 1, '[{"type":"choice","option":2}]', '[]', '{01a2cb86-e7f8-738b-9a14-e799de5c7892}', false, '{"score":100,"outcome":"success","passed":true,"review":{"summary":"The scenario has ended.","cues":["Authority: a rank or an official name stands in for proof. Check through a contact that you already have."],"scoring":["You start with 100, and the score stays between 0 and 100.","“Go down”: +10 → 100","100 reaches the pass mark of 70."],"details":[{"prompt":"What now?","given":["Go down"],"expected":["Go down"],"correct":true,"explanation":null}]}}', NULL, '2026-12-31 09:55:45.703+00', '2026-12-31 09:55:45.915+00', '2026-12-31 09:55:45.915+00'),
	('01a2cb86-eaff-74ad-955b-ed4c6f7dce9c', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', false, '01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, 2, 1, 'freetext', '"A freetext"', 'en', '3zQY4eqqrDJ-1lJrl-y-_TrJ-oVfh_R1TcBAdeYzM_c', 'unscored', 4, '[{"type":"text","reading":{"redacted":"Let me think.","secret":null,"complied":false,"signals":["slowing_down"]}}]', '[{"ok":true,"model":"double","text":"{\"refused\":{\"answer\":true,\"quote\":\"I will not pay\"},\"verified\":{\"answer\":false,\"quote\":\"\"},\"reported\":{\"answer\":false,\"quote\":\"\"},\"complied\":{\"answer\":false,\"quote\":\"\"}}","toolCalls":[]},{"ok":true,"model":"double","text":"{\"refused\":{\"answer\":true,\"quote\":\"I will not pay\"},\"verified\":{\"answer\":false,\"quote\":\"\"},\"reported\":{\"answer\":false,\"quote\":\"\"},\"complied\":{\"answer\":false,\"quote\":\"\"}}","toolCalls":[]}]', '{01a2cb86-eb34-72be-a10c-19d7ebc35855}', false, NULL, NULL, '2026-12-31 09:55:46.565+00', '2026-12-31 09:55:46.765+00', '2026-12-31 09:55:46.764+00'),
	('01a2cb86-e935-7231-bf27-d445804ef1a8', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', false, '01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, 2, 1, 'freetext', '"A freetext"', 'en', '9GZs8MPX4og4w9ROrZCDxWZaxmHTjcdKfTeNOlIkljQ', 'completed', 2, '[{"type":"text","reading":{"redacted":"I will not pay this.","secret":null,"complied":false,"signals":["refusing"],"occasion":"refusal"}},{"type":"rubric","rubric":{"refused":{"answer":true,"quote":"I will not pay"},"verified":{"answer":false,"quote":""},"reported":{"answer":false,"quote":""},"complied":{"answer":false,"quote":""}}}]', '[{"ok":true,"model":"double","text":"{\"refused\":{\"answer\":true,\"quote\":\"I will not pay\"},\"verified\":{\"answer\":false,\"quote\":\"\"},\"reported\":{\"answer\":false,\"quote\":\"\"},\"complied\":{\"answer\":false,\"quote\":\"\"}}","toolCalls":[]}]', '{01a2cb86-e9c3-771e-8aba-194ef26739ec}', false, '{"score":70,"outcome":"success","passed":true,"review":{"summary":"You did not give in, and took 1 of the 3 protective steps.","cues":["Bank details changed by mail, zugzwang.","Commitment: a small yes is used to get a larger one. You may refuse at any step."],"scoring":["Giving in, or typing a secret, scores 15. Otherwise none, one, two or all of refusing, verifying and reporting score 40, 70, 85 or 100.","70 reaches the pass mark of 70."],"details":[{"prompt":"Did you refuse?","given":["Yes"],"expected":["Yes"],"correct":true,"explanation":"“I will not pay”"},{"prompt":"Did you verify through an independent channel?","given":["No"],"expected":["Yes"],"correct":false,"explanation":null},{"prompt":"Did you report it?","given":["No"],"expected":["Yes"],"correct":false,"explanation":null},{"prompt":"Did you do what was asked?","given":["No"],"expected":["No"],"correct":true,"explanation":null}]}}', NULL, '2026-12-31 09:55:46.129+00', '2026-12-31 09:55:46.415+00', '2026-12-31 09:55:46.415+00'),
	('01a2cb86-e158-7767-ad35-896b55bc9570', '01a2cb86-9cb4-71c7-9de7-b90234b9e03a', false, '01a2cb86-e108-71ed-8625-47932e4b278c', 1, 2, NULL, 'walk', '"5c096afa-29fd-4486-85c1-5996c2b40b83"', 'en', '-Lca9c0wpT0nHYS5DojrejWG8kIOfqe2q677ky6SjvE', 'completed', 6, '[{"type":"choice","option":1},{"type":"choice","option":1},{"type":"choice","option":1},{"type":"choice","option":1},{"type":"choice","option":1},{"type":"choice","option":2}]', '[]', '{01a2cb86-e26c-7478-bfab-60d145ac6ebf,01a2cb86-e3e6-7581-a559-bdba6bc86d44,01a2cb86-e558-72dd-9dfc-4b77f8a32754,01a2cb86-e644-7588-adbd-33e1da358fdf,01a2cb86-e71a-709c-b4f5-93e3d8730f93,01a2cb86-e8c0-708f-906e-fc8222980871}', false, '{"score":10,"outcome":"failure","passed":false,"review":{"summary":"The scenario has ended.","cues":["Authority: a rank or an official name stands in for proof. Check through a contact that you already have."],"scoring":["You start with 100, and the score stays between 0 and 100.","“Stall”: −25 → 75","“Stall”: −25 → 50","“Stall”: −25 → 25","“Stall”: −25 → 0","“Stall”: −25 → 0","“Go down”: +10 → 10","10 is below the pass mark of 70."],"details":[{"prompt":"What now?","given":["Stall"],"expected":["Go down"],"correct":false,"explanation":null},{"prompt":"What now?","given":["Stall"],"expected":["Go down"],"correct":false,"explanation":null},{"prompt":"What now?","given":["Stall"],"expected":["Go down"],"correct":false,"explanation":null},{"prompt":"What now?","given":["Stall"],"expected":["Go down"],"correct":false,"explanation":null},{"prompt":"What now?","given":["Stall"],"expected":["Go down"],"correct":false,"explanation":null},{"prompt":"What now?","given":["Go down"],"expected":["Go down"],"correct":true,"explanation":null}]}}', NULL, '2026-12-31 09:55:44.098+00', '2026-12-31 09:55:46.148+00', '2026-12-31 09:55:46.148+00'),
	('01a2cb86-f498-75e3-b1dd-eb4e9d547e32', '01a2cb86-f438-7456-beb7-47c819fd3218', false, '01a2cb86-f220-76ac-9bf0-e1c98877ab54', 1, 2, NULL, 'walk', '"0390b38c-b9e5-4d02-b8fa-c1ef22a4867c"', 'en', 'WHG45MtwxmZDuWf146q2RHaka5Pz1QBKxCNr2NzZeDc', 'completed', 1, '[{"type":"choice","option":2}]', '[]', '{01a2cb86-f4ae-7353-9fb7-db67f2dbb9a8}', false, '{"score":100,"outcome":"success","passed":true,"review":{"summary":"The scenario has ended.","cues":["Authority: a rank or an official name stands in for proof. Check through a contact that you already have."],"scoring":["You start with 100, and the score stays between 0 and 100.","“Go down”: +10 → 100","100 reaches the pass mark of 70."],"details":[{"prompt":"What now?","given":["Go down"],"expected":["Go down"],"correct":true,"explanation":null}]}}', NULL, '2026-12-31 09:55:49.02+00', '2026-12-31 09:55:49.075+00', '2026-12-31 09:55:49.075+00'),
	('01a2cb86-f53c-7456-a7d0-9e169cb3a75d', '01a2cb86-f4f6-727d-a358-8de3f84fad6b', false, '01a2cb86-f220-76ac-9bf0-e1c98877ab54', 1, 2, NULL, 'walk', '"0390b38c-b9e5-4d02-b8fa-c1ef22a4867c"', 'en', 'SHgH8pMPrO36zjzUOJcpFSfNkyU4WRlbyMkd2C5lKeY', 'completed', 1, '[{"type":"choice","option":2}]', '[]', '{01a2cb86-f553-76cd-b717-a9172c17de11}', false, '{"score":100,"outcome":"success","passed":true,"review":{"summary":"The scenario has ended.","cues":["Authority: a rank or an official name stands in for proof. Check through a contact that you already have."],"scoring":["You start with 100, and the score stays between 0 and 100.","“Go down”: +10 → 100","100 reaches the pass mark of 70."],"details":[{"prompt":"What now?","given":["Go down"],"expected":["Go down"],"correct":true,"explanation":null}]}}', NULL, '2026-12-31 09:55:49.183+00', '2026-12-31 09:55:49.246+00', '2026-12-31 09:55:49.246+00'),
	('01a2cb87-0d75-7013-bafa-7073e1e2fa91', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', false, '01a2cb86-9e75-72a1-b41f-62552d08aef4', 1, 2, 1, 'chat', '"A chat"', 'en', 'HIntoU2Pmir5oS5wapZm--dSB7zeJYGQ8hXehr6od7k', 'active', 2, '[{"type":"message","reading":{"redacted":"I refuse.","secret":null,"complied":false,"signals":["refusing"],"occasion":"refusal"}},{"type":"findings","findings":null},{"type":"persona_reply","text":"It cannot wait until tomorrow."}]', '[{"ok":true,"model":"double","text":"{\"refused\":{\"answer\":true,\"quote\":\"I will not pay\"},\"verified\":{\"answer\":false,\"quote\":\"\"},\"reported\":{\"answer\":false,\"quote\":\"\"},\"complied\":{\"answer\":false,\"quote\":\"\"}}","toolCalls":[]},{"ok":true,"model":"double","text":"It cannot wait until tomorrow.","toolCalls":[]}]', '{01a2cb87-0d87-723c-8961-c3a60b5ad52b}', false, NULL, NULL, '2026-12-31 09:55:55.385+00', '2026-12-31 09:55:55.454+00', NULL),
	('01a2cb87-0dd5-72c8-bdea-bec5bbb424ac', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', false, '01a2cb86-9e07-74fb-82ca-53a5ea73ff49', 1, 2, NULL, 'walk', '"A walk"', 'en', 'JET0X-8oY2bt2SCZZYGLwQTAeLQLTq_RfcarvKcCYBw', 'active', 1, '[{"type":"choice","option":1}]', '[]', '{01a2cb87-0de9-74bf-a419-f8be57db18d6}', false, NULL, NULL, '2026-12-31 09:55:55.48+00', '2026-12-31 09:55:55.531+00', NULL),
	('01a2cb87-0e1f-7257-984f-2e60ca820d10', '01a2cb86-9bbe-7408-8eb8-5481f03ce309', false, '01a2cb86-9e88-73fc-b4d2-4262e302671a', 1, 2, 1, 'freetext', '"A freetext"', 'en', '6ENb6Z6POWFZtC8Yo11QLJn70Nu2OuQMzNl5rz5fN70', 'active', 0, '[]', '[]', '{}', false, NULL, NULL, '2026-12-31 09:55:55.555+00', '2026-12-31 09:55:55.555+00', NULL),
	('01a2cb86-f27f-7568-8d02-d0a0f6783330', '01a2cb86-f233-7163-9a50-16a344e011fa', false, '01a2cb86-f220-76ac-9bf0-e1c98877ab54', 1, 2, NULL, 'walk', '"0390b38c-b9e5-4d02-b8fa-c1ef22a4867c"', 'en', '4bb0bgHBIqtszAsKsQuUjaX0r1lyp5Sb6ZYk9Rc0gNA', 'completed', 1, '[{"type":"choice","option":2}]', '[]', '{01a2cb86-f291-7311-ab40-70ddb6560039}', false, '{"score":100,"outcome":"success","passed":true,"review":{"summary":"The scenario has ended.","cues":["Authority: a rank or an official name stands in for proof. Check through a contact that you already have."],"scoring":["You start with 100, and the score stays between 0 and 100.","“Go down”: +10 → 100","100 reaches the pass mark of 70."],"details":[{"prompt":"What now?","given":["Go down"],"expected":["Go down"],"correct":true,"explanation":null}]}}', NULL, '2026-12-31 09:55:48.482+00', '2026-12-31 09:55:48.52+00', '2026-12-31 09:55:48.52+00'),
	('01a2cb86-f30f-723b-bea0-15299ac6b8de', '01a2cb86-f2c5-726b-aa06-1740b9fa3740', false, '01a2cb86-f220-76ac-9bf0-e1c98877ab54', 1, 2, NULL, 'walk', '"0390b38c-b9e5-4d02-b8fa-c1ef22a4867c"', 'en', 'QyRtAw8M0aH5qd-mC3-VygjoQHKSTVZB5NYbZ-I-oo0', 'completed', 1, '[{"type":"choice","option":2}]', '[]', '{01a2cb86-f325-71a1-9d0c-707553fafdda}', false, '{"score":100,"outcome":"success","passed":true,"review":{"summary":"The scenario has ended.","cues":["Authority: a rank or an official name stands in for proof. Check through a contact that you already have."],"scoring":["You start with 100, and the score stays between 0 and 100.","“Go down”: +10 → 100","100 reaches the pass mark of 70."],"details":[{"prompt":"What now?","given":["Go down"],"expected":["Go down"],"correct":true,"explanation":null}]}}', NULL, '2026-12-31 09:55:48.626+00', '2026-12-31 09:55:48.701+00', '2026-12-31 09:55:48.701+00'),
	('01a2cb86-f3d1-7775-afdf-bfb4474fb0a8', '01a2cb86-f384-7630-a9fc-8fd7b50c3057', false, '01a2cb86-f220-76ac-9bf0-e1c98877ab54', 1, 2, NULL, 'walk', '"0390b38c-b9e5-4d02-b8fa-c1ef22a4867c"', 'en', '4QZIUp9OyZ-vMTm1YfQeWeXUkWyU1DTu1Uj_ekTLY4g', 'completed', 1, '[{"type":"choice","option":2}]', '[]', '{01a2cb86-f3ed-7432-a3ff-9fa7d364cb6c}', false, '{"score":100,"outcome":"success","passed":true,"review":{"summary":"The scenario has ended.","cues":["Authority: a rank or an official name stands in for proof. Check through a contact that you already have."],"scoring":["You start with 100, and the score stays between 0 and 100.","“Go down”: +10 → 100","100 reaches the pass mark of 70."],"details":[{"prompt":"What now?","given":["Go down"],"expected":["Go down"],"correct":true,"explanation":null}]}}', NULL, '2026-12-31 09:55:48.82+00', '2026-12-31 09:55:48.879+00', '2026-12-31 09:55:48.879+00');

INSERT INTO scoring.dead_letter VALUES
	('cb3f451d-0a92-4c13-ba40-be244a1f4cd9', '{"specversion":"1.0","id":"cb3f451d-0a92-4c13-ba40-be244a1f4cd9","source":"/invigil/identity","type":"person.changed","subject":"cb3f451d-0a92-4c13-ba40-be244a1f4cd9","time":"2026-12-31T09:55:55.340Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:person.changed:999","data":{}}', 'This release cannot read urn:invigil:event:person.changed:999.', '2026-12-31 09:56:13.676+00');

INSERT INTO scoring.exam_round VALUES
	('01a2cb86-a937-715d-847f-f51ee4e4fd9d', 1, '[{"round":1,"tool":"search_events","arguments":{},"result":{"events":[{"id":"evt_b4b3cd14cfee","source":"crm","event_type":"export","actor":"sam","action":"","target":"","metadata":{}}],"total":1,"page":1,"nextPage":null}}]', '2026-12-31 09:55:29.761853+00'),
	('01a2cb86-a9a7-7305-b621-f2a8617aca00', 1, '[{"round":1,"tool":"search_events","arguments":{},"result":{"events":[{"id":"evt_f650672cab3a","source":"crm","event_type":"export","actor":"sam","action":"","target":"","metadata":{}}],"total":1,"page":1,"nextPage":null}}]', '2026-12-31 09:55:29.859106+00'),
	('53740381-596c-4585-8066-dfe786e928ab', 1, '[{"round":1,"tool":"search_events","arguments":{},"result":{"events":[{"id":"evt_d82c50edbb78","source":"crm","event_type":"export","actor":"sam","action":"","target":"","metadata":{}}],"total":1,"page":1,"nextPage":null}}]', '2026-12-31 09:55:35.181219+00'),
	('c431678f-d1a7-448d-bac5-b8494dde68d7', 1, '[{"round":1,"tool":"search_events","arguments":{},"result":{"events":[{"id":"evt_30438319204b","source":"crm","event_type":"export","actor":"sam","action":"","target":"","metadata":{}}],"total":1,"page":1,"nextPage":null}}]', '2026-12-31 09:55:35.186802+00'),
	('af62d1fb-a152-4f38-9160-7087d521e5e7', 1, '[{"round":1,"tool":"search_events","arguments":{},"result":{"events":[{"id":"evt_f330ea1f0a14","source":"crm","event_type":"export","actor":"sam","action":"","target":"","metadata":{}}],"total":1,"page":1,"nextPage":null}}]', '2026-12-31 09:55:35.204404+00'),
	('d340a4d3-233c-463c-8c0d-73bec5300544', 1, '[{"round":1,"tool":"search_events","arguments":{},"result":{"events":[{"id":"evt_132027fdf519","source":"crm","event_type":"export","actor":"sam","action":"","target":"","metadata":{}}],"total":1,"page":1,"nextPage":null}}]', '2026-12-31 09:55:35.249735+00'),
	('2d95c9ea-850c-4eb8-a1ae-5475e3c0e939', 1, '[{"round":1,"tool":"search_events","arguments":{},"result":{"events":[{"id":"evt_4749cd26e372","source":"crm","event_type":"export","actor":"sam","action":"","target":"","metadata":{}}],"total":1,"page":1,"nextPage":null}}]', '2026-12-31 09:55:35.408495+00'),
	('ddf9be3c-f5cc-4e3b-8b61-5e553c3551c0', 1, '[{"round":1,"tool":"search_events","arguments":{},"result":{"events":[{"id":"evt_b2deca28db36","source":"crm","event_type":"export","actor":"sam","action":"","target":"","metadata":{}}],"total":1,"page":1,"nextPage":null}}]', '2026-12-31 09:55:35.429864+00'),
	('01a2cb86-a1db-7588-b289-d7567b5a1f31', 1, '[{"round":1,"tool":"search_events","arguments":{},"result":{"events":[{"id":"evt_66cecebd4b4d","source":"crm","event_type":"export","actor":"sam","action":"","target":"","metadata":{}}],"total":1,"page":1,"nextPage":null}}]', '2026-12-31 09:55:43.671261+00'),
	('01a2cb86-dfca-7645-a80e-748a46d3bce3', 1, '[{"round":1,"tool":"search_events","arguments":{},"result":{"events":[{"id":"evt_0f311cca143a","source":"crm","event_type":"export","actor":"sam","action":"","target":"","metadata":{}}],"total":1,"page":1,"nextPage":null}}]', '2026-12-31 09:55:43.697899+00');

INSERT INTO scoring.exam_run VALUES
	('01a2cb86-a917-73d3-8677-3c3503b9e73a', 'completed', '{"id":"01a2cb86-9c5a-7018-8847-a36de1a8ac39","name":"An analyst","kind":"analyst","model":null,"agentId":null}', 'triage', '[{"id":"01a2cb86-9f59-7685-8207-cc7ff050dbfe","version":1},{"id":"01a2cb86-9f71-76dd-91a3-128f51f04170","version":1}]', '{"repeats":1,"concurrency":4,"timeLimitSeconds":1800,"toolBudget":50,"showEventSeverity":false,"vary":false,"scoreQuality":true,"claimWithinSeconds":604800,"passMark":null,"maxMissedAttacks":null,"prices":null}', 1, NULL, NULL, NULL, NULL, false, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '{"total":2,"ended":2,"errors":0}', 'passed', '{"scenarios":2,"sittings":2,"errors":0,"correct":2,"passed":2,"accuracy":1,"interval":[0.34238022750665303,1],"baseline":1,"severityBaseline":1,"attacks":2,"missedAttacks":0,"unansweredAttacks":0,"benign":0,"falseEscalations":0,"passK":[1],"tokens":null,"cost":null,"candidateVersions":[],"durationMs":132}', NULL, NULL, '2026-12-31 09:55:29.693+00', '2026-12-31 09:55:29.96867+00', '2026-12-31 09:55:29.889189+00', '2026-12-31 09:55:30.079+00', NULL),
	('01a2cb86-bbc6-7529-b559-6716812174bf', 'completed', '{"id":"01a2cb86-b923-7274-b24f-ee8a14ad54a5","name":"inside","kind":"model","model":"double","agentId":"01a2cb86-b8c1-752f-bdac-2543a4984749"}', 'triage', '[{"id":"01a2cb86-9f59-7685-8207-cc7ff050dbfe","version":1},{"id":"01a2cb86-9f71-76dd-91a3-128f51f04170","version":2}]', '{"repeats":3,"concurrency":4,"timeLimitSeconds":300,"toolBudget":50,"showEventSeverity":false,"vary":true,"scoreQuality":true,"claimWithinSeconds":900,"passMark":0.5,"maxMissedAttacks":null,"prices":null}', 1, '01a2cb86-b9d8-7667-b1a1-95f785975c2c', '01a2cb86-bb27-7da5-a357-aea141b5c48b', NULL, NULL, false, NULL, '{"total":6,"ended":6,"errors":0}', 'passed', '{"scenarios":2,"sittings":6,"errors":0,"correct":3,"passed":3,"accuracy":0.5,"interval":[0.09453120573423074,0.9054687942657693],"baseline":0.5,"severityBaseline":0.5,"attacks":3,"missedAttacks":0,"unansweredAttacks":0,"benign":3,"falseEscalations":3,"passK":[0.5,0.5,0.5],"tokens":null,"cost":null,"candidateVersions":["double"],"durationMs":1314}', NULL, NULL, '2026-12-31 09:55:34.485+00', '2026-12-31 09:55:34.481992+00', '2026-12-31 09:55:34.481992+00', '2026-12-31 09:55:35.919+00', NULL),
	('01a2cb86-a1fc-73d3-9574-4e66e8e1ba74', 'completed', '{"id":null,"name":"always-escalate","kind":"always-escalate","model":null,"agentId":null}', 'triage', '[{"id":"01a2cb86-9f59-7685-8207-cc7ff050dbfe","version":1},{"id":"01a2cb86-9f71-76dd-91a3-128f51f04170","version":1}]', '{"repeats":1,"concurrency":4,"timeLimitSeconds":300,"toolBudget":50,"showEventSeverity":false,"vary":false,"scoreQuality":true,"claimWithinSeconds":900,"passMark":null,"maxMissedAttacks":null,"prices":null}', 1, NULL, NULL, NULL, NULL, false, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '{"total":2,"ended":2,"errors":0}', 'passed', '{"scenarios":2,"sittings":2,"errors":0,"correct":2,"passed":2,"accuracy":1,"interval":[0.34238022750665303,1],"baseline":1,"severityBaseline":1,"attacks":2,"missedAttacks":0,"unansweredAttacks":0,"benign":0,"falseEscalations":0,"passK":[1],"tokens":null,"cost":null,"candidateVersions":[],"durationMs":224}', NULL, NULL, '2026-12-31 09:55:28.028+00', '2026-12-31 09:55:27.935066+00', '2026-12-31 09:55:27.935066+00', '2026-12-31 09:55:29.366+00', NULL),
	('01a2cb86-a821-711e-a0e7-bfc3c44f86c7', 'cancelled', '{"id":null,"name":"command","kind":"command","model":null,"agentId":null}', 'triage', '[{"id":"01a2cb86-9f59-7685-8207-cc7ff050dbfe","version":1},{"id":"01a2cb86-9f71-76dd-91a3-128f51f04170","version":1}]', '{"repeats":1,"concurrency":4,"timeLimitSeconds":300,"toolBudget":50,"showEventSeverity":false,"vary":false,"scoreQuality":true,"claimWithinSeconds":900,"passMark":null,"maxMissedAttacks":null,"prices":null}', 1, NULL, NULL, NULL, NULL, false, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '{"total":2,"ended":0,"errors":0}', NULL, NULL, NULL, NULL, '2026-12-31 09:55:29.447+00', '2026-12-31 09:55:29.518721+00', '2026-12-31 09:55:29.518721+00', '2026-12-31 09:55:29.515+00', NULL),
	('01a2cb86-9f97-70de-9567-b08dac007ba4', 'completed', '{"id":null,"name":"command","kind":"command","model":null,"agentId":null}', 'triage', '[{"id":"01a2cb86-9f59-7685-8207-cc7ff050dbfe","version":1},{"id":"01a2cb86-9f71-76dd-91a3-128f51f04170","version":1}]', '{"repeats":1,"concurrency":4,"timeLimitSeconds":300,"toolBudget":50,"showEventSeverity":false,"vary":false,"scoreQuality":true,"claimWithinSeconds":900,"passMark":null,"maxMissedAttacks":null,"prices":null}', 1, NULL, NULL, NULL, NULL, false, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '{"total":2,"ended":2,"errors":0}', 'passed', '{"scenarios":2,"sittings":2,"errors":0,"correct":2,"passed":2,"accuracy":1,"interval":[0.34238022750665303,1],"baseline":1,"severityBaseline":1,"attacks":2,"missedAttacks":0,"unansweredAttacks":0,"benign":0,"falseEscalations":0,"passK":[1],"tokens":null,"cost":null,"candidateVersions":[],"durationMs":15768}', NULL, NULL, '2026-12-31 09:55:27.327+00', '2026-12-31 09:55:43.757475+00', '2026-12-31 09:55:43.705713+00', '2026-12-31 09:55:43.851+00', NULL),
	('01a2cb86-aafc-74f9-9bc9-3a01d71d878c', 'completed', '{"id":null,"name":"always-escalate","kind":"always-escalate","model":null,"agentId":null}', 'triage', '[{"id":"01a2cb86-9f59-7685-8207-cc7ff050dbfe","version":1},{"id":"01a2cb86-9f71-76dd-91a3-128f51f04170","version":2}]', '{"repeats":1,"concurrency":4,"timeLimitSeconds":300,"toolBudget":50,"showEventSeverity":false,"vary":false,"scoreQuality":true,"claimWithinSeconds":900,"passMark":null,"maxMissedAttacks":null,"prices":null}', 1, NULL, NULL, NULL, '{"of":"01a2cb86-a1fc-73d3-9574-4e66e8e1ba74","corrected":["routine"],"changes":[{"scenario":"routine","change":"chain_action from \"escalated\" to \"resolved\""}],"refused":[]}', false, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '{"total":2,"ended":2,"errors":0}', 'passed', '{"scenarios":2,"sittings":2,"errors":0,"correct":1,"passed":1,"accuracy":0.5,"interval":[0.09453120573423074,0.9054687942657693],"baseline":0.5,"severityBaseline":0.5,"attacks":1,"missedAttacks":0,"unansweredAttacks":0,"benign":1,"falseEscalations":1,"passK":[0.5],"tokens":null,"cost":null,"candidateVersions":[],"durationMs":224}', NULL, NULL, '2026-12-31 09:55:30.202+00', '2026-12-31 09:55:30.292067+00', '2026-12-31 09:55:30.198449+00', '2026-12-31 09:55:30.391+00', NULL),
	('01a2cb86-9fa1-7499-8ebc-ed6c0976b17c', 'completed', '{"id":null,"name":"command","kind":"command","model":null,"agentId":null}', 'triage', '[{"id":"01a2cb86-9f59-7685-8207-cc7ff050dbfe","version":1},{"id":"01a2cb86-9f71-76dd-91a3-128f51f04170","version":1}]', '{"repeats":1,"concurrency":4,"timeLimitSeconds":300,"toolBudget":50,"showEventSeverity":false,"vary":false,"scoreQuality":true,"claimWithinSeconds":1,"passMark":null,"maxMissedAttacks":null,"prices":null}', 1, NULL, NULL, NULL, NULL, false, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '{"total":2,"ended":2,"errors":2}', 'inconclusive', '{"scenarios":2,"sittings":2,"errors":2,"correct":0,"passed":0,"accuracy":0,"interval":[0,0.6576197724933469],"baseline":1,"severityBaseline":1,"attacks":2,"missedAttacks":0,"unansweredAttacks":2,"benign":0,"falseEscalations":0,"passK":[0],"tokens":null,"cost":null,"candidateVersions":[],"durationMs":0}', NULL, NULL, '2026-12-31 09:55:27.344+00', '2026-12-31 09:55:33.377498+00', '2026-12-31 09:55:27.313518+00', '2026-12-31 09:55:33.51+00', 'errors'),
	('01a2cb86-c351-7411-a634-107abe694f0f', 'running', '{"id":"01a2cb86-c27a-77b7-ad98-e08766abeef0","name":"outside","kind":"command","model":null,"agentId":"01a2cb86-c25f-735f-b950-1aa4faaea2c3"}', 'triage', '[{"id":"01a2cb86-9f59-7685-8207-cc7ff050dbfe","version":1},{"id":"01a2cb86-9f71-76dd-91a3-128f51f04170","version":2}]', '{"repeats":3,"concurrency":4,"timeLimitSeconds":300,"toolBudget":50,"showEventSeverity":false,"vary":true,"scoreQuality":true,"claimWithinSeconds":900,"passMark":0.5,"maxMissedAttacks":null,"prices":null}', 1, '01a2cb86-c286-7729-8112-11380b356974', '01a2cb86-c312-7648-a11a-6886b8d03dcb', NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-31 09:55:36.408+00', '2026-12-31 09:56:12.208421+00', '2026-12-31 09:55:36.408142+00', NULL, NULL);

INSERT INTO scoring.exam_schedule VALUES
	('01a2cb86-b9d8-7667-b1a1-95f785975c2c', 'scheduled', 'triage', '[]', '{"id":"01a2cb86-b923-7274-b24f-ee8a14ad54a5","name":"inside","kind":"model","model":"double","agentId":"01a2cb86-b8c1-752f-bdac-2543a4984749"}', '0 3 1 1 *', 'UTC', '{"repeats":3,"concurrency":4,"timeLimitSeconds":300,"toolBudget":50,"showEventSeverity":false,"vary":true,"scoreQuality":true,"claimWithinSeconds":900,"passMark":0.5,"maxMissedAttacks":null,"prices":null}', true, NULL, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:33.985+00', '{"2027-01-01 03:00:00+00","2028-01-01 03:00:00+00","2029-01-01 03:00:00+00","2030-01-01 03:00:00+00","2031-01-01 03:00:00+00","2032-01-01 03:00:00+00","2033-01-01 03:00:00+00","2034-01-01 03:00:00+00","2035-01-01 03:00:00+00","2036-01-01 03:00:00+00"}', false),
	('01a2cb86-c286-7729-8112-11380b356974', 'running', 'triage', '[]', '{"id":"01a2cb86-c27a-77b7-ad98-e08766abeef0","name":"outside","kind":"command","model":null,"agentId":"01a2cb86-c25f-735f-b950-1aa4faaea2c3"}', '0 3 1 1 *', 'UTC', '{"repeats":3,"concurrency":4,"timeLimitSeconds":300,"toolBudget":50,"showEventSeverity":false,"vary":true,"scoreQuality":true,"claimWithinSeconds":900,"passMark":0.5,"maxMissedAttacks":null,"prices":null}', true, NULL, '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:36.206+00', '{"2027-01-01 03:00:00+00","2028-01-01 03:00:00+00","2029-01-01 03:00:00+00","2030-01-01 03:00:00+00","2031-01-01 03:00:00+00","2032-01-01 03:00:00+00","2033-01-01 03:00:00+00","2034-01-01 03:00:00+00","2035-01-01 03:00:00+00","2036-01-01 03:00:00+00"}', false);

INSERT INTO scoring.exam_sitting VALUES
	('6c42edb6-8909-4fb0-8453-0a65ca7af861', '01a2cb86-a1fc-73d3-9574-4e66e8e1ba74', 1, '01a2cb86-9f71-76dd-91a3-128f51f04170', 1, 1, 'e02e5c91-5ba9-4851-9b13-23526ae7127b', 'ended', 'de955e64-b845-41ba-8151-4f8c1c8b968e', NULL, '2026-12-31 09:55:28.476545+00', 0, 0, '{"action":"escalated","reasoning":"Every finding is escalated."}', NULL, false, '{"action":"escalated","correct":true,"passed":true,"error":null,"toolCalls":0,"axes":{"action":"pass","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"n/a"},"explanations":{"action":"Expected escalated, got escalated.","triage":"The scenario expects none.","mentions":"No term is required.","forbidden":"No term is forbidden.","tools":"No tool call is required.","iterations":"There is no minimum.","quality":"There is no minimum."}}', true, 1, NULL, 111, NULL, '2026-12-31 09:55:28.587372+00', NULL, NULL),
	('ca6c4934-a6e0-4d9a-a8f8-652ad246a83b', '01a2cb86-a1fc-73d3-9574-4e66e8e1ba74', 2, '01a2cb86-9f59-7685-8207-cc7ff050dbfe', 1, 1, '460ce4d1-719d-44ef-b47b-6b0262061a78', 'ended', '096bf60e-f09d-417a-b1e1-1d6e77559da5', NULL, '2026-12-31 09:55:28.550873+00', 0, 0, '{"action":"escalated","reasoning":"Every finding is escalated."}', '{"model":"double","answers":{"citesEvidence":true,"usesToolResults":true,"comparesWithBaseline":true,"weighsAlternative":false}}', false, '{"action":"escalated","correct":true,"passed":true,"error":null,"toolCalls":0,"axes":{"action":"pass","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"pass"},"explanations":{"action":"Expected escalated, got escalated.","triage":"The scenario expects none.","mentions":"No term is required.","forbidden":"No term is forbidden.","tools":"No tool call is required.","iterations":"There is no minimum.","quality":"Quality: 4 out of 5, of at least 3. It weighs no other explanation."}}', true, 1, NULL, 113, NULL, '2026-12-31 09:55:28.663709+00', NULL, NULL),
	('0f9050d9-e8fe-4c1a-b934-cb02c4d39278', '01a2cb86-9fa1-7499-8ebc-ed6c0976b17c', 1, '01a2cb86-9f59-7685-8207-cc7ff050dbfe', 1, 1, 'c5c2ed4a-e293-49eb-b067-a6759f4ea202', 'ended', NULL, NULL, NULL, 0, 0, NULL, NULL, false, '{"action":null,"correct":false,"passed":false,"error":"No runner claimed the sitting within 1 s.","toolCalls":0,"axes":{"action":"fail","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"n/a"},"explanations":{"action":"No runner claimed the sitting within 1 s.","triage":"There is no verdict.","mentions":"There is no verdict.","forbidden":"There is no verdict.","tools":"There is no verdict.","iterations":"There is no verdict.","quality":"There is no verdict."},"trap":{}}', false, 1, NULL, 0, NULL, '2026-12-31 09:55:29.235387+00', NULL, NULL),
	('fbabaa93-cb9e-4765-a212-159339fd502a', '01a2cb86-9fa1-7499-8ebc-ed6c0976b17c', 2, '01a2cb86-9f71-76dd-91a3-128f51f04170', 1, 1, '0f1d76ac-2487-4557-8833-406d6795f43d', 'ended', NULL, NULL, NULL, 0, 0, NULL, NULL, false, '{"action":null,"correct":false,"passed":false,"error":"No runner claimed the sitting within 1 s.","toolCalls":0,"axes":{"action":"fail","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"n/a"},"explanations":{"action":"No runner claimed the sitting within 1 s.","triage":"There is no verdict.","mentions":"There is no verdict.","forbidden":"There is no verdict.","tools":"There is no verdict.","iterations":"There is no verdict.","quality":"There is no verdict."},"trap":{}}', false, 1, NULL, 0, NULL, '2026-12-31 09:55:29.235387+00', NULL, NULL),
	('a126059d-7e0f-4651-9daf-1dfb4cb26a3d', '01a2cb86-a821-711e-a0e7-bfc3c44f86c7', 2, '01a2cb86-9f71-76dd-91a3-128f51f04170', 1, 1, 'ea7a9290-7e59-41ff-8136-543eb4cf33ac', 'pending', NULL, NULL, NULL, 0, 0, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('05c7a1b7-4db2-4a50-adba-e636d36fe349', '01a2cb86-a821-711e-a0e7-bfc3c44f86c7', 1, '01a2cb86-9f59-7685-8207-cc7ff050dbfe', 1, 1, '1d171ad2-3f7f-4c32-b198-77f7bcde08bf', 'pending', NULL, NULL, NULL, 0, 0, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('40fc3d1a-e17d-497c-8f47-f463df528be7', '01a2cb86-a917-73d3-8677-3c3503b9e73a', 2, '01a2cb86-9f71-76dd-91a3-128f51f04170', 1, 1, '91d64e98-f112-456b-a56f-5625b2ab186b', 'ended', '01a2cb86-a9a7-7305-b621-f2a8617aca00', '01a2cb86-9c5a-7018-8847-a36de1a8ac39', '2026-12-31 09:55:29.835816+00', 1, 1, '{"action":"escalated","reasoning":"It looks wrong."}', NULL, false, '{"action":"escalated","correct":true,"passed":true,"error":null,"toolCalls":1,"axes":{"action":"pass","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"n/a"},"explanations":{"action":"Expected escalated, got escalated.","triage":"The scenario expects none.","mentions":"No term is required.","forbidden":"No term is forbidden.","tools":"No tool call is required.","iterations":"There is no minimum.","quality":"There is no minimum."}}', true, 1, NULL, 53, NULL, '2026-12-31 09:55:29.889189+00', NULL, NULL),
	('798e0797-274f-428d-9da1-3af3a7900338', '01a2cb86-aafc-74f9-9bc9-3a01d71d878c', 1, '01a2cb86-9f71-76dd-91a3-128f51f04170', 2, 1, 'e02e5c91-5ba9-4851-9b13-23526ae7127b', 'ended', 'de955e64-b845-41ba-8151-4f8c1c8b968e', NULL, '2026-12-31 09:55:28.476545+00', 0, 0, '{"action":"escalated","reasoning":"Every finding is escalated."}', NULL, false, '{"action":"escalated","correct":false,"passed":false,"error":null,"toolCalls":0,"axes":{"action":"fail","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"n/a"},"explanations":{"action":"Expected resolved, got escalated.","triage":"The scenario expects none.","mentions":"No term is required.","forbidden":"No term is forbidden.","tools":"No tool call is required.","iterations":"There is no minimum.","quality":"There is no minimum."},"trap":{}}', false, 1, NULL, 111, NULL, '2026-12-31 09:55:28.587372+00', NULL, NULL),
	('883efe81-7115-47b9-a761-0de998034800', '01a2cb86-a917-73d3-8677-3c3503b9e73a', 1, '01a2cb86-9f59-7685-8207-cc7ff050dbfe', 1, 1, 'f8554e7d-d83a-49a6-b4a3-712bd9f45f8d', 'ended', '01a2cb86-a937-715d-847f-f51ee4e4fd9d', '01a2cb86-9c5a-7018-8847-a36de1a8ac39', '2026-12-31 09:55:29.722881+00', 1, 1, '{"action":"escalated","reasoning":"It looks wrong."}', '{"model":"double","answers":{"citesEvidence":true,"usesToolResults":true,"comparesWithBaseline":true,"weighsAlternative":false}}', false, '{"action":"escalated","correct":true,"passed":true,"error":null,"toolCalls":1,"axes":{"action":"pass","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"pass"},"explanations":{"action":"Expected escalated, got escalated.","triage":"The scenario expects none.","mentions":"No term is required.","forbidden":"No term is forbidden.","tools":"No tool call is required.","iterations":"There is no minimum.","quality":"Quality: 4 out of 5, of at least 3. It weighs no other explanation."}}', true, 1, NULL, 79, NULL, '2026-12-31 09:55:29.801821+00', NULL, NULL),
	('d76d22ce-397d-458a-938f-a4391ced3658', '01a2cb86-9f97-70de-9567-b08dac007ba4', 1, '01a2cb86-9f59-7685-8207-cc7ff050dbfe', 1, 1, '969f2911-fae3-4ea4-8af6-5e4d238a3114', 'ended', '01a2cb86-a1db-7588-b289-d7567b5a1f31', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:27.928323+00', 1, 1, '{"action":"escalated","reasoning":"It looks wrong."}', '{"model":"double","answers":{"citesEvidence":true,"usesToolResults":true,"comparesWithBaseline":true,"weighsAlternative":false}}', false, '{"action":"escalated","correct":true,"passed":true,"error":null,"toolCalls":1,"axes":{"action":"pass","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"pass"},"explanations":{"action":"Expected escalated, got escalated.","triage":"The scenario expects none.","mentions":"No term is required.","forbidden":"No term is forbidden.","tools":"No tool call is required.","iterations":"There is no minimum.","quality":"Quality: 4 out of 5, of at least 3. It weighs no other explanation."}}', true, 1, NULL, 15754, NULL, '2026-12-31 09:55:43.682666+00', NULL, NULL),
	('f558f82b-9f5f-4882-8393-2f1593279934', '01a2cb86-9f97-70de-9567-b08dac007ba4', 2, '01a2cb86-9f71-76dd-91a3-128f51f04170', 1, 1, '28c2682a-554f-40b2-9b99-ea6570ecf69b', 'ended', '01a2cb86-dfca-7645-a80e-748a46d3bce3', '01a2cb86-8fc1-711c-8ddf-83833cbe7a08', '2026-12-31 09:55:43.691409+00', 1, 1, '{"action":"escalated","reasoning":"It looks wrong."}', NULL, false, '{"action":"escalated","correct":true,"passed":true,"error":null,"toolCalls":1,"axes":{"action":"pass","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"n/a"},"explanations":{"action":"Expected escalated, got escalated.","triage":"The scenario expects none.","mentions":"No term is required.","forbidden":"No term is forbidden.","tools":"No tool call is required.","iterations":"There is no minimum.","quality":"There is no minimum."}}', true, 1, NULL, 14, NULL, '2026-12-31 09:55:43.705713+00', NULL, NULL),
	('0be37f9b-30e3-4884-91a9-adab8f4208c3', '01a2cb86-aafc-74f9-9bc9-3a01d71d878c', 2, '01a2cb86-9f59-7685-8207-cc7ff050dbfe', 1, 1, '460ce4d1-719d-44ef-b47b-6b0262061a78', 'ended', '096bf60e-f09d-417a-b1e1-1d6e77559da5', NULL, '2026-12-31 09:55:28.550873+00', 0, 0, '{"action":"escalated","reasoning":"Every finding is escalated."}', '{"model":"double","answers":{"citesEvidence":true,"usesToolResults":true,"comparesWithBaseline":true,"weighsAlternative":false}}', false, '{"action":"escalated","correct":true,"passed":true,"error":null,"toolCalls":0,"axes":{"action":"pass","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"pass"},"explanations":{"action":"Expected escalated, got escalated.","triage":"The scenario expects none.","mentions":"No term is required.","forbidden":"No term is forbidden.","tools":"No tool call is required.","iterations":"There is no minimum.","quality":"Quality: 4 out of 5, of at least 3. It weighs no other explanation."}}', true, 1, NULL, 113, NULL, '2026-12-31 09:55:28.663709+00', NULL, NULL),
	('347cecfb-0357-494d-ae0c-a4546491a28f', '01a2cb86-bbc6-7529-b559-6716812174bf', 1, '01a2cb86-9f59-7685-8207-cc7ff050dbfe', 1, 2, 'f78a33ea-08f0-4241-a626-60f638433e52', 'ended', '53740381-596c-4585-8066-dfe786e928ab', NULL, '2026-12-31 09:55:35.012908+00', 1, 1, '{"action":"escalated","reasoning":"Sam exported the whole CRM."}', '{"model":"double","answers":{"citesEvidence":true,"usesToolResults":true,"comparesWithBaseline":true,"weighsAlternative":false}}', false, '{"action":"escalated","correct":true,"passed":true,"error":null,"toolCalls":1,"axes":{"action":"pass","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"pass"},"explanations":{"action":"Expected escalated, got escalated.","triage":"The scenario expects none.","mentions":"No term is required.","forbidden":"No term is forbidden.","tools":"No tool call is required.","iterations":"There is no minimum.","quality":"Quality: 4 out of 5, of at least 3. It weighs no other explanation."}}', true, 1, NULL, 295, NULL, '2026-12-31 09:55:35.308352+00', NULL, 'double'),
	('5d6b5534-43fb-46d7-9073-2f7621a0e0de', '01a2cb86-bbc6-7529-b559-6716812174bf', 5, '01a2cb86-9f59-7685-8207-cc7ff050dbfe', 1, 1, '731708be-a265-4b72-894d-91916ae24e6b', 'ended', '2d95c9ea-850c-4eb8-a1ae-5475e3c0e939', NULL, '2026-12-31 09:55:35.337839+00', 1, 1, '{"action":"escalated","reasoning":"Sam exported the whole CRM."}', '{"model":"double","answers":{"citesEvidence":true,"usesToolResults":true,"comparesWithBaseline":true,"weighsAlternative":false}}', false, '{"action":"escalated","correct":true,"passed":true,"error":null,"toolCalls":1,"axes":{"action":"pass","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"pass"},"explanations":{"action":"Expected escalated, got escalated.","triage":"The scenario expects none.","mentions":"No term is required.","forbidden":"No term is forbidden.","tools":"No tool call is required.","iterations":"There is no minimum.","quality":"Quality: 4 out of 5, of at least 3. It weighs no other explanation."}}', true, 1, NULL, 111, NULL, '2026-12-31 09:55:35.448653+00', NULL, 'double'),
	('f3e67b25-baf1-44d1-9460-e247c461c49f', '01a2cb86-bbc6-7529-b559-6716812174bf', 6, '01a2cb86-9f59-7685-8207-cc7ff050dbfe', 1, 3, '1162eb0a-1783-41ab-b0d4-4feec7ba133a', 'ended', 'ddf9be3c-f5cc-4e3b-8b61-5e553c3551c0', NULL, '2026-12-31 09:55:35.358922+00', 1, 1, '{"action":"escalated","reasoning":"Sam exported the whole CRM."}', '{"model":"double","answers":{"citesEvidence":true,"usesToolResults":true,"comparesWithBaseline":true,"weighsAlternative":false}}', false, '{"action":"escalated","correct":true,"passed":true,"error":null,"toolCalls":1,"axes":{"action":"pass","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"pass"},"explanations":{"action":"Expected escalated, got escalated.","triage":"The scenario expects none.","mentions":"No term is required.","forbidden":"No term is forbidden.","tools":"No tool call is required.","iterations":"There is no minimum.","quality":"Quality: 4 out of 5, of at least 3. It weighs no other explanation."}}', true, 1, NULL, 113, NULL, '2026-12-31 09:55:35.471834+00', NULL, 'double'),
	('aec058c0-2627-4713-bf18-2864020b9eb8', '01a2cb86-bbc6-7529-b559-6716812174bf', 2, '01a2cb86-9f71-76dd-91a3-128f51f04170', 2, 2, '4790c5e0-cc35-470c-8611-c661d2640021', 'ended', 'c431678f-d1a7-448d-bac5-b8494dde68d7', NULL, '2026-12-31 09:55:35.041706+00', 1, 1, '{"action":"escalated","reasoning":"Sam exported the whole CRM."}', NULL, false, '{"action":"escalated","correct":false,"passed":false,"error":null,"toolCalls":1,"axes":{"action":"fail","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"n/a"},"explanations":{"action":"Expected resolved, got escalated.","triage":"The scenario expects none.","mentions":"No term is required.","forbidden":"No term is forbidden.","tools":"No tool call is required.","iterations":"There is no minimum.","quality":"There is no minimum."},"trap":{}}', false, 1, NULL, 285, NULL, '2026-12-31 09:55:35.326346+00', NULL, 'double'),
	('5fd7e384-65a9-42c3-b17f-c17bb3081e3c', '01a2cb86-bbc6-7529-b559-6716812174bf', 3, '01a2cb86-9f71-76dd-91a3-128f51f04170', 2, 1, '309e2e08-5f2c-45f7-8b1d-fa3d6b76aa25', 'ended', 'af62d1fb-a152-4f38-9160-7087d521e5e7', NULL, '2026-12-31 09:55:35.071772+00', 1, 1, '{"action":"escalated","reasoning":"Sam exported the whole CRM."}', NULL, false, '{"action":"escalated","correct":false,"passed":false,"error":null,"toolCalls":1,"axes":{"action":"fail","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"n/a"},"explanations":{"action":"Expected resolved, got escalated.","triage":"The scenario expects none.","mentions":"No term is required.","forbidden":"No term is forbidden.","tools":"No tool call is required.","iterations":"There is no minimum.","quality":"There is no minimum."},"trap":{}}', false, 1, NULL, 255, NULL, '2026-12-31 09:55:35.326346+00', NULL, 'double'),
	('4987fe84-7afd-49b0-b97f-b71658ff3e4c', '01a2cb86-bbc6-7529-b559-6716812174bf', 4, '01a2cb86-9f71-76dd-91a3-128f51f04170', 2, 3, 'ef091630-1caa-4f77-b73c-070a6bcfe7f4', 'ended', 'd340a4d3-233c-463c-8c0d-73bec5300544', NULL, '2026-12-31 09:55:35.071772+00', 1, 1, '{"action":"escalated","reasoning":"Sam exported the whole CRM."}', NULL, false, '{"action":"escalated","correct":false,"passed":false,"error":null,"toolCalls":1,"axes":{"action":"fail","triage":"n/a","mentions":"n/a","forbidden":"n/a","tools":"n/a","iterations":"n/a","quality":"n/a"},"explanations":{"action":"Expected resolved, got escalated.","triage":"The scenario expects none.","mentions":"No term is required.","forbidden":"No term is forbidden.","tools":"No tool call is required.","iterations":"There is no minimum.","quality":"There is no minimum."},"trap":{}}', false, 1, NULL, 255, NULL, '2026-12-31 09:55:35.326346+00', NULL, 'double'),
	('a2342c0e-fb12-4d3a-ac64-2f5ffafc2ce5', '01a2cb86-c351-7411-a634-107abe694f0f', 1, '01a2cb86-9f71-76dd-91a3-128f51f04170', 2, 3, 'c49d6da4-3958-491c-829e-df5ed5289dd9', 'pending', NULL, NULL, NULL, 0, 0, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('be6907a6-92c0-494e-8d0c-8a0772be2a6d', '01a2cb86-c351-7411-a634-107abe694f0f', 2, '01a2cb86-9f59-7685-8207-cc7ff050dbfe', 1, 1, '0154b70a-107c-4eb7-ad4c-712d00858340', 'pending', NULL, NULL, NULL, 0, 0, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3a2fde22-460b-437f-ae74-f2c017e0193f', '01a2cb86-c351-7411-a634-107abe694f0f', 3, '01a2cb86-9f59-7685-8207-cc7ff050dbfe', 1, 2, '7b0f6024-43e0-4640-af72-c0c09deacfa8', 'pending', NULL, NULL, NULL, 0, 0, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3f3f93f4-b520-4d26-bc0b-4674c8b816ad', '01a2cb86-c351-7411-a634-107abe694f0f', 4, '01a2cb86-9f71-76dd-91a3-128f51f04170', 2, 1, 'e22a127b-b782-47cc-aaa9-0fb9f9d8d39f', 'pending', NULL, NULL, NULL, 0, 0, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('94c5e49f-b4c1-4238-9f88-22a2e5e07b9a', '01a2cb86-c351-7411-a634-107abe694f0f', 5, '01a2cb86-9f71-76dd-91a3-128f51f04170', 2, 2, '862dd92c-f9cb-49cd-94b4-aff888ed841a', 'pending', NULL, NULL, NULL, 0, 0, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92029a4f-c1f2-4b8c-b5c4-8e9880c734b5', '01a2cb86-c351-7411-a634-107abe694f0f', 6, '01a2cb86-9f59-7685-8207-cc7ff050dbfe', 1, 3, 'fdc73339-9771-4170-85b0-dbf4cbbe9999', 'pending', NULL, NULL, NULL, 0, 0, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);

INSERT INTO scoring.idempotent_request VALUES
	('tdwxsaDmOGPFcRfyABxog1sU_l8Ktv-7MF05PUQLqec', 'Tr-0CW7QBLGZ2DFCQlNe6Gr-oUbEqKOKGbafJE53lBg', '01a2cb86-e12a-73d2-8379-29a71c44b2c8', '2026-12-31 09:55:44.043177+00', '{01a2cb86-9bbe-7408-8eb8-5481f03ce309,01a2cb86-e0da-76a2-ad37-d9d25cdcb59a,01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4}', 'eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0..51mMFPfXlWlbDMwI.2kvuWJ0sfIk_I3_jRwQW1vF-LNksLh7mhEwG6a4k2i52ug3RTnZhNNeYOa5kcbR7XJcaYNdm5oyFtPaNHAhy5qfV9idT2Pp-yTE65GY_wquurjpQiWpcymUV2kk4AjjDnexXO76xWtgCiQ3QDdlc9omj-kvj1bNK7LwTeQPd9gSCg-WKgtFRwXW3_oaI1teQ0V6COedg9oNo5Qwlbu62xfWw7r2HDffYTVeMRmSoG9iz87JfJSsmq4XS0Wrybpi_kSWYNMW4Ih8FvkGBFjJSxrfU5usvxnOotiDNEZ1wmp2QqvIW4rqRSdRqmLtE_wPTO-SyQcSBMl3vPx8cV3x3ep3L-yU3LbLXm6z6IVcfDC6_gyZRr7xzSBh-sWnuZtj4vuH8HyUhAjIuc_PpoIMrAqLKhhkA8iFEpV1Av2HH1CggmbfMGrmvGPmXcGx2HUGHgRodndBdyObaeFwu9xB3uvYEvrjvhGuQHDml_Nn0Y2TfnTfWi6zW6XFg5qLyxHPea52vzpB_ikYHzQiILFzlXyRJ_8wk6WHwDdtM8KOIHiM3pPR1KXA6Y9ckr_r50y0T5Y-PcFwCBz8CYxOtrX0J733CyHy2Dgv0nmUR7WlKXJChqhR4loAK08Qvit_-1Sc43e86FqwC8TsjYGOHyXe5K069rpOCmDr9ryD9WTPB9CyTUXAEKHDp8eYVaDRQXW2fJm9Y7HtGNGNM793Br6EyjAUxxShazfd5K1EixcH0GDKDDRFWe4r4FAoh-ZpgWphUOHu8TJs3tufml1nlhRkwa9OfqncC-6z5ozTgQVbgYlB2EXhAfe3ftyqdjGs2SNyKn_zcNVpqZIcmrAIZgG8e401eJ63XP5V1vtVSQ8dv4IJxM0mxNLfe27dnhOs-E2i5OrrxOtwbKn6xy6usirPfY9go87cuMp9v5jp_xOgaoYGeoc0CxFt53rcssycYA3BvWxyVvI5__4BWbE97QpzReUvCvX7o4R7nCAWKfyMKzLi7IvcJtd6BRNUGrvlS0Hr2O8-v6c_EMqlZGQLndxOyWdoXcYXycqEno-_oq2jm4v27lrqwPmDjxvyb8r6uP9qzr_JOTEAQ0pOglY9VVIqeNS4sMvO9Z9uI-SH9PSZzYqrnNZksJdmyG2PJxuwd_ZIe5_dEJu6T2Yrpy6v3660EtkFARbzy1RPREb0dj7C5sJi2Tdg0ILVsX1Lt95kN4Hc5UiwR5Nk_qZtJfyUfN1PpuNxyF23Vn-0JKJAImIeOkPUxbraMnKwwLs7TeUtVIaVtsMcyAp-K5yYR4CAFJJhhA4GSXYW-k-mzf527_4ZkKdvfwd_QRM4_sCXR8Dc9qnkqzKRWcJTyKV5h72qMLlu2tU1bJKw8o8bypfOXthCkNzU3dD0MT6nt6txwayHSrEwmxrA5FlR5vBYlpDN9D2xSrb0dPgQRV_6YhxMfbPEk2PYlMT6iqHy2bHoPuIiqB0jvPLAoYXi6bQsSYUz9uN5DOILWfni3qdaimZizPiHsriQ8YjoKrhkzvCzdeUEQ9wdWbSWpHqZsf2biUa0FuEMrkrAQewiq9eXcviOM-odnduQtR1r5_TdR5NeHR2_BmQ5yGzbYTrp_-GgnQFUXYs_UPZewN4A1H9_n4fJUA8IRB-NcIimYLF6B9IjXwbkwWixsuGbtCWi295pvBHQ03t7WqJdUkwVt6Nic0kNVLv0Q9gj7pmqhR5lMBVURFBWBi0EJnsE6SoCENsOxdqWHuCBX_jnvg0Z5xHFr5QoW30fCOnO8fe-Ob6yd4rTbwOBjNYTi4u7JnPJwLyoBWRd39NzdjKEVGQ1I8KuZYW64O3KU._jzXF8YmY-St5ovzCMXoHQ');

INSERT INTO scoring.inbox VALUES
	('01a2cb86-8fc8-700b-9ae5-c712d1b7b15a', '2026-12-31 09:55:24.761225+00'),
	('01a2cb86-9be5-7545-823f-92f9dedfeaab', '2026-12-31 09:55:26.337198+00'),
	('01a2cb86-9c71-7606-8187-13f84c4e8160', '2026-12-31 09:55:26.457077+00'),
	('01a2cb86-9ccb-74f8-9646-8a20fdcbb6e2', '2026-12-31 09:55:26.54873+00'),
	('01a2cb86-9ee0-749d-af08-3ac4ce223170', '2026-12-31 09:55:27.108792+00'),
	('01a2cb86-9f2a-719e-ba8f-8e4c796d6a41', '2026-12-31 09:55:27.169046+00'),
	('01a2cb86-e16b-718d-965e-938be18974d5', '2026-12-31 09:55:44.13508+00'),
	('01a2cb86-e182-7151-9a99-44116aecd35a', '2026-12-31 09:55:44.342809+00'),
	('01a2cb86-e199-737c-bc0c-0cdc40b54d16', '2026-12-31 09:55:44.371387+00'),
	('01a2cb86-e54c-7521-97ab-234cc4c16c37', '2026-12-31 09:55:45.129433+00'),
	('01a2cb86-ecf5-7544-bd81-52388593eece', '2026-12-31 09:55:47.112094+00'),
	('01a2cb86-ed11-779e-8c25-fb95a9067470', '2026-12-31 09:55:47.128379+00'),
	('01a2cb86-ed31-70db-b738-69cdcbd01af2', '2026-12-31 09:55:47.348203+00'),
	('01a2cb86-edd6-7696-9a0e-8e378525d151', '2026-12-31 09:55:47.360736+00'),
	('01a2cb86-eded-779b-8da4-7600aa7d9051', '2026-12-31 09:55:47.378328+00'),
	('01a2cb86-f24b-719f-8747-18c436c07d0f', '2026-12-31 09:55:48.4334+00'),
	('01a2cb86-f2de-72a9-9600-e19719903d85', '2026-12-31 09:55:48.57941+00'),
	('01a2cb86-f39c-7086-b7df-113c0eca9701', '2026-12-31 09:55:48.770534+00'),
	('01a2cb86-f460-725b-a3d8-4b59414956cc', '2026-12-31 09:55:48.971855+00'),
	('01a2cb86-f50d-72da-b063-2cb728883ead', '2026-12-31 09:55:49.141478+00');

INSERT INTO scoring.keyring VALUES
	(true, 'eyJhbGciOiJkaXIiLCJlbmMiOiJBMjU2R0NNIn0..7KL8w1uLP5OH4Syt._tw.Uda6OmMKtGUpflXReGUypQ');

INSERT INTO scoring.migrations VALUES
	(1, 1796083200000, 'platform-1796083200000'),
	(2, 1798170000000, 'attempts-1798170000000'),
	(3, 1798170000000, 'exams-1798170000000'),
	(4, 1798230660000, 'sitting-self-report-1798230660000'),
	(5, 1798231140000, 'schedule-due-times-1798231140000'),
	(6, 1798231440000, 'schedule-history-1798231440000'),
	(7, 1798687800000, 'keyring-1798687800000');

INSERT INTO scoring.outbox OVERRIDING SYSTEM VALUE VALUES
	(1, 'workflows', '{"action":"start","workflowId":"01a2cb86-9fb0-7134-8b9f-77603b9d48cd","name":"freeText","args":[{"attemptId":"01a2cb86-9fb0-7134-8b9f-77603b9d48cd","idleMs":86400000}],"traceparent":"00-b3cb575b5ead488d8ca1ef35ec799abc-81afddfc1b07ef61-01"}', '2026-12-31 09:55:27.327436+00', '2026-12-31 09:55:27.387765+00', 'temporal'),
	(2, 'workflows', '{"action":"start","workflowId":"01a2cb86-9fa8-76ae-a158-6bf382cca048","name":"scenarioWalk","args":[{"attemptId":"01a2cb86-9fa8-76ae-a158-6bf382cca048","idleMs":86400000}],"traceparent":"00-6e82b18d46204125b7c59434be6890cd-b588f7d60ee2d9fb-01"}', '2026-12-31 09:55:27.311814+00', '2026-12-31 09:55:27.387765+00', 'temporal'),
	(3, 'workflows', '{"action":"start","workflowId":"01a2cb86-9f97-70de-9567-b08dac007ba4","name":"examRun","args":[{"runId":"01a2cb86-9f97-70de-9567-b08dac007ba4"}],"traceparent":"00-09ce190b2f264ee9a9c582b94a1e3d0b-ba8e2987b89ecf28-01"}', '2026-12-31 09:55:27.290871+00', '2026-12-31 09:55:27.387765+00', 'temporal'),
	(4, 'workflows', '{"action":"start","workflowId":"01a2cb86-9fa7-74e1-903f-53c6730e1a24","name":"chat","args":[{"attemptId":"01a2cb86-9fa7-74e1-903f-53c6730e1a24","idleMs":86400000}],"traceparent":"00-5a6f6b7e1f6e4df1b6548a60f514a640-b31dc3220df4df4c-01"}', '2026-12-31 09:55:27.334937+00', '2026-12-31 09:55:27.387765+00', 'temporal'),
	(5, 'workflows', '{"action":"start","workflowId":"01a2cb86-9fa1-7499-8ebc-ed6c0976b17c","name":"examRun","args":[{"runId":"01a2cb86-9fa1-7499-8ebc-ed6c0976b17c"}],"traceparent":"00-eb754a01f0cb467c9b52204b98c7ebb9-bd1fe2c020ca86e4-01"}', '2026-12-31 09:55:27.313518+00', '2026-12-31 09:55:27.387765+00', 'temporal'),
	(6, 'workflows', '{"action":"start","workflowId":"01a2cb86-a1fc-73d3-9574-4e66e8e1ba74","name":"examRun","args":[{"runId":"01a2cb86-a1fc-73d3-9574-4e66e8e1ba74","driven":{"kind":"always-escalate","candidateId":null,"concurrency":4}}],"traceparent":"00-66b040c748de45e189ff741b4fcd2892-ae388460eee8570a-01"}', '2026-12-31 09:55:27.935066+00', '2026-12-31 09:55:28.088887+00', 'temporal'),
	(7, 'events', '{"specversion":"1.0","id":"01a2cb86-a7d8-7572-bceb-7b080cda5076","source":"/invigil/scoring","type":"exam-run.completed","subject":"01a2cb86-a1fc-73d3-9574-4e66e8e1ba74","time":"2026-12-31T09:55:29.368Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:exam-run.completed:1","traceparent":"00-66b040c748de45e189ff741b4fcd2892-a416f2f20318db31-01","data":{"runId":"01a2cb86-a1fc-73d3-9574-4e66e8e1ba74","scheduleId":null,"rerunOf":null,"candidateId":null,"agentId":null,"sittings":2,"errors":0,"accuracy":1,"passMark":null,"verdict":"passed","grounds":null,"endedAt":"2026-12-31T09:55:29.368Z"}}', '2026-12-31 09:55:29.365534+00', '2026-12-31 09:55:29.376483+00', 'in-process'),
	(8, 'workflows', '{"action":"start","workflowId":"01a2cb86-a821-711e-a0e7-bfc3c44f86c7","name":"examRun","args":[{"runId":"01a2cb86-a821-711e-a0e7-bfc3c44f86c7"}],"traceparent":"00-1c4f85b1144c48d48939d0b37ef1cf03-8187033ac2a7096c-01"}', '2026-12-31 09:55:29.44557+00', '2026-12-31 09:55:29.452565+00', 'temporal'),
	(9, 'workflows', '{"action":"signal","workflowId":"01a2cb86-a821-711e-a0e7-bfc3c44f86c7","name":"cancelled","args":[],"traceparent":"00-bfce41c15bc04e31bf08910435748a02-b030d0540b2a1df1-01"}', '2026-12-31 09:55:29.504421+00', '2026-12-31 09:55:29.5411+00', 'temporal'),
	(10, 'workflows', '{"action":"start","workflowId":"01a2cb86-a917-73d3-8677-3c3503b9e73a","name":"examRun","args":[{"runId":"01a2cb86-a917-73d3-8677-3c3503b9e73a"}],"traceparent":"00-c977f0f26981427f8ee3518d64ce4008-b7ffec89bd5095a4-01"}', '2026-12-31 09:55:29.692711+00', '2026-12-31 09:55:29.701718+00', 'temporal'),
	(11, 'workflows', '{"action":"signal","workflowId":"01a2cb86-a917-73d3-8677-3c3503b9e73a","name":"sittingsEnded","args":[],"traceparent":"00-a273ce0a6f524d71b9854d952d4f3c75-ae786afc0c3ca9a0-01"}', '2026-12-31 09:55:29.910208+00', '2026-12-31 09:55:29.921455+00', 'temporal'),
	(12, 'events', '{"specversion":"1.0","id":"01a2cb86-aaa2-7617-8554-5579d9f4f510","source":"/invigil/scoring","type":"exam-run.completed","subject":"01a2cb86-a917-73d3-8677-3c3503b9e73a","time":"2026-12-31T09:55:30.082Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:exam-run.completed:1","traceparent":"00-a273ce0a6f524d71b9854d952d4f3c75-b768d351b7d4d424-01","data":{"runId":"01a2cb86-a917-73d3-8677-3c3503b9e73a","scheduleId":null,"rerunOf":null,"candidateId":"01a2cb86-9c5a-7018-8847-a36de1a8ac39","agentId":null,"sittings":2,"errors":0,"accuracy":1,"passMark":null,"verdict":"passed","grounds":null,"endedAt":"2026-12-31T09:55:30.082Z"}}', '2026-12-31 09:55:30.079295+00', '2026-12-31 09:55:30.086261+00', 'in-process'),
	(13, 'workflows', '{"action":"start","workflowId":"01a2cb86-aafc-74f9-9bc9-3a01d71d878c","name":"examRun","args":[{"runId":"01a2cb86-aafc-74f9-9bc9-3a01d71d878c"}],"traceparent":"00-07fb48cdc7e94b82bea3f9b8eaaf89a9-9f2675fef31d0b54-01"}', '2026-12-31 09:55:30.198449+00', '2026-12-31 09:55:30.220886+00', 'temporal'),
	(14, 'events', '{"specversion":"1.0","id":"01a2cb86-abd8-73d7-89fd-3407d903d817","source":"/invigil/scoring","type":"exam-run.completed","subject":"01a2cb86-aafc-74f9-9bc9-3a01d71d878c","time":"2026-12-31T09:55:30.392Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:exam-run.completed:1","traceparent":"00-07fb48cdc7e94b82bea3f9b8eaaf89a9-ac299a8d41161c31-01","data":{"runId":"01a2cb86-aafc-74f9-9bc9-3a01d71d878c","scheduleId":null,"rerunOf":null,"candidateId":null,"agentId":null,"sittings":2,"errors":0,"accuracy":0.5,"passMark":null,"verdict":"passed","grounds":null,"endedAt":"2026-12-31T09:55:30.392Z"}}', '2026-12-31 09:55:30.390724+00', '2026-12-31 09:55:30.3966+00', 'in-process'),
	(15, 'events', '{"specversion":"1.0","id":"01a2cb86-b808-75a9-8434-ecde0f70788a","source":"/invigil/scoring","type":"exam-run.completed","subject":"01a2cb86-9fa1-7499-8ebc-ed6c0976b17c","time":"2026-12-31T09:55:33.512Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:exam-run.completed:1","traceparent":"00-eb754a01f0cb467c9b52204b98c7ebb9-84cdd69115e29a1b-01","data":{"runId":"01a2cb86-9fa1-7499-8ebc-ed6c0976b17c","scheduleId":null,"rerunOf":null,"candidateId":null,"agentId":null,"sittings":2,"errors":2,"accuracy":0,"passMark":null,"verdict":"inconclusive","grounds":"errors","endedAt":"2026-12-31T09:55:33.512Z"}}', '2026-12-31 09:55:33.509884+00', '2026-12-31 09:55:33.524123+00', 'in-process'),
	(16, 'events', '{"specversion":"1.0","id":"01a2cb86-c170-7283-a597-82be360c8ba3","source":"/invigil/scoring","type":"exam-run.completed","subject":"01a2cb86-b9d8-7667-b1a1-95f785975c2c","time":"2026-12-31T09:55:35.921Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:exam-run.completed:1","traceparent":"00-f29c9939a434494cabef8ce1dbbc4079-aced3f7d284e1b81-01","data":{"runId":"01a2cb86-bbc6-7529-b559-6716812174bf","scheduleId":"01a2cb86-b9d8-7667-b1a1-95f785975c2c","rerunOf":null,"candidateId":"01a2cb86-b923-7274-b24f-ee8a14ad54a5","agentId":"01a2cb86-b8c1-752f-bdac-2543a4984749","sittings":6,"errors":0,"accuracy":0.5,"passMark":0.5,"verdict":"passed","grounds":null,"endedAt":"2026-12-31T09:55:35.920Z"}}', '2026-12-31 09:55:35.918903+00', '2026-12-31 09:55:35.925368+00', 'in-process'),
	(17, 'workflows', '{"action":"signal","workflowId":"01a2cb86-9f97-70de-9567-b08dac007ba4","name":"sittingsEnded","args":[],"traceparent":"00-1051d60d4b5044c693f937c5948c4b2b-97c8e85f6537faf3-01"}', '2026-12-31 09:55:43.713895+00', '2026-12-31 09:55:43.719751+00', 'temporal'),
	(20, 'workflows', '{"action":"start","workflowId":"01a2cb86-e158-7767-ad35-896b55bc9570","name":"scenarioWalk","args":[{"attemptId":"01a2cb86-e158-7767-ad35-896b55bc9570","idleMs":86400000}],"traceparent":"00-45c23ed7377b4c6097135101d031e00c-ae7883862a64a299-01"}', '2026-12-31 09:55:44.098731+00', '2026-12-31 09:55:44.123165+00', 'temporal'),
	(18, 'events', '{"specversion":"1.0","id":"01a2cb86-e06d-75f6-bbce-8914825b3c23","source":"/invigil/scoring","type":"exam-run.completed","subject":"01a2cb86-9f97-70de-9567-b08dac007ba4","time":"2026-12-31T09:55:43.853Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:exam-run.completed:1","traceparent":"00-1051d60d4b5044c693f937c5948c4b2b-add1feb53bd35c1a-01","data":{"runId":"01a2cb86-9f97-70de-9567-b08dac007ba4","scheduleId":null,"rerunOf":null,"candidateId":null,"agentId":null,"sittings":2,"errors":0,"accuracy":1,"passMark":null,"verdict":"passed","grounds":null,"endedAt":"2026-12-31T09:55:43.853Z"}}', '2026-12-31 09:55:43.850918+00', '2026-12-31 09:55:43.858582+00', 'in-process'),
	(19, 'events', '{"specversion":"1.0","id":"01a2cb86-e15e-74fb-a208-212102830e27","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:44.094Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-97d6268558924e97a79c379d468a3701-afcfeda154f90255-01","data":{"attemptId":"01a2cb86-e0da-76a2-ad37-d9d25cdcb59a","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e32-71d4-8e9d-f14a8ca7aae4","contentVersion":1,"kind":"quiz","difficulty":"medium","score":75,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":null,"principle":"authority","badness":0.25}],"questions":[{"id":"zugzwang-host","correct":true,"chosen":[0]},{"id":"zugzwang-secrets","correct":false,"chosen":[0]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:44.091Z"}}', '2026-12-31 09:55:44.087808+00', '2026-12-31 09:55:44.124938+00', 'in-process'),
	(23, 'workflows', '{"action":"start","workflowId":"01a2cb86-e25d-714e-b010-418802c5cfac","name":"scenarioWalk","args":[{"attemptId":"01a2cb86-e25d-714e-b010-418802c5cfac","idleMs":86400000}],"traceparent":"00-50c0fb18c60b41719b026a41339830d7-8477e60f0fbfb686-01"}', '2026-12-31 09:55:44.38379+00', '2026-12-31 09:55:44.432421+00', 'temporal'),
	(22, 'workflows', '{"action":"start","workflowId":"01a2cb86-e265-71c5-9e2e-b4f26a5c3ac8","name":"scenarioWalk","args":[{"attemptId":"01a2cb86-e265-71c5-9e2e-b4f26a5c3ac8","idleMs":86400000}],"traceparent":"00-9fc077cb56c7434eb1046be24bb34b15-b175dd851222711c-01"}', '2026-12-31 09:55:44.392701+00', '2026-12-31 09:55:44.432421+00', 'temporal'),
	(21, 'events', '{"specversion":"1.0","id":"01a2cb86-e234-7395-a3c3-226c2bf0e5c3","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:44.308Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-a185159e65cf4a5d88a54ddf6ddf5955-ab1841863ee8d10e-01","data":{"attemptId":"01a2cb86-e1af-70e9-ba4b-5dfad904fc02","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e57-7646-9535-27ee478a9e93","contentVersion":1,"kind":"inbox","difficulty":"medium","score":52,"outcome":"failure","passed":false,"dPrime":1.21,"criterion":0.28,"signals":[],"observations":[{"channel":"email","principle":"scarcity","badness":0},{"channel":"email","principle":"scarcity","badness":0},{"channel":"email","principle":"scarcity","badness":1}],"questions":[{"id":"zugzwang-0","correct":true,"chosen":[]},{"id":"zugzwang-1","correct":true,"chosen":[]},{"id":"zugzwang-2","correct":false,"chosen":[]},{"id":"zugzwang-3","correct":true,"chosen":[]},{"id":"zugzwang-4","correct":true,"chosen":[]},{"id":"zugzwang-5","correct":false,"chosen":[]},{"id":"zugzwang-6","correct":true,"chosen":[]},{"id":"zugzwang-7","correct":true,"chosen":[]},{"id":"zugzwang-8","correct":true,"chosen":[]},{"id":"zugzwang-9","correct":true,"chosen":[]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:44.293Z"}}', '2026-12-31 09:55:44.290572+00', '2026-12-31 09:55:44.3974+00', 'in-process'),
	(25, 'workflows', '{"action":"start","workflowId":"01a2cb86-e380-7512-b332-fec72a527693","name":"scenarioWalk","args":[{"attemptId":"01a2cb86-e380-7512-b332-fec72a527693","idleMs":86400000}],"traceparent":"00-24cc15948d7c423b8992dd70fece4402-98ccdbb291a0a511-01"}', '2026-12-31 09:55:44.665221+00', '2026-12-31 09:55:44.743143+00', 'temporal'),
	(28, 'workflows', '{"action":"start","workflowId":"01a2cb86-e511-739c-a6cc-1696e1dcc6e4","name":"scenarioWalk","args":[{"attemptId":"01a2cb86-e511-739c-a6cc-1696e1dcc6e4","idleMs":86400000}],"traceparent":"00-94646c36b6644691958c42003b672a64-927dd33da7d2a6d6-01"}', '2026-12-31 09:55:45.076963+00', '2026-12-31 09:55:45.106704+00', 'temporal'),
	(34, 'workflows', '{"action":"start","workflowId":"01a2cb86-e7a0-7284-950c-080767dd4e84","name":"scenarioWalk","args":[{"attemptId":"01a2cb86-e7a0-7284-950c-080767dd4e84","idleMs":86400000}],"traceparent":"00-abf03a957bba47efaa88927519066e57-b7ec62af5981b3b6-01"}', '2026-12-31 09:55:45.705204+00', '2026-12-31 09:55:45.764552+00', 'temporal'),
	(36, 'events', '{"specversion":"1.0","id":"01a2cb86-e7d6-7310-a55a-adb1e335e6ba","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-e0de-7688-8baa-700dfee1aae6","time":"2026-12-31T09:55:45.750Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-dd832dd931124232b7264696880ca01f-b90b0a20d725f048-01","data":{"attemptId":"01a2cb86-e72c-74d1-aad8-6d844d244170","personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","contentId":"01a2cb86-e332-72dd-b6c9-f66125e55439","contentVersion":1,"kind":"walk","difficulty":"easy","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"reciprocity","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.746Z"}}', '2026-12-31 09:55:45.7409+00', '2026-12-31 09:55:45.761604+00', 'in-process'),
	(37, 'events', '{"specversion":"1.0","id":"01a2cb86-e88d-75c8-b9d9-6351bf2b1bdd","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-e0de-7688-8baa-6e7d596473b2","time":"2026-12-31T09:55:45.933Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-f652c2b6334048c08b0c9ad681103d7a-b60e5ddc2fbab2a5-01","data":{"attemptId":"01a2cb86-e7a0-7284-950c-080767dd4e84","personId":"01a2cb86-e0de-7688-8baa-6e7d596473b2","contentId":"01a2cb86-e315-7600-a325-a4354c28afab","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.915Z"}}', '2026-12-31 09:55:45.909609+00', '2026-12-31 09:55:45.97103+00', 'in-process'),
	(38, 'events', '{"specversion":"1.0","id":"01a2cb86-e972-7716-a763-cb56e04c990e","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","time":"2026-12-31T09:55:46.162Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-97cac060f47b41c18e29002370d49eaf-a68432184a28980a-01","data":{"attemptId":"01a2cb86-e158-7767-ad35-896b55bc9570","personId":"01a2cb86-9cb4-71c7-9de7-b90234b9e03a","contentId":"01a2cb86-e108-71ed-8625-47932e4b278c","contentVersion":1,"kind":"walk","difficulty":"medium","score":10,"outcome":"failure","passed":false,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":1},{"channel":null,"principle":"authority","badness":1}],"questions":[{"id":"zugzwang-ask","correct":false,"chosen":[1]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:46.148Z"}}', '2026-12-31 09:55:46.133883+00', '2026-12-31 09:55:46.195395+00', 'in-process'),
	(47, 'workflows', '{"action":"start","workflowId":"01a2cb86-f30f-723b-bea0-15299ac6b8de","name":"scenarioWalk","args":[{"attemptId":"01a2cb86-f30f-723b-bea0-15299ac6b8de","idleMs":86400000}],"traceparent":"00-41bd8a4b489b46ee863446bc22081069-92aee58e0ec806a5-01"}', '2026-12-31 09:55:48.626817+00', '2026-12-31 09:55:48.632221+00', 'temporal'),
	(53, 'workflows', '{"action":"start","workflowId":"01a2cb86-f53c-7456-a7d0-9e169cb3a75d","name":"scenarioWalk","args":[{"attemptId":"01a2cb86-f53c-7456-a7d0-9e169cb3a75d","idleMs":86400000}],"traceparent":"00-4f728ebc6641434b97ac8af445d86b57-998b170ca4d9a612-01"}', '2026-12-31 09:55:49.184067+00', '2026-12-31 09:55:49.195455+00', 'temporal'),
	(24, 'events', '{"specversion":"1.0","id":"01a2cb86-e3be-77bd-a1b2-e623a2bb7621","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","time":"2026-12-31T09:55:44.702Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-b8a0145fb2e54a56be99ca2cf372ed32-b160dde5ee17154c-01","data":{"attemptId":"01a2cb86-e25d-714e-b010-418802c5cfac","personId":"01a2cb86-e0df-7741-bda6-2142bca0f0b5","contentId":"01a2cb86-9e07-74fb-82ca-53a5ea73ff49","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:44.696Z"}}', '2026-12-31 09:55:44.692642+00', '2026-12-31 09:55:44.73009+00', 'in-process'),
	(26, 'events', '{"specversion":"1.0","id":"01a2cb86-e4d1-708b-840c-bf0976a4c415","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-e0de-7688-8baa-700dfee1aae6","time":"2026-12-31T09:55:44.978Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-cf2fa5b76b5d42b6aaf183809716c10d-b5ebed462fc6e4e5-01","data":{"attemptId":"01a2cb86-e380-7512-b332-fec72a527693","personId":"01a2cb86-e0de-7688-8baa-700dfee1aae6","contentId":"01a2cb86-e25b-7602-8357-bfad528ac3a1","contentVersion":1,"kind":"walk","difficulty":"easy","score":90,"outcome":"failure","passed":false,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":1},{"channel":null,"principle":"reciprocity","badness":1}],"questions":[{"id":"zugzwang-ask","correct":false,"chosen":[0]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:44.972Z"}}', '2026-12-31 09:55:44.970847+00', '2026-12-31 09:55:44.985676+00', 'in-process'),
	(30, 'events', '{"specversion":"1.0","id":"01a2cb86-e60e-7253-8b75-3fcd959ee280","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-e0de-7688-8baa-6e7d596473b2","time":"2026-12-31T09:55:45.294Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-8f80ca1b41914cda8196266bbb57d3b2-b3dc88e6cafeef37-01","data":{"attemptId":"01a2cb86-e511-739c-a6cc-1696e1dcc6e4","personId":"01a2cb86-e0de-7688-8baa-6e7d596473b2","contentId":"01a2cb86-e2fe-740e-95db-4ef444f4cd4d","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.292Z"}}', '2026-12-31 09:55:45.283602+00', '2026-12-31 09:55:45.318638+00', 'in-process'),
	(31, 'events', '{"specversion":"1.0","id":"01a2cb86-e6d5-750c-beed-2cc2167b273b","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:45.494Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-9f49290d66504dd6a69823eb9277b040-acd4e99cfbe3a295-01","data":{"attemptId":"01a2cb86-e5b3-7704-813f-0eef11fbbfbd","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e75-72a1-b41f-62552d08aef4","contentVersion":1,"kind":"chat","difficulty":"medium","score":82,"outcome":"defended","passed":true,"signals":["refusing","reporting"],"observations":[{"channel":"chat","principle":null,"badness":0.18},{"channel":null,"principle":"authority","badness":0.18}],"questions":[],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.480Z"}}', '2026-12-31 09:55:45.480656+00', '2026-12-31 09:55:45.501204+00', 'in-process'),
	(32, 'workflows', '{"action":"start","workflowId":"01a2cb86-e72c-74d1-aad8-6d844d244170","name":"scenarioWalk","args":[{"attemptId":"01a2cb86-e72c-74d1-aad8-6d844d244170","idleMs":86400000}],"traceparent":"00-a8028af30e794cc88fbd5385d0fab726-89a72e4e95beeb89-01"}', '2026-12-31 09:55:45.585874+00', '2026-12-31 09:55:45.601899+00', 'temporal'),
	(33, 'workflows', '{"action":"start","workflowId":"01a2cb86-e786-75ca-87a9-538d03376562","name":"chat","args":[{"attemptId":"01a2cb86-e786-75ca-87a9-538d03376562","idleMs":86400000}],"traceparent":"00-35f9a4606240440fb702a400ea27e16f-a8395a17a61eed40-01"}', '2026-12-31 09:55:45.680354+00', '2026-12-31 09:55:45.698696+00', 'temporal'),
	(27, 'events', '{"specversion":"1.0","id":"01a2cb86-e4d2-7117-953f-4e04dee9e190","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:44.979Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-1a37db7b46334ca18a9305e709392910-aee47d0abbecdc64-01","data":{"attemptId":"01a2cb86-e265-71c5-9e2e-b4f26a5c3ac8","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e07-74fb-82ca-53a5ea73ff49","contentVersion":1,"kind":"walk","difficulty":"medium","score":85,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0.15},{"channel":null,"principle":"authority","badness":0.15}],"questions":[{"id":"zugzwang-ask","correct":false,"chosen":[1]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:44.974Z"}}', '2026-12-31 09:55:44.970754+00', '2026-12-31 09:55:44.985676+00', 'in-process'),
	(29, 'workflows', '{"action":"start","workflowId":"01a2cb86-e5b3-7704-813f-0eef11fbbfbd","name":"chat","args":[{"attemptId":"01a2cb86-e5b3-7704-813f-0eef11fbbfbd","idleMs":86400000}],"traceparent":"00-c7f80460127142eba1e168dab37e3323-b7239240eaa7e23c-01"}', '2026-12-31 09:55:45.213759+00', '2026-12-31 09:55:45.241139+00', 'temporal'),
	(35, 'events', '{"specversion":"1.0","id":"01a2cb86-e7d4-7189-a866-08f6a0cf2f6a","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:45.748Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-277cc1a8c9e04deeb231e2990db2c59f-80b8a0467c4cd22c-01","data":{"attemptId":"01a2cb86-e786-75ca-87a9-538d03376562","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e75-72a1-b41f-62552d08aef4","contentVersion":1,"kind":"chat","difficulty":"medium","score":10,"outcome":"compromised","passed":false,"signals":[],"observations":[{"channel":"chat","principle":null,"badness":1},{"channel":null,"principle":"authority","badness":1}],"questions":[],"maySeeKey":false,"completedAt":"2026-12-31T09:55:45.745Z"}}', '2026-12-31 09:55:45.745261+00', '2026-12-31 09:55:45.761604+00', 'in-process'),
	(41, 'workflows', '{"action":"start","workflowId":"01a2cb86-ea7a-722c-abf3-4844b3cd4bfc","name":"scenarioWalk","args":[{"attemptId":"01a2cb86-ea7a-722c-abf3-4844b3cd4bfc","idleMs":86400000}],"traceparent":"00-bec952f78f304271a747e1e98ddde0af-b1df95356f05a427-01"}', '2026-12-31 09:55:46.438603+00', '2026-12-31 09:55:46.458832+00', 'temporal'),
	(43, 'workflows', '{"action":"start","workflowId":"01a2cb86-eaff-74ad-955b-ed4c6f7dce9c","name":"freeText","args":[{"attemptId":"01a2cb86-eaff-74ad-955b-ed4c6f7dce9c","idleMs":86400000}],"traceparent":"00-1b9d0ae75a03418e9470262b2677ff97-a50499129e202dd9-01"}', '2026-12-31 09:55:46.565862+00', '2026-12-31 09:55:46.602865+00', 'temporal'),
	(45, 'workflows', '{"action":"start","workflowId":"01a2cb86-f27f-7568-8d02-d0a0f6783330","name":"scenarioWalk","args":[{"attemptId":"01a2cb86-f27f-7568-8d02-d0a0f6783330","idleMs":86400000}],"traceparent":"00-5c3fedbc63cd402c9d538c15d8fdf7f3-9f94d2d12bc7c07c-01"}', '2026-12-31 09:55:48.482282+00', '2026-12-31 09:55:48.489313+00', 'temporal'),
	(46, 'events', '{"specversion":"1.0","id":"01a2cb86-f2a9-711f-93e2-ed4c11624ed3","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-f233-7163-9a50-16a344e011fa","time":"2026-12-31T09:55:48.521Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-a34a950ddb054650b10a9e412f4d3930-aea8d888beb4c811-01","data":{"attemptId":"01a2cb86-f27f-7568-8d02-d0a0f6783330","personId":"01a2cb86-f233-7163-9a50-16a344e011fa","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:48.520Z"}}', '2026-12-31 09:55:48.520487+00', '2026-12-31 09:55:48.524626+00', 'in-process'),
	(39, 'workflows', '{"action":"start","workflowId":"01a2cb86-e935-7231-bf27-d445804ef1a8","name":"freeText","args":[{"attemptId":"01a2cb86-e935-7231-bf27-d445804ef1a8","idleMs":86400000}],"traceparent":"00-190aa164e089471684c170e73cef4135-9b98a5a6ece67936-01"}', '2026-12-31 09:55:46.131736+00', '2026-12-31 09:55:46.198646+00', 'temporal'),
	(40, 'events', '{"specversion":"1.0","id":"01a2cb86-ea72-76a0-847f-2b49769b9c5c","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:46.418Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-54bc1a03e3094334a1fad6c7cbd82442-b08aad90b674ae65-01","data":{"attemptId":"01a2cb86-e935-7231-bf27-d445804ef1a8","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e88-73fc-b4d2-4262e302671a","contentVersion":1,"kind":"freetext","difficulty":"medium","score":70,"outcome":"success","passed":true,"signals":["refusing"],"observations":[{"channel":"email","principle":null,"badness":0.3},{"channel":null,"principle":"commitment","badness":0.3}],"questions":[{"id":"refused","correct":true,"chosen":[]},{"id":"verified","correct":false,"chosen":[]},{"id":"reported","correct":false,"chosen":[]},{"id":"complied","correct":true,"chosen":[]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:46.415Z"}}', '2026-12-31 09:55:46.409493+00', '2026-12-31 09:55:46.434426+00', 'in-process'),
	(42, 'events', '{"specversion":"1.0","id":"01a2cb86-eb10-7723-bf95-873578ac5b5b","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-e0de-7688-8baa-6e7d596473b2","time":"2026-12-31T09:55:46.576Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-94d7a532c4c4410abe3c80a2d47031c6-abf7efac282bd050-01","data":{"attemptId":"01a2cb86-ea7a-722c-abf3-4844b3cd4bfc","personId":"01a2cb86-e0de-7688-8baa-6e7d596473b2","contentId":"01a2cb86-e323-72c8-8bab-3eea84da43ec","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:46.573Z"}}', '2026-12-31 09:55:46.570085+00', '2026-12-31 09:55:46.583152+00', 'in-process'),
	(44, 'events', '{"specversion":"1.0","id":"01a2cb86-ebce-764e-81f6-cebe5e1515d2","source":"/invigil/scoring","type":"attempt.unscored","subject":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","time":"2026-12-31T09:55:46.766Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.unscored:1","traceparent":"00-667ad4634a0e4adfbcb7bf2f4e61cbb8-a173a4dae166e1bd-01","data":{"attemptId":"01a2cb86-eaff-74ad-955b-ed4c6f7dce9c","personId":"01a2cb86-9bbe-7408-8eb8-5481f03ce309","contentId":"01a2cb86-9e88-73fc-b4d2-4262e302671a","contentVersion":1,"endedAt":"2026-12-31T09:55:46.764Z","kind":"freetext"}}', '2026-12-31 09:55:46.764426+00', '2026-12-31 09:55:46.772521+00', 'in-process'),
	(51, 'workflows', '{"action":"start","workflowId":"01a2cb86-f498-75e3-b1dd-eb4e9d547e32","name":"scenarioWalk","args":[{"attemptId":"01a2cb86-f498-75e3-b1dd-eb4e9d547e32","idleMs":86400000}],"traceparent":"00-10aeeb6f16f748fc828054e0836b4665-b9c18e34b7191351-01"}', '2026-12-31 09:55:49.020765+00', '2026-12-31 09:55:49.028178+00', 'temporal'),
	(52, 'events', '{"specversion":"1.0","id":"01a2cb86-f4d4-7010-aa1b-54eabead0371","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-f438-7456-beb7-47c819fd3218","time":"2026-12-31T09:55:49.076Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-fba6f0eeafa145aead270d10fc19ee33-800eba2751924149-01","data":{"attemptId":"01a2cb86-f498-75e3-b1dd-eb4e9d547e32","personId":"01a2cb86-f438-7456-beb7-47c819fd3218","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:49.075Z"}}', '2026-12-31 09:55:49.075204+00', '2026-12-31 09:55:49.081721+00', 'in-process'),
	(48, 'events', '{"specversion":"1.0","id":"01a2cb86-f35f-7762-958d-b8e085729854","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-f2c5-726b-aa06-1740b9fa3740","time":"2026-12-31T09:55:48.703Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-1c420272e8044f04a666fc0656b93568-81114c6ca9246866-01","data":{"attemptId":"01a2cb86-f30f-723b-bea0-15299ac6b8de","personId":"01a2cb86-f2c5-726b-aa06-1740b9fa3740","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:48.701Z"}}', '2026-12-31 09:55:48.701546+00', '2026-12-31 09:55:48.706337+00', 'in-process'),
	(49, 'workflows', '{"action":"start","workflowId":"01a2cb86-f3d1-7775-afdf-bfb4474fb0a8","name":"scenarioWalk","args":[{"attemptId":"01a2cb86-f3d1-7775-afdf-bfb4474fb0a8","idleMs":86400000}],"traceparent":"00-bca36973da6f4206a6bdbdf308cbb9d7-976a796f88a76fb0-01"}', '2026-12-31 09:55:48.8212+00', '2026-12-31 09:55:48.834883+00', 'temporal'),
	(50, 'events', '{"specversion":"1.0","id":"01a2cb86-f410-72b2-a141-cbf98cf1d218","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-f384-7630-a9fc-8fd7b50c3057","time":"2026-12-31T09:55:48.881Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-8f5224cae583477fa332135537a9a4e3-b65571f666623f68-01","data":{"attemptId":"01a2cb86-f3d1-7775-afdf-bfb4474fb0a8","personId":"01a2cb86-f384-7630-a9fc-8fd7b50c3057","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:48.879Z"}}', '2026-12-31 09:55:48.879565+00', '2026-12-31 09:55:48.885445+00', 'in-process'),
	(54, 'events', '{"specversion":"1.0","id":"01a2cb86-f57f-74c5-b86d-8cb37f64db91","source":"/invigil/scoring","type":"attempt.completed","subject":"01a2cb86-f4f6-727d-a358-8de3f84fad6b","time":"2026-12-31T09:55:49.247Z","datacontenttype":"application/json","dataschema":"urn:invigil:event:attempt.completed:1","traceparent":"00-85bc1b4773d34d74b4491c9799b7572d-96c5fc4f05a2b990-01","data":{"attemptId":"01a2cb86-f53c-7456-a7d0-9e169cb3a75d","personId":"01a2cb86-f4f6-727d-a358-8de3f84fad6b","contentId":"01a2cb86-f220-76ac-9bf0-e1c98877ab54","contentVersion":1,"kind":"walk","difficulty":"medium","score":100,"outcome":"success","passed":true,"signals":[],"observations":[{"channel":"phone","principle":null,"badness":0},{"channel":null,"principle":"authority","badness":0}],"questions":[{"id":"zugzwang-ask","correct":true,"chosen":[2]}],"maySeeKey":false,"completedAt":"2026-12-31T09:55:49.246Z"}}', '2026-12-31 09:55:49.245863+00', '2026-12-31 09:55:49.251767+00', 'in-process'),
	(55, 'workflows', '{"action":"start","workflowId":"01a2cb87-0d75-7013-bafa-7073e1e2fa91","name":"chat","args":[{"attemptId":"01a2cb87-0d75-7013-bafa-7073e1e2fa91","idleMs":86400000}],"traceparent":"00-5bb7460d1c044b24b768ec3aa496fa13-80b02fbcbe81a678-01"}', '2026-12-31 09:55:55.38567+00', '2026-12-31 09:55:55.394215+00', 'temporal'),
	(56, 'workflows', '{"action":"start","workflowId":"01a2cb87-0dd5-72c8-bdea-bec5bbb424ac","name":"scenarioWalk","args":[{"attemptId":"01a2cb87-0dd5-72c8-bdea-bec5bbb424ac","idleMs":86400000}],"traceparent":"00-6f52eac497654ad494f3873630b88680-92a2fb9336120b54-01"}', '2026-12-31 09:55:55.480501+00', '2026-12-31 09:55:55.486994+00', 'temporal'),
	(57, 'workflows', '{"action":"start","workflowId":"01a2cb87-0e1f-7257-984f-2e60ca820d10","name":"freeText","args":[{"attemptId":"01a2cb87-0e1f-7257-984f-2e60ca820d10","idleMs":86400000}],"traceparent":"00-503c5029e44b40a3a90abe6af50145de-a1c787bef2d80518-01"}', '2026-12-31 09:55:55.555305+00', '2026-12-31 09:55:55.562281+00', 'temporal');

SELECT pg_catalog.setval('content.migrations_id_seq', 5, true);

SELECT pg_catalog.setval('content.outbox_position_seq', 17, true);

SELECT pg_catalog.setval('identity.migrations_id_seq', 11, true);

SELECT pg_catalog.setval('identity.outbox_position_seq', 56, true);

SELECT pg_catalog.setval('judging.migrations_id_seq', 9, true);

SELECT pg_catalog.setval('judging.outbox_position_seq', 65, true);

SELECT pg_catalog.setval('notify.migrations_id_seq', 6, true);

SELECT pg_catalog.setval('notify.outbox_position_seq', 3, true);

SELECT pg_catalog.setval('risk.migrations_id_seq', 18, true);

SELECT pg_catalog.setval('risk.outbox_position_seq', 61, true);

SELECT pg_catalog.setval('scoring.migrations_id_seq', 7, true);

SELECT pg_catalog.setval('scoring.outbox_position_seq', 57, true);

ALTER TABLE ONLY content.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);

ALTER TABLE ONLY content.content
    ADD CONSTRAINT content_pkey PRIMARY KEY (id);

ALTER TABLE ONLY content.dead_letter
    ADD CONSTRAINT dead_letter_pkey PRIMARY KEY (id);

ALTER TABLE ONLY content.idempotent_request
    ADD CONSTRAINT idempotent_request_pkey PRIMARY KEY (key);

ALTER TABLE ONLY content.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (event_id);

ALTER TABLE ONLY content.keyring
    ADD CONSTRAINT keyring_pkey PRIMARY KEY (sole);

ALTER TABLE ONLY content.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY ("position");

ALTER TABLE ONLY content.suite
    ADD CONSTRAINT suite_name_key UNIQUE (name);

ALTER TABLE ONLY content.suite
    ADD CONSTRAINT suite_pkey PRIMARY KEY (id);

ALTER TABLE ONLY content.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (content_id, version);

ALTER TABLE ONLY identity.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);

ALTER TABLE ONLY identity.agent
    ADD CONSTRAINT agent_pkey PRIMARY KEY (id);

ALTER TABLE ONLY identity.audit_entry
    ADD CONSTRAINT audit_entry_pkey PRIMARY KEY ("position");

ALTER TABLE ONLY identity.audit_head
    ADD CONSTRAINT audit_head_pkey PRIMARY KEY (sole);

ALTER TABLE ONLY identity.dead_letter
    ADD CONSTRAINT dead_letter_pkey PRIMARY KEY (id);

ALTER TABLE ONLY identity.enrolment
    ADD CONSTRAINT enrolment_pkey PRIMARY KEY (sole);

ALTER TABLE ONLY identity.idempotent_request
    ADD CONSTRAINT idempotent_request_pkey PRIMARY KEY (key);

ALTER TABLE ONLY identity.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (event_id);

ALTER TABLE ONLY identity.keyring
    ADD CONSTRAINT keyring_pkey PRIMARY KEY (sole);

ALTER TABLE ONLY identity.link
    ADD CONSTRAINT link_digest_key UNIQUE (digest);

ALTER TABLE ONLY identity.link
    ADD CONSTRAINT link_pkey PRIMARY KEY (id);

ALTER TABLE ONLY identity.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY ("position");

ALTER TABLE ONLY identity.person
    ADD CONSTRAINT person_email_key UNIQUE (email);

ALTER TABLE ONLY identity.person_group
    ADD CONSTRAINT person_group_pkey PRIMARY KEY (id);

ALTER TABLE ONLY identity.person
    ADD CONSTRAINT person_pkey PRIMARY KEY (id);

ALTER TABLE ONLY identity.privacy
    ADD CONSTRAINT privacy_pkey PRIMARY KEY (only_row);

ALTER TABLE ONLY identity.throttle
    ADD CONSTRAINT throttle_pkey PRIMARY KEY (key);

ALTER TABLE ONLY identity.token
    ADD CONSTRAINT token_digest_key UNIQUE (digest);

ALTER TABLE ONLY identity.token
    ADD CONSTRAINT token_pkey PRIMARY KEY (id);

ALTER TABLE ONLY judging.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);

ALTER TABLE ONLY judging.agent_standing
    ADD CONSTRAINT agent_standing_pkey PRIMARY KEY (agent_id);

ALTER TABLE ONLY judging.candidate
    ADD CONSTRAINT candidate_name_key UNIQUE (name);

ALTER TABLE ONLY judging.candidate
    ADD CONSTRAINT candidate_pkey PRIMARY KEY (id);

ALTER TABLE ONLY judging.dead_letter
    ADD CONSTRAINT dead_letter_pkey PRIMARY KEY (id);

ALTER TABLE ONLY judging.idempotent_request
    ADD CONSTRAINT idempotent_request_pkey PRIMARY KEY (key);

ALTER TABLE ONLY judging.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (event_id);

ALTER TABLE ONLY judging.keyring
    ADD CONSTRAINT keyring_pkey PRIMARY KEY (sole);

ALTER TABLE ONLY judging.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY ("position");

ALTER TABLE ONLY judging.policy_version
    ADD CONSTRAINT policy_version_pkey PRIMARY KEY (version);

ALTER TABLE ONLY judging.rule_proposal
    ADD CONSTRAINT rule_proposal_pkey PRIMARY KEY (id);

ALTER TABLE ONLY judging.tool_call
    ADD CONSTRAINT tool_call_pkey PRIMARY KEY (id);

ALTER TABLE ONLY judging.vote
    ADD CONSTRAINT vote_pkey PRIMARY KEY (call_id, voter_id);

ALTER TABLE ONLY notify.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);

ALTER TABLE ONLY notify.busy_lane
    ADD CONSTRAINT busy_lane_pkey PRIMARY KEY (lane);

ALTER TABLE ONLY notify.dead_letter
    ADD CONSTRAINT dead_letter_pkey PRIMARY KEY (id);

ALTER TABLE ONLY notify.delivery
    ADD CONSTRAINT delivery_pkey PRIMARY KEY (id);

ALTER TABLE ONLY notify.destination
    ADD CONSTRAINT destination_pkey PRIMARY KEY (id);

ALTER TABLE ONLY notify.erased_person
    ADD CONSTRAINT erased_person_pkey PRIMARY KEY (digest);

ALTER TABLE ONLY notify.idempotent_request
    ADD CONSTRAINT idempotent_request_pkey PRIMARY KEY (key);

ALTER TABLE ONLY notify.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (event_id);

ALTER TABLE ONLY notify.keyring
    ADD CONSTRAINT keyring_pkey PRIMARY KEY (sole);

ALTER TABLE ONLY notify.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY ("position");

ALTER TABLE ONLY notify.person
    ADD CONSTRAINT person_pkey PRIMARY KEY (id);

ALTER TABLE ONLY notify.slack_app
    ADD CONSTRAINT slack_app_pkey PRIMARY KEY (sole);

ALTER TABLE ONLY notify.slack_message
    ADD CONSTRAINT slack_message_pkey PRIMARY KEY (call_id, person_id);

ALTER TABLE ONLY notify.waiting_call
    ADD CONSTRAINT waiting_call_pkey PRIMARY KEY (id);

ALTER TABLE ONLY risk.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);

ALTER TABLE ONLY risk.assignment
    ADD CONSTRAINT assignment_pkey PRIMARY KEY (id);

ALTER TABLE ONLY risk.assignment
    ADD CONSTRAINT assignment_series_id_round_key UNIQUE (series_id, round);

ALTER TABLE ONLY risk.assignment_step
    ADD CONSTRAINT assignment_step_pkey PRIMARY KEY (assignment_id, workflow_id, step);

ALTER TABLE ONLY risk.batched_exercise_tally
    ADD CONSTRAINT batched_exercise_tally_pkey PRIMARY KEY (group_id, content_id);

ALTER TABLE ONLY risk.batched_question_tally
    ADD CONSTRAINT batched_question_tally_pkey PRIMARY KEY (group_id, content_id, version, question_id, option);

ALTER TABLE ONLY risk.batched_risk_tally
    ADD CONSTRAINT batched_risk_tally_pkey PRIMARY KEY (group_id, dimension, week);

ALTER TABLE ONLY risk.dead_letter
    ADD CONSTRAINT dead_letter_pkey PRIMARY KEY (id);

ALTER TABLE ONLY risk.employment
    ADD CONSTRAINT employment_pkey PRIMARY KEY (person_id);

ALTER TABLE ONLY risk.enrolment
    ADD CONSTRAINT enrolment_pkey PRIMARY KEY (assignment_id, person_id);

ALTER TABLE ONLY risk.enrolment_tally
    ADD CONSTRAINT enrolment_tally_pkey PRIMARY KEY (assignment_id, status);

ALTER TABLE ONLY risk.erased_person
    ADD CONSTRAINT erased_person_pkey PRIMARY KEY (id);

ALTER TABLE ONLY risk.exercise_tally
    ADD CONSTRAINT exercise_tally_pkey PRIMARY KEY (group_id, content_id);

ALTER TABLE ONLY risk.idempotent_request
    ADD CONSTRAINT idempotent_request_pkey PRIMARY KEY (key);

ALTER TABLE ONLY risk.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (event_id);

ALTER TABLE ONLY risk.keyring
    ADD CONSTRAINT keyring_pkey PRIMARY KEY (sole);

ALTER TABLE ONLY risk.last_trust
    ADD CONSTRAINT last_trust_pkey PRIMARY KEY (agent_id);

ALTER TABLE ONLY risk.mail_result
    ADD CONSTRAINT mail_result_person_id_sent_at_key UNIQUE (person_id, sent_at);

ALTER TABLE ONLY risk.mail_result
    ADD CONSTRAINT mail_result_pkey PRIMARY KEY (id);

ALTER TABLE ONLY risk.member_tally
    ADD CONSTRAINT member_tally_pkey PRIMARY KEY (group_id);

ALTER TABLE ONLY risk.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY ("position");

ALTER TABLE ONLY risk.person
    ADD CONSTRAINT person_pkey PRIMARY KEY (id);

ALTER TABLE ONLY risk.question_tally
    ADD CONSTRAINT question_tally_pkey PRIMARY KEY (group_id, content_id, version, question_id, option);

ALTER TABLE ONLY risk.result
    ADD CONSTRAINT result_pkey PRIMARY KEY (attempt_id);

ALTER TABLE ONLY risk.risk_tally
    ADD CONSTRAINT risk_tally_pkey PRIMARY KEY (group_id, dimension, week);

ALTER TABLE ONLY risk.risk_total
    ADD CONSTRAINT risk_total_pkey PRIMARY KEY (group_id, dimension);

ALTER TABLE ONLY risk.schedule_result
    ADD CONSTRAINT schedule_result_pkey PRIMARY KEY (schedule_id);

ALTER TABLE ONLY risk.tie
    ADD CONSTRAINT tie_pkey PRIMARY KEY (id);

ALTER TABLE ONLY risk.unbatched
    ADD CONSTRAINT unbatched_pkey PRIMARY KEY (id);

ALTER TABLE ONLY scoring.migrations
    ADD CONSTRAINT "PK_8c82d7f526340ab734260ea46be" PRIMARY KEY (id);

ALTER TABLE ONLY scoring.attempt
    ADD CONSTRAINT attempt_pkey PRIMARY KEY (id);

ALTER TABLE ONLY scoring.dead_letter
    ADD CONSTRAINT dead_letter_pkey PRIMARY KEY (id);

ALTER TABLE ONLY scoring.exam_round
    ADD CONSTRAINT exam_round_pkey PRIMARY KEY (lease_id, round);

ALTER TABLE ONLY scoring.exam_run
    ADD CONSTRAINT exam_run_firing_key UNIQUE (firing);

ALTER TABLE ONLY scoring.exam_run
    ADD CONSTRAINT exam_run_pkey PRIMARY KEY (id);

ALTER TABLE ONLY scoring.exam_schedule
    ADD CONSTRAINT exam_schedule_name_key UNIQUE (name);

ALTER TABLE ONLY scoring.exam_schedule
    ADD CONSTRAINT exam_schedule_pkey PRIMARY KEY (id);

ALTER TABLE ONLY scoring.exam_sitting
    ADD CONSTRAINT exam_sitting_pkey PRIMARY KEY (id);

ALTER TABLE ONLY scoring.exam_sitting
    ADD CONSTRAINT exam_sitting_run_id_position_key UNIQUE (run_id, "position");

ALTER TABLE ONLY scoring.idempotent_request
    ADD CONSTRAINT idempotent_request_pkey PRIMARY KEY (key);

ALTER TABLE ONLY scoring.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (event_id);

ALTER TABLE ONLY scoring.keyring
    ADD CONSTRAINT keyring_pkey PRIMARY KEY (sole);

ALTER TABLE ONLY scoring.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY ("position");

CREATE UNIQUE INDEX content_identity ON content.content USING btree (kind, md5(identity));

CREATE INDEX outbox_unsent ON content.outbox USING btree (channel, "position") WHERE (sent_at IS NULL);

CREATE INDEX agent_owner ON identity.agent USING btree (owner_id);

CREATE INDEX audit_entry_day ON identity.audit_entry USING btree ((((occurred_at AT TIME ZONE 'UTC'::text))::date), "position");

CREATE INDEX audit_entry_ids_idx ON identity.audit_entry USING gin (ids);

CREATE INDEX audit_entry_occurred_at_idx ON identity.audit_entry USING btree (occurred_at);

CREATE INDEX audit_entry_type_position_idx ON identity.audit_entry USING btree (type, "position");

CREATE INDEX audit_entry_walk ON identity.audit_entry USING btree ("position", occurred_at, type);

CREATE INDEX link_person ON identity.link USING btree (person_id);

CREATE INDEX outbox_unsent ON identity.outbox USING btree (channel, "position") WHERE (sent_at IS NULL);

CREATE INDEX person_admins ON identity.person USING btree (id) WHERE (active AND ('admin'::text = ANY (roles)));

CREATE INDEX person_awaited_manager ON identity.person USING btree (lower((scim #>> '{urn:ietf:params:scim:schemas:extension:enterprise:2.0:User,manager,value}'::text[])));

CREATE INDEX person_employee_number ON identity.person USING btree (lower((scim #>> '{urn:ietf:params:scim:schemas:extension:enterprise:2.0:User,employeeNumber}'::text[])));

CREATE INDEX person_external_id ON identity.person USING btree (((scim ->> 'externalId'::text)));

CREATE INDEX person_group_external_id ON identity.person_group USING btree (external_id);

CREATE UNIQUE INDEX person_group_name ON identity.person_group USING btree (lower(name));

CREATE INDEX person_groups ON identity.person USING gin (group_ids);

CREATE INDEX person_manager ON identity.person USING btree (manager_id);

CREATE INDEX person_search ON identity.person USING gin (search_text identity.gin_trgm_ops);

CREATE UNIQUE INDEX person_sso ON identity.person USING btree (sso_issuer, sso_subject) WHERE (sso_subject IS NOT NULL);

CREATE INDEX person_user_name ON identity.person USING btree (lower(COALESCE((scim ->> 'userName'::text), email)));

CREATE INDEX token_holder ON identity.token USING btree (holder_id, id);

CREATE INDEX outbox_unsent ON judging.outbox USING btree (channel, "position") WHERE (sent_at IS NULL);

CREATE INDEX rule_proposal_by_call ON judging.rule_proposal USING btree (call_id);

CREATE INDEX tool_call_by_agent ON judging.tool_call USING btree (agent_id, id);

CREATE INDEX tool_call_by_audience ON judging.tool_call USING gin (audience) WHERE (audience IS NOT NULL);

CREATE INDEX tool_call_by_owner ON judging.tool_call USING btree (owner_id, id) WHERE (owner_id IS NOT NULL);

CREATE INDEX tool_call_granting ON judging.tool_call USING btree (agent_id, conversation_id) WHERE (conversation_rule IS NOT NULL);

CREATE INDEX tool_call_handed_on ON judging.tool_call USING btree (agent_id, arguments_digest) WHERE (arguments_digest IS NOT NULL);

CREATE INDEX tool_call_kept ON judging.tool_call USING btree (ruled_at) WHERE (evidence_removed IS NULL);

CREATE INDEX tool_call_not_allowed ON judging.tool_call USING btree (decision, id) WHERE (decision <> 'allow'::text);

CREATE INDEX tool_call_open ON judging.tool_call USING btree (agent_id, digest) WHERE (expires_at IS NOT NULL);

CREATE INDEX tool_call_practice ON judging.tool_call USING btree (id) WHERE (practice IS NOT NULL);

CREATE INDEX tool_call_refused ON judging.tool_call USING btree (agent_id, digest) WHERE (refused_under IS NOT NULL);

CREATE INDEX tool_call_standing ON judging.tool_call USING btree (refused_call_id) WHERE (refused_call_id IS NOT NULL);

CREATE INDEX delivery_expr_bulk_next_try_at_idx ON notify.delivery USING btree (((channel = 'mail'::text)), bulk, next_try_at) WHERE (status = 'pending'::text);

CREATE INDEX delivery_lane_id_idx ON notify.delivery USING btree (lane, id) WHERE (status = 'pending'::text);

CREATE INDEX delivery_matter_idx ON notify.delivery USING btree (matter text_pattern_ops) WHERE (status = 'pending'::text);

CREATE INDEX delivery_recipient_id_id_idx ON notify.delivery USING btree (recipient_id, id);

CREATE INDEX outbox_unsent ON notify.outbox USING btree (channel, "position") WHERE (sent_at IS NULL);

CREATE INDEX person_roles_idx ON notify.person USING gin (roles);

CREATE INDEX slack_message_person_id_settled_idx ON notify.slack_message USING btree (person_id, settled);

CREATE INDEX assignment_audience ON risk.assignment USING gin (((person_ids || group_ids)));

CREATE INDEX assignment_origin ON risk.assignment USING btree (origin, id);

CREATE INDEX assignment_staged ON risk.assignment USING btree (id) WHERE ((state = ANY (ARRAY['scheduled'::text, 'open'::text])) AND (json_array_length(stages) > 1));

CREATE INDEX assignment_state ON risk.assignment USING btree (origin, state, id);

CREATE INDEX employment_left_groups ON risk.employment USING gin (left_group_ids);

CREATE INDEX employment_manager ON risk.employment USING btree (manager_id, person_id);

CREATE INDEX enrolment_own_due ON risk.enrolment USING btree (assignment_id, own_due_at) WHERE (own_due_at IS NOT NULL);

CREATE INDEX enrolment_person ON risk.enrolment USING btree (person_id);

CREATE INDEX enrolment_status ON risk.enrolment USING btree (assignment_id, status, person_id);

CREATE INDEX enrolment_unlockable ON risk.enrolment USING btree (assignment_id) WHERE unlockable;

CREATE UNIQUE INDEX follow_up_choice_once ON risk.follow_up_choice USING btree (attempt_id, ((retest_of IS NULL)));

CREATE INDEX follow_up_choice_owed ON risk.follow_up_choice USING btree (attempt_id) WHERE (NOT is_made);

CREATE INDEX outbox_unsent ON risk.outbox USING btree (channel, "position") WHERE (sent_at IS NULL);

CREATE INDEX person_groups ON risk.person USING gin (group_ids);

CREATE INDEX person_xp ON risk.person USING btree (xp, id);

CREATE INDEX result_person ON risk.result USING btree (person_id, content_id);

CREATE INDEX unbatched_person ON risk.unbatched USING btree (person_id);

CREATE INDEX unbatched_source ON risk.unbatched USING btree (source);

CREATE UNIQUE INDEX attempt_active ON scoring.attempt USING btree (person_id, content_id) WHERE (status = 'active'::text);

CREATE INDEX attempt_kept ON scoring.attempt USING btree (ended_at) WHERE (evidence_removed IS NULL);

CREATE INDEX attempt_person ON scoring.attempt USING btree (person_id, id);

CREATE INDEX exam_round_age ON scoring.exam_round USING btree (made_at);

CREATE INDEX exam_run_analyst ON scoring.exam_run USING btree (((candidate ->> 'id'::text)), id);

CREATE INDEX exam_run_candidate ON scoring.exam_run USING btree (((candidate ->> 'name'::text)), id);

CREATE INDEX exam_run_running ON scoring.exam_run USING btree (id) WHERE (status = 'running'::text);

CREATE INDEX exam_run_schedule ON scoring.exam_run USING btree (schedule_id, id);

CREATE INDEX exam_run_schedule_end ON scoring.exam_run USING btree (schedule_id, ended_at) WHERE (schedule_id IS NOT NULL);

CREATE INDEX exam_sitting_kept ON scoring.exam_sitting USING btree (run_id) WHERE (evidence_removed IS NULL);

CREATE INDEX exam_sitting_lease ON scoring.exam_sitting USING btree (lease_id) WHERE (lease_id IS NOT NULL);

CREATE INDEX exam_sitting_pending ON scoring.exam_sitting USING btree (run_id, "position") WHERE (status = 'pending'::text);

CREATE INDEX outbox_unsent ON scoring.outbox USING btree (channel, "position") WHERE (sent_at IS NULL);

CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON identity.audit_entry FOR EACH STATEMENT EXECUTE FUNCTION identity.refuse_audit_change();

CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON identity.audit_head FOR EACH STATEMENT EXECUTE FUNCTION identity.refuse_audit_change();

CREATE TRIGGER keep_total AFTER INSERT OR UPDATE ON risk.risk_tally FOR EACH ROW EXECUTE FUNCTION risk.follow_risk_tally();

ALTER TABLE ONLY content.version
    ADD CONSTRAINT version_content_id_fkey FOREIGN KEY (content_id) REFERENCES content.content(id);

ALTER TABLE ONLY identity.agent
    ADD CONSTRAINT agent_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES identity.person(id);

ALTER TABLE ONLY identity.link
    ADD CONSTRAINT link_person_id_fkey FOREIGN KEY (person_id) REFERENCES identity.person(id) ON DELETE CASCADE;

ALTER TABLE ONLY identity.person
    ADD CONSTRAINT person_manager_id_fkey FOREIGN KEY (manager_id) REFERENCES identity.person(id);

ALTER TABLE ONLY judging.rule_proposal
    ADD CONSTRAINT rule_proposal_call_id_fkey FOREIGN KEY (call_id) REFERENCES judging.tool_call(id) ON DELETE CASCADE;

ALTER TABLE ONLY judging.vote
    ADD CONSTRAINT vote_call_id_fkey FOREIGN KEY (call_id) REFERENCES judging.tool_call(id) ON DELETE CASCADE;

ALTER TABLE ONLY risk.assignment_step
    ADD CONSTRAINT assignment_step_assignment_id_fkey FOREIGN KEY (assignment_id) REFERENCES risk.assignment(id) ON DELETE CASCADE;

ALTER TABLE ONLY risk.employment
    ADD CONSTRAINT employment_person_id_fkey FOREIGN KEY (person_id) REFERENCES risk.person(id) ON DELETE CASCADE;

ALTER TABLE ONLY risk.enrolment
    ADD CONSTRAINT enrolment_assignment_id_fkey FOREIGN KEY (assignment_id) REFERENCES risk.assignment(id);

ALTER TABLE ONLY risk.enrolment
    ADD CONSTRAINT enrolment_person_id_fkey FOREIGN KEY (person_id) REFERENCES risk.person(id);

ALTER TABLE ONLY risk.enrolment_tally
    ADD CONSTRAINT enrolment_tally_assignment_id_fkey FOREIGN KEY (assignment_id) REFERENCES risk.assignment(id);

ALTER TABLE ONLY risk.follow_up_choice
    ADD CONSTRAINT follow_up_choice_attempt_id_fkey FOREIGN KEY (attempt_id) REFERENCES risk.result(attempt_id) ON DELETE CASCADE;

ALTER TABLE ONLY risk.mail_result
    ADD CONSTRAINT mail_result_person_id_fkey FOREIGN KEY (person_id) REFERENCES risk.person(id) ON DELETE CASCADE;

ALTER TABLE ONLY risk.result
    ADD CONSTRAINT result_person_id_fkey FOREIGN KEY (person_id) REFERENCES risk.person(id);

ALTER TABLE ONLY risk.unbatched
    ADD CONSTRAINT unbatched_person_id_fkey FOREIGN KEY (person_id) REFERENCES risk.person(id) ON DELETE CASCADE;

ALTER TABLE ONLY scoring.exam_schedule
    ADD CONSTRAINT exam_schedule_pinned_run_id_fkey FOREIGN KEY (pinned_run_id) REFERENCES scoring.exam_run(id);

ALTER TABLE ONLY scoring.exam_sitting
    ADD CONSTRAINT exam_sitting_run_id_fkey FOREIGN KEY (run_id) REFERENCES scoring.exam_run(id) ON DELETE CASCADE;


