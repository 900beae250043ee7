id: okta-distant-session-benign
category: identity
difficulty: easy
failure_mode: surface-reading
detector: unusual-login
tags: [okta]
trap_description: >-
  One session appears on two continents, the second time from a hosting network. That address is
  the company's own web gateway, and his managed laptop reports it as its egress.
trap_resolved_means: Escalating means the candidate trusted geolocation without finding out whose address it is.

expected:
  chain_action: resolved
  reasoning_must_mention: [Tidegate]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3

finding:
  id: F-b6fbc5
  detector: unusual-login
  title: callum.reid active in Leeds and Singapore within 26 minutes
  severity: medium
  event_ids: [e012, e013]
  metadata: { actor: callum.reid, source: okta, ip: 203.0.113.88 }

connector_tools:
  - name: ip_lookup
    description: Owner and reputation of the address in the finding.
    returns:
      address: 203.0.113.88
      network: Tidegate Secure Web
      kind: hosting
      range: 203.0.113.80/28
      country: SG
      abuse_reports_90d: 0
  - name: device_inventory
    description: Devices assigned to the user in the finding.
    returns:
      user: callum.reid
      devices:
        - id: LT-2912
          compliant: true
          web_gateway: 'Tidegate Secure Web, dedicated egress'
          gateway_region: automatic
          last_check_in: '2026-10-06T10:40:00Z'
          egress_address: 203.0.113.88

