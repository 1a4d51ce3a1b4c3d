import type { FastifyReply } from 'fastify'

/** Aborts when the response is over, which for one that is still being made means that the caller has gone. */
export function hangUpSignal({ raw }: Pick<FastifyReply, 'raw'>): AbortSignal {
  const controller = new AbortController()
  if (raw.destroyed) controller.abort()
  raw.once('close', () => controller.abort())
  return controller.signal
}
