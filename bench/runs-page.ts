// Measures the Runs page's queries with 100,000 stored runs on Postgres. See docs/reference/observability.md.
import { example } from '../apps/server/src/testing/api-client.ts'
import { createCluster } from '../apps/server/src/testing/cluster.ts'
import { supportDesk } from '../apps/server/src/testing/scripts.ts'
import { copyRun } from './copy-run.ts'
import { inTurns, type Job, timed } from './timing.ts'
import { withPostgres } from './with-postgres.ts'

const DAY_MS = 86_400_000

const medianMs = async (query: Job) => Math.round((await inTurns({ time: timed(query) }, { rounds: 5 })).time)

await withPostgres(async (postgresUrl) => {
  const cluster = await createCluster(supportDesk(), postgresUrl)
  try {
    const [api] = await Promise.all([cluster.server(), cluster.worker()])
    const name = await api.createProject(example('support-desk'))
    const { id: projectId } = await api.trpc.projects.get.query({ name })
    const { runs, insights } = api.trpc
    const run = await api.run(name, 'The boots in order 20817 are too small. Can I send them back?')
    await copyRun(cluster.sql, run.id)

    await cluster.sql(`INSERT INTO "Rating" ("runId", "projectId", rating)
      SELECT id, "projectId", CASE WHEN position % 20 = 0 THEN 'down' ELSE 'up' END FROM "Run" WHERE position % 5 = 0; ANALYZE "Rating"`)

    const starts = Array.from({ length: 90 }, (_, day) => Date.now() - (90 - day) * DAY_MS)
    const filters = {
      none: {},
      'last 7 days': { withinMs: 7 * DAY_MS },
      failed: { status: 'failed' },
      'rated down': { rating: 'down' },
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
    console.log(`The home page's week: ${await medianMs(() => insights.activity.query())} ms`)
    console.log(`The overlay, all runs: ${await medianMs(() => insights.traffic.query({ projectId }))} ms`)
  } finally {
    await cluster.close()
  }
})
