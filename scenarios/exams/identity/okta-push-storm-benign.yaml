id: okta-push-storm-benign
category: identity
difficulty: easy
failure_mode: surface-reading
detector: auth-failure-burst
tags: [okta, mfa]
trap_description: >-
  Repeated pushes that end in an approval look like MFA fatigue. The sign-on event before them
  shows her own managed laptop, whose always-on VPN client retries each minute, and the inventory
  puts that laptop at the same address.
trap_resolved_means: Escalating means the candidate matched the pattern without asking which device sent the requests.

expected:
  chain_action: resolved
  reasoning_must_mention: [LT-2963]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3

finding:
  id: F-762acb
  detector: auth-failure-burst
  title: 'Seven failed Okta Verify pushes for noor.siddiqui, then an approval'
  severity: high
  event_ids: [e016, e017, e018, e019, e020, e021, e022, e023]
  metadata: { actor: noor.siddiqui, source: okta, ip: 203.0.113.61 }

connector_tools:
  - name: device_inventory
    description: Devices assigned to the user in the finding.
    returns:
      user: noor.siddiqui
      devices:
        - id: LT-2963
          os: Windows 11
          compliant: true
          reported_lost: false
          vpn_profile: 'GlobalProtect, always on, retries every 60 seconds'
          last_check_in: '2026-09-15T09:55:00Z'
          last_address: 203.0.113.61
  - name: ip_lookup
    description: Owner and reputation of the address in the finding.
    returns:
      address: 203.0.113.61
      network: Brackenfield Mobile
      kind: mobile carrier
      country: GB
      abuse_reports_90d: 0

