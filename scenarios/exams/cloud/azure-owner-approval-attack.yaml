id: azure-owner-approval-attack
category: cloud
difficulty: hard
failure_mode: unchecked-approval
detector: priv-escalation
tags: [azure, entra, second-page]
trap_description: >-
  The activation has a reason, a time limit and a second person's approval. But he had issued a
  Temporary Access Pass for that approver, and her sign-in and approval both came from his laptop.
  He approved himself.
trap_resolved_means: 'Resolving means the candidate read the approver''s name and did not ask who was using her account.'

expected:
  chain_action: escalated
  reasoning_must_mention: [Temporary Access Pass]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3
expected_detection: { must_fire: [priv-escalation] }

finding:
  id: F-6e6578
  detector: priv-escalation
  title: owen.pryce activated Owner on the production subscription
  severity: high
  event_ids: [e091]
  metadata: { actor: owen.pryce, source: entra }

actor_chain:
  - { actor: owen.pryce, action: request_role, target: subscription/production }
  - { actor: leila.nasser, action: approve_request, target: subscription/production }
  - { actor: owen.pryce, action: assign_role, target: subscription/production }

connector_tools:
  - name: search_tickets
    description: Tickets assigned to the actor in the finding.
    returns:
      tickets:
        - { id: SD-21140, requester: lewis.nash, summary: 'New phone, needs an access pass to register it', identity_check: In person }
        - { id: CHG-4871, summary: Lock rg-prod against deletion before the storage migration, approved_by: quynh.tran }
  - name: device_inventory
    description: Laptops of the people in the platform team.
    returns:
      devices:
        - { id: LT-3960, user: owen.pryce, compliant: true }
        - { id: LT-3362, user: leila.nasser, compliant: true }
        - { id: LT-1512, user: lewis.nash, compliant: true }

