# All of Invigil on one machine. docs/deploy.md says how to start it.
name: invigil

x-settings: &settings
  INVIGIL_SECRET: ${INVIGIL_SECRET:?make one with openssl rand -hex 32}
  INVIGIL_PUBLIC_URL: ${INVIGIL_PUBLIC_URL:-http://127.0.0.1:7420}
  INVIGIL_ADMIN_EMAIL: ${INVIGIL_ADMIN_EMAIL:?the first admin}
  INVIGIL_ADMIN_PASSWORD: ${INVIGIL_ADMIN_PASSWORD:?the password of the first admin}
  INVIGIL_DATABASE_URL: postgres://invigil@postgres:5432/invigil
  INVIGIL_DATABASE_PASSWORD: ${INVIGIL_DATABASE_PASSWORD:?make one with openssl rand -hex 32}
  INVIGIL_TEMPORAL_ADDRESS: temporal:7233
  INVIGIL_KAFKA_BROKERS: kafka:9092
  INVIGIL_METRICS_PORT: 9464
  INVIGIL_GATEWAY_URL: http://gateway:7420
  INVIGIL_IDENTITY_URL: http://identity:7420
  INVIGIL_CONTENT_URL: http://content:7420
  INVIGIL_SCORING_URL: http://scoring:7420
  INVIGIL_JUDGING_URL: http://judging:7420
  INVIGIL_RISK_URL: http://risk:7420
  INVIGIL_NOTIFY_URL: http://notify:7420

x-invigil: &invigil
  image: invigil:local
  pull_policy: never
  environment: *settings
  # Any other setting, such as the model's, goes in this file too.
  env_file: [{ path: .env, required: false }]
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-service: &service
  <<: *invigil
  restart: unless-stopped
  stop_grace_period: 35s
  depends_on:
    migrate: { condition: service_completed_successfully }
    temporal: { condition: service_healthy }
    kafka: { condition: service_healthy }
  healthcheck:
    test:
      - CMD
      - node
      - --eval
      - "fetch('http://127.0.0.1:7420/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"
    interval: 10s
    start_period: 2m

services:
  gateway:
    <<: *service
    command: serve gateway --port 7420
    ports: ['127.0.0.1:7420:7420']
  identity: { <<: *service, command: serve identity --port 7420 }
  content: { <<: *service, command: serve content --port 7420 }
  scoring: { <<: *service, command: serve scoring --port 7420 }
  judging: { <<: *service, command: serve judging --port 7420 }
  risk: { <<: *service, command: serve risk --port 7420 }
  notify: { <<: *service, command: serve notify --port 7420 }

  migrate:
    <<: *invigil
    build: { context: ../.., dockerfile: deploy/Dockerfile }
    command: migrate
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:18
    restart: unless-stopped
    # The detail of an error quotes the row, which may hold anybody's text.
    command: postgres -c max_connections=200 -c log_error_verbosity=terse
    environment:
      POSTGRES_USER: invigil
      POSTGRES_PASSWORD: ${INVIGIL_DATABASE_PASSWORD}
    volumes: ['postgres:/var/lib/postgresql']
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username invigil
      interval: 5s
      start_period: 1m

  temporal:
    image: temporalio/temporal:1.7.0
    restart: unless-stopped
    command: >-
      server start-dev --headless --ip 0.0.0.0 --db-filename /home/temporal/temporal.db
      --sqlite-pragma journal_mode=WAL --sqlite-pragma synchronous=FULL
    environment:
      TEMPORAL_VERSION_CHECK_DISABLED: 1
    volumes: ['temporal:/home/temporal']
    healthcheck:
      test: [CMD, temporal, operator, cluster, health]
      interval: 5s
      start_period: 1m

  kafka:
    image: apache/kafka:4.2.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      # With no replica to fall back on, a message is safe only once it is on disk.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: 1
    volumes: ['kafka:/var/lib/kafka/data']
    healthcheck:
      test: /opt/kafka/bin/kafka-broker-api-versions.sh --bootstrap-server kafka:9092
      interval: 15s
      start_period: 2m

volumes:
  postgres:
  temporal:
  kafka:
