# Baton with Postgres. See docs/guides/deployment.md.

x-baton: &baton
  build: .
  restart: unless-stopped
  init: true
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgresql://baton:${POSTGRES_PASSWORD:-baton}@postgres:5432/baton
    BATON_PUBLIC_URL: ${BATON_PUBLIC_URL:-http://localhost:9090}
    BATON_DATA_DIR: /data
  volumes:
    # Holds the secret key that the server makes at its first start, unless BATON_SECRET_KEY is set.
    - data:/data

services:
  server:
    <<: *baton
    command: [serve, --host, 0.0.0.0, --no-worker]
    ports:
      - 127.0.0.1:9090:9090
    depends_on:
      postgres: { condition: service_healthy }
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:9090/healthz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *baton
    command: [worker]
    depends_on:
      server: { condition: service_healthy }

  postgres:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    environment:
      POSTGRES_USER: baton
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-baton}
      POSTGRES_DB: baton
    ports:
      - 127.0.0.1:5432:5432
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, baton]
      interval: 5s

volumes:
  data:
  postgres:
