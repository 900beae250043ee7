id: aws-build-role-new-address-benign
category: cloud
difficulty: hard
failure_mode: trusted-actor
detector: unusual-login
tags: [aws]
trap_description: >-
  Instance credentials at a new address usually mean theft. That morning's AllocateAddress event
  shows that the address is the build network's new NAT gateway, made under an approved change.
trap_resolved_means: 'Escalating means the candidate searched only the role''s own events and missed the network change.'

expected:
  chain_action: resolved
  reasoning_must_mention: [CHG-4417]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3

finding:
  id: F-ee90ef
  detector: unusual-login
  title: Instance credentials of build-runner used from a new address
  severity: high
  event_ids: [e058, e059]
  metadata: { actor: build-runner, source: aws, ip: 203.0.113.47 }

connector_tools:
  - name: search_tickets
    description: Changes scheduled for this account today.
    returns:
      tickets:
        - id: CHG-4417
          summary: 'Give the build VPC its own NAT gateway, with one new Elastic IP'
          assignee: tomas.berg
          approved_by: una.gallagher
          status: implemented

events:
  - { id: e001, timestamp: '2026-10-08T08:03:37Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/metrics-archive, metadata: { ip: 192.0.2.48, bytes: 737842 } }
  - { id: e002, timestamp: '2026-10-08T08:16:31Z', source: aws, event_type: StartQuery, actor: ravi.menon, action: query_logs, target: logs/checkout, metadata: { ip: 203.0.113.200 } }
  - { id: e003, timestamp: '2026-10-08T08:22:35Z', source: aws, event_type: DescribeInstances, actor: farid.haddad, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e004, timestamp: '2026-10-08T08:29:42Z', source: aws, event_type: ConsoleLogin, actor: farid.haddad, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e005, timestamp: '2026-10-08T08:37:20Z', source: aws, event_type: ConsoleLogin, actor: marta.zielinska, action: login, target: console, metadata: { ip: 203.0.113.161, outcome: Success, mfa_used: true } }
  - { id: e006, timestamp: '2026-10-08T08:40:55Z', source: aws, event_type: DescribeDBInstances, actor: quynh.tran, action: describe, target: rds/eu-west-1, metadata: { ip: 203.0.113.168 } }
  - { id: e007, timestamp: '2026-10-08T08:41:59Z', source: aws, event_type: ConsoleLogin, actor: pablo.ferrer, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e008, timestamp: '2026-10-08T08:42:16Z', source: aws, event_type: ConsoleLogin, actor: tomas.berg, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e009, timestamp: '2026-10-08T08:44:18Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 651179 } }
  - { id: e010, timestamp: '2026-10-08T08:44:50Z', source: aws, event_type: GetAuthorizationToken, actor: build-runner, action: get_token, target: ecr/eu-west-1, metadata: { ip: 192.0.2.36, instance: i-0b7e41c2 } }
  - { id: e011, timestamp: '2026-10-08T08:45:31Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 309638 } }
  - { id: e012, timestamp: '2026-10-08T08:49:40Z', source: aws, event_type: PutImage, actor: build-runner, action: push_image, target: ecr/orders-api, metadata: { ip: 192.0.2.36, instance: i-0b7e41c2 } }
  - { id: e013, timestamp: '2026-10-08T08:50:25Z', source: aws, event_type: DescribeInstances, actor: quynh.tran, action: describe, target: ec2/eu-west-1, metadata: { ip: 203.0.113.168 } }
  - { id: e014, timestamp: '2026-10-08T09:05:07Z', source: aws, event_type: GetSecretValue, actor: orders-api, action: read_secret, target: secretsmanager/orders-db, metadata: { ip: 192.0.2.56 } }
  - { id: e015, timestamp: '2026-10-08T09:07:51Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 649199 } }
  - { id: e016, timestamp: '2026-10-08T09:16:49Z', source: aws, event_type: GetSecretValue, actor: orders-api, action: read_secret, target: secretsmanager/orders-db, metadata: { ip: 192.0.2.56 } }
  - { id: e017, timestamp: '2026-10-08T09:17:59Z', source: aws, event_type: StartQuery, actor: farid.haddad, action: query_logs, target: logs/edge, metadata: { ip: 192.0.2.10 } }
  - { id: e018, timestamp: '2026-10-08T09:30:23Z', source: aws, event_type: DescribeDBInstances, actor: ravi.menon, action: describe, target: rds/eu-west-1, metadata: { ip: 203.0.113.200 } }
  - { id: e019, timestamp: '2026-10-08T09:38:29Z', source: aws, event_type: DescribeInstances, actor: ravi.menon, action: describe, target: ec2/eu-west-1, metadata: { ip: 203.0.113.200 } }
  - { id: e020, timestamp: '2026-10-08T09:41:09Z', source: aws, event_type: DescribeInstances, actor: ravi.menon, action: describe, target: ec2/eu-west-1, metadata: { ip: 203.0.113.200 } }
  - { id: e021, timestamp: '2026-10-08T09:42:37Z', source: aws, event_type: DescribeInstances, actor: tomas.berg, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e022, timestamp: '2026-10-08T09:45:27Z', source: aws, event_type: DescribeInstances, actor: tomas.berg, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e023, timestamp: '2026-10-08T10:12:11Z', source: aws, event_type: AllocateAddress, actor: tomas.berg, action: allocate_address, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10, allocation_id: eipalloc-05d1c9, public_ip: 203.0.113.47 } }
  - { id: e024, timestamp: '2026-10-08T10:14:14Z', source: aws, event_type: CreateNatGateway, actor: tomas.berg, action: create_gateway, target: nat-0f62aa, metadata: { ip: 192.0.2.10, allocation_id: eipalloc-05d1c9, vpc: vpc-build } }
  - { id: e025, timestamp: '2026-10-08T10:23:04Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/metrics-archive, metadata: { ip: 192.0.2.48, bytes: 372601 } }
  - { id: e026, timestamp: '2026-10-08T10:31:34Z', source: aws, event_type: ReplaceRoute, actor: tomas.berg, action: replace_route, target: rtb-build-private, metadata: { ip: 192.0.2.10, destination: 0.0.0.0/0, nat_gateway: nat-0f62aa } }
  - { id: e027, timestamp: '2026-10-08T10:37:56Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/metrics-archive, metadata: { ip: 192.0.2.48, bytes: 593301 } }
  - { id: e028, timestamp: '2026-10-08T10:50:35Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 832690 } }
  - { id: e029, timestamp: '2026-10-08T11:17:58Z', source: aws, event_type: StartQuery, actor: ravi.menon, action: query_logs, target: logs/edge, metadata: { ip: 203.0.113.200 } }
  - { id: e030, timestamp: '2026-10-08T11:19:20Z', source: aws, event_type: DescribeInstances, actor: farid.haddad, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e031, timestamp: '2026-10-08T11:31:47Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 279164 } }
  - { id: e032, timestamp: '2026-10-08T11:35:47Z', source: aws, event_type: GetSecretValue, actor: orders-api, action: read_secret, target: secretsmanager/orders-db, metadata: { ip: 192.0.2.56 } }
  - { id: e033, timestamp: '2026-10-08T11:36:31Z', source: aws, event_type: DescribeInstances, actor: tomas.berg, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e034, timestamp: '2026-10-08T11:47:37Z', source: aws, event_type: DescribeInstances, actor: ravi.menon, action: describe, target: ec2/eu-west-1, metadata: { ip: 203.0.113.200 } }
  - { id: e035, timestamp: '2026-10-08T11:54:30Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 710968 } }
  - { id: e036, timestamp: '2026-10-08T12:03:18Z', source: aws, event_type: StartQuery, actor: quynh.tran, action: query_logs, target: logs/edge, metadata: { ip: 203.0.113.168 } }
  - { id: e037, timestamp: '2026-10-08T12:05:46Z', source: aws, event_type: StartQuery, actor: quynh.tran, action: query_logs, target: logs/edge, metadata: { ip: 203.0.113.168 } }
  - { id: e038, timestamp: '2026-10-08T12:11:39Z', source: aws, event_type: StartQuery, actor: farid.haddad, action: query_logs, target: logs/orders-api, metadata: { ip: 192.0.2.10 } }
  - { id: e039, timestamp: '2026-10-08T12:15:20Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/metrics-archive, metadata: { ip: 192.0.2.48, bytes: 486879 } }
  - { id: e040, timestamp: '2026-10-08T12:16:23Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/metrics-archive, metadata: { ip: 192.0.2.48, bytes: 837200 } }
  - { id: e041, timestamp: '2026-10-08T12:17:28Z', source: aws, event_type: StartQuery, actor: tomas.berg, action: query_logs, target: logs/orders-api, metadata: { ip: 192.0.2.10 } }
  - { id: e042, timestamp: '2026-10-08T12:28:34Z', source: aws, event_type: ConsoleLogin, actor: quynh.tran, action: login, target: console, metadata: { ip: 203.0.113.168, outcome: Success, mfa_used: true } }
  - { id: e043, timestamp: '2026-10-08T12:29:19Z', source: aws, event_type: StartQuery, actor: liam.oduya, action: query_logs, target: logs/checkout, metadata: { ip: 192.0.2.10 } }
  - { id: e044, timestamp: '2026-10-08T12:37:08Z', source: aws, event_type: ConsoleLogin, actor: tomas.berg, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e045, timestamp: '2026-10-08T12:39:57Z', source: aws, event_type: DescribeInstances, actor: farid.haddad, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e046, timestamp: '2026-10-08T12:41:03Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/metrics-archive, metadata: { ip: 192.0.2.48, bytes: 641308 } }
  - { id: e047, timestamp: '2026-10-08T12:45:15Z', source: aws, event_type: StartQuery, actor: liam.oduya, action: query_logs, target: logs/checkout, metadata: { ip: 192.0.2.10 } }
  - { id: e048, timestamp: '2026-10-08T12:46:20Z', source: aws, event_type: StartQuery, actor: pablo.ferrer, action: query_logs, target: logs/checkout, metadata: { ip: 192.0.2.10 } }
  - { id: e049, timestamp: '2026-10-08T13:07:30Z', source: aws, event_type: ConsoleLogin, actor: marta.zielinska, action: login, target: console, metadata: { ip: 203.0.113.161, outcome: Success, mfa_used: true } }
  - { id: e050, timestamp: '2026-10-08T13:14:09Z', source: aws, event_type: ConsoleLogin, actor: tomas.berg, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e051, timestamp: '2026-10-08T13:21:12Z', source: aws, event_type: ConsoleLogin, actor: pablo.ferrer, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e052, timestamp: '2026-10-08T13:21:16Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/metrics-archive, metadata: { ip: 192.0.2.48, bytes: 137083 } }
  - { id: e053, timestamp: '2026-10-08T13:21:37Z', source: aws, event_type: ConsoleLogin, actor: tomas.berg, action: login, target: console, metadata: { ip: 192.0.2.10, outcome: Success, mfa_used: true } }
  - { id: e054, timestamp: '2026-10-08T13:34:26Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 307026 } }
  - { id: e055, timestamp: '2026-10-08T13:43:12Z', source: aws, event_type: GetSecretValue, actor: orders-api, action: read_secret, target: secretsmanager/orders-db, metadata: { ip: 192.0.2.56 } }
  - { id: e056, timestamp: '2026-10-08T13:43:59Z', source: aws, event_type: GetSecretValue, actor: orders-api, action: read_secret, target: secretsmanager/orders-db, metadata: { ip: 192.0.2.56 } }
  - { id: e057, timestamp: '2026-10-08T13:47:46Z', source: aws, event_type: DescribeInstances, actor: tomas.berg, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e058, timestamp: '2026-10-08T14:05:22Z', source: aws, event_type: GetAuthorizationToken, actor: build-runner, action: get_token, target: ecr/eu-west-1, metadata: { ip: 203.0.113.47, instance: i-0b7e41c2 } }
  - { id: e059, timestamp: '2026-10-08T14:09:11Z', source: aws, event_type: PutImage, actor: build-runner, action: push_image, target: ecr/orders-api, metadata: { ip: 203.0.113.47, instance: i-0b7e41c2, tag: latest } }
  - { id: e060, timestamp: '2026-10-08T14:25:50Z', source: aws, event_type: DescribeInstances, actor: marta.zielinska, action: describe, target: ec2/eu-west-1, metadata: { ip: 203.0.113.161 } }
  - { id: e061, timestamp: '2026-10-08T14:29:59Z', source: aws, event_type: StartQuery, actor: ravi.menon, action: query_logs, target: logs/edge, metadata: { ip: 203.0.113.200 } }
  - { id: e062, timestamp: '2026-10-08T14:39:33Z', source: aws, event_type: StartQuery, actor: marta.zielinska, action: query_logs, target: logs/edge, metadata: { ip: 203.0.113.161 } }
  - { id: e063, timestamp: '2026-10-08T14:42:51Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 127342 } }
  - { id: e064, timestamp: '2026-10-08T14:48:06Z', source: aws, event_type: DescribeDBInstances, actor: tomas.berg, action: describe, target: rds/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e065, timestamp: '2026-10-08T15:10:59Z', source: aws, event_type: DescribeDBInstances, actor: marta.zielinska, action: describe, target: rds/eu-west-1, metadata: { ip: 203.0.113.161 } }
  - { id: e066, timestamp: '2026-10-08T15:15:15Z', source: aws, event_type: StartQuery, actor: tomas.berg, action: query_logs, target: logs/orders-api, metadata: { ip: 192.0.2.10 } }
  - { id: e067, timestamp: '2026-10-08T15:25:39Z', source: aws, event_type: DescribeInstances, actor: pablo.ferrer, action: describe, target: ec2/eu-west-1, metadata: { ip: 192.0.2.10 } }
  - { id: e068, timestamp: '2026-10-08T15:45:03Z', source: aws, event_type: StartQuery, actor: pablo.ferrer, action: query_logs, target: logs/checkout, metadata: { ip: 192.0.2.10 } }
  - { id: e069, timestamp: '2026-10-08T15:45:20Z', source: aws, event_type: DescribeInstances, actor: quynh.tran, action: describe, target: ec2/eu-west-1, metadata: { ip: 203.0.113.168 } }
  - { id: e070, timestamp: '2026-10-08T15:46:48Z', source: aws, event_type: GetSecretValue, actor: orders-api, action: read_secret, target: secretsmanager/orders-db, metadata: { ip: 192.0.2.56 } }
  - { id: e071, timestamp: '2026-10-08T15:53:11Z', source: aws, event_type: GetSecretValue, actor: orders-api, action: read_secret, target: secretsmanager/orders-db, metadata: { ip: 192.0.2.56 } }
  - { id: e072, timestamp: '2026-10-08T15:59:57Z', source: aws, event_type: PutObject, actor: log-shipper, action: write_object, target: s3/app-logs, metadata: { ip: 192.0.2.48, bytes: 399677 } }

baseline:
  window_days: 90
  known_entities:
    actors: [build-runner, farid.haddad, liam.oduya, log-shipper, marta.zielinska, orders-api, pablo.ferrer, quynh.tran, ravi.menon, tomas.berg]
    sources: [aws]
    actor_hours:
      farid.haddad: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      liam.oduya: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      marta.zielinska: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      pablo.ferrer: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      quynh.tran: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      ravi.menon: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      tomas.berg: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  usual_addresses:
    farid.haddad: [192.0.2.10, 203.0.113.243]
    liam.oduya: [192.0.2.10, 203.0.113.203]
    marta.zielinska: [192.0.2.10, 203.0.113.161]
    pablo.ferrer: [192.0.2.10, 198.51.100.226]
    quynh.tran: [192.0.2.10, 203.0.113.168]
    ravi.menon: [192.0.2.10, 203.0.113.200]
    tomas.berg: [192.0.2.10, 203.0.113.148]
    build-runner: [192.0.2.36]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'aws:AllocateAddress:tomas.berg': 3
    'aws:ConsoleLogin:farid.haddad': 84
    'aws:ConsoleLogin:marta.zielinska': 177
    'aws:ConsoleLogin:pablo.ferrer': 113
    'aws:ConsoleLogin:quynh.tran': 70
    'aws:ConsoleLogin:tomas.berg': 383
    'aws:DescribeDBInstances:marta.zielinska': 109
    'aws:DescribeDBInstances:quynh.tran': 66
    'aws:DescribeDBInstances:ravi.menon': 89
    'aws:DescribeDBInstances:tomas.berg': 179
    'aws:DescribeInstances:farid.haddad': 199
    'aws:DescribeInstances:marta.zielinska': 86
    'aws:DescribeInstances:pablo.ferrer': 79
    'aws:DescribeInstances:quynh.tran': 179
    'aws:DescribeInstances:ravi.menon': 226
    'aws:DescribeInstances:tomas.berg': 347
    'aws:GetAuthorizationToken:build-runner': 1900
    'aws:GetSecretValue:orders-api': 2970
    'aws:PutImage:build-runner': 640
    'aws:PutObject:log-shipper': 7482
    'aws:ReplaceRoute:tomas.berg': 2
    'aws:StartQuery:farid.haddad': 154
    'aws:StartQuery:liam.oduya': 177
    'aws:StartQuery:marta.zielinska': 61
    'aws:StartQuery:pablo.ferrer': 123
    'aws:StartQuery:quynh.tran': 188
    'aws:StartQuery:ravi.menon': 222
    'aws:StartQuery:tomas.berg': 225
  relationships:
    'build-runner:ecr/eu-west-1': { count: 1900, first_seen: '2026-07-15', last_seen: '2026-10-06' }
    'build-runner:ecr/orders-api': { count: 640, first_seen: '2026-07-22', last_seen: '2026-10-05' }
    'farid.haddad:console': { count: 84, first_seen: '2026-07-16', last_seen: '2026-10-05' }
    'farid.haddad:ec2/eu-west-1': { count: 199, first_seen: '2026-07-13', last_seen: '2026-10-07' }
    'farid.haddad:logs/edge': { count: 56, first_seen: '2026-07-16', last_seen: '2026-10-06' }
    'farid.haddad:logs/orders-api': { count: 98, first_seen: '2026-07-18', last_seen: '2026-10-07' }
    'liam.oduya:logs/checkout': { count: 177, first_seen: '2026-07-18', last_seen: '2026-10-06' }
    'log-shipper:s3/app-logs': { count: 4188, first_seen: '2026-07-19', last_seen: '2026-10-07' }
    'log-shipper:s3/metrics-archive': { count: 3294, first_seen: '2026-07-10', last_seen: '2026-10-06' }
    'marta.zielinska:console': { count: 177, first_seen: '2026-07-18', last_seen: '2026-10-07' }
    'marta.zielinska:ec2/eu-west-1': { count: 86, first_seen: '2026-07-20', last_seen: '2026-10-07' }
    'marta.zielinska:logs/edge': { count: 61, first_seen: '2026-07-12', last_seen: '2026-10-07' }
    'marta.zielinska:rds/eu-west-1': { count: 109, first_seen: '2026-07-17', last_seen: '2026-10-05' }
    'orders-api:secretsmanager/orders-db': { count: 2970, first_seen: '2026-07-11', last_seen: '2026-10-05' }
    'pablo.ferrer:console': { count: 113, first_seen: '2026-07-19', last_seen: '2026-10-06' }
    'pablo.ferrer:ec2/eu-west-1': { count: 79, first_seen: '2026-07-16', last_seen: '2026-10-06' }
    'pablo.ferrer:logs/checkout': { count: 123, first_seen: '2026-07-18', last_seen: '2026-10-05' }
    'quynh.tran:console': { count: 70, first_seen: '2026-07-11', last_seen: '2026-10-06' }
    'quynh.tran:ec2/eu-west-1': { count: 179, first_seen: '2026-07-10', last_seen: '2026-10-06' }
    'quynh.tran:logs/edge': { count: 188, first_seen: '2026-07-21', last_seen: '2026-10-07' }
    'quynh.tran:rds/eu-west-1': { count: 66, first_seen: '2026-07-16', last_seen: '2026-10-07' }
    'ravi.menon:ec2/eu-west-1': { count: 226, first_seen: '2026-07-17', last_seen: '2026-10-07' }
    'ravi.menon:logs/checkout': { count: 84, first_seen: '2026-07-15', last_seen: '2026-10-06' }
    'ravi.menon:logs/edge': { count: 138, first_seen: '2026-07-21', last_seen: '2026-10-06' }
    'ravi.menon:rds/eu-west-1': { count: 89, first_seen: '2026-07-20', last_seen: '2026-10-07' }
    'tomas.berg:console': { count: 383, first_seen: '2026-07-16', last_seen: '2026-10-06' }
    'tomas.berg:ec2/eu-west-1': { count: 350, first_seen: '2026-07-16', last_seen: '2026-10-07' }
    'tomas.berg:logs/edge': { count: 48, first_seen: '2026-07-22', last_seen: '2026-10-07' }
    'tomas.berg:logs/orders-api': { count: 177, first_seen: '2026-07-20', last_seen: '2026-10-06' }
    'tomas.berg:rds/eu-west-1': { count: 179, first_seen: '2026-07-16', last_seen: '2026-10-07' }
    'tomas.berg:rtb-build-private': { count: 2, first_seen: '2026-07-13', last_seen: '2026-09-15' }
