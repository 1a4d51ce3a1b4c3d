import type {
  JSONSchema7,
  LanguageModelV3CallOptions,
  LanguageModelV3Message,
  LanguageModelV3ToolResultOutput,
  SharedV3ProviderOptions,
} from '@ai-sdk/provider'
import { type AssistantPart, type Message, parseArguments, textOf, toolCallsOf } from '@baton/spec'
import { hasMedia, isImage, piecesOf } from '../../files/media.ts'
import { strictSchema } from '../../schemas/strict-schema.ts'
import type { Sending } from '../api.ts'

type AssistantContent = Extract<LanguageModelV3Message, { role: 'assistant' }>['content']
type UserContent = Extract<LanguageModelV3Message, { role: 'user' }>['content']

function contentOf(part: AssistantPart): AssistantContent {
  const providerOptions = part.echo as SharedV3ProviderOptions | undefined
  if (part.type === 'call') {
    return [
      { type: 'tool-call', toolCallId: part.id, toolName: part.name, input: parseArguments(part), providerOptions },
    ]
  }
  // The services refuse a block of blank text, and have no use for reasoning that they did not sign.
  return (part.type === 'text' ? part.text.trim() : part.echo)
    ? [{ type: part.type, text: part.text, providerOptions }]
    : []
}

/** Without citations, Bedrock gives Claude only a PDF's text, and so nothing of a scan. Other models refuse them. */
const optionsFor = ({ api, settings }: Sending) =>
  api === 'bedrock' && settings.name.includes('anthropic') ? { bedrock: { citations: { enabled: true } } } : undefined

/** A PDF goes without its name, which the text before it gives: Bedrock refuses most names, and any that is repeated. */
function userContent(message: Message, providerOptions?: SharedV3ProviderOptions): UserContent {
  if (!hasMedia(message)) return [{ type: 'text', text: textOf(message).trim() ? textOf(message) : '…' }]
  return piecesOf(message).map((piece) =>
    piece.type === 'text' ? piece : { type: 'file', data: piece.base64, mediaType: piece.mediaType, providerOptions },
  )
}

function toolOutput(message: Message, providerOptions?: SharedV3ProviderOptions): LanguageModelV3ToolResultOutput {
  if (!hasMedia(message)) return { type: 'text', value: textOf(message) || '(nothing)' }
  const value = piecesOf(message).map((piece) => {
    if (piece.type === 'text') return piece
    const type = isImage(piece) ? 'image-data' : 'file-data'
    return { type, data: piece.base64, mediaType: piece.mediaType, providerOptions } as const
  })
  return { type: 'content', value }
}

function promptOf(messages: Message[], fileOptions?: SharedV3ProviderOptions): LanguageModelV3Message[] {
  const toolNames = new Map(messages.flatMap(toolCallsOf).map(({ id, name }) => [id, name]))
  const prompt: LanguageModelV3Message[] = []
  for (const message of messages) {
    const last = prompt.at(-1)
    if (message.role === 'assistant') prompt.push({ role: 'assistant', content: message.parts.flatMap(contentOf) })
    else if (message.role === 'user') prompt.push({ role: 'user', content: userContent(message, fileOptions) })
    else {
      const call = { toolCallId: message.callId, toolName: toolNames.get(message.callId) ?? '' }
      const result = { type: 'tool-result', ...call, output: toolOutput(message, fileOptions) } as const
      // Gemini wants the results of parallel calls in one message.
      if (last?.role === 'tool') last.content.push(result)
      else prompt.push({ role: 'tool', content: [result] })
    }
  }
  return prompt
}

/**
 * A request in the AI SDK's terms. `cacheMark` goes on the system message, which with the tools is the same for every
 * conversation, and on the last message, which the next call of this conversation starts with.
 */
export function callOptions(sending: Sending, cacheMark?: SharedV3ProviderOptions): LanguageModelV3CallOptions {
  const { request, settings } = sending
  const { system, messages, tools, toolChoice, answerType } = request
  const prompt = promptOf(messages, optionsFor(sending))
  const last = prompt.at(-1)
  // A call with no tools and no history is a conversation's only one, and writing to the cache costs extra.
  if (last && (tools.length > 0 || prompt.length > 1)) last.providerOptions = cacheMark
  if (system) prompt.unshift({ role: 'system', content: system, providerOptions: cacheMark })
  // These services close every object, so a free-form one would come back empty.
  const schema = answerType && (strictSchema(answerType) as JSONSchema7 | undefined)
  return {
    prompt,
    tools: tools.map(({ name, description, parameters }) => {
      return { type: 'function', name, description, inputSchema: parameters as JSONSchema7 }
    }),
    toolChoice: toolChoice && { type: toolChoice },
    responseFormat: schema && { type: 'json', schema },
    temperature: settings.temperature,
    topP: settings.topP,
    maxOutputTokens: settings.maxTokens,
  }
}
