// Measures the Runs page's queries with 100,000 stored runs on Postgres. See docs/observability.md.
import { setTimeout as sleep } from 'node:timers/promises'
import { example } from '../apps/server/src/testing/api-client.ts'
import { createCluster } from '../apps/server/src/testing/cluster.ts'
import { supportDesk } from '../apps/server/src/testing/scripts.ts'
import { withPostgres } from './with-postgres.ts'

const RUNS = 100_000
const DAY_MS = 86_400_000

/** Copies of one real run's rows, each in a conversation of its own, over 90 days. One in 50 has failed. */
const copiesOf = (runId: string) => `
  CREATE TEMP TABLE copies AS SELECT n, gen_random_uuid()::text AS id,
    now() - interval '90 days' * (1 - n::float8 / ${RUNS}) AS at FROM generate_series(1, ${RUNS}) n;
  INSERT INTO "Conversation" (id, "projectId", side, channel, caller, "keyJson", agent, "titleJson", "updatedAt")
    SELECT c.id, "projectId", 'live', CASE WHEN n % 3 = 0 THEN '' ELSE '/support' END, '', '"' || n || '"', agent, "titleJson", at
    FROM copies c, "Run" r WHERE r.id = '${runId}';
  INSERT INTO "Run" (id, "projectId", "conversationId", "snapshotHash", version, agent, "titleJson", status, "lastSeq",
      approvers, "createdAt", "endedAt", tallied)
    SELECT c.id, "projectId", c.id, "snapshotHash", 1 + n / 10000, agent, "titleJson",
      CASE WHEN n % 50 = 0 THEN 'failed' ELSE 'completed' END, 0, approvers, at, at, true
    FROM copies c, "Run" r WHERE r.id = '${runId}' ORDER BY n;
  INSERT INTO "RunTally" SELECT id, repeat("searchText" || ' ', 4) || 'ticket-' || n || '.' FROM copies, "RunTally";
  INSERT INTO "AgentTally" SELECT id, number, "agentId", status, random() * 5000, "callerId", link, "modelJson",
    "inputTokens", "outputTokens" FROM copies, "AgentTally" ORDER BY n, number`

async function medianMs(query: () => Promise<unknown>): Promise<number> {
  const times: number[] = []
  for (let round = 0; round < 5; round++) {
    const start = performance.now()
    await query()
    times.push(performance.now() - start)
  }
  return Math.round(times.sort((a, b) => a - b)[2] ?? 0)
}

await withPostgres(async (postgresUrl) => {
  const cluster = await createCluster(supportDesk(), postgresUrl)
  try {
    const [api] = await Promise.all([cluster.server(), cluster.worker()])
    const name = await api.createProject(example('support-desk'))
    const { id: projectId } = await api.trpc.projects.get.query({ name })
    const { runs, insights } = api.trpc
    const run = await api.run(name, 'The boots in order 20817 are too small. Can I send them back?')
    while ((await insights.traffic.query({ projectId })).runs === 0) await sleep(100)
    await cluster.sql(copiesOf(run.id))
    await cluster.sql('VACUUM ANALYZE')

    const starts = Array.from({ length: 90 }, (_, day) => Date.now() - (90 - day) * DAY_MS)
    const filters = {
      none: {},
      'last 7 days': { withinMs: 7 * DAY_MS },
      failed: { status: 'failed' },
      'an agent in every run': { agentId: 'shippingInfoAgent' },
      'an agent in no run': { agentId: 'nobody' },
      'trigger and version': { channel: '/support', version: 2 },
      'a word in every run': { search: 'boots' },
      'a word in one run': { search: 'ticket-777.' },
    } as const
    const table: Record<string, object> = {}
    for (const [label, filter] of Object.entries(filters)) {
      table[label] = {
        'list, ms': await medianMs(() => runs.list.query({ projectId, ...filter })),
        'charts, ms': await medianMs(() => insights.figures.query({ projectId, starts, ...filter })),
      }
    }
    console.table(table)
    console.log(`The filters' choices: ${await medianMs(() => insights.facets.query({ projectId }))} ms`)
    console.log(`The overlay, all runs: ${await medianMs(() => insights.traffic.query({ projectId }))} ms`)
  } finally {
    await cluster.close()
  }
})
