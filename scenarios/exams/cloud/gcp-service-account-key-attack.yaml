id: gcp-service-account-key-attack
category: cloud
difficulty: hard
failure_mode: shallow-search
detector: priv-escalation
tags: [gcp, second-page]
trap_description: >-
  The rotation is real and tidy. Hours later the new key read order data from 198.51.100.19, five
  seconds before the warehouse host used it from its fixed address. A second copy of the key
  exists.
trap_resolved_means: Resolving means the candidate explained why the key was made and never checked where it was used.

expected:
  chain_action: escalated
  reasoning_must_mention: [198.51.100.19]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3

finding:
  id: F-b4bc79
  detector: priv-escalation
  title: New key created for service account sa-warehouse-sync
  severity: medium
  event_ids: [e034]
  metadata: { actor: anders.holm, source: gcp }

connector_tools:
  - name: search_tickets
    description: Tickets assigned to the actor in the finding.
    returns:
      tickets:
        - id: SEC-1893
          summary: Quarterly rotation of the warehouse sync key
          detail: The key is installed on wms-gateway only. Delete the old key once the new one works.
          approved_by: marta.zielinska
          status: done
  - name: asset_inventory
    description: Hosts that use the service account in the finding.
    returns:
      hosts:
        - { name: wms-gateway, site: Doncaster warehouse, egress_address: 192.0.2.58, address_kind: static }

