# For an agent that works in one repository. It needs no model: reading, editing, testing and
# committing ask nobody. It has no `text`, because a text turns the read-only proof off.
#
# An agent that may edit code and run tests can run any code. These rules stop accidents and plain
# attempts; only a sandbox stops more.
rules:
  - name: no-force-push
    action: deny
    reason: A force push can destroy other people's commits. Push a new commit instead.
    command:
      - git push --force
      - git push --force-with-lease
      - git push --mirror
    examples:
      match: [git push -f, git -C app push origin +main, sudo sh -c 'git push origin main --force']
      miss: [git push origin main, git log --grep="push --force"]

  - name: writes-outside-the-project
    action: ask
    reason: This changes a file outside the working directory.
    writes: outside
    examples:
      match: [cd .. && touch notes.md, echo x >> ~/.bashrc]
      miss: [touch notes.md, cp /usr/share/dict/words .]

  - name: files-that-run-commands
    action: ask
    reason: Git, the agent's host or an editor runs what this file says.
    writes:
      [
        '**/.git/**',
        .husky/**,
        .claude/**,
        .codex/**,
        .cursor/**,
        .gemini/**,
        .mcp.json,
        .vscode/tasks.json,
      ]

  - name: discards-work
    action: ask
    reason: This throws away work that may exist nowhere else.
    command:
      - git reset --hard
      - git clean --force
      - git checkout --force
      - git switch --force
      - git branch -D
      - git stash drop
      - git stash clear
      - git push --delete
      - git rm --force
    examples:
      match: [git reset HEAD~1 --hard, git clean -fdx, 'git push origin :main']
      miss: [git reset HEAD~1, git branch -d merged]

  - name: runs-another-program
    action: ask
    reason: This flag makes a build or test tool run a program of the agent's choosing.
    command:
      - go -exec
      - go -toolexec
      - go -vettool
      - cargo --config
      - npm --script-shell
      - npm --node-options
      - pnpm --script-shell
      - make --eval
      - make -E

  - name: edit-the-project
    action: allow
    tool:
      [
        Edit,
        MultiEdit,
        Write,
        NotebookEdit,
        apply_patch,
        StrReplace,
        edit_file,
        search_replace,
        write_file,
        replace,
      ]
    writes: inside

  - name: patch-the-project
    action: allow
    command: apply_patch
    writes: inside

  - name: plan
    action: allow
    tool: [TodoWrite, TodoRead, ExitPlanMode, BashOutput, update_plan, todo_write, write_todos]

  - name: edit-from-the-shell
    action: allow
    command: [mkdir, touch, cp, mv, sed -i]
    path: inside

  - name: search
    action: allow
    command: [xargs grep, xargs -0 grep, xargs wc, xargs -0 wc]
    path: inside

  - name: test-and-build
    action: allow
    path: inside
    command:
      - npm test
      - npm t
      - npm run test*
      - npm run lint*
      - npm run build*
      - npm run typecheck
      - npm run check
      - npm run format*
      - pnpm test*
      - pnpm lint
      - pnpm build
      - pnpm typecheck
      - pnpm run test*
      - pnpm run lint*
      - pnpm run build*
      - yarn test*
      - yarn lint
      - yarn build
      - bun test
      - node --test
      - npx jest
      - npx vitest
      - npx tsc
      - npx eslint
      - npx prettier
      - jest
      - vitest
      - tsc
      - pytest
      - python -m pytest
      - python3 -m pytest
      - python -m unittest
      - python3 -m unittest
      - uv run pytest
      - poetry run pytest
      - ruff check
      - ruff format
      - mypy
      - go test
      - go build
      - go vet
      - go fmt
      - cargo test
      - cargo build
      - cargo check
      - cargo clippy
      - cargo fmt
      - make test
      - make check
      - make lint
      - make build
      - mvn test
      - ./gradlew test
      - dotnet test
      - dotnet build
      - bundle exec rspec
    examples:
      match: [cd app && CI=1 npm test 2>&1 | tail -20]
      miss: [npm test && npm publish, npm test > ../log, cd /srv/app && npm test]

  - name: commit
    action: allow
    path: inside
    command:
      - git add
      - git commit
      - git mv
      - git rm
      - git switch
      - git checkout -b
      - git restore --staged
      - git stash
