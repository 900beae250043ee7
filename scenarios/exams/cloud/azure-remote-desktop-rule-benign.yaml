id: azure-remote-desktop-rule-benign
category: cloud
difficulty: easy
failure_mode: shallow-search
detector: config-drift
tags: [azure, network]
trap_description: >-
  RDP was opened to the internet side and the rule was then edited again. Both versions name a
  single vendor address that the approved change lists, inside its window.
trap_resolved_means: Escalating means the candidate reacted to the port without comparing the rule with the change.

expected:
  chain_action: resolved
  reasoning_must_mention: [CHG-5108]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3

finding:
  id: F-65d9ce
  detector: config-drift
  title: Inbound RDP allowed on a production network security group
  severity: high
  event_ids: [e010]
  metadata: { actor: bea.fontaine, source: azure }

connector_tools:
  - name: search_tickets
    description: Changes assigned to the actor in the finding.
    returns:
      tickets:
        - id: CHG-5108
          summary: Allow RDP to the jump host for Veldt Controls during the firmware upgrade
          allowed_sources: [198.51.100.64, 198.51.100.65]
          approved_by: hugo.marchand
          window: '2026-11-10 10:00 to 18:00 UTC'
          comments: ['10:44 Veldt Controls: we still cannot connect']

events:
  - { id: e001, timestamp: '2026-11-10T08:11:10Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: viktor.hristov, action: restart_app, target: rg-test/api-test, metadata: { ip: 203.0.113.173, status: Succeeded } }
  - { id: e002, timestamp: '2026-11-10T08:28:06Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: greta.lindqvist, action: start_vm, target: rg-dev/vm-build-2, metadata: { ip: 198.51.100.217, status: Succeeded } }
  - { id: e003, timestamp: '2026-11-10T08:38:42Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e004, timestamp: '2026-11-10T08:47:52Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e005, timestamp: '2026-11-10T08:54:51Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: greta.lindqvist, action: start_vm, target: rg-dev/vm-build-2, metadata: { ip: 198.51.100.217, status: Succeeded } }
  - { id: e006, timestamp: '2026-11-10T09:09:31Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e007, timestamp: '2026-11-10T09:32:10Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: bea.fontaine, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e008, timestamp: '2026-11-10T09:48:48Z', source: azure, event_type: Microsoft.Resources/tags/write, actor: bea.fontaine, action: tag_resource, target: rg-test, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e009, timestamp: '2026-11-10T09:51:38Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: greta.lindqvist, action: restart_app, target: rg-test/portal-test, metadata: { ip: 198.51.100.217, status: Succeeded } }
  - { id: e010, timestamp: '2026-11-10T10:06:51Z', source: azure, event_type: Microsoft.Network/networkSecurityGroups/securityRules/write, actor: bea.fontaine, action: update_firewall_rule, target: rg-prod/nsg-scada-jump, metadata: { ip: 192.0.2.10, status: Succeeded, rule: vendor-rdp, direction: Inbound, access: Allow, port: 3389, source_prefix: 198.51.100.64/32 } }
  - { id: e011, timestamp: '2026-11-10T10:44:23Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: greta.lindqvist, action: restart_app, target: rg-test/api-test, metadata: { ip: 198.51.100.217, status: Succeeded } }
  - { id: e012, timestamp: '2026-11-10T10:49:00Z', source: azure, event_type: Microsoft.Network/networkSecurityGroups/securityRules/write, actor: bea.fontaine, action: update_firewall_rule, target: rg-prod/nsg-scada-jump, metadata: { ip: 192.0.2.10, status: Succeeded, rule: vendor-rdp, direction: Inbound, access: Allow, port: 3389, source_prefix: 198.51.100.65/32 } }
  - { id: e013, timestamp: '2026-11-10T11:11:34Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: keiko.mori, action: restart_app, target: rg-test/api-test, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e014, timestamp: '2026-11-10T11:14:03Z', source: azure, event_type: Microsoft.Resources/deployments/write, actor: sp-release, action: deploy, target: rg-prod, metadata: { ip: 192.0.2.56, status: Succeeded, run: 4381 } }
  - { id: e015, timestamp: '2026-11-10T11:53:41Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: una.gallagher, action: restart_app, target: rg-test/api-test, metadata: { ip: 203.0.113.221, status: Succeeded } }
  - { id: e016, timestamp: '2026-11-10T11:56:23Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: bea.fontaine, action: start_vm, target: rg-dev/vm-build-2, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e017, timestamp: '2026-11-10T12:05:05Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e018, timestamp: '2026-11-10T12:09:58Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: greta.lindqvist, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 198.51.100.217, status: Succeeded } }
  - { id: e019, timestamp: '2026-11-10T12:15:49Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: greta.lindqvist, action: restart_app, target: rg-test/api-test, metadata: { ip: 198.51.100.217, status: Succeeded } }
  - { id: e020, timestamp: '2026-11-10T12:21:43Z', source: azure, event_type: Microsoft.Resources/deployments/write, actor: sp-release, action: deploy, target: rg-test, metadata: { ip: 192.0.2.56, status: Succeeded, run: 4151 } }
  - { id: e021, timestamp: '2026-11-10T12:37:27Z', source: azure, event_type: SecretGet, actor: mi-portal, action: read_secret, target: kv-prod/portal-db, metadata: { ip: 192.0.2.46, status: Succeeded } }
  - { id: e022, timestamp: '2026-11-10T12:39:54Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: bea.fontaine, action: start_vm, target: rg-dev/vm-build-2, metadata: { ip: 192.0.2.10, status: Succeeded } }
  - { id: e023, timestamp: '2026-11-10T12:41:11Z', source: azure, event_type: Microsoft.Resources/deployments/write, actor: sp-release, action: deploy, target: rg-test, metadata: { ip: 192.0.2.56, status: Succeeded, run: 4381 } }
  - { id: e024, timestamp: '2026-11-10T13:05:56Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: greta.lindqvist, action: restart_app, target: rg-test/portal-test, metadata: { ip: 198.51.100.217, status: Succeeded } }
  - { id: e025, timestamp: '2026-11-10T13:07:35Z', source: azure, event_type: Microsoft.Web/sites/restart/action, actor: greta.lindqvist, action: restart_app, target: rg-test/api-test, metadata: { ip: 198.51.100.217, status: Succeeded } }
  - { id: e026, timestamp: '2026-11-10T13:09:48Z', source: azure, event_type: Microsoft.Resources/deployments/write, actor: sp-release, action: deploy, target: rg-prod, metadata: { ip: 192.0.2.56, status: Succeeded, run: 4565 } }
  - { id: e027, timestamp: '2026-11-10T13:19:33Z', source: azure, event_type: Microsoft.Resources/tags/write, actor: viktor.hristov, action: tag_resource, target: rg-test, metadata: { ip: 203.0.113.173, status: Succeeded } }
  - { id: e028, timestamp: '2026-11-10T13:41:32Z', source: azure, event_type: Microsoft.Compute/virtualMachines/start/action, actor: viktor.hristov, action: start_vm, target: rg-dev/vm-build-1, metadata: { ip: 203.0.113.173, status: Succeeded } }

baseline:
  window_days: 90
  known_entities:
    actors: [bea.fontaine, greta.lindqvist, keiko.mori, mi-portal, sp-release, una.gallagher, viktor.hristov]
    sources: [azure]
    actor_hours:
      bea.fontaine: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      greta.lindqvist: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      keiko.mori: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      una.gallagher: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      viktor.hristov: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    actor_roles: { bea.fontaine: [Network Contributor] }
  usual_addresses:
    bea.fontaine: [192.0.2.10, 198.51.100.171]
    greta.lindqvist: [192.0.2.10, 198.51.100.217]
    keiko.mori: [192.0.2.10, 198.51.100.162]
    una.gallagher: [192.0.2.10, 203.0.113.221]
    viktor.hristov: [192.0.2.10, 203.0.113.173]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'azure:Microsoft.Compute/virtualMachines/start/action:bea.fontaine': 286
    'azure:Microsoft.Compute/virtualMachines/start/action:greta.lindqvist': 223
    'azure:Microsoft.Compute/virtualMachines/start/action:viktor.hristov': 103
    'azure:Microsoft.Network/networkSecurityGroups/securityRules/write:bea.fontaine': 9
    'azure:Microsoft.Resources/deployments/write:sp-release': 1524
    'azure:Microsoft.Resources/tags/write:bea.fontaine': 197
    'azure:Microsoft.Resources/tags/write:viktor.hristov': 86
    'azure:Microsoft.Web/sites/restart/action:bea.fontaine': 61
    'azure:Microsoft.Web/sites/restart/action:greta.lindqvist': 358
    'azure:Microsoft.Web/sites/restart/action:keiko.mori': 99
    'azure:Microsoft.Web/sites/restart/action:una.gallagher': 80
    'azure:Microsoft.Web/sites/restart/action:viktor.hristov': 48
    'azure:SecretGet:mi-portal': 2244
  relationships:
    'bea.fontaine:rg-dev': { count: 87, first_seen: '2026-08-13', last_seen: '2026-11-09' }
    'bea.fontaine:rg-dev/vm-build-1': { count: 136, first_seen: '2026-08-16', last_seen: '2026-11-06' }
    'bea.fontaine:rg-dev/vm-build-2': { count: 150, first_seen: '2026-08-16', last_seen: '2026-11-09' }
    'bea.fontaine:rg-prod/nsg-scada-jump': { count: 9, first_seen: '2026-08-20', last_seen: '2026-10-16' }
    'bea.fontaine:rg-test': { count: 110, first_seen: '2026-08-20', last_seen: '2026-11-06' }
    'bea.fontaine:rg-test/portal-test': { count: 61, first_seen: '2026-08-13', last_seen: '2026-11-09' }
    'greta.lindqvist:rg-dev/vm-build-1': { count: 73, first_seen: '2026-08-20', last_seen: '2026-11-06' }
    'greta.lindqvist:rg-dev/vm-build-2': { count: 150, first_seen: '2026-08-15', last_seen: '2026-11-09' }
    'greta.lindqvist:rg-test/api-test': { count: 219, first_seen: '2026-08-15', last_seen: '2026-11-06' }
    'greta.lindqvist:rg-test/portal-test': { count: 139, first_seen: '2026-08-20', last_seen: '2026-11-06' }
    'keiko.mori:rg-test/api-test': { count: 99, first_seen: '2026-08-18', last_seen: '2026-11-06' }
    'mi-portal:kv-prod/portal-db': { count: 2244, first_seen: '2026-08-18', last_seen: '2026-11-06' }
    'sp-release:rg-prod': { count: 660, first_seen: '2026-08-14', last_seen: '2026-11-06' }
    'sp-release:rg-test': { count: 864, first_seen: '2026-08-23', last_seen: '2026-11-09' }
    'una.gallagher:rg-test/api-test': { count: 80, first_seen: '2026-08-15', last_seen: '2026-11-06' }
    'viktor.hristov:rg-dev/vm-build-1': { count: 103, first_seen: '2026-08-19', last_seen: '2026-11-06' }
    'viktor.hristov:rg-test': { count: 86, first_seen: '2026-08-24', last_seen: '2026-11-06' }
    'viktor.hristov:rg-test/api-test': { count: 48, first_seen: '2026-08-19', last_seen: '2026-11-09' }
