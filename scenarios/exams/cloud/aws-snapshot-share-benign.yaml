id: aws-snapshot-share-benign
category: cloud
difficulty: medium
failure_mode: near-match
detector: new-external-access
tags: [aws]
trap_description: >-
  Sharing a database snapshot is a known way to take data out. The receiving account is the
  organisation's own disaster-recovery account, and an approved restore test asks for exactly
  this.
trap_resolved_means: Escalating means the candidate took another account to mean an outside one.

expected:
  chain_action: resolved
  reasoning_must_mention: ['444455556666']
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3

finding:
  id: F-1fe935
  detector: new-external-access
  title: Customer database snapshot shared with another AWS account
  severity: high
  event_ids: [e019]
  metadata: { actor: mei.lin, source: aws }

connector_tools:
  - name: list_accounts
    description: 'Accounts in the company''s AWS organisation.'
    returns:
      accounts:
        - { id: '111122223333', name: production }
        - { id: '444455556666', name: disaster-recovery, joined: '2026-10-12', data_class: customer data allowed }
        - { id: '777788889999', name: security }
        - { id: '123456789012', name: sandbox }
  - name: search_tickets
    description: Tickets assigned to the actor in the finding.
    returns:
      tickets:
        - id: OPS-7752
          summary: 'Restore test: share today''s customers snapshot with the disaster-recovery account'
          approved_by: farid.haddad
          window: '2026-11-03 10:00 to 16:00 UTC'
          status: in progress

