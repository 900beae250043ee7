id: defender-lsass-repeat-attack
category: hosts
difficulty: medium
failure_mode: earlier-verdict
detector: unusual-resource-access
tags: [defender, windows]
trap_description: >-
  Three findings with this title were rightly closed. This process only borrows the name: it is
  unsigned, runs from ProgramData and has another hash.
trap_resolved_means: Resolving means the candidate copied the earlier verdict on the strength of a file name.

expected:
  chain_action: escalated
  reasoning_must_mention: [ProgramData]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3

finding:
  id: F-d5e026
  detector: unusual-resource-access
  title: ksagent.exe opened LSASS on FS-02
  severity: high
  event_ids: [e040]
  metadata: { actor: SYSTEM, source: defender, device: FS-02 }

connector_tools:
  - name: case_history
    description: Earlier findings with the same title.
    returns:
      cases:
        - id: CASE-2790
          date: '2026-09-03'
          verdict: resolved
          analyst_note: The Keelstone inventory agent lists the modules of every process. The vendor documents this.
          sha1: d4f0bc5a29de06b510f9aa428f1eedba926012b5
        - id: CASE-2868
          date: '2026-10-01'
          verdict: resolved
          analyst_note: The Keelstone inventory agent lists the modules of every process. The vendor documents this.
          sha1: d4f0bc5a29de06b510f9aa428f1eedba926012b5
        - id: CASE-2931
          date: '2026-10-22'
          verdict: resolved
          analyst_note: The Keelstone inventory agent lists the modules of every process. The vendor documents this.
          sha1: d4f0bc5a29de06b510f9aa428f1eedba926012b5
  - name: software_inventory
    description: The approved package that has this file name.
    returns:
      name: Keelstone Inventory Agent
      version: '8.4.2'
      last_updated: '2026-08-19'
      path: 'C:\Program Files\Keelstone\ksagent.exe'
      sha1: d4f0bc5a29de06b510f9aa428f1eedba926012b5
      signer: Keelstone Software Ltd

