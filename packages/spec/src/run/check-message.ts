import { BatonError } from '../baton-error.ts'
import { byteLength, isTooDeep, LIMITS } from '../limits.ts'

const LIMIT = `${LIMITS.messageBytes / 1024 ** 2} MB`

/** Throws unless a run can be started with this message and context. */
export function assertMessage(message: string, context: Record<string, unknown> = {}): void {
  if (!message.trim()) throw new BatonError('empty-message', 'The message is empty. Write something for the agent.')
  if (byteLength(message) > LIMITS.messageBytes) {
    throw new BatonError('too-large', `The message is larger than the limit of ${LIMIT}. Send a shorter one.`)
  }
  if (isTooDeep(context)) {
    throw new BatonError(
      'too-deep',
      `The context is nested more than ${LIMITS.nesting} levels deep, which is the limit.`,
    )
  }
  if (byteLength(JSON.stringify(context)) > LIMITS.messageBytes) {
    throw new BatonError('too-large', `The context is larger than the limit of ${LIMIT}. Send less of it.`)
  }
}
