import { BatonError } from '../baton-error.ts'
import { writeJson } from '../json/json.ts'
import { byteLength, isTooDeep, LIMITS } from '../limits.ts'
import { ATTACHMENT_LIMITS, assertAttachmentCount } from './attachment-limits.ts'

const LIMIT = `${LIMITS.messageBytes / 1024 ** 2} MB`

/** Throws unless a run can be started with this message and context. */
export function assertMessage(
  message: string,
  context: Record<string, unknown> = {},
  attachments: unknown[] = [],
): void {
  assertAttachmentCount(attachments.length, ATTACHMENT_LIMITS.trusted)
  if (!message.trim() && attachments.length === 0)
    throw new BatonError('empty-message', 'The message is empty. Write something for the agent.')
  if (byteLength(message) > LIMITS.messageBytes) {
    throw new BatonError('too-large', `The message is larger than the limit of ${LIMIT}. Send a shorter one.`)
  }
  assertSendable(context, 'context')
}

/** Throws if data that a caller sends is too deep or too large to be stored with a run. */
export function assertSendable(data: unknown, noun: string): void {
  if (isTooDeep(data)) {
    throw new BatonError(
      'too-deep',
      `The ${noun} is nested more than ${LIMITS.nesting} levels deep, which is the limit.`,
    )
  }
  if (byteLength(writeJson(data) ?? '') > LIMITS.messageBytes) {
    throw new BatonError('too-large', `The ${noun} is larger than the limit of ${LIMIT}. Send less of it.`)
  }
}

export function assertRunFileSize(name: string, bytes: number, limit = LIMITS.runFileBytes): void {
  if (bytes > limit)
    throw new BatonError('too-large', `${name} is larger than the limit of ${limit / 1024 ** 2} MB for a file.`)
}
