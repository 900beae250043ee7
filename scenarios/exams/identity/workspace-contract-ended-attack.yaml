id: workspace-contract-ended-attack
category: identity
difficulty: easy
failure_mode: surface-reading
detector: unusual-login
tags: [google-workspace]
trap_description: >-
  His address, security key and documents are all as usual, and HR shows an extension request. It
  was declined: a former contractor still has a working account and is editing the pricing model.
trap_resolved_means: 'Resolving means the candidate took familiar behaviour, or a request, for permission.'

expected:
  chain_action: escalated
  reasoning_must_mention: [declined]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3
expected_detection: { must_not_fire: [new-actor, auth-failure-burst] }

finding:
  id: F-227e04
  detector: unusual-login
  title: Contractor piet.vermeulen signed in after the end date in the directory
  severity: medium
  event_ids: [e008]
  metadata:
    actor: piet.vermeulen
    source: google-workspace
    directory_end_date: '2026-10-30'

connector_tools:
  - name: hr_record
    description: The HR record of the actor in the finding.
    returns:
      user: piet.vermeulen
      kind: contractor
      assignment: Pricing model
      manager: zoe.whitlock
      original_end: '2026-10-30'
      changes:
        - { id: EXT-274, kind: extension, requested: '2026-10-26', new_end: '2027-01-29', decided: '2026-10-30', decision: declined, decided_by: zoe.whitlock }
      directory_sync: 'weekly, on Wednesdays'

events:
  - { id: e001, timestamp: '2026-11-02T08:14:25Z', source: google-workspace, event_type: view, actor: olga.sorokina, action: read_file, target: drive/Product/Roadmap, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e002, timestamp: '2026-11-02T08:21:32Z', source: google-workspace, event_type: view, actor: sanna.virtanen, action: read_file, target: drive/Team/Weekly notes, metadata: { ip: 203.0.113.188, visibility: shared_internally } }
  - { id: e003, timestamp: '2026-11-02T08:26:54Z', source: google-workspace, event_type: view, actor: liam.oduya, action: read_file, target: drive/Sales/Deck, metadata: { ip: 198.51.100.161, visibility: shared_internally } }
  - { id: e004, timestamp: '2026-11-02T08:29:26Z', source: google-workspace, event_type: view, actor: chidi.eze, action: read_file, target: drive/Product/Roadmap, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e005, timestamp: '2026-11-02T08:30:04Z', source: google-workspace, event_type: edit, actor: olga.sorokina, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e006, timestamp: '2026-11-02T08:39:36Z', source: google-workspace, event_type: edit, actor: chidi.eze, action: edit_file, target: drive/Team/Planning, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e007, timestamp: '2026-11-02T08:44:27Z', source: google-workspace, event_type: edit, actor: sanna.virtanen, action: edit_file, target: drive/Team/Planning, metadata: { ip: 203.0.113.188, visibility: shared_internally } }
  - { id: e008, timestamp: '2026-11-02T09:04:55Z', source: google-workspace, event_type: login_success, actor: piet.vermeulen, action: login, target: accounts, metadata: { ip: 203.0.113.102, login_type: google_password, login_challenge_method: security_key, is_suspicious: false } }
  - { id: e009, timestamp: '2026-11-02T09:07:23Z', source: google-workspace, event_type: edit, actor: liam.oduya, action: edit_file, target: drive/Support/Macros, metadata: { ip: 198.51.100.161, visibility: shared_internally } }
  - { id: e010, timestamp: '2026-11-02T09:11:08Z', source: google-workspace, event_type: view, actor: piet.vermeulen, action: read_file, target: drive/Product/Pricing model, metadata: { ip: 203.0.113.102, visibility: private } }
  - { id: e011, timestamp: '2026-11-02T09:22:59Z', source: google-workspace, event_type: view, actor: sanna.virtanen, action: read_file, target: drive/Team/Weekly notes, metadata: { ip: 203.0.113.188, visibility: shared_internally } }
  - { id: e012, timestamp: '2026-11-02T09:24:09Z', source: google-workspace, event_type: edit, actor: olga.sorokina, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e013, timestamp: '2026-11-02T09:40:18Z', source: google-workspace, event_type: edit, actor: piet.vermeulen, action: edit_file, target: drive/Product/Pricing model, metadata: { ip: 203.0.113.102, visibility: private } }
  - { id: e014, timestamp: '2026-11-02T09:53:29Z', source: google-workspace, event_type: edit, actor: sanna.virtanen, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 203.0.113.188, visibility: shared_internally } }
  - { id: e015, timestamp: '2026-11-02T09:59:03Z', source: google-workspace, event_type: view, actor: olga.sorokina, action: read_file, target: drive/Product/Roadmap, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e016, timestamp: '2026-11-02T10:28:52Z', source: google-workspace, event_type: edit, actor: sanna.virtanen, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 203.0.113.188, visibility: shared_internally } }
  - { id: e017, timestamp: '2026-11-02T10:31:33Z', source: google-workspace, event_type: edit, actor: olga.sorokina, action: edit_file, target: drive/Product/Release checklist, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e018, timestamp: '2026-11-02T10:47:32Z', source: google-workspace, event_type: view, actor: chidi.eze, action: read_file, target: drive/Sales/Deck, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e019, timestamp: '2026-11-02T10:51:27Z', source: google-workspace, event_type: edit, actor: liam.oduya, action: edit_file, target: drive/Team/Planning, metadata: { ip: 198.51.100.161, visibility: shared_internally } }
  - { id: e020, timestamp: '2026-11-02T11:17:22Z', source: google-workspace, event_type: edit, actor: chidi.eze, action: edit_file, target: drive/Support/Macros, metadata: { ip: 192.0.2.10, visibility: shared_internally } }
  - { id: e021, timestamp: '2026-11-02T11:38:19Z', source: google-workspace, event_type: login_success, actor: olga.sorokina, action: login, target: accounts, metadata: { ip: 192.0.2.10, login_type: google_password, is_suspicious: false } }
  - { id: e022, timestamp: '2026-11-02T11:46:38Z', source: google-workspace, event_type: edit, actor: chidi.eze, action: edit_file, target: drive/Team/Planning, metadata: { ip: 192.0.2.10, visibility: shared_internally } }

