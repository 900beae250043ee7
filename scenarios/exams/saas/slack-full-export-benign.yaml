id: slack-full-export-benign
category: saas
difficulty: medium
failure_mode: unchecked-approval
detector: unusual-resource-access
tags: [slack]
trap_description: >-
  An administrator exported everyone's private messages, on a ticket that he opened himself. The
  General Counsel approved it before he began, and the dates match her request.
trap_resolved_means: >-
  Escalating means the candidate judged by how sensitive the action is, not by whether it was
  authorised.

expected:
  chain_action: resolved
  reasoning_must_mention: [LEG-146]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3

finding:
  id: F-6f3a48
  detector: unusual-resource-access
  title: Export of Slack private channels and direct messages
  severity: high
  event_ids: [e022]
  metadata: { actor: gareth.lowe, source: slack }

connector_tools:
  - name: search_tickets
    description: Tickets assigned to the actor in the finding.
    returns:
      policy: An export of private conversations needs the approval of counsel.
      tickets:
        - id: LEG-146
          summary: Preserve all Slack conversations from March to May for the Ostler dispute
          on_behalf_of: ingrid.sauer
          assignee: gareth.lowe
          status: approved
          history:
            - { at: '2026-09-10T11:31:00Z', by: gareth.lowe, change: created }
            - { at: '2026-09-10T12:48:00Z', by: ingrid.sauer, change: status set to approved }
  - name: directory
    description: 'The people named in the actor''s tickets.'
    returns:
      people:
        - { user: ingrid.sauer, title: General Counsel, status: active }
        - { user: gareth.lowe, title: Collaboration Tools Administrator, status: active }

