import { BatonError, type Failure } from '@baton/spec'

export const MAX_ERROR_CHARS = 10_000

/** What a tool threw, as the failure that a model reads. */
export function failureOf(error: unknown): Failure {
  if (error instanceof BatonError) return { code: error.code, message: error.message }
  return { code: 'tool-error', message: error instanceof Error ? error.message : String(error) }
}