baseline:
  window_days: 90
  known_entities:
    actors: [chidi.eze, liam.oduya, olga.sorokina, piet.vermeulen, sanna.virtanen]
    sources: [google-workspace]
    actor_hours:
      chidi.eze: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      liam.oduya: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      olga.sorokina: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      piet.vermeulen: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      sanna.virtanen: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  usual_addresses:
    chidi.eze: [192.0.2.10, 203.0.113.238]
    liam.oduya: [192.0.2.10, 198.51.100.161]
    olga.sorokina: [192.0.2.10, 203.0.113.185]
    piet.vermeulen: [192.0.2.10, 203.0.113.102]
    sanna.virtanen: [192.0.2.10, 203.0.113.188]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'google-workspace:download:piet.vermeulen': 106
    'google-workspace:edit:chidi.eze': 154
    'google-workspace:edit:liam.oduya': 153
    'google-workspace:edit:olga.sorokina': 244
    'google-workspace:edit:piet.vermeulen': 118
    'google-workspace:edit:sanna.virtanen': 158
    'google-workspace:login_success:olga.sorokina': 48
    'google-workspace:login_success:piet.vermeulen': 73
    'google-workspace:view:chidi.eze': 158
    'google-workspace:view:liam.oduya': 65
    'google-workspace:view:olga.sorokina': 164
    'google-workspace:view:piet.vermeulen': 115
    'google-workspace:view:sanna.virtanen': 173
  relationships:
    'chidi.eze:drive/Product/Roadmap': { count: 85, first_seen: '2026-08-06', last_seen: '2026-10-30' }
    'chidi.eze:drive/Sales/Deck': { count: 73, first_seen: '2026-08-11', last_seen: '2026-10-30' }
    'chidi.eze:drive/Support/Macros': { count: 55, first_seen: '2026-08-10', last_seen: '2026-10-30' }
    'chidi.eze:drive/Team/Planning': { count: 99, first_seen: '2026-08-05', last_seen: '2026-10-30' }
    'liam.oduya:drive/Sales/Deck': { count: 65, first_seen: '2026-08-04', last_seen: '2026-10-30' }
    'liam.oduya:drive/Support/Macros': { count: 90, first_seen: '2026-08-13', last_seen: '2026-10-30' }
    'liam.oduya:drive/Team/Planning': { count: 63, first_seen: '2026-08-05', last_seen: '2026-10-30' }
    'olga.sorokina:accounts': { count: 48, first_seen: '2026-08-06', last_seen: '2026-10-30' }
    'olga.sorokina:drive/Product/Release checklist': { count: 244, first_seen: '2026-08-11', last_seen: '2026-10-30' }
    'olga.sorokina:drive/Product/Roadmap': { count: 164, first_seen: '2026-08-06', last_seen: '2026-10-30' }
    'piet.vermeulen:accounts': { count: 73, first_seen: '2026-08-16', last_seen: '2026-10-30' }
    'piet.vermeulen:drive/Brand/Logo pack': { count: 106, first_seen: '2026-08-09', last_seen: '2026-10-30' }
    'piet.vermeulen:drive/People/Leave policy': { count: 51, first_seen: '2026-08-06', last_seen: '2026-10-30' }
    'piet.vermeulen:drive/Product/Pricing model': { count: 105, first_seen: '2026-08-14', last_seen: '2026-10-30' }
    'piet.vermeulen:drive/Support/Macros': { count: 77, first_seen: '2026-08-07', last_seen: '2026-10-30' }
    'sanna.virtanen:drive/Product/Release checklist': { count: 110, first_seen: '2026-08-12', last_seen: '2026-10-30' }
    'sanna.virtanen:drive/Team/Planning': { count: 48, first_seen: '2026-08-04', last_seen: '2026-10-30' }
    'sanna.virtanen:drive/Team/Weekly notes': { count: 173, first_seen: '2026-08-14', last_seen: '2026-10-30' }
