import { BatonError, ProblemsError } from '@baton/spec'
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify'
import { DISK_FULL, isDiskFull } from '../database/disk-full.ts'

const STATUS_BY_CODE: Record<string, number> = {
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  'not-published': 404,
  'approval-not-found': 404,
  'conversation-not-found': 404,
  'customer-not-found': 404,
  'file-not-found': 404,
  'project-not-found': 404,
  'provider-not-found': 404,
  'run-not-found': 404,
  'trigger-not-found': 404,
  'version-not-found': 404,
  'not-ready': 409,
  'tests-not-passed': 409,
  'already-decided': 409,
  'cannot-reply': 409,
  'cannot-retry': 409,
  'conversation-waiting': 409,
  'conversation-busy': 409,
  'conversation-held': 409,
  'copilot-busy': 409,
  'improve-running': 409,
  'proposal-open': 409,
  'no-answer': 409,
  'name-taken': 409,
  'set-by-environment': 409,
  'unpublished-edits': 409,
  'tests-running': 409,
  'stale-revision': 412,
  'too-large': 413,
  'idempotency-mismatch': 422,
  'queue-full': 429,
  'too-many-attempts': 429,
  'rate-limited': 429,
  'daily-limit': 429,
  'invalid-token': 401,
  'key-needed': 401,
  'sign-in-needed': 401,
  'not-set-up': 503,
}

export const errorStatus = (error: BatonError): number => STATUS_BY_CODE[error.code] ?? 400

const INTERNAL_ERROR = {
  code: 'internal-error',
  message: "Something went wrong inside Baton. The server's log has the details.",
}

/** What a caller is told of a failure that is not a BatonError, whose own text may hold anything. */
export const unexpectedFailure = (error: unknown) => (isDiskFull(error) ? DISK_FULL : INTERNAL_ERROR)

/** A refusal that ends at a known time. It is answered with 429 and Retry-After. */
export class RetryLaterError extends BatonError {
  constructor(
    code: string,
    message: string,
    readonly seconds: number,
  ) {
    super(code, message)
  }
}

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
