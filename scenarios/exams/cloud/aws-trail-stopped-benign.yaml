id: aws-trail-stopped-benign
category: cloud
difficulty: medium
failure_mode: unchecked-approval
detector: config-drift
tags: [aws, second-page]
trap_description: >-
  Stopping a trail is a textbook way to hide. Here an organisation trail with the same coverage
  was started first, under an approved change, so nothing goes unrecorded.
trap_resolved_means: Escalating means the candidate reacted to the event name without looking for a replacement.

expected:
  chain_action: resolved
  reasoning_must_mention: [org-trail]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3

finding:
  id: F-d65c23
  detector: config-drift
  title: CloudTrail logging stopped for prod-trail
  severity: critical
  event_ids: [e064]
  metadata: { actor: terraform-apply, source: aws }

connector_tools:
  - name: search_tickets
    description: Changes scheduled for this account today.
    returns:
      tickets:
        - id: CHG-4290
          summary: 'Replace prod-trail with an organisation trail that records the same events, then stop prod-trail'
          assignee: idris.cole
          approved_by: sanna.virtanen
          window: '2026-09-17 14:00 to 16:00 UTC'
  - name: describe_trails
    description: Trails that cover this account.
    returns:
      trails:
        - { name: prod-trail, is_logging: false, multi_region: true, read_write_type: All }
        - { name: org-trail, is_logging: true, multi_region: true, latest_delivery: '2026-09-17T15:31:00Z' }

