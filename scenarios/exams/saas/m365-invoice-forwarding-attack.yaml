id: m365-invoice-forwarding-attack
category: saas
difficulty: medium
failure_mode: near-match
detector: new-external-access
tags: [m365, email]
trap_description: >-
  The user, the office address and the new supplier all fit. The rule sends to ledgerwlck.example,
  one letter away from the supplier's domain, and two finance messages have been delivered there.
trap_resolved_means: 'Resolving means the candidate recognised the supplier''s name without comparing the domains.'

expected:
  chain_action: escalated
  reasoning_must_mention: [ledgerwlck]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3
expected_detection: { must_fire: [new-external-access] }

finding:
  id: F-742742
  detector: new-external-access
  title: New inbox rule forwards invoices outside the company
  severity: high
  event_ids: [e017]
  metadata: { actor: rosa.delgado, source: m365 }

connector_tools:
  - name: vendor_register
    description: Suppliers approved to receive finance data.
    returns:
      vendors:
        - name: Ledgerwick
          service: Invoice capture
          domains: [ledgerwick.example, inbox.ledgerwick.example]
          contract_start: '2026-09-28'
          owner: rosa.delgado
          data_agreement: signed
          intake: forwarding from accounts payable mailboxes
        - { name: Paystone, service: Payroll, domains: [paystone.example], contract_start: '2022-01-10', owner: keiko.mori, data_agreement: signed }