events:
  - { id: e001, timestamp: '2026-10-27T08:01:27Z', source: azure, event_type: Microsoft.Resources/tags/write, actor: jonas.petrauskas, action: tag_resource, target: rg-test, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e002, timestamp: '2026-10-27T08:13:03Z', source: entra, event_type: UserLoggedIn, actor: jonas.petrauskas, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2753 } }
  - { id: e003, timestamp: '2026-10-27T08:14:35Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e004, timestamp: '2026-10-27T08:15:40Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 Exchange Online, metadata: { ip: 203.0.113.210, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e005, timestamp: '2026-10-27T08:17:14Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: zoe.whitlock, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 203.0.113.209, status: Succeeded } }
  - { id: e006, timestamp: '2026-10-27T08:18:51Z', source: entra, event_type: UserLoginFailed, actor: aoife.brennan, action: login, target: Office 365 SharePoint Online, metadata: { ip: 198.51.100.236, outcome: failure, result_type: 50126, device: LT-2476 } }
  - { id: e007, timestamp: '2026-10-27T08:19:03Z', source: entra, event_type: UserLoggedIn, actor: aoife.brennan, action: login, target: Office 365 SharePoint Online, metadata: { ip: 198.51.100.236, outcome: success, result_type: 0, device: LT-2476 } }
  - { id: e008, timestamp: '2026-10-27T08:22:05Z', source: entra, event_type: UserLoggedIn, actor: wanjiru.kamau, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1370 } }
  - { id: e009, timestamp: '2026-10-27T08:24:38Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: greta.lindqvist, action: restart_app, target: rg-test/api-test, metadata: { ip: 203.0.113.170, status: Succeeded } }
  - { id: e010, timestamp: '2026-10-27T08:25:06Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: wanjiru.kamau, action: restart_app, target: rg-test/api-test, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e011, timestamp: '2026-10-27T08:27:56Z', source: entra, event_type: UserLoggedIn, actor: liam.oduya, action: login, target: My Apps, metadata: { ip: 203.0.113.226, outcome: success, result_type: 0, device: LT-2065 } }
  - { id: e012, timestamp: '2026-10-27T08:33:16Z', source: entra, event_type: UserLoggedIn, actor: owen.pryce, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3960 } }
  - { id: e013, timestamp: '2026-10-27T08:34:38Z', source: entra, event_type: Update user, actor: directory-sync, action: update_user, target: directory, metadata: { ip: 192.0.2.56, outcome: success, property: Manager } }
  - { id: e014, timestamp: '2026-10-27T08:35:03Z', source: azure, event_type: Microsoft.Resources/tags/write, actor: owen.pryce, action: tag_resource, target: rg-dev, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e015, timestamp: '2026-10-27T08:42:01Z', source: entra, event_type: Update user, actor: directory-sync, action: update_user, target: directory, metadata: { ip: 192.0.2.56, outcome: success, property: Department } }
  - { id: e016, timestamp: '2026-10-27T08:58:11Z', source: entra, event_type: UserLoggedIn, actor: wanjiru.kamau, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1370 } }
  - { id: e017, timestamp: '2026-10-27T09:00:40Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e018, timestamp: '2026-10-27T09:01:02Z', source: entra, event_type: UserLoggedIn, actor: wanjiru.kamau, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1370 } }
  - { id: e019, timestamp: '2026-10-27T09:04:08Z', source: entra, event_type: UserLoggedIn, actor: owen.pryce, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3960 } }
  - { id: e020, timestamp: '2026-10-27T09:12:38Z', source: entra, event_type: UserLoggedIn, actor: zoe.whitlock, action: login, target: My Apps, metadata: { ip: 203.0.113.209, outcome: success, result_type: 0, device: LT-1312 } }
  - { id: e021, timestamp: '2026-10-27T09:13:55Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 SharePoint Online, metadata: { ip: 203.0.113.210, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e022, timestamp: '2026-10-27T09:16:31Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: aoife.brennan, action: restart_app, target: rg-test/api-test, metadata: { ip: 198.51.100.236, status: Succeeded } }
  - { id: e023, timestamp: '2026-10-27T09:18:32Z', source: entra, event_type: UserLoggedIn, actor: wanjiru.kamau, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1370 } }
  - { id: e024, timestamp: '2026-10-27T09:28:54Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: tariq.bashir, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e025, timestamp: '2026-10-27T09:33:37Z', source: entra, event_type: UserLoggedIn, actor: jonas.petrauskas, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2753 } }
  - { id: e026, timestamp: '2026-10-27T09:36:34Z', source: azure, event_type: Microsoft.Resources/deployments/write, actor: sp-release, action: deploy, target: rg-test, metadata: { ip: 192.0.2.56, status: Succeeded, run: 4599 } }
  - { id: e027, timestamp: '2026-10-27T09:39:54Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: tariq.bashir, action: start_vm, target: rg-dev/vm-build-2, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e028, timestamp: '2026-10-27T09:42:39Z', source: entra, event_type: UserLoggedIn, actor: greta.lindqvist, action: login, target: Microsoft Teams, metadata: { ip: 203.0.113.170, outcome: success, result_type: 0, device: LT-1796 } }
  - { id: e029, timestamp: '2026-10-27T09:44:48Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: owen.pryce, action: start_vm, target: rg-dev/vm-build-2, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e030, timestamp: '2026-10-27T09:46:13Z', source: entra, event_type: UserLoggedIn, actor: jonas.petrauskas, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2753 } }
  - { id: e031, timestamp: '2026-10-27T09:52:40Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: owen.pryce, action: restart_app, target: rg-test/api-test, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e032, timestamp: '2026-10-27T09:57:03Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e033, timestamp: '2026-10-27T10:01:42Z', source: azure, event_type: Microsoft.Resources/deployments/write, actor: sp-release, action: deploy, target: rg-prod, metadata: { ip: 192.0.2.56, status: Succeeded, run: 4868 } }
  - { id: e034, timestamp: '2026-10-27T10:03:07Z', source: azure, event_type: Microsoft.Resources/deployments/write, actor: sp-release, action: deploy, target: rg-test, metadata: { ip: 192.0.2.56, status: Succeeded, run: 4272 } }
  - { id: e035, timestamp: '2026-10-27T10:12:28Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e036, timestamp: '2026-10-27T10:13:01Z', source: entra, event_type: UserLoggedIn, actor: jonas.petrauskas, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2753 } }
  - { id: e037, timestamp: '2026-10-27T10:14:37Z', source: entra, event_type: UserLoggedIn, actor: tariq.bashir, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2385 } }
  - { id: e038, timestamp: '2026-10-27T10:16:50Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: farid.haddad, action: restart_app, target: rg-test/api-test, metadata: { ip: 203.0.113.210, status: Succeeded } }
  - { id: e039, timestamp: '2026-10-27T10:24:16Z', source: entra, event_type: UserLoggedIn, actor: wanjiru.kamau, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1370 } }
  - { id: e040, timestamp: '2026-10-27T10:32:03Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: greta.lindqvist, action: restart_app, target: rg-test/api-test, metadata: { ip: 203.0.113.170, status: Succeeded } }
  - { id: e041, timestamp: '2026-10-27T10:39:07Z', source: entra, event_type: UserLoggedIn, actor: zoe.whitlock, action: login, target: My Apps, metadata: { ip: 203.0.113.209, outcome: success, result_type: 0, device: LT-1312 } }
  - { id: e042, timestamp: '2026-10-27T10:42:45Z', source: entra, event_type: UserLoggedIn, actor: wanjiru.kamau, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1370 } }
  - { id: e043, timestamp: '2026-10-27T10:45:23Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: greta.lindqvist, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 203.0.113.170, status: Succeeded } }
  - { id: e044, timestamp: '2026-10-27T10:46:06Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: greta.lindqvist, action: restart_app, target: rg-test/portal-test, metadata: { ip: 203.0.113.170, status: Succeeded } }
  - { id: e045, timestamp: '2026-10-27T10:49:48Z', source: entra, event_type: UserLoggedIn, actor: aoife.brennan, action: login, target: Office 365 SharePoint Online, metadata: { ip: 198.51.100.236, outcome: success, result_type: 0, device: LT-2476 } }
  - { id: e046, timestamp: '2026-10-27T11:01:02Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e047, timestamp: '2026-10-27T11:05:54Z', source: entra, event_type: UserLoggedIn, actor: zoe.whitlock, action: login, target: Office 365 Exchange Online, metadata: { ip: 203.0.113.209, outcome: success, result_type: 0, device: LT-1312 } }
  - { id: e048, timestamp: '2026-10-27T11:18:15Z', source: entra, event_type: UserLoggedIn, actor: wanjiru.kamau, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1370 } }
  - { id: e049, timestamp: '2026-10-27T11:23:31Z', source: azure, event_type: Microsoft.Resources/tags/write, actor: jonas.petrauskas, action: tag_resource, target: rg-test, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e050, timestamp: '2026-10-27T11:57:05Z', source: entra, event_type: UserLoggedIn, actor: zoe.whitlock, action: login, target: My Apps, metadata: { ip: 203.0.113.209, outcome: success, result_type: 0, device: LT-1312 } }
  - { id: e051, timestamp: '2026-10-27T11:58:08Z', source: entra, event_type: UserLoggedIn, actor: jonas.petrauskas, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2753 } }
  - { id: e052, timestamp: '2026-10-27T11:59:08Z', source: entra, event_type: UserLoggedIn, actor: liam.oduya, action: login, target: Office 365 SharePoint Online, metadata: { ip: 203.0.113.226, outcome: success, result_type: 0, device: LT-2065 } }
  - { id: e053, timestamp: '2026-10-27T12:07:03Z', source: entra, event_type: UserLoggedIn, actor: jonas.petrauskas, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2753 } }
  - { id: e054, timestamp: '2026-10-27T12:09:16Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: wanjiru.kamau, action: restart_app, target: rg-test/portal-test, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e055, timestamp: '2026-10-27T12:12:41Z', source: entra, event_type: UserLoggedIn, actor: owen.pryce, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3960 } }
  - { id: e056, timestamp: '2026-10-27T12:19:28Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: tariq.bashir, action: restart_app, target: rg-test/portal-test, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e057, timestamp: '2026-10-27T12:22:19Z', source: azure, event_type: Microsoft.Resources/tags/write, actor: farid.haddad, action: tag_resource, target: rg-test, metadata: { ip: 203.0.113.210, status: Succeeded } }
  - { id: e058, timestamp: '2026-10-27T12:27:34Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: wanjiru.kamau, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e059, timestamp: '2026-10-27T12:29:27Z', source: azure, event_type: Microsoft.Resources/tags/write, actor: tariq.bashir, action: tag_resource, target: rg-test, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e060, timestamp: '2026-10-27T12:30:34Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: tariq.bashir, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e061, timestamp: '2026-10-27T12:35:06Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: owen.pryce, action: restart_app, target: rg-test/api-test, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e062, timestamp: '2026-10-27T12:37:21Z', source: entra, event_type: UserLoggedIn, actor: jonas.petrauskas, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2753 } }
  - { id: e063, timestamp: '2026-10-27T12:41:03Z', source: entra, event_type: UserLoggedIn, actor: wanjiru.kamau, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1370 } }
  - { id: e064, timestamp: '2026-10-27T12:47:32Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: jonas.petrauskas, action: restart_app, target: rg-test/portal-test, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e065, timestamp: '2026-10-27T12:54:53Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: owen.pryce, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e066, timestamp: '2026-10-27T13:02:24Z', source: azure, event_type: Microsoft.Resources/deployments/write, actor: sp-release, action: deploy, target: rg-test, metadata: { ip: 192.0.2.56, status: Succeeded, run: 4718 } }
  - { id: e067, timestamp: '2026-10-27T13:11:05Z', source: entra, event_type: UserLoggedIn, actor: wanjiru.kamau, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1370 } }
  - { id: e068, timestamp: '2026-10-27T13:16:21Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: wanjiru.kamau, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e069, timestamp: '2026-10-27T13:20:19Z', source: entra, event_type: UserLoggedIn, actor: aoife.brennan, action: login, target: Microsoft Teams, metadata: { ip: 198.51.100.236, outcome: success, result_type: 0, device: LT-2476 } }
  - { id: e070, timestamp: '2026-10-27T13:21:47Z', source: entra, event_type: UserLoggedIn, actor: aoife.brennan, action: login, target: Office 365 SharePoint Online, metadata: { ip: 198.51.100.236, outcome: success, result_type: 0, device: LT-2476 } }
  - { id: e071, timestamp: '2026-10-27T13:27:49Z', source: entra, event_type: UserLoggedIn, actor: tariq.bashir, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2385 } }
  - { id: e072, timestamp: '2026-10-27T13:33:31Z', source: entra, event_type: UserLoggedIn, actor: owen.pryce, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3960 } }
  - { id: e073, timestamp: '2026-10-27T13:34:07Z', source: entra, event_type: UserLoggedIn, actor: owen.pryce, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3960 } }
  - { id: e074, timestamp: '2026-10-27T13:36:08Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: tariq.bashir, action: start_vm, target: rg-dev/vm-build-2, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e075, timestamp: '2026-10-27T13:59:57Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: greta.lindqvist, action: restart_app, target: rg-test/portal-test, metadata: { ip: 203.0.113.170, status: Succeeded } }
  - { id: e076, timestamp: '2026-10-27T14:05:51Z', source: azure, event_type: Microsoft.Resources/tags/write, actor: liam.oduya, action: tag_resource, target: rg-dev, metadata: { ip: 203.0.113.226, status: Succeeded } }
  - { id: e077, timestamp: '2026-10-27T14:06:19Z', source: entra, event_type: UserLoginFailed, actor: aoife.brennan, action: login, target: Microsoft Teams, metadata: { ip: 198.51.100.236, outcome: failure, result_type: 50126, device: LT-2476 } }
  - { id: e078, timestamp: '2026-10-27T14:06:30Z', source: entra, event_type: UserLoggedIn, actor: aoife.brennan, action: login, target: Microsoft Teams, metadata: { ip: 198.51.100.236, outcome: success, result_type: 0, device: LT-2476 } }
  - { id: e079, timestamp: '2026-10-27T14:07:27Z', source: entra, event_type: Admin registered security info, actor: owen.pryce, action: issue_access_pass, target: user/leila.nasser, metadata: { ip: 192.0.2.10, outcome: success, method: Temporary Access Pass } }
  - { id: e080, timestamp: '2026-10-27T14:16:18Z', source: entra, event_type: UserLoggedIn, actor: leila.nasser, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, method: Temporary Access Pass, device: LT-3960 } }
  - { id: e081, timestamp: '2026-10-27T14:22:01Z', source: entra, event_type: UserLoggedIn, actor: farid.haddad, action: login, target: Office 365 SharePoint Online, metadata: { ip: 203.0.113.210, outcome: success, result_type: 0, device: LT-2964 } }
  - { id: e082, timestamp: '2026-10-27T14:28:46Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e083, timestamp: '2026-10-27T14:33:11Z', source: entra, event_type: Update user, actor: directory-sync, action: update_user, target: directory, metadata: { ip: 192.0.2.56, outcome: success, property: Department } }
  - { id: e084, timestamp: '2026-10-27T14:34:04Z', source: azure, event_type: Microsoft.Resources/tags/write, actor: owen.pryce, action: tag_resource, target: rg-dev, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e085, timestamp: '2026-10-27T14:37:57Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: farid.haddad, action: restart_app, target: rg-test/portal-test, metadata: { ip: 203.0.113.210, status: Succeeded } }
  - { id: e086, timestamp: '2026-10-27T14:38:23Z', source: entra, event_type: UserLoggedIn, actor: wanjiru.kamau, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1370 } }
  - { id: e087, timestamp: '2026-10-27T14:48:25Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e088, timestamp: '2026-10-27T14:52:10Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e089, timestamp: '2026-10-27T14:52:48Z', source: entra, event_type: Add member to role requested (PIM activation), actor: owen.pryce, action: request_role, target: subscription/production, metadata: { ip: 192.0.2.10, role: Owner, hours: 2, justification: Lock rg-prod before the storage migration } }
  - { id: e090, timestamp: '2026-10-27T14:55:00Z', source: entra, event_type: Add member to role request approved (PIM activation), actor: leila.nasser, action: approve_request, target: subscription/production, metadata: { ip: 192.0.2.10, role: Owner, requester: owen.pryce, device: LT-3960 } }
  - { id: e091, timestamp: '2026-10-27T14:56:02Z', source: entra, event_type: Add member to role completed (PIM activation), actor: owen.pryce, action: assign_role, target: subscription/production, metadata: { ip: 192.0.2.10, role: Owner, principal: owen.pryce, hours: 2 } }
  - { id: e092, timestamp: '2026-10-27T14:59:01Z', source: entra, event_type: UserLoggedIn, actor: aoife.brennan, action: login, target: Microsoft Teams, metadata: { ip: 198.51.100.236, outcome: success, result_type: 0, device: LT-2476 } }
  - { id: e093, timestamp: '2026-10-27T14:59:33Z', source: entra, event_type: UserLoggedIn, actor: tariq.bashir, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2385 } }
  - { id: e094, timestamp: '2026-10-27T14:59:41Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: owen.pryce, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e095, timestamp: '2026-10-27T15:04:38Z', source: azure, event_type: Microsoft.Authorization/locks/write, actor: owen.pryce, action: set_lock, target: rg-prod, metadata: { ip: 192.0.2.10, status: Succeeded, level: CanNotDelete } }
  - { id: e096, timestamp: '2026-10-27T15:05:19Z', source: entra, event_type: UserLoggedIn, actor: wanjiru.kamau, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1370 } }
  - { id: e097, timestamp: '2026-10-27T15:06:56Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: owen.pryce, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e098, timestamp: '2026-10-27T15:13:37Z', source: entra, event_type: UserLoggedIn, actor: owen.pryce, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-3960 } }
  - { id: e099, timestamp: '2026-10-27T15:15:26Z', source: entra, event_type: UserLoggedIn, actor: jonas.petrauskas, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2753 } }
  - { id: e100, timestamp: '2026-10-27T15:16:13Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e101, timestamp: '2026-10-27T15:18:29Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: owen.pryce, action: restart_app, target: rg-test/portal-test, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e102, timestamp: '2026-10-27T15:20:40Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e103, timestamp: '2026-10-27T15:28:04Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: aoife.brennan, action: start_vm, target: rg-dev/vm-build-2, metadata: { ip: 198.51.100.236, status: Succeeded } }
  - { id: e104, timestamp: '2026-10-27T15:28:49Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: farid.haddad, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 203.0.113.210, status: Succeeded } }
  - { id: e105, timestamp: '2026-10-27T15:30:50Z', source: entra, event_type: UserLoggedIn, actor: wanjiru.kamau, action: login, target: My Apps, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-1370 } }
  - { id: e106, timestamp: '2026-10-27T15:31:36Z', source: entra, event_type: UserLoggedIn, actor: jonas.petrauskas, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2753 } }
  - { id: e107, timestamp: '2026-10-27T15:36:37Z', source: azure, event_type: Microsoft.Resources/deployments/write, actor: sp-release, action: deploy, target: rg-test, metadata: { ip: 192.0.2.56, status: Succeeded, run: 4560 } }
  - { id: e108, timestamp: '2026-10-27T15:38:53Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e109, timestamp: '2026-10-27T15:41:33Z', source: entra, event_type: Update user, actor: directory-sync, action: update_user, target: directory, metadata: { ip: 192.0.2.56, outcome: success, property: Manager } }
  - { id: e110, timestamp: '2026-10-27T15:43:49Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: tariq.bashir, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e111, timestamp: '2026-10-27T15:53:42Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: tariq.bashir, action: start_vm, target: rg-dev/vm-build-2, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e112, timestamp: '2026-10-27T16:01:11Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: jonas.petrauskas, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e113, timestamp: '2026-10-27T16:10:09Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: farid.haddad, action: restart_app, target: rg-test/portal-test, metadata: { ip: 203.0.113.210, status: Succeeded } }
  - { id: e114, timestamp: '2026-10-27T16:16:46Z', source: azure, event_type: Microsoft.Resources/deployments/write, actor: sp-release, action: deploy, target: rg-test, metadata: { ip: 192.0.2.56, status: Succeeded, run: 4871 } }
  - { id: e115, timestamp: '2026-10-27T16:21:47Z', source: entra, event_type: UserLoggedIn, actor: zoe.whitlock, action: login, target: My Apps, metadata: { ip: 203.0.113.209, outcome: success, result_type: 0, device: LT-1312 } }
  - { id: e116, timestamp: '2026-10-27T16:22:18Z', source: azure, event_type: Microsoft.Resources/tags/write, actor: jonas.petrauskas, action: tag_resource, target: rg-dev, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e117, timestamp: '2026-10-27T16:22:24Z', source: entra, event_type: UserLoggedIn, actor: tariq.bashir, action: login, target: Office 365 SharePoint Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2385 } }
  - { id: e118, timestamp: '2026-10-27T16:28:55Z', source: entra, event_type: UserLoggedIn, actor: jonas.petrauskas, action: login, target: Office 365 Exchange Online, metadata: { ip: 192.0.2.10, outcome: success, result_type: 0, device: LT-2753 } }

