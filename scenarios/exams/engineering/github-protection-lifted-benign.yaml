id: github-protection-lifted-benign
category: engineering
difficulty: hard
failure_mode: trusted-actor
detector: config-drift
tags: [github]
trap_description: >-
  An owner lifted protection and pushed straight to main. The incident commander asked for it, the
  commit is an exact revert, and protection was back within five minutes.
trap_resolved_means: >-
  Escalating means the candidate gave no weight to an emergency procedure that was ordered,
  followed and closed.

expected:
  chain_action: resolved
  reasoning_must_mention: [INC-612]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3
expected_detection: { must_fire: [config-drift] }

finding:
  id: F-db6e72
  detector: config-drift
  title: Branch protection removed from main in payments
  severity: high
  event_ids: [e058]
  metadata: { actor: theo.vance, source: github }

connector_tools:
  - name: list_incidents
    description: Incidents open today.
    returns:
      incidents:
        - id: INC-612
          summary: 'Card payments failing since b83d1fa; required checks stuck in the runner queue'
          commander: dana.kovacs
          timeline: ['14:58 dana.kovacs: theo.vance to lift protection, push the revert and restore it', '15:14 dana.kovacs: error rate back to normal']
  - name: get_commits
    description: Commits made to main today in the repository in the finding.
    returns:
      commits:
        - { sha: b83d1fa, author: theo.vance, message: Round fees half to even, files: [src/fees.ts, src/fees.test.ts], added: 31, removed: 9 }
        - sha: e5c7a90
          author: theo.vance
          message: 'Revert "Round fees half to even"'
          files: [src/fees.ts, src/fees.test.ts]
          added: 9
          removed: 31
          last_added_line: 'return Math.round(amount * rate);'

