# A Postgres server for Baton:
#   docker compose up -d
#   DATABASE_URL=postgresql://baton:baton@127.0.0.1:5432/baton npm start
services:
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
      test: [CMD, pg_isready, --username, baton]
      interval: 5s

volumes:
  postgres:
