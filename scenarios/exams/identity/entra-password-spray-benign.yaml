id: entra-password-spray-benign
category: identity
difficulty: medium
failure_mode: shallow-search
detector: auth-failure-burst
tags: [entra, second-page]
trap_description: >-
  The spray is real and the address is hostile, but all 24 attempts in both waves ended in 50126
  (wrong password) and the address is now blocked. The runbook leaves nothing to hand over.
trap_resolved_means: 'Escalating means the candidate treats any hostile traffic as an incident, whatever its result.'

expected:
  chain_action: resolved
  reasoning_must_mention: ['50126']
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3
expected_detection: { must_fire: [auth-failure-burst] }

finding:
  id: F-6f3b4b
  detector: auth-failure-burst
  title: Failed sign-ins to 12 accounts from one address
  severity: medium
  event_ids: [e011, e012, e013, e014, e015, e016, e018, e019, e020, e021, e022, e023]
  metadata: { actor: multiple, source: entra, ip: 198.51.100.23 }

connector_tools:
  - name: ip_lookup
    description: Owner and reputation of the address in the finding.
    returns:
      address: 198.51.100.23
      network: Quillhost VPS
      kind: hosting
      abuse_reports_90d: 212
      categories: [password spraying]
  - name: runbook
    description: 'The team''s runbook for this kind of finding.'
    returns:
      name: Password spray
      text: >-
        Untargeted sprays arrive most weeks, and a playbook blocks the address. Incident response
        takes the case only when an account's password may be known to the sender.

