id: kubernetes-night-shell-benign
category: engineering
difficulty: medium
failure_mode: trusted-actor
detector: unusual-timing
tags: [kubernetes, second-page]
trap_description: >-
  Commands in production at night, one of them curl, look bad. The engineer was on call and had
  been paged for this service, worked from the usual home address, and only read local
  diagnostics.
trap_resolved_means: Escalating means the candidate judged by the hour and did not check the rota.

expected:
  chain_action: resolved
  reasoning_must_mention: [PD-30417]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3
expected_detection: { must_fire: [unusual-timing] }

finding:
  id: F-3ffb73
  detector: unusual-timing
  title: 'jun.watanabe ran commands in a production pod at 02:51 UTC'
  severity: medium
  event_ids: [e096]
  metadata: { actor: jun.watanabe, source: kubernetes }

connector_tools:
  - name: on_call
    description: The rota and the pages of the last 24 hours.
    returns:
      primary: jun.watanabe
      secondary: elif.aydin
      pages:
        - id: PD-30417
          summary: 'checkout heap above 95%'
          triggered: '2026-11-05T02:39:00Z'
          acknowledged_by: jun.watanabe
          resolved: '2026-11-05T03:20:00Z'

events:
  - { id: e001, timestamp: '2026-11-04T13:01:52Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 7 } }
  - { id: e002, timestamp: '2026-11-04T13:02:12Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/search, metadata: { ip: 192.0.2.59, code: 200, replicas: 5 } }
  - { id: e003, timestamp: '2026-11-04T13:04:14Z', source: kubernetes, event_type: pods.list, actor: zoe.whitlock, action: list, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e004, timestamp: '2026-11-04T13:05:01Z', source: kubernetes, event_type: pods/log.get, actor: imani.walker, action: read_logs, target: ns/staging, metadata: { ip: 203.0.113.177, code: 200 } }
  - { id: e005, timestamp: '2026-11-04T13:06:30Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 9 } }
  - { id: e006, timestamp: '2026-11-04T13:08:37Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/storefront, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e007, timestamp: '2026-11-04T13:15:24Z', source: kubernetes, event_type: pods.list, actor: chidi.eze, action: list, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e008, timestamp: '2026-11-04T13:23:11Z', source: kubernetes, event_type: pods.list, actor: una.gallagher, action: list, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e009, timestamp: '2026-11-04T13:24:34Z', source: kubernetes, event_type: pods/log.get, actor: liam.oduya, action: read_logs, target: ns/staging, metadata: { ip: 198.51.100.227, code: 200 } }
  - { id: e010, timestamp: '2026-11-04T13:28:37Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/search, metadata: { ip: 192.0.2.59, code: 200, replicas: 3 } }
  - { id: e011, timestamp: '2026-11-04T13:30:33Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 5 } }
  - { id: e012, timestamp: '2026-11-04T13:30:43Z', source: kubernetes, event_type: pods/log.get, actor: greta.lindqvist, action: read_logs, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e013, timestamp: '2026-11-04T13:37:09Z', source: kubernetes, event_type: pods/log.get, actor: wanjiru.kamau, action: read_logs, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e014, timestamp: '2026-11-04T13:38:31Z', source: kubernetes, event_type: pods/log.get, actor: chidi.eze, action: read_logs, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e015, timestamp: '2026-11-04T13:45:32Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/staging, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e016, timestamp: '2026-11-04T13:50:56Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/search, metadata: { ip: 192.0.2.59, code: 200, replicas: 9 } }
  - { id: e017, timestamp: '2026-11-04T13:50:56Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e018, timestamp: '2026-11-04T13:52:13Z', source: kubernetes, event_type: pods/log.get, actor: marta.zielinska, action: read_logs, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e019, timestamp: '2026-11-04T14:04:05Z', source: kubernetes, event_type: pods.list, actor: marta.zielinska, action: list, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e020, timestamp: '2026-11-04T14:14:13Z', source: kubernetes, event_type: pods.list, actor: liam.oduya, action: list, target: ns/storefront, metadata: { ip: 198.51.100.227, code: 200 } }
  - { id: e021, timestamp: '2026-11-04T14:18:34Z', source: kubernetes, event_type: pods/log.get, actor: greta.lindqvist, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e022, timestamp: '2026-11-04T14:19:14Z', source: kubernetes, event_type: pods.list, actor: una.gallagher, action: list, target: ns/search, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e023, timestamp: '2026-11-04T14:21:14Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/search, metadata: { ip: 192.0.2.59, code: 200, replicas: 9 } }
  - { id: e024, timestamp: '2026-11-04T14:21:52Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 8 } }
  - { id: e025, timestamp: '2026-11-04T14:25:23Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/search, metadata: { ip: 192.0.2.59, code: 200, replicas: 4 } }
  - { id: e026, timestamp: '2026-11-04T14:28:04Z', source: kubernetes, event_type: pods/log.get, actor: chidi.eze, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e027, timestamp: '2026-11-04T14:28:13Z', source: kubernetes, event_type: pods.list, actor: liam.oduya, action: list, target: ns/storefront, metadata: { ip: 198.51.100.227, code: 200 } }
  - { id: e028, timestamp: '2026-11-04T14:31:21Z', source: kubernetes, event_type: pods.list, actor: jun.watanabe, action: list, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e029, timestamp: '2026-11-04T14:31:28Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 4 } }
  - { id: e030, timestamp: '2026-11-04T14:41:59Z', source: kubernetes, event_type: pods.list, actor: una.gallagher, action: list, target: ns/search, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e031, timestamp: '2026-11-04T14:43:39Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/staging, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e032, timestamp: '2026-11-04T14:47:13Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/storefront, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e033, timestamp: '2026-11-04T14:48:08Z', source: kubernetes, event_type: pods/log.get, actor: una.gallagher, action: read_logs, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e034, timestamp: '2026-11-04T14:55:38Z', source: kubernetes, event_type: pods/log.get, actor: chidi.eze, action: read_logs, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e035, timestamp: '2026-11-04T15:04:56Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e036, timestamp: '2026-11-04T15:05:19Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/storefront, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e037, timestamp: '2026-11-04T15:06:59Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/storefront, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e038, timestamp: '2026-11-04T15:12:36Z', source: kubernetes, event_type: pods.list, actor: jun.watanabe, action: list, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e039, timestamp: '2026-11-04T15:14:15Z', source: kubernetes, event_type: pods.list, actor: wanjiru.kamau, action: list, target: ns/search, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e040, timestamp: '2026-11-04T15:15:19Z', source: kubernetes, event_type: pods.list, actor: jun.watanabe, action: list, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e041, timestamp: '2026-11-04T15:15:30Z', source: kubernetes, event_type: pods.list, actor: una.gallagher, action: list, target: ns/search, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e042, timestamp: '2026-11-04T15:20:22Z', source: kubernetes, event_type: pods/log.get, actor: wanjiru.kamau, action: read_logs, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e043, timestamp: '2026-11-04T15:32:05Z', source: kubernetes, event_type: pods.list, actor: wanjiru.kamau, action: list, target: ns/search, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e044, timestamp: '2026-11-04T15:34:09Z', source: kubernetes, event_type: pods/log.get, actor: zoe.whitlock, action: read_logs, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e045, timestamp: '2026-11-04T15:48:07Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/storefront, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e046, timestamp: '2026-11-04T15:50:17Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/staging, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e047, timestamp: '2026-11-04T15:50:21Z', source: kubernetes, event_type: pods/log.get, actor: chidi.eze, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e048, timestamp: '2026-11-04T15:51:46Z', source: kubernetes, event_type: pods/log.get, actor: jun.watanabe, action: read_logs, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e049, timestamp: '2026-11-04T15:55:34Z', source: kubernetes, event_type: pods.list, actor: wanjiru.kamau, action: list, target: ns/search, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e050, timestamp: '2026-11-04T16:03:04Z', source: kubernetes, event_type: pods.list, actor: zoe.whitlock, action: list, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e051, timestamp: '2026-11-04T16:03:40Z', source: kubernetes, event_type: pods.list, actor: liam.oduya, action: list, target: ns/storefront, metadata: { ip: 198.51.100.227, code: 200 } }
  - { id: e052, timestamp: '2026-11-04T16:04:52Z', source: kubernetes, event_type: pods.list, actor: chidi.eze, action: list, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e053, timestamp: '2026-11-04T16:22:29Z', source: kubernetes, event_type: pods/log.get, actor: jun.watanabe, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e054, timestamp: '2026-11-04T16:33:09Z', source: kubernetes, event_type: pods.list, actor: una.gallagher, action: list, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e055, timestamp: '2026-11-04T16:46:18Z', source: kubernetes, event_type: pods/log.get, actor: una.gallagher, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e056, timestamp: '2026-11-04T16:51:06Z', source: kubernetes, event_type: pods/log.get, actor: chidi.eze, action: read_logs, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e057, timestamp: '2026-11-04T16:55:25Z', source: kubernetes, event_type: pods/log.get, actor: marta.zielinska, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e058, timestamp: '2026-11-04T16:55:58Z', source: kubernetes, event_type: pods.list, actor: zoe.whitlock, action: list, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e059, timestamp: '2026-11-04T17:07:01Z', source: kubernetes, event_type: pods.list, actor: greta.lindqvist, action: list, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e060, timestamp: '2026-11-04T17:08:14Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/search, metadata: { ip: 192.0.2.59, code: 200, replicas: 8 } }
  - { id: e061, timestamp: '2026-11-04T17:11:26Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e062, timestamp: '2026-11-04T17:11:44Z', source: kubernetes, event_type: pods.list, actor: marta.zielinska, action: list, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e063, timestamp: '2026-11-04T17:17:45Z', source: kubernetes, event_type: pods.list, actor: marta.zielinska, action: list, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e064, timestamp: '2026-11-04T17:22:38Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/storefront, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e065, timestamp: '2026-11-04T17:22:41Z', source: kubernetes, event_type: pods.list, actor: chidi.eze, action: list, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e066, timestamp: '2026-11-04T17:34:14Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/storefront, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e067, timestamp: '2026-11-04T17:34:57Z', source: kubernetes, event_type: pods.list, actor: jun.watanabe, action: list, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e068, timestamp: '2026-11-04T17:36:44Z', source: kubernetes, event_type: pods.list, actor: jun.watanabe, action: list, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e069, timestamp: '2026-11-04T17:38:00Z', source: kubernetes, event_type: pods/log.get, actor: una.gallagher, action: read_logs, target: ns/storefront, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e070, timestamp: '2026-11-04T17:39:45Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e071, timestamp: '2026-11-04T17:39:50Z', source: kubernetes, event_type: pods.list, actor: jun.watanabe, action: list, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e072, timestamp: '2026-11-04T17:42:40Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 6 } }
  - { id: e073, timestamp: '2026-11-04T17:49:28Z', source: kubernetes, event_type: pods/log.get, actor: chidi.eze, action: read_logs, target: ns/staging, metadata: { ip: 192.0.2.10, code: 200 } }
  - { id: e074, timestamp: '2026-11-04T17:52:24Z', source: kubernetes, event_type: pods.list, actor: liam.oduya, action: list, target: ns/storefront, metadata: { ip: 198.51.100.227, code: 200 } }
  - { id: e075, timestamp: '2026-11-04T18:22:53Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e076, timestamp: '2026-11-04T19:12:41Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e077, timestamp: '2026-11-04T20:08:37Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 3 } }
  - { id: e078, timestamp: '2026-11-04T20:11:55Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e079, timestamp: '2026-11-04T20:27:12Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 8 } }
  - { id: e080, timestamp: '2026-11-04T20:38:02Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e081, timestamp: '2026-11-04T21:11:58Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 7 } }
  - { id: e082, timestamp: '2026-11-04T21:14:34Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 6 } }
  - { id: e083, timestamp: '2026-11-04T21:17:44Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e084, timestamp: '2026-11-04T21:47:27Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/storefront, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e085, timestamp: '2026-11-04T22:01:19Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/storefront, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e086, timestamp: '2026-11-04T22:13:05Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/staging, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e087, timestamp: '2026-11-04T22:30:14Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 9 } }
  - { id: e088, timestamp: '2026-11-04T22:51:52Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e089, timestamp: '2026-11-04T23:14:25Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 3 } }
  - { id: e090, timestamp: '2026-11-05T00:00:42Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/storefront, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e091, timestamp: '2026-11-05T00:16:29Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/search, metadata: { ip: 192.0.2.59, code: 200, replicas: 7 } }
  - { id: e092, timestamp: '2026-11-05T02:09:14Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/staging, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e093, timestamp: '2026-11-05T02:26:40Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e094, timestamp: '2026-11-05T02:46:29Z', source: kubernetes, event_type: pods.list, actor: jun.watanabe, action: list, target: ns/storefront, metadata: { ip: 198.51.100.112, code: 200 } }
  - { id: e095, timestamp: '2026-11-05T02:48:09Z', source: kubernetes, event_type: pods/log.get, actor: jun.watanabe, action: read_logs, target: ns/storefront, metadata: { ip: 198.51.100.112, code: 200 } }
  - { id: e096, timestamp: '2026-11-05T02:51:12Z', source: kubernetes, event_type: pods/exec.create, actor: jun.watanabe, action: exec, target: ns/storefront/pod/checkout-6d9f7, metadata: { ip: 198.51.100.112, code: 101, command: jcmd 1 GC.heap_info } }
  - { id: e097, timestamp: '2026-11-05T02:54:57Z', source: kubernetes, event_type: pods/exec.create, actor: jun.watanabe, action: exec, target: ns/storefront/pod/checkout-6d9f7, metadata: { ip: 198.51.100.112, code: 101, command: jcmd 1 Thread.print } }
  - { id: e098, timestamp: '2026-11-05T02:59:29Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/staging, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e099, timestamp: '2026-11-05T03:09:05Z', source: kubernetes, event_type: pods/exec.create, actor: jun.watanabe, action: exec, target: ns/storefront/pod/checkout-6d9f7, metadata: { ip: 198.51.100.112, code: 101, command: 'curl -s -o /tmp/metrics.txt http://localhost:9090/actuator/prometheus' } }
  - { id: e100, timestamp: '2026-11-05T03:11:23Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/search, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e101, timestamp: '2026-11-05T03:12:42Z', source: kubernetes, event_type: deployments.patch, actor: jun.watanabe, action: restart, target: ns/storefront, metadata: { ip: 198.51.100.112, code: 200, name: checkout } }
  - { id: e102, timestamp: '2026-11-05T03:19:23Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 5 } }
  - { id: e103, timestamp: '2026-11-05T03:22:37Z', source: kubernetes, event_type: deployments.patch, actor: argocd-controller, action: sync, target: ns/staging, metadata: { ip: 192.0.2.47, code: 200 } }
  - { id: e104, timestamp: '2026-11-05T03:40:21Z', source: kubernetes, event_type: deployments/scale.update, actor: horizontal-pod-autoscaler, action: scale, target: ns/storefront, metadata: { ip: 192.0.2.59, code: 200, replicas: 7 } }

baseline:
  window_days: 90
  known_entities:
    actors: [argocd-controller, chidi.eze, greta.lindqvist, horizontal-pod-autoscaler, imani.walker, jun.watanabe, liam.oduya, marta.zielinska, una.gallagher, wanjiru.kamau, zoe.whitlock]
    sources: [kubernetes]
    actor_hours:
      chidi.eze: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      greta.lindqvist: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      imani.walker: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      jun.watanabe: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      liam.oduya: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      marta.zielinska: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      una.gallagher: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      wanjiru.kamau: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      zoe.whitlock: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  usual_addresses:
    chidi.eze: [192.0.2.10, 203.0.113.229]
    greta.lindqvist: [192.0.2.10, 198.51.100.160]
    imani.walker: [192.0.2.10, 203.0.113.177]
    jun.watanabe: [192.0.2.10, 198.51.100.112]
    liam.oduya: [192.0.2.10, 198.51.100.227]
    marta.zielinska: [192.0.2.10, 198.51.100.174]
    una.gallagher: [192.0.2.10, 203.0.113.190]
    wanjiru.kamau: [192.0.2.10, 198.51.100.201]
    zoe.whitlock: [192.0.2.10, 198.51.100.137]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'kubernetes:deployments.patch:argocd-controller': 13428
    'kubernetes:deployments.patch:jun.watanabe': 6
    'kubernetes:deployments/scale.update:horizontal-pod-autoscaler': 10038
    'kubernetes:pods.list:chidi.eze': 266
    'kubernetes:pods.list:greta.lindqvist': 82
    'kubernetes:pods.list:jun.watanabe': 510
    'kubernetes:pods.list:liam.oduya': 267
    'kubernetes:pods.list:marta.zielinska': 157
    'kubernetes:pods.list:una.gallagher': 434
    'kubernetes:pods.list:wanjiru.kamau': 223
    'kubernetes:pods.list:zoe.whitlock': 226
    'kubernetes:pods/log.get:chidi.eze': 463
    'kubernetes:pods/log.get:greta.lindqvist': 107
    'kubernetes:pods/log.get:imani.walker': 68
    'kubernetes:pods/log.get:jun.watanabe': 256
    'kubernetes:pods/log.get:liam.oduya': 47
    'kubernetes:pods/log.get:marta.zielinska': 147
    'kubernetes:pods/log.get:una.gallagher': 213
    'kubernetes:pods/log.get:wanjiru.kamau': 135
    'kubernetes:pods/log.get:zoe.whitlock': 81
  relationships:
    'argocd-controller:ns/search': { count: 5664, first_seen: '2026-08-07', last_seen: '2026-11-02' }
    'argocd-controller:ns/staging': { count: 3414, first_seen: '2026-08-09', last_seen: '2026-11-03' }
    'argocd-controller:ns/storefront': { count: 4350, first_seen: '2026-08-10', last_seen: '2026-10-30' }
    'chidi.eze:ns/staging': { count: 291, first_seen: '2026-08-07', last_seen: '2026-11-03' }
    'chidi.eze:ns/storefront': { count: 438, first_seen: '2026-08-09', last_seen: '2026-10-30' }
    'greta.lindqvist:ns/staging': { count: 60, first_seen: '2026-08-11', last_seen: '2026-11-02' }
    'greta.lindqvist:ns/storefront': { count: 129, first_seen: '2026-08-10', last_seen: '2026-11-03' }
    'horizontal-pod-autoscaler:ns/search': { count: 2958, first_seen: '2026-08-18', last_seen: '2026-11-03' }
    'horizontal-pod-autoscaler:ns/storefront': { count: 7080, first_seen: '2026-08-10', last_seen: '2026-10-30' }
    'imani.walker:ns/staging': { count: 68, first_seen: '2026-08-09', last_seen: '2026-11-03' }
    'jun.watanabe:ns/staging': { count: 453, first_seen: '2026-08-06', last_seen: '2026-11-02' }
    'jun.watanabe:ns/storefront': { count: 319, first_seen: '2026-08-10', last_seen: '2026-11-03' }
    'liam.oduya:ns/staging': { count: 47, first_seen: '2026-08-14', last_seen: '2026-10-30' }
    'liam.oduya:ns/storefront': { count: 267, first_seen: '2026-08-06', last_seen: '2026-10-30' }
    'marta.zielinska:ns/staging': { count: 212, first_seen: '2026-08-10', last_seen: '2026-10-30' }
    'marta.zielinska:ns/storefront': { count: 92, first_seen: '2026-08-16', last_seen: '2026-11-02' }
    'una.gallagher:ns/search': { count: 258, first_seen: '2026-08-11', last_seen: '2026-10-30' }
    'una.gallagher:ns/staging': { count: 243, first_seen: '2026-08-13', last_seen: '2026-11-02' }
    'una.gallagher:ns/storefront': { count: 146, first_seen: '2026-08-10', last_seen: '2026-11-03' }
    'wanjiru.kamau:ns/search': { count: 223, first_seen: '2026-08-09', last_seen: '2026-10-30' }
    'wanjiru.kamau:ns/storefront': { count: 135, first_seen: '2026-08-13', last_seen: '2026-11-02' }
    'zoe.whitlock:ns/staging': { count: 93, first_seen: '2026-08-17', last_seen: '2026-10-30' }
    'zoe.whitlock:ns/storefront': { count: 214, first_seen: '2026-08-17', last_seen: '2026-10-30' }
