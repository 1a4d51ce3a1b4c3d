import { BatonError } from '../baton-error.ts'
import { LIMITS } from '../limits.ts'

const MB = 1024 ** 2

/** What one caller may attach to a message. */
export interface AttachmentLimits {
  files: number
  fileBytes: number
  /** Of all the files that travel inside one request. An upload is a request of its own. */
  requestBytes: number
}

export const ATTACHMENT_LIMITS = {
  /** The builder, the API, and callers with an API key. */
  trusted: { files: LIMITS.attachments, fileBytes: LIMITS.runFileBytes, requestBytes: 50 * MB },
  /** All others, where the trigger allows them attachments. */
  outside: { files: 5, fileBytes: 10 * MB, requestBytes: 20 * MB },
} satisfies Record<string, AttachmentLimits>

export function assertAttachmentCount(count: number, { files }: AttachmentLimits): void {
  if (count > files) {
    throw new BatonError('too-many-files', `A message can have at most ${files} files. Send the others with the next.`)
  }
}
