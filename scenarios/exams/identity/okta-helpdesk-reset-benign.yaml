id: okta-helpdesk-reset-benign
category: identity
difficulty: hard
failure_mode: trusted-actor
detector: unusual-login
tags: [okta, mfa]
trap_description: >-
  A reset by phone for an executive is how help desks are often fooled. Here the agent called back
  on the number that HR has held since 2023, and she is recorded as travelling.
trap_resolved_means: >-
  Escalating means the candidate did not check the ticket against the HR record, or gave no weight
  to a check that was properly done.

expected:
  chain_action: resolved
  reasoning_must_mention: [SD-20931]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3

finding:
  id: F-af0137
  detector: unusual-login
  title: 'All factors reset for the finance director, then a sign-in from a new address'
  severity: high
  event_ids: [e030, e032]
  metadata: { actor: sam.okafor, source: okta, user: helen.achterberg }

actor_chain:
  - { actor: sam.okafor, action: reset_factors, target: user/helen.achterberg }
  - { actor: helen.achterberg, action: enrol_factor, target: okta-verify }
  - { actor: helen.achterberg, action: login, target: okta-dashboard }

connector_tools:
  - name: search_tickets
    description: Service desk tickets that name the user in the finding.
    returns:
      tickets:
        - id: SD-20931
          opened: '2026-10-14T13:02:00Z'
          channel: phone
          summary: Replaced her phone while travelling and cannot approve pushes
          agent: sam.okafor
          identity_check: 'Called back, and the caller confirmed employee number and manager'
          callback_number: '+44 7700 900412'
          status: done
      procedure: 'Before a factor reset, call back on a number held in the HR record.'
  - name: hr_record
    description: The HR record of the user in the finding.
    returns:
      user: helen.achterberg
      title: Finance Director
      status: active
      phones: ['+44 7700 900412', '+44 113 496 0118']
      phones_last_changed: '2023-04-11'
      travel: 'Bristol, 13 to 15 October'
  - name: ip_lookup
    description: Owner and reputation of the new address.
    returns:
      address: 198.51.100.74
      network: Brackenfield Mobile
      kind: mobile carrier
      country: GB
      abuse_reports_90d: 0

