id: github-new-collaborator-benign
category: engineering
difficulty: easy
failure_mode: near-match
detector: new-actor
tags: [github]
trap_description: >-
  An unknown account cloned private code within an hour of being added. It is the login on a
  contractor's approved request, on her first day, and it touched only the repositories listed.
trap_resolved_means: Escalating means the candidate took absence from the baseline as guilt.

expected:
  chain_action: resolved
  reasoning_must_mention: [ACC-3302]
  investigate_must_use_tools: true
  min_investigate_iterations: 2
  min_investigation_quality: 3
expected_detection: { must_fire: [new-actor] }

finding:
  id: F-addeea
  detector: new-actor
  title: An account not seen before cloned three private repositories
  severity: medium
  event_ids: [e013, e014, e015]
  metadata: { actor: outside collaborator, source: github }

connector_tools:
  - name: search_tickets
    description: Access requests of the last week.
    returns:
      tickets:
        - id: ACC-3302
          summary: 'Repository access for Kirsty Drummond, contract iOS developer'
          github_login: kdrummond-dev
          repositories: [mobile, design-system, api-client]
          approved_by: ravi.menon
          assignee: fern.adeyemi
          status: done
  - name: hr_record
    description: Starters this week.
    returns:
      starters:
        - { name: Kirsty Drummond, kind: contractor, start: '2026-11-16', manager: ravi.menon, github_login: kdrummond-dev, nda: signed }

