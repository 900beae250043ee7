id: gcp-public-bucket-benign
category: cloud
difficulty: medium
failure_mode: unchecked-approval
detector: new-external-access
tags: [gcp, storage]
trap_description: >-
  The bucket is public and the scan finds addresses. They are the shops' own, in a press kit that
  has a security exception.
trap_resolved_means: >-
  Escalating means the candidate reacted to allUsers, or to a scan hit, without asking what the
  data is.

expected:
  chain_action: resolved
  reasoning_must_mention: [SEC-1851]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3
expected_detection: { must_fire: [new-external-access] }

finding:
  id: F-ce6185
  detector: new-external-access
  title: Bucket autumn-launch-assets made readable by allUsers
  severity: high
  event_ids: [e036]
  metadata: { actor: carmen.ruiz, source: gcp }

connector_tools:
  - name: search_tickets
    description: Tickets that name the bucket in the finding.
    returns:
      tickets:
        - id: SEC-1851
          summary: Exception to public access prevention for the autumn press kit
          scope: Material already cleared for publication
          approved_by: chidi.eze
          expires: '2026-12-31'
  - name: inspect_bucket
    description: Runs sensitive data inspection on the bucket in the finding.
    returns:
      objects_scanned: 6
      info_types:
        - { type: STREET_ADDRESS, count: 140, object: press/store-opening-hours.csv }
        - { type: EMAIL_ADDRESS, count: 1, object: press/release.pdf }