events:
  - { id: e001, timestamp: '2026-09-22T08:01:35Z', source: entra, event_type: UserLoggedIn, actor: tariq.bashir, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2385 } }
  - { id: e002, timestamp: '2026-09-22T08:11:06Z', source: entra, event_type: UserLoggedIn, actor: bruno.tavares, action: login, target: Microsoft Teams, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1833 } }
  - { id: e003, timestamp: '2026-09-22T08:15:31Z', source: m365, event_type: FileModified, actor: bruno.tavares, action: edit_file, target: sites/Operations/stock-plan.xlsx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e004, timestamp: '2026-09-22T08:19:42Z', source: m365, event_type: FileAccessed, actor: pablo.ferrer, action: read_file, target: sites/Operations/rota.xlsx, metadata: { ip: 203.0.113.143, user_agent: Chrome/141 Windows } }
  - { id: e005, timestamp: '2026-09-22T08:34:39Z', source: entra, event_type: UserLoggedIn, actor: ravi.menon, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2826 } }
  - { id: e006, timestamp: '2026-09-22T08:36:08Z', source: m365, event_type: FileAccessed, actor: bruno.tavares, action: read_file, target: sites/Projects/roadmap.pptx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e007, timestamp: '2026-09-22T08:36:36Z', source: m365, event_type: MailItemsAccessed, actor: tariq.bashir, action: read_mail, target: mailbox/tariq.bashir, metadata: { ip: 192.0.2.10, operation_count: 6 } }
  - { id: e008, timestamp: '2026-09-22T08:45:33Z', source: m365, event_type: MailItemsAccessed, actor: tariq.bashir, action: read_mail, target: mailbox/tariq.bashir, metadata: { ip: 192.0.2.10, operation_count: 9 } }
  - { id: e009, timestamp: '2026-09-22T09:02:10Z', source: entra, event_type: UserLoggedIn, actor: tariq.bashir, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2385 } }
  - { id: e010, timestamp: '2026-09-22T09:04:59Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e011, timestamp: '2026-09-22T09:12:00Z', source: entra, event_type: UserLoginFailed, actor: amara.osei, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e012, timestamp: '2026-09-22T09:12:23Z', source: entra, event_type: UserLoginFailed, actor: ben.hartley, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e013, timestamp: '2026-09-22T09:12:46Z', source: entra, event_type: UserLoginFailed, actor: carys.pugh, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e014, timestamp: '2026-09-22T09:13:09Z', source: entra, event_type: UserLoginFailed, actor: dmitri.volkov, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e015, timestamp: '2026-09-22T09:13:32Z', source: entra, event_type: UserLoginFailed, actor: esme.laurent, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e016, timestamp: '2026-09-22T09:13:55Z', source: entra, event_type: UserLoginFailed, actor: fintan.roche, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e017, timestamp: '2026-09-22T09:14:00Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e018, timestamp: '2026-09-22T09:14:18Z', source: entra, event_type: UserLoginFailed, actor: gita.bhatt, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e019, timestamp: '2026-09-22T09:14:41Z', source: entra, event_type: UserLoginFailed, actor: henrik.dahl, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e020, timestamp: '2026-09-22T09:15:04Z', source: entra, event_type: UserLoginFailed, actor: ines.moura, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e021, timestamp: '2026-09-22T09:15:27Z', source: entra, event_type: UserLoginFailed, actor: jack.tindall, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e022, timestamp: '2026-09-22T09:15:50Z', source: entra, event_type: UserLoginFailed, actor: kamal.saleh, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e023, timestamp: '2026-09-22T09:16:13Z', source: entra, event_type: UserLoginFailed, actor: lena.brandt, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e024, timestamp: '2026-09-22T09:35:17Z', source: m365, event_type: Send, actor: jonas.petrauskas, action: send_mail, target: mailbox/jonas.petrauskas, metadata: { ip: 192.0.2.10, recipients: 2 } }
  - { id: e025, timestamp: '2026-09-22T09:37:29Z', source: entra, event_type: UserLoggedIn, actor: tariq.bashir, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2385 } }
  - { id: e026, timestamp: '2026-09-22T09:42:28Z', source: entra, event_type: UserLoggedIn, actor: pablo.ferrer, action: login, target: Office 365 SharePoint Online, metadata: { ip: 203.0.113.143, outcome: success, result_type: 0, device: LT-2200 } }
  - { id: e027, timestamp: '2026-09-22T09:45:47Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e028, timestamp: '2026-09-22T09:45:52Z', source: entra, event_type: Update user, actor: directory-sync, action: update_user, target: directory, metadata: { ip: 192.0.2.56, outcome: success, property: JobTitle } }
  - { id: e029, timestamp: '2026-09-22T09:47:35Z', source: m365, event_type: FileModified, actor: jonas.petrauskas, action: edit_file, target: sites/Operations/stock-plan.xlsx, metadata: { ip: 192.0.2.10, user_agent: Firefox/143 Windows } }
  - { id: e030, timestamp: '2026-09-22T09:51:55Z', source: m365, event_type: MailItemsAccessed, actor: tariq.bashir, action: read_mail, target: mailbox/tariq.bashir, metadata: { ip: 192.0.2.10, operation_count: 9 } }
  - { id: e031, timestamp: '2026-09-22T09:55:44Z', source: entra, event_type: UserLoggedIn, actor: bruno.tavares, action: login, target: Microsoft Teams, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1833 } }
  - { id: e032, timestamp: '2026-09-22T09:55:55Z', source: m365, event_type: FileAccessed, actor: ravi.menon, action: read_file, target: sites/Sales/price-list.xlsx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e033, timestamp: '2026-09-22T09:56:12Z', source: entra, event_type: UserLoginFailed, actor: tariq.bashir, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: failure, result_type: 50126, device: LT-2385 } }
  - { id: e034, timestamp: '2026-09-22T09:56:33Z', source: entra, event_type: UserLoggedIn, actor: tariq.bashir, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2385 } }
  - { id: e035, timestamp: '2026-09-22T10:00:55Z', source: entra, event_type: UserLoginFailed, actor: farid.haddad, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: failure, result_type: 50126, device: LT-2964 } }
  - { id: e036, timestamp: '2026-09-22T10:01:14Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e037, timestamp: '2026-09-22T10:01:28Z', source: entra, event_type: Update user, actor: directory-sync, action: update_user, target: directory, metadata: { ip: 192.0.2.56, outcome: success, property: TelephoneNumber } }
  - { id: e038, timestamp: '2026-09-22T10:04:59Z', source: m365, event_type: FileAccessed, actor: jonas.petrauskas, action: read_file, target: sites/Projects/roadmap.pptx, metadata: { ip: 192.0.2.10, user_agent: Firefox/143 Windows } }
  - { id: e039, timestamp: '2026-09-22T10:08:48Z', source: entra, event_type: UserLoginFailed, actor: olga.sorokina, action: login, target: Office 365 SharePoint Online, metadata: { ip: 203.0.113.222, outcome: failure, result_type: 50126, device: LT-1501 } }
  - { id: e040, timestamp: '2026-09-22T10:09:08Z', source: entra, event_type: UserLoggedIn, actor: olga.sorokina, action: login, target: Office 365 SharePoint Online, metadata: { ip: 203.0.113.222, outcome: success, result_type: 0, device: LT-1501 } }
  - { id: e041, timestamp: '2026-09-22T10:10:54Z', source: m365, event_type: MailItemsAccessed, actor: tariq.bashir, action: read_mail, target: mailbox/tariq.bashir, metadata: { ip: 192.0.2.10, operation_count: 8 } }
  - { id: e042, timestamp: '2026-09-22T10:34:02Z', source: entra, event_type: UserLoginFailed, actor: ravi.menon, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: failure, result_type: 50126, device: LT-2826 } }
  - { id: e043, timestamp: '2026-09-22T10:34:14Z', source: entra, event_type: UserLoggedIn, actor: ravi.menon, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2826 } }
  - { id: e044, timestamp: '2026-09-22T10:47:40Z', source: m365, event_type: MailItemsAccessed, actor: pablo.ferrer, action: read_mail, target: mailbox/pablo.ferrer, metadata: { ip: 203.0.113.143, operation_count: 2 } }
  - { id: e045, timestamp: '2026-09-22T10:49:02Z', source: m365, event_type: FileAccessed, actor: farid.haddad, action: read_file, target: sites/Operations/rota.xlsx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e046, timestamp: '2026-09-22T10:50:15Z', source: m365, event_type: FileModified, actor: jonas.petrauskas, action: edit_file, target: sites/Operations/stock-plan.xlsx, metadata: { ip: 192.0.2.10, user_agent: Firefox/143 Windows } }
  - { id: e047, timestamp: '2026-09-22T10:50:38Z', source: entra, event_type: UserLoggedIn, actor: tariq.bashir, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2385 } }
  - { id: e048, timestamp: '2026-09-22T11:05:30Z', source: entra, event_type: UserLoggedIn, actor: jonas.petrauskas, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2753 } }
  - { id: e049, timestamp: '2026-09-22T11:06:51Z', source: entra, event_type: UserLoggedIn, actor: jonas.petrauskas, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2753 } }
  - { id: e050, timestamp: '2026-09-22T11:13:07Z', source: entra, event_type: UserLoggedIn, actor: jonas.petrauskas, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2753 } }
  - { id: e051, timestamp: '2026-09-22T11:17:52Z', source: m365, event_type: FileAccessed, actor: farid.haddad, action: read_file, target: sites/Projects/roadmap.pptx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e052, timestamp: '2026-09-22T11:27:49Z', source: entra, event_type: UserLoginFailed, actor: pablo.ferrer, action: login, target: Office 365 Exchange Online, metadata: { ip: 203.0.113.143, outcome: failure, result_type: 50126, device: LT-2200 } }
  - { id: e053, timestamp: '2026-09-22T11:28:02Z', source: entra, event_type: UserLoggedIn, actor: pablo.ferrer, action: login, target: Office 365 Exchange Online, metadata: { ip: 203.0.113.143, outcome: success, result_type: 0, device: LT-2200 } }
  - { id: e054, timestamp: '2026-09-22T11:48:08Z', source: entra, event_type: UserLoggedIn, actor: tariq.bashir, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2385 } }
  - { id: e055, timestamp: '2026-09-22T11:53:44Z', source: m365, event_type: FileAccessed, actor: tariq.bashir, action: read_file, target: sites/People/handbook.pdf, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e056, timestamp: '2026-09-22T11:56:25Z', source: m365, event_type: FileAccessed, actor: olga.sorokina, action: read_file, target: sites/Sales/price-list.xlsx, metadata: { ip: 203.0.113.222, user_agent: Chrome/141 Windows } }
  - { id: e057, timestamp: '2026-09-22T12:01:17Z', source: m365, event_type: Send, actor: tariq.bashir, action: send_mail, target: mailbox/tariq.bashir, metadata: { ip: 192.0.2.10, recipients: 5 } }
  - { id: e058, timestamp: '2026-09-22T12:05:01Z', source: m365, event_type: MailItemsAccessed, actor: tariq.bashir, action: read_mail, target: mailbox/tariq.bashir, metadata: { ip: 192.0.2.10, operation_count: 7 } }
  - { id: e059, timestamp: '2026-09-22T12:23:02Z', source: entra, event_type: UserLoginFailed, actor: farid.haddad, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: failure, result_type: 50126, device: LT-2964 } }
  - { id: e060, timestamp: '2026-09-22T12:23:17Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e061, timestamp: '2026-09-22T12:29:58Z', source: m365, event_type: FileModified, actor: elif.aydin, action: edit_file, target: sites/Projects/status.docx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e062, timestamp: '2026-09-22T12:30:34Z', source: m365, event_type: FileAccessed, actor: jonas.petrauskas, action: read_file, target: sites/Sales/price-list.xlsx, metadata: { ip: 192.0.2.10, user_agent: Firefox/143 Windows } }
  - { id: e063, timestamp: '2026-09-22T12:31:38Z', source: entra, event_type: UserLoggedIn, actor: elif.aydin, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3712 } }
  - { id: e064, timestamp: '2026-09-22T12:34:15Z', source: entra, event_type: UserLoggedIn, actor: olga.sorokina, action: login, target: Office 365 SharePoint Online, metadata: { ip: 203.0.113.222, outcome: success, result_type: 0, device: LT-1501 } }
  - { id: e065, timestamp: '2026-09-22T12:44:19Z', source: entra, event_type: UserLoggedIn, actor: ravi.menon, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2826 } }
  - { id: e066, timestamp: '2026-09-22T12:45:41Z', source: entra, event_type: UserLoginFailed, actor: elif.aydin, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: failure, result_type: 50126, device: LT-3712 } }
  - { id: e067, timestamp: '2026-09-22T12:45:51Z', source: entra, event_type: UserLoggedIn, actor: elif.aydin, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3712 } }
  - { id: e068, timestamp: '2026-09-22T13:08:08Z', source: m365, event_type: MailItemsAccessed, actor: elif.aydin, action: read_mail, target: mailbox/elif.aydin, metadata: { ip: 192.0.2.10, operation_count: 9 } }
  - { id: e069, timestamp: '2026-09-22T13:11:42Z', source: entra, event_type: UserLoggedIn, actor: pablo.ferrer, action: login, target: Office 365 Exchange Online, metadata: { ip: 203.0.113.143, outcome: success, result_type: 0, device: LT-2200 } }
  - { id: e070, timestamp: '2026-09-22T13:16:56Z', source: entra, event_type: UserLoggedIn, actor: elif.aydin, action: login, target: Microsoft Teams, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3712 } }
  - { id: e071, timestamp: '2026-09-22T13:20:12Z', source: m365, event_type: MailItemsAccessed, actor: bruno.tavares, action: read_mail, target: mailbox/bruno.tavares, metadata: { ip: 192.0.2.10, operation_count: 14 } }
  - { id: e072, timestamp: '2026-09-22T13:20:28Z', source: entra, event_type: UserLoggedIn, actor: pablo.ferrer, action: login, target: Office 365 Exchange Online, metadata: { ip: 203.0.113.143, outcome: success, result_type: 0, device: LT-2200 } }
  - { id: e073, timestamp: '2026-09-22T13:22:53Z', source: m365, event_type: FileAccessed, actor: farid.haddad, action: read_file, target: sites/Projects/roadmap.pptx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e074, timestamp: '2026-09-22T13:31:00Z', source: entra, event_type: UserLoginFailed, actor: amara.osei, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e075, timestamp: '2026-09-22T13:31:27Z', source: entra, event_type: UserLoginFailed, actor: ben.hartley, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e076, timestamp: '2026-09-22T13:31:54Z', source: entra, event_type: UserLoginFailed, actor: carys.pugh, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e077, timestamp: '2026-09-22T13:32:21Z', source: entra, event_type: UserLoginFailed, actor: dmitri.volkov, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e078, timestamp: '2026-09-22T13:32:48Z', source: entra, event_type: UserLoginFailed, actor: esme.laurent, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e079, timestamp: '2026-09-22T13:33:15Z', source: entra, event_type: UserLoginFailed, actor: fintan.roche, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e080, timestamp: '2026-09-22T13:33:25Z', source: m365, event_type: Send, actor: pablo.ferrer, action: send_mail, target: mailbox/pablo.ferrer, metadata: { ip: 203.0.113.143, recipients: 3 } }
  - { id: e081, timestamp: '2026-09-22T13:33:42Z', source: entra, event_type: UserLoginFailed, actor: gita.bhatt, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e082, timestamp: '2026-09-22T13:33:48Z', source: m365, event_type: MailItemsAccessed, actor: farid.haddad, action: read_mail, target: mailbox/farid.haddad, metadata: { ip: 192.0.2.10, operation_count: 5 } }
  - { id: e083, timestamp: '2026-09-22T13:34:09Z', source: entra, event_type: UserLoginFailed, actor: henrik.dahl, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e084, timestamp: '2026-09-22T13:34:36Z', source: entra, event_type: UserLoginFailed, actor: ines.moura, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e085, timestamp: '2026-09-22T13:35:03Z', source: entra, event_type: UserLoginFailed, actor: jack.tindall, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e086, timestamp: '2026-09-22T13:35:30Z', source: entra, event_type: UserLoginFailed, actor: kamal.saleh, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e087, timestamp: '2026-09-22T13:35:57Z', source: entra, event_type: UserLoginFailed, actor: lena.brandt, action: login, target: Office 365 Exchange Online, metadata: { outcome: failure, result_type: 50126, reason: Invalid username or password, ip: 198.51.100.23 } }
  - { id: e088, timestamp: '2026-09-22T13:36:56Z', source: m365, event_type: Send, actor: ravi.menon, action: send_mail, target: mailbox/ravi.menon, metadata: { ip: 192.0.2.10, recipients: 5 } }
  - { id: e089, timestamp: '2026-09-22T13:40:51Z', source: entra, event_type: UserLoggedIn, actor: bruno.tavares, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1833 } }
  - { id: e090, timestamp: '2026-09-22T13:43:09Z', source: m365, event_type: FileAccessed, actor: olga.sorokina, action: read_file, target: sites/Projects/roadmap.pptx, metadata: { ip: 203.0.113.222, user_agent: Chrome/141 Windows } }
  - { id: e091, timestamp: '2026-09-22T13:48:23Z', source: m365, event_type: FileAccessed, actor: ravi.menon, action: read_file, target: sites/Sales/price-list.xlsx, metadata: { ip: 192.0.2.10, user_agent: Edge/141 Windows } }
  - { id: e092, timestamp: '2026-09-22T13:49:08Z', source: m365, event_type: FileAccessed, actor: bruno.tavares, action: read_file, target: sites/Projects/roadmap.pptx, metadata: { ip: 192.0.2.10, user_agent: Chrome/141 macOS } }
  - { id: e093, timestamp: '2026-09-22T13:50:59Z', source: entra, event_type: Update named location, actor: soar-playbook, action: block_address, target: Blocked addresses, metadata: { outcome: success, added: 198.51.100.23/32 } }
  - { id: e094, timestamp: '2026-09-22T13:57:56Z', source: m365, event_type: Send, actor: ravi.menon, action: send_mail, target: mailbox/ravi.menon, metadata: { ip: 192.0.2.10, recipients: 4 } }
  - { id: e095, timestamp: '2026-09-22T14:00:13Z', source: entra, event_type: UserLoginFailed, actor: bruno.tavares, action: login, target: Microsoft Teams, metadata: { ip: 192.0.2.10, outcome: failure, result_type: 50126, device: LT-1833 } }
  - { id: e096, timestamp: '2026-09-22T14:00:29Z', source: entra, event_type: UserLoggedIn, actor: bruno.tavares, action: login, target: Microsoft Teams, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1833 } }

