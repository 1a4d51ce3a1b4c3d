import { BatonError, ProblemsError } from '@baton/spec'
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify'
import { isDiskFull } from '../database/disk-full.ts'
import { errorStatus, unexpectedFailure } from './error-status.ts'
import { RetryLaterError } from './retry-later-error.ts'

const RETRY_AFTER_SECONDS = 5

/** Answers any failure as `{ error: { code, message } }`. */
export function sendError(
  error: FastifyError | BatonError,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  if (error instanceof BatonError) {
    const status = errorStatus(error)
    if (status === 429)
      reply.header('retry-after', error instanceof RetryLaterError ? error.seconds : RETRY_AFTER_SECONDS)
    if (status === 401) reply.header('www-authenticate', 'Bearer')
    const problems = error instanceof ProblemsError ? error.problems : undefined
    return reply.code(status).send({ error: { code: error.code, message: error.message, problems } })
  }
  if (error.statusCode === 413) {
    const message = `The request is larger than the limit of ${request.routeOptions.bodyLimit / 1024 ** 2} MB. Send less.`
    // Closing while the caller still sends would reset the connection, and it would never read this answer.
    return reply
      .removeHeader('connection')
      .code(413)
      .send({ error: { code: 'too-large', message } })
  }
  if (error.statusCode && error.statusCode < 500) {
    return reply.code(error.statusCode).send({ error: { code: 'invalid-request', message: error.message } })
  }
  request.log.error({ err: error }, `${request.method} ${request.routeOptions.url} failed`)
  return reply.code(isDiskFull(error) ? 507 : 500).send({ error: unexpectedFailure(error) })
}
