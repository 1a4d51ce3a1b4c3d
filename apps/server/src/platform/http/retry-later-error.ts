import { BatonError } from '@baton/spec'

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