events:
  - { id: e001, timestamp: '2026-11-16T08:10:48Z', source: github, event_type: git.push, actor: una.gallagher, action: push, target: repo/web, metadata: { ip: 198.51.100.179, ref: fix/retry-jitter } }
  - { id: e002, timestamp: '2026-11-16T08:17:49Z', source: github, event_type: git.push, actor: jonas.petrauskas, action: push, target: repo/docs, metadata: { ip: 203.0.113.221, ref: chore/deps } }
  - { id: e003, timestamp: '2026-11-16T08:18:35Z', source: github, event_type: pull_request_review.submit, actor: una.gallagher, action: review, target: repo/mobile, metadata: { ip: 198.51.100.179 } }
  - { id: e004, timestamp: '2026-11-16T08:26:24Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/mobile, metadata: { conclusion: success } }
  - { id: e005, timestamp: '2026-11-16T08:33:33Z', source: github, event_type: git.fetch, actor: una.gallagher, action: fetch, target: repo/infra, metadata: { ip: 198.51.100.179 } }
  - { id: e006, timestamp: '2026-11-16T08:37:44Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: success } }
  - { id: e007, timestamp: '2026-11-16T08:48:45Z', source: github, event_type: git.push, actor: una.gallagher, action: push, target: repo/web, metadata: { ip: 198.51.100.179, ref: feat/dark-mode } }
  - { id: e008, timestamp: '2026-11-16T09:21:00Z', source: github, event_type: repo.add_member, actor: fern.adeyemi, action: add_collaborator, target: repo/mobile, metadata: { ip: 192.0.2.10, user: kdrummond-dev, permission: write } }
  - { id: e009, timestamp: '2026-11-16T09:21:25Z', source: github, event_type: repo.add_member, actor: fern.adeyemi, action: add_collaborator, target: repo/design-system, metadata: { ip: 192.0.2.10, user: kdrummond-dev, permission: write } }
  - { id: e010, timestamp: '2026-11-16T09:21:50Z', source: github, event_type: repo.add_member, actor: fern.adeyemi, action: add_collaborator, target: repo/api-client, metadata: { ip: 192.0.2.10, user: kdrummond-dev, permission: write } }
  - { id: e011, timestamp: '2026-11-16T09:41:59Z', source: github, event_type: git.fetch, actor: fern.adeyemi, action: fetch, target: repo/mobile, metadata: { ip: 192.0.2.10 } }
  - { id: e012, timestamp: '2026-11-16T09:49:12Z', source: github, event_type: git.fetch, actor: fern.adeyemi, action: fetch, target: repo/mobile, metadata: { ip: 192.0.2.10 } }
  - { id: e013, timestamp: '2026-11-16T10:03:00Z', source: github, event_type: git.clone, actor: kdrummond-dev, action: clone, target: repo/mobile, metadata: { ip: 203.0.113.29, country: GB } }
  - { id: e014, timestamp: '2026-11-16T10:03:41Z', source: github, event_type: git.clone, actor: kdrummond-dev, action: clone, target: repo/design-system, metadata: { ip: 203.0.113.29, country: GB } }
  - { id: e015, timestamp: '2026-11-16T10:04:22Z', source: github, event_type: git.clone, actor: kdrummond-dev, action: clone, target: repo/api-client, metadata: { ip: 203.0.113.29, country: GB } }
  - { id: e016, timestamp: '2026-11-16T10:10:29Z', source: github, event_type: git.push, actor: una.gallagher, action: push, target: repo/web, metadata: { ip: 198.51.100.179, ref: feat/dark-mode } }
  - { id: e017, timestamp: '2026-11-16T10:19:14Z', source: github, event_type: git.push, actor: chidi.eze, action: push, target: repo/mobile, metadata: { ip: 192.0.2.10, ref: fix/date-picker } }
  - { id: e018, timestamp: '2026-11-16T10:29:42Z', source: github, event_type: git.push, actor: fern.adeyemi, action: push, target: repo/mobile, metadata: { ip: 192.0.2.10, ref: chore/deps } }
  - { id: e019, timestamp: '2026-11-16T11:03:36Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: failure } }
  - { id: e020, timestamp: '2026-11-16T11:04:07Z', source: github, event_type: git.push, actor: elif.aydin, action: push, target: repo/docs, metadata: { ip: 192.0.2.10, ref: chore/deps } }
  - { id: e021, timestamp: '2026-11-16T11:11:15Z', source: github, event_type: git.push, actor: una.gallagher, action: push, target: repo/web, metadata: { ip: 198.51.100.179, ref: fix/date-picker } }
  - { id: e022, timestamp: '2026-11-16T11:34:20Z', source: github, event_type: git.push, actor: jonas.petrauskas, action: push, target: repo/docs, metadata: { ip: 203.0.113.221, ref: fix/retry-jitter } }
  - { id: e023, timestamp: '2026-11-16T12:10:21Z', source: github, event_type: git.push, actor: elif.aydin, action: push, target: repo/docs, metadata: { ip: 192.0.2.10, ref: feat/dark-mode } }
  - { id: e024, timestamp: '2026-11-16T12:36:54Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/mobile, metadata: { conclusion: success } }
  - { id: e025, timestamp: '2026-11-16T12:42:53Z', source: github, event_type: workflows.completed_workflow_run, actor: github-actions, action: run_workflow, target: repo/web, metadata: { conclusion: failure } }
  - { id: e026, timestamp: '2026-11-16T12:59:19Z', source: github, event_type: git.push, actor: chidi.eze, action: push, target: repo/mobile, metadata: { ip: 192.0.2.10, ref: feat/saved-search } }

baseline:
  window_days: 90
  known_entities:
    actors: [chidi.eze, elif.aydin, fern.adeyemi, github-actions, jonas.petrauskas, una.gallagher]
    sources: [github]
    actor_hours:
      chidi.eze: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      elif.aydin: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      fern.adeyemi: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      jonas.petrauskas: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
      una.gallagher: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
    actor_roles: { fern.adeyemi: [Organization owner] }
  usual_addresses:
    chidi.eze: [192.0.2.10, 203.0.113.135]
    elif.aydin: [192.0.2.10, 203.0.113.161]
    fern.adeyemi: [192.0.2.10, 203.0.113.144]
    jonas.petrauskas: [192.0.2.10, 203.0.113.221]
    una.gallagher: [192.0.2.10, 198.51.100.179]
  networks:
    192.0.2.10: head office
    192.0.2.32/27: production and service hosts
  frequency_tables:
    'github:git.fetch:fern.adeyemi': 233
    'github:git.fetch:una.gallagher': 63
    'github:git.push:chidi.eze': 148
    'github:git.push:elif.aydin': 173
    'github:git.push:fern.adeyemi': 139
    'github:git.push:jonas.petrauskas': 110
    'github:git.push:una.gallagher': 333
    'github:pull_request.create:fern.adeyemi': 90
    'github:pull_request_review.submit:fern.adeyemi': 55
    'github:pull_request_review.submit:una.gallagher': 80
    'github:repo.add_member:fern.adeyemi': 6
    'github:workflows.completed_workflow_run:github-actions': 2532
  relationships:
    'chidi.eze:repo/mobile': { count: 148, first_seen: '2026-08-22', last_seen: '2026-11-13' }
    'elif.aydin:repo/docs': { count: 173, first_seen: '2026-08-19', last_seen: '2026-11-13' }
    'fern.adeyemi:repo/api-client': { count: 2, first_seen: '2026-08-19', last_seen: '2026-11-05' }
    'fern.adeyemi:repo/design-system': { count: 2, first_seen: '2026-08-24', last_seen: '2026-10-23' }
    'fern.adeyemi:repo/docs': { count: 66, first_seen: '2026-08-23', last_seen: '2026-11-13' }
    'fern.adeyemi:repo/infra': { count: 66, first_seen: '2026-08-29', last_seen: '2026-11-13' }
    'fern.adeyemi:repo/mobile': { count: 242, first_seen: '2026-08-26', last_seen: '2026-11-13' }
    'fern.adeyemi:repo/web': { count: 145, first_seen: '2026-08-24', last_seen: '2026-11-13' }
    'github-actions:repo/mobile': { count: 960, first_seen: '2026-08-22', last_seen: '2026-11-13' }
    'github-actions:repo/web': { count: 1572, first_seen: '2026-08-28', last_seen: '2026-11-13' }
    'jonas.petrauskas:repo/docs': { count: 110, first_seen: '2026-08-27', last_seen: '2026-11-13' }
    'una.gallagher:repo/infra': { count: 63, first_seen: '2026-08-19', last_seen: '2026-11-13' }
    'una.gallagher:repo/mobile': { count: 80, first_seen: '2026-08-30', last_seen: '2026-11-13' }
    'una.gallagher:repo/web': { count: 333, first_seen: '2026-08-23', last_seen: '2026-11-13' }