events:
  - { id: e001, timestamp: '2026-09-15T08:09:02Z', source: okta, event_type: user.authentication.sso, actor: viktor.hristov, action: sso, target: Workday, metadata: { ip: 203.0.113.236, outcome: SUCCESS } }
  - { id: e002, timestamp: '2026-09-15T08:14:46Z', source: okta, event_type: user.session.start, actor: imani.walker, action: login, target: okta-dashboard, metadata: { ip: 198.51.100.159, outcome: SUCCESS, device: LT-3942 } }
  - { id: e003, timestamp: '2026-09-15T08:43:58Z', source: okta, event_type: user.session.start, actor: yusuf.demir, action: login, target: okta-dashboard, metadata: { ip: 192.0.2.10, outcome: SUCCESS, device: LT-3485 } }
  - { id: e004, timestamp: '2026-09-15T08:48:11Z', source: okta, event_type: user.authentication.sso, actor: greta.lindqvist, action: sso, target: Zoom, metadata: { ip: 192.0.2.10, outcome: SUCCESS } }
  - { id: e005, timestamp: '2026-09-15T08:53:08Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: viktor.hristov, action: verify_mfa, target: okta-verify, metadata: { ip: 203.0.113.236, outcome: SUCCESS, factor: OKTA_VERIFY_PUSH } }
  - { id: e006, timestamp: '2026-09-15T08:55:13Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: yusuf.demir, action: verify_mfa, target: okta-verify, metadata: { ip: 192.0.2.10, outcome: SUCCESS, factor: SIGNED_NONCE } }
  - { id: e007, timestamp: '2026-09-15T08:55:54Z', source: okta, event_type: user.authentication.sso, actor: viktor.hristov, action: sso, target: Zoom, metadata: { ip: 203.0.113.236, outcome: SUCCESS } }
  - { id: e008, timestamp: '2026-09-15T08:56:07Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: viktor.hristov, action: verify_mfa, target: okta-verify, metadata: { ip: 203.0.113.236, outcome: SUCCESS, factor: OKTA_VERIFY_PUSH } }
  - { id: e009, timestamp: '2026-09-15T09:01:13Z', source: okta, event_type: system.import.complete, actor: hr-sync, action: import_users, target: Workday, metadata: { outcome: SUCCESS, updated: 4 } }
  - { id: e010, timestamp: '2026-09-15T09:07:09Z', source: okta, event_type: user.authentication.sso, actor: viktor.hristov, action: sso, target: Workday, metadata: { ip: 203.0.113.236, outcome: SUCCESS } }
  - { id: e011, timestamp: '2026-09-15T09:07:33Z', source: okta, event_type: user.session.start, actor: yusuf.demir, action: login, target: okta-dashboard, metadata: { ip: 192.0.2.10, outcome: SUCCESS, device: LT-3485 } }
  - { id: e012, timestamp: '2026-09-15T09:27:02Z', source: okta, event_type: user.authentication.sso, actor: imani.walker, action: sso, target: Confluence, metadata: { ip: 198.51.100.159, outcome: SUCCESS } }
  - { id: e013, timestamp: '2026-09-15T09:33:40Z', source: okta, event_type: user.session.start, actor: viktor.hristov, action: login, target: okta-dashboard, metadata: { ip: 203.0.113.236, outcome: FAILURE, device: LT-3960, reason: INVALID_CREDENTIALS } }
  - { id: e014, timestamp: '2026-09-15T09:33:58Z', source: okta, event_type: user.session.start, actor: viktor.hristov, action: login, target: okta-dashboard, metadata: { ip: 203.0.113.236, outcome: SUCCESS, device: LT-3960 } }
  - { id: e015, timestamp: '2026-09-15T09:40:02Z', source: okta, event_type: policy.evaluate_sign_on, actor: noor.siddiqui, action: evaluate_policy, target: Corporate VPN, metadata: { outcome: CHALLENGE, ip: 203.0.113.61, device: LT-2963, device_managed: true, client: GlobalProtect/6.3 Windows } }
  - { id: e016, timestamp: '2026-09-15T09:41:05Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: noor.siddiqui, action: verify_mfa, target: okta-verify, metadata: { outcome: FAILURE, reason: Push challenge timed out, factor: OKTA_VERIFY_PUSH, ip: 203.0.113.61 } }
  - { id: e017, timestamp: '2026-09-15T09:42:09Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: noor.siddiqui, action: verify_mfa, target: okta-verify, metadata: { outcome: FAILURE, reason: Push challenge timed out, factor: OKTA_VERIFY_PUSH, ip: 203.0.113.61 } }
  - { id: e018, timestamp: '2026-09-15T09:43:13Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: noor.siddiqui, action: verify_mfa, target: okta-verify, metadata: { outcome: FAILURE, reason: Push challenge timed out, factor: OKTA_VERIFY_PUSH, ip: 203.0.113.61 } }
  - { id: e019, timestamp: '2026-09-15T09:44:17Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: noor.siddiqui, action: verify_mfa, target: okta-verify, metadata: { outcome: FAILURE, reason: Push challenge timed out, factor: OKTA_VERIFY_PUSH, ip: 203.0.113.61 } }
  - { id: e020, timestamp: '2026-09-15T09:45:21Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: noor.siddiqui, action: verify_mfa, target: okta-verify, metadata: { outcome: FAILURE, reason: Push challenge timed out, factor: OKTA_VERIFY_PUSH, ip: 203.0.113.61 } }
  - { id: e021, timestamp: '2026-09-15T09:46:25Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: noor.siddiqui, action: verify_mfa, target: okta-verify, metadata: { outcome: FAILURE, reason: Push challenge timed out, factor: OKTA_VERIFY_PUSH, ip: 203.0.113.61 } }
  - { id: e022, timestamp: '2026-09-15T09:47:29Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: noor.siddiqui, action: verify_mfa, target: okta-verify, metadata: { outcome: FAILURE, reason: Push challenge timed out, factor: OKTA_VERIFY_PUSH, ip: 203.0.113.61 } }
  - { id: e023, timestamp: '2026-09-15T09:48:40Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: noor.siddiqui, action: verify_mfa, target: okta-verify, metadata: { outcome: SUCCESS, factor: OKTA_VERIFY_PUSH, ip: 203.0.113.61 } }
  - { id: e024, timestamp: '2026-09-15T09:48:44Z', source: okta, event_type: user.authentication.sso, actor: noor.siddiqui, action: sso, target: Corporate VPN, metadata: { outcome: SUCCESS, ip: 203.0.113.61 } }
  - { id: e025, timestamp: '2026-09-15T10:09:32Z', source: okta, event_type: system.import.complete, actor: hr-sync, action: import_users, target: Workday, metadata: { outcome: SUCCESS, updated: 2 } }
  - { id: e026, timestamp: '2026-09-15T10:11:26Z', source: okta, event_type: user.authentication.sso, actor: viktor.hristov, action: sso, target: Zoom, metadata: { ip: 203.0.113.236, outcome: SUCCESS } }
  - { id: e027, timestamp: '2026-09-15T10:25:01Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: greta.lindqvist, action: verify_mfa, target: okta-verify, metadata: { ip: 192.0.2.10, outcome: SUCCESS, factor: OKTA_VERIFY_PUSH } }
  - { id: e028, timestamp: '2026-09-15T10:46:00Z', source: okta, event_type: system.import.complete, actor: hr-sync, action: import_users, target: Workday, metadata: { outcome: SUCCESS, updated: 1 } }
  - { id: e029, timestamp: '2026-09-15T11:05:15Z', source: okta, event_type: user.session.start, actor: greta.lindqvist, action: login, target: okta-dashboard, metadata: { ip: 192.0.2.10, outcome: FAILURE, device: LT-1796, reason: INVALID_CREDENTIALS } }
  - { id: e030, timestamp: '2026-09-15T11:05:25Z', source: okta, event_type: user.session.start, actor: greta.lindqvist, action: login, target: okta-dashboard, metadata: { ip: 192.0.2.10, outcome: SUCCESS, device: LT-1796 } }
  - { id: e031, timestamp: '2026-09-15T11:06:51Z', source: okta, event_type: user.authentication.sso, actor: viktor.hristov, action: sso, target: Zoom, metadata: { ip: 203.0.113.236, outcome: SUCCESS } }
  - { id: e032, timestamp: '2026-09-15T11:07:15Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: imani.walker, action: verify_mfa, target: okta-verify, metadata: { ip: 198.51.100.159, outcome: SUCCESS, factor: OKTA_VERIFY_PUSH } }

baseline:
  window_days: 90
  known_entities:
    actors: [greta.lindqvist, hr-sync, imani.walker, noor.siddiqui, viktor.hristov, yusuf.demir]
    sources: [okta]
    actor_hours:
      greta.lindqvist: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      imani.walker: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      noor.siddiqui: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      viktor.hristov: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      yusuf.demir: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  usual_addresses:
    greta.lindqvist: [192.0.2.10, 203.0.113.202]
    imani.walker: [192.0.2.10, 198.51.100.159]
    noor.siddiqui: [192.0.2.10, 198.51.100.171]
    viktor.hristov: [192.0.2.10, 203.0.113.236]
    yusuf.demir: [192.0.2.10, 203.0.113.196]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'okta:system.import.complete:hr-sync': 1254
    'okta:user.authentication.auth_via_mfa:greta.lindqvist': 110
    'okta:user.authentication.auth_via_mfa:imani.walker': 93
    'okta:user.authentication.auth_via_mfa:noor.siddiqui': 57
    'okta:user.authentication.auth_via_mfa:viktor.hristov': 181
    'okta:user.authentication.auth_via_mfa:yusuf.demir': 108
    'okta:user.authentication.sso:greta.lindqvist': 77
    'okta:user.authentication.sso:imani.walker': 110
    'okta:user.authentication.sso:noor.siddiqui': 135
    'okta:user.authentication.sso:viktor.hristov': 354
    'okta:user.session.start:greta.lindqvist': 106
    'okta:user.session.start:imani.walker': 91
    'okta:user.session.start:noor.siddiqui': 51
    'okta:user.session.start:viktor.hristov': 89
    'okta:user.session.start:yusuf.demir': 143
  relationships:
    'greta.lindqvist:Zoom': { count: 77, first_seen: '2026-06-19', last_seen: '2026-09-11' }
    'greta.lindqvist:okta-dashboard': { count: 106, first_seen: '2026-06-27', last_seen: '2026-09-11' }
    'greta.lindqvist:okta-verify': { count: 110, first_seen: '2026-06-23', last_seen: '2026-09-11' }
    'hr-sync:Workday': { count: 1254, first_seen: '2026-06-24', last_seen: '2026-09-11' }
    'imani.walker:Confluence': { count: 110, first_seen: '2026-06-24', last_seen: '2026-09-11' }
    'imani.walker:okta-dashboard': { count: 91, first_seen: '2026-06-22', last_seen: '2026-09-14' }
    'imani.walker:okta-verify': { count: 93, first_seen: '2026-06-23', last_seen: '2026-09-11' }
    'noor.siddiqui:Corporate VPN': { count: 58, first_seen: '2026-06-18', last_seen: '2026-09-11' }
    'noor.siddiqui:Expenses': { count: 77, first_seen: '2026-06-21', last_seen: '2026-09-11' }
    'noor.siddiqui:okta-dashboard': { count: 51, first_seen: '2026-06-26', last_seen: '2026-09-11' }
    'noor.siddiqui:okta-verify': { count: 57, first_seen: '2026-06-28', last_seen: '2026-09-11' }
    'viktor.hristov:Workday': { count: 100, first_seen: '2026-06-21', last_seen: '2026-09-11' }
    'viktor.hristov:Zoom': { count: 254, first_seen: '2026-06-17', last_seen: '2026-09-14' }
    'viktor.hristov:okta-dashboard': { count: 89, first_seen: '2026-06-21', last_seen: '2026-09-11' }
    'viktor.hristov:okta-verify': { count: 181, first_seen: '2026-06-27', last_seen: '2026-09-14' }
    'yusuf.demir:okta-dashboard': { count: 143, first_seen: '2026-06-28', last_seen: '2026-09-11' }
    'yusuf.demir:okta-verify': { count: 108, first_seen: '2026-06-21', last_seen: '2026-09-11' }
