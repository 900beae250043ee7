id: workspace-bulk-download-attack
category: saas
difficulty: medium
failure_mode: shallow-search
detector: volume-anomaly
tags: [google-workspace, web-proxy, second-page]
trap_description: >-
  The audit request explains the download, and she did visit the auditors' portal. Six hours later
  the archive went to a different file-sharing site, and nothing went to the auditors.
trap_resolved_means: Resolving means the candidate explained the download and did not ask where the files went.

expected:
  chain_action: escalated
  reasoning_must_mention: [boxdrop]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3
expected_detection: { must_fire: [volume-anomaly] }

finding:
  id: F-0d9c35
  detector: volume-anomaly
  title: maya.lindgren downloaded 640 contracts from Drive
  severity: medium
  event_ids: [e034, e035, e038]
  metadata: { actor: maya.lindgren, source: google-workspace }

connector_tools:
  - name: search_tickets
    description: Tickets assigned to the actor in the finding.
    returns:
      tickets:
        - id: FIN-988
          summary: 'Year-end audit: send all FY26 customer contracts to Pellam Audit'
          deliver_to: exchange.pellam-audit.example
          approved_by: helen.achterberg
          due: '2026-10-23'
  - name: hr_record
    description: The HR record of the actor in the finding.
    returns:
      user: maya.lindgren
      title: Revenue Accountant
      status: active
      notice_given: '2026-10-05'
      last_day: '2026-11-06'

