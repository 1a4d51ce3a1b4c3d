import { BatonError as SpecError } from '@baton/spec'
import type { RunReport } from './types.ts'

/** A failure that you can act on. The message gives the cause and the remedy, and `code` is stable. */
export interface BatonError extends Error {
  readonly code: string
}

// Typed here, since the published declarations cannot import the spec's.
export const BatonError: new (code: string, message: string, options?: { cause?: unknown }) => BatonError = SpecError

/** A run that began and did not complete. */
export class RunError extends BatonError {
  override name = 'RunError'

  constructor(
    code: string,
    message: string,
    readonly run: RunReport,
    options?: { cause?: unknown },
  ) {
    super(code, message, options)
  }
}
