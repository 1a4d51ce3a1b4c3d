import { wordTerms } from '../apps/server/src/runtime/search/terms.ts'

/** As many at either size, and more than a page. */
const FEW = 30

/**
 * SQL that stores `count` conversations over 90 days, each with a customer, a message and its answer, and what
 * `SearchIndex` would derive from them. The database must hold one run, which gives the snapshot.
 */
export function seedConversations(projectId: string, count: number): string {
  const [scope] = wordTerms({ projectId, side: 'live' }, [''])
  const exact = (text: string) => `'=' || left(encode(sha256(('${projectId} ' || ${text})::bytea), 'base64'), 20)`
  const oneOfFew = (offset: number) => `n % ${Math.floor(count / FEW)} = ${offset}`
  return `
    -- Foreign keys go unchecked, and the largest indexes are made afterwards, which saves minutes.
    SET LOCAL session_replication_role = replica;
    ALTER TABLE "RunTerm" DROP CONSTRAINT "RunTerm_pkey";
    DROP INDEX "RunTerm_term_at_runId_idx";
    CREATE TEMP TABLE seed AS SELECT n, gen_random_uuid()::text AS run, gen_random_uuid()::text AS conversation,
      encode(sha256(n::text::bytea), 'hex') AS customer, 'customer' || n || '@example.com' AS email,
      date_trunc('milliseconds', now() - interval '90 days' * (1 - n::float8 / ${count})) AS at,
      CASE WHEN ${oneOfFew(1)} THEN 'waiting' WHEN n % 20 = 0 THEN 'failed' ELSE 'completed' END AS status,
      concat_ws(' ', 'my', CASE WHEN n % 100 <> 7 THEN 'order' END, 100000 + n,
        (ARRAY['boots', 'jacket', 'scarf'])[1 + n % 3], (ARRAY['late', 'torn', 'lost', 'small'])[1 + n % 4],
        CASE WHEN n = 77 THEN 'xylophone' END) AS message
      FROM generate_series(1, ${count}) n;
    INSERT INTO "Customer" (id, "projectId", "profileJson")
      SELECT customer, '${projectId}', json_build_object('kind', 'site', 'id', n::text, 'email', email, 'isVerified', true) FROM seed;
    INSERT INTO "CustomerKey" SELECT ${exact('email')}, customer FROM seed;
    INSERT INTO "Conversation" (id, "projectId", side, channel, caller, "keyJson", agent, "titleJson", "customerId", "updatedAt")
      SELECT conversation, '${projectId}', 'live', CASE WHEN ${oneOfFew(2)} THEN '/rare' ELSE '/desk' END, n, '"s' || n || '"',
        'desk', to_json(message), customer, at FROM seed;
    INSERT INTO "Run" (id, "projectId", "conversationId", "customerId", "snapshotHash", version, agent, "titleJson", status,
        "lastSeq", approvers, "createdAt", "endedAt", tallied, indexed)
      SELECT run, '${projectId}', conversation, customer, (SELECT "snapshotHash" FROM "Run"), 1, 'desk', to_json(message), status,
        2, 'inbox', at, CASE WHEN status <> 'waiting' THEN at END, true, CASE WHEN status = 'waiting' THEN 1 ELSE 2 END
      FROM seed ORDER BY n;
    INSERT INTO "RunEvent" SELECT run, seq, CASE seq
        WHEN 1 THEN json_build_object('type', 'run.created', 'at', at, 'agent', 'desk', 'message', message)
        ELSE json_build_object('type', 'run.completed', 'at', at, 'output', 'Sorry') END
      FROM seed, generate_series(1, 2) seq;
    INSERT INTO "Rating" ("runId", "projectId", rating, "ratedAt")
      SELECT run, '${projectId}', CASE WHEN n % 20 = 3 THEN 'down' ELSE 'up' END, at FROM seed WHERE n % 5 = 3;
    INSERT INTO "Takeover" ("conversationId", "projectId", since, "createdAt")
      SELECT conversation, '${projectId}', 0, at FROM seed WHERE ${oneOfFew(3)};
    INSERT INTO "RunTerm" (at, "runId", term) SELECT at, run, unnest(
      ARRAY(SELECT '${scope}' || unnest(string_to_array(message || ' sorry customer' || n || 'examplecom', ' ')))
      || ARRAY[${['email', 'run', 'conversation', "'s' || n"].map(exact).join(', ')}]) FROM seed;
    ALTER TABLE "RunTerm" ADD PRIMARY KEY ("runId", term);
    CREATE INDEX "RunTerm_term_at_runId_idx" ON "RunTerm"(term, at, "runId");
    DROP TABLE seed;
    ANALYZE`
}