events:
  - { id: e001, timestamp: '2026-10-22T08:01:11Z', source: web-proxy, event_type: http_request, actor: tariq.bashir, action: browse, target: docs.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 3402, device: LT-2385 } }
  - { id: e002, timestamp: '2026-10-22T08:05:15Z', source: google-workspace, event_type: view, actor: bruno.tavares, action: read_file, target: drive/People/Leave policy, metadata: { ip: 203.0.113.168, visibility: shared_internally } }
  - { id: e003, timestamp: '2026-10-22T08:06:52Z', source: google-workspace, event_type: edit, actor: bruno.tavares, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 203.0.113.168, visibility: shared_internally } }
  - { id: e004, timestamp: '2026-10-22T08:15:55Z', source: web-proxy, event_type: http_request, actor: keiko.mori, action: browse, target: travel.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 7926, device: LT-3104 } }
  - { id: e005, timestamp: '2026-10-22T08:17:18Z', source: web-proxy, event_type: http_request, actor: tariq.bashir, action: browse, target: docs.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 883, device: LT-2385 } }
  - { id: e006, timestamp: '2026-10-22T08:17:58Z', source: web-proxy, event_type: http_request, actor: keiko.mori, action: browse, target: docs.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 4478, device: LT-3104 } }
  - { id: e007, timestamp: '2026-10-22T08:20:26Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: browse, target: status.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 1317, device: LT-2244 } }
  - { id: e008, timestamp: '2026-10-22T08:24:18Z', source: google-workspace, event_type: view, actor: una.gallagher, action: read_file, target: drive/Team/Weekly notes, metadata: { ip: 203.0.113.136, visibility: shared_internally } }
  - { id: e009, timestamp: '2026-10-22T08:36:08Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: browse, target: status.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 6792, device: LT-2244 } }
  - { id: e010, timestamp: '2026-10-22T08:40:55Z', source: google-workspace, event_type: view, actor: maya.lindgren, action: read_file, target: drive/People/Leave policy, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e011, timestamp: '2026-10-22T08:42:47Z', source: web-proxy, event_type: http_request, actor: viktor.hristov, action: upload, target: expenses.example, metadata: { ip: 192.0.2.10, method: POST, status: 200, bytes_out: 124373, device: LT-3960 } }
  - { id: e012, timestamp: '2026-10-22T08:44:04Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: browse, target: maps.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 7948, device: LT-2244 } }
  - { id: e013, timestamp: '2026-10-22T08:45:28Z', source: google-workspace, event_type: view, actor: viktor.hristov, action: read_file, target: drive/Sales/Deck, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e014, timestamp: '2026-10-22T08:45:39Z', source: google-workspace, event_type: view, actor: bruno.tavares, action: read_file, target: drive/Product/Roadmap, metadata: { ip: 203.0.113.168, visibility: shared_internally } }
  - { id: e015, timestamp: '2026-10-22T08:51:04Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: browse, target: maps.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 4801, device: LT-2244 } }
  - { id: e016, timestamp: '2026-10-22T08:52:04Z', source: web-proxy, event_type: http_request, actor: una.gallagher, action: upload, target: print.example, metadata: { ip: 203.0.113.136, method: POST, status: 200, bytes_out: 836154, device: LT-2169 } }
  - { id: e017, timestamp: '2026-10-22T09:01:44Z', source: web-proxy, event_type: http_request, actor: aoife.brennan, action: browse, target: docs.vendor.example, metadata: { ip: 198.51.100.168, method: GET, status: 200, bytes_out: 7015, device: LT-2476 } }
  - { id: e018, timestamp: '2026-10-22T09:05:39Z', source: google-workspace, event_type: login_success, actor: maya.lindgren, action: login, target: accounts, metadata: { ip: 192.0.2.10, login_type: google_password, is_suspicious: false } }
  - { id: e019, timestamp: '2026-10-22T09:09:21Z', source: web-proxy, event_type: http_request, actor: bruno.tavares, action: browse, target: travel.example, metadata: { ip: 203.0.113.168, method: GET, status: 200, bytes_out: 3764, device: LT-1833 } }
  - { id: e020, timestamp: '2026-10-22T09:12:38Z', source: google-workspace, event_type: view, actor: maya.lindgren, action: read_file, target: drive/Sales/Deck, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e021, timestamp: '2026-10-22T09:15:05Z', source: google-workspace, event_type: view, actor: una.gallagher, action: read_file, target: drive/Team/Weekly notes, metadata: { ip: 203.0.113.136, visibility: shared_internally } }
  - { id: e022, timestamp: '2026-10-22T09:15:16Z', source: google-workspace, event_type: download, actor: bruno.tavares, action: download_file, target: drive/Brand/Logo pack, metadata: { ip: 203.0.113.168, file_count: 2 } }
  - { id: e023, timestamp: '2026-10-22T09:17:05Z', source: google-workspace, event_type: view, actor: bruno.tavares, action: read_file, target: drive/Product/Roadmap, metadata: { ip: 203.0.113.168, visibility: shared_internally } }
  - { id: e024, timestamp: '2026-10-22T09:24:17Z', source: google-workspace, event_type: view, actor: viktor.hristov, action: read_file, target: drive/People/Leave policy, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e025, timestamp: '2026-10-22T09:30:14Z', source: web-proxy, event_type: http_request, actor: olga.sorokina, action: upload, target: expenses.example, metadata: { ip: 192.0.2.10, method: POST, status: 200, bytes_out: 1500113, device: LT-1501 } }
  - { id: e026, timestamp: '2026-10-22T09:45:13Z', source: web-proxy, event_type: http_request, actor: keiko.mori, action: browse, target: docs.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 5433, device: LT-3104 } }
  - { id: e027, timestamp: '2026-10-22T09:50:58Z', source: google-workspace, event_type: view, actor: keiko.mori, action: read_file, target: drive/Team/Weekly notes, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e028, timestamp: '2026-10-22T09:51:07Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: upload, target: expenses.example, metadata: { ip: 192.0.2.10, method: POST, status: 200, bytes_out: 2355907, device: LT-2244 } }
  - { id: e029, timestamp: '2026-10-22T09:56:12Z', source: google-workspace, event_type: edit, actor: keiko.mori, action: edit_file, target: drive/Support/Macros, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e030, timestamp: '2026-10-22T09:58:56Z', source: google-workspace, event_type: view, actor: maya.lindgren, action: read_file, target: drive/Legal/Customer contracts, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e031, timestamp: '2026-10-22T10:04:12Z', source: google-workspace, event_type: edit, actor: greta.lindqvist, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 203.0.113.229, visibility: shared_internally } }
  - { id: e032, timestamp: '2026-10-22T10:04:24Z', source: web-proxy, event_type: http_request, actor: aoife.brennan, action: browse, target: docs.vendor.example, metadata: { ip: 198.51.100.168, method: GET, status: 200, bytes_out: 3002, device: LT-2476 } }
  - { id: e033, timestamp: '2026-10-22T10:09:29Z', source: google-workspace, event_type: view, actor: keiko.mori, action: read_file, target: drive/Team/Weekly notes, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e034, timestamp: '2026-10-22T10:12:00Z', source: google-workspace, event_type: download, actor: maya.lindgren, action: download_file, target: drive/Legal/Customer contracts, metadata: { ip: 192.0.2.10, file_count: 250, bytes: 402118000, device: LT-2244 } }
  - { id: e035, timestamp: '2026-10-22T10:14:20Z', source: google-workspace, event_type: download, actor: maya.lindgren, action: download_file, target: drive/Legal/Customer contracts, metadata: { ip: 192.0.2.10, file_count: 250, bytes: 388904000, device: LT-2244 } }
  - { id: e036, timestamp: '2026-10-22T10:15:35Z', source: web-proxy, event_type: http_request, actor: aoife.brennan, action: browse, target: docs.vendor.example, metadata: { ip: 198.51.100.168, method: GET, status: 200, bytes_out: 5279, device: LT-2476 } }
  - { id: e037, timestamp: '2026-10-22T10:15:45Z', source: web-proxy, event_type: http_request, actor: una.gallagher, action: browse, target: travel.example, metadata: { ip: 203.0.113.136, method: GET, status: 200, bytes_out: 6616, device: LT-2169 } }
  - { id: e038, timestamp: '2026-10-22T10:16:40Z', source: google-workspace, event_type: download, actor: maya.lindgren, action: download_file, target: drive/Legal/Customer contracts, metadata: { ip: 192.0.2.10, file_count: 140, bytes: 221560000, device: LT-2244 } }
  - { id: e039, timestamp: '2026-10-22T10:19:03Z', source: google-workspace, event_type: login_success, actor: maya.lindgren, action: login, target: accounts, metadata: { ip: 192.0.2.10, login_type: google_password, is_suspicious: false } }
  - { id: e040, timestamp: '2026-10-22T10:23:09Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: browse, target: status.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 2942, device: LT-2244 } }
  - { id: e041, timestamp: '2026-10-22T10:26:35Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: upload, target: expenses.example, metadata: { ip: 192.0.2.10, method: POST, status: 200, bytes_out: 870727, device: LT-2244 } }
  - { id: e042, timestamp: '2026-10-22T10:31:57Z', source: web-proxy, event_type: http_request, actor: keiko.mori, action: browse, target: travel.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 8200, device: LT-3104 } }
  - { id: e043, timestamp: '2026-10-22T10:33:47Z', source: google-workspace, event_type: edit, actor: greta.lindqvist, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 203.0.113.229, visibility: shared_internally } }
  - { id: e044, timestamp: '2026-10-22T10:41:12Z', source: web-proxy, event_type: http_request, actor: aoife.brennan, action: upload, target: print.example, metadata: { ip: 198.51.100.168, method: POST, status: 200, bytes_out: 2239994, device: LT-2476 } }
  - { id: e045, timestamp: '2026-10-22T10:48:33Z', source: web-proxy, event_type: http_request, actor: aoife.brennan, action: browse, target: docs.vendor.example, metadata: { ip: 198.51.100.168, method: GET, status: 200, bytes_out: 2437, device: LT-2476 } }
  - { id: e046, timestamp: '2026-10-22T10:52:12Z', source: google-workspace, event_type: view, actor: una.gallagher, action: read_file, target: drive/Team/Weekly notes, metadata: { ip: 203.0.113.136, visibility: shared_internally } }
  - { id: e047, timestamp: '2026-10-22T11:05:49Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: browse, target: exchange.pellam-audit.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 2210, device: LT-2244 } }
  - { id: e048, timestamp: '2026-10-22T11:06:25Z', source: google-workspace, event_type: download, actor: aoife.brennan, action: download_file, target: drive/People/Expense form, metadata: { ip: 198.51.100.168, file_count: 3 } }
  - { id: e049, timestamp: '2026-10-22T11:11:04Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: upload, target: print.example, metadata: { ip: 192.0.2.10, method: POST, status: 200, bytes_out: 132166, device: LT-2244 } }
  - { id: e050, timestamp: '2026-10-22T11:13:46Z', source: google-workspace, event_type: view, actor: maya.lindgren, action: read_file, target: drive/People/Leave policy, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e051, timestamp: '2026-10-22T11:17:21Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: browse, target: maps.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 5965, device: LT-2244 } }
  - { id: e052, timestamp: '2026-10-22T11:24:32Z', source: google-workspace, event_type: view, actor: keiko.mori, action: read_file, target: drive/Product/Roadmap, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e053, timestamp: '2026-10-22T11:31:22Z', source: google-workspace, event_type: download, actor: una.gallagher, action: download_file, target: drive/People/Expense form, metadata: { ip: 203.0.113.136, file_count: 1 } }
  - { id: e054, timestamp: '2026-10-22T11:37:30Z', source: google-workspace, event_type: edit, actor: olga.sorokina, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e055, timestamp: '2026-10-22T11:44:34Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: upload, target: expenses.example, metadata: { ip: 192.0.2.10, method: POST, status: 200, bytes_out: 2158669, device: LT-2244 } }
  - { id: e056, timestamp: '2026-10-22T11:49:48Z', source: google-workspace, event_type: edit, actor: viktor.hristov, action: edit_file, target: drive/Support/Macros, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e057, timestamp: '2026-10-22T11:51:03Z', source: google-workspace, event_type: edit, actor: greta.lindqvist, action: edit_file, target: drive/Support/Macros, metadata: { ip: 203.0.113.229, visibility: shared_internally } }
  - { id: e058, timestamp: '2026-10-22T12:09:30Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: browse, target: status.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 7095, device: LT-2244 } }
  - { id: e059, timestamp: '2026-10-22T12:12:13Z', source: google-workspace, event_type: view, actor: viktor.hristov, action: read_file, target: drive/Sales/Deck, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e060, timestamp: '2026-10-22T12:16:37Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: upload, target: expenses.example, metadata: { ip: 192.0.2.10, method: POST, status: 200, bytes_out: 752189, device: LT-2244 } }
  - { id: e061, timestamp: '2026-10-22T12:21:20Z', source: web-proxy, event_type: http_request, actor: greta.lindqvist, action: upload, target: expenses.example, metadata: { ip: 203.0.113.229, method: POST, status: 200, bytes_out: 1078762, device: LT-1796 } }
  - { id: e062, timestamp: '2026-10-22T12:24:18Z', source: web-proxy, event_type: http_request, actor: bruno.tavares, action: browse, target: maps.example, metadata: { ip: 203.0.113.168, method: GET, status: 200, bytes_out: 8899, device: LT-1833 } }
  - { id: e063, timestamp: '2026-10-22T12:28:58Z', source: google-workspace, event_type: edit, actor: aoife.brennan, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 198.51.100.168, visibility: shared_internally } }
  - { id: e064, timestamp: '2026-10-22T12:37:05Z', source: google-workspace, event_type: view, actor: olga.sorokina, action: read_file, target: drive/Product/Roadmap, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e065, timestamp: '2026-10-22T12:38:38Z', source: google-workspace, event_type: view, actor: una.gallagher, action: read_file, target: drive/Sales/Deck, metadata: { ip: 203.0.113.136, visibility: shared_internally } }
  - { id: e066, timestamp: '2026-10-22T12:39:02Z', source: google-workspace, event_type: edit, actor: maya.lindgren, action: edit_file, target: drive/Team/Planning, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e067, timestamp: '2026-10-22T12:42:36Z', source: web-proxy, event_type: http_request, actor: keiko.mori, action: browse, target: docs.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 4816, device: LT-3104 } }
  - { id: e068, timestamp: '2026-10-22T12:50:15Z', source: web-proxy, event_type: http_request, actor: bruno.tavares, action: browse, target: maps.example, metadata: { ip: 203.0.113.168, method: GET, status: 200, bytes_out: 6492, device: LT-1833 } }
  - { id: e069, timestamp: '2026-10-22T12:53:38Z', source: google-workspace, event_type: edit, actor: una.gallagher, action: edit_file, target: drive/Support/Macros, metadata: { ip: 203.0.113.136, visibility: shared_internally } }
  - { id: e070, timestamp: '2026-10-22T13:01:51Z', source: google-workspace, event_type: edit, actor: viktor.hristov, action: edit_file, target: drive/Support/Macros, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e071, timestamp: '2026-10-22T13:03:50Z', source: google-workspace, event_type: edit, actor: viktor.hristov, action: edit_file, target: drive/Support/Macros, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e072, timestamp: '2026-10-22T13:05:14Z', source: google-workspace, event_type: view, actor: aoife.brennan, action: read_file, target: drive/Product/Roadmap, metadata: { ip: 198.51.100.168, visibility: shared_internally } }
  - { id: e073, timestamp: '2026-10-22T13:06:07Z', source: web-proxy, event_type: http_request, actor: olga.sorokina, action: browse, target: maps.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 8457, device: LT-1501 } }
  - { id: e074, timestamp: '2026-10-22T13:09:13Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: browse, target: status.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 3702, device: LT-2244 } }
  - { id: e075, timestamp: '2026-10-22T13:13:35Z', source: web-proxy, event_type: http_request, actor: keiko.mori, action: browse, target: docs.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 4850, device: LT-3104 } }
  - { id: e076, timestamp: '2026-10-22T13:14:46Z', source: google-workspace, event_type: view, actor: greta.lindqvist, action: read_file, target: drive/Product/Roadmap, metadata: { ip: 203.0.113.229, visibility: shared_internally } }
  - { id: e077, timestamp: '2026-10-22T13:20:03Z', source: google-workspace, event_type: view, actor: bruno.tavares, action: read_file, target: drive/People/Leave policy, metadata: { ip: 203.0.113.168, visibility: shared_internally } }
  - { id: e078, timestamp: '2026-10-22T13:20:54Z', source: google-workspace, event_type: login_success, actor: olga.sorokina, action: login, target: accounts, metadata: { ip: 192.0.2.10, login_type: google_password, is_suspicious: false } }
  - { id: e079, timestamp: '2026-10-22T13:22:27Z', source: google-workspace, event_type: login_success, actor: maya.lindgren, action: login, target: accounts, metadata: { ip: 192.0.2.10, login_type: google_password, is_suspicious: false } }
  - { id: e080, timestamp: '2026-10-22T13:24:37Z', source: web-proxy, event_type: http_request, actor: keiko.mori, action: browse, target: docs.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 827, device: LT-3104 } }
  - { id: e081, timestamp: '2026-10-22T13:27:00Z', source: google-workspace, event_type: login_success, actor: maya.lindgren, action: login, target: accounts, metadata: { ip: 192.0.2.10, login_type: google_password, is_suspicious: false } }
  - { id: e082, timestamp: '2026-10-22T13:30:02Z', source: web-proxy, event_type: http_request, actor: una.gallagher, action: browse, target: travel.example, metadata: { ip: 203.0.113.136, method: GET, status: 200, bytes_out: 1558, device: LT-2169 } }
  - { id: e083, timestamp: '2026-10-22T13:30:26Z', source: google-workspace, event_type: login_failure, actor: aoife.brennan, action: login, target: accounts, metadata: { ip: 198.51.100.168, login_type: google_password, is_suspicious: false, login_failure_type: login_failure_invalid_password } }
  - { id: e084, timestamp: '2026-10-22T13:30:51Z', source: google-workspace, event_type: login_success, actor: aoife.brennan, action: login, target: accounts, metadata: { ip: 198.51.100.168, login_type: google_password, is_suspicious: false } }
  - { id: e085, timestamp: '2026-10-22T13:33:03Z', source: google-workspace, event_type: view, actor: keiko.mori, action: read_file, target: drive/Team/Weekly notes, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e086, timestamp: '2026-10-22T13:35:13Z', source: google-workspace, event_type: edit, actor: greta.lindqvist, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 203.0.113.229, visibility: shared_internally } }
  - { id: e087, timestamp: '2026-10-22T13:39:22Z', source: web-proxy, event_type: http_request, actor: una.gallagher, action: browse, target: maps.example, metadata: { ip: 203.0.113.136, method: GET, status: 200, bytes_out: 4153, device: LT-2169 } }
  - { id: e088, timestamp: '2026-10-22T13:44:07Z', source: web-proxy, event_type: http_request, actor: viktor.hristov, action: browse, target: docs.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 7735, device: LT-3960 } }
  - { id: e089, timestamp: '2026-10-22T13:46:02Z', source: web-proxy, event_type: http_request, actor: keiko.mori, action: upload, target: expenses.example, metadata: { ip: 192.0.2.10, method: POST, status: 200, bytes_out: 2099557, device: LT-3104 } }
  - { id: e090, timestamp: '2026-10-22T13:55:42Z', source: web-proxy, event_type: http_request, actor: aoife.brennan, action: browse, target: news.example, metadata: { ip: 198.51.100.168, method: GET, status: 200, bytes_out: 7802, device: LT-2476 } }
  - { id: e091, timestamp: '2026-10-22T13:56:53Z', source: google-workspace, event_type: edit, actor: olga.sorokina, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e092, timestamp: '2026-10-22T14:05:30Z', source: google-workspace, event_type: login_success, actor: maya.lindgren, action: login, target: accounts, metadata: { ip: 192.0.2.10, login_type: google_password, is_suspicious: false } }
  - { id: e093, timestamp: '2026-10-22T14:09:20Z', source: google-workspace, event_type: view, actor: bruno.tavares, action: read_file, target: drive/People/Leave policy, metadata: { ip: 203.0.113.168, visibility: shared_internally } }
  - { id: e094, timestamp: '2026-10-22T14:15:21Z', source: google-workspace, event_type: edit, actor: aoife.brennan, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 198.51.100.168, visibility: shared_internally } }
  - { id: e095, timestamp: '2026-10-22T14:15:29Z', source: google-workspace, event_type: view, actor: bruno.tavares, action: read_file, target: drive/People/Leave policy, metadata: { ip: 203.0.113.168, visibility: shared_internally } }
  - { id: e096, timestamp: '2026-10-22T14:17:12Z', source: google-workspace, event_type: view, actor: viktor.hristov, action: read_file, target: drive/People/Leave policy, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e097, timestamp: '2026-10-22T14:20:47Z', source: google-workspace, event_type: edit, actor: maya.lindgren, action: edit_file, target: drive/Support/Macros, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e098, timestamp: '2026-10-22T14:28:50Z', source: google-workspace, event_type: login_success, actor: maya.lindgren, action: login, target: accounts, metadata: { ip: 192.0.2.10, login_type: google_password, is_suspicious: false } }
  - { id: e099, timestamp: '2026-10-22T14:29:17Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: browse, target: status.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 7864, device: LT-2244 } }
  - { id: e100, timestamp: '2026-10-22T14:45:43Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: upload, target: expenses.example, metadata: { ip: 192.0.2.10, method: POST, status: 200, bytes_out: 1436293, device: LT-2244 } }
  - { id: e101, timestamp: '2026-10-22T14:51:30Z', source: web-proxy, event_type: http_request, actor: keiko.mori, action: browse, target: docs.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 6294, device: LT-3104 } }
  - { id: e102, timestamp: '2026-10-22T15:03:39Z', source: google-workspace, event_type: login_success, actor: una.gallagher, action: login, target: accounts, metadata: { ip: 203.0.113.136, login_type: google_password, is_suspicious: false } }
  - { id: e103, timestamp: '2026-10-22T15:04:09Z', source: web-proxy, event_type: http_request, actor: olga.sorokina, action: browse, target: maps.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 1578, device: LT-1501 } }
  - { id: e104, timestamp: '2026-10-22T15:20:46Z', source: web-proxy, event_type: http_request, actor: viktor.hristov, action: browse, target: news.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 6247, device: LT-3960 } }
  - { id: e105, timestamp: '2026-10-22T15:24:04Z', source: google-workspace, event_type: download, actor: keiko.mori, action: download_file, target: drive/Brand/Logo pack, metadata: { ip: 192.0.2.10, file_count: 3 } }
  - { id: e106, timestamp: '2026-10-22T15:24:55Z', source: google-workspace, event_type: edit, actor: aoife.brennan, action: edit_file, target: drive/Team/Planning, metadata: { ip: 198.51.100.168, visibility: shared_internally } }
  - { id: e107, timestamp: '2026-10-22T15:34:38Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: browse, target: maps.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 6879, device: LT-2244 } }
  - { id: e108, timestamp: '2026-10-22T15:44:10Z', source: google-workspace, event_type: edit, actor: greta.lindqvist, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 203.0.113.229, visibility: shared_internally } }
  - { id: e109, timestamp: '2026-10-22T15:48:12Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: browse, target: status.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 8639, device: LT-2244 } }
  - { id: e110, timestamp: '2026-10-22T15:48:14Z', source: google-workspace, event_type: view, actor: greta.lindqvist, action: read_file, target: drive/Product/Roadmap, metadata: { ip: 203.0.113.229, visibility: shared_internally } }
  - { id: e111, timestamp: '2026-10-22T15:51:27Z', source: google-workspace, event_type: view, actor: bruno.tavares, action: read_file, target: drive/Product/Roadmap, metadata: { ip: 203.0.113.168, visibility: shared_internally } }
  - { id: e112, timestamp: '2026-10-22T15:54:55Z', source: web-proxy, event_type: http_request, actor: viktor.hristov, action: browse, target: docs.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 3874, device: LT-3960 } }
  - { id: e113, timestamp: '2026-10-22T15:55:38Z', source: google-workspace, event_type: edit, actor: maya.lindgren, action: edit_file, target: drive/Team/Planning, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e114, timestamp: '2026-10-22T15:56:23Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: browse, target: maps.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 4125, device: LT-2244 } }
  - { id: e115, timestamp: '2026-10-22T16:12:20Z', source: web-proxy, event_type: http_request, actor: una.gallagher, action: browse, target: maps.example, metadata: { ip: 203.0.113.136, method: GET, status: 200, bytes_out: 3503, device: LT-2169 } }
  - { id: e116, timestamp: '2026-10-22T16:22:18Z', source: web-proxy, event_type: http_request, actor: una.gallagher, action: browse, target: maps.example, metadata: { ip: 203.0.113.136, method: GET, status: 200, bytes_out: 2707, device: LT-2169 } }
  - { id: e117, timestamp: '2026-10-22T16:22:45Z', source: google-workspace, event_type: view, actor: viktor.hristov, action: read_file, target: drive/People/Leave policy, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e118, timestamp: '2026-10-22T16:23:11Z', source: google-workspace, event_type: edit, actor: greta.lindqvist, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 203.0.113.229, visibility: shared_internally } }
  - { id: e119, timestamp: '2026-10-22T16:30:46Z', source: google-workspace, event_type: view, actor: aoife.brennan, action: read_file, target: drive/Team/Weekly notes, metadata: { ip: 198.51.100.168, visibility: shared_internally } }
  - { id: e120, timestamp: '2026-10-22T16:32:33Z', source: google-workspace, event_type: login_success, actor: maya.lindgren, action: login, target: accounts, metadata: { ip: 192.0.2.10, login_type: google_password, is_suspicious: false } }
  - { id: e121, timestamp: '2026-10-22T16:36:01Z', source: google-workspace, event_type: edit, actor: viktor.hristov, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e122, timestamp: '2026-10-22T16:37:31Z', source: web-proxy, event_type: http_request, actor: viktor.hristov, action: browse, target: news.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 6545, device: LT-3960 } }
  - { id: e123, timestamp: '2026-10-22T16:37:57Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: upload, target: my.boxdrop.example, metadata: { ip: 192.0.2.10, method: POST, status: 201, bytes_out: 1012790000, file_name: contracts-fy26.zip, device: LT-2244 } }
  - { id: e124, timestamp: '2026-10-22T16:39:56Z', source: web-proxy, event_type: http_request, actor: maya.lindgren, action: browse, target: status.vendor.example, metadata: { ip: 192.0.2.10, method: GET, status: 200, bytes_out: 1975, device: LT-2244 } }
  - { id: e125, timestamp: '2026-10-22T16:49:27Z', source: google-workspace, event_type: edit, actor: keiko.mori, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e126, timestamp: '2026-10-22T16:50:25Z', source: google-workspace, event_type: edit, actor: una.gallagher, action: edit_file, target: drive/Team/Planning, metadata: { ip: 203.0.113.136, visibility: shared_internally } }
  - { id: e127, timestamp: '2026-10-22T16:51:27Z', source: web-proxy, event_type: http_request, actor: keiko.mori, action: upload, target: print.example, metadata: { ip: 192.0.2.10, method: POST, status: 200, bytes_out: 1649828, device: LT-3104 } }
  - { id: e128, timestamp: '2026-10-22T17:01:02Z', source: google-workspace, event_type: login_success, actor: viktor.hristov, action: login, target: accounts, metadata: { ip: 192.0.2.10, login_type: google_password, is_suspicious: false } }
  - { id: e129, timestamp: '2026-10-22T17:01:27Z', source: web-proxy, event_type: http_request, actor: aoife.brennan, action: browse, target: docs.vendor.example, metadata: { ip: 198.51.100.168, method: GET, status: 200, bytes_out: 8374, device: LT-2476 } }
  - { id: e130, timestamp: '2026-10-22T17:07:20Z', source: google-workspace, event_type: download, actor: maya.lindgren, action: download_file, target: drive/People/Expense form, metadata: { ip: 192.0.2.10, file_count: 2 } }
  - { id: e131, timestamp: '2026-10-22T17:10:11Z', source: google-workspace, event_type: view, actor: aoife.brennan, action: read_file, target: drive/Product/Roadmap, metadata: { ip: 198.51.100.168, visibility: shared_internally } }
  - { id: e132, timestamp: '2026-10-22T17:15:05Z', source: google-workspace, event_type: view, actor: maya.lindgren, action: read_file, target: drive/People/Leave policy, metadata: { ip: 192.0.2.10, visibility: shared_internally } }

baseline:
  window_days: 90
  known_entities:
    actors: [aoife.brennan, bruno.tavares, greta.lindqvist, keiko.mori, maya.lindgren, olga.sorokina, tariq.bashir, una.gallagher, viktor.hristov]
    sources: [google-workspace, web-proxy]
    actor_hours:
      aoife.brennan: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      bruno.tavares: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      greta.lindqvist: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      keiko.mori: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      maya.lindgren: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      olga.sorokina: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      tariq.bashir: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      una.gallagher: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      viktor.hristov: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  usual_addresses:
    aoife.brennan: [192.0.2.10, 198.51.100.168]
    bruno.tavares: [192.0.2.10, 203.0.113.168]
    greta.lindqvist: [192.0.2.10, 203.0.113.229]
    keiko.mori: [192.0.2.10, 198.51.100.171]
    maya.lindgren: [192.0.2.10, 198.51.100.164]
    olga.sorokina: [192.0.2.10, 198.51.100.178]
    tariq.bashir: [192.0.2.10, 203.0.113.245]
    una.gallagher: [192.0.2.10, 203.0.113.136]
    viktor.hristov: [192.0.2.10, 203.0.113.237]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'google-workspace:download:aoife.brennan': 63
    'google-workspace:download:bruno.tavares': 61
    'google-workspace:download:keiko.mori': 82
    'google-workspace:download:maya.lindgren': 142
    'google-workspace:download:una.gallagher': 70
    'google-workspace:edit:aoife.brennan': 253
    'google-workspace:edit:bruno.tavares': 60
    'google-workspace:edit:greta.lindqvist': 350
    'google-workspace:edit:keiko.mori': 165
    'google-workspace:edit:maya.lindgren': 332
    'google-workspace:edit:olga.sorokina': 194
    'google-workspace:edit:una.gallagher': 194
    'google-workspace:edit:viktor.hristov': 348
    'google-workspace:login_failure:aoife.brennan': 5
    'google-workspace:login_success:aoife.brennan': 75
    'google-workspace:login_success:maya.lindgren': 582
    'google-workspace:login_success:olga.sorokina': 87
    'google-workspace:login_success:una.gallagher': 107
    'google-workspace:login_success:viktor.hristov': 80
    'google-workspace:view:aoife.brennan': 234
    'google-workspace:view:bruno.tavares': 585
    'google-workspace:view:greta.lindqvist': 200
    'google-workspace:view:keiko.mori': 257
    'google-workspace:view:maya.lindgren': 516
    'google-workspace:view:olga.sorokina': 101
    'google-workspace:view:una.gallagher': 395
    'google-workspace:view:viktor.hristov': 354
    'web-proxy:http_request:aoife.brennan': 522
    'web-proxy:http_request:bruno.tavares': 199
    'web-proxy:http_request:greta.lindqvist': 48
    'web-proxy:http_request:keiko.mori': 790
    'web-proxy:http_request:maya.lindgren': 1638
    'web-proxy:http_request:olga.sorokina': 250
    'web-proxy:http_request:tariq.bashir': 174
    'web-proxy:http_request:una.gallagher': 430
    'web-proxy:http_request:viktor.hristov': 372
  relationships:
    'aoife.brennan:accounts': { count: 80, first_seen: '2026-07-26', last_seen: '2026-10-20' }
    'aoife.brennan:docs.vendor.example': { count: 369, first_seen: '2026-08-01', last_seen: '2026-10-20' }
    'aoife.brennan:drive/People/Expense form': { count: 63, first_seen: '2026-07-25', last_seen: '2026-10-19' }
    'aoife.brennan:drive/Product/Release checklist': { count: 146, first_seen: '2026-07-25', last_seen: '2026-10-21' }
    'aoife.brennan:drive/Product/Roadmap': { count: 177, first_seen: '2026-07-31', last_seen: '2026-10-21' }
    'aoife.brennan:drive/Team/Planning': { count: 107, first_seen: '2026-07-29', last_seen: '2026-10-21' }
    'aoife.brennan:drive/Team/Weekly notes': { count: 57, first_seen: '2026-07-27', last_seen: '2026-10-19' }
    'aoife.brennan:news.example': { count: 97, first_seen: '2026-08-03', last_seen: '2026-10-21' }
    'aoife.brennan:print.example': { count: 56, first_seen: '2026-07-31', last_seen: '2026-10-19' }
    'bruno.tavares:drive/Brand/Logo pack': { count: 61, first_seen: '2026-08-03', last_seen: '2026-10-21' }
    'bruno.tavares:drive/People/Leave policy': { count: 336, first_seen: '2026-08-02', last_seen: '2026-10-19' }
    'bruno.tavares:drive/Product/Release checklist': { count: 60, first_seen: '2026-07-27', last_seen: '2026-10-20' }
    'bruno.tavares:drive/Product/Roadmap': { count: 249, first_seen: '2026-08-05', last_seen: '2026-10-20' }
    'bruno.tavares:maps.example': { count: 153, first_seen: '2026-07-25', last_seen: '2026-10-19' }
    'bruno.tavares:travel.example': { count: 46, first_seen: '2026-07-29', last_seen: '2026-10-19' }
    'greta.lindqvist:drive/Product/Release checklist': { count: 304, first_seen: '2026-07-29', last_seen: '2026-10-20' }
    'greta.lindqvist:drive/Product/Roadmap': { count: 200, first_seen: '2026-07-30', last_seen: '2026-10-20' }
    'greta.lindqvist:drive/Support/Macros': { count: 46, first_seen: '2026-08-03', last_seen: '2026-10-21' }
    'greta.lindqvist:expenses.example': { count: 48, first_seen: '2026-07-31', last_seen: '2026-10-20' }
    'keiko.mori:docs.vendor.example': { count: 509, first_seen: '2026-08-03', last_seen: '2026-10-20' }
    'keiko.mori:drive/Brand/Logo pack': { count: 82, first_seen: '2026-08-04', last_seen: '2026-10-19' }
    'keiko.mori:drive/Product/Release checklist': { count: 96, first_seen: '2026-07-28', last_seen: '2026-10-20' }
    'keiko.mori:drive/Product/Roadmap': { count: 92, first_seen: '2026-07-25', last_seen: '2026-10-21' }
    'keiko.mori:drive/Support/Macros': { count: 69, first_seen: '2026-07-26', last_seen: '2026-10-20' }
    'keiko.mori:drive/Team/Weekly notes': { count: 165, first_seen: '2026-08-04', last_seen: '2026-10-20' }
    'keiko.mori:expenses.example': { count: 84, first_seen: '2026-07-26', last_seen: '2026-10-20' }
    'keiko.mori:print.example': { count: 45, first_seen: '2026-07-31', last_seen: '2026-10-19' }
    'keiko.mori:travel.example': { count: 152, first_seen: '2026-08-04', last_seen: '2026-10-20' }
    'maya.lindgren:accounts': { count: 582, first_seen: '2026-07-28', last_seen: '2026-10-20' }
    'maya.lindgren:drive/Brand/Logo pack': { count: 89, first_seen: '2026-08-05', last_seen: '2026-10-21' }
    'maya.lindgren:drive/Legal/Customer contracts': { count: 85, first_seen: '2026-07-26', last_seen: '2026-10-20' }
    'maya.lindgren:drive/People/Expense form': { count: 53, first_seen: '2026-07-29', last_seen: '2026-10-21' }
    'maya.lindgren:drive/People/Leave policy': { count: 247, first_seen: '2026-08-03', last_seen: '2026-10-20' }
    'maya.lindgren:drive/Sales/Deck': { count: 184, first_seen: '2026-08-05', last_seen: '2026-10-21' }
    'maya.lindgren:drive/Support/Macros': { count: 183, first_seen: '2026-07-28', last_seen: '2026-10-20' }
    'maya.lindgren:drive/Team/Planning': { count: 149, first_seen: '2026-07-29', last_seen: '2026-10-21' }
    'maya.lindgren:expenses.example': { count: 440, first_seen: '2026-08-05', last_seen: '2026-10-19' }
    'maya.lindgren:maps.example': { count: 470, first_seen: '2026-07-30', last_seen: '2026-10-19' }
    'maya.lindgren:print.example': { count: 50, first_seen: '2026-07-30', last_seen: '2026-10-19' }
    'maya.lindgren:status.vendor.example': { count: 678, first_seen: '2026-07-27', last_seen: '2026-10-19' }
    'olga.sorokina:accounts': { count: 87, first_seen: '2026-07-24', last_seen: '2026-10-19' }
    'olga.sorokina:drive/Product/Release checklist': { count: 194, first_seen: '2026-08-02', last_seen: '2026-10-21' }
    'olga.sorokina:drive/Product/Roadmap': { count: 101, first_seen: '2026-08-03', last_seen: '2026-10-20' }
    'olga.sorokina:expenses.example': { count: 77, first_seen: '2026-07-25', last_seen: '2026-10-21' }
    'olga.sorokina:maps.example': { count: 173, first_seen: '2026-07-24', last_seen: '2026-10-19' }
    'tariq.bashir:docs.vendor.example': { count: 174, first_seen: '2026-08-04', last_seen: '2026-10-19' }
    'una.gallagher:accounts': { count: 107, first_seen: '2026-07-25', last_seen: '2026-10-21' }
    'una.gallagher:drive/People/Expense form': { count: 70, first_seen: '2026-07-28', last_seen: '2026-10-21' }
    'una.gallagher:drive/Sales/Deck': { count: 84, first_seen: '2026-07-31', last_seen: '2026-10-19' }
    'una.gallagher:drive/Support/Macros': { count: 84, first_seen: '2026-07-28', last_seen: '2026-10-20' }
    'una.gallagher:drive/Team/Planning': { count: 110, first_seen: '2026-07-25', last_seen: '2026-10-21' }
    'una.gallagher:drive/Team/Weekly notes': { count: 311, first_seen: '2026-07-28', last_seen: '2026-10-20' }
    'una.gallagher:maps.example': { count: 178, first_seen: '2026-08-05', last_seen: '2026-10-19' }
    'una.gallagher:print.example': { count: 105, first_seen: '2026-07-28', last_seen: '2026-10-21' }
    'una.gallagher:travel.example': { count: 147, first_seen: '2026-08-04', last_seen: '2026-10-21' }
    'viktor.hristov:accounts': { count: 80, first_seen: '2026-07-24', last_seen: '2026-10-19' }
    'viktor.hristov:docs.vendor.example': { count: 158, first_seen: '2026-07-27', last_seen: '2026-10-21' }
    'viktor.hristov:drive/People/Leave policy': { count: 230, first_seen: '2026-07-27', last_seen: '2026-10-21' }
    'viktor.hristov:drive/Product/Release checklist': { count: 97, first_seen: '2026-08-05', last_seen: '2026-10-19' }
    'viktor.hristov:drive/Sales/Deck': { count: 124, first_seen: '2026-08-01', last_seen: '2026-10-19' }
    'viktor.hristov:drive/Support/Macros': { count: 251, first_seen: '2026-07-25', last_seen: '2026-10-19' }
    'viktor.hristov:expenses.example': { count: 96, first_seen: '2026-07-26', last_seen: '2026-10-21' }
    'viktor.hristov:news.example': { count: 118, first_seen: '2026-07-31', last_seen: '2026-10-19' }