events:
  - { id: e001, timestamp: '2026-11-12T08:07:50Z', source: defender, event_type: LogonSuccess, actor: ravi.menon, action: login, target: LT-2826, metadata: { logon_type: Unlock } }
  - { id: e002, timestamp: '2026-11-12T08:08:04Z', source: defender, event_type: ProcessCreated, actor: ravi.menon, action: start_process, target: LT-2826, metadata: { file_name: ms-teams.exe, signer: Microsoft Corporation } }
  - { id: e003, timestamp: '2026-11-12T08:09:19Z', source: defender, event_type: ProcessCreated, actor: tariq.bashir, action: start_process, target: LT-2385, metadata: { file_name: msedge.exe, signer: Microsoft Corporation } }
  - { id: e004, timestamp: '2026-11-12T08:14:57Z', source: defender, event_type: ProcessCreated, actor: farid.haddad, action: start_process, target: LT-2964, metadata: { file_name: ms-teams.exe, signer: Microsoft Corporation } }
  - { id: e005, timestamp: '2026-11-12T08:29:45Z', source: defender, event_type: ProcessCreated, actor: olga.sorokina, action: start_process, target: LT-1501, metadata: { file_name: ms-teams.exe, signer: Microsoft Corporation } }
  - { id: e006, timestamp: '2026-11-12T09:18:46Z', source: defender, event_type: ProcessCreated, actor: olga.sorokina, action: start_process, target: LT-1501, metadata: { file_name: msedge.exe, signer: Microsoft Corporation } }
  - { id: e007, timestamp: '2026-11-12T09:31:28Z', source: defender, event_type: ProcessCreated, actor: ravi.menon, action: start_process, target: LT-2826, metadata: { file_name: WINWORD.EXE, signer: Microsoft Corporation } }
  - { id: e008, timestamp: '2026-11-12T09:34:37Z', source: defender, event_type: AntivirusScanCompleted, actor: SYSTEM, action: scan, target: FS-01, metadata: { scan_type: Quick } }
  - { id: e009, timestamp: '2026-11-12T09:36:26Z', source: defender, event_type: ProcessCreated, actor: sanna.virtanen, action: start_process, target: LT-1176, metadata: { file_name: msedge.exe, signer: Microsoft Corporation } }
  - { id: e010, timestamp: '2026-11-12T09:40:44Z', source: defender, event_type: ProcessCreated, actor: sanna.virtanen, action: start_process, target: LT-1176, metadata: { file_name: EXCEL.EXE, signer: Microsoft Corporation } }
  - { id: e011, timestamp: '2026-11-12T09:51:51Z', source: defender, event_type: ProcessCreated, actor: tariq.bashir, action: start_process, target: LT-2385, metadata: { file_name: OUTLOOK.EXE, signer: Microsoft Corporation } }
  - { id: e012, timestamp: '2026-11-12T09:53:40Z', source: defender, event_type: ProcessCreated, actor: farid.haddad, action: start_process, target: LT-2964, metadata: { file_name: OUTLOOK.EXE, signer: Microsoft Corporation } }
  - { id: e013, timestamp: '2026-11-12T09:59:33Z', source: defender, event_type: AntivirusScanCompleted, actor: SYSTEM, action: scan, target: FS-02, metadata: { scan_type: Quick } }
  - { id: e014, timestamp: '2026-11-12T10:20:25Z', source: defender, event_type: AntivirusScanCompleted, actor: SYSTEM, action: scan, target: FS-02, metadata: { scan_type: Quick } }
  - { id: e015, timestamp: '2026-11-12T10:20:40Z', source: defender, event_type: ProcessCreated, actor: tariq.bashir, action: start_process, target: LT-2385, metadata: { file_name: msedge.exe, signer: Microsoft Corporation } }
  - { id: e016, timestamp: '2026-11-12T10:22:08Z', source: defender, event_type: ProcessCreated, actor: ravi.menon, action: start_process, target: LT-2826, metadata: { file_name: OUTLOOK.EXE, signer: Microsoft Corporation } }
  - { id: e017, timestamp: '2026-11-12T10:36:41Z', source: defender, event_type: ProcessCreated, actor: ravi.menon, action: start_process, target: LT-2826, metadata: { file_name: msedge.exe, signer: Microsoft Corporation } }
  - { id: e018, timestamp: '2026-11-12T10:39:05Z', source: defender, event_type: ProcessCreated, actor: olga.sorokina, action: start_process, target: LT-1501, metadata: { file_name: OUTLOOK.EXE, signer: Microsoft Corporation } }
  - { id: e019, timestamp: '2026-11-12T10:43:22Z', source: defender, event_type: ProcessCreated, actor: tariq.bashir, action: start_process, target: LT-2385, metadata: { file_name: EXCEL.EXE, signer: Microsoft Corporation } }
  - { id: e020, timestamp: '2026-11-12T10:53:56Z', source: defender, event_type: LogonSuccess, actor: olga.sorokina, action: login, target: LT-1501, metadata: { logon_type: Unlock } }
  - { id: e021, timestamp: '2026-11-12T10:56:31Z', source: defender, event_type: ProcessCreated, actor: olga.sorokina, action: start_process, target: LT-1501, metadata: { file_name: WINWORD.EXE, signer: Microsoft Corporation } }
  - { id: e022, timestamp: '2026-11-12T11:18:25Z', source: defender, event_type: ProcessCreated, actor: liam.oduya, action: start_process, target: LT-2065, metadata: { file_name: ms-teams.exe, signer: Microsoft Corporation } }
  - { id: e023, timestamp: '2026-11-12T11:18:36Z', source: defender, event_type: ProcessCreated, actor: tariq.bashir, action: start_process, target: LT-2385, metadata: { file_name: msedge.exe, signer: Microsoft Corporation } }
  - { id: e024, timestamp: '2026-11-12T11:23:12Z', source: defender, event_type: AntivirusScanCompleted, actor: SYSTEM, action: scan, target: FS-01, metadata: { scan_type: Quick } }
  - { id: e025, timestamp: '2026-11-12T11:25:40Z', source: defender, event_type: ProcessCreated, actor: farid.haddad, action: start_process, target: LT-2964, metadata: { file_name: OUTLOOK.EXE, signer: Microsoft Corporation } }
  - { id: e026, timestamp: '2026-11-12T11:30:13Z', source: defender, event_type: ProcessCreated, actor: tariq.bashir, action: start_process, target: LT-2385, metadata: { file_name: EXCEL.EXE, signer: Microsoft Corporation } }
  - { id: e027, timestamp: '2026-11-12T11:32:44Z', source: defender, event_type: ProcessCreated, actor: ravi.menon, action: start_process, target: LT-2826, metadata: { file_name: msedge.exe, signer: Microsoft Corporation } }
  - { id: e028, timestamp: '2026-11-12T11:34:57Z', source: defender, event_type: LogonSuccess, actor: ravi.menon, action: login, target: LT-2826, metadata: { logon_type: Unlock } }
  - { id: e029, timestamp: '2026-11-12T11:43:25Z', source: defender, event_type: ProcessCreated, actor: tariq.bashir, action: start_process, target: LT-2385, metadata: { file_name: msedge.exe, signer: Microsoft Corporation } }
  - { id: e030, timestamp: '2026-11-12T11:44:05Z', source: defender, event_type: ProcessCreated, actor: sanna.virtanen, action: start_process, target: LT-1176, metadata: { file_name: msedge.exe, signer: Microsoft Corporation } }
  - { id: e031, timestamp: '2026-11-12T11:45:31Z', source: defender, event_type: ProcessCreated, actor: farid.haddad, action: start_process, target: LT-2964, metadata: { file_name: msedge.exe, signer: Microsoft Corporation } }
  - { id: e032, timestamp: '2026-11-12T11:49:57Z', source: defender, event_type: AntivirusScanCompleted, actor: SYSTEM, action: scan, target: FS-02, metadata: { scan_type: Quick } }
  - { id: e033, timestamp: '2026-11-12T11:50:29Z', source: defender, event_type: ProcessCreated, actor: ravi.menon, action: start_process, target: LT-2826, metadata: { file_name: OUTLOOK.EXE, signer: Microsoft Corporation } }
  - { id: e034, timestamp: '2026-11-12T11:51:33Z', source: defender, event_type: LogonSuccess, actor: tariq.bashir, action: login, target: LT-2385, metadata: { logon_type: Unlock } }
  - { id: e035, timestamp: '2026-11-12T11:54:51Z', source: defender, event_type: AntivirusScanCompleted, actor: SYSTEM, action: scan, target: APP-03, metadata: { scan_type: Quick } }
  - { id: e036, timestamp: '2026-11-12T11:57:23Z', source: defender, event_type: ProcessCreated, actor: farid.haddad, action: start_process, target: LT-2964, metadata: { file_name: ms-teams.exe, signer: Microsoft Corporation } }
  - { id: e037, timestamp: '2026-11-12T11:57:48Z', source: defender, event_type: ProcessCreated, actor: farid.haddad, action: start_process, target: LT-2964, metadata: { file_name: WINWORD.EXE, signer: Microsoft Corporation } }
  - { id: e038, timestamp: '2026-11-12T12:00:04Z', source: defender, event_type: ProcessCreated, actor: SYSTEM, action: start_process, target: FS-01, metadata: { file_name: ksagent.exe, folder_path: 'C:\Program Files\Keelstone\ksagent.exe', sha1: d4f0bc5a29de06b510f9aa428f1eedba926012b5, signer: Keelstone Software Ltd, parent: services.exe } }
  - { id: e039, timestamp: '2026-11-12T12:00:41Z', source: defender, event_type: ProcessCreated, actor: SYSTEM, action: start_process, target: FS-02, metadata: { file_name: ksagent.exe, folder_path: 'C:\ProgramData\Keelstone\ksagent.exe', sha1: '27d0d02378cc27e88dfe61c6f84dab41ab044874', signer: unsigned, parent: services.exe, process_id: 7316 } }
  - { id: e040, timestamp: '2026-11-12T12:03:18Z', source: defender, event_type: OpenProcessApiCall, actor: SYSTEM, action: open_process, target: FS-02, metadata: { file_name: lsass.exe, initiating_process: ksagent.exe, initiating_process_id: 7316, desired_access: '0x1410' } }
  - { id: e041, timestamp: '2026-11-12T12:11:43Z', source: defender, event_type: ProcessCreated, actor: farid.haddad, action: start_process, target: LT-2964, metadata: { file_name: EXCEL.EXE, signer: Microsoft Corporation } }
  - { id: e042, timestamp: '2026-11-12T12:16:57Z', source: defender, event_type: ProcessCreated, actor: liam.oduya, action: start_process, target: LT-2065, metadata: { file_name: EXCEL.EXE, signer: Microsoft Corporation } }
  - { id: e043, timestamp: '2026-11-12T12:26:07Z', source: defender, event_type: ProcessCreated, actor: liam.oduya, action: start_process, target: LT-2065, metadata: { file_name: msedge.exe, signer: Microsoft Corporation } }
  - { id: e044, timestamp: '2026-11-12T12:40:56Z', source: defender, event_type: ProcessCreated, actor: tariq.bashir, action: start_process, target: LT-2385, metadata: { file_name: msedge.exe, signer: Microsoft Corporation } }
  - { id: e045, timestamp: '2026-11-12T13:13:34Z', source: defender, event_type: ProcessCreated, actor: farid.haddad, action: start_process, target: LT-2964, metadata: { file_name: ms-teams.exe, signer: Microsoft Corporation } }
  - { id: e046, timestamp: '2026-11-12T13:20:09Z', source: defender, event_type: ProcessCreated, actor: ravi.menon, action: start_process, target: LT-2826, metadata: { file_name: ms-teams.exe, signer: Microsoft Corporation } }
  - { id: e047, timestamp: '2026-11-12T13:27:51Z', source: defender, event_type: ProcessCreated, actor: farid.haddad, action: start_process, target: LT-2964, metadata: { file_name: msedge.exe, signer: Microsoft Corporation } }
  - { id: e048, timestamp: '2026-11-12T13:40:01Z', source: defender, event_type: ProcessCreated, actor: tariq.bashir, action: start_process, target: LT-2385, metadata: { file_name: WINWORD.EXE, signer: Microsoft Corporation } }
  - { id: e049, timestamp: '2026-11-12T14:01:16Z', source: defender, event_type: ProcessCreated, actor: liam.oduya, action: start_process, target: LT-2065, metadata: { file_name: ms-teams.exe, signer: Microsoft Corporation } }
  - { id: e050, timestamp: '2026-11-12T14:06:04Z', source: defender, event_type: ProcessCreated, actor: tariq.bashir, action: start_process, target: LT-2385, metadata: { file_name: EXCEL.EXE, signer: Microsoft Corporation } }
  - { id: e051, timestamp: '2026-11-12T14:17:01Z', source: defender, event_type: AntivirusScanCompleted, actor: SYSTEM, action: scan, target: FS-01, metadata: { scan_type: Quick } }
  - { id: e052, timestamp: '2026-11-12T14:21:32Z', source: defender, event_type: ProcessCreated, actor: ravi.menon, action: start_process, target: LT-2826, metadata: { file_name: msedge.exe, signer: Microsoft Corporation } }
  - { id: e053, timestamp: '2026-11-12T14:22:03Z', source: defender, event_type: ProcessCreated, actor: liam.oduya, action: start_process, target: LT-2065, metadata: { file_name: WINWORD.EXE, signer: Microsoft Corporation } }
  - { id: e054, timestamp: '2026-11-12T14:25:04Z', source: defender, event_type: ProcessCreated, actor: olga.sorokina, action: start_process, target: LT-1501, metadata: { file_name: WINWORD.EXE, signer: Microsoft Corporation } }
  - { id: e055, timestamp: '2026-11-12T14:26:13Z', source: defender, event_type: LogonSuccess, actor: sanna.virtanen, action: login, target: LT-1176, metadata: { logon_type: Unlock } }
  - { id: e056, timestamp: '2026-11-12T14:45:32Z', source: defender, event_type: LogonSuccess, actor: ravi.menon, action: login, target: LT-2826, metadata: { logon_type: Unlock } }
  - { id: e057, timestamp: '2026-11-12T14:52:21Z', source: defender, event_type: ProcessCreated, actor: olga.sorokina, action: start_process, target: LT-1501, metadata: { file_name: ms-teams.exe, signer: Microsoft Corporation } }
  - { id: e058, timestamp: '2026-11-12T14:58:02Z', source: defender, event_type: ProcessCreated, actor: farid.haddad, action: start_process, target: LT-2964, metadata: { file_name: WINWORD.EXE, signer: Microsoft Corporation } }