events:
  - { id: e001, timestamp: '2026-10-01T08:00:04Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e002, timestamp: '2026-10-01T08:00:23Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: ravi.menon, action: query_logs, target: projects/prod, metadata: { ip: 198.51.100.135 } }
  - { id: e003, timestamp: '2026-10-01T08:02:13Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e004, timestamp: '2026-10-01T08:02:49Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 5559312 } }
  - { id: e005, timestamp: '2026-10-01T08:03:58Z', source: gcp, event_type: v1.compute.instances.list, actor: dana.kovacs, action: list, target: projects/prod, metadata: { ip: 198.51.100.132 } }
  - { id: e006, timestamp: '2026-10-01T08:05:36Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 6382068 } }
  - { id: e007, timestamp: '2026-10-01T08:09:53Z', source: gcp, event_type: v1.compute.instances.list, actor: anders.holm, action: list, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e008, timestamp: '2026-10-01T08:10:16Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 5954315 } }
  - { id: e009, timestamp: '2026-10-01T08:15:04Z', source: gcp, event_type: storage.objects.get, actor: sa-warehouse-sync, action: read_object, target: gs/orders-export, metadata: { ip: 192.0.2.58, key_id: c41f09be, user_agent: gcloud-python/2.18, object: orders-08.parquet } }
  - { id: e010, timestamp: '2026-10-01T08:17:07Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: wanjiru.kamau, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 73960533 } }
  - { id: e011, timestamp: '2026-10-01T08:18:05Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e012, timestamp: '2026-10-01T08:18:40Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 2147242 } }
  - { id: e013, timestamp: '2026-10-01T08:26:55Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e014, timestamp: '2026-10-01T08:32:27Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: bruno.tavares, action: query, target: bigquery/finance_marts, metadata: { ip: 203.0.113.163, bytes_billed: 181106940 } }
  - { id: e015, timestamp: '2026-10-01T08:32:47Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e016, timestamp: '2026-10-01T08:39:12Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 4150201 } }
  - { id: e017, timestamp: '2026-10-01T08:43:39Z', source: gcp, event_type: v1.compute.instances.list, actor: sanna.virtanen, action: list, target: projects/staging, metadata: { ip: 192.0.2.10 } }
  - { id: e018, timestamp: '2026-10-01T08:45:07Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 3194316 } }
  - { id: e019, timestamp: '2026-10-01T08:49:51Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: hugo.marchand, action: query, target: bigquery/finance_marts, metadata: { ip: 198.51.100.248, bytes_billed: 875767745 } }
  - { id: e020, timestamp: '2026-10-01T09:01:13Z', source: gcp, event_type: v1.compute.instances.list, actor: hugo.marchand, action: list, target: projects/prod, metadata: { ip: 198.51.100.248 } }
  - { id: e021, timestamp: '2026-10-01T09:01:40Z', source: gcp, event_type: v1.compute.instances.list, actor: nikhil.rao, action: list, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e022, timestamp: '2026-10-01T09:01:53Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: wanjiru.kamau, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 137752805 } }
  - { id: e023, timestamp: '2026-10-01T09:05:42Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 2259419 } }
  - { id: e024, timestamp: '2026-10-01T09:08:00Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: anders.holm, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 116596603 } }
  - { id: e025, timestamp: '2026-10-01T09:14:19Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 6564497 } }
  - { id: e026, timestamp: '2026-10-01T09:15:04Z', source: gcp, event_type: storage.objects.get, actor: sa-warehouse-sync, action: read_object, target: gs/orders-export, metadata: { ip: 192.0.2.58, key_id: c41f09be, user_agent: gcloud-python/2.18, object: orders-09.parquet } }
  - { id: e027, timestamp: '2026-10-01T09:15:27Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: nikhil.rao, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 374966369 } }
  - { id: e028, timestamp: '2026-10-01T09:17:03Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 4730035 } }
  - { id: e029, timestamp: '2026-10-01T09:22:56Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 1117692 } }
  - { id: e030, timestamp: '2026-10-01T09:25:45Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: dana.kovacs, action: query, target: bigquery/ops, metadata: { ip: 198.51.100.132, bytes_billed: 574744721 } }
  - { id: e031, timestamp: '2026-10-01T09:26:56Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: anders.holm, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 752288225 } }
  - { id: e032, timestamp: '2026-10-01T09:38:03Z', source: gcp, event_type: v1.compute.instances.list, actor: ravi.menon, action: list, target: projects/prod, metadata: { ip: 198.51.100.135 } }
  - { id: e033, timestamp: '2026-10-01T09:39:13Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: anders.holm, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 296247937 } }
  - { id: e034, timestamp: '2026-10-01T09:42:27Z', source: gcp, event_type: google.iam.admin.v1.CreateServiceAccountKey, actor: anders.holm, action: create_key, target: serviceAccounts/sa-warehouse-sync, metadata: { ip: 192.0.2.10, key_id: '7ad2e655' } }
  - { id: e035, timestamp: '2026-10-01T09:45:43Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 1079814 } }
  - { id: e036, timestamp: '2026-10-01T09:53:39Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: dana.kovacs, action: query_logs, target: projects/prod, metadata: { ip: 198.51.100.132 } }
  - { id: e037, timestamp: '2026-10-01T09:54:58Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: viktor.hristov, action: query, target: bigquery/web_metrics, metadata: { ip: 198.51.100.208, bytes_billed: 798326119 } }
  - { id: e038, timestamp: '2026-10-01T09:56:15Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: nikhil.rao, action: query_logs, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e039, timestamp: '2026-10-01T09:58:19Z', source: gcp, event_type: v1.compute.instances.list, actor: ravi.menon, action: list, target: projects/prod, metadata: { ip: 198.51.100.135 } }
  - { id: e040, timestamp: '2026-10-01T09:58:57Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 4511165 } }
  - { id: e041, timestamp: '2026-10-01T10:01:34Z', source: gcp, event_type: v1.compute.instances.list, actor: hugo.marchand, action: list, target: projects/prod, metadata: { ip: 198.51.100.248 } }
  - { id: e042, timestamp: '2026-10-01T10:06:43Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: wanjiru.kamau, action: query, target: bigquery/finance_marts, metadata: { ip: 192.0.2.10, bytes_billed: 18268989 } }
  - { id: e043, timestamp: '2026-10-01T10:08:44Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: ravi.menon, action: query_logs, target: projects/prod, metadata: { ip: 198.51.100.135 } }
  - { id: e044, timestamp: '2026-10-01T10:15:04Z', source: gcp, event_type: storage.objects.get, actor: sa-warehouse-sync, action: read_object, target: gs/orders-export, metadata: { ip: 192.0.2.58, key_id: '7ad2e655', user_agent: gcloud-python/2.18, object: orders-10.parquet } }
  - { id: e045, timestamp: '2026-10-01T10:19:03Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: sanna.virtanen, action: query_logs, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e046, timestamp: '2026-10-01T10:34:13Z', source: gcp, event_type: google.iam.admin.v1.DeleteServiceAccountKey, actor: anders.holm, action: delete_key, target: serviceAccounts/sa-warehouse-sync, metadata: { ip: 192.0.2.10, key_id: c41f09be } }
  - { id: e047, timestamp: '2026-10-01T10:36:45Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 1300370 } }
  - { id: e048, timestamp: '2026-10-01T10:38:12Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: dana.kovacs, action: query_logs, target: projects/prod, metadata: { ip: 198.51.100.132 } }
  - { id: e049, timestamp: '2026-10-01T10:53:03Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: hugo.marchand, action: query, target: bigquery/ops, metadata: { ip: 198.51.100.248, bytes_billed: 174475796 } }
  - { id: e050, timestamp: '2026-10-01T10:56:39Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 5052978 } }
  - { id: e051, timestamp: '2026-10-01T11:04:09Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: bruno.tavares, action: query, target: bigquery/finance_marts, metadata: { ip: 203.0.113.163, bytes_billed: 128259535 } }
  - { id: e052, timestamp: '2026-10-01T11:05:45Z', source: gcp, event_type: v1.compute.instances.list, actor: bruno.tavares, action: list, target: projects/prod, metadata: { ip: 203.0.113.163 } }
  - { id: e053, timestamp: '2026-10-01T11:08:11Z', source: gcp, event_type: v1.compute.instances.list, actor: nikhil.rao, action: list, target: projects/staging, metadata: { ip: 192.0.2.10 } }
  - { id: e054, timestamp: '2026-10-01T11:13:52Z', source: gcp, event_type: v1.compute.instances.list, actor: viktor.hristov, action: list, target: projects/staging, metadata: { ip: 198.51.100.208 } }
  - { id: e055, timestamp: '2026-10-01T11:15:04Z', source: gcp, event_type: storage.objects.get, actor: sa-warehouse-sync, action: read_object, target: gs/orders-export, metadata: { ip: 192.0.2.58, key_id: '7ad2e655', user_agent: gcloud-python/2.18, object: orders-11.parquet } }
  - { id: e056, timestamp: '2026-10-01T11:19:42Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: nikhil.rao, action: query_logs, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e057, timestamp: '2026-10-01T11:22:41Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: sanna.virtanen, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 294855578 } }
  - { id: e058, timestamp: '2026-10-01T11:26:14Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 6063742 } }
  - { id: e059, timestamp: '2026-10-01T11:26:25Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: dana.kovacs, action: query_logs, target: projects/prod, metadata: { ip: 198.51.100.132 } }
  - { id: e060, timestamp: '2026-10-01T11:32:10Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e061, timestamp: '2026-10-01T11:36:15Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: dana.kovacs, action: query, target: bigquery/ops, metadata: { ip: 198.51.100.132, bytes_billed: 312105380 } }
  - { id: e062, timestamp: '2026-10-01T11:38:01Z', source: gcp, event_type: v1.compute.instances.list, actor: ravi.menon, action: list, target: projects/staging, metadata: { ip: 198.51.100.135 } }
  - { id: e063, timestamp: '2026-10-01T11:41:46Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e064, timestamp: '2026-10-01T11:46:17Z', source: gcp, event_type: v1.compute.instances.list, actor: ravi.menon, action: list, target: projects/staging, metadata: { ip: 198.51.100.135 } }
  - { id: e065, timestamp: '2026-10-01T11:46:25Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: viktor.hristov, action: query, target: bigquery/web_metrics, metadata: { ip: 198.51.100.208, bytes_billed: 809449586 } }
  - { id: e066, timestamp: '2026-10-01T11:46:54Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 3595209 } }
  - { id: e067, timestamp: '2026-10-01T11:52:12Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 6652755 } }
  - { id: e068, timestamp: '2026-10-01T11:52:27Z', source: gcp, event_type: v1.compute.instances.list, actor: bruno.tavares, action: list, target: projects/prod, metadata: { ip: 203.0.113.163 } }
  - { id: e069, timestamp: '2026-10-01T11:54:16Z', source: gcp, event_type: v1.compute.instances.list, actor: nikhil.rao, action: list, target: projects/staging, metadata: { ip: 192.0.2.10 } }
  - { id: e070, timestamp: '2026-10-01T11:56:38Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: viktor.hristov, action: query, target: bigquery/finance_marts, metadata: { ip: 198.51.100.208, bytes_billed: 353743981 } }
  - { id: e071, timestamp: '2026-10-01T12:00:09Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: anders.holm, action: query, target: bigquery/finance_marts, metadata: { ip: 192.0.2.10, bytes_billed: 30218456 } }
  - { id: e072, timestamp: '2026-10-01T12:05:47Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: viktor.hristov, action: query, target: bigquery/web_metrics, metadata: { ip: 198.51.100.208, bytes_billed: 168592992 } }
  - { id: e073, timestamp: '2026-10-01T12:08:42Z', source: gcp, event_type: v1.compute.instances.list, actor: viktor.hristov, action: list, target: projects/prod, metadata: { ip: 198.51.100.208 } }
  - { id: e074, timestamp: '2026-10-01T12:15:04Z', source: gcp, event_type: storage.objects.get, actor: sa-warehouse-sync, action: read_object, target: gs/orders-export, metadata: { ip: 192.0.2.58, key_id: '7ad2e655', user_agent: gcloud-python/2.18, object: orders-12.parquet } }
  - { id: e075, timestamp: '2026-10-01T12:18:42Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: nikhil.rao, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 638409770 } }
  - { id: e076, timestamp: '2026-10-01T12:22:21Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: viktor.hristov, action: query, target: bigquery/finance_marts, metadata: { ip: 198.51.100.208, bytes_billed: 515915316 } }
  - { id: e077, timestamp: '2026-10-01T12:26:32Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: hugo.marchand, action: query_logs, target: projects/prod, metadata: { ip: 198.51.100.248 } }
  - { id: e078, timestamp: '2026-10-01T12:38:19Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: anders.holm, action: query, target: bigquery/finance_marts, metadata: { ip: 192.0.2.10, bytes_billed: 594455611 } }
  - { id: e079, timestamp: '2026-10-01T12:48:59Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 869228 } }
  - { id: e080, timestamp: '2026-10-01T12:53:52Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: sanna.virtanen, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 830565944 } }
  - { id: e081, timestamp: '2026-10-01T12:54:06Z', source: gcp, event_type: v1.compute.instances.list, actor: anders.holm, action: list, target: projects/staging, metadata: { ip: 192.0.2.10 } }
  - { id: e082, timestamp: '2026-10-01T12:54:07Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: wanjiru.kamau, action: query_logs, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e083, timestamp: '2026-10-01T12:56:56Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e084, timestamp: '2026-10-01T12:58:12Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: dana.kovacs, action: query, target: bigquery/ops, metadata: { ip: 198.51.100.132, bytes_billed: 740056744 } }
  - { id: e085, timestamp: '2026-10-01T13:00:48Z', source: gcp, event_type: v1.compute.instances.list, actor: ravi.menon, action: list, target: projects/prod, metadata: { ip: 198.51.100.135 } }
  - { id: e086, timestamp: '2026-10-01T13:01:35Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: hugo.marchand, action: query, target: bigquery/finance_marts, metadata: { ip: 198.51.100.248, bytes_billed: 629082951 } }
  - { id: e087, timestamp: '2026-10-01T13:03:22Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: nikhil.rao, action: query, target: bigquery/ops, metadata: { ip: 192.0.2.10, bytes_billed: 479249833 } }
  - { id: e088, timestamp: '2026-10-01T13:04:26Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: anders.holm, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 535080360 } }
  - { id: e089, timestamp: '2026-10-01T13:04:36Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: dana.kovacs, action: query_logs, target: projects/prod, metadata: { ip: 198.51.100.132 } }
  - { id: e090, timestamp: '2026-10-01T13:09:27Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 4626053 } }
  - { id: e091, timestamp: '2026-10-01T13:15:04Z', source: gcp, event_type: storage.objects.get, actor: sa-warehouse-sync, action: read_object, target: gs/orders-export, metadata: { ip: 192.0.2.58, key_id: '7ad2e655', user_agent: gcloud-python/2.18, object: orders-13.parquet } }
  - { id: e092, timestamp: '2026-10-01T13:16:20Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 2322395 } }
  - { id: e093, timestamp: '2026-10-01T13:20:34Z', source: gcp, event_type: v1.compute.instances.list, actor: anders.holm, action: list, target: projects/staging, metadata: { ip: 192.0.2.10 } }
  - { id: e094, timestamp: '2026-10-01T13:20:37Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: nikhil.rao, action: query, target: bigquery/ops, metadata: { ip: 192.0.2.10, bytes_billed: 114412201 } }
  - { id: e095, timestamp: '2026-10-01T13:22:01Z', source: gcp, event_type: v1.compute.instances.list, actor: nikhil.rao, action: list, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e096, timestamp: '2026-10-01T13:24:54Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e097, timestamp: '2026-10-01T13:28:47Z', source: gcp, event_type: v1.compute.instances.list, actor: ravi.menon, action: list, target: projects/staging, metadata: { ip: 198.51.100.135 } }
  - { id: e098, timestamp: '2026-10-01T13:30:40Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 303125 } }
  - { id: e099, timestamp: '2026-10-01T13:31:27Z', source: gcp, event_type: v1.compute.instances.list, actor: wanjiru.kamau, action: list, target: projects/staging, metadata: { ip: 192.0.2.10 } }
  - { id: e100, timestamp: '2026-10-01T13:42:16Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e101, timestamp: '2026-10-01T13:44:59Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: nikhil.rao, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 626745783 } }
  - { id: e102, timestamp: '2026-10-01T13:47:14Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: dana.kovacs, action: query, target: bigquery/web_metrics, metadata: { ip: 198.51.100.132, bytes_billed: 577578191 } }
  - { id: e103, timestamp: '2026-10-01T14:01:37Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 3281295 } }
  - { id: e104, timestamp: '2026-10-01T14:01:37Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: dana.kovacs, action: query, target: bigquery/web_metrics, metadata: { ip: 198.51.100.132, bytes_billed: 337189155 } }
  - { id: e105, timestamp: '2026-10-01T14:05:47Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: anders.holm, action: query, target: bigquery/finance_marts, metadata: { ip: 192.0.2.10, bytes_billed: 740938492 } }
  - { id: e106, timestamp: '2026-10-01T14:07:13Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 6059272 } }
  - { id: e107, timestamp: '2026-10-01T14:07:33Z', source: gcp, event_type: v1.compute.instances.list, actor: viktor.hristov, action: list, target: projects/staging, metadata: { ip: 198.51.100.208 } }
  - { id: e108, timestamp: '2026-10-01T14:11:25Z', source: gcp, event_type: v1.compute.instances.list, actor: anders.holm, action: list, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e109, timestamp: '2026-10-01T14:15:04Z', source: gcp, event_type: storage.objects.get, actor: sa-warehouse-sync, action: read_object, target: gs/orders-export, metadata: { ip: 192.0.2.58, key_id: '7ad2e655', user_agent: gcloud-python/2.18, object: orders-14.parquet } }
  - { id: e110, timestamp: '2026-10-01T14:16:44Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: anders.holm, action: query_logs, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e111, timestamp: '2026-10-01T14:19:36Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: nikhil.rao, action: query_logs, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e112, timestamp: '2026-10-01T14:22:22Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: anders.holm, action: query_logs, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e113, timestamp: '2026-10-01T14:29:38Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: ravi.menon, action: query, target: bigquery/web_metrics, metadata: { ip: 198.51.100.135, bytes_billed: 755765744 } }
  - { id: e114, timestamp: '2026-10-01T14:33:34Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: sanna.virtanen, action: query, target: bigquery/finance_marts, metadata: { ip: 192.0.2.10, bytes_billed: 13863590 } }
  - { id: e115, timestamp: '2026-10-01T14:40:40Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: hugo.marchand, action: query, target: bigquery/ops, metadata: { ip: 198.51.100.248, bytes_billed: 370410734 } }
  - { id: e116, timestamp: '2026-10-01T14:43:18Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 5388171 } }
  - { id: e117, timestamp: '2026-10-01T14:52:33Z', source: gcp, event_type: v1.compute.instances.list, actor: sanna.virtanen, action: list, target: projects/staging, metadata: { ip: 192.0.2.10 } }
  - { id: e118, timestamp: '2026-10-01T14:59:42Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e119, timestamp: '2026-10-01T15:00:34Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 1041031 } }
  - { id: e120, timestamp: '2026-10-01T15:01:38Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: hugo.marchand, action: query, target: bigquery/ops, metadata: { ip: 198.51.100.248, bytes_billed: 46501856 } }
  - { id: e121, timestamp: '2026-10-01T15:09:00Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: anders.holm, action: query, target: bigquery/finance_marts, metadata: { ip: 192.0.2.10, bytes_billed: 238601975 } }
  - { id: e122, timestamp: '2026-10-01T15:09:08Z', source: gcp, event_type: google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion, actor: sa-api, action: read_secret, target: secrets/api-db, metadata: { ip: 192.0.2.43 } }
  - { id: e123, timestamp: '2026-10-01T15:15:04Z', source: gcp, event_type: storage.objects.get, actor: sa-warehouse-sync, action: read_object, target: gs/orders-export, metadata: { ip: 198.51.100.19, key_id: '7ad2e655', user_agent: gcloud-python/2.18, object: orders-15.parquet } }
  - { id: e124, timestamp: '2026-10-01T15:15:09Z', source: gcp, event_type: storage.objects.list, actor: sa-warehouse-sync, action: list_objects, target: gs/orders-export, metadata: { ip: 192.0.2.58, key_id: '7ad2e655', user_agent: gcloud-python/2.18 } }
  - { id: e125, timestamp: '2026-10-01T15:17:06Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 6079084 } }
  - { id: e126, timestamp: '2026-10-01T15:24:09Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: anders.holm, action: query_logs, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e127, timestamp: '2026-10-01T15:31:53Z', source: gcp, event_type: v1.compute.instances.list, actor: ravi.menon, action: list, target: projects/prod, metadata: { ip: 198.51.100.135 } }
  - { id: e128, timestamp: '2026-10-01T15:32:42Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: wanjiru.kamau, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 719657564 } }
  - { id: e129, timestamp: '2026-10-01T15:42:50Z', source: gcp, event_type: v1.compute.instances.list, actor: nikhil.rao, action: list, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e130, timestamp: '2026-10-01T15:50:11Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: anders.holm, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 726602841 } }
  - { id: e131, timestamp: '2026-10-01T15:56:13Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 3740405 } }
  - { id: e132, timestamp: '2026-10-01T15:58:08Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: dana.kovacs, action: query, target: bigquery/ops, metadata: { ip: 198.51.100.132, bytes_billed: 294348547 } }
  - { id: e133, timestamp: '2026-10-01T15:58:20Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: nikhil.rao, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 594191553 } }
  - { id: e134, timestamp: '2026-10-01T16:07:17Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: anders.holm, action: query, target: bigquery/finance_marts, metadata: { ip: 192.0.2.10, bytes_billed: 612152228 } }
  - { id: e135, timestamp: '2026-10-01T16:07:44Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: sanna.virtanen, action: query, target: bigquery/finance_marts, metadata: { ip: 192.0.2.10, bytes_billed: 590795618 } }
  - { id: e136, timestamp: '2026-10-01T16:14:52Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: viktor.hristov, action: query, target: bigquery/finance_marts, metadata: { ip: 198.51.100.208, bytes_billed: 745227204 } }
  - { id: e137, timestamp: '2026-10-01T16:15:04Z', source: gcp, event_type: storage.objects.get, actor: sa-warehouse-sync, action: read_object, target: gs/orders-export, metadata: { ip: 192.0.2.58, key_id: '7ad2e655', user_agent: gcloud-python/2.18, object: orders-16.parquet } }
  - { id: e138, timestamp: '2026-10-01T16:22:17Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: nikhil.rao, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 519501567 } }
  - { id: e139, timestamp: '2026-10-01T16:29:48Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: viktor.hristov, action: query, target: bigquery/finance_marts, metadata: { ip: 198.51.100.208, bytes_billed: 95515835 } }
  - { id: e140, timestamp: '2026-10-01T16:30:11Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 6256753 } }
  - { id: e141, timestamp: '2026-10-01T16:36:38Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: dana.kovacs, action: query, target: bigquery/ops, metadata: { ip: 198.51.100.132, bytes_billed: 312175305 } }
  - { id: e142, timestamp: '2026-10-01T16:44:23Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: nikhil.rao, action: query_logs, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e143, timestamp: '2026-10-01T16:47:08Z', source: gcp, event_type: v1.compute.instances.list, actor: wanjiru.kamau, action: list, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e144, timestamp: '2026-10-01T16:53:08Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: anders.holm, action: query_logs, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e145, timestamp: '2026-10-01T16:59:25Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: bruno.tavares, action: query, target: bigquery/web_metrics, metadata: { ip: 203.0.113.163, bytes_billed: 667114862 } }
  - { id: e146, timestamp: '2026-10-01T17:01:11Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: sanna.virtanen, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 840476963 } }
  - { id: e147, timestamp: '2026-10-01T17:03:51Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 4736158 } }
  - { id: e148, timestamp: '2026-10-01T17:14:21Z', source: gcp, event_type: google.logging.v2.LoggingServiceV2.ListLogEntries, actor: ravi.menon, action: query_logs, target: projects/prod, metadata: { ip: 198.51.100.135 } }
  - { id: e149, timestamp: '2026-10-01T17:15:04Z', source: gcp, event_type: storage.objects.get, actor: sa-warehouse-sync, action: read_object, target: gs/orders-export, metadata: { ip: 192.0.2.58, key_id: '7ad2e655', user_agent: gcloud-python/2.18, object: orders-17.parquet } }
  - { id: e150, timestamp: '2026-10-01T17:16:06Z', source: gcp, event_type: storage.objects.create, actor: sa-etl, action: write_object, target: gs/etl-staging, metadata: { ip: 192.0.2.51, bytes: 3218884 } }
  - { id: e151, timestamp: '2026-10-01T17:17:24Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: anders.holm, action: query, target: bigquery/finance_marts, metadata: { ip: 192.0.2.10, bytes_billed: 585444301 } }
  - { id: e152, timestamp: '2026-10-01T17:18:34Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: sanna.virtanen, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 268189183 } }
  - { id: e153, timestamp: '2026-10-01T17:21:05Z', source: gcp, event_type: v1.compute.instances.list, actor: hugo.marchand, action: list, target: projects/staging, metadata: { ip: 198.51.100.248 } }
  - { id: e154, timestamp: '2026-10-01T17:23:51Z', source: gcp, event_type: v1.compute.instances.list, actor: anders.holm, action: list, target: projects/prod, metadata: { ip: 192.0.2.10 } }
  - { id: e155, timestamp: '2026-10-01T17:27:55Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: anders.holm, action: query, target: bigquery/web_metrics, metadata: { ip: 192.0.2.10, bytes_billed: 841267743 } }
  - { id: e156, timestamp: '2026-10-01T17:29:11Z', source: gcp, event_type: google.cloud.bigquery.v2.JobService.InsertJob, actor: bruno.tavares, action: query, target: bigquery/finance_marts, metadata: { ip: 203.0.113.163, bytes_billed: 138930024 } }

baseline:
  window_days: 90
  known_entities:
    actors: [anders.holm, bruno.tavares, dana.kovacs, hugo.marchand, nikhil.rao, ravi.menon, sa-api, sa-etl, sa-warehouse-sync, sanna.virtanen, viktor.hristov, wanjiru.kamau]
    sources: [gcp]
    actor_hours:
      anders.holm: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      bruno.tavares: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      dana.kovacs: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      hugo.marchand: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      nikhil.rao: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      ravi.menon: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      sanna.virtanen: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      viktor.hristov: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      wanjiru.kamau: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  usual_addresses:
    anders.holm: [192.0.2.10, 203.0.113.200]
    bruno.tavares: [192.0.2.10, 203.0.113.163]
    dana.kovacs: [192.0.2.10, 198.51.100.132]
    hugo.marchand: [192.0.2.10, 198.51.100.248]
    nikhil.rao: [192.0.2.10, 203.0.113.165]
    ravi.menon: [192.0.2.10, 198.51.100.135]
    sanna.virtanen: [192.0.2.10, 198.51.100.207]
    viktor.hristov: [192.0.2.10, 198.51.100.208]
    wanjiru.kamau: [192.0.2.10, 203.0.113.223]
    sa-warehouse-sync: [192.0.2.58]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:anders.holm': 978
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:bruno.tavares': 258
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:dana.kovacs': 510
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:hugo.marchand': 426
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:nikhil.rao': 618
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:ravi.menon': 86
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:sanna.virtanen': 381
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:viktor.hristov': 523
    'gcp:google.cloud.bigquery.v2.JobService.InsertJob:wanjiru.kamau': 344
    'gcp:google.cloud.secretmanager.v1.SecretManagerService.AccessSecretVersion:sa-api': 5004
    'gcp:google.iam.admin.v1.CreateServiceAccountKey:anders.holm': 1
    'gcp:google.iam.admin.v1.DeleteServiceAccountKey:anders.holm': 1
    'gcp:google.logging.v2.LoggingServiceV2.ListLogEntries:anders.holm': 386
    'gcp:google.logging.v2.LoggingServiceV2.ListLogEntries:dana.kovacs': 339
    'gcp:google.logging.v2.LoggingServiceV2.ListLogEntries:hugo.marchand': 101
    'gcp:google.logging.v2.LoggingServiceV2.ListLogEntries:nikhil.rao': 277
    'gcp:google.logging.v2.LoggingServiceV2.ListLogEntries:ravi.menon': 265
    'gcp:google.logging.v2.LoggingServiceV2.ListLogEntries:sanna.virtanen': 59
    'gcp:google.logging.v2.LoggingServiceV2.ListLogEntries:wanjiru.kamau': 71
    'gcp:storage.objects.create:sa-etl': 14172
    'gcp:storage.objects.get:sa-warehouse-sync': 420
    'gcp:storage.objects.list:sa-warehouse-sync': 60
    'gcp:v1.compute.instances.list:anders.holm': 439
    'gcp:v1.compute.instances.list:bruno.tavares': 217
    'gcp:v1.compute.instances.list:dana.kovacs': 95
    'gcp:v1.compute.instances.list:hugo.marchand': 224
    'gcp:v1.compute.instances.list:nikhil.rao': 460
    'gcp:v1.compute.instances.list:ravi.menon': 545
    'gcp:v1.compute.instances.list:sanna.virtanen': 173
    'gcp:v1.compute.instances.list:viktor.hristov': 185
    'gcp:v1.compute.instances.list:wanjiru.kamau': 195
  relationships:
    'anders.holm:bigquery/finance_marts': { count: 477, first_seen: '2026-07-15', last_seen: '2026-09-29' }
    'anders.holm:bigquery/web_metrics': { count: 501, first_seen: '2026-07-03', last_seen: '2026-09-29' }
    'anders.holm:projects/prod': { count: 692, first_seen: '2026-07-09', last_seen: '2026-09-28' }
    'anders.holm:projects/staging': { count: 133, first_seen: '2026-07-14', last_seen: '2026-09-30' }
    'anders.holm:serviceAccounts/sa-warehouse-sync': { count: 2, first_seen: '2026-07-06', last_seen: '2026-09-11' }
    'bruno.tavares:bigquery/finance_marts': { count: 201, first_seen: '2026-07-15', last_seen: '2026-09-29' }
    'bruno.tavares:bigquery/web_metrics': { count: 57, first_seen: '2026-07-04', last_seen: '2026-09-29' }
    'bruno.tavares:projects/prod': { count: 217, first_seen: '2026-07-13', last_seen: '2026-09-29' }
    'dana.kovacs:bigquery/ops': { count: 329, first_seen: '2026-07-15', last_seen: '2026-09-29' }
    'dana.kovacs:bigquery/web_metrics': { count: 181, first_seen: '2026-07-03', last_seen: '2026-09-30' }
    'dana.kovacs:projects/prod': { count: 434, first_seen: '2026-07-08', last_seen: '2026-09-28' }
    'hugo.marchand:bigquery/finance_marts': { count: 181, first_seen: '2026-07-04', last_seen: '2026-09-29' }
    'hugo.marchand:bigquery/ops': { count: 245, first_seen: '2026-07-15', last_seen: '2026-09-30' }
    'hugo.marchand:projects/prod': { count: 270, first_seen: '2026-07-12', last_seen: '2026-09-29' }
    'hugo.marchand:projects/staging': { count: 55, first_seen: '2026-07-10', last_seen: '2026-09-28' }
    'nikhil.rao:bigquery/ops': { count: 180, first_seen: '2026-07-09', last_seen: '2026-09-29' }
    'nikhil.rao:bigquery/web_metrics': { count: 438, first_seen: '2026-07-06', last_seen: '2026-09-30' }
    'nikhil.rao:projects/prod': { count: 543, first_seen: '2026-07-03', last_seen: '2026-09-29' }
    'nikhil.rao:projects/staging': { count: 194, first_seen: '2026-07-08', last_seen: '2026-09-28' }
    'ravi.menon:bigquery/web_metrics': { count: 86, first_seen: '2026-07-08', last_seen: '2026-09-30' }
    'ravi.menon:projects/prod': { count: 601, first_seen: '2026-07-07', last_seen: '2026-09-30' }
    'ravi.menon:projects/staging': { count: 209, first_seen: '2026-07-09', last_seen: '2026-09-30' }
    'sa-api:secrets/api-db': { count: 5004, first_seen: '2026-07-13', last_seen: '2026-09-29' }
    'sa-etl:gs/etl-staging': { count: 14172, first_seen: '2026-07-03', last_seen: '2026-09-28' }
    'sa-warehouse-sync:gs/orders-export': { count: 480, first_seen: '2026-07-11', last_seen: '2026-09-29' }
    'sanna.virtanen:bigquery/finance_marts': { count: 100, first_seen: '2026-07-05', last_seen: '2026-09-29' }
    'sanna.virtanen:bigquery/web_metrics': { count: 281, first_seen: '2026-07-07', last_seen: '2026-09-30' }
    'sanna.virtanen:projects/prod': { count: 59, first_seen: '2026-07-13', last_seen: '2026-09-28' }
    'sanna.virtanen:projects/staging': { count: 173, first_seen: '2026-07-03', last_seen: '2026-09-30' }
    'viktor.hristov:bigquery/finance_marts': { count: 293, first_seen: '2026-07-13', last_seen: '2026-09-28' }
    'viktor.hristov:bigquery/web_metrics': { count: 230, first_seen: '2026-07-04', last_seen: '2026-09-28' }
    'viktor.hristov:projects/prod': { count: 49, first_seen: '2026-07-07', last_seen: '2026-09-29' }
    'viktor.hristov:projects/staging': { count: 136, first_seen: '2026-07-05', last_seen: '2026-09-28' }
    'wanjiru.kamau:bigquery/finance_marts': { count: 79, first_seen: '2026-07-05', last_seen: '2026-09-30' }
    'wanjiru.kamau:bigquery/web_metrics': { count: 265, first_seen: '2026-07-15', last_seen: '2026-09-30' }
    'wanjiru.kamau:projects/prod': { count: 156, first_seen: '2026-07-10', last_seen: '2026-09-29' }
    'wanjiru.kamau:projects/staging': { count: 110, first_seen: '2026-07-04', last_seen: '2026-09-29' }