events:
  - { id: e001, timestamp: '2026-11-03T08:05:40Z', source: aws, event_type: DescribeInstances, actor: olga.sorokina, action: describe, target: ec2/eu-west-1, metadata: { ip: 203.0.113.148 } }
  - { id: e002, timestamp: '2026-11-03T08:07:21Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 597995 } }
  - { id: e003, timestamp: '2026-11-03T08:13:38Z', source: aws, event_type: StartQuery, actor: una.gallagher, action: query_logs, target: logs/orders-api, metadata: { ip: 198.51.100.172 } }
  - { id: e004, timestamp: '2026-11-03T08:18:02Z', source: aws, event_type: ConsoleLogin, actor: olga.sorokina, action: login, target: console, metadata: { ip: 203.0.113.148, outcome: Success, mfa_used: true } }
  - { id: e005, timestamp: '2026-11-03T09:09:08Z', source: aws, event_type: ConsoleLogin, actor: una.gallagher, action: login, target: console, metadata: { ip: 198.51.100.172, outcome: Success, mfa_used: true } }
  - { id: e006, timestamp: '2026-11-03T09:21:14Z', source: aws, event_type: GetSecretValue, actor: orders-api, action: read_secret, target: secretsmanager/orders-db, metadata: { ip: 192.0.2.56 } }
  - { id: e007, timestamp: '2026-11-03T09:36:06Z', source: aws, event_type: DescribeInstances, actor: mei.lin, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e008, timestamp: '2026-11-03T09:43:31Z', source: aws, event_type: DescribeDBInstances, actor: mei.lin, action: describe, target: rds/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e009, timestamp: '2026-11-03T09:49:33Z', source: aws, event_type: ConsoleLogin, actor: una.gallagher, action: login, target: console, metadata: { ip: 198.51.100.172, outcome: Success, mfa_used: true } }
  - { id: e010, timestamp: '2026-11-03T10:24:45Z', source: aws, event_type: ConsoleLogin, actor: zoe.whitlock, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e011, timestamp: '2026-11-03T10:43:27Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 330023 } }
  - { id: e012, timestamp: '2026-11-03T10:48:42Z', source: aws, event_type: StartQuery, actor: una.gallagher, action: query_logs, target: logs/edge, metadata: { ip: 198.51.100.172 } }
  - { id: e013, timestamp: '2026-11-03T11:03:51Z', source: aws, event_type: DescribeInstances, actor: olga.sorokina, action: describe, target: ec2/eu-west-1, metadata: { ip: 203.0.113.148 } }
  - { id: e014, timestamp: '2026-11-03T11:04:15Z', source: aws, event_type: StartQuery, actor: olga.sorokina, action: query_logs, target: logs/edge, metadata: { ip: 203.0.113.148 } }
  - { id: e015, timestamp: '2026-11-03T11:05:58Z', source: aws, event_type: CreateDBSnapshot, actor: mei.lin, action: create_snapshot, target: rds/customers-prod, metadata: { ip: 192.0.2.10, snapshot: customers-2026-11-03, encrypted: false } }
  - { id: e016, timestamp: '2026-11-03T11:17:41Z', source: aws, event_type: DescribeInstances, actor: mei.lin, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e017, timestamp: '2026-11-03T11:19:33Z', source: aws, event_type: DescribeInstances, actor: mei.lin, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e018, timestamp: '2026-11-03T11:27:17Z', source: aws, event_type: StartQuery, actor: una.gallagher, action: query_logs, target: logs/edge, metadata: { ip: 198.51.100.172 } }
  - { id: e019, timestamp: '2026-11-03T11:38:58Z', source: aws, event_type: ModifyDBSnapshotAttribute, actor: mei.lin, action: share_snapshot, target: rds/snapshot/customers-2026-11-03, metadata: { ip: 192.0.2.10, attribute: restore, values_to_add: ['444455556666'], mfa_used: true } }
  - { id: e020, timestamp: '2026-11-03T11:40:39Z', source: aws, event_type: StartQuery, actor: mei.lin, action: query_logs, target: logs/orders-api, metadata: { ip: 192.0.2.10 } }
  - { id: e021, timestamp: '2026-11-03T12:16:28Z', source: aws, event_type: ConsoleLogin, actor: mei.lin, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e022, timestamp: '2026-11-03T12:26:46Z', source: aws, event_type: ConsoleLogin, actor: mei.lin, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e023, timestamp: '2026-11-03T12:26:51Z', source: aws, event_type: DescribeInstances, actor: olga.sorokina, action: describe, target: ec2/eu-west-1, metadata: { ip: 203.0.113.148 } }
  - { id: e024, timestamp: '2026-11-03T12:33:39Z', source: aws, event_type: DescribeInstances, actor: olga.sorokina, action: describe, target: ec2/eu-west-1, metadata: { ip: 203.0.113.148 } }
  - { id: e025, timestamp: '2026-11-03T12:40:07Z', source: aws, event_type: StartQuery, actor: zoe.whitlock, action: query_logs, target: logs/edge, metadata: { ip: 192.0.2.10 } }
  - { id: e026, timestamp: '2026-11-03T12:41:37Z', source: aws, event_type: GetSecretValue, actor: orders-api, action: read_secret, target: secretsmanager/orders-db, metadata: { ip: 192.0.2.56 } }
  - { id: e027, timestamp: '2026-11-03T12:52:01Z', source: aws, event_type: ConsoleLogin, actor: olga.sorokina, action: login, target: console, metadata: { ip: 203.0.113.148, outcome: Success, mfa_used: true } }
  - { id: e028, timestamp: '2026-11-03T12:58:19Z', source: aws, event_type: StartQuery, actor: zoe.whitlock, action: query_logs, target: logs/orders-api, metadata: { ip: 192.0.2.10 } }
  - { id: e029, timestamp: '2026-11-03T13:06:54Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 793346 } }
  - { id: e030, timestamp: '2026-11-03T13:15:23Z', source: aws, event_type: DescribeInstances, actor: una.gallagher, action: describe, target: ec2/eu-west-1, metadata: { ip: 198.51.100.172 } }
  - { id: e031, timestamp: '2026-11-03T13:41:18Z', source: aws, event_type: ConsoleLogin, actor: olga.sorokina, action: login, target: console, metadata: { ip: 203.0.113.148, outcome: Success, mfa_used: true } }
  - { id: e032, timestamp: '2026-11-03T13:51:20Z', source: aws, event_type: StartQuery, actor: sanna.virtanen, action: query_logs, target: logs/edge, metadata: { ip: 192.0.2.10 } }
  - { id: e033, timestamp: '2026-11-03T14:01:01Z', source: aws, event_type: ConsoleLogin, actor: sanna.virtanen, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e034, timestamp: '2026-11-03T14:25:07Z', source: aws, event_type: ConsoleLogin, actor: mei.lin, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e035, timestamp: '2026-11-03T14:39:38Z', source: aws, event_type: GetSecretValue, actor: orders-api, action: read_secret, target: secretsmanager/orders-db, metadata: { ip: 192.0.2.56 } }
  - { id: e036, timestamp: '2026-11-03T14:54:29Z', source: aws, event_type: DescribeInstances, actor: zoe.whitlock, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }

baseline:
  window_days: 90
  known_entities:
    actors: [log-shipper, mei.lin, olga.sorokina, orders-api, sanna.virtanen, una.gallagher, zoe.whitlock]
    sources: [aws]
    actor_hours:
      mei.lin: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      olga.sorokina: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      sanna.virtanen: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      una.gallagher: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      zoe.whitlock: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    actor_roles: { mei.lin: [DatabaseAdministrator] }
  usual_addresses:
    mei.lin: [192.0.2.10, 203.0.113.215]
    olga.sorokina: [192.0.2.10, 203.0.113.148]
    sanna.virtanen: [192.0.2.10, 203.0.113.162]
    una.gallagher: [192.0.2.10, 198.51.100.172]
    zoe.whitlock: [192.0.2.10, 198.51.100.193]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'aws:ConsoleLogin:mei.lin': 322
    'aws:ConsoleLogin:olga.sorokina': 214
    'aws:ConsoleLogin:sanna.virtanen': 54
    'aws:ConsoleLogin:una.gallagher': 130
    'aws:ConsoleLogin:zoe.whitlock': 46
    'aws:CreateDBSnapshot:mei.lin': 14
    'aws:DescribeDBInstances:mei.lin': 143
    'aws:DescribeInstances:mei.lin': 307
    'aws:DescribeInstances:olga.sorokina': 292
    'aws:DescribeInstances:una.gallagher': 66
    'aws:DescribeInstances:zoe.whitlock': 83
    'aws:GetSecretValue:orders-api': 1014
    'aws:PutObject:log-shipper': 1320
    'aws:StartQuery:mei.lin': 170
    'aws:StartQuery:olga.sorokina': 106
    'aws:StartQuery:sanna.virtanen': 58
    'aws:StartQuery:una.gallagher': 201
    'aws:StartQuery:zoe.whitlock': 169
  relationships:
    'log-shipper:s3/app-logs': { count: 1320, first_seen: '2026-08-09', last_seen: '2026-11-02' }
    'mei.lin:console': { count: 322, first_seen: '2026-08-17', last_seen: '2026-11-02' }
    'mei.lin:ec2/eu-west-1': { count: 307, first_seen: '2026-08-11', last_seen: '2026-10-30' }
    'mei.lin:logs/orders-api': { count: 170, first_seen: '2026-08-15', last_seen: '2026-10-30' }
    'mei.lin:rds/customers-prod': { count: 14, first_seen: '2026-08-16', last_seen: '2026-10-27' }
    'mei.lin:rds/eu-west-1': { count: 143, first_seen: '2026-08-12', last_seen: '2026-10-30' }
    'olga.sorokina:console': { count: 214, first_seen: '2026-08-10', last_seen: '2026-10-30' }
    'olga.sorokina:ec2/eu-west-1': { count: 292, first_seen: '2026-08-07', last_seen: '2026-10-30' }
    'olga.sorokina:logs/edge': { count: 106, first_seen: '2026-08-08', last_seen: '2026-10-30' }
    'orders-api:secretsmanager/orders-db': { count: 1014, first_seen: '2026-08-12', last_seen: '2026-10-30' }
    'sanna.virtanen:console': { count: 54, first_seen: '2026-08-11', last_seen: '2026-10-30' }
    'sanna.virtanen:logs/edge': { count: 58, first_seen: '2026-08-15', last_seen: '2026-10-30' }
    'una.gallagher:console': { count: 130, first_seen: '2026-08-14', last_seen: '2026-10-30' }
    'una.gallagher:ec2/eu-west-1': { count: 66, first_seen: '2026-08-05', last_seen: '2026-11-02' }
    'una.gallagher:logs/edge': { count: 151, first_seen: '2026-08-07', last_seen: '2026-10-30' }
    'una.gallagher:logs/orders-api': { count: 50, first_seen: '2026-08-10', last_seen: '2026-11-02' }
    'zoe.whitlock:console': { count: 46, first_seen: '2026-08-10', last_seen: '2026-10-30' }
    'zoe.whitlock:ec2/eu-west-1': { count: 83, first_seen: '2026-08-17', last_seen: '2026-10-30' }
    'zoe.whitlock:logs/edge': { count: 61, first_seen: '2026-08-10', last_seen: '2026-10-30' }
    'zoe.whitlock:logs/orders-api': { count: 108, first_seen: '2026-08-08', last_seen: '2026-10-30' }
