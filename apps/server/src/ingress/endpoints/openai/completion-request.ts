import { BatonError, type Said } from '@baton/spec'
import * as z from 'zod'
import { parseInput } from '../../../platform/http/parse-input.ts'
import { runRequestSchema } from '../../../runtime/runs/run-schemas.ts'

const partSchema = z.object({ type: z.string(), text: z.string().optional() })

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

/** Splits the messages into the user's last one and the history before it. System and tool messages are left out. */
export function readCompletionRequest(body: unknown) {
  const { messages, ...fields } = parseInput(bodySchema, body)
  const spoken = messages
    .filter(({ role }) => role === 'user' || role === 'assistant')
    .map(({ role, content }) => ({
      role: role as Said['role'],
      parts: Array.isArray(content) ? content : [{ type: 'text', text: content ?? '' }],
    }))
  const last = spoken.at(-1)
  if (last?.role !== 'user') throw new BatonError('invalid-request', 'messages: The last one must be from the user.')
  const other = last.parts.find(({ type }) => type !== 'text')
  if (other) {
    throw new BatonError('invalid-request', `messages: This agent reads only text. Leave out the ${other.type} part.`)
  }
  // Trimmed, since many clients trim an answer before they send it back.
  const textOf = ({ parts }: typeof last) =>
    parts
      .flatMap(({ text }) => text ?? [])
      .join('\n')
      .trim()
  const history: Said[] = spoken.slice(0, -1).map((said) => ({ role: said.role, text: textOf(said) }))
  return { ...fields, history, message: textOf(last) }
}

export type CompletionRequest = ReturnType<typeof readCompletionRequest>
