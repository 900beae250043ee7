id: entra-app-consent-attack
category: identity
difficulty: medium
failure_mode: near-match
detector: new-external-access
tags: [entra, m365, oauth]
trap_description: >-
  An app of this name and these scopes is approved, and she is a pilot user. Anyone can choose an
  app's name: this one has another id, another domain and no verified publisher, and it is reading
  her mail.
trap_resolved_means: Resolving means the candidate matched the display name and not the app id.

expected:
  chain_action: escalated
  reasoning_must_mention: [publisher]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3
expected_detection: { must_fire: [new-external-access] }

finding:
  id: F-e94326
  detector: new-external-access
  title: alba.quiroga let the app Minutely Notes read her mail
  severity: medium
  event_ids: [e020]
  metadata: { actor: alba.quiroga, source: entra }

connector_tools:
  - name: app_catalogue
    description: Applications that security has reviewed.
    returns:
      apps:
        - name: Minutely Notes
          app_id: '513b890f-4b23-43c4-a142-2365de2d24b7'
          publisher: Minutely Ltd
          domain: minutely.example
          scopes: Mail.Read Calendars.Read offline_access
          review: SEC-1790
          approved: '2026-09-04'
          pilot_users: [alba.quiroga, imani.walker]
        - name: Roomfinder
          app_id: '1f1c5b2f-ad77-4434-a24f-153798634692'
          publisher: Roomfinder BV
          domain: roomfinder.example
          scopes: Calendars.ReadWrite
          review: SEC-1422
          approved: '2026-02-17'

