import { BatonError } from '@baton/spec'

/** The code of a request that is too long for the model. The engine shortens it and tries once more. */
export const CONTEXT_OVERFLOW = 'context-overflow'
export const RATE_LIMIT = 'model-rate-limit'
export const MODEL_TIMEOUT = 'model-timeout'

/** The code of a 429 while the provider was serving other calls of this process. It costs no retry: the call waits its turn. */
export const QUEUED = 'model-queued'

/** A provider that asks to be left alone for longer has failed the call. */
export const MAX_RETRY_AFTER_MS = 120_000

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