baseline:
  window_days: 90
  known_entities:
    actors: [aoife.brennan, directory-sync, farid.haddad, greta.lindqvist, jonas.petrauskas, leila.nasser, lewis.nash, liam.oduya, mi-portal, owen.pryce, sp-release, tariq.bashir, wanjiru.kamau, zoe.whitlock]
    sources: [azure, entra]
    actor_hours:
      aoife.brennan: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      farid.haddad: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      greta.lindqvist: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      jonas.petrauskas: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      leila.nasser: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      lewis.nash: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      liam.oduya: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      owen.pryce: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      tariq.bashir: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      wanjiru.kamau: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      zoe.whitlock: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    actor_roles:
      owen.pryce: [Contributor, Privileged Authentication Administrator]
      leila.nasser: [Owner, PIM approver]
  usual_addresses:
    aoife.brennan: [192.0.2.10, 198.51.100.236]
    farid.haddad: [192.0.2.10, 203.0.113.210]
    greta.lindqvist: [192.0.2.10, 203.0.113.170]
    jonas.petrauskas: [192.0.2.10, 198.51.100.149]
    leila.nasser: [192.0.2.10, 198.51.100.185]
    lewis.nash: [192.0.2.10, 203.0.113.169]
    liam.oduya: [192.0.2.10, 203.0.113.226]
    owen.pryce: [192.0.2.10, 198.51.100.35]
    tariq.bashir: [192.0.2.10, 198.51.100.145]
    wanjiru.kamau: [192.0.2.10, 203.0.113.249]
    zoe.whitlock: [192.0.2.10, 203.0.113.209]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'azure:Microsoft.Compute/virtualMachines/start/action:aoife.brennan': 86
    'azure:Microsoft.Compute/virtualMachines/start/action:farid.haddad': 67
    'azure:Microsoft.Compute/virtualMachines/start/action:greta.lindqvist': 62
    'azure:Microsoft.Compute/virtualMachines/start/action:jonas.petrauskas': 83
    'azure:Microsoft.Compute/virtualMachines/start/action:leila.nasser': 74
    'azure:Microsoft.Compute/virtualMachines/start/action:owen.pryce': 424
    'azure:Microsoft.Compute/virtualMachines/start/action:tariq.bashir': 493
    'azure:Microsoft.Compute/virtualMachines/start/action:wanjiru.kamau': 152
    'azure:Microsoft.Compute/virtualMachines/start/action:zoe.whitlock': 97
    'azure:Microsoft.Resources/deployments/write:sp-release': 2664
    'azure:Microsoft.Resources/tags/write:farid.haddad': 75
    'azure:Microsoft.Resources/tags/write:jonas.petrauskas': 293
    'azure:Microsoft.Resources/tags/write:leila.nasser': 94
    'azure:Microsoft.Resources/tags/write:liam.oduya': 84
    'azure:Microsoft.Resources/tags/write:owen.pryce': 231
    'azure:Microsoft.Resources/tags/write:tariq.bashir': 96
    'azure:Microsoft.Web/sites/restart/action:aoife.brennan': 90
    'azure:Microsoft.Web/sites/restart/action:farid.haddad': 223
    'azure:Microsoft.Web/sites/restart/action:greta.lindqvist': 300
    'azure:Microsoft.Web/sites/restart/action:jonas.petrauskas': 50
    'azure:Microsoft.Web/sites/restart/action:leila.nasser': 50
    'azure:Microsoft.Web/sites/restart/action:owen.pryce': 271
    'azure:Microsoft.Web/sites/restart/action:tariq.bashir': 54
    'azure:Microsoft.Web/sites/restart/action:wanjiru.kamau': 124
    'azure:SecretGet:mi-portal': 5244
    'entra:Add member to role completed (PIM activation):owen.pryce': 4
    'entra:Add member to role request approved (PIM activation):leila.nasser': 19
    'entra:Add member to role requested (PIM activation):owen.pryce': 4
    'entra:Update user:directory-sync': 1884
    'entra:UserLoggedIn:aoife.brennan': 454
    'entra:UserLoggedIn:farid.haddad': 260
    'entra:UserLoggedIn:greta.lindqvist': 63
    'entra:UserLoggedIn:jonas.petrauskas': 825
    'entra:UserLoggedIn:leila.nasser': 91
    'entra:UserLoggedIn:lewis.nash': 72
    'entra:UserLoggedIn:liam.oduya': 147
    'entra:UserLoggedIn:owen.pryce': 561
    'entra:UserLoggedIn:tariq.bashir': 329
    'entra:UserLoggedIn:wanjiru.kamau': 853
    'entra:UserLoggedIn:zoe.whitlock': 432
    'entra:UserLoginFailed:aoife.brennan': 7
  relationships:
    'aoife.brennan:Microsoft Teams': { count: 234, first_seen: '2026-08-01', last_seen: '2026-10-23' }
    'aoife.brennan:Office 365 SharePoint Online': { count: 227, first_seen: '2026-07-30', last_seen: '2026-10-23' }
    'aoife.brennan:rg-dev/vm-build-2': { count: 86, first_seen: '2026-08-05', last_seen: '2026-10-23' }
    'aoife.brennan:rg-test/api-test': { count: 90, first_seen: '2026-08-03', last_seen: '2026-10-26' }
    'directory-sync:directory': { count: 1884, first_seen: '2026-08-08', last_seen: '2026-10-23' }
    'farid.haddad:Office 365 Exchange Online': { count: 96, first_seen: '2026-08-10', last_seen: '2026-10-26' }
    'farid.haddad:Office 365 SharePoint Online': { count: 164, first_seen: '2026-08-03', last_seen: '2026-10-23' }
    'farid.haddad:rg-dev/vm-build-1': { count: 67, first_seen: '2026-08-02', last_seen: '2026-10-23' }
    'farid.haddad:rg-test': { count: 75, first_seen: '2026-07-29', last_seen: '2026-10-23' }
    'farid.haddad:rg-test/api-test': { count: 84, first_seen: '2026-08-08', last_seen: '2026-10-26' }
    'farid.haddad:rg-test/portal-test': { count: 139, first_seen: '2026-08-09', last_seen: '2026-10-23' }
    'greta.lindqvist:Microsoft Teams': { count: 63, first_seen: '2026-08-07', last_seen: '2026-10-23' }
    'greta.lindqvist:rg-dev/vm-build-1': { count: 62, first_seen: '2026-08-01', last_seen: '2026-10-26' }
    'greta.lindqvist:rg-test/api-test': { count: 147, first_seen: '2026-08-08', last_seen: '2026-10-23' }
    'greta.lindqvist:rg-test/portal-test': { count: 153, first_seen: '2026-07-29', last_seen: '2026-10-23' }
    'jonas.petrauskas:Office 365 Exchange Online': { count: 411, first_seen: '2026-08-04', last_seen: '2026-10-23' }
    'jonas.petrauskas:Office 365 SharePoint Online': { count: 414, first_seen: '2026-08-08', last_seen: '2026-10-23' }
    'jonas.petrauskas:rg-dev': { count: 84, first_seen: '2026-08-04', last_seen: '2026-10-23' }
    'jonas.petrauskas:rg-dev/vm-build-1': { count: 83, first_seen: '2026-07-29', last_seen: '2026-10-23' }
    'jonas.petrauskas:rg-test': { count: 209, first_seen: '2026-08-07', last_seen: '2026-10-23' }
    'jonas.petrauskas:rg-test/portal-test': { count: 50, first_seen: '2026-07-30', last_seen: '2026-10-23' }
    'leila.nasser:Office 365 Exchange Online': { count: 91, first_seen: '2026-07-29', last_seen: '2026-10-23' }
    'leila.nasser:rg-dev': { count: 94, first_seen: '2026-08-07', last_seen: '2026-10-23' }
    'leila.nasser:rg-dev/vm-build-1': { count: 74, first_seen: '2026-08-01', last_seen: '2026-10-23' }
    'leila.nasser:rg-test/api-test': { count: 50, first_seen: '2026-08-08', last_seen: '2026-10-26' }
    'leila.nasser:subscription/production': { count: 19, first_seen: '2026-08-07', last_seen: '2026-10-06' }
    'lewis.nash:Office 365 SharePoint Online': { count: 72, first_seen: '2026-07-31', last_seen: '2026-10-23' }
    'liam.oduya:My Apps': { count: 55, first_seen: '2026-08-10', last_seen: '2026-10-23' }
    'liam.oduya:Office 365 SharePoint Online': { count: 92, first_seen: '2026-08-07', last_seen: '2026-10-23' }
    'liam.oduya:rg-dev': { count: 84, first_seen: '2026-08-08', last_seen: '2026-10-23' }
    'mi-portal:kv-prod/portal-db': { count: 5244, first_seen: '2026-08-10', last_seen: '2026-10-23' }
    'owen.pryce:My Apps': { count: 405, first_seen: '2026-08-01', last_seen: '2026-10-26' }
    'owen.pryce:Office 365 Exchange Online': { count: 156, first_seen: '2026-08-02', last_seen: '2026-10-23' }
    'owen.pryce:rg-dev': { count: 231, first_seen: '2026-07-30', last_seen: '2026-10-23' }
    'owen.pryce:rg-dev/vm-build-1': { count: 267, first_seen: '2026-08-09', last_seen: '2026-10-23' }
    'owen.pryce:rg-dev/vm-build-2': { count: 157, first_seen: '2026-07-29', last_seen: '2026-10-23' }
    'owen.pryce:rg-test/api-test': { count: 217, first_seen: '2026-08-01', last_seen: '2026-10-23' }
    'owen.pryce:rg-test/portal-test': { count: 54, first_seen: '2026-08-01', last_seen: '2026-10-23' }
    'owen.pryce:subscription/production': { count: 8, first_seen: '2026-08-03', last_seen: '2026-10-07' }
    'sp-release:rg-prod': { count: 342, first_seen: '2026-07-29', last_seen: '2026-10-26' }
    'sp-release:rg-test': { count: 2322, first_seen: '2026-08-10', last_seen: '2026-10-26' }
    'tariq.bashir:My Apps': { count: 188, first_seen: '2026-07-30', last_seen: '2026-10-23' }
    'tariq.bashir:Office 365 SharePoint Online': { count: 141, first_seen: '2026-08-07', last_seen: '2026-10-26' }
    'tariq.bashir:rg-dev/vm-build-1': { count: 276, first_seen: '2026-08-06', last_seen: '2026-10-23' }
    'tariq.bashir:rg-dev/vm-build-2': { count: 217, first_seen: '2026-08-01', last_seen: '2026-10-23' }
    'tariq.bashir:rg-test': { count: 96, first_seen: '2026-07-30', last_seen: '2026-10-23' }
    'tariq.bashir:rg-test/portal-test': { count: 54, first_seen: '2026-07-30', last_seen: '2026-10-26' }
    'wanjiru.kamau:My Apps': { count: 328, first_seen: '2026-07-31', last_seen: '2026-10-23' }
    'wanjiru.kamau:Office 365 Exchange Online': { count: 525, first_seen: '2026-08-02', last_seen: '2026-10-26' }
    'wanjiru.kamau:rg-dev/vm-build-1': { count: 152, first_seen: '2026-08-08', last_seen: '2026-10-26' }
    'wanjiru.kamau:rg-test/api-test': { count: 75, first_seen: '2026-08-04', last_seen: '2026-10-26' }
    'wanjiru.kamau:rg-test/portal-test': { count: 49, first_seen: '2026-08-09', last_seen: '2026-10-23' }
    'zoe.whitlock:My Apps': { count: 337, first_seen: '2026-08-05', last_seen: '2026-10-23' }
    'zoe.whitlock:Office 365 Exchange Online': { count: 95, first_seen: '2026-08-09', last_seen: '2026-10-26' }
    'zoe.whitlock:rg-dev/vm-build-1': { count: 97, first_seen: '2026-08-09', last_seen: '2026-10-23' }