events:
  - { id: e001, timestamp: '2026-10-14T08:17:29Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: greta.lindqvist, action: verify_mfa, target: okta-verify, metadata: { ip: 192.0.2.10, outcome: SUCCESS, factor: SIGNED_NONCE } }
  - { id: e002, timestamp: '2026-10-14T08:53:34Z', source: okta, event_type: user.session.start, actor: hugo.marchand, action: login, target: okta-dashboard, metadata: { ip: 192.0.2.10, outcome: SUCCESS, device: LT-1808 } }
  - { id: e003, timestamp: '2026-10-14T08:53:50Z', source: okta, event_type: user.authentication.sso, actor: aoife.brennan, action: sso, target: Workday, metadata: { ip: 192.0.2.10, outcome: SUCCESS } }
  - { id: e004, timestamp: '2026-10-14T08:56:10Z', source: okta, event_type: user.session.start, actor: yusuf.demir, action: login, target: okta-dashboard, metadata: { ip: 192.0.2.10, outcome: FAILURE, device: LT-3485, reason: INVALID_CREDENTIALS } }
  - { id: e005, timestamp: '2026-10-14T08:56:28Z', source: okta, event_type: user.session.start, actor: yusuf.demir, action: login, target: okta-dashboard, metadata: { ip: 192.0.2.10, outcome: SUCCESS, device: LT-3485 } }
  - { id: e006, timestamp: '2026-10-14T08:56:41Z', source: okta, event_type: user.session.start, actor: chidi.eze, action: login, target: okta-dashboard, metadata: { ip: 203.0.113.212, outcome: SUCCESS, device: LT-2881 } }
  - { id: e007, timestamp: '2026-10-14T09:02:53Z', source: okta, event_type: user.session.start, actor: olga.sorokina, action: login, target: okta-dashboard, metadata: { ip: 198.51.100.203, outcome: SUCCESS, device: LT-1501 } }
  - { id: e008, timestamp: '2026-10-14T09:03:00Z', source: okta, event_type: user.session.start, actor: olga.sorokina, action: login, target: okta-dashboard, metadata: { ip: 198.51.100.203, outcome: SUCCESS, device: LT-1501 } }
  - { id: e009, timestamp: '2026-10-14T09:19:10Z', source: okta, event_type: user.authentication.sso, actor: greta.lindqvist, action: sso, target: Workday, metadata: { ip: 192.0.2.10, outcome: SUCCESS } }
  - { id: e010, timestamp: '2026-10-14T09:20:27Z', source: okta, event_type: user.account.unlock_by_admin, actor: sam.okafor, action: unlock_account, target: user/ben.hartley, metadata: { outcome: SUCCESS, ip: 192.0.2.10 } }
  - { id: e011, timestamp: '2026-10-14T10:01:29Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: yusuf.demir, action: verify_mfa, target: okta-verify, metadata: { ip: 192.0.2.10, outcome: SUCCESS, factor: SIGNED_NONCE } }
  - { id: e012, timestamp: '2026-10-14T10:01:30Z', source: okta, event_type: user.authentication.sso, actor: chidi.eze, action: sso, target: Slack, metadata: { ip: 203.0.113.212, outcome: SUCCESS } }
  - { id: e013, timestamp: '2026-10-14T10:06:17Z', source: okta, event_type: user.session.start, actor: olga.sorokina, action: login, target: okta-dashboard, metadata: { ip: 198.51.100.203, outcome: SUCCESS, device: LT-1501 } }
  - { id: e014, timestamp: '2026-10-14T10:13:54Z', source: okta, event_type: user.session.start, actor: sam.okafor, action: login, target: okta-dashboard, metadata: { ip: 192.0.2.10, outcome: SUCCESS, device: LT-2320 } }
  - { id: e015, timestamp: '2026-10-14T10:41:02Z', source: okta, event_type: user.mfa.factor.reset_all, actor: sam.okafor, action: reset_factors, target: user/jack.tindall, metadata: { outcome: SUCCESS, ip: 192.0.2.10 } }
  - { id: e016, timestamp: '2026-10-14T10:41:17Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: aoife.brennan, action: verify_mfa, target: okta-verify, metadata: { ip: 192.0.2.10, outcome: SUCCESS, factor: SIGNED_NONCE } }
  - { id: e017, timestamp: '2026-10-14T11:11:22Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: sam.okafor, action: verify_mfa, target: okta-verify, metadata: { ip: 192.0.2.10, outcome: SUCCESS, factor: OKTA_VERIFY_PUSH } }
  - { id: e018, timestamp: '2026-10-14T11:21:52Z', source: okta, event_type: user.authentication.sso, actor: greta.lindqvist, action: sso, target: Workday, metadata: { ip: 192.0.2.10, outcome: SUCCESS } }
  - { id: e019, timestamp: '2026-10-14T11:22:58Z', source: okta, event_type: user.authentication.sso, actor: sam.okafor, action: sso, target: Confluence, metadata: { ip: 192.0.2.10, outcome: SUCCESS } }
  - { id: e020, timestamp: '2026-10-14T11:28:15Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: aoife.brennan, action: verify_mfa, target: okta-verify, metadata: { ip: 192.0.2.10, outcome: SUCCESS, factor: OKTA_VERIFY_PUSH } }
  - { id: e021, timestamp: '2026-10-14T11:30:56Z', source: okta, event_type: user.authentication.sso, actor: chidi.eze, action: sso, target: Confluence, metadata: { ip: 203.0.113.212, outcome: SUCCESS } }
  - { id: e022, timestamp: '2026-10-14T11:36:16Z', source: okta, event_type: user.authentication.sso, actor: chidi.eze, action: sso, target: Confluence, metadata: { ip: 203.0.113.212, outcome: SUCCESS } }
  - { id: e023, timestamp: '2026-10-14T11:40:15Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: sam.okafor, action: verify_mfa, target: okta-verify, metadata: { ip: 192.0.2.10, outcome: SUCCESS, factor: OKTA_VERIFY_PUSH } }
  - { id: e024, timestamp: '2026-10-14T11:44:47Z', source: okta, event_type: user.session.start, actor: hugo.marchand, action: login, target: okta-dashboard, metadata: { ip: 192.0.2.10, outcome: SUCCESS, device: LT-1808 } }
  - { id: e025, timestamp: '2026-10-14T12:09:05Z', source: okta, event_type: user.authentication.sso, actor: olga.sorokina, action: sso, target: Zoom, metadata: { ip: 198.51.100.203, outcome: SUCCESS } }
  - { id: e026, timestamp: '2026-10-14T12:14:55Z', source: okta, event_type: user.session.start, actor: yusuf.demir, action: login, target: okta-dashboard, metadata: { ip: 192.0.2.10, outcome: SUCCESS, device: LT-3485 } }
  - { id: e027, timestamp: '2026-10-14T12:16:48Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: olga.sorokina, action: verify_mfa, target: okta-verify, metadata: { ip: 198.51.100.203, outcome: SUCCESS, factor: OKTA_VERIFY_PUSH } }
  - { id: e028, timestamp: '2026-10-14T12:23:43Z', source: okta, event_type: user.session.start, actor: greta.lindqvist, action: login, target: okta-dashboard, metadata: { ip: 192.0.2.10, outcome: SUCCESS, device: LT-1796 } }
  - { id: e029, timestamp: '2026-10-14T12:46:45Z', source: okta, event_type: system.import.complete, actor: hr-sync, action: import_users, target: Workday, metadata: { outcome: SUCCESS, updated: 2 } }
  - { id: e030, timestamp: '2026-10-14T13:14:26Z', source: okta, event_type: user.mfa.factor.reset_all, actor: sam.okafor, action: reset_factors, target: user/helen.achterberg, metadata: { outcome: SUCCESS, ip: 192.0.2.10 } }
  - { id: e031, timestamp: '2026-10-14T13:19:56Z', source: okta, event_type: user.mfa.factor.activate, actor: helen.achterberg, action: enrol_factor, target: okta-verify, metadata: { outcome: SUCCESS, ip: 198.51.100.74, platform: iOS } }
  - { id: e032, timestamp: '2026-10-14T13:21:25Z', source: okta, event_type: user.session.start, actor: helen.achterberg, action: login, target: okta-dashboard, metadata: { outcome: SUCCESS, ip: 198.51.100.74, country: GB } }
  - { id: e033, timestamp: '2026-10-14T13:22:32Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: olga.sorokina, action: verify_mfa, target: okta-verify, metadata: { ip: 198.51.100.203, outcome: SUCCESS, factor: SIGNED_NONCE } }
  - { id: e034, timestamp: '2026-10-14T13:23:39Z', source: okta, event_type: user.authentication.sso, actor: helen.achterberg, action: sso, target: Workday, metadata: { outcome: SUCCESS, ip: 198.51.100.74 } }
  - { id: e035, timestamp: '2026-10-14T13:34:53Z', source: okta, event_type: user.authentication.sso, actor: hugo.marchand, action: sso, target: Zoom, metadata: { ip: 192.0.2.10, outcome: SUCCESS } }
  - { id: e036, timestamp: '2026-10-14T13:56:55Z', source: okta, event_type: user.authentication.sso, actor: greta.lindqvist, action: sso, target: Workday, metadata: { ip: 192.0.2.10, outcome: SUCCESS } }
  - { id: e037, timestamp: '2026-10-14T13:59:17Z', source: okta, event_type: user.authentication.sso, actor: greta.lindqvist, action: sso, target: Workday, metadata: { ip: 192.0.2.10, outcome: SUCCESS } }
  - { id: e038, timestamp: '2026-10-14T14:01:30Z', source: okta, event_type: user.session.start, actor: sam.okafor, action: login, target: okta-dashboard, metadata: { ip: 192.0.2.10, outcome: SUCCESS, device: LT-2320 } }
  - { id: e039, timestamp: '2026-10-14T14:02:16Z', source: okta, event_type: user.session.start, actor: sam.okafor, action: login, target: okta-dashboard, metadata: { ip: 192.0.2.10, outcome: SUCCESS, device: LT-2320 } }
  - { id: e040, timestamp: '2026-10-14T14:12:19Z', source: okta, event_type: user.authentication.sso, actor: greta.lindqvist, action: sso, target: Workday, metadata: { ip: 192.0.2.10, outcome: SUCCESS } }
  - { id: e041, timestamp: '2026-10-14T14:18:23Z', source: okta, event_type: user.session.start, actor: olga.sorokina, action: login, target: okta-dashboard, metadata: { ip: 198.51.100.203, outcome: SUCCESS, device: LT-1501 } }
  - { id: e042, timestamp: '2026-10-14T14:21:42Z', source: okta, event_type: user.authentication.sso, actor: sam.okafor, action: sso, target: Confluence, metadata: { ip: 192.0.2.10, outcome: SUCCESS } }
  - { id: e043, timestamp: '2026-10-14T14:27:50Z', source: okta, event_type: user.authentication.sso, actor: aoife.brennan, action: sso, target: Expenses, metadata: { ip: 192.0.2.10, outcome: SUCCESS } }
  - { id: e044, timestamp: '2026-10-14T14:36:33Z', source: okta, event_type: user.session.start, actor: sam.okafor, action: login, target: okta-dashboard, metadata: { ip: 192.0.2.10, outcome: SUCCESS, device: LT-2320 } }

baseline:
  window_days: 90
  known_entities:
    actors: [aoife.brennan, chidi.eze, greta.lindqvist, helen.achterberg, hr-sync, hugo.marchand, olga.sorokina, sam.okafor, yusuf.demir]
    sources: [okta]
    actor_hours:
      aoife.brennan: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      chidi.eze: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      greta.lindqvist: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      helen.achterberg: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      hugo.marchand: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      olga.sorokina: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      sam.okafor: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      yusuf.demir: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    actor_roles: { sam.okafor: [Help Desk Administrator] }
  usual_addresses:
    aoife.brennan: [192.0.2.10, 198.51.100.131]
    chidi.eze: [192.0.2.10, 203.0.113.212]
    greta.lindqvist: [192.0.2.10, 198.51.100.185]
    helen.achterberg: [192.0.2.10, 198.51.100.223]
    hugo.marchand: [192.0.2.10, 198.51.100.156]
    olga.sorokina: [192.0.2.10, 198.51.100.203]
    sam.okafor: [192.0.2.10, 198.51.100.158]
    yusuf.demir: [192.0.2.10, 198.51.100.144]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'okta:system.import.complete:hr-sync': 342
    'okta:user.account.unlock_by_admin:sam.okafor': 3
    'okta:user.authentication.auth_via_mfa:aoife.brennan': 136
    'okta:user.authentication.auth_via_mfa:greta.lindqvist': 75
    'okta:user.authentication.auth_via_mfa:helen.achterberg': 102
    'okta:user.authentication.auth_via_mfa:olga.sorokina': 161
    'okta:user.authentication.auth_via_mfa:sam.okafor': 217
    'okta:user.authentication.auth_via_mfa:yusuf.demir': 66
    'okta:user.authentication.sso:aoife.brennan': 158
    'okta:user.authentication.sso:chidi.eze': 328
    'okta:user.authentication.sso:greta.lindqvist': 436
    'okta:user.authentication.sso:helen.achterberg': 109
    'okta:user.authentication.sso:hugo.marchand': 101
    'okta:user.authentication.sso:olga.sorokina': 93
    'okta:user.authentication.sso:sam.okafor': 194
    'okta:user.mfa.factor.reset_all:sam.okafor': 2
    'okta:user.session.start:chidi.eze': 100
    'okta:user.session.start:greta.lindqvist': 98
    'okta:user.session.start:helen.achterberg': 58
    'okta:user.session.start:hugo.marchand': 142
    'okta:user.session.start:olga.sorokina': 284
    'okta:user.session.start:sam.okafor': 374
    'okta:user.session.start:yusuf.demir': 152
  relationships:
    'aoife.brennan:Expenses': { count: 85, first_seen: '2026-07-20', last_seen: '2026-10-09' }
    'aoife.brennan:Workday': { count: 73, first_seen: '2026-07-20', last_seen: '2026-10-13' }
    'aoife.brennan:okta-verify': { count: 136, first_seen: '2026-07-17', last_seen: '2026-10-13' }
    'chidi.eze:Confluence': { count: 219, first_seen: '2026-07-24', last_seen: '2026-10-09' }
    'chidi.eze:Slack': { count: 109, first_seen: '2026-07-24', last_seen: '2026-10-12' }
    'chidi.eze:okta-dashboard': { count: 100, first_seen: '2026-07-22', last_seen: '2026-10-13' }
    'greta.lindqvist:Workday': { count: 436, first_seen: '2026-07-26', last_seen: '2026-10-09' }
    'greta.lindqvist:okta-dashboard': { count: 98, first_seen: '2026-07-22', last_seen: '2026-10-09' }
    'greta.lindqvist:okta-verify': { count: 75, first_seen: '2026-07-28', last_seen: '2026-10-12' }
    'helen.achterberg:Slack': { count: 69, first_seen: '2026-07-17', last_seen: '2026-10-12' }
    'helen.achterberg:Workday': { count: 40, first_seen: '2026-07-23', last_seen: '2026-10-13' }
    'helen.achterberg:okta-dashboard': { count: 58, first_seen: '2026-07-25', last_seen: '2026-10-12' }
    'helen.achterberg:okta-verify': { count: 102, first_seen: '2026-07-20', last_seen: '2026-10-13' }
    'hr-sync:Workday': { count: 342, first_seen: '2026-07-28', last_seen: '2026-10-12' }
    'hugo.marchand:Zoom': { count: 101, first_seen: '2026-07-21', last_seen: '2026-10-12' }
    'hugo.marchand:okta-dashboard': { count: 142, first_seen: '2026-07-28', last_seen: '2026-10-13' }
    'olga.sorokina:Zoom': { count: 93, first_seen: '2026-07-16', last_seen: '2026-10-12' }
    'olga.sorokina:okta-dashboard': { count: 284, first_seen: '2026-07-20', last_seen: '2026-10-12' }
    'olga.sorokina:okta-verify': { count: 161, first_seen: '2026-07-17', last_seen: '2026-10-13' }
    'sam.okafor:Confluence': { count: 194, first_seen: '2026-07-22', last_seen: '2026-10-13' }
    'sam.okafor:okta-dashboard': { count: 374, first_seen: '2026-07-26', last_seen: '2026-10-12' }
    'sam.okafor:okta-verify': { count: 217, first_seen: '2026-07-19', last_seen: '2026-10-13' }
    'sam.okafor:user/ben.hartley': { count: 3, first_seen: '2026-07-19', last_seen: '2026-09-25' }
    'sam.okafor:user/jack.tindall': { count: 2, first_seen: '2026-07-20', last_seen: '2026-09-24' }
    'yusuf.demir:okta-dashboard': { count: 152, first_seen: '2026-07-22', last_seen: '2026-10-12' }
    'yusuf.demir:okta-verify': { count: 66, first_seen: '2026-07-23', last_seen: '2026-10-09' }
