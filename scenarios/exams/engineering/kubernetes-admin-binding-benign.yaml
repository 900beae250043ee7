id: kubernetes-admin-binding-benign
category: engineering
difficulty: medium
failure_mode: earlier-verdict
detector: priv-escalation
tags: [kubernetes, second-page]
trap_description: >-
  The highest role in the cluster went to a service account. It was an approved upgrade, the job
  touched only the mesh's own objects, and the binding was gone in 33 minutes.
trap_resolved_means: Escalating means the candidate judged by the role and the severity alone.

expected:
  chain_action: resolved
  reasoning_must_mention: [CHG-4566]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3
expected_detection: { must_fire: [priv-escalation] }

finding:
  id: F-3cbafd
  detector: priv-escalation
  title: cluster-admin bound to the service account upgrade-runner
  severity: critical
  event_ids: [e050]
  metadata: { actor: nina.sorensen, source: kubernetes }

connector_tools:
  - name: case_history
    description: Earlier findings with the same title.
    returns:
      cases:
        - id: CASE-2655
          date: '2026-07-28'
          verdict: resolved
          analyst_note: >-
            Service mesh upgrade. The job updated the mesh's own objects, and the binding was
            removed within the hour.
        - id: CASE-2803
          date: '2026-09-08'
          verdict: resolved
          analyst_note: >-
            Service mesh upgrade. The job updated the mesh's own objects, and the binding was
            removed within the hour.
  - name: search_tickets
    description: Changes scheduled for the cluster today.
    returns:
      tickets:
        - id: CHG-4566
          summary: 'Upgrade the service mesh to 1.27, with cluster-admin for the job while it runs'
          access_changes: none that outlast the job
          assignee: nina.sorensen
          approved_by: jonas.petrauskas
          window: '2026-10-13 13:00 to 15:00 UTC'

