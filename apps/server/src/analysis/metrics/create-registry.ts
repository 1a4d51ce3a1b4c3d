import { collectDefaultMetrics, Gauge, Registry } from 'prom-client'
import type { Db } from '../../platform/database/database.ts'

const RECENT_MS = 5 * 60_000

/** This process's own figures, and those of all processes' runs, which are read from the database at each scrape. */
export function createRegistry(db: Db): () => Promise<string> {
  const registry = new Registry()
  collectDefaultMetrics({ register: registry })
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name: `baton_${name}`, help, labelNames, registers: [registry] })
  const open = gauge('open_runs', 'Runs that have not ended', 'status')
  const oldest = gauge('oldest_open_run_seconds', 'The age of the oldest run that has not ended', 'status')
  const ended = gauge('recent_runs', 'Runs that ended in the last five minutes', 'status')
  const tokens = gauge('recent_tokens', 'The tokens of the runs that ended in the last five minutes', 'direction')
  const tokenParts = gauge('recent_token_parts', 'The cached and reasoning tokens among the recent ones', 'part')
  const approvals = gauge('pending_approvals', 'Approvals that wait for a decision')

  return async () => {
    const now = Date.now()
    const recent = { endedAt: { gt: new Date(now - RECENT_MS) } }
    const where = { kind: 'agent', OR: [{ endedAt: null }, recent] }
    const _sum = { inputTokens: true, outputTokens: true } as const
    const groups = await db.run.groupBy({ by: ['status'], where, _count: true, _min: { createdAt: true }, _sum })
    const groupOf = (status: string) => groups.find((group) => group.status === status)
    for (const status of ['queued', 'running', 'waiting']) {
      open.set({ status }, groupOf(status)?._count ?? 0)
      oldest.set({ status }, (now - (groupOf(status)?._min.createdAt?.getTime() ?? now)) / 1000)
    }
    tokens.reset()
    for (const status of ['completed', 'failed', 'cancelled']) {
      ended.set({ status }, groupOf(status)?._count ?? 0)
      tokens.inc({ direction: 'input' }, groupOf(status)?._sum.inputTokens ?? 0)
      tokens.inc({ direction: 'output' }, groupOf(status)?._sum.outputTokens ?? 0)
    }
    const { _sum: parts } = await db.agentTally.aggregate({
      where: { run: recent },
      _sum: { cachedTokens: true, cacheWriteTokens: true, reasoningTokens: true },
    })
    tokenParts.set({ part: 'cache_read' }, parts.cachedTokens ?? 0)
    tokenParts.set({ part: 'cache_write' }, parts.cacheWriteTokens ?? 0)
    tokenParts.set({ part: 'reasoning' }, parts.reasoningTokens ?? 0)
    approvals.set(await db.approval.count({ where: { pending: true } }))
    return registry.metrics()
  }
}