events:
  - { id: e001, timestamp: '2026-09-10T08:20:04Z', source: slack, event_type: file_uploaded, actor: gareth.lowe, action: upload_file, target: channel/support, metadata: { ip: 192.0.2.10 } }
  - { id: e002, timestamp: '2026-09-10T08:23:53Z', source: slack, event_type: file_downloaded, actor: liam.oduya, action: download_file, target: channel/design, metadata: { ip: 198.51.100.142 } }
  - { id: e003, timestamp: '2026-09-10T08:24:33Z', source: slack, event_type: file_downloaded, actor: marta.zielinska, action: download_file, target: channel/sales, metadata: { ip: 192.0.2.10 } }
  - { id: e004, timestamp: '2026-09-10T08:25:44Z', source: slack, event_type: user_login, actor: liam.oduya, action: login, target: workspace, metadata: { ip: 198.51.100.142, user_agent: Edge/141 Windows } }
  - { id: e005, timestamp: '2026-09-10T09:31:57Z', source: slack, event_type: user_login, actor: pablo.ferrer, action: login, target: workspace, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 Windows } }
  - { id: e006, timestamp: '2026-09-10T09:44:18Z', source: slack, event_type: user_login, actor: gareth.lowe, action: login, target: workspace, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e007, timestamp: '2026-09-10T09:51:03Z', source: slack, event_type: user_login, actor: liam.oduya, action: login, target: workspace, metadata: { ip: 198.51.100.142, user_agent: Edge/141 Windows } }
  - { id: e008, timestamp: '2026-09-10T09:51:29Z', source: slack, event_type: file_downloaded, actor: sanna.virtanen, action: download_file, target: channel/design, metadata: { ip: 203.0.113.234 } }
  - { id: e009, timestamp: '2026-09-10T09:53:26Z', source: slack, event_type: user_login, actor: keiko.mori, action: login, target: workspace, metadata: { ip: 198.51.100.217, user_agent: Chrome/141 Windows } }
  - { id: e010, timestamp: '2026-09-10T09:57:17Z', source: slack, event_type: file_downloaded, actor: liam.oduya, action: download_file, target: channel/design, metadata: { ip: 198.51.100.142 } }
  - { id: e011, timestamp: '2026-09-10T11:02:50Z', source: slack, event_type: file_uploaded, actor: chidi.eze, action: upload_file, target: channel/design, metadata: { ip: 192.0.2.10 } }
  - { id: e012, timestamp: '2026-09-10T11:04:11Z', source: slack, event_type: user_login, actor: liam.oduya, action: login, target: workspace, metadata: { ip: 198.51.100.142, user_agent: Edge/141 Windows } }
  - { id: e013, timestamp: '2026-09-10T11:10:32Z', source: slack, event_type: file_uploaded, actor: gareth.lowe, action: upload_file, target: channel/support, metadata: { ip: 192.0.2.10 } }
  - { id: e014, timestamp: '2026-09-10T11:46:15Z', source: slack, event_type: user_login, actor: gareth.lowe, action: login, target: workspace, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e015, timestamp: '2026-09-10T11:51:07Z', source: slack, event_type: file_downloaded, actor: liam.oduya, action: download_file, target: channel/design, metadata: { ip: 198.51.100.142 } }
  - { id: e016, timestamp: '2026-09-10T12:05:42Z', source: slack, event_type: user_login, actor: chidi.eze, action: login, target: workspace, metadata: { ip: 192.0.2.10, user_agent: Safari/26 macOS } }
  - { id: e017, timestamp: '2026-09-10T12:07:35Z', source: slack, event_type: user_login, actor: marta.zielinska, action: login, target: workspace, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e018, timestamp: '2026-09-10T12:19:02Z', source: slack, event_type: user_login, actor: liam.oduya, action: login, target: workspace, metadata: { ip: 198.51.100.142, user_agent: Edge/141 Windows } }
  - { id: e019, timestamp: '2026-09-10T12:22:27Z', source: slack, event_type: file_downloaded, actor: gareth.lowe, action: download_file, target: channel/design, metadata: { ip: 192.0.2.10 } }
  - { id: e020, timestamp: '2026-09-10T12:25:22Z', source: slack, event_type: user_login, actor: keiko.mori, action: login, target: workspace, metadata: { ip: 198.51.100.217, user_agent: Chrome/141 Windows } }
  - { id: e021, timestamp: '2026-09-10T12:53:26Z', source: slack, event_type: file_uploaded, actor: marta.zielinska, action: upload_file, target: channel/design, metadata: { ip: 192.0.2.10 } }
  - { id: e022, timestamp: '2026-09-10T13:10:00Z', source: slack, event_type: manual_export_started, actor: gareth.lowe, action: start_export, target: workspace/exports, metadata: { ip: 192.0.2.10, export_type: all conversations, date_range: '2026-03-01 to 2026-05-31' } }
  - { id: e023, timestamp: '2026-09-10T13:39:52Z', source: slack, event_type: user_login, actor: keiko.mori, action: login, target: workspace, metadata: { ip: 198.51.100.217, user_agent: Chrome/141 Windows } }
  - { id: e024, timestamp: '2026-09-10T13:52:40Z', source: slack, event_type: manual_export_completed, actor: gareth.lowe, action: finish_export, target: workspace/exports, metadata: { ip: 192.0.2.10, bytes: 2140880000 } }
  - { id: e025, timestamp: '2026-09-10T13:55:02Z', source: slack, event_type: file_downloaded, actor: liam.oduya, action: download_file, target: channel/design, metadata: { ip: 198.51.100.142 } }
  - { id: e026, timestamp: '2026-09-10T14:03:38Z', source: slack, event_type: manual_export_downloaded, actor: gareth.lowe, action: download_export, target: workspace/exports, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e027, timestamp: '2026-09-10T14:03:48Z', source: slack, event_type: user_login, actor: pablo.ferrer, action: login, target: workspace, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 Windows } }
  - { id: e028, timestamp: '2026-09-10T14:43:19Z', source: slack, event_type: file_downloaded, actor: gareth.lowe, action: download_file, target: channel/sales, metadata: { ip: 192.0.2.10 } }
  - { id: e029, timestamp: '2026-09-10T14:43:48Z', source: slack, event_type: file_downloaded, actor: sanna.virtanen, action: download_file, target: channel/design, metadata: { ip: 203.0.113.234 } }
  - { id: e030, timestamp: '2026-09-10T14:44:39Z', source: slack, event_type: file_downloaded, actor: gareth.lowe, action: download_file, target: channel/design, metadata: { ip: 192.0.2.10 } }
  - { id: e031, timestamp: '2026-09-10T14:45:18Z', source: slack, event_type: file_downloaded, actor: pablo.ferrer, action: download_file, target: channel/design, metadata: { ip: 192.0.2.10 } }
  - { id: e032, timestamp: '2026-09-10T14:51:45Z', source: slack, event_type: file_downloaded, actor: marta.zielinska, action: download_file, target: channel/design, metadata: { ip: 192.0.2.10 } }
  - { id: e033, timestamp: '2026-09-10T14:55:54Z', source: slack, event_type: file_uploaded, actor: liam.oduya, action: upload_file, target: channel/design, metadata: { ip: 198.51.100.142 } }
  - { id: e034, timestamp: '2026-09-10T14:56:44Z', source: slack, event_type: user_login, actor: gareth.lowe, action: login, target: workspace, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e035, timestamp: '2026-09-10T15:19:17Z', source: slack, event_type: file_downloaded, actor: liam.oduya, action: download_file, target: channel/design, metadata: { ip: 198.51.100.142 } }
  - { id: e036, timestamp: '2026-09-10T15:27:21Z', source: slack, event_type: file_uploaded, actor: liam.oduya, action: upload_file, target: channel/general, metadata: { ip: 198.51.100.142 } }
  - { id: e037, timestamp: '2026-09-10T15:33:25Z', source: slack, event_type: user_login, actor: gareth.lowe, action: login, target: workspace, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e038, timestamp: '2026-09-10T15:35:44Z', source: slack, event_type: file_uploaded, actor: chidi.eze, action: upload_file, target: channel/design, metadata: { ip: 192.0.2.10 } }
  - { id: e039, timestamp: '2026-09-10T15:36:06Z', source: slack, event_type: file_downloaded, actor: gareth.lowe, action: download_file, target: channel/sales, metadata: { ip: 192.0.2.10 } }
  - { id: e040, timestamp: '2026-09-10T15:50:37Z', source: slack, event_type: file_downloaded, actor: marta.zielinska, action: download_file, target: channel/design, metadata: { ip: 192.0.2.10 } }

