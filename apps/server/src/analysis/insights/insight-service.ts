import type { Db } from '../../platform/database/database.ts'
import { Prisma } from '../../platform/database/generated/client.ts'
import { TEST } from '../../runtime/log/conversation-address.ts'
import type { ProviderService } from '../../workspace/providers/provider-service.ts'
import { NO_PRICES, type SettingStore } from '../../workspace/settings/setting-store.ts'
import { describeModels } from './describe-models.ts'
import type { PriceBreaks } from './list-prices.ts'
import { priceUsage, type UsageGroup } from './price-usage.ts'
import { recentActivity } from './recent-activity.ts'
import { type RunFilter, runsMatching } from './run-filter.ts'
import { namesOf } from './tally-tokens.ts'

const { sql } = Prisma

interface Outcomes {
  count: number
  completed: number
  failed: number
  /** The median and the 95th percentile. Null where nothing has completed or failed. */
  latencyMs: [number, number] | null
}

/** `table` has the status, and `a` the time. */
const outcomesOf = (table: 'r' | 'a') => {
  const status = Prisma.raw(`${table}.status`)
  return sql`count(${status})::int AS count,
    count(*) FILTER (WHERE ${status} = 'completed')::int AS completed,
    count(*) FILTER (WHERE ${status} = 'failed')::int AS failed,
    to_json(percentile_cont(ARRAY[0.5, 0.95]) WITHIN GROUP (ORDER BY a."workMs")) AS "latencyMs"`
}

/** The price list takes about 15 MB, so it is loaded only once a page asks for a cost or a price. */
const loadListPrices = () => import('./list-prices.ts')

const USED_AT = sql`coalesce(a."usedAt", r."createdAt")`

/** To group by. Within one group, no model's list price changes, so its tokens can be priced as a sum. */
const samePrice = ({ dates, timesOfDay, promptSizes }: PriceBreaks) => sql`
  width_bucket(${USED_AT}, ${dates}::timestamptz[]),
  width_bucket((${USED_AT} AT TIME ZONE 'UTC')::time, ${timesOfDay}::text[]::time[]),
  width_bucket(a."longPromptTokens", ${promptSizes}::int[])`

/** The figures of many runs, from their tallies. No log is folded here. */
export class InsightService {
  constructor(
    private readonly db: Db,
    private readonly settings: SettingStore,
    private readonly providers: ProviderService,
  ) {}

  activity(projectIds: string[] | undefined) {
    return recentActivity(this.db, projectIds)
  }

  /** What a project's runs can be filtered by, beside its agents. */
  async facets(projectId: string) {
    const where = { projectId }
    const [channels, versions, first] = await Promise.all([
      this.db.conversation.groupBy({ by: 'channel', where, orderBy: { channel: 'asc' } }),
      this.db.version.findMany({ where, select: { number: true }, orderBy: { number: 'desc' } }),
      this.db.run.findFirst({ where, select: { createdAt: true }, orderBy: { position: 'asc' } }),
    ])
    return {
      channels: channels.map(({ channel }) => channel),
      versions: versions.map(({ number }) => number),
      firstRunAt: first?.createdAt.getTime() ?? null,
    }
  }

  /** `starts` are the ascending starts of the periods to group by. A row's `period` is an index into them. */
  async figures(filter: RunFilter, starts: number[]) {
    const matching = await runsMatching(this.db, filter)
    const bounds = starts.slice(1).map((start) => new Date(start).toISOString())
    const period = sql`width_bucket(r."createdAt", ${bounds}::timestamptz[])`
    const { PRICE_BREAKS, listingsAt } = await loadListPrices()
    const [runs, agents, groups, ratings, providers, prices = NO_PRICES] = await Promise.all([
      this.db.$queryRaw<(Outcomes & { period: number | null })[]>`
        SELECT ${period} AS period, ${outcomesOf('r')}
        FROM ${matching} r LEFT JOIN "AgentTally" a ON a."runId" = r.id AND a.number = 0 GROUP BY ROLLUP (1)`,
      this.db.$queryRaw<(Outcomes & { agentId: string })[]>`
        SELECT a."agentId", ${outcomesOf('a')}
        FROM ${matching} r JOIN "AgentTally" a ON a."runId" = r.id GROUP BY 1`,
      this.db.$queryRaw<UsageGroup[]>`
        SELECT ${period} AS period, a."agentId", a."providerJson", a."modelJson",
          sum(a."inputTokens")::float8 AS "inputTokens", sum(a."outputTokens")::float8 AS "outputTokens",
          sum(a."cachedTokens")::float8 AS "cachedTokens", sum(a."cacheWriteTokens")::float8 AS "cacheWriteTokens",
          sum(a."reasoningTokens")::float8 AS "reasoningTokens", sum(a.responses)::float8 AS responses,
          min(a."longPromptTokens") AS "promptTokens", date_part('epoch', min(${USED_AT})) * 1000 AS "usedAt"
        FROM ${matching} r JOIN "AgentTally" a ON a."runId" = r.id
        WHERE a."modelJson" IS NOT NULL AND a."inputTokens" + a."outputTokens" > 0
        GROUP BY 1, 2, 3, 4, ${samePrice(PRICE_BREAKS)}`,
      this.db.$queryRaw<{ period: number; up: number; down: number }[]>`
        SELECT ${period} AS period, count(*) FILTER (WHERE g.rating = 'up')::int AS up,
          count(*) FILTER (WHERE g.rating = 'down')::int AS down
        FROM ${matching} r JOIN "Rating" g ON g."runId" = r.id AND g."projectId" = ${filter.projectId} GROUP BY 1`,
      this.providers.withKeys(),
      this.settings.get('prices'),
    ])
    return {
      total: runs.find(({ period }) => period === null) as Outcomes,
      periods: runs.filter(({ period }) => period !== null),
      agents,
      ratings,
      currency: prices.currency,
      usage: priceUsage(groups, prices, listingsAt(providers)),
    }
  }

  /** How often each edge was taken, and in how many runs in all. Tests and the copilot's runs are not traffic. */
  async traffic(filter: RunFilter) {
    const rows = await this.db.$queryRaw<
      { callerId: string | null; agentId: string; link: string | null; count: number; runs: number }[]
    >`
      SELECT a."callerId", a."agentId", a.link, count(*)::int AS count, count(*) FILTER (WHERE a.number = 0)::int AS runs
      FROM ${await runsMatching(this.db, filter)} r JOIN "AgentTally" a ON a."runId" = r.id
      WHERE r.approvers <> ${TEST}
      GROUP BY 1, 2, 3`
    return {
      runs: rows.reduce((sum, { runs }) => sum + runs, 0),
      edges: rows.flatMap(({ callerId, agentId, link, count }) =>
        callerId && link ? { callerId, agentId, link, count } : [],
      ),
    }
  }

  /** The providers' default models and those that stored runs have called, each with today's list prices in USD. */
  async models() {
    const [{ listingsAt }, providers, rows] = await Promise.all([
      loadListPrices(),
      this.providers.withKeys(),
      this.db.agentTally.groupBy({ by: ['modelJson', 'providerJson'], orderBy: { providerJson: 'asc' } }),
    ])
    const uses = [...providers.map(({ name, model }) => ({ provider: name, model })), ...rows.map(namesOf)]
    return describeModels(uses, listingsAt(providers), new Date())
  }
}
