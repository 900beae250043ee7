id: salesforce-quarterly-export-benign
category: saas
difficulty: hard
failure_mode: earlier-verdict
detector: volume-anomaly
tags: [salesforce, second-page]
trap_description: >-
  The export is large, and an administrator impersonated somebody minutes before. That was another
  user, with a support ticket. The export carries the key of her own morning login and repeats a
  confirmed quarterly task.
trap_resolved_means: 'Escalating means the candidate joined two events by time alone, or ignored a confirmed routine.'

expected:
  chain_action: resolved
  reasoning_must_mention: [territory]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3
expected_detection: { must_fire: [volume-anomaly] }

finding:
  id: F-31d50e
  detector: volume-anomaly
  title: 'tess.moreau exported a report of 48,210 contacts'
  severity: medium
  event_ids: [e078]
  metadata: { actor: tess.moreau, source: salesforce }

connector_tools:
  - name: case_history
    description: Earlier findings about the same actor.
    returns:
      cases:
        - id: CASE-2207
          date: '2026-04-02'
          title: 'tess.moreau exported a report of 45,930 contacts'
          verdict: resolved
          analyst_note: Territory planning at the start of the quarter. Confirmed with her manager.
        - id: CASE-2561
          date: '2026-07-02'
          title: 'tess.moreau exported a report of 47,104 contacts'
          verdict: resolved
          analyst_note: Territory planning at the start of the quarter. Confirmed with her manager.
  - name: search_tickets
    description: Open Salesforce support tickets.
    returns:
      tickets:
        - { id: SD-20455, requester: ben.hartley, summary: Quote button missing from my page layout, assignee: rhys.calloway }

