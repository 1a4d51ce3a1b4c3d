/** A failure that a user can act on. The message says what happened, where, and what to do next. */
export class BatonError extends Error {
  override name = 'BatonError'

  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}