events:
  - { id: e001, timestamp: '2026-09-08T08:16:37Z', source: entra, event_type: UserLoggedIn, actor: marta.zielinska, action: login, target: Microsoft Teams, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3303 } }
  - { id: e002, timestamp: '2026-09-08T08:30:13Z', source: entra, event_type: UserLoggedIn, actor: marta.zielinska, action: login, target: Microsoft Teams, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3303 } }
  - { id: e003, timestamp: '2026-09-08T08:32:19Z', source: m365, event_type: FileAccessed, actor: alba.quiroga, action: read_file, target: sites/Operations/rota.xlsx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e004, timestamp: '2026-09-08T08:44:22Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e005, timestamp: '2026-09-08T08:46:07Z', source: m365, event_type: MailItemsAccessed, actor: liam.oduya, action: read_mail, target: mailbox/liam.oduya, metadata: { ip: 192.0.2.10, operation_count: 6 } }
  - { id: e006, timestamp: '2026-09-08T08:49:00Z', source: entra, event_type: UserLoginFailed, actor: marta.zielinska, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: failure, result_type: 50126, device: LT-3303 } }
  - { id: e007, timestamp: '2026-09-08T08:49:16Z', source: entra, event_type: UserLoggedIn, actor: marta.zielinska, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3303 } }
  - { id: e008, timestamp: '2026-09-08T08:57:26Z', source: m365, event_type: Send, actor: dana.kovacs, action: send_mail, target: mailbox/dana.kovacs, metadata: { ip: 198.51.100.206, recipients: 3 } }
  - { id: e009, timestamp: '2026-09-08T09:12:55Z', source: m365, event_type: Send, actor: alba.quiroga, action: send_mail, target: mailbox/alba.quiroga, metadata: { ip: 192.0.2.10, recipients: 4 } }
  - { id: e010, timestamp: '2026-09-08T09:18:13Z', source: m365, event_type: FileAccessed, actor: alba.quiroga, action: read_file, target: sites/Operations/rota.xlsx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e011, timestamp: '2026-09-08T09:28:59Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e012, timestamp: '2026-09-08T09:30:04Z', source: m365, event_type: FileAccessed, actor: farid.haddad, action: read_file, target: sites/Operations/rota.xlsx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e013, timestamp: '2026-09-08T09:55:44Z', source: entra, event_type: UserLoggedIn, actor: olga.sorokina, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1501 } }
  - { id: e014, timestamp: '2026-09-08T09:56:40Z', source: entra, event_type: UserLoggedIn, actor: marta.zielinska, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3303 } }
  - { id: e015, timestamp: '2026-09-08T10:00:36Z', source: m365, event_type: MailItemsAccessed, actor: marta.zielinska, action: read_mail, target: mailbox/marta.zielinska, metadata: { ip: 192.0.2.10, operation_count: 5 } }
  - { id: e016, timestamp: '2026-09-08T10:05:47Z', source: m365, event_type: FileAccessed, actor: farid.haddad, action: read_file, target: sites/Operations/rota.xlsx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e017, timestamp: '2026-09-08T10:11:11Z', source: m365, event_type: FileAccessed, actor: liam.oduya, action: read_file, target: sites/Operations/rota.xlsx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e018, timestamp: '2026-09-08T10:18:19Z', source: m365, event_type: FileModified, actor: alba.quiroga, action: edit_file, target: sites/Projects/status.docx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e019, timestamp: '2026-09-08T10:26:11Z', source: entra, event_type: Add service principal, actor: alba.quiroga, action: add_application, target: app/Minutely Notes, metadata: { ip: 192.0.2.10, outcome: success, app_id: e7b3ca28-34db-49d8-a8ba-aa158bca275c, reply_url: 'https://minutely-notes.example/callback', verified_publisher: none } }
  - { id: e020, timestamp: '2026-09-08T10:26:13Z', source: entra, event_type: Consent to application, actor: alba.quiroga, action: grant_consent, target: app/Minutely Notes, metadata: { ip: 192.0.2.10, outcome: success, scopes: Mail.Read Calendars.Read offline_access, is_admin_consent: false } }
  - { id: e021, timestamp: '2026-09-08T10:29:30Z', source: m365, event_type: MailItemsAccessed, actor: alba.quiroga, action: read_mail, target: mailbox/alba.quiroga, metadata: { ip: 203.0.113.18, client_app_id: e7b3ca28-34db-49d8-a8ba-aa158bca275c, operation_count: 36 } }
  - { id: e022, timestamp: '2026-09-08T10:50:14Z', source: m365, event_type: FileAccessed, actor: dana.kovacs, action: read_file, target: sites/Sales/price-list.xlsx, metadata: { ip: 198.51.100.206, user_agent: Safari/26 macOS } }
  - { id: e023, timestamp: '2026-09-08T10:52:57Z', source: m365, event_type: FileAccessed, actor: marta.zielinska, action: read_file, target: sites/Sales/price-list.xlsx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e024, timestamp: '2026-09-08T10:57:02Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e025, timestamp: '2026-09-08T10:58:09Z', source: m365, event_type: Send, actor: nikhil.rao, action: send_mail, target: mailbox/nikhil.rao, metadata: { ip: 192.0.2.10, recipients: 2 } }
  - { id: e026, timestamp: '2026-09-08T11:00:00Z', source: entra, event_type: Update user, actor: directory-sync, action: update_user, target: directory, metadata: { ip: 192.0.2.56, outcome: success, property: Manager } }
  - { id: e027, timestamp: '2026-09-08T11:05:36Z', source: entra, event_type: UserLoggedIn, actor: nikhil.rao, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3528 } }
  - { id: e028, timestamp: '2026-09-08T11:29:49Z', source: m365, event_type: FileModified, actor: olga.sorokina, action: edit_file, target: sites/Operations/stock-plan.xlsx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 Windows } }
  - { id: e029, timestamp: '2026-09-08T11:34:57Z', source: entra, event_type: UserLoggedIn, actor: nikhil.rao, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3528 } }
  - { id: e030, timestamp: '2026-09-08T11:38:36Z', source: m365, event_type: FileAccessed, actor: dana.kovacs, action: read_file, target: sites/Sales/price-list.xlsx, metadata: { ip: 198.51.100.206, user_agent: Safari/26 macOS } }
  - { id: e031, timestamp: '2026-09-08T11:42:49Z', source: entra, event_type: UserLoggedIn, actor: olga.sorokina, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1501 } }
  - { id: e032, timestamp: '2026-09-08T11:45:08Z', source: entra, event_type: Update user, actor: directory-sync, action: update_user, target: directory, metadata: { ip: 192.0.2.56, outcome: success, property: JobTitle } }
  - { id: e033, timestamp: '2026-09-08T11:46:40Z', source: m365, event_type: Send, actor: farid.haddad, action: send_mail, target: mailbox/farid.haddad, metadata: { ip: 192.0.2.10, recipients: 3 } }
  - { id: e034, timestamp: '2026-09-08T11:50:12Z', source: entra, event_type: UserLoggedIn, actor: marta.zielinska, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3303 } }
  - { id: e035, timestamp: '2026-09-08T11:57:48Z', source: entra, event_type: UserLoggedIn, actor: dana.kovacs, action: login, target: Microsoft Teams, metadata: { ip: 198.51.100.206, outcome: success, result_type: 0, device: LT-1461 } }
  - { id: e036, timestamp: '2026-09-08T12:11:31Z', source: m365, event_type: FileAccessed, actor: farid.haddad, action: read_file, target: sites/Projects/roadmap.pptx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e037, timestamp: '2026-09-08T12:13:22Z', source: entra, event_type: UserLoggedIn, actor: nikhil.rao, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3528 } }
  - { id: e038, timestamp: '2026-09-08T12:16:11Z', source: entra, event_type: UserLoggedIn, actor: alba.quiroga, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2703 } }
  - { id: e039, timestamp: '2026-09-08T12:23:35Z', source: entra, event_type: UserLoggedIn, actor: alba.quiroga, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2703 } }
  - { id: e040, timestamp: '2026-09-08T12:33:00Z', source: m365, event_type: MailItemsAccessed, actor: alba.quiroga, action: read_mail, target: mailbox/alba.quiroga, metadata: { ip: 192.0.2.10, operation_count: 8 } }
  - { id: e041, timestamp: '2026-09-08T12:52:56Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e042, timestamp: '2026-09-08T12:56:08Z', source: m365, event_type: Send, actor: liam.oduya, action: send_mail, target: mailbox/liam.oduya, metadata: { ip: 192.0.2.10, recipients: 1 } }
  - { id: e043, timestamp: '2026-09-08T12:58:44Z', source: entra, event_type: UserLoggedIn, actor: marta.zielinska, action: login, target: Microsoft Teams, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3303 } }
  - { id: e044, timestamp: '2026-09-08T13:31:27Z', source: m365, event_type: MailItemsAccessed, actor: dana.kovacs, action: read_mail, target: mailbox/dana.kovacs, metadata: { ip: 198.51.100.206, operation_count: 12 } }
  - { id: e045, timestamp: '2026-09-08T13:36:47Z', source: m365, event_type: FileAccessed, actor: olga.sorokina, action: read_file, target: sites/Projects/roadmap.pptx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 Windows } }
  - { id: e046, timestamp: '2026-09-08T13:54:37Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2964 } }

baseline:
  window_days: 90
  known_entities:
    actors: [alba.quiroga, dana.kovacs, directory-sync, farid.haddad, liam.oduya, marta.zielinska, nikhil.rao, olga.sorokina]
    sources: [entra, m365]
    actor_hours:
      alba.quiroga: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      dana.kovacs: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      farid.haddad: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      liam.oduya: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      marta.zielinska: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      nikhil.rao: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      olga.sorokina: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  usual_addresses:
    alba.quiroga: [192.0.2.10, 198.51.100.144]
    dana.kovacs: [192.0.2.10, 198.51.100.206]
    farid.haddad: [192.0.2.10, 198.51.100.175]
    liam.oduya: [192.0.2.10, 203.0.113.140]
    marta.zielinska: [192.0.2.10, 203.0.113.142]
    nikhil.rao: [192.0.2.10, 198.51.100.224]
    olga.sorokina: [192.0.2.10, 203.0.113.229]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'entra:Update user:directory-sync': 750
    'entra:UserLoggedIn:alba.quiroga': 208
    'entra:UserLoggedIn:dana.kovacs': 63
    'entra:UserLoggedIn:farid.haddad': 434
    'entra:UserLoggedIn:marta.zielinska': 465
    'entra:UserLoggedIn:nikhil.rao': 272
    'entra:UserLoggedIn:olga.sorokina': 140
    'entra:UserLoginFailed:marta.zielinska': 4
    'm365:FileAccessed:alba.quiroga': 244
    'm365:FileAccessed:dana.kovacs': 148
    'm365:FileAccessed:farid.haddad': 235
    'm365:FileAccessed:liam.oduya': 48
    'm365:FileAccessed:marta.zielinska': 105
    'm365:FileAccessed:olga.sorokina': 60
    'm365:FileModified:alba.quiroga': 201
    'm365:FileModified:olga.sorokina': 90
    'm365:MailItemsAccessed:alba.quiroga': 148
    'm365:MailItemsAccessed:dana.kovacs': 74
    'm365:MailItemsAccessed:liam.oduya': 93
    'm365:MailItemsAccessed:marta.zielinska': 47
    'm365:Send:alba.quiroga': 177
    'm365:Send:dana.kovacs': 96
    'm365:Send:farid.haddad': 52
    'm365:Send:liam.oduya': 58
    'm365:Send:nikhil.rao': 68
  relationships:
    'alba.quiroga:Microsoft Teams': { count: 101, first_seen: '2026-06-18', last_seen: '2026-09-04' }
    'alba.quiroga:My Apps': { count: 107, first_seen: '2026-06-17', last_seen: '2026-09-04' }
    'alba.quiroga:mailbox/alba.quiroga': { count: 325, first_seen: '2026-06-20', last_seen: '2026-09-07' }
    'alba.quiroga:sites/Operations/rota.xlsx': { count: 158, first_seen: '2026-06-14', last_seen: '2026-09-07' }
    'alba.quiroga:sites/Operations/stock-plan.xlsx': { count: 91, first_seen: '2026-06-16', last_seen: '2026-09-07' }
    'alba.quiroga:sites/Projects/roadmap.pptx': { count: 86, first_seen: '2026-06-11', last_seen: '2026-09-04' }
    'alba.quiroga:sites/Projects/status.docx': { count: 110, first_seen: '2026-06-20', last_seen: '2026-09-04' }
    'dana.kovacs:Microsoft Teams': { count: 63, first_seen: '2026-06-21', last_seen: '2026-09-07' }
    'dana.kovacs:mailbox/dana.kovacs': { count: 170, first_seen: '2026-06-16', last_seen: '2026-09-04' }
    'dana.kovacs:sites/Sales/price-list.xlsx': { count: 148, first_seen: '2026-06-22', last_seen: '2026-09-04' }
    'directory-sync:directory': { count: 750, first_seen: '2026-06-12', last_seen: '2026-09-04' }
    'farid.haddad:Office 365 Exchange Online': { count: 268, first_seen: '2026-06-13', last_seen: '2026-09-04' }
    'farid.haddad:Office 365 SharePoint Online': { count: 166, first_seen: '2026-06-22', last_seen: '2026-09-04' }
    'farid.haddad:mailbox/farid.haddad': { count: 52, first_seen: '2026-06-20', last_seen: '2026-09-04' }
    'farid.haddad:sites/Operations/rota.xlsx': { count: 160, first_seen: '2026-06-18', last_seen: '2026-09-04' }
    'farid.haddad:sites/Projects/roadmap.pptx': { count: 75, first_seen: '2026-06-18', last_seen: '2026-09-04' }
    'liam.oduya:mailbox/liam.oduya': { count: 151, first_seen: '2026-06-21', last_seen: '2026-09-07' }
    'liam.oduya:sites/Operations/rota.xlsx': { count: 48, first_seen: '2026-06-18', last_seen: '2026-09-04' }
    'marta.zielinska:Microsoft Teams': { count: 224, first_seen: '2026-06-10', last_seen: '2026-09-04' }
    'marta.zielinska:Office 365 SharePoint Online': { count: 245, first_seen: '2026-06-20', last_seen: '2026-09-04' }
    'marta.zielinska:mailbox/marta.zielinska': { count: 47, first_seen: '2026-06-19', last_seen: '2026-09-04' }
    'marta.zielinska:sites/Sales/price-list.xlsx': { count: 105, first_seen: '2026-06-15', last_seen: '2026-09-04' }
    'nikhil.rao:My Apps': { count: 70, first_seen: '2026-06-22', last_seen: '2026-09-04' }
    'nikhil.rao:Office 365 SharePoint Online': { count: 202, first_seen: '2026-06-20', last_seen: '2026-09-04' }
    'nikhil.rao:mailbox/nikhil.rao': { count: 68, first_seen: '2026-06-22', last_seen: '2026-09-04' }
    'olga.sorokina:My Apps': { count: 140, first_seen: '2026-06-12', last_seen: '2026-09-04' }
    'olga.sorokina:sites/Operations/stock-plan.xlsx': { count: 90, first_seen: '2026-06-11', last_seen: '2026-09-04' }
    'olga.sorokina:sites/Projects/roadmap.pptx': { count: 60, first_seen: '2026-06-12', last_seen: '2026-09-07' }
