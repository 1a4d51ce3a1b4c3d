import { setTimeout as sleep } from 'node:timers/promises'

const RUNS = 100_000

const copiesOf = (runId: string) => `
  CREATE TEMP TABLE copies AS SELECT n, gen_random_uuid()::text AS id,
    now() - interval '90 days' * (1 - n::float8 / ${RUNS}) AS at FROM generate_series(1, ${RUNS}) n;
  INSERT INTO "Conversation" (id, "projectId", side, channel, caller, "keyJson", agent, "titleJson", "updatedAt")
    SELECT c.id, "projectId", 'live', CASE WHEN n % 3 = 0 THEN '' ELSE '/support' END, '', '"' || n || '"', agent, "titleJson", at
    FROM copies c, "Run" r WHERE r.id = '${runId}';
  INSERT INTO "Run" (id, "projectId", "conversationId", "snapshotHash", version, agent, "titleJson", status, "lastSeq",
      approvers, "createdAt", "endedAt", tallied, indexed)
    SELECT c.id, "projectId", c.id, "snapshotHash", 1 + n / 10000, agent, "titleJson",
      CASE WHEN n % 50 = 0 THEN 'failed' ELSE 'completed' END, 0, approvers, at, at, true, 2
    FROM copies c, "Run" r WHERE r.id = '${runId}' ORDER BY n;
  INSERT INTO "RunTally" SELECT id, repeat("searchText" || ' ', 4) || 'ticket-' || n || '.' FROM copies, "RunTally";
  INSERT INTO "AgentTally" SELECT id, number, "agentId", status, random() * 5000, "callerId", link, "modelJson",
    "inputTokens", "outputTokens", "providerJson", "cachedTokens", "cacheWriteTokens", "reasoningTokens", responses,
    "longPromptTokens", at FROM copies, "AgentTally" ORDER BY n, number`

const logsOf = (runId: string) => `
  INSERT INTO "RunEvent" SELECT id, seq, "eventJson" FROM copies, "RunEvent" WHERE "runId" = '${runId}' ORDER BY n, seq;
  INSERT INTO "MemoryTurn" ("conversationId", "agentId", number, "messagesJson")
    SELECT id, "agentId", number, "messagesJson" FROM copies, "MemoryTurn"`

/** Stores 100,000 copies of a database's only run, each in a conversation of its own, over 90 days. One in 50 has failed. */
export async function copyRun(
  sql: (statement: string) => Promise<unknown[]>,
  runId: string,
  { withLogs = false } = {},
) {
  while ((await sql('SELECT FROM "RunTally"')).length === 0) await sleep(100)
  // Foreign keys go unchecked, which saves minutes.
  await sql(`SET session_replication_role = replica; ${copiesOf(runId)}; ${withLogs ? logsOf(runId) : ''}`)
  await sql('VACUUM ANALYZE')
  await sql('CHECKPOINT')
}
