import { BatonError } from '@baton/spec'

/** The code of a request that is too long for the model. The engine shortens it and tries once more. */
export const CONTEXT_OVERFLOW = 'context-overflow'

/** A failed attempt at a model call. */
export class ModelError extends BatonError {
  /** Whether the same request may succeed later. */
  readonly retryable: boolean
  /** How long the server asked to be left alone. */
  readonly retryAfterMs: number | undefined

  constructor(
    code: string,
    message: string,
    options: ErrorOptions & { retryable?: boolean; retryAfterMs?: number } = {},
  ) {
    super(code, message, options)
    this.retryable = options.retryable ?? false
    this.retryAfterMs = options.retryAfterMs
  }
}
