import type { BatonError } from '@baton/spec'
import { DISK_FULL, isDiskFull } from '../database/disk-full.ts'

const STATUS_BY_CODE: Record<string, number> = {
  unauthorized: 401,
  forbidden: 403,
  'not-found': 404,
  'not-published': 404,
  'approval-not-found': 404,
  'file-not-found': 404,
  'project-not-found': 404,
  'provider-not-found': 404,
  'run-not-found': 404,
  'trigger-not-found': 404,
  'version-not-found': 404,
  'not-ready': 409,
  'tests-not-passed': 409,
  'already-decided': 409,
  'cannot-retry': 409,
  'conversation-waiting': 409,
  'conversation-busy': 409,
  'name-taken': 409,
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