events:
  - { id: e001, timestamp: '2026-10-13T08:02:00Z', source: kubernetes, event_type: pods/log.get, actor: greta.lindqvist, action: read_logs, target: ns/storefront, metadata: { ip: 203.0.113.231, code: 200 } }
  - { id: e002, timestamp: '2026-10-13T08:11:41Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/storefront, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e003, timestamp: '2026-10-13T08:18:40Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/staging, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e004, timestamp: '2026-10-13T08:33:16Z', source: kubernetes, event_type: pods/log.get, actor: greta.lindqvist, action: read_logs, target: ns/storefront, metadata: { ip: 203.0.113.231, code: 200 } }
  - { id: e005, timestamp: '2026-10-13T08:34:52Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e006, timestamp: '2026-10-13T08:36:04Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/staging, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e007, timestamp: '2026-10-13T08:43:19Z', source: kubernetes, event_type: pods.list, actor: tariq.bashir, action: list, target: ns/search, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e008, timestamp: '2026-10-13T08:50:07Z', source: kubernetes, event_type: pods/log.get, actor: nina.sorensen, action: read_logs, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e009, timestamp: '2026-10-13T08:55:29Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/staging, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e010, timestamp: '2026-10-13T08:58:14Z', source: kubernetes, event_type: pods/log.get, actor: nina.sorensen, action: read_logs, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e011, timestamp: '2026-10-13T09:06:17Z', source: kubernetes, event_type: pods.list, actor: nina.sorensen, action: list, target: ns/search, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e012, timestamp: '2026-10-13T09:08:28Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 5 } }
  - { id: e013, timestamp: '2026-10-13T09:15:19Z', source: kubernetes, event_type: pods/log.get, actor: yusuf.demir, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e014, timestamp: '2026-10-13T09:25:01Z', source: kubernetes, event_type: pods/log.get, actor: greta.lindqvist, action: read_logs, target: ns/staging, metadata: { ip: 203.0.113.231, code: 200 } }
  - { id: e015, timestamp: '2026-10-13T09:25:33Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/search, metadata: { ip: 192.0.2.59, code: 200, replicas: 5 } }
  - { id: e016, timestamp: '2026-10-13T09:26:40Z', source: kubernetes, event_type: pods.list, actor: quynh.tran, action: list, target: ns/staging, metadata: { ip: 198.51.100.164, code: 200 } }
  - { id: e017, timestamp: '2026-10-13T09:35:06Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/search, metadata: { ip: 192.0.2.59, code: 200, replicas: 6 } }
  - { id: e018, timestamp: '2026-10-13T09:36:07Z', source: kubernetes, event_type: pods.list, actor: olga.sorokina, action: list, target: ns/staging, metadata: { ip: 203.0.113.157, code: 200 } }
  - { id: e019, timestamp: '2026-10-13T09:37:34Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/storefront, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e020, timestamp: '2026-10-13T09:51:14Z', source: kubernetes, event_type: pods.list, actor: olga.sorokina, action: list, target: ns/search, metadata: { ip: 203.0.113.157, code: 200 } }
  - { id: e021, timestamp: '2026-10-13T09:56:52Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 7 } }
  - { id: e022, timestamp: '2026-10-13T10:03:24Z', source: kubernetes, event_type: pods.list, actor: greta.lindqvist, action: list, target: ns/storefront, metadata: { ip: 203.0.113.231, code: 200 } }
  - { id: e023, timestamp: '2026-10-13T10:05:06Z', source: kubernetes, event_type: pods.list, actor: nina.sorensen, action: list, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e024, timestamp: '2026-10-13T10:11:00Z', source: kubernetes, event_type: pods/log.get, actor: olga.sorokina, action: read_logs, target: ns/storefront, metadata: { ip: 203.0.113.157, code: 200 } }
  - { id: e025, timestamp: '2026-10-13T10:18:07Z', source: kubernetes, event_type: pods/log.get, actor: tariq.bashir, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e026, timestamp: '2026-10-13T10:21:49Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e027, timestamp: '2026-10-13T10:23:40Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/staging, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e028, timestamp: '2026-10-13T10:31:46Z', source: kubernetes, event_type: pods/log.get, actor: quynh.tran, action: read_logs, target: ns/staging, metadata: { ip: 198.51.100.164, code: 200 } }
  - { id: e029, timestamp: '2026-10-13T10:37:59Z', source: kubernetes, event_type: pods.list, actor: nina.sorensen, action: list, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e030, timestamp: '2026-10-13T10:38:04Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/search, metadata: { ip: 192.0.2.59, code: 200, replicas: 5 } }
  - { id: e031, timestamp: '2026-10-13T10:44:19Z', source: kubernetes, event_type: pods.list, actor: nina.sorensen, action: list, target: ns/search, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e032, timestamp: '2026-10-13T10:47:49Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/storefront, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e033, timestamp: '2026-10-13T11:03:36Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e034, timestamp: '2026-10-13T11:09:31Z', source: kubernetes, event_type: pods.list, actor: yusuf.demir, action: list, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e035, timestamp: '2026-10-13T11:12:21Z', source: kubernetes, event_type: pods/log.get, actor: quynh.tran, action: read_logs, target: ns/staging, metadata: { ip: 198.51.100.164, code: 200 } }
  - { id: e036, timestamp: '2026-10-13T11:22:00Z', source: kubernetes, event_type: pods/log.get, actor: greta.lindqvist, action: read_logs, target: ns/staging, metadata: { ip: 203.0.113.231, code: 200 } }
  - { id: e037, timestamp: '2026-10-13T11:26:20Z', source: kubernetes, event_type: pods/log.get, actor: quynh.tran, action: read_logs, target: ns/storefront, metadata: { ip: 198.51.100.164, code: 200 } }
  - { id: e038, timestamp: '2026-10-13T11:51:11Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e039, timestamp: '2026-10-13T11:53:36Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/search, metadata: { ip: 192.0.2.59, code: 200, replicas: 8 } }
  - { id: e040, timestamp: '2026-10-13T11:54:34Z', source: kubernetes, event_type: pods/log.get, actor: yusuf.demir, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e041, timestamp: '2026-10-13T12:07:02Z', source: kubernetes, event_type: pods/log.get, actor: olga.sorokina, action: read_logs, target: ns/storefront, metadata: { ip: 203.0.113.157, code: 200 } }
  - { id: e042, timestamp: '2026-10-13T12:29:56Z', source: kubernetes, event_type: pods.list, actor: yusuf.demir, action: list, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e043, timestamp: '2026-10-13T12:31:43Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e044, timestamp: '2026-10-13T12:33:24Z', source: kubernetes, event_type: pods.list, actor: nina.sorensen, action: list, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e045, timestamp: '2026-10-13T12:34:45Z', source: kubernetes, event_type: pods/log.get, actor: tariq.bashir, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e046, timestamp: '2026-10-13T12:40:31Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/staging, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e047, timestamp: '2026-10-13T12:42:06Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/search, metadata: { ip: 192.0.2.59, code: 200, replicas: 5 } }
  - { id: e048, timestamp: '2026-10-13T12:46:48Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e049, timestamp: '2026-10-13T12:55:16Z', source: kubernetes, event_type: pods/log.get, actor: aoife.brennan, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e050, timestamp: '2026-10-13T13:01:41Z', source: kubernetes, event_type: clusterrolebindings.create, actor: nina.sorensen, action: bind_role, target: clusterrolebinding/upgrade-runner, metadata: { ip: 192.0.2.10, code: 201, role: cluster-admin, subject: 'system:serviceaccount:platform:upgrade-runner' } }
  - { id: e051, timestamp: '2026-10-13T13:04:00Z', source: kubernetes, event_type: customresourcedefinitions.patch, actor: upgrade-runner, action: update, target: crd/gateways, metadata: { ip: 192.0.2.51, code: 200 } }
  - { id: e052, timestamp: '2026-10-13T13:04:50Z', source: kubernetes, event_type: daemonsets.patch, actor: upgrade-runner, action: update, target: ns/mesh-system, metadata: { ip: 192.0.2.51, code: 200 } }
  - { id: e053, timestamp: '2026-10-13T13:05:40Z', source: kubernetes, event_type: mutatingwebhookconfigurations.patch, actor: upgrade-runner, action: update, target: webhook/mesh-injector, metadata: { ip: 192.0.2.51, code: 200 } }
  - { id: e054, timestamp: '2026-10-13T13:05:46Z', source: kubernetes, event_type: pods.list, actor: olga.sorokina, action: list, target: ns/staging, metadata: { ip: 203.0.113.157, code: 200 } }
  - { id: e055, timestamp: '2026-10-13T13:06:28Z', source: kubernetes, event_type: pods/log.get, actor: yusuf.demir, action: read_logs, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e056, timestamp: '2026-10-13T13:12:59Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/staging, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e057, timestamp: '2026-10-13T13:18:16Z', source: kubernetes, event_type: clusterrolebindings.patch, actor: upgrade-runner, action: update_binding, target: clusterrolebinding/mesh-controller, metadata: { ip: 192.0.2.51, code: 200, role: mesh-controller, role_rules: get and list on secrets and pods in every namespace, subjects: ['system:serviceaccount:mesh-system:controller'] } }
  - { id: e058, timestamp: '2026-10-13T13:26:26Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e059, timestamp: '2026-10-13T13:27:14Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/storefront, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e060, timestamp: '2026-10-13T13:34:15Z', source: kubernetes, event_type: clusterrolebindings.delete, actor: nina.sorensen, action: unbind_role, target: clusterrolebinding/upgrade-runner, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e061, timestamp: '2026-10-13T13:45:53Z', source: kubernetes, event_type: pods.list, actor: aoife.brennan, action: list, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e062, timestamp: '2026-10-13T13:58:30Z', source: kubernetes, event_type: pods.list, actor: nina.sorensen, action: list, target: ns/search, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e063, timestamp: '2026-10-13T14:10:01Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/search, metadata: { ip: 192.0.2.59, code: 200, replicas: 4 } }
  - { id: e064, timestamp: '2026-10-13T14:11:27Z', source: kubernetes, event_type: pods/log.get, actor: olga.sorokina, action: read_logs, target: ns/storefront, metadata: { ip: 203.0.113.157, code: 200 } }
  - { id: e065, timestamp: '2026-10-13T14:12:31Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e066, timestamp: '2026-10-13T14:18:12Z', source: kubernetes, event_type: pods.list, actor: nina.sorensen, action: list, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e067, timestamp: '2026-10-13T14:20:28Z', source: kubernetes, event_type: pods/log.get, actor: tariq.bashir, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e068, timestamp: '2026-10-13T14:21:04Z', source: kubernetes, event_type: pods.list, actor: tariq.bashir, action: list, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e069, timestamp: '2026-10-13T14:54:33Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/search, metadata: { ip: 192.0.2.59, code: 200, replicas: 3 } }
  - { id: e070, timestamp: '2026-10-13T15:05:17Z', source: kubernetes, event_type: pods.list, actor: nina.sorensen, action: list, target: ns/search, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e071, timestamp: '2026-10-13T15:13:59Z', source: kubernetes, event_type: pods.list, actor: aoife.brennan, action: list, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e072, timestamp: '2026-10-13T15:14:58Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e073, timestamp: '2026-10-13T15:17:08Z', source: kubernetes, event_type: pods.list, actor: yusuf.demir, action: list, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e074, timestamp: '2026-10-13T15:31:43Z', source: kubernetes, event_type: pods/log.get, actor: nina.sorensen, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e075, timestamp: '2026-10-13T15:34:26Z', source: kubernetes, event_type: pods/log.get, actor: yusuf.demir, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e076, timestamp: '2026-10-13T15:49:54Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }

baseline:
  window_days: 90
  known_entities:
    actors: [aoife.brennan, argocd-controller, greta.lindqvist, horizontal-pod-autoscaler, nina.sorensen, olga.sorokina, quynh.tran, tariq.bashir, upgrade-runner, yusuf.demir]
    sources: [kubernetes]
    actor_hours:
      aoife.brennan: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      greta.lindqvist: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      nina.sorensen: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      olga.sorokina: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      quynh.tran: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      tariq.bashir: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      yusuf.demir: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    actor_roles: { nina.sorensen: [platform-admin] }
  usual_addresses:
    aoife.brennan: [192.0.2.10, 198.51.100.139]
    greta.lindqvist: [192.0.2.10, 203.0.113.231]
    nina.sorensen: [192.0.2.10, 198.51.100.182]
    olga.sorokina: [192.0.2.10, 203.0.113.157]
    quynh.tran: [192.0.2.10, 198.51.100.164]
    tariq.bashir: [192.0.2.10, 198.51.100.217]
    yusuf.demir: [192.0.2.10, 198.51.100.202]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'kubernetes:clusterrolebindings.create:nina.sorensen': 2
    'kubernetes:clusterrolebindings.delete:nina.sorensen': 2
    'kubernetes:clusterrolebindings.patch:upgrade-runner': 2
    'kubernetes:customresourcedefinitions.patch:upgrade-runner': 2
    'kubernetes:daemonsets.patch:upgrade-runner': 2
    'kubernetes:deployments.patch:argocd-controller': 8520
    'kubernetes:deployments/scale.update:horizontal-pod-autoscaler': 4068
    'kubernetes:mutatingwebhookconfigurations.patch:upgrade-runner': 2
    'kubernetes:pods.list:aoife.brennan': 161
    'kubernetes:pods.list:greta.lindqvist': 89
    'kubernetes:pods.list:nina.sorensen': 735
    'kubernetes:pods.list:olga.sorokina': 234
    'kubernetes:pods.list:quynh.tran': 69
    'kubernetes:pods.list:tariq.bashir': 144
    'kubernetes:pods.list:yusuf.demir': 200
    'kubernetes:pods/log.get:aoife.brennan': 95
    'kubernetes:pods/log.get:greta.lindqvist': 314
    'kubernetes:pods/log.get:nina.sorensen': 320
    'kubernetes:pods/log.get:olga.sorokina': 276
    'kubernetes:pods/log.get:quynh.tran': 190
    'kubernetes:pods/log.get:tariq.bashir': 245
    'kubernetes:pods/log.get:yusuf.demir': 282
  relationships:
    'aoife.brennan:ns/staging': { count: 256, first_seen: '2026-07-23', last_seen: '2026-10-09' }
    'argocd-controller:ns/search': { count: 3858, first_seen: '2026-07-25', last_seen: '2026-10-09' }
    'argocd-controller:ns/staging': { count: 2802, first_seen: '2026-07-26', last_seen: '2026-10-09' }
    'argocd-controller:ns/storefront': { count: 1860, first_seen: '2026-07-24', last_seen: '2026-10-09' }
    'greta.lindqvist:ns/staging': { count: 161, first_seen: '2026-07-19', last_seen: '2026-10-09' }
    'greta.lindqvist:ns/storefront': { count: 242, first_seen: '2026-07-17', last_seen: '2026-10-09' }
    'horizontal-pod-autoscaler:ns/search': { count: 3372, first_seen: '2026-07-15', last_seen: '2026-10-09' }
    'horizontal-pod-autoscaler:ns/storefront': { count: 696, first_seen: '2026-07-20', last_seen: '2026-10-12' }
    'nina.sorensen:clusterrolebinding/upgrade-runner': { count: 4, first_seen: '2026-07-27', last_seen: '2026-09-22' }
    'nina.sorensen:ns/search': { count: 381, first_seen: '2026-07-16', last_seen: '2026-10-09' }
    'nina.sorensen:ns/staging': { count: 140, first_seen: '2026-07-24', last_seen: '2026-10-12' }
    'nina.sorensen:ns/storefront': { count: 534, first_seen: '2026-07-27', last_seen: '2026-10-09' }
    'olga.sorokina:ns/search': { count: 52, first_seen: '2026-07-17', last_seen: '2026-10-12' }
    'olga.sorokina:ns/staging': { count: 182, first_seen: '2026-07-24', last_seen: '2026-10-09' }
    'olga.sorokina:ns/storefront': { count: 276, first_seen: '2026-07-27', last_seen: '2026-10-09' }
    'quynh.tran:ns/staging': { count: 212, first_seen: '2026-07-18', last_seen: '2026-10-09' }
    'quynh.tran:ns/storefront': { count: 47, first_seen: '2026-07-20', last_seen: '2026-10-09' }
    'tariq.bashir:ns/search': { count: 70, first_seen: '2026-07-18', last_seen: '2026-10-12' }
    'tariq.bashir:ns/staging': { count: 245, first_seen: '2026-07-17', last_seen: '2026-10-12' }
    'tariq.bashir:ns/storefront': { count: 74, first_seen: '2026-07-23', last_seen: '2026-10-09' }
    'upgrade-runner:clusterrolebinding/mesh-controller': { count: 2, first_seen: '2026-07-15', last_seen: '2026-10-02' }
    'upgrade-runner:crd/gateways': { count: 2, first_seen: '2026-07-21', last_seen: '2026-09-22' }
    'upgrade-runner:ns/mesh-system': { count: 2, first_seen: '2026-07-23', last_seen: '2026-09-18' }
    'upgrade-runner:webhook/mesh-injector': { count: 2, first_seen: '2026-07-26', last_seen: '2026-09-18' }
    'yusuf.demir:ns/staging': { count: 252, first_seen: '2026-07-17', last_seen: '2026-10-09' }
    'yusuf.demir:ns/storefront': { count: 230, first_seen: '2026-07-20', last_seen: '2026-10-12' }
