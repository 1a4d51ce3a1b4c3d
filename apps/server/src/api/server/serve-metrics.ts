import { isSameSecret } from '@baton/adapters'
import { BatonError } from '@baton/spec'
import type { FastifyInstance } from 'fastify'
import type { Services } from '../wiring/services.ts'

export function serveMetrics(app: FastifyInstance, { db, access, metricsToken }: Services): void {
  let scrape: Promise<() => Promise<string>> | undefined
  app.get('/metrics', async ({ headers }, reply) => {
    const hasToken = metricsToken && isSameSecret(headers.authorization, `Bearer ${metricsToken}`)
    if (access.hasAccounts && !hasToken) {
      throw new BatonError('unauthorized', 'Set BATON_METRICS_TOKEN on the server, and send it as a bearer token.')
    }
    scrape ??= import('../../analysis/metrics/create-registry.ts').then(({ createRegistry }) => createRegistry(db))
    return reply.type('text/plain; version=0.0.4; charset=utf-8').send(await (await scrape)())
  })
}
