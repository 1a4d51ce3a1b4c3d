import type {
  JSONSchema7,
  LanguageModelV3CallOptions,
  LanguageModelV3Message,
  SharedV3ProviderOptions,
} from '@ai-sdk/provider'
import { type AssistantPart, type Message, parseArguments, textOf, toolCallsOf } from '@baton/spec'
import { strictSchema } from '../../schemas/strict-schema.ts'
import type { Sending } from '../api.ts'

type AssistantContent = Extract<LanguageModelV3Message, { role: 'assistant' }>['content']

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

function promptOf(messages: Message[]): LanguageModelV3Message[] {
  const toolNames = new Map(messages.flatMap(toolCallsOf).map(({ id, name }) => [id, name]))
  const prompt: LanguageModelV3Message[] = []
  for (const message of messages) {
    const last = prompt.at(-1)
    const text = textOf(message)
    if (message.role === 'assistant') prompt.push({ role: 'assistant', content: message.parts.flatMap(contentOf) })
    else if (message.role === 'user')
      prompt.push({ role: 'user', content: [{ type: 'text', text: text.trim() ? text : '…' }] })
    else {
      const call = { toolCallId: message.callId, toolName: toolNames.get(message.callId) ?? '' }
      const result = { type: 'tool-result', ...call, output: { type: 'text', value: text || '(nothing)' } } as const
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
export function callOptions(
  { request, settings }: Sending,
  cacheMark?: SharedV3ProviderOptions,
): LanguageModelV3CallOptions {
  const { system, messages, tools, toolChoice, answerType } = request
  const prompt = promptOf(messages)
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
