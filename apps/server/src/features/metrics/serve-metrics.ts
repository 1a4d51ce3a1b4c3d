import { BatonError } from '@baton/spec'
import type { FastifyInstance } from 'fastify'
import type { Services } from '../../services.ts'
import { sha256 } from '../../sha256.ts'

export function serveMetrics(app: FastifyInstance, { db, access, metricsToken }: Services): void {
  let scrape: Promise<() => Promise<string>> | undefined
  app.get('/metrics', async ({ headers }, reply) => {
    // Hashes are compared, so that the time taken tells nothing of the token.
    const hasToken = metricsToken && sha256(headers.authorization ?? '') === sha256(`Bearer ${metricsToken}`)
    if (access.hasAccounts && !hasToken) {
      throw new BatonError('unauthorized', 'Set BATON_METRICS_TOKEN on the server, and send it as a bearer token.')
    }
    scrape ??= import('./create-registry.ts').then(({ createRegistry }) => createRegistry(db))
    return reply.type('text/plain; version=0.0.4; charset=utf-8').send(await (await scrape)())
  })
}