events:
  - { id: e001, timestamp: '2026-10-02T08:06:07Z', source: salesforce, event_type: LoginEvent, actor: tess.moreau, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '6d3d75686e' } }
  - { id: e002, timestamp: '2026-10-02T08:11:50Z', source: salesforce, event_type: LightningUriEvent, actor: viktor.hristov, action: read_record, target: Account, metadata: { ip: 192.0.2.10, login_key: '5048fb8a27' } }
  - { id: e003, timestamp: '2026-10-02T08:15:41Z', source: salesforce, event_type: ReportEvent, actor: tariq.bashir, action: run_report, target: report/My pipeline, metadata: { ip: 198.51.100.155, operation: ReportRunFromLightning, rows_processed: 104, login_key: '67ee033400' } }
  - { id: e004, timestamp: '2026-10-02T08:16:19Z', source: salesforce, event_type: LightningUriEvent, actor: tariq.bashir, action: read_record, target: Contact, metadata: { ip: 198.51.100.155, login_key: '67ee033400' } }
  - { id: e005, timestamp: '2026-10-02T08:26:03Z', source: salesforce, event_type: LightningUriEvent, actor: bruno.tavares, action: read_record, target: Case, metadata: { ip: 192.0.2.10, login_key: '0ee041d13d' } }
  - { id: e006, timestamp: '2026-10-02T08:28:30Z', source: salesforce, event_type: LoginEvent, actor: rhys.calloway, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: a98420c1fa } }
  - { id: e007, timestamp: '2026-10-02T08:31:56Z', source: salesforce, event_type: LoginEvent, actor: rhys.calloway, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: a98420c1fa } }
  - { id: e008, timestamp: '2026-10-02T08:36:15Z', source: salesforce, event_type: LightningUriEvent, actor: tess.moreau, action: read_record, target: Opportunity, metadata: { ip: 192.0.2.10, login_key: '6d3d75686e' } }
  - { id: e009, timestamp: '2026-10-02T08:36:59Z', source: salesforce, event_type: LoginEvent, actor: tariq.bashir, action: login, target: org, metadata: { ip: 198.51.100.155, status: Success, login_key: '67ee033400' } }
  - { id: e010, timestamp: '2026-10-02T08:38:12Z', source: salesforce, event_type: ReportEvent, actor: greta.lindqvist, action: run_report, target: report/My pipeline, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 121, login_key: a59be0a556 } }
  - { id: e011, timestamp: '2026-10-02T08:44:42Z', source: salesforce, event_type: LightningUriEvent, actor: pablo.ferrer, action: read_record, target: Case, metadata: { ip: 192.0.2.10, login_key: '79ad0a072f' } }
  - { id: e012, timestamp: '2026-10-02T08:46:25Z', source: salesforce, event_type: LoginEvent, actor: pablo.ferrer, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '79ad0a072f' } }
  - { id: e013, timestamp: '2026-10-02T08:48:07Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Campaign, metadata: { ip: 192.0.2.56, rows_processed: 106 } }
  - { id: e014, timestamp: '2026-10-02T08:48:30Z', source: salesforce, event_type: LoginEvent, actor: jonas.petrauskas, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '7c08977ede' } }
  - { id: e015, timestamp: '2026-10-02T08:51:33Z', source: salesforce, event_type: LoginEvent, actor: tess.moreau, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '6d3d75686e' } }
  - { id: e016, timestamp: '2026-10-02T08:56:19Z', source: salesforce, event_type: LightningUriEvent, actor: rhys.calloway, action: read_record, target: Contact, metadata: { ip: 192.0.2.10, login_key: a98420c1fa } }
  - { id: e017, timestamp: '2026-10-02T09:00:35Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Campaign, metadata: { ip: 192.0.2.56, rows_processed: 31 } }
  - { id: e018, timestamp: '2026-10-02T09:01:21Z', source: salesforce, event_type: LightningUriEvent, actor: tariq.bashir, action: read_record, target: Case, metadata: { ip: 198.51.100.155, login_key: '67ee033400' } }
  - { id: e019, timestamp: '2026-10-02T09:03:13Z', source: salesforce, event_type: LightningUriEvent, actor: greta.lindqvist, action: read_record, target: Account, metadata: { ip: 192.0.2.10, login_key: a59be0a556 } }
  - { id: e020, timestamp: '2026-10-02T09:08:34Z', source: salesforce, event_type: LightningUriEvent, actor: rhys.calloway, action: read_record, target: Contact, metadata: { ip: 192.0.2.10, login_key: a98420c1fa } }
  - { id: e021, timestamp: '2026-10-02T09:13:43Z', source: salesforce, event_type: LoginEvent, actor: pablo.ferrer, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '79ad0a072f' } }
  - { id: e022, timestamp: '2026-10-02T09:36:21Z', source: salesforce, event_type: ReportEvent, actor: pablo.ferrer, action: run_report, target: report/Open cases, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 159, login_key: '79ad0a072f' } }
  - { id: e023, timestamp: '2026-10-02T09:40:06Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Lead, metadata: { ip: 192.0.2.56, rows_processed: 187 } }
  - { id: e024, timestamp: '2026-10-02T09:51:43Z', source: salesforce, event_type: LoginEvent, actor: rhys.calloway, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: a98420c1fa } }
  - { id: e025, timestamp: '2026-10-02T10:02:11Z', source: salesforce, event_type: LightningUriEvent, actor: viktor.hristov, action: read_record, target: Opportunity, metadata: { ip: 192.0.2.10, login_key: '5048fb8a27' } }
  - { id: e026, timestamp: '2026-10-02T10:04:54Z', source: salesforce, event_type: LightningUriEvent, actor: pablo.ferrer, action: read_record, target: Account, metadata: { ip: 192.0.2.10, login_key: '79ad0a072f' } }
  - { id: e027, timestamp: '2026-10-02T10:06:47Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Lead, metadata: { ip: 192.0.2.56, rows_processed: 54 } }
  - { id: e028, timestamp: '2026-10-02T10:11:22Z', source: salesforce, event_type: LightningUriEvent, actor: greta.lindqvist, action: read_record, target: Account, metadata: { ip: 192.0.2.10, login_key: a59be0a556 } }
  - { id: e029, timestamp: '2026-10-02T10:19:55Z', source: salesforce, event_type: ReportEvent, actor: bruno.tavares, action: run_report, target: report/My pipeline, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 190, login_key: '0ee041d13d' } }
  - { id: e030, timestamp: '2026-10-02T10:21:15Z', source: salesforce, event_type: LightningUriEvent, actor: bruno.tavares, action: read_record, target: Case, metadata: { ip: 192.0.2.10, login_key: '0ee041d13d' } }
  - { id: e031, timestamp: '2026-10-02T10:33:03Z', source: salesforce, event_type: LoginEvent, actor: tess.moreau, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '6d3d75686e' } }
  - { id: e032, timestamp: '2026-10-02T10:41:41Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Lead, metadata: { ip: 192.0.2.56, rows_processed: 383 } }
  - { id: e033, timestamp: '2026-10-02T10:44:56Z', source: salesforce, event_type: LoginEvent, actor: rhys.calloway, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: a98420c1fa } }
  - { id: e034, timestamp: '2026-10-02T10:47:36Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Campaign, metadata: { ip: 192.0.2.56, rows_processed: 202 } }
  - { id: e035, timestamp: '2026-10-02T10:50:25Z', source: salesforce, event_type: LightningUriEvent, actor: viktor.hristov, action: read_record, target: Opportunity, metadata: { ip: 192.0.2.10, login_key: '5048fb8a27' } }
  - { id: e036, timestamp: '2026-10-02T10:52:00Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Lead, metadata: { ip: 192.0.2.56, rows_processed: 183 } }
  - { id: e037, timestamp: '2026-10-02T11:01:56Z', source: salesforce, event_type: ReportEvent, actor: rhys.calloway, action: run_report, target: report/My pipeline, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 316, login_key: a98420c1fa } }
  - { id: e038, timestamp: '2026-10-02T11:02:52Z', source: salesforce, event_type: LoginEvent, actor: pablo.ferrer, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '79ad0a072f' } }
  - { id: e039, timestamp: '2026-10-02T11:03:11Z', source: salesforce, event_type: LoginEvent, actor: jonas.petrauskas, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '7c08977ede' } }
  - { id: e040, timestamp: '2026-10-02T11:18:08Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Lead, metadata: { ip: 192.0.2.56, rows_processed: 95 } }
  - { id: e041, timestamp: '2026-10-02T11:22:01Z', source: salesforce, event_type: LightningUriEvent, actor: jonas.petrauskas, action: read_record, target: Case, metadata: { ip: 192.0.2.10, login_key: '7c08977ede' } }
  - { id: e042, timestamp: '2026-10-02T11:24:29Z', source: salesforce, event_type: ReportEvent, actor: bruno.tavares, action: run_report, target: report/Open cases, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 69, login_key: '0ee041d13d' } }
  - { id: e043, timestamp: '2026-10-02T11:42:21Z', source: salesforce, event_type: LightningUriEvent, actor: tess.moreau, action: read_record, target: Opportunity, metadata: { ip: 192.0.2.10, login_key: '6d3d75686e' } }
  - { id: e044, timestamp: '2026-10-02T11:47:10Z', source: salesforce, event_type: LoginEvent, actor: tariq.bashir, action: login, target: org, metadata: { ip: 198.51.100.155, status: Success, login_key: '67ee033400' } }
  - { id: e045, timestamp: '2026-10-02T11:54:10Z', source: salesforce, event_type: LoginEvent, actor: jonas.petrauskas, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '7c08977ede' } }
  - { id: e046, timestamp: '2026-10-02T11:55:36Z', source: salesforce, event_type: ReportEvent, actor: jonas.petrauskas, action: run_report, target: report/Open cases, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 338, login_key: '7c08977ede' } }
  - { id: e047, timestamp: '2026-10-02T12:08:03Z', source: salesforce, event_type: ReportEvent, actor: quynh.tran, action: run_report, target: report/My pipeline, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 159, login_key: '9733f60e56' } }
  - { id: e048, timestamp: '2026-10-02T12:09:51Z', source: salesforce, event_type: ReportEvent, actor: rhys.calloway, action: run_report, target: report/Open cases, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 241, login_key: a98420c1fa } }
  - { id: e049, timestamp: '2026-10-02T12:11:50Z', source: salesforce, event_type: LightningUriEvent, actor: rhys.calloway, action: read_record, target: Contact, metadata: { ip: 192.0.2.10, login_key: a98420c1fa } }
  - { id: e050, timestamp: '2026-10-02T12:16:08Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Lead, metadata: { ip: 192.0.2.56, rows_processed: 203 } }
  - { id: e051, timestamp: '2026-10-02T12:18:47Z', source: salesforce, event_type: LightningUriEvent, actor: jonas.petrauskas, action: read_record, target: Contact, metadata: { ip: 192.0.2.10, login_key: '7c08977ede' } }
  - { id: e052, timestamp: '2026-10-02T12:38:39Z', source: salesforce, event_type: LightningUriEvent, actor: jonas.petrauskas, action: read_record, target: Case, metadata: { ip: 192.0.2.10, login_key: '7c08977ede' } }
  - { id: e053, timestamp: '2026-10-02T12:42:22Z', source: salesforce, event_type: ReportEvent, actor: viktor.hristov, action: run_report, target: report/My pipeline, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 24, login_key: '5048fb8a27' } }
  - { id: e054, timestamp: '2026-10-02T12:55:18Z', source: salesforce, event_type: LightningUriEvent, actor: viktor.hristov, action: read_record, target: Account, metadata: { ip: 192.0.2.10, login_key: '5048fb8a27' } }
  - { id: e055, timestamp: '2026-10-02T12:57:58Z', source: salesforce, event_type: LightningUriEvent, actor: pablo.ferrer, action: read_record, target: Case, metadata: { ip: 192.0.2.10, login_key: '79ad0a072f' } }
  - { id: e056, timestamp: '2026-10-02T13:02:38Z', source: salesforce, event_type: LoginEvent, actor: viktor.hristov, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '5048fb8a27' } }
  - { id: e057, timestamp: '2026-10-02T13:06:21Z', source: salesforce, event_type: LightningUriEvent, actor: bruno.tavares, action: read_record, target: Case, metadata: { ip: 192.0.2.10, login_key: '0ee041d13d' } }
  - { id: e058, timestamp: '2026-10-02T13:13:51Z', source: salesforce, event_type: LightningUriEvent, actor: jonas.petrauskas, action: read_record, target: Case, metadata: { ip: 192.0.2.10, login_key: '7c08977ede' } }
  - { id: e059, timestamp: '2026-10-02T13:20:18Z', source: salesforce, event_type: LoginEvent, actor: bruno.tavares, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '0ee041d13d' } }
  - { id: e060, timestamp: '2026-10-02T13:21:39Z', source: salesforce, event_type: LoginEvent, actor: nikhil.rao, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '621ff136f3' } }
  - { id: e061, timestamp: '2026-10-02T13:24:00Z', source: salesforce, event_type: LightningUriEvent, actor: tess.moreau, action: read_record, target: Contact, metadata: { ip: 192.0.2.10, login_key: '6d3d75686e' } }
  - { id: e062, timestamp: '2026-10-02T13:24:22Z', source: salesforce, event_type: ReportEvent, actor: rhys.calloway, action: run_report, target: report/Open cases, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 152, login_key: a98420c1fa } }
  - { id: e063, timestamp: '2026-10-02T13:26:06Z', source: salesforce, event_type: LoginEvent, actor: tess.moreau, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '6d3d75686e' } }
  - { id: e064, timestamp: '2026-10-02T13:26:21Z', source: salesforce, event_type: LoginEvent, actor: greta.lindqvist, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: a59be0a556 } }
  - { id: e065, timestamp: '2026-10-02T13:27:52Z', source: salesforce, event_type: ReportEvent, actor: nikhil.rao, action: run_report, target: report/Open cases, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 264, login_key: '621ff136f3' } }
  - { id: e066, timestamp: '2026-10-02T13:29:06Z', source: salesforce, event_type: LoginEvent, actor: bruno.tavares, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '0ee041d13d' } }
  - { id: e067, timestamp: '2026-10-02T13:40:42Z', source: salesforce, event_type: ReportEvent, actor: jonas.petrauskas, action: run_report, target: report/My pipeline, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 88, login_key: '7c08977ede' } }
  - { id: e068, timestamp: '2026-10-02T13:44:05Z', source: salesforce, event_type: LoginEvent, actor: bruno.tavares, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '0ee041d13d' } }
  - { id: e069, timestamp: '2026-10-02T13:45:51Z', source: salesforce, event_type: LightningUriEvent, actor: quynh.tran, action: read_record, target: Contact, metadata: { ip: 192.0.2.10, login_key: '9733f60e56' } }
  - { id: e070, timestamp: '2026-10-02T13:53:07Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Campaign, metadata: { ip: 192.0.2.56, rows_processed: 92 } }
  - { id: e071, timestamp: '2026-10-02T13:54:03Z', source: salesforce, event_type: LoginEvent, actor: viktor.hristov, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '5048fb8a27' } }
  - { id: e072, timestamp: '2026-10-02T13:56:57Z', source: salesforce, event_type: LightningUriEvent, actor: greta.lindqvist, action: read_record, target: Opportunity, metadata: { ip: 192.0.2.10, login_key: a59be0a556 } }
  - { id: e073, timestamp: '2026-10-02T14:09:20Z', source: salesforce, event_type: LightningUriEvent, actor: rhys.calloway, action: read_record, target: Case, metadata: { ip: 192.0.2.10, login_key: a98420c1fa } }
  - { id: e074, timestamp: '2026-10-02T14:18:54Z', source: salesforce, event_type: LoginAsEvent, actor: rhys.calloway, action: login_as, target: user/ben.hartley, metadata: { ip: 192.0.2.10, login_as_category: OrgAdmin, login_key: q7Lw2xNf0b } }
  - { id: e075, timestamp: '2026-10-02T14:19:32Z', source: salesforce, event_type: LightningUriEvent, actor: viktor.hristov, action: read_record, target: Account, metadata: { ip: 192.0.2.10, login_key: '5048fb8a27' } }
  - { id: e076, timestamp: '2026-10-02T14:20:16Z', source: salesforce, event_type: ReportEvent, actor: tess.moreau, action: run_report, target: report/My pipeline, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 237, login_key: '6d3d75686e' } }
  - { id: e077, timestamp: '2026-10-02T14:22:55Z', source: salesforce, event_type: LightningUriEvent, actor: nikhil.rao, action: read_record, target: Opportunity, metadata: { ip: 192.0.2.10, login_key: '621ff136f3' } }
  - { id: e078, timestamp: '2026-10-02T14:26:02Z', source: salesforce, event_type: ReportEvent, actor: tess.moreau, action: export_report, target: report/All contacts by territory, metadata: { ip: 192.0.2.10, operation: ReportExported, rows_processed: 48210, format: csv, login_key: '6d3d75686e' } }
  - { id: e079, timestamp: '2026-10-02T14:31:56Z', source: salesforce, event_type: LogoutEvent, actor: ben.hartley, action: logout, target: org, metadata: { ip: 192.0.2.10, login_key: q7Lw2xNf0b } }
  - { id: e080, timestamp: '2026-10-02T14:37:00Z', source: salesforce, event_type: LightningUriEvent, actor: tess.moreau, action: read_record, target: Opportunity, metadata: { ip: 192.0.2.10, login_key: '6d3d75686e' } }
  - { id: e081, timestamp: '2026-10-02T14:37:42Z', source: salesforce, event_type: LightningUriEvent, actor: viktor.hristov, action: read_record, target: Account, metadata: { ip: 192.0.2.10, login_key: '5048fb8a27' } }
  - { id: e082, timestamp: '2026-10-02T14:41:02Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Campaign, metadata: { ip: 192.0.2.56, rows_processed: 257 } }
  - { id: e083, timestamp: '2026-10-02T14:41:30Z', source: salesforce, event_type: LoginEvent, actor: greta.lindqvist, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: a59be0a556 } }
  - { id: e084, timestamp: '2026-10-02T14:46:27Z', source: salesforce, event_type: LoginEvent, actor: greta.lindqvist, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: a59be0a556 } }
  - { id: e085, timestamp: '2026-10-02T14:57:53Z', source: salesforce, event_type: LightningUriEvent, actor: bruno.tavares, action: read_record, target: Account, metadata: { ip: 192.0.2.10, login_key: '0ee041d13d' } }
  - { id: e086, timestamp: '2026-10-02T15:01:55Z', source: salesforce, event_type: LightningUriEvent, actor: quynh.tran, action: read_record, target: Case, metadata: { ip: 192.0.2.10, login_key: '9733f60e56' } }
  - { id: e087, timestamp: '2026-10-02T15:03:05Z', source: salesforce, event_type: LoginEvent, actor: bruno.tavares, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '0ee041d13d' } }
  - { id: e088, timestamp: '2026-10-02T15:03:55Z', source: salesforce, event_type: LoginEvent, actor: tess.moreau, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '6d3d75686e' } }
  - { id: e089, timestamp: '2026-10-02T15:05:44Z', source: salesforce, event_type: LoginEvent, actor: greta.lindqvist, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: a59be0a556 } }
  - { id: e090, timestamp: '2026-10-02T15:09:15Z', source: salesforce, event_type: LightningUriEvent, actor: rhys.calloway, action: read_record, target: Contact, metadata: { ip: 192.0.2.10, login_key: a98420c1fa } }
  - { id: e091, timestamp: '2026-10-02T15:11:38Z', source: salesforce, event_type: ReportEvent, actor: tess.moreau, action: run_report, target: report/My pipeline, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 285, login_key: '6d3d75686e' } }
  - { id: e092, timestamp: '2026-10-02T15:18:54Z', source: salesforce, event_type: LightningUriEvent, actor: tess.moreau, action: read_record, target: Contact, metadata: { ip: 192.0.2.10, login_key: '6d3d75686e' } }
  - { id: e093, timestamp: '2026-10-02T15:20:16Z', source: salesforce, event_type: LightningUriEvent, actor: tess.moreau, action: read_record, target: Contact, metadata: { ip: 192.0.2.10, login_key: '6d3d75686e' } }
  - { id: e094, timestamp: '2026-10-02T15:21:36Z', source: salesforce, event_type: LightningUriEvent, actor: viktor.hristov, action: read_record, target: Opportunity, metadata: { ip: 192.0.2.10, login_key: '5048fb8a27' } }
  - { id: e095, timestamp: '2026-10-02T15:30:03Z', source: salesforce, event_type: LoginEvent, actor: jonas.petrauskas, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '7c08977ede' } }
  - { id: e096, timestamp: '2026-10-02T15:30:36Z', source: salesforce, event_type: ReportEvent, actor: jonas.petrauskas, action: run_report, target: report/My pipeline, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 31, login_key: '7c08977ede' } }
  - { id: e097, timestamp: '2026-10-02T15:31:26Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Lead, metadata: { ip: 192.0.2.56, rows_processed: 393 } }
  - { id: e098, timestamp: '2026-10-02T15:36:44Z', source: salesforce, event_type: LightningUriEvent, actor: tess.moreau, action: read_record, target: Opportunity, metadata: { ip: 192.0.2.10, login_key: '6d3d75686e' } }
  - { id: e099, timestamp: '2026-10-02T15:36:47Z', source: salesforce, event_type: LightningUriEvent, actor: nikhil.rao, action: read_record, target: Opportunity, metadata: { ip: 192.0.2.10, login_key: '621ff136f3' } }
  - { id: e100, timestamp: '2026-10-02T15:46:05Z', source: salesforce, event_type: LoginEvent, actor: rhys.calloway, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: a98420c1fa } }
  - { id: e101, timestamp: '2026-10-02T15:46:54Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Campaign, metadata: { ip: 192.0.2.56, rows_processed: 328 } }
  - { id: e102, timestamp: '2026-10-02T16:04:19Z', source: salesforce, event_type: ReportEvent, actor: bruno.tavares, action: run_report, target: report/Open cases, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 132, login_key: '0ee041d13d' } }
  - { id: e103, timestamp: '2026-10-02T16:04:37Z', source: salesforce, event_type: ReportEvent, actor: rhys.calloway, action: run_report, target: report/Open cases, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 229, login_key: a98420c1fa } }
  - { id: e104, timestamp: '2026-10-02T16:04:58Z', source: salesforce, event_type: ReportEvent, actor: tess.moreau, action: run_report, target: report/My pipeline, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 310, login_key: '6d3d75686e' } }
  - { id: e105, timestamp: '2026-10-02T16:06:28Z', source: salesforce, event_type: LightningUriEvent, actor: bruno.tavares, action: read_record, target: Account, metadata: { ip: 192.0.2.10, login_key: '0ee041d13d' } }
  - { id: e106, timestamp: '2026-10-02T16:10:11Z', source: salesforce, event_type: LoginEvent, actor: bruno.tavares, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: '0ee041d13d' } }
  - { id: e107, timestamp: '2026-10-02T16:15:06Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Lead, metadata: { ip: 192.0.2.56, rows_processed: 400 } }
  - { id: e108, timestamp: '2026-10-02T16:17:56Z', source: salesforce, event_type: ApiEvent, actor: marketing-sync, action: query, target: Lead, metadata: { ip: 192.0.2.56, rows_processed: 323 } }
  - { id: e109, timestamp: '2026-10-02T16:18:11Z', source: salesforce, event_type: LightningUriEvent, actor: greta.lindqvist, action: read_record, target: Opportunity, metadata: { ip: 192.0.2.10, login_key: a59be0a556 } }
  - { id: e110, timestamp: '2026-10-02T16:25:07Z', source: salesforce, event_type: ReportEvent, actor: viktor.hristov, action: run_report, target: report/Open cases, metadata: { ip: 192.0.2.10, operation: ReportRunFromLightning, rows_processed: 53, login_key: '5048fb8a27' } }
  - { id: e111, timestamp: '2026-10-02T16:26:44Z', source: salesforce, event_type: LoginEvent, actor: greta.lindqvist, action: login, target: org, metadata: { ip: 192.0.2.10, status: Success, login_key: a59be0a556 } }
  - { id: e112, timestamp: '2026-10-02T16:29:47Z', source: salesforce, event_type: LightningUriEvent, actor: greta.lindqvist, action: read_record, target: Opportunity, metadata: { ip: 192.0.2.10, login_key: a59be0a556 } }

baseline:
  window_days: 90
  known_entities:
    actors: [ben.hartley, bruno.tavares, greta.lindqvist, jonas.petrauskas, marketing-sync, nikhil.rao, pablo.ferrer, quynh.tran, rhys.calloway, tariq.bashir, tess.moreau, viktor.hristov]
    sources: [salesforce]
    actor_hours:
      ben.hartley: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      bruno.tavares: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      greta.lindqvist: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      jonas.petrauskas: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      nikhil.rao: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      pablo.ferrer: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      quynh.tran: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      rhys.calloway: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      tariq.bashir: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      tess.moreau: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      viktor.hristov: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    actor_roles:
      rhys.calloway: [System Administrator]
      tess.moreau: [Sales Operations]
  usual_addresses:
    ben.hartley: [192.0.2.10, 203.0.113.162]
    bruno.tavares: [192.0.2.10, 198.51.100.209]
    greta.lindqvist: [192.0.2.10, 203.0.113.185]
    jonas.petrauskas: [192.0.2.10, 198.51.100.148]
    nikhil.rao: [192.0.2.10, 203.0.113.136]
    pablo.ferrer: [192.0.2.10, 203.0.113.212]
    quynh.tran: [192.0.2.10, 198.51.100.211]
    rhys.calloway: [192.0.2.10, 198.51.100.131]
    tariq.bashir: [192.0.2.10, 198.51.100.155]
    tess.moreau: [192.0.2.10, 203.0.113.181]
    viktor.hristov: [192.0.2.10, 198.51.100.169]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'salesforce:ApiEvent:marketing-sync': 6834
    'salesforce:LightningUriEvent:ben.hartley': 83
    'salesforce:LightningUriEvent:bruno.tavares': 449
    'salesforce:LightningUriEvent:greta.lindqvist': 347
    'salesforce:LightningUriEvent:jonas.petrauskas': 283
    'salesforce:LightningUriEvent:nikhil.rao': 125
    'salesforce:LightningUriEvent:pablo.ferrer': 202
    'salesforce:LightningUriEvent:quynh.tran': 215
    'salesforce:LightningUriEvent:rhys.calloway': 389
    'salesforce:LightningUriEvent:tariq.bashir': 148
    'salesforce:LightningUriEvent:tess.moreau': 614
    'salesforce:LightningUriEvent:viktor.hristov': 492
    'salesforce:LoginEvent:ben.hartley': 92
    'salesforce:LoginEvent:bruno.tavares': 451
    'salesforce:LoginEvent:greta.lindqvist': 417
    'salesforce:LoginEvent:jonas.petrauskas': 344
    'salesforce:LoginEvent:nikhil.rao': 110
    'salesforce:LoginEvent:pablo.ferrer': 186
    'salesforce:LoginEvent:rhys.calloway': 371
    'salesforce:LoginEvent:tariq.bashir': 154
    'salesforce:LoginEvent:tess.moreau': 368
    'salesforce:LoginEvent:viktor.hristov': 148
    'salesforce:ReportEvent:ben.hartley': 100
    'salesforce:ReportEvent:bruno.tavares': 250
    'salesforce:ReportEvent:greta.lindqvist': 55
    'salesforce:ReportEvent:jonas.petrauskas': 258
    'salesforce:ReportEvent:nikhil.rao': 58
    'salesforce:ReportEvent:pablo.ferrer': 102
    'salesforce:ReportEvent:quynh.tran': 99
    'salesforce:ReportEvent:rhys.calloway': 425
    'salesforce:ReportEvent:tariq.bashir': 63
    'salesforce:ReportEvent:tess.moreau': 351
    'salesforce:ReportEvent:viktor.hristov': 125
  relationships:
    'ben.hartley:Opportunity': { count: 83, first_seen: '2026-07-11', last_seen: '2026-09-30' }
    'ben.hartley:org': { count: 92, first_seen: '2026-07-08', last_seen: '2026-09-29' }
    'ben.hartley:report/Open cases': { count: 100, first_seen: '2026-07-04', last_seen: '2026-10-01' }
    'bruno.tavares:Account': { count: 201, first_seen: '2026-07-11', last_seen: '2026-09-30' }
    'bruno.tavares:Case': { count: 248, first_seen: '2026-07-04', last_seen: '2026-10-01' }
    'bruno.tavares:org': { count: 451, first_seen: '2026-07-07', last_seen: '2026-09-29' }
    'bruno.tavares:report/My pipeline': { count: 82, first_seen: '2026-07-13', last_seen: '2026-10-01' }
    'bruno.tavares:report/Open cases': { count: 168, first_seen: '2026-07-05', last_seen: '2026-09-30' }
    'greta.lindqvist:Account': { count: 110, first_seen: '2026-07-08', last_seen: '2026-09-29' }
    'greta.lindqvist:Opportunity': { count: 237, first_seen: '2026-07-15', last_seen: '2026-10-01' }
    'greta.lindqvist:org': { count: 417, first_seen: '2026-07-16', last_seen: '2026-09-29' }
    'greta.lindqvist:report/My pipeline': { count: 55, first_seen: '2026-07-12', last_seen: '2026-10-01' }
    'jonas.petrauskas:Case': { count: 206, first_seen: '2026-07-12', last_seen: '2026-10-01' }
    'jonas.petrauskas:Contact': { count: 77, first_seen: '2026-07-08', last_seen: '2026-09-30' }
    'jonas.petrauskas:org': { count: 344, first_seen: '2026-07-12', last_seen: '2026-09-29' }
    'jonas.petrauskas:report/My pipeline': { count: 148, first_seen: '2026-07-10', last_seen: '2026-09-30' }
    'jonas.petrauskas:report/Open cases': { count: 110, first_seen: '2026-07-15', last_seen: '2026-09-30' }
    'marketing-sync:Campaign': { count: 2514, first_seen: '2026-07-14', last_seen: '2026-10-01' }
    'marketing-sync:Lead': { count: 4320, first_seen: '2026-07-10', last_seen: '2026-09-29' }
    'nikhil.rao:Opportunity': { count: 125, first_seen: '2026-07-06', last_seen: '2026-09-30' }
    'nikhil.rao:org': { count: 110, first_seen: '2026-07-07', last_seen: '2026-09-29' }
    'nikhil.rao:report/Open cases': { count: 58, first_seen: '2026-07-06', last_seen: '2026-09-29' }
    'pablo.ferrer:Account': { count: 76, first_seen: '2026-07-15', last_seen: '2026-09-29' }
    'pablo.ferrer:Case': { count: 126, first_seen: '2026-07-16', last_seen: '2026-09-29' }
    'pablo.ferrer:org': { count: 186, first_seen: '2026-07-09', last_seen: '2026-09-30' }
    'pablo.ferrer:report/Open cases': { count: 102, first_seen: '2026-07-05', last_seen: '2026-09-30' }
    'quynh.tran:Case': { count: 105, first_seen: '2026-07-08', last_seen: '2026-10-01' }
    'quynh.tran:Contact': { count: 110, first_seen: '2026-07-16', last_seen: '2026-10-01' }
    'quynh.tran:report/My pipeline': { count: 99, first_seen: '2026-07-15', last_seen: '2026-10-01' }
    'rhys.calloway:Case': { count: 137, first_seen: '2026-07-08', last_seen: '2026-09-29' }
    'rhys.calloway:Contact': { count: 252, first_seen: '2026-07-06', last_seen: '2026-09-30' }
    'rhys.calloway:org': { count: 371, first_seen: '2026-07-05', last_seen: '2026-09-29' }
    'rhys.calloway:report/My pipeline': { count: 185, first_seen: '2026-07-07', last_seen: '2026-10-01' }
    'rhys.calloway:report/Open cases': { count: 240, first_seen: '2026-07-08', last_seen: '2026-10-01' }
    'tariq.bashir:Case': { count: 103, first_seen: '2026-07-05', last_seen: '2026-09-29' }
    'tariq.bashir:Contact': { count: 45, first_seen: '2026-07-12', last_seen: '2026-09-30' }
    'tariq.bashir:org': { count: 154, first_seen: '2026-07-08', last_seen: '2026-10-01' }
    'tariq.bashir:report/My pipeline': { count: 63, first_seen: '2026-07-05', last_seen: '2026-10-01' }
    'tess.moreau:Contact': { count: 254, first_seen: '2026-07-10', last_seen: '2026-10-01' }
    'tess.moreau:Opportunity': { count: 360, first_seen: '2026-07-12', last_seen: '2026-09-30' }
    'tess.moreau:org': { count: 368, first_seen: '2026-07-13', last_seen: '2026-09-29' }
    'tess.moreau:report/All contacts by territory': { count: 1, first_seen: '2026-07-16', last_seen: '2026-09-22' }
    'tess.moreau:report/My pipeline': { count: 278, first_seen: '2026-07-12', last_seen: '2026-10-01' }
    'tess.moreau:report/Open cases': { count: 72, first_seen: '2026-07-04', last_seen: '2026-10-01' }
    'viktor.hristov:Account': { count: 268, first_seen: '2026-07-11', last_seen: '2026-10-01' }
    'viktor.hristov:Opportunity': { count: 224, first_seen: '2026-07-14', last_seen: '2026-10-01' }
    'viktor.hristov:org': { count: 148, first_seen: '2026-07-12', last_seen: '2026-10-01' }
    'viktor.hristov:report/My pipeline': { count: 78, first_seen: '2026-07-04', last_seen: '2026-09-30' }
    'viktor.hristov:report/Open cases': { count: 47, first_seen: '2026-07-08', last_seen: '2026-10-01' }
