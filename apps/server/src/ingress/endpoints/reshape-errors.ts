import type { Failure } from '@baton/spec'
import type { FastifyReply } from 'fastify'
import type { App } from '../../platform/http/routes.ts'

/** Gives the refusals of this scope's routes a protocol's own body. Their status and headers stay. */
export function reshapeErrors(app: App, shape: (error: Failure, reply: FastifyReply) => object): void {
  app.addHook('preSerialization', async (_request, reply, payload) =>
    reply.statusCode >= 400 ? shape((payload as { error: Failure }).error, reply) : payload,
  )
}

const JSON_RPC_CODES: Record<string, number> = {
  'invalid-json': -32700,
  'invalid-request': -32602,
  'empty-message': -32602,
  'internal-error': -32603,
}
const SERVER_ERROR = -32000

export const jsonRpcError = ({ code, message }: Failure, { request }: FastifyReply) => ({
  jsonrpc: '2.0',
  id: (request.body as { id?: unknown } | undefined)?.id ?? null,
  error: { code: JSON_RPC_CODES[code] ?? SERVER_ERROR, message, data: { code } },
})