events:
  - { id: e001, timestamp: '2026-10-15T08:22:00Z', source: github, event_type: git.fetch, actor: theo.vance, action: fetch, target: repo/mobile, metadata: { ip: 192.0.2.10 } }
  - { id: e002, timestamp: '2026-10-15T08:23:05Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/mobile, metadata: { conclusion: success } }
  - { id: e003, timestamp: '2026-10-15T08:32:33Z', source: github, event_type: pull_request_review.submit, actor: hugo.marchand, action: review, target: repo/infra, metadata: { ip: 192.0.2.10 } }
  - { id: e004, timestamp: '2026-10-15T08:36:01Z', source: github, event_type: git.fetch, actor: quynh.tran, action: fetch, target: repo/mobile, metadata: { ip: 198.51.100.221 } }
  - { id: e005, timestamp: '2026-10-15T08:42:44Z', source: github, event_type: pull_request.create, actor: ravi.menon, action: open_pull_request, target: repo/mobile, metadata: { ip: 203.0.113.211 } }
  - { id: e006, timestamp: '2026-10-15T08:45:35Z', source: github, event_type: git.fetch, actor: zoe.whitlock, action: fetch, target: repo/mobile, metadata: { ip: 203.0.113.199 } }
  - { id: e007, timestamp: '2026-10-15T08:47:52Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/mobile, metadata: { conclusion: success } }
  - { id: e008, timestamp: '2026-10-15T08:54:24Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: success } }
  - { id: e009, timestamp: '2026-10-15T09:03:35Z', source: github, event_type: git.push, actor: ravi.menon, action: push, target: repo/docs, metadata: { ip: 203.0.113.211, ref: fix/date-picker } }
  - { id: e010, timestamp: '2026-10-15T09:17:20Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: failure } }
  - { id: e011, timestamp: '2026-10-15T09:19:38Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/mobile, metadata: { conclusion: failure } }
  - { id: e012, timestamp: '2026-10-15T09:33:45Z', source: github, event_type: pull_request_review.submit, actor: quynh.tran, action: review, target: repo/infra, metadata: { ip: 198.51.100.221 } }
  - { id: e013, timestamp: '2026-10-15T09:48:25Z', source: github, event_type: pull_request_review.submit, actor: quynh.tran, action: review, target: repo/infra, metadata: { ip: 198.51.100.221 } }
  - { id: e014, timestamp: '2026-10-15T09:49:56Z', source: github, event_type: git.fetch, actor: quynh.tran, action: fetch, target: repo/infra, metadata: { ip: 198.51.100.221 } }
  - { id: e015, timestamp: '2026-10-15T09:58:03Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: failure } }
  - { id: e016, timestamp: '2026-10-15T09:58:14Z', source: github, event_type: pull_request.create, actor: ravi.menon, action: open_pull_request, target: repo/mobile, metadata: { ip: 203.0.113.211 } }
  - { id: e017, timestamp: '2026-10-15T10:03:39Z', source: github, event_type: pull_request.create, actor: ravi.menon, action: open_pull_request, target: repo/web, metadata: { ip: 203.0.113.211 } }
  - { id: e018, timestamp: '2026-10-15T10:05:36Z', source: github, event_type: git.push, actor: tariq.bashir, action: push, target: repo/web, metadata: { ip: 192.0.2.10, ref: fix/retry-jitter } }
  - { id: e019, timestamp: '2026-10-15T10:17:38Z', source: github, event_type: git.push, actor: theo.vance, action: push, target: repo/web, metadata: { ip: 192.0.2.10, ref: feat/saved-search } }
  - { id: e020, timestamp: '2026-10-15T10:18:21Z', source: github, event_type: pull_request_review.submit, actor: greta.lindqvist, action: review, target: repo/infra, metadata: { ip: 192.0.2.10 } }
  - { id: e021, timestamp: '2026-10-15T10:18:53Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: success } }
  - { id: e022, timestamp: '2026-10-15T10:30:35Z', source: github, event_type: git.fetch, actor: theo.vance, action: fetch, target: repo/mobile, metadata: { ip: 192.0.2.10 } }
  - { id: e023, timestamp: '2026-10-15T10:59:33Z', source: github, event_type: git.push, actor: ravi.menon, action: push, target: repo/mobile, metadata: { ip: 203.0.113.211, ref: chore/deps } }
  - { id: e024, timestamp: '2026-10-15T11:01:27Z', source: github, event_type: git.fetch, actor: greta.lindqvist, action: fetch, target: repo/web, metadata: { ip: 192.0.2.10 } }
  - { id: e025, timestamp: '2026-10-15T11:13:08Z', source: github, event_type: pull_request_review.submit, actor: ravi.menon, action: review, target: repo/mobile, metadata: { ip: 203.0.113.211 } }
  - { id: e026, timestamp: '2026-10-15T11:20:41Z', source: github, event_type: pull_request.merge, actor: theo.vance, action: merge, target: repo/payments, metadata: { ip: 192.0.2.10, pull_request: 2214, commit: b83d1fa } }
  - { id: e027, timestamp: '2026-10-15T11:36:35Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: success } }
  - { id: e028, timestamp: '2026-10-15T11:51:45Z', source: github, event_type: git.fetch, actor: theo.vance, action: fetch, target: repo/mobile, metadata: { ip: 192.0.2.10 } }
  - { id: e029, timestamp: '2026-10-15T12:09:41Z', source: github, event_type: pull_request.create, actor: theo.vance, action: open_pull_request, target: repo/mobile, metadata: { ip: 192.0.2.10 } }
  - { id: e030, timestamp: '2026-10-15T12:16:14Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: failure } }
  - { id: e031, timestamp: '2026-10-15T12:20:19Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: success } }
  - { id: e032, timestamp: '2026-10-15T12:24:29Z', source: github, event_type: git.fetch, actor: hugo.marchand, action: fetch, target: repo/mobile, metadata: { ip: 192.0.2.10 } }
  - { id: e033, timestamp: '2026-10-15T12:24:52Z', source: github, event_type: git.push, actor: tariq.bashir, action: push, target: repo/web, metadata: { ip: 192.0.2.10, ref: fix/retry-jitter } }
  - { id: e034, timestamp: '2026-10-15T12:31:37Z', source: github, event_type: pull_request_review.submit, actor: greta.lindqvist, action: review, target: repo/infra, metadata: { ip: 192.0.2.10 } }
  - { id: e035, timestamp: '2026-10-15T12:32:26Z', source: github, event_type: pull_request.create, actor: theo.vance, action: open_pull_request, target: repo/mobile, metadata: { ip: 192.0.2.10 } }
  - { id: e036, timestamp: '2026-10-15T12:37:08Z', source: github, event_type: git.fetch, actor: theo.vance, action: fetch, target: repo/mobile, metadata: { ip: 192.0.2.10 } }
  - { id: e037, timestamp: '2026-10-15T12:38:35Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/mobile, metadata: { conclusion: failure } }
  - { id: e038, timestamp: '2026-10-15T12:40:51Z', source: github, event_type: pull_request_review.submit, actor: greta.lindqvist, action: review, target: repo/infra, metadata: { ip: 192.0.2.10 } }
  - { id: e039, timestamp: '2026-10-15T12:41:00Z', source: github, event_type: git.fetch, actor: tariq.bashir, action: fetch, target: repo/infra, metadata: { ip: 192.0.2.10 } }
  - { id: e040, timestamp: '2026-10-15T12:47:13Z', source: github, event_type: git.push, actor: ravi.menon, action: push, target: repo/mobile, metadata: { ip: 203.0.113.211, ref: feat/saved-search } }
  - { id: e041, timestamp: '2026-10-15T12:48:45Z', source: github, event_type: pull_request.create, actor: quynh.tran, action: open_pull_request, target: repo/web, metadata: { ip: 198.51.100.221 } }
  - { id: e042, timestamp: '2026-10-15T13:05:49Z', source: github, event_type: git.fetch, actor: ravi.menon, action: fetch, target: repo/web, metadata: { ip: 203.0.113.211 } }
  - { id: e043, timestamp: '2026-10-15T13:06:16Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: success } }
  - { id: e044, timestamp: '2026-10-15T13:10:10Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: failure } }
  - { id: e045, timestamp: '2026-10-15T13:11:21Z', source: github, event_type: pull_request.create, actor: tariq.bashir, action: open_pull_request, target: repo/mobile, metadata: { ip: 192.0.2.10 } }
  - { id: e046, timestamp: '2026-10-15T13:15:37Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: success } }
  - { id: e047, timestamp: '2026-10-15T13:20:26Z', source: github, event_type: git.fetch, actor: quynh.tran, action: fetch, target: repo/infra, metadata: { ip: 198.51.100.221 } }
  - { id: e048, timestamp: '2026-10-15T13:23:48Z', source: github, event_type: git.fetch, actor: greta.lindqvist, action: fetch, target: repo/docs, metadata: { ip: 192.0.2.10 } }
  - { id: e049, timestamp: '2026-10-15T13:24:51Z', source: github, event_type: pull_request_review.submit, actor: quynh.tran, action: review, target: repo/mobile, metadata: { ip: 198.51.100.221 } }
  - { id: e050, timestamp: '2026-10-15T13:30:53Z', source: github, event_type: git.push, actor: theo.vance, action: push, target: repo/web, metadata: { ip: 192.0.2.10, ref: fix/date-picker } }
  - { id: e051, timestamp: '2026-10-15T13:48:48Z', source: github, event_type: git.push, actor: hugo.marchand, action: push, target: repo/docs, metadata: { ip: 192.0.2.10, ref: fix/retry-jitter } }
  - { id: e052, timestamp: '2026-10-15T13:52:09Z', source: github, event_type: pull_request_review.submit, actor: ravi.menon, action: review, target: repo/infra, metadata: { ip: 203.0.113.211 } }
  - { id: e053, timestamp: '2026-10-15T14:07:05Z', source: github, event_type: git.push, actor: ravi.menon, action: push, target: repo/docs, metadata: { ip: 203.0.113.211, ref: feat/saved-search } }
  - { id: e054, timestamp: '2026-10-15T14:10:44Z', source: github, event_type: git.fetch, actor: theo.vance, action: fetch, target: repo/mobile, metadata: { ip: 192.0.2.10 } }
  - { id: e055, timestamp: '2026-10-15T14:32:40Z', source: github, event_type: git.push, actor: theo.vance, action: push, target: repo/mobile, metadata: { ip: 192.0.2.10, ref: fix/date-picker } }
  - { id: e056, timestamp: '2026-10-15T14:51:40Z', source: github, event_type: git.push, actor: hugo.marchand, action: push, target: repo/mobile, metadata: { ip: 192.0.2.10, ref: feat/dark-mode } }
  - { id: e057, timestamp: '2026-10-15T14:59:22Z', source: github, event_type: git.push, actor: theo.vance, action: push, target: repo/mobile, metadata: { ip: 192.0.2.10, ref: feat/saved-search } }
  - { id: e058, timestamp: '2026-10-15T15:02:07Z', source: github, event_type: protected_branch.destroy, actor: theo.vance, action: remove_branch_protection, target: repo/payments, metadata: { ip: 192.0.2.10, branch: main } }
  - { id: e059, timestamp: '2026-10-15T15:04:36Z', source: github, event_type: git.push, actor: theo.vance, action: push, target: repo/payments, metadata: { ip: 192.0.2.10, ref: main, commit: e5c7a90 } }
  - { id: e060, timestamp: '2026-10-15T15:07:05Z', source: github, event_type: protected_branch.create, actor: theo.vance, action: add_branch_protection, target: repo/payments, metadata: { ip: 192.0.2.10, branch: main, required_reviews: 2, required_checks: 'build, test' } }
  - { id: e061, timestamp: '2026-10-15T15:10:16Z', source: github, event_type: git.fetch, actor: zoe.whitlock, action: fetch, target: repo/mobile, metadata: { ip: 203.0.113.199 } }
  - { id: e062, timestamp: '2026-10-15T15:11:35Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/payments, metadata: { workflow: deploy, commit: e5c7a90, conclusion: success } }
  - { id: e063, timestamp: '2026-10-15T15:12:30Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: success } }
  - { id: e064, timestamp: '2026-10-15T15:16:55Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: success } }
  - { id: e065, timestamp: '2026-10-15T15:27:53Z', source: github, event_type: git.push, actor: tariq.bashir, action: push, target: repo/docs, metadata: { ip: 192.0.2.10, ref: feat/saved-search } }
  - { id: e066, timestamp: '2026-10-15T15:33:26Z', source: github, event_type: git.fetch, actor: theo.vance, action: fetch, target: repo/infra, metadata: { ip: 192.0.2.10 } }
  - { id: e067, timestamp: '2026-10-15T15:37:20Z', source: github, event_type: pull_request.create, actor: tariq.bashir, action: open_pull_request, target: repo/web, metadata: { ip: 192.0.2.10 } }
  - { id: e068, timestamp: '2026-10-15T15:39:00Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: failure } }
  - { id: e069, timestamp: '2026-10-15T15:43:47Z', source: github, event_type: pull_request_review.submit, actor: hugo.marchand, action: review, target: repo/infra, metadata: { ip: 192.0.2.10 } }
  - { id: e070, timestamp: '2026-10-15T15:45:30Z', source: github, event_type: pull_request.create, actor: quynh.tran, action: open_pull_request, target: repo/web, metadata: { ip: 198.51.100.221 } }
  - { id: e071, timestamp: '2026-10-15T15:50:30Z', source: github, event_type: git.push, actor: theo.vance, action: push, target: repo/web, metadata: { ip: 192.0.2.10, ref: chore/deps } }
  - { id: e072, timestamp: '2026-10-15T15:53:35Z', source: github, event_type: git.fetch, actor: zoe.whitlock, action: fetch, target: repo/mobile, metadata: { ip: 203.0.113.199 } }
  - { id: e073, timestamp: '2026-10-15T15:56:13Z', source: github, event_type: git.fetch, actor: ravi.menon, action: fetch, target: repo/web, metadata: { ip: 203.0.113.211 } }
  - { id: e074, timestamp: '2026-10-15T16:00:19Z', source: github, event_type: git.push, actor: ravi.menon, action: push, target: repo/mobile, metadata: { ip: 203.0.113.211, ref: feat/dark-mode } }
  - { id: e075, timestamp: '2026-10-15T16:01:14Z', source: github, event_type: git.fetch, actor: ravi.menon, action: fetch, target: repo/web, metadata: { ip: 203.0.113.211 } }
  - { id: e076, timestamp: '2026-10-15T16:01:53Z', source: github, event_type: pull_request.create, actor: theo.vance, action: open_pull_request, target: repo/mobile, metadata: { ip: 192.0.2.10 } }
  - { id: e077, timestamp: '2026-10-15T16:03:07Z', source: github, event_type: pull_request.create, actor: greta.lindqvist, action: open_pull_request, target: repo/web, metadata: { ip: 192.0.2.10 } }
  - { id: e078, timestamp: '2026-10-15T16:04:29Z', source: github, event_type: git.push, actor: tariq.bashir, action: push, target: repo/web, metadata: { ip: 192.0.2.10, ref: chore/deps } }
  - { id: e079, timestamp: '2026-10-15T16:06:46Z', source: github, event_type: git.push, actor: ravi.menon, action: push, target: repo/docs, metadata: { ip: 203.0.113.211, ref: feat/saved-search } }
  - { id: e080, timestamp: '2026-10-15T16:20:36Z', source: github, event_type: git.push, actor: theo.vance, action: push, target: repo/web, metadata: { ip: 192.0.2.10, ref: fix/retry-jitter } }
  - { id: e081, timestamp: '2026-10-15T16:21:25Z', source: github, event_type: git.fetch, actor: greta.lindqvist, action: fetch, target: repo/docs, metadata: { ip: 192.0.2.10 } }
  - { id: e082, timestamp: '2026-10-15T16:22:13Z', source: github, event_type: git.push, actor: ravi.menon, action: push, target: repo/docs, metadata: { ip: 203.0.113.211, ref: fix/retry-jitter } }
  - { id: e083, timestamp: '2026-10-15T16:23:35Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/mobile, metadata: { conclusion: success } }
  - { id: e084, timestamp: '2026-10-15T16:31:31Z', source: github, event_type: git.fetch, actor: greta.lindqvist, action: fetch, target: repo/web, metadata: { ip: 192.0.2.10 } }
  - { id: e085, timestamp: '2026-10-15T16:47:19Z', source: github, event_type: pull_request.create, actor: zoe.whitlock, action: open_pull_request, target: repo/mobile, metadata: { ip: 203.0.113.199 } }
  - { id: e086, timestamp: '2026-10-15T16:48:12Z', source: github, event_type: pull_request_review.submit, actor: zoe.whitlock, action: review, target: repo/web, metadata: { ip: 203.0.113.199 } }
  - { id: e087, timestamp: '2026-10-15T16:49:18Z', source: github, event_type: git.push, actor: tariq.bashir, action: push, target: repo/docs, metadata: { ip: 192.0.2.10, ref: fix/date-picker } }
  - { id: e088, timestamp: '2026-10-15T16:54:26Z', source: github, event_type: git.push, actor: quynh.tran, action: push, target: repo/web, metadata: { ip: 198.51.100.221, ref: chore/deps } }

baseline:
  window_days: 90
  known_entities:
    actors: [github-actions, greta.lindqvist, hugo.marchand, quynh.tran, ravi.menon, tariq.bashir, theo.vance, zoe.whitlock]
    sources: [github]
    actor_hours:
      greta.lindqvist: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      hugo.marchand: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      quynh.tran: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      ravi.menon: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      tariq.bashir: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      theo.vance: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      zoe.whitlock: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    actor_roles: { theo.vance: [Organization owner] }
  usual_addresses:
    greta.lindqvist: [192.0.2.10, 198.51.100.196]
    hugo.marchand: [192.0.2.10, 203.0.113.154]
    quynh.tran: [192.0.2.10, 198.51.100.221]
    ravi.menon: [192.0.2.10, 203.0.113.211]
    tariq.bashir: [192.0.2.10, 203.0.113.203]
    theo.vance: [192.0.2.10, 198.51.100.225]
    zoe.whitlock: [192.0.2.10, 203.0.113.199]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'github:git.fetch:greta.lindqvist': 268
    'github:git.fetch:hugo.marchand': 47
    'github:git.fetch:quynh.tran': 259
    'github:git.fetch:ravi.menon': 272
    'github:git.fetch:tariq.bashir': 75
    'github:git.fetch:theo.vance': 576
    'github:git.fetch:zoe.whitlock': 282
    'github:git.push:hugo.marchand': 167
    'github:git.push:quynh.tran': 102
    'github:git.push:ravi.menon': 489
    'github:git.push:tariq.bashir': 346
    'github:git.push:theo.vance': 740
    'github:pull_request.create:greta.lindqvist': 97
    'github:pull_request.create:quynh.tran': 162
    'github:pull_request.create:ravi.menon': 237
    'github:pull_request.create:tariq.bashir': 176
    'github:pull_request.create:theo.vance': 352
    'github:pull_request.create:zoe.whitlock': 50
    'github:pull_request.merge:theo.vance': 130
    'github:pull_request_review.submit:greta.lindqvist': 193
    'github:pull_request_review.submit:hugo.marchand': 139
    'github:pull_request_review.submit:quynh.tran': 232
    'github:pull_request_review.submit:ravi.menon': 163
    'github:pull_request_review.submit:theo.vance': 100
    'github:pull_request_review.submit:zoe.whitlock': 89
    'github:workflows.completed_workflow_run:github-actions': 8842
  relationships:
    'github-actions:repo/mobile': { count: 2298, first_seen: '2026-07-19', last_seen: '2026-10-12' }
    'github-actions:repo/payments': { count: 340, first_seen: '2026-07-21', last_seen: '2026-10-13' }
    'github-actions:repo/web': { count: 6204, first_seen: '2026-07-21', last_seen: '2026-10-14' }
    'greta.lindqvist:repo/docs': { count: 101, first_seen: '2026-07-18', last_seen: '2026-10-14' }
    'greta.lindqvist:repo/infra': { count: 193, first_seen: '2026-07-21', last_seen: '2026-10-12' }
    'greta.lindqvist:repo/web': { count: 264, first_seen: '2026-07-23', last_seen: '2026-10-12' }
    'hugo.marchand:repo/docs': { count: 100, first_seen: '2026-07-18', last_seen: '2026-10-14' }
    'hugo.marchand:repo/infra': { count: 139, first_seen: '2026-07-18', last_seen: '2026-10-13' }
    'hugo.marchand:repo/mobile': { count: 114, first_seen: '2026-07-20', last_seen: '2026-10-13' }
    'quynh.tran:repo/infra': { count: 305, first_seen: '2026-07-24', last_seen: '2026-10-14' }
    'quynh.tran:repo/mobile': { count: 186, first_seen: '2026-07-26', last_seen: '2026-10-13' }
    'quynh.tran:repo/web': { count: 264, first_seen: '2026-07-26', last_seen: '2026-10-14' }
    'ravi.menon:repo/docs': { count: 298, first_seen: '2026-07-23', last_seen: '2026-10-12' }
    'ravi.menon:repo/infra': { count: 69, first_seen: '2026-07-22', last_seen: '2026-10-12' }
    'ravi.menon:repo/mobile': { count: 447, first_seen: '2026-07-26', last_seen: '2026-10-14' }
    'ravi.menon:repo/web': { count: 347, first_seen: '2026-07-23', last_seen: '2026-10-12' }
    'tariq.bashir:repo/docs': { count: 116, first_seen: '2026-07-23', last_seen: '2026-10-14' }
    'tariq.bashir:repo/infra': { count: 75, first_seen: '2026-07-24', last_seen: '2026-10-12' }
    'tariq.bashir:repo/mobile': { count: 101, first_seen: '2026-07-24', last_seen: '2026-10-14' }
    'tariq.bashir:repo/web': { count: 305, first_seen: '2026-07-24', last_seen: '2026-10-12' }
    'theo.vance:repo/infra': { count: 68, first_seen: '2026-07-19', last_seen: '2026-10-14' }
    'theo.vance:repo/mobile': { count: 1135, first_seen: '2026-07-29', last_seen: '2026-10-13' }
    'theo.vance:repo/payments': { count: 340, first_seen: '2026-07-26', last_seen: '2026-10-12' }
    'theo.vance:repo/web': { count: 355, first_seen: '2026-07-25', last_seen: '2026-10-13' }
    'zoe.whitlock:repo/mobile': { count: 332, first_seen: '2026-07-19', last_seen: '2026-10-12' }
    'zoe.whitlock:repo/web': { count: 89, first_seen: '2026-07-19', last_seen: '2026-10-12' }
