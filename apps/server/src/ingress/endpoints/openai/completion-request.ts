import { BatonError, type Said } from '@baton/spec'
import * as z from 'zod'
import { parseInput } from '../../../platform/http/parse-input.ts'
import type { GivenFile } from '../../../runtime/files/given-file.ts'
import { runRequestSchema } from '../../../runtime/runs/run-schemas.ts'
import { NO_REMOTE_FILES } from '../endpoint.ts'
import { withoutFileLinks } from './file-links.ts'

const partSchema = z.object({
  type: z.string(),
  text: z.string().optional(),
  refusal: z.string().optional(),
  image_url: z.union([z.string(), z.object({ url: z.string() })]).nullish(),
  file: z.object({ filename: z.string().nullish(), file_data: z.string().nullish() }).nullish(),
})

/** Other fields, such as `temperature` and `tools`, are the agent's own business and are dropped. */
const bodySchema = z.object({
  model: z.string(),
  messages: z.array(z.object({ role: z.string(), content: z.union([z.string(), z.array(partSchema)]).nullish() })),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  n: z.literal(1, 'An agent gives one answer. Leave this out.').nullish(),
  user: z.string().nullish(),
  ...runRequestSchema.pick({ context: true, variables: true }).shape,
})

/** A message of a request. `files` is left out where there are none. */
export interface Spoken extends Omit<Said, 'files'> {
  files?: InlineFile[]
}

type InlineFile = Extract<GivenFile, { data: string }>

const inlineFile = (name: string, data: string): InlineFile => ({
  name,
  mediaType: /^data:([^;,]{1,200})/.exec(data)?.[1],
  data,
})

function readPart(part: z.infer<typeof partSchema>): { text?: string; file?: InlineFile; fault?: string } {
  const { type, text, refusal, image_url: image, file } = part
  if (type === 'text' || type === 'refusal') return { text: text ?? refusal }
  if (type === 'image_url') {
    const url = typeof image === 'string' ? image : image?.url
    if (url?.startsWith('data:')) return { file: inlineFile('image', url) }
    return { fault: `${NO_REMOTE_FILES} Send the image as a data: URL.` }
  }
  if (type !== 'file') return { fault: `This agent takes text, image_url and file parts. Leave out the ${type} part.` }
  if (file?.file_data) return { file: inlineFile(file.filename || 'file', file.file_data) }
  return { fault: "Baton keeps no files under a file_id. Send the file's content as file_data." }
}

/** For the model, in the place of what a history holds and Baton cannot take. A refusal would end that chat for good. */
export const LEFT_OUT = '[An attachment of this message is not available.]'

/** Splits the messages into the user's last one and the history before it. System and tool messages are left out. */
export function readCompletionRequest(body: unknown) {
  const { messages, ...fields } = parseInput(bodySchema, body)
  const turns = messages.filter(({ role }) => role === 'user' || role === 'assistant')
  const history = turns.map(({ role, content }, index): Spoken => {
    const parts = Array.isArray(content) ? content.map(readPart) : [{ text: content ?? '' }]
    const fault = index === turns.length - 1 && parts.find(({ fault }) => fault)?.fault
    if (fault) throw new BatonError('invalid-request', `messages: ${fault}`)
    const text = parts.flatMap(({ text, fault }) => (fault ? LEFT_OUT : (text ?? []))).join('\n')
    const files = parts.flatMap(({ file }) => file ?? [])
    return {
      role: role as Said['role'],
      // Trimmed, since many clients trim an answer before they send it back.
      text: role === 'assistant' ? withoutFileLinks(text) : text.trim(),
      files: files.length > 0 ? files : undefined,
    }
  })
  const last = history.pop()
  if (last?.role !== 'user') throw new BatonError('invalid-request', 'messages: The last one must be from the user.')
  return { ...fields, history, message: last.text, attachments: last.files }
}

export type CompletionRequest = ReturnType<typeof readCompletionRequest>