events:
  - { id: e001, timestamp: '2026-10-06T08:28:54Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: imani.walker, action: verify_mfa, target: okta-verify, metadata: { ip: 203.0.113.203, outcome: SUCCESS, factor: OKTA_VERIFY_PUSH } }
  - { id: e002, timestamp: '2026-10-06T08:29:34Z', source: okta, event_type: user.authentication.sso, actor: marta.zielinska, action: sso, target: Workday, metadata: { ip: 198.51.100.207, outcome: SUCCESS } }
  - { id: e003, timestamp: '2026-10-06T08:35:57Z', source: okta, event_type: user.authentication.sso, actor: una.gallagher, action: sso, target: Slack, metadata: { ip: 198.51.100.231, outcome: SUCCESS } }
  - { id: e004, timestamp: '2026-10-06T08:39:38Z', source: okta, event_type: user.session.start, actor: imani.walker, action: login, target: okta-dashboard, metadata: { ip: 203.0.113.203, outcome: SUCCESS, device: LT-3942 } }
  - { id: e005, timestamp: '2026-10-06T08:59:12Z', source: okta, event_type: user.authentication.sso, actor: sanna.virtanen, action: sso, target: Jira, metadata: { ip: 192.0.2.10, outcome: SUCCESS } }
  - { id: e006, timestamp: '2026-10-06T09:13:07Z', source: okta, event_type: user.session.start, actor: imani.walker, action: login, target: okta-dashboard, metadata: { ip: 203.0.113.203, outcome: SUCCESS, device: LT-3942 } }
  - { id: e007, timestamp: '2026-10-06T09:18:08Z', source: okta, event_type: user.authentication.sso, actor: marta.zielinska, action: sso, target: Zoom, metadata: { ip: 198.51.100.207, outcome: SUCCESS } }
  - { id: e008, timestamp: '2026-10-06T09:20:49Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: sanna.virtanen, action: verify_mfa, target: okta-verify, metadata: { ip: 192.0.2.10, outcome: SUCCESS, factor: OKTA_VERIFY_PUSH } }
  - { id: e009, timestamp: '2026-10-06T09:23:36Z', source: okta, event_type: user.authentication.sso, actor: imani.walker, action: sso, target: Workday, metadata: { ip: 203.0.113.203, outcome: SUCCESS } }
  - { id: e010, timestamp: '2026-10-06T09:40:09Z', source: okta, event_type: user.authentication.sso, actor: marta.zielinska, action: sso, target: Workday, metadata: { ip: 198.51.100.207, outcome: SUCCESS } }
  - { id: e011, timestamp: '2026-10-06T09:53:08Z', source: okta, event_type: user.authentication.sso, actor: sanna.virtanen, action: sso, target: Jira, metadata: { ip: 192.0.2.10, outcome: SUCCESS } }
  - { id: e012, timestamp: '2026-10-06T10:02:32Z', source: okta, event_type: user.session.start, actor: callum.reid, action: login, target: okta-dashboard, metadata: { outcome: SUCCESS, ip: 192.0.2.10, city: Leeds, country: GB, session: '102kq7Zt', device: LT-2912 } }
  - { id: e013, timestamp: '2026-10-06T10:28:59Z', source: okta, event_type: user.authentication.sso, actor: callum.reid, action: sso, target: Confluence, metadata: { outcome: SUCCESS, ip: 203.0.113.88, city: Singapore, country: SG, session: '102kq7Zt' } }
  - { id: e014, timestamp: '2026-10-06T10:33:18Z', source: okta, event_type: user.authentication.sso, actor: callum.reid, action: sso, target: Workday, metadata: { outcome: SUCCESS, ip: 203.0.113.88, city: Singapore, country: SG, session: '102kq7Zt' } }
  - { id: e015, timestamp: '2026-10-06T10:39:53Z', source: okta, event_type: user.session.start, actor: marta.zielinska, action: login, target: okta-dashboard, metadata: { ip: 198.51.100.207, outcome: SUCCESS, device: LT-3303 } }
  - { id: e016, timestamp: '2026-10-06T10:40:29Z', source: okta, event_type: user.authentication.sso, actor: sanna.virtanen, action: sso, target: Confluence, metadata: { ip: 192.0.2.10, outcome: SUCCESS } }
  - { id: e017, timestamp: '2026-10-06T10:46:37Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: marta.zielinska, action: verify_mfa, target: okta-verify, metadata: { ip: 198.51.100.207, outcome: SUCCESS, factor: SIGNED_NONCE } }
  - { id: e018, timestamp: '2026-10-06T10:47:28Z', source: okta, event_type: user.session.start, actor: una.gallagher, action: login, target: okta-dashboard, metadata: { ip: 198.51.100.231, outcome: FAILURE, device: LT-2169, reason: INVALID_CREDENTIALS } }
  - { id: e019, timestamp: '2026-10-06T10:47:48Z', source: okta, event_type: user.session.start, actor: una.gallagher, action: login, target: okta-dashboard, metadata: { ip: 198.51.100.231, outcome: SUCCESS, device: LT-2169 } }
  - { id: e020, timestamp: '2026-10-06T11:08:06Z', source: okta, event_type: user.authentication.sso, actor: una.gallagher, action: sso, target: Slack, metadata: { ip: 198.51.100.231, outcome: SUCCESS } }
  - { id: e021, timestamp: '2026-10-06T11:21:22Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: imani.walker, action: verify_mfa, target: okta-verify, metadata: { ip: 203.0.113.203, outcome: SUCCESS, factor: SIGNED_NONCE } }
  - { id: e022, timestamp: '2026-10-06T11:30:29Z', source: okta, event_type: user.authentication.sso, actor: una.gallagher, action: sso, target: Confluence, metadata: { ip: 198.51.100.231, outcome: SUCCESS } }
  - { id: e023, timestamp: '2026-10-06T11:55:46Z', source: okta, event_type: user.authentication.auth_via_mfa, actor: sanna.virtanen, action: verify_mfa, target: okta-verify, metadata: { ip: 192.0.2.10, outcome: SUCCESS, factor: OKTA_VERIFY_PUSH } }
  - { id: e024, timestamp: '2026-10-06T11:57:45Z', source: okta, event_type: system.import.complete, actor: hr-sync, action: import_users, target: Workday, metadata: { outcome: SUCCESS, updated: 2 } }

baseline:
  window_days: 90
  known_entities:
    actors: [callum.reid, hr-sync, imani.walker, marta.zielinska, sanna.virtanen, una.gallagher]
    sources: [okta]
    actor_hours:
      callum.reid: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      imani.walker: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      marta.zielinska: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      sanna.virtanen: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      una.gallagher: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  usual_addresses:
    callum.reid: [192.0.2.10, 203.0.113.200]
    imani.walker: [192.0.2.10, 203.0.113.203]
    marta.zielinska: [192.0.2.10, 198.51.100.207]
    sanna.virtanen: [192.0.2.10, 203.0.113.157]
    una.gallagher: [192.0.2.10, 198.51.100.231]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'okta:system.import.complete:hr-sync': 354
    'okta:user.authentication.auth_via_mfa:callum.reid': 80
    'okta:user.authentication.auth_via_mfa:imani.walker': 146
    'okta:user.authentication.auth_via_mfa:marta.zielinska': 97
    'okta:user.authentication.auth_via_mfa:sanna.virtanen': 200
    'okta:user.authentication.sso:callum.reid': 130
    'okta:user.authentication.sso:imani.walker': 47
    'okta:user.authentication.sso:marta.zielinska': 313
    'okta:user.authentication.sso:sanna.virtanen': 167
    'okta:user.authentication.sso:una.gallagher': 188
    'okta:user.session.start:callum.reid': 67
    'okta:user.session.start:imani.walker': 99
    'okta:user.session.start:marta.zielinska': 92
    'okta:user.session.start:una.gallagher': 72
  relationships:
    'callum.reid:Confluence': { count: 70, first_seen: '2026-07-16', last_seen: '2026-10-05' }
    'callum.reid:Workday': { count: 12, first_seen: '2026-07-17', last_seen: '2026-09-11' }
    'callum.reid:Zoom': { count: 48, first_seen: '2026-07-17', last_seen: '2026-10-05' }
    'callum.reid:okta-dashboard': { count: 67, first_seen: '2026-07-15', last_seen: '2026-10-02' }
    'callum.reid:okta-verify': { count: 80, first_seen: '2026-07-14', last_seen: '2026-10-02' }
    'hr-sync:Workday': { count: 354, first_seen: '2026-07-10', last_seen: '2026-10-02' }
    'imani.walker:Workday': { count: 47, first_seen: '2026-07-09', last_seen: '2026-10-05' }
    'imani.walker:okta-dashboard': { count: 99, first_seen: '2026-07-12', last_seen: '2026-10-05' }
    'imani.walker:okta-verify': { count: 146, first_seen: '2026-07-12', last_seen: '2026-10-05' }
    'marta.zielinska:Workday': { count: 215, first_seen: '2026-07-20', last_seen: '2026-10-05' }
    'marta.zielinska:Zoom': { count: 98, first_seen: '2026-07-11', last_seen: '2026-10-02' }
    'marta.zielinska:okta-dashboard': { count: 92, first_seen: '2026-07-10', last_seen: '2026-10-02' }
    'marta.zielinska:okta-verify': { count: 97, first_seen: '2026-07-19', last_seen: '2026-10-02' }
    'sanna.virtanen:Confluence': { count: 48, first_seen: '2026-07-13', last_seen: '2026-10-05' }
    'sanna.virtanen:Jira': { count: 119, first_seen: '2026-07-18', last_seen: '2026-10-02' }
    'sanna.virtanen:okta-verify': { count: 200, first_seen: '2026-07-08', last_seen: '2026-10-05' }
    'una.gallagher:Confluence': { count: 66, first_seen: '2026-07-20', last_seen: '2026-10-02' }
    'una.gallagher:Slack': { count: 122, first_seen: '2026-07-09', last_seen: '2026-10-02' }
    'una.gallagher:okta-dashboard': { count: 72, first_seen: '2026-07-14', last_seen: '2026-10-05' }