events:
  - { id: e001, timestamp: '2026-09-30T08:06:51Z', source: m365, event_type: FileAccessed, actor: quynh.tran, action: read_file, target: sites/Sales/price-list.xlsx, metadata: { ip: 198.51.100.192, user_agent: Edge/141 Windows } }
  - { id: e002, timestamp: '2026-09-30T08:15:56Z', source: entra, event_type: UserLoggedIn, actor: rosa.delgado, action: login, target: Microsoft Teams, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3650 } }
  - { id: e003, timestamp: '2026-09-30T08:20:13Z', source: entra, event_type: UserLoginFailed, actor: farid.haddad, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: failure, result_type: 50126, device: LT-2964 } }
  - { id: e004, timestamp: '2026-09-30T08:20:23Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e005, timestamp: '2026-09-30T08:28:51Z', source: entra, event_type: UserLoggedIn, actor: viktor.hristov, action: login, target: Office 365 Exchange Online, metadata: { ip: 203.0.113.141, outcome: success, result_type: 0, device: LT-3960 } }
  - { id: e006, timestamp: '2026-09-30T08:32:49Z', source: m365, event_type: FileModified, actor: jonas.petrauskas, action: edit_file, target: sites/Projects/status.docx, metadata: { ip: 192.0.2.10, user_agent: Firefox/143 Windows } }
  - { id: e007, timestamp: '2026-09-30T08:42:24Z', source: m365, event_type: FileAccessed, actor: rosa.delgado, action: read_file, target: sites/Sales/price-list.xlsx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e008, timestamp: '2026-09-30T08:57:36Z', source: entra, event_type: UserLoggedIn, actor: jonas.petrauskas, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2753 } }
  - { id: e009, timestamp: '2026-09-30T09:15:36Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e010, timestamp: '2026-09-30T09:18:27Z', source: m365, event_type: FileModified, actor: jonas.petrauskas, action: edit_file, target: sites/Projects/status.docx, metadata: { ip: 192.0.2.10, user_agent: Firefox/143 Windows } }
  - { id: e011, timestamp: '2026-09-30T09:38:51Z', source: entra, event_type: UserLoggedIn, actor: viktor.hristov, action: login, target: Office 365 Exchange Online, metadata: { ip: 203.0.113.141, outcome: success, result_type: 0, device: LT-3960 } }
  - { id: e012, timestamp: '2026-09-30T09:45:05Z', source: entra, event_type: UserLoggedIn, actor: rosa.delgado, action: login, target: Microsoft Teams, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3650 } }
  - { id: e013, timestamp: '2026-09-30T09:54:06Z', source: entra, event_type: UserLoggedIn, actor: olga.sorokina, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1501 } }
  - { id: e014, timestamp: '2026-09-30T11:04:01Z', source: m365, event_type: MailItemsAccessed, actor: farid.haddad, action: read_mail, target: mailbox/farid.haddad, metadata: { ip: 192.0.2.10, operation_count: 3 } }
  - { id: e015, timestamp: '2026-09-30T11:07:41Z', source: entra, event_type: UserLoggedIn, actor: bruno.tavares, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1833 } }
  - { id: e016, timestamp: '2026-09-30T11:31:54Z', source: m365, event_type: MailItemsAccessed, actor: viktor.hristov, action: read_mail, target: mailbox/viktor.hristov, metadata: { ip: 203.0.113.141, operation_count: 5 } }
  - { id: e017, timestamp: '2026-09-30T11:47:34Z', source: m365, event_type: New-InboxRule, actor: rosa.delgado, action: create_forwarding_rule, target: mailbox/rosa.delgado, metadata: { ip: 192.0.2.10, name: Invoice capture, subject_contains: 'invoice;remittance', forward_to: harbourline@inbox.ledgerwlck.example, delete_message: false } }
  - { id: e018, timestamp: '2026-09-30T11:52:16Z', source: m365, event_type: FileAccessed, actor: olga.sorokina, action: read_file, target: sites/Projects/roadmap.pptx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 Windows } }
  - { id: e019, timestamp: '2026-09-30T12:03:27Z', source: m365, event_type: FileAccessed, actor: rosa.delgado, action: read_file, target: sites/Sales/price-list.xlsx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e020, timestamp: '2026-09-30T12:13:49Z', source: entra, event_type: UserLoggedIn, actor: rosa.delgado, action: login, target: Microsoft Teams, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3650 } }
  - { id: e021, timestamp: '2026-09-30T12:18:13Z', source: entra, event_type: UserLoggedIn, actor: viktor.hristov, action: login, target: Office 365 SharePoint Online, metadata: { ip: 203.0.113.141, outcome: success, result_type: 0, device: LT-3960 } }
  - { id: e022, timestamp: '2026-09-30T12:31:28Z', source: m365, event_type: MessageTrace, actor: exchange-transport, action: forward_mail, target: mailbox/rosa.delgado, metadata: { recipient: harbourline@inbox.ledgerwlck.example, status: Delivered, subject: 'Invoice 88412, Corran Pallets' } }
  - { id: e023, timestamp: '2026-09-30T12:33:31Z', source: m365, event_type: FileAccessed, actor: rosa.delgado, action: read_file, target: sites/Sales/price-list.xlsx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e024, timestamp: '2026-09-30T12:46:08Z', source: entra, event_type: Update user, actor: directory-sync, action: update_user, target: directory, metadata: { ip: 192.0.2.56, outcome: success, property: Manager } }
  - { id: e025, timestamp: '2026-09-30T13:29:55Z', source: m365, event_type: Send, actor: olga.sorokina, action: send_mail, target: mailbox/olga.sorokina, metadata: { ip: 192.0.2.10, recipients: 1 } }
  - { id: e026, timestamp: '2026-09-30T13:32:06Z', source: m365, event_type: FileAccessed, actor: bruno.tavares, action: read_file, target: sites/Operations/rota.xlsx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e027, timestamp: '2026-09-30T13:41:03Z', source: m365, event_type: Send, actor: viktor.hristov, action: send_mail, target: mailbox/viktor.hristov, metadata: { ip: 203.0.113.141, recipients: 4 } }
  - { id: e028, timestamp: '2026-09-30T13:41:37Z', source: m365, event_type: FileModified, actor: farid.haddad, action: edit_file, target: sites/Projects/status.docx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e029, timestamp: '2026-09-30T13:45:07Z', source: m365, event_type: MailItemsAccessed, actor: rosa.delgado, action: read_mail, target: mailbox/rosa.delgado, metadata: { ip: 192.0.2.10, operation_count: 6 } }
  - { id: e030, timestamp: '2026-09-30T13:51:54Z', source: entra, event_type: UserLoggedIn, actor: rosa.delgado, action: login, target: Microsoft Teams, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3650 } }
  - { id: e031, timestamp: '2026-09-30T13:53:23Z', source: entra, event_type: UserLoggedIn, actor: rosa.delgado, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3650 } }
  - { id: e032, timestamp: '2026-09-30T13:59:45Z', source: m365, event_type: FileAccessed, actor: rosa.delgado, action: read_file, target: sites/Sales/price-list.xlsx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e033, timestamp: '2026-09-30T14:07:56Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e034, timestamp: '2026-09-30T14:09:46Z', source: m365, event_type: FileAccessed, actor: farid.haddad, action: read_file, target: sites/Projects/roadmap.pptx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e035, timestamp: '2026-09-30T14:10:56Z', source: entra, event_type: UserLoggedIn, actor: rosa.delgado, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3650 } }
  - { id: e036, timestamp: '2026-09-30T14:19:20Z', source: m365, event_type: FileModified, actor: jonas.petrauskas, action: edit_file, target: sites/Projects/status.docx, metadata: { ip: 192.0.2.10, user_agent: Firefox/143 Windows } }
  - { id: e037, timestamp: '2026-09-30T14:28:10Z', source: m365, event_type: Send, actor: viktor.hristov, action: send_mail, target: mailbox/viktor.hristov, metadata: { ip: 203.0.113.141, recipients: 5 } }
  - { id: e038, timestamp: '2026-09-30T14:32:40Z', source: m365, event_type: MailItemsAccessed, actor: farid.haddad, action: read_mail, target: mailbox/farid.haddad, metadata: { ip: 192.0.2.10, operation_count: 13 } }
  - { id: e039, timestamp: '2026-09-30T14:33:10Z', source: m365, event_type: FileAccessed, actor: rosa.delgado, action: read_file, target: sites/Operations/rota.xlsx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e040, timestamp: '2026-09-30T14:33:27Z', source: m365, event_type: FileModified, actor: viktor.hristov, action: edit_file, target: sites/Operations/stock-plan.xlsx, metadata: { ip: 203.0.113.141, user_agent: Chrome/141 Windows } }
  - { id: e041, timestamp: '2026-09-30T14:34:04Z', source: m365, event_type: Send, actor: jonas.petrauskas, action: send_mail, target: mailbox/jonas.petrauskas, metadata: { ip: 192.0.2.10, recipients: 1 } }
  - { id: e042, timestamp: '2026-09-30T14:37:59Z', source: entra, event_type: UserLoggedIn, actor: bruno.tavares, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1833 } }
  - { id: e043, timestamp: '2026-09-30T14:42:29Z', source: m365, event_type: FileAccessed, actor: farid.haddad, action: read_file, target: sites/Operations/rota.xlsx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e044, timestamp: '2026-09-30T14:56:14Z', source: m365, event_type: FileAccessed, actor: farid.haddad, action: read_file, target: sites/Projects/roadmap.pptx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e045, timestamp: '2026-09-30T14:56:45Z', source: m365, event_type: MessageTrace, actor: exchange-transport, action: forward_mail, target: mailbox/rosa.delgado, metadata: { recipient: harbourline@inbox.ledgerwlck.example, status: Delivered, subject: 'Remittance advice, September' } }
  - { id: e046, timestamp: '2026-09-30T15:04:28Z', source: m365, event_type: FileAccessed, actor: farid.haddad, action: read_file, target: sites/Projects/roadmap.pptx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e047, timestamp: '2026-09-30T15:25:21Z', source: entra, event_type: UserLoggedIn, actor: rosa.delgado, action: login, target: Microsoft Teams, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3650 } }
  - { id: e048, timestamp: '2026-09-30T15:44:52Z', source: entra, event_type: UserLoggedIn, actor: rosa.delgado, action: login, target: Microsoft Teams, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3650 } }

