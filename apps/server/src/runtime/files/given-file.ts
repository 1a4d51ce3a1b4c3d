import { BatonError, cleanFileName } from '@baton/spec'
import type { FastifyRequest } from 'fastify'
import * as z from 'zod'
import { parseInput } from '../../platform/http/parse-input.ts'

export interface FileWithBytes {
  name: string
  mediaType?: string
  bytes: Uint8Array
}

export const attachmentSchema = z.union(
  [
    z.strictObject({
      name: z.string(),
      mediaType: z.string().optional().describe('A hint. The bytes decide.'),
      data: z.string().describe('Base64'),
    }),
    z.strictObject({ id: z.string().describe('From an upload') }),
  ],
  { error: 'Give a file as { name, mediaType, data }, with data in Base64, or as the { id } of an upload.' },
)

/** A file as it comes with a message. None can be given by its hash. */
export type GivenFile = z.infer<typeof attachmentSchema> | FileWithBytes

/** Node skips whatever is not Base64, which would store a damaged file without a word. */
export function decodeBase64({ name, data }: { name: string; data: string }): Buffer {
  const text = data.replace(/^data:[^,]{0,200};base64,/, '').replace(/\s+/g, '')
  const digits = text.slice(0, text.endsWith('==') ? -2 : text.endsWith('=') ? -1 : undefined)
  if (/[^\w+/-]/.test(digits) || digits.length % 4 === 1) {
    throw new BatonError(
      'invalid-request',
      `The data of ${cleanFileName(name)} is not Base64. Encode the file's bytes.`,
    )
  }
  return Buffer.from(digits, 'base64')
}

export const uploadQuerySchema = z.object({ name: z.string().min(1).describe("The file's name") })

/** The file of an upload, whose body was left unparsed. */
export function uploadIn({ query, headers, rawBody = Buffer.alloc(0) }: FastifyRequest): FileWithBytes {
  const mediaType = headers['content-type']
  if (mediaType?.toLowerCase().startsWith('multipart/form-data')) {
    throw new BatonError(
      'invalid-request',
      "Send the file's bytes as the whole body, not as a form, and its name as ?name=.",
    )
  }
  return { name: parseInput(uploadQuerySchema, query).name, mediaType, bytes: rawBody }
}