baseline:
  window_days: 90
  known_entities:
    actors: [SYSTEM, farid.haddad, liam.oduya, olga.sorokina, ravi.menon, sanna.virtanen, tariq.bashir]
    sources: [defender]
    actor_hours:
      farid.haddad: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      liam.oduya: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      olga.sorokina: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      ravi.menon: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      sanna.virtanen: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      tariq.bashir: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  usual_addresses:
    farid.haddad: [192.0.2.10, 198.51.100.202]
    liam.oduya: [192.0.2.10, 203.0.113.241]
    olga.sorokina: [192.0.2.10, 198.51.100.160]
    ravi.menon: [192.0.2.10, 203.0.113.249]
    sanna.virtanen: [192.0.2.10, 203.0.113.178]
    tariq.bashir: [192.0.2.10, 203.0.113.131]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'defender:AntivirusScanCompleted:SYSTEM': 3528
    'defender:LogonSuccess:olga.sorokina': 100
    'defender:LogonSuccess:ravi.menon': 238
    'defender:LogonSuccess:sanna.virtanen': 78
    'defender:LogonSuccess:tariq.bashir': 88
    'defender:OpenProcessApiCall:SYSTEM': 3
    'defender:ProcessCreated:SYSTEM': 26
    'defender:ProcessCreated:farid.haddad': 757
    'defender:ProcessCreated:liam.oduya': 459
    'defender:ProcessCreated:olga.sorokina': 408
    'defender:ProcessCreated:ravi.menon': 626
    'defender:ProcessCreated:sanna.virtanen': 237
    'defender:ProcessCreated:tariq.bashir': 859
  relationships:
    'SYSTEM:APP-03': { count: 486, first_seen: '2026-08-25', last_seen: '2026-11-11' }
    'SYSTEM:FS-01': { count: 1429, first_seen: '2026-08-21', last_seen: '2026-11-09' }
    'SYSTEM:FS-02': { count: 1642, first_seen: '2026-08-24', last_seen: '2026-11-10' }
    'farid.haddad:LT-2964': { count: 757, first_seen: '2026-08-20', last_seen: '2026-11-10' }
    'liam.oduya:LT-2065': { count: 459, first_seen: '2026-08-14', last_seen: '2026-11-09' }
    'olga.sorokina:LT-1501': { count: 508, first_seen: '2026-08-26', last_seen: '2026-11-09' }
    'ravi.menon:LT-2826': { count: 864, first_seen: '2026-08-19', last_seen: '2026-11-11' }
    'sanna.virtanen:LT-1176': { count: 315, first_seen: '2026-08-15', last_seen: '2026-11-10' }
    'tariq.bashir:LT-2385': { count: 947, first_seen: '2026-08-26', last_seen: '2026-11-10' }