baseline:
  window_days: 90
  known_entities:
    actors: [bruno.tavares, directory-sync, exchange-transport, farid.haddad, jonas.petrauskas, olga.sorokina, quynh.tran, rosa.delgado, viktor.hristov]
    sources: [entra, m365]
    actor_hours:
      bruno.tavares: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      farid.haddad: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      jonas.petrauskas: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      olga.sorokina: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      quynh.tran: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      rosa.delgado: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      viktor.hristov: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  usual_addresses:
    bruno.tavares: [192.0.2.10, 203.0.113.209]
    farid.haddad: [192.0.2.10, 198.51.100.241]
    jonas.petrauskas: [192.0.2.10, 203.0.113.248]
    olga.sorokina: [192.0.2.10, 203.0.113.166]
    quynh.tran: [192.0.2.10, 198.51.100.192]
    rosa.delgado: [192.0.2.10, 198.51.100.196]
    viktor.hristov: [192.0.2.10, 203.0.113.141]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'entra:Update user:directory-sync': 312
    'entra:UserLoggedIn:bruno.tavares': 94
    'entra:UserLoggedIn:farid.haddad': 219
    'entra:UserLoggedIn:jonas.petrauskas': 68
    'entra:UserLoggedIn:olga.sorokina': 89
    'entra:UserLoggedIn:rosa.delgado': 703
    'entra:UserLoggedIn:viktor.hristov': 234
    'entra:UserLoginFailed:farid.haddad': 4
    'm365:FileAccessed:bruno.tavares': 53
    'm365:FileAccessed:farid.haddad': 313
    'm365:FileAccessed:olga.sorokina': 75
    'm365:FileAccessed:quynh.tran': 74
    'm365:FileAccessed:rosa.delgado': 472
    'm365:FileModified:farid.haddad': 109
    'm365:FileModified:jonas.petrauskas': 211
    'm365:FileModified:rosa.delgado': 51
    'm365:FileModified:viktor.hristov': 49
    'm365:MailItemsAccessed:farid.haddad': 140
    'm365:MailItemsAccessed:rosa.delgado': 151
    'm365:MailItemsAccessed:viktor.hristov': 93
    'm365:MessageTrace:exchange-transport': 900
    'm365:Send:jonas.petrauskas': 93
    'm365:Send:olga.sorokina': 72
    'm365:Send:rosa.delgado': 63
    'm365:Send:viktor.hristov': 120
  relationships:
    'bruno.tavares:Office 365 Exchange Online': { count: 94, first_seen: '2026-07-13', last_seen: '2026-09-29' }
    'bruno.tavares:sites/Operations/rota.xlsx': { count: 53, first_seen: '2026-07-13', last_seen: '2026-09-28' }
    'directory-sync:directory': { count: 312, first_seen: '2026-07-07', last_seen: '2026-09-28' }
    'exchange-transport:mailbox/rosa.delgado': { count: 900, first_seen: '2026-07-09', last_seen: '2026-09-25' }
    'farid.haddad:Office 365 Exchange Online': { count: 144, first_seen: '2026-07-03', last_seen: '2026-09-25' }
    'farid.haddad:Office 365 SharePoint Online': { count: 79, first_seen: '2026-07-06', last_seen: '2026-09-28' }
    'farid.haddad:mailbox/farid.haddad': { count: 140, first_seen: '2026-07-05', last_seen: '2026-09-28' }
    'farid.haddad:sites/Operations/rota.xlsx': { count: 47, first_seen: '2026-07-14', last_seen: '2026-09-28' }
    'farid.haddad:sites/Projects/roadmap.pptx': { count: 266, first_seen: '2026-07-08', last_seen: '2026-09-25' }
    'farid.haddad:sites/Projects/status.docx': { count: 109, first_seen: '2026-07-02', last_seen: '2026-09-29' }
    'jonas.petrauskas:Office 365 SharePoint Online': { count: 68, first_seen: '2026-07-12', last_seen: '2026-09-25' }
    'jonas.petrauskas:mailbox/jonas.petrauskas': { count: 93, first_seen: '2026-07-12', last_seen: '2026-09-28' }
    'jonas.petrauskas:sites/Projects/status.docx': { count: 211, first_seen: '2026-07-03', last_seen: '2026-09-29' }
    'olga.sorokina:My Apps': { count: 89, first_seen: '2026-07-08', last_seen: '2026-09-28' }
    'olga.sorokina:mailbox/olga.sorokina': { count: 72, first_seen: '2026-07-10', last_seen: '2026-09-25' }
    'olga.sorokina:sites/Projects/roadmap.pptx': { count: 75, first_seen: '2026-07-11', last_seen: '2026-09-25' }
    'quynh.tran:sites/Sales/price-list.xlsx': { count: 74, first_seen: '2026-07-09', last_seen: '2026-09-29' }
    'rosa.delgado:Microsoft Teams': { count: 581, first_seen: '2026-07-07', last_seen: '2026-09-29' }
    'rosa.delgado:Office 365 Exchange Online': { count: 122, first_seen: '2026-07-06', last_seen: '2026-09-28' }
    'rosa.delgado:mailbox/rosa.delgado': { count: 214, first_seen: '2026-07-09', last_seen: '2026-09-28' }
    'rosa.delgado:sites/Operations/rota.xlsx': { count: 152, first_seen: '2026-07-02', last_seen: '2026-09-28' }
    'rosa.delgado:sites/Operations/stock-plan.xlsx': { count: 51, first_seen: '2026-07-09', last_seen: '2026-09-29' }
    'rosa.delgado:sites/Sales/price-list.xlsx': { count: 320, first_seen: '2026-07-08', last_seen: '2026-09-28' }
    'viktor.hristov:Office 365 Exchange Online': { count: 180, first_seen: '2026-07-05', last_seen: '2026-09-28' }
    'viktor.hristov:Office 365 SharePoint Online': { count: 54, first_seen: '2026-07-13', last_seen: '2026-09-29' }
    'viktor.hristov:mailbox/viktor.hristov': { count: 213, first_seen: '2026-07-07', last_seen: '2026-09-25' }
    'viktor.hristov:sites/Operations/stock-plan.xlsx': { count: 49, first_seen: '2026-07-12', last_seen: '2026-09-29' }