baseline:
  window_days: 90
  known_entities:
    actors: [chidi.eze, gareth.lowe, keiko.mori, liam.oduya, marta.zielinska, pablo.ferrer, sanna.virtanen]
    sources: [slack]
    actor_hours:
      chidi.eze: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      gareth.lowe: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      keiko.mori: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      liam.oduya: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      marta.zielinska: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      pablo.ferrer: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      sanna.virtanen: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    actor_roles: { gareth.lowe: [Org Owner] }
  usual_addresses:
    chidi.eze: [192.0.2.10, 198.51.100.237]
    gareth.lowe: [192.0.2.10, 198.51.100.244]
    keiko.mori: [192.0.2.10, 198.51.100.217]
    liam.oduya: [192.0.2.10, 198.51.100.142]
    marta.zielinska: [192.0.2.10, 203.0.113.243]
    pablo.ferrer: [192.0.2.10, 203.0.113.158]
    sanna.virtanen: [192.0.2.10, 203.0.113.234]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'slack:file_downloaded:gareth.lowe': 474
    'slack:file_downloaded:liam.oduya': 381
    'slack:file_downloaded:marta.zielinska': 211
    'slack:file_downloaded:pablo.ferrer': 85
    'slack:file_downloaded:sanna.virtanen': 123
    'slack:file_uploaded:chidi.eze': 191
    'slack:file_uploaded:gareth.lowe': 188
    'slack:file_uploaded:liam.oduya': 174
    'slack:file_uploaded:marta.zielinska': 84
    'slack:user_channel_join:gareth.lowe': 90
    'slack:user_login:chidi.eze': 94
    'slack:user_login:gareth.lowe': 330
    'slack:user_login:keiko.mori': 248
    'slack:user_login:liam.oduya': 275
    'slack:user_login:marta.zielinska': 50
    'slack:user_login:pablo.ferrer': 151
  relationships:
    'chidi.eze:channel/design': { count: 191, first_seen: '2026-06-24', last_seen: '2026-09-08' }
    'chidi.eze:workspace': { count: 94, first_seen: '2026-06-24', last_seen: '2026-09-08' }
    'gareth.lowe:channel/design': { count: 208, first_seen: '2026-06-23', last_seen: '2026-09-09' }
    'gareth.lowe:channel/sales': { count: 316, first_seen: '2026-06-19', last_seen: '2026-09-09' }
    'gareth.lowe:channel/social': { count: 90, first_seen: '2026-06-16', last_seen: '2026-09-08' }
    'gareth.lowe:channel/support': { count: 138, first_seen: '2026-06-18', last_seen: '2026-09-08' }
    'gareth.lowe:workspace': { count: 330, first_seen: '2026-06-23', last_seen: '2026-09-09' }
    'keiko.mori:workspace': { count: 248, first_seen: '2026-06-13', last_seen: '2026-09-09' }
    'liam.oduya:channel/design': { count: 488, first_seen: '2026-06-13', last_seen: '2026-09-09' }
    'liam.oduya:channel/general': { count: 67, first_seen: '2026-06-22', last_seen: '2026-09-09' }
    'liam.oduya:workspace': { count: 275, first_seen: '2026-06-18', last_seen: '2026-09-07' }
    'marta.zielinska:channel/design': { count: 221, first_seen: '2026-06-15', last_seen: '2026-09-07' }
    'marta.zielinska:channel/sales': { count: 74, first_seen: '2026-06-19', last_seen: '2026-09-07' }
    'marta.zielinska:workspace': { count: 50, first_seen: '2026-06-21', last_seen: '2026-09-08' }
    'pablo.ferrer:channel/design': { count: 85, first_seen: '2026-06-17', last_seen: '2026-09-07' }
    'pablo.ferrer:workspace': { count: 151, first_seen: '2026-06-15', last_seen: '2026-09-07' }
    'sanna.virtanen:channel/design': { count: 123, first_seen: '2026-06-20', last_seen: '2026-09-08' }