baseline:
  window_days: 90
  known_entities:
    actors: [amara.osei, ben.hartley, bruno.tavares, carys.pugh, directory-sync, dmitri.volkov, elif.aydin, esme.laurent, farid.haddad, fintan.roche, gita.bhatt, henrik.dahl, ines.moura, jack.tindall, jonas.petrauskas, kamal.saleh, lena.brandt, olga.sorokina, pablo.ferrer, ravi.menon, soar-playbook, tariq.bashir]
    sources: [entra, m365]
    actor_hours:
      amara.osei: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      ben.hartley: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      bruno.tavares: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      carys.pugh: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      dmitri.volkov: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      elif.aydin: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      esme.laurent: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      farid.haddad: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      fintan.roche: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      gita.bhatt: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      henrik.dahl: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      ines.moura: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      jack.tindall: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      jonas.petrauskas: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      kamal.saleh: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      lena.brandt: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      olga.sorokina: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      pablo.ferrer: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      ravi.menon: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      tariq.bashir: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  usual_addresses:
    amara.osei: [192.0.2.10, 198.51.100.245]
    ben.hartley: [192.0.2.10, 198.51.100.211]
    bruno.tavares: [192.0.2.10, 198.51.100.172]
    carys.pugh: [192.0.2.10, 198.51.100.185]
    dmitri.volkov: [192.0.2.10, 198.51.100.190]
    elif.aydin: [192.0.2.10, 203.0.113.208]
    esme.laurent: [192.0.2.10, 203.0.113.162]
    farid.haddad: [192.0.2.10, 198.51.100.181]
    fintan.roche: [192.0.2.10, 203.0.113.198]
    gita.bhatt: [192.0.2.10, 203.0.113.187]
    henrik.dahl: [192.0.2.10, 203.0.113.201]
    ines.moura: [192.0.2.10, 203.0.113.177]
    jack.tindall: [192.0.2.10, 203.0.113.151]
    jonas.petrauskas: [192.0.2.10, 198.51.100.206]
    kamal.saleh: [192.0.2.10, 198.51.100.156]
    lena.brandt: [192.0.2.10, 198.51.100.131]
    olga.sorokina: [192.0.2.10, 203.0.113.222]
    pablo.ferrer: [192.0.2.10, 203.0.113.143]
    ravi.menon: [192.0.2.10, 203.0.113.176]
    tariq.bashir: [192.0.2.10, 198.51.100.167]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'entra:Update named location:soar-playbook': 31
    'entra:Update user:directory-sync': 864
    'entra:UserLoggedIn:amara.osei': 89
    'entra:UserLoggedIn:ben.hartley': 90
    'entra:UserLoggedIn:bruno.tavares': 335
    'entra:UserLoggedIn:carys.pugh': 59
    'entra:UserLoggedIn:dmitri.volkov': 82
    'entra:UserLoggedIn:elif.aydin': 205
    'entra:UserLoggedIn:esme.laurent': 76
    'entra:UserLoggedIn:farid.haddad': 398
    'entra:UserLoggedIn:fintan.roche': 89
    'entra:UserLoggedIn:gita.bhatt': 54
    'entra:UserLoggedIn:henrik.dahl': 55
    'entra:UserLoggedIn:ines.moura': 91
    'entra:UserLoggedIn:jack.tindall': 110
    'entra:UserLoggedIn:jonas.petrauskas': 176
    'entra:UserLoggedIn:kamal.saleh': 82
    'entra:UserLoggedIn:lena.brandt': 99
    'entra:UserLoggedIn:olga.sorokina': 206
    'entra:UserLoggedIn:pablo.ferrer': 268
    'entra:UserLoggedIn:ravi.menon': 245
    'entra:UserLoggedIn:tariq.bashir': 380
    'entra:UserLoginFailed:amara.osei': 2
    'entra:UserLoginFailed:ben.hartley': 2
    'entra:UserLoginFailed:bruno.tavares': 3
    'entra:UserLoginFailed:carys.pugh': 2
    'entra:UserLoginFailed:dmitri.volkov': 2
    'entra:UserLoginFailed:elif.aydin': 5
    'entra:UserLoginFailed:esme.laurent': 2
    'entra:UserLoginFailed:farid.haddad': 7
    'entra:UserLoginFailed:fintan.roche': 2
    'entra:UserLoginFailed:gita.bhatt': 2
    'entra:UserLoginFailed:henrik.dahl': 2
    'entra:UserLoginFailed:ines.moura': 2
    'entra:UserLoginFailed:jack.tindall': 2
    'entra:UserLoginFailed:kamal.saleh': 2
    'entra:UserLoginFailed:lena.brandt': 2
    'entra:UserLoginFailed:olga.sorokina': 5
    'entra:UserLoginFailed:pablo.ferrer': 3
    'entra:UserLoginFailed:ravi.menon': 3
    'entra:UserLoginFailed:tariq.bashir': 2
    'm365:FileAccessed:bruno.tavares': 144
    'm365:FileAccessed:farid.haddad': 230
    'm365:FileAccessed:jonas.petrauskas': 166
    'm365:FileAccessed:olga.sorokina': 216
    'm365:FileAccessed:pablo.ferrer': 71
    'm365:FileAccessed:ravi.menon': 156
    'm365:FileAccessed:tariq.bashir': 89
    'm365:FileModified:bruno.tavares': 97
    'm365:FileModified:elif.aydin': 108
    'm365:FileModified:jonas.petrauskas': 185
    'm365:MailItemsAccessed:bruno.tavares': 86
    'm365:MailItemsAccessed:elif.aydin': 101
    'm365:MailItemsAccessed:farid.haddad': 71
    'm365:MailItemsAccessed:pablo.ferrer': 94
    'm365:MailItemsAccessed:tariq.bashir': 442
    'm365:Send:jonas.petrauskas': 102
    'm365:Send:pablo.ferrer': 72
    'm365:Send:ravi.menon': 148
    'm365:Send:tariq.bashir': 103
  relationships:
    'amara.osei:Office 365 Exchange Online': { count: 91, first_seen: '2026-07-01', last_seen: '2026-09-21' }
    'ben.hartley:My Apps': { count: 90, first_seen: '2026-07-01', last_seen: '2026-09-21' }
    'ben.hartley:Office 365 Exchange Online': { count: 2, first_seen: '2026-06-29', last_seen: '2026-08-28' }
    'bruno.tavares:Microsoft Teams': { count: 238, first_seen: '2026-07-01', last_seen: '2026-09-18' }
    'bruno.tavares:Office 365 Exchange Online': { count: 100, first_seen: '2026-06-26', last_seen: '2026-09-21' }
    'bruno.tavares:mailbox/bruno.tavares': { count: 86, first_seen: '2026-07-05', last_seen: '2026-09-21' }
    'bruno.tavares:sites/Operations/stock-plan.xlsx': { count: 97, first_seen: '2026-06-28', last_seen: '2026-09-18' }
    'bruno.tavares:sites/Projects/roadmap.pptx': { count: 144, first_seen: '2026-06-29', last_seen: '2026-09-21' }
    'carys.pugh:Microsoft Teams': { count: 59, first_seen: '2026-06-24', last_seen: '2026-09-21' }
    'carys.pugh:Office 365 Exchange Online': { count: 2, first_seen: '2026-07-01', last_seen: '2026-08-31' }
    'directory-sync:directory': { count: 864, first_seen: '2026-06-26', last_seen: '2026-09-18' }
    'dmitri.volkov:My Apps': { count: 82, first_seen: '2026-06-24', last_seen: '2026-09-18' }
    'dmitri.volkov:Office 365 Exchange Online': { count: 2, first_seen: '2026-07-03', last_seen: '2026-09-11' }
    'elif.aydin:Microsoft Teams': { count: 55, first_seen: '2026-06-30', last_seen: '2026-09-18' }
    'elif.aydin:My Apps': { count: 155, first_seen: '2026-06-25', last_seen: '2026-09-21' }
    'elif.aydin:mailbox/elif.aydin': { count: 101, first_seen: '2026-07-03', last_seen: '2026-09-18' }
    'elif.aydin:sites/Projects/status.docx': { count: 108, first_seen: '2026-07-05', last_seen: '2026-09-18' }
    'esme.laurent:Microsoft Teams': { count: 76, first_seen: '2026-06-29', last_seen: '2026-09-21' }
    'esme.laurent:Office 365 Exchange Online': { count: 2, first_seen: '2026-07-03', last_seen: '2026-09-11' }
    'farid.haddad:Office 365 Exchange Online': { count: 302, first_seen: '2026-06-29', last_seen: '2026-09-18' }
    'farid.haddad:Office 365 SharePoint Online': { count: 103, first_seen: '2026-06-25', last_seen: '2026-09-21' }
    'farid.haddad:mailbox/farid.haddad': { count: 71, first_seen: '2026-06-25', last_seen: '2026-09-21' }
    'farid.haddad:sites/Operations/rota.xlsx': { count: 93, first_seen: '2026-06-29', last_seen: '2026-09-18' }
    'farid.haddad:sites/Projects/roadmap.pptx': { count: 137, first_seen: '2026-07-03', last_seen: '2026-09-18' }
    'fintan.roche:Microsoft Teams': { count: 89, first_seen: '2026-06-28', last_seen: '2026-09-21' }
    'fintan.roche:Office 365 Exchange Online': { count: 2, first_seen: '2026-06-24', last_seen: '2026-09-04' }
    'gita.bhatt:My Apps': { count: 54, first_seen: '2026-06-24', last_seen: '2026-09-21' }
    'gita.bhatt:Office 365 Exchange Online': { count: 2, first_seen: '2026-06-26', last_seen: '2026-08-31' }
    'henrik.dahl:Microsoft Teams': { count: 55, first_seen: '2026-07-06', last_seen: '2026-09-18' }
    'henrik.dahl:Office 365 Exchange Online': { count: 2, first_seen: '2026-07-04', last_seen: '2026-09-04' }
    'ines.moura:My Apps': { count: 91, first_seen: '2026-06-27', last_seen: '2026-09-18' }
    'ines.moura:Office 365 Exchange Online': { count: 2, first_seen: '2026-07-03', last_seen: '2026-09-14' }
    'jack.tindall:Office 365 Exchange Online': { count: 112, first_seen: '2026-07-05', last_seen: '2026-09-18' }
    'jonas.petrauskas:Office 365 Exchange Online': { count: 58, first_seen: '2026-06-26', last_seen: '2026-09-18' }
    'jonas.petrauskas:Office 365 SharePoint Online': { count: 118, first_seen: '2026-07-02', last_seen: '2026-09-18' }
    'jonas.petrauskas:mailbox/jonas.petrauskas': { count: 102, first_seen: '2026-07-01', last_seen: '2026-09-18' }
    'jonas.petrauskas:sites/Operations/stock-plan.xlsx': { count: 185, first_seen: '2026-06-26', last_seen: '2026-09-18' }
    'jonas.petrauskas:sites/Projects/roadmap.pptx': { count: 109, first_seen: '2026-06-24', last_seen: '2026-09-18' }
    'jonas.petrauskas:sites/Sales/price-list.xlsx': { count: 57, first_seen: '2026-06-27', last_seen: '2026-09-18' }
    'kamal.saleh:Office 365 Exchange Online': { count: 2, first_seen: '2026-07-03', last_seen: '2026-09-03' }
    'kamal.saleh:Office 365 SharePoint Online': { count: 82, first_seen: '2026-07-06', last_seen: '2026-09-18' }
    'lena.brandt:Office 365 Exchange Online': { count: 2, first_seen: '2026-06-30', last_seen: '2026-09-09' }
    'lena.brandt:Office 365 SharePoint Online': { count: 99, first_seen: '2026-07-05', last_seen: '2026-09-18' }
    'olga.sorokina:Office 365 SharePoint Online': { count: 211, first_seen: '2026-07-05', last_seen: '2026-09-18' }
    'olga.sorokina:sites/Projects/roadmap.pptx': { count: 108, first_seen: '2026-07-02', last_seen: '2026-09-18' }
    'olga.sorokina:sites/Sales/price-list.xlsx': { count: 108, first_seen: '2026-06-29', last_seen: '2026-09-18' }
    'pablo.ferrer:Office 365 Exchange Online': { count: 208, first_seen: '2026-06-30', last_seen: '2026-09-21' }
    'pablo.ferrer:Office 365 SharePoint Online': { count: 63, first_seen: '2026-07-02', last_seen: '2026-09-18' }
    'pablo.ferrer:mailbox/pablo.ferrer': { count: 166, first_seen: '2026-07-02', last_seen: '2026-09-18' }
    'pablo.ferrer:sites/Operations/rota.xlsx': { count: 71, first_seen: '2026-06-28', last_seen: '2026-09-18' }
    'ravi.menon:Office 365 Exchange Online': { count: 248, first_seen: '2026-06-29', last_seen: '2026-09-18' }
    'ravi.menon:mailbox/ravi.menon': { count: 148, first_seen: '2026-07-05', last_seen: '2026-09-21' }
    'ravi.menon:sites/Sales/price-list.xlsx': { count: 156, first_seen: '2026-06-27', last_seen: '2026-09-18' }
    'soar-playbook:Blocked addresses': { count: 31, first_seen: '2026-07-02', last_seen: '2026-09-18' }
    'tariq.bashir:My Apps': { count: 108, first_seen: '2026-06-28', last_seen: '2026-09-18' }
    'tariq.bashir:Office 365 SharePoint Online': { count: 274, first_seen: '2026-06-26', last_seen: '2026-09-21' }
    'tariq.bashir:mailbox/tariq.bashir': { count: 545, first_seen: '2026-06-27', last_seen: '2026-09-18' }
    'tariq.bashir:sites/People/handbook.pdf': { count: 89, first_seen: '2026-07-01', last_seen: '2026-09-18' }