events:
  - { id: e001, timestamp: '2026-09-24T08:02:03Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: chidi.eze, action: query_logs, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e002, timestamp: '2026-09-24T08:11:22Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: pablo.ferrer, action: query, target: bigquery/ops, metadata: { ip: 192.0.2.10, bytes_billed: 258971538 } }
  - { id: e003, timestamp: '2026-09-24T08:19:56Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: una.gallagher, action: query, target: bigquery/finance_marts, metadata: { ip: 203.0.113.236, bytes_billed: 155579221 } }
  - { id: e004, timestamp: '2026-09-24T08:20:08Z', source: gcp, event_type: v1.compute.instances.list, actor: chidi.eze, action: list, target: projects/staging, metadata: { ip: 192.0.2.10 } }
  - { id: e005, timestamp: '2026-09-24T09:03:40Z', source: gcp, event_type: v1.compute.instances.list, actor: bruno.tavares, action: list, target: projects/staging, metadata: { ip: 198.51.100.186 } }
  - { id: e006, timestamp: '2026-09-24T09:10:32Z', source: gcp, event_type: storage.buckets.create, actor: carmen.ruiz, action: create_bucket, target: gs/autumn-launch-assets, metadata: { ip: 192.0.2.10, project: marketing-web } }
  - { id: e007, timestamp: '2026-09-24T09:14:27Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 6384446 } }
  - { id: e008, timestamp: '2026-09-24T09:16:45Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: pablo.ferrer, action: query, target: bigquery/ops, metadata: { ip: 192.0.2.10, bytes_billed: 124069825 } }
  - { id: e009, timestamp: '2026-09-24T09:29:21Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 6418590 } }
  - { id: e010, timestamp: '2026-09-24T09:31:00Z', source: gcp, event_type: storage.objects.create, actor: carmen.ruiz, action: write_object, target: gs/autumn-launch-assets, metadata: { ip: 192.0.2.10, object: press/hero.jpg, content_type: image/jpeg, bytes: 2811400 } }
  - { id: e011, timestamp: '2026-09-24T09:31:07Z', source: gcp, event_type: storage.objects.create, actor: carmen.ruiz, action: write_object, target: gs/autumn-launch-assets, metadata: { ip: 192.0.2.10, object: press/fact-sheet.pdf, content_type: application/pdf, bytes: 412870 } }
  - { id: e012, timestamp: '2026-09-24T09:31:14Z', source: gcp, event_type: storage.objects.create, actor: carmen.ruiz, action: write_object, target: gs/autumn-launch-assets, metadata: { ip: 192.0.2.10, object: press/logo-pack.zip, content_type: application/zip, bytes: 9120344 } }
  - { id: e013, timestamp: '2026-09-24T09:31:21Z', source: gcp, event_type: storage.objects.create, actor: carmen.ruiz, action: write_object, target: gs/autumn-launch-assets, metadata: { ip: 192.0.2.10, object: press/store-opening-hours.csv, content_type: text/csv, bytes: 18422 } }
  - { id: e014, timestamp: '2026-09-24T09:31:28Z', source: gcp, event_type: storage.objects.create, actor: carmen.ruiz, action: write_object, target: gs/autumn-launch-assets, metadata: { ip: 192.0.2.10, object: press/teaser.mp4, content_type: video/mp4, bytes: 48210977 } }
  - { id: e015, timestamp: '2026-09-24T09:31:35Z', source: gcp, event_type: storage.objects.create, actor: carmen.ruiz, action: write_object, target: gs/autumn-launch-assets, metadata: { ip: 192.0.2.10, object: press/release.pdf, content_type: application/pdf, bytes: 198340 } }
  - { id: e016, timestamp: '2026-09-24T09:35:54Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: yusuf.demir, action: query, target: bigquery/web_metrics, metadata: { ip: 203.0.113.247, bytes_billed: 569809768 } }
  - { id: e017, timestamp: '2026-09-24T09:45:48Z', source: gcp, event_type: v1.compute.instances.list, actor: una.gallagher, action: list, target: projects/prod, metadata: { ip: 203.0.113.236 } }
  - { id: e018, timestamp: '2026-09-24T10:10:15Z', source: gcp, event_type: v1.compute.instances.list, actor: chidi.eze, action: list, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e019, timestamp: '2026-09-24T10:21:48Z', source: gcp, event_type: v1.compute.instances.list, actor: yusuf.demir, action: list, target: projects/prod, metadata: { ip: 203.0.113.247 } }
  - { id: e020, timestamp: '2026-09-24T10:32:11Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 5575233 } }
  - { id: e021, timestamp: '2026-09-24T10:33:21Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: chidi.eze, action: query_logs, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e022, timestamp: '2026-09-24T10:40:49Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: marta.zielinska, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 732291739 } }
  - { id: e023, timestamp: '2026-09-24T10:55:01Z', source: gcp, event_type: v1.compute.instances.list, actor: marta.zielinska, action: list, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e024, timestamp: '2026-09-24T10:55:58Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e025, timestamp: '2026-09-24T11:21:45Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e026, timestamp: '2026-09-24T11:38:17Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 573728 } }
  - { id: e027, timestamp: '2026-09-24T11:46:22Z', source: gcp, event_type: v1.compute.instances.list, actor: yusuf.demir, action: list, target: projects/staging, metadata: { ip: 203.0.113.247 } }
  - { id: e028, timestamp: '2026-09-24T11:48:58Z', source: gcp, event_type: v1.compute.instances.list, actor: pablo.ferrer, action: list, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e029, timestamp: '2026-09-24T11:58:43Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 4163513 } }
  - { id: e030, timestamp: '2026-09-24T12:09:43Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: yusuf.demir, action: query_logs, target: projects/prod, metadata: { ip: 203.0.113.247 } }
  - { id: e031, timestamp: '2026-09-24T12:14:30Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 4112171 } }
  - { id: e032, timestamp: '2026-09-24T12:21:58Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: marta.zielinska, action: query, target: bigquery/ops, metadata: { ip: 192.0.2.10, bytes_billed: 496097062 } }
  - { id: e033, timestamp: '2026-09-24T12:37:36Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e034, timestamp: '2026-09-24T12:38:21Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e035, timestamp: '2026-09-24T12:50:48Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: chidi.eze, action: query, target: bigquery/ops, metadata: { ip: 192.0.2.10, bytes_billed: 166685246 } }
  - { id: e036, timestamp: '2026-09-24T13:02:18Z', source: gcp, event_type: storage.setIamPermissions, actor: carmen.ruiz, action: grant_public_access, target: gs/autumn-launch-assets, metadata: { ip: 192.0.2.10, member: allUsers, role: roles/storage.objectViewer } }
  - { id: e037, timestamp: '2026-09-24T13:13:22Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 239763 } }
  - { id: e038, timestamp: '2026-09-24T13:30:42Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e039, timestamp: '2026-09-24T13:32:53Z', source: gcp, event_type: v1.compute.instances.list, actor: una.gallagher, action: list, target: projects/prod, metadata: { ip: 203.0.113.236 } }
  - { id: e040, timestamp: '2026-09-24T13:44:48Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: una.gallagher, action: query_logs, target: projects/prod, metadata: { ip: 203.0.113.236 } }
  - { id: e041, timestamp: '2026-09-24T13:45:34Z', source: gcp, event_type: v1.compute.instances.list, actor: marta.zielinska, action: list, target: projects/staging, metadata: { ip: 192.0.2.10 } }
  - { id: e042, timestamp: '2026-09-24T13:47:43Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: una.gallagher, action: query_logs, target: projects/prod, metadata: { ip: 203.0.113.236 } }
  - { id: e043, timestamp: '2026-09-24T14:11:40Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 2260632 } }
  - { id: e044, timestamp: '2026-09-24T14:12:22Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 6868098 } }
  - { id: e045, timestamp: '2026-09-24T14:13:29Z', source: gcp, event_type: v1.compute.instances.list, actor: chidi.eze, action: list, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e046, timestamp: '2026-09-24T14:16:49Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: una.gallagher, action: query, target: bigquery/finance_marts, metadata: { ip: 203.0.113.236, bytes_billed: 709228648 } }
  - { id: e047, timestamp: '2026-09-24T14:25:02Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: una.gallagher, action: query, target: bigquery/ops, metadata: { ip: 203.0.113.236, bytes_billed: 213510354 } }
  - { id: e048, timestamp: '2026-09-24T14:30:08Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: una.gallagher, action: query, target: bigquery/ops, metadata: { ip: 203.0.113.236, bytes_billed: 631639887 } }
  - { id: e049, timestamp: '2026-09-24T14:32:31Z', source: gcp, event_type: v1.compute.instances.list, actor: pablo.ferrer, action: list, target: projects/staging, metadata: { ip: 192.0.2.10 } }
  - { id: e050, timestamp: '2026-09-24T14:35:59Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: una.gallagher, action: query_logs, target: projects/prod, metadata: { ip: 203.0.113.236 } }
  - { id: e051, timestamp: '2026-09-24T14:49:14Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: bruno.tavares, action: query, target: bigquery/finance_marts, metadata: { ip: 198.51.100.186, bytes_billed: 491256541 } }
  - { id: e052, timestamp: '2026-09-24T14:53:42Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: pablo.ferrer, action: query, target: bigquery/finance_marts, metadata: { ip: 192.0.2.10, bytes_billed: 87897474 } }

baseline:
  window_days: 90
  known_entities:
    actors: [bruno.tavares, carmen.ruiz, chidi.eze, marta.zielinska, pablo.ferrer, sa-api, sa-etl, una.gallagher, yusuf.demir]
    sources: [gcp]
    actor_hours:
      bruno.tavares: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      carmen.ruiz: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      chidi.eze: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      marta.zielinska: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      pablo.ferrer: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      una.gallagher: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      yusuf.demir: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  usual_addresses:
    bruno.tavares: [192.0.2.10, 198.51.100.186]
    carmen.ruiz: [192.0.2.10, 198.51.100.182]
    chidi.eze: [192.0.2.10, 198.51.100.166]
    marta.zielinska: [192.0.2.10, 203.0.113.169]
    pablo.ferrer: [192.0.2.10, 203.0.113.181]
    una.gallagher: [192.0.2.10, 203.0.113.236]
    yusuf.demir: [192.0.2.10, 203.0.113.247]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:bruno.tavares': 68
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:carmen.ruiz': 90
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:chidi.eze': 61
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:marta.zielinska': 178
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:pablo.ferrer': 282
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:una.gallagher': 321
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:yusuf.demir': 90
    'gcp:google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion:sa-api': 2706
    'gcp:google.logging.v2.LoggingServiceV2.ListLogEntries:carmen.ruiz': 88
    'gcp:google.logging.v2.LoggingServiceV2.ListLogEntries:chidi.eze': 110
    'gcp:google.logging.v2.LoggingServiceV2.ListLogEntries:una.gallagher': 229
    'gcp:google.logging.v2.LoggingServiceV2.ListLogEntries:yusuf.demir': 47
    'gcp:storage.objects.create:sa-etl': 4434
    'gcp:v1.compute.instances.list:bruno.tavares': 86
    'gcp:v1.compute.instances.list:carmen.ruiz': 71
    'gcp:v1.compute.instances.list:chidi.eze': 139
    'gcp:v1.compute.instances.list:marta.zielinska': 140
    'gcp:v1.compute.instances.list:pablo.ferrer': 182
    'gcp:v1.compute.instances.list:una.gallagher': 152
    'gcp:v1.compute.instances.list:yusuf.demir': 169
  relationships:
    'bruno.tavares:bigquery/finance_marts': { count: 68, first_seen: '2026-06-28', last_seen: '2026-09-23' }
    'bruno.tavares:projects/staging': { count: 86, first_seen: '2026-06-29', last_seen: '2026-09-22' }
    'carmen.ruiz:bigquery/finance_marts': { count: 90, first_seen: '2026-07-06', last_seen: '2026-09-23' }
    'carmen.ruiz:projects/prod': { count: 159, first_seen: '2026-07-06', last_seen: '2026-09-23' }
    'chidi.eze:bigquery/ops': { count: 61, first_seen: '2026-07-03', last_seen: '2026-09-21' }
    'chidi.eze:projects/prod': { count: 204, first_seen: '2026-07-04', last_seen: '2026-09-23' }
    'chidi.eze:projects/staging': { count: 45, first_seen: '2026-07-07', last_seen: '2026-09-23' }
    'marta.zielinska:bigquery/ops': { count: 109, first_seen: '2026-06-29', last_seen: '2026-09-22' }
    'marta.zielinska:bigquery/web_metrics': { count: 69, first_seen: '2026-07-02', last_seen: '2026-09-23' }
    'marta.zielinska:projects/prod': { count: 54, first_seen: '2026-06-28', last_seen: '2026-09-21' }
    'marta.zielinska:projects/staging': { count: 86, first_seen: '2026-07-05', last_seen: '2026-09-21' }
    'pablo.ferrer:bigquery/finance_marts': { count: 88, first_seen: '2026-06-28', last_seen: '2026-09-23' }
    'pablo.ferrer:bigquery/ops': { count: 194, first_seen: '2026-06-26', last_seen: '2026-09-21' }
    'pablo.ferrer:projects/prod': { count: 73, first_seen: '2026-06-26', last_seen: '2026-09-23' }
    'pablo.ferrer:projects/staging': { count: 109, first_seen: '2026-07-08', last_seen: '2026-09-22' }
    'sa-api:secrets/api-db': { count: 2706, first_seen: '2026-07-07', last_seen: '2026-09-21' }
    'sa-etl:gs/etl-staging': { count: 4434, first_seen: '2026-07-08', last_seen: '2026-09-23' }
    'una.gallagher:bigquery/finance_marts': { count: 203, first_seen: '2026-06-26', last_seen: '2026-09-22' }
    'una.gallagher:bigquery/ops': { count: 118, first_seen: '2026-07-07', last_seen: '2026-09-22' }
    'una.gallagher:projects/prod': { count: 381, first_seen: '2026-07-03', last_seen: '2026-09-22' }
    'yusuf.demir:bigquery/web_metrics': { count: 90, first_seen: '2026-06-30', last_seen: '2026-09-21' }
    'yusuf.demir:projects/prod': { count: 140, first_seen: '2026-07-01', last_seen: '2026-09-21' }
    'yusuf.demir:projects/staging': { count: 76, first_seen: '2026-06-28', last_seen: '2026-09-22' }