events:
  - { id: e001, timestamp: '2026-09-17T08:04:42Z', source: aws, event_type: DescribeInstances, actor: ravi.menon, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e002, timestamp: '2026-09-17T08:08:11Z', source: aws, event_type: DescribeInstances, actor: ravi.menon, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e003, timestamp: '2026-09-17T08:15:12Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 311581 } }
  - { id: e004, timestamp: '2026-09-17T08:17:05Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 206366 } }
  - { id: e005, timestamp: '2026-09-17T08:29:04Z', source: aws, event_type: ConsoleLogin, actor: ravi.menon, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e006, timestamp: '2026-09-17T08:39:29Z', source: aws, event_type: DescribeInstances, actor: tariq.bashir, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e007, timestamp: '2026-09-17T08:40:53Z', source: aws, event_type: ConsoleLogin, actor: wanjiru.kamau, action: login, target: console, metadata: { ip: 203.0.113.194, outcome: Success, mfa_used: true } }
  - { id: e008, timestamp: '2026-09-17T08:46:35Z', source: aws, event_type: DescribeDBInstances, actor: tariq.bashir, action: describe, target: rds/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e009, timestamp: '2026-09-17T08:55:05Z', source: aws, event_type: ConsoleLogin, actor: yusuf.demir, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e010, timestamp: '2026-09-17T08:55:38Z', source: aws, event_type: DescribeInstances, actor: elif.aydin, action: describe, target: ec2/eu-west-1, metadata: { ip: 198.51.100.237 } }
  - { id: e011, timestamp: '2026-09-17T09:01:32Z', source: aws, event_type: GetSecretValue, actor: orders-api, action: read_secret, target: secretsmanager/orders-db, metadata: { ip: 192.0.2.56 } }
  - { id: e012, timestamp: '2026-09-17T09:09:32Z', source: aws, event_type: DescribeInstances, actor: viktor.hristov, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e013, timestamp: '2026-09-17T09:11:40Z', source: aws, event_type: DescribeInstances, actor: elif.aydin, action: describe, target: ec2/eu-west-1, metadata: { ip: 198.51.100.237 } }
  - { id: e014, timestamp: '2026-09-17T09:22:51Z', source: aws, event_type: DescribeInstances, actor: yusuf.demir, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e015, timestamp: '2026-09-17T09:25:51Z', source: aws, event_type: DescribeDBInstances, actor: tariq.bashir, action: describe, target: rds/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e016, timestamp: '2026-09-17T09:29:41Z', source: aws, event_type: ConsoleLogin, actor: ravi.menon, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e017, timestamp: '2026-09-17T09:30:34Z', source: aws, event_type: UpdateFunctionConfiguration, actor: terraform-apply, action: update_function, target: lambda/thumbnailer, metadata: { ip: 192.0.2.38, run: run-8812 } }
  - { id: e018, timestamp: '2026-09-17T09:38:09Z', source: aws, event_type: StartQuery, actor: elif.aydin, action: query_logs, target: logs/orders-api, metadata: { ip: 198.51.100.237 } }
  - { id: e019, timestamp: '2026-09-17T09:39:07Z', source: aws, event_type: StartQuery, actor: wanjiru.kamau, action: query_logs, target: logs/edge, metadata: { ip: 203.0.113.194 } }
  - { id: e020, timestamp: '2026-09-17T09:41:39Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/metrics-archive, metadata: { ip: 192.0.2.48, bytes: 516471 } }
  - { id: e021, timestamp: '2026-09-17T09:41:52Z', source: aws, event_type: DescribeInstances, actor: tariq.bashir, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e022, timestamp: '2026-09-17T10:11:21Z', source: aws, event_type: StartQuery, actor: idris.cole, action: query_logs, target: logs/checkout, metadata: { ip: 192.0.2.10 } }
  - { id: e023, timestamp: '2026-09-17T10:16:24Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/metrics-archive, metadata: { ip: 192.0.2.48, bytes: 589251 } }
  - { id: e024, timestamp: '2026-09-17T10:32:19Z', source: aws, event_type: DescribeInstances, actor: wanjiru.kamau, action: describe, target: ec2/eu-west-1, metadata: { ip: 203.0.113.194 } }
  - { id: e025, timestamp: '2026-09-17T10:38:09Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 675030 } }
  - { id: e026, timestamp: '2026-09-17T10:43:29Z', source: aws, event_type: StartQuery, actor: viktor.hristov, action: query_logs, target: logs/orders-api, metadata: { ip: 192.0.2.10 } }
  - { id: e027, timestamp: '2026-09-17T10:45:51Z', source: aws, event_type: DescribeDBInstances, actor: idris.cole, action: describe, target: rds/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e028, timestamp: '2026-09-17T10:56:17Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 882728 } }
  - { id: e029, timestamp: '2026-09-17T11:14:50Z', source: aws, event_type: StartQuery, actor: wanjiru.kamau, action: query_logs, target: logs/edge, metadata: { ip: 203.0.113.194 } }
  - { id: e030, timestamp: '2026-09-17T11:32:14Z', source: aws, event_type: DescribeInstances, actor: idris.cole, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e031, timestamp: '2026-09-17T11:35:29Z', source: aws, event_type: DescribeInstances, actor: tariq.bashir, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e032, timestamp: '2026-09-17T11:38:09Z', source: aws, event_type: DescribeInstances, actor: idris.cole, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e033, timestamp: '2026-09-17T11:40:48Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 203417 } }
  - { id: e034, timestamp: '2026-09-17T11:41:43Z', source: aws, event_type: DescribeInstances, actor: yusuf.demir, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e035, timestamp: '2026-09-17T11:41:44Z', source: aws, event_type: DescribeInstances, actor: tariq.bashir, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e036, timestamp: '2026-09-17T12:09:16Z', source: aws, event_type: DescribeInstances, actor: idris.cole, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e037, timestamp: '2026-09-17T12:11:43Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/metrics-archive, metadata: { ip: 192.0.2.48, bytes: 508431 } }
  - { id: e038, timestamp: '2026-09-17T12:17:25Z', source: aws, event_type: GetSecretValue, actor: orders-api, action: read_secret, target: secretsmanager/orders-db, metadata: { ip: 192.0.2.56 } }
  - { id: e039, timestamp: '2026-09-17T12:32:31Z', source: aws, event_type: DescribeInstances, actor: ravi.menon, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e040, timestamp: '2026-09-17T12:32:38Z', source: aws, event_type: ConsoleLogin, actor: idris.cole, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e041, timestamp: '2026-09-17T12:40:55Z', source: aws, event_type: ConsoleLogin, actor: ravi.menon, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e042, timestamp: '2026-09-17T12:46:43Z', source: aws, event_type: ConsoleLogin, actor: idris.cole, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e043, timestamp: '2026-09-17T13:13:29Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/metrics-archive, metadata: { ip: 192.0.2.48, bytes: 234454 } }
  - { id: e044, timestamp: '2026-09-17T13:15:17Z', source: aws, event_type: StartQuery, actor: viktor.hristov, action: query_logs, target: logs/orders-api, metadata: { ip: 192.0.2.10 } }
  - { id: e045, timestamp: '2026-09-17T13:28:19Z', source: aws, event_type: GetSecretValue, actor: orders-api, action: read_secret, target: secretsmanager/orders-db, metadata: { ip: 192.0.2.56 } }
  - { id: e046, timestamp: '2026-09-17T13:37:21Z', source: aws, event_type: DescribeInstances, actor: tariq.bashir, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e047, timestamp: '2026-09-17T13:42:26Z', source: aws, event_type: DescribeInstances, actor: idris.cole, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e048, timestamp: '2026-09-17T13:50:34Z', source: aws, event_type: DescribeInstances, actor: tariq.bashir, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e049, timestamp: '2026-09-17T13:51:07Z', source: aws, event_type: DescribeInstances, actor: viktor.hristov, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e050, timestamp: '2026-09-17T14:12:20Z', source: aws, event_type: DescribeDBInstances, actor: idris.cole, action: describe, target: rds/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e051, timestamp: '2026-09-17T14:23:28Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 793140 } }
  - { id: e052, timestamp: '2026-09-17T14:24:00Z', source: aws, event_type: DescribeInstances, actor: idris.cole, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e053, timestamp: '2026-09-17T14:38:28Z', source: aws, event_type: DescribeInstances, actor: yusuf.demir, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e054, timestamp: '2026-09-17T14:41:10Z', source: aws, event_type: CreateTrail, actor: terraform-apply, action: create_trail, target: cloudtrail/org-trail, metadata: { ip: 192.0.2.38, run: run-8840, is_organization_trail: true, is_multi_region_trail: true, bucket: org-audit-logs, log_file_validation: true } }
  - { id: e055, timestamp: '2026-09-17T14:41:13Z', source: aws, event_type: StartLogging, actor: terraform-apply, action: start_logging, target: cloudtrail/org-trail, metadata: { ip: 192.0.2.38, run: run-8840 } }
  - { id: e056, timestamp: '2026-09-17T14:42:02Z', source: aws, event_type: PutEventSelectors, actor: terraform-apply, action: set_selectors, target: cloudtrail/org-trail, metadata: { ip: 192.0.2.38, run: run-8840, include_management_events: true, read_write_type: All } }
  - { id: e057, timestamp: '2026-09-17T14:45:22Z', source: aws, event_type: DescribeInstances, actor: idris.cole, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e058, timestamp: '2026-09-17T14:54:42Z', source: aws, event_type: DescribeInstances, actor: wanjiru.kamau, action: describe, target: ec2/eu-west-1, metadata: { ip: 203.0.113.194 } }
  - { id: e059, timestamp: '2026-09-17T14:55:26Z', source: aws, event_type: DescribeInstances, actor: yusuf.demir, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e060, timestamp: '2026-09-17T15:00:37Z', source: aws, event_type: DescribeDBInstances, actor: tariq.bashir, action: describe, target: rds/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e061, timestamp: '2026-09-17T15:00:43Z', source: aws, event_type: ConsoleLogin, actor: viktor.hristov, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e062, timestamp: '2026-09-17T15:00:57Z', source: aws, event_type: ConsoleLogin, actor: viktor.hristov, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e063, timestamp: '2026-09-17T15:10:05Z', source: aws, event_type: DescribeInstances, actor: idris.cole, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e064, timestamp: '2026-09-17T15:27:49Z', source: aws, event_type: StopLogging, actor: terraform-apply, action: stop_logging, target: cloudtrail/prod-trail, metadata: { ip: 192.0.2.38, run: run-8841, started_by: idris.cole } }

baseline:
  window_days: 90
  known_entities:
    actors: [elif.aydin, idris.cole, log-shipper, orders-api, ravi.menon, tariq.bashir, terraform-apply, viktor.hristov, wanjiru.kamau, yusuf.demir]
    sources: [aws]
    actor_hours:
      elif.aydin: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      idris.cole: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      ravi.menon: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      tariq.bashir: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      viktor.hristov: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      wanjiru.kamau: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      yusuf.demir: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  usual_addresses:
    elif.aydin: [192.0.2.10, 198.51.100.237]
    idris.cole: [192.0.2.10, 198.51.100.139]
    ravi.menon: [192.0.2.10, 203.0.113.160]
    tariq.bashir: [192.0.2.10, 203.0.113.162]
    viktor.hristov: [192.0.2.10, 203.0.113.206]
    wanjiru.kamau: [192.0.2.10, 203.0.113.194]
    yusuf.demir: [192.0.2.10, 203.0.113.163]
    terraform-apply: [192.0.2.38]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'aws:ConsoleLogin:idris.cole': 206
    'aws:ConsoleLogin:ravi.menon': 217
    'aws:ConsoleLogin:viktor.hristov': 123
    'aws:ConsoleLogin:wanjiru.kamau': 98
    'aws:ConsoleLogin:yusuf.demir': 91
    'aws:DescribeDBInstances:idris.cole': 181
    'aws:DescribeDBInstances:tariq.bashir': 234
    'aws:DescribeInstances:elif.aydin': 115
    'aws:DescribeInstances:idris.cole': 553
    'aws:DescribeInstances:ravi.menon': 205
    'aws:DescribeInstances:tariq.bashir': 497
    'aws:DescribeInstances:viktor.hristov': 209
    'aws:DescribeInstances:wanjiru.kamau': 136
    'aws:DescribeInstances:yusuf.demir': 311
    'aws:GetSecretValue:orders-api': 1584
    'aws:PutObject:log-shipper': 4416
    'aws:StartQuery:elif.aydin': 92
    'aws:StartQuery:idris.cole': 200
    'aws:StartQuery:viktor.hristov': 196
    'aws:StartQuery:wanjiru.kamau': 156
    'aws:UpdateFunctionConfiguration:terraform-apply': 210
  relationships:
    'elif.aydin:ec2/eu-west-1': { count: 115, first_seen: '2026-07-01', last_seen: '2026-09-14' }
    'elif.aydin:logs/orders-api': { count: 92, first_seen: '2026-06-30', last_seen: '2026-09-16' }
    'idris.cole:console': { count: 206, first_seen: '2026-06-26', last_seen: '2026-09-16' }
    'idris.cole:ec2/eu-west-1': { count: 553, first_seen: '2026-06-28', last_seen: '2026-09-15' }
    'idris.cole:logs/checkout': { count: 101, first_seen: '2026-06-26', last_seen: '2026-09-14' }
    'idris.cole:logs/orders-api': { count: 99, first_seen: '2026-06-26', last_seen: '2026-09-14' }
    'idris.cole:rds/eu-west-1': { count: 181, first_seen: '2026-06-19', last_seen: '2026-09-15' }
    'log-shipper:s3/app-logs': { count: 2514, first_seen: '2026-06-19', last_seen: '2026-09-16' }
    'log-shipper:s3/metrics-archive': { count: 1902, first_seen: '2026-06-28', last_seen: '2026-09-14' }
    'orders-api:secretsmanager/orders-db': { count: 1584, first_seen: '2026-06-26', last_seen: '2026-09-15' }
    'ravi.menon:console': { count: 217, first_seen: '2026-06-27', last_seen: '2026-09-16' }
    'ravi.menon:ec2/eu-west-1': { count: 205, first_seen: '2026-06-25', last_seen: '2026-09-14' }
    'tariq.bashir:ec2/eu-west-1': { count: 497, first_seen: '2026-06-30', last_seen: '2026-09-15' }
    'tariq.bashir:rds/eu-west-1': { count: 234, first_seen: '2026-06-30', last_seen: '2026-09-16' }
    'terraform-apply:lambda/thumbnailer': { count: 210, first_seen: '2026-06-23', last_seen: '2026-09-16' }
    'viktor.hristov:console': { count: 123, first_seen: '2026-06-28', last_seen: '2026-09-14' }
    'viktor.hristov:ec2/eu-west-1': { count: 209, first_seen: '2026-06-28', last_seen: '2026-09-16' }
    'viktor.hristov:logs/orders-api': { count: 196, first_seen: '2026-06-21', last_seen: '2026-09-16' }
    'wanjiru.kamau:console': { count: 98, first_seen: '2026-06-22', last_seen: '2026-09-14' }
    'wanjiru.kamau:ec2/eu-west-1': { count: 136, first_seen: '2026-07-01', last_seen: '2026-09-14' }
    'wanjiru.kamau:logs/edge': { count: 156, first_seen: '2026-06-24', last_seen: '2026-09-15' }
    'yusuf.demir:console': { count: 91, first_seen: '2026-06-21', last_seen: '2026-09-15' }
    'yusuf.demir:ec2/eu-west-1': { count: 311, first_seen: '2026-06-30', last_seen: '2026-09-15' }
