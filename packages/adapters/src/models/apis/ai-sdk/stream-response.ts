import {
  AISDKError,
  APICallError,
  type LanguageModelV3,
  type LanguageModelV3CallOptions,
  type LanguageModelV3StreamPart,
  type SharedV3Warning,
} from '@ai-sdk/provider'
import type { ModelCall } from '@baton/engine'
import {
  type AssistantPart,
  type FinishReason,
  isRecord,
  LIMITS,
  own,
  parseJson,
  type ReasoningPart,
  type TextPart,
} from '@baton/spec'
import { APIError } from 'openai'
import { unsealText } from '../../../sealed-numbers.ts'
import type { Provider } from '../../provider.ts'
import type { Exchange } from '../../transport/exchange.ts'
import { faults } from '../../transport/faults.ts'
import { providerError } from '../../transport/provider-error.ts'
import { type ApiResponse, usageFrom } from '../api.ts'

const FINISH_REASONS: Record<string, FinishReason> = {
  stop: 'stop',
  'tool-calls': 'stop',
  length: 'length',
  'content-filter': 'content-filter',
  model_context_window_exceeded: 'length',
  refusal: 'content-filter',
  FUNCTION_CALL: 'stop',
}

/** Bedrock names an error in its stream by the event, and not in its body. */
const STATUS_OF_EXCEPTION = { throttlingException: 429, validationException: 400 }

/** The libraries know some of what a model refuses, and leave it out by themselves. */
const SETTINGS_WARNED_OF = /^(temperature|topP|toolChoice|providerOptions\.anthropic\.thinking)$/

const notesOn = (warnings: SharedV3Warning[]): string[] =>
  warnings.flatMap((warning) =>
    warning.type === 'unsupported' && SETTINGS_WARNED_OF.test(warning.feature)
      ? `Changed for this model: ${(warning.details ?? `${warning.feature} was left out`).split('. ')[0]?.replace(/\.$/, '')}.`
      : [],
  )

const inStream = (error: unknown) => new APIError(undefined, { error }, undefined, undefined)

/** An error of the AI SDK as the exchange knows it. */
function translated(error: unknown, provider: Provider): unknown {
  if (!(error instanceof Error)) return inStream(error)
  if (APICallError.isInstance(error))
    return error.responseBody ? inStream(parseJson(error.responseBody)) : (error.cause ?? error)
  if (!AISDKError.isInstance(error)) return error
  if (/Parse|Validation|Response/.test(error.name)) return providerError(provider, faults.garbled)
  return providerError(provider, { code: 'model-refused', what: 'cannot be sent this request', quote: error.message })
}

type Finish = Extract<LanguageModelV3StreamPart, { type: 'finish' }>

function endOf({ finishReason: { unified, raw }, usage }: Finish, provider: Provider) {
  const finishReason = own(FINISH_REASONS, unified) ?? own(FINISH_REASONS, raw ?? '')
  if (!finishReason) throw raw ? inStream(`its answer ended with "${raw}"`) : providerError(provider, faults.cutShort)
  const { inputTokens: input, outputTokens: output } = usage
  const counts = { inputTokens: input.total, outputTokens: output.total, reasoningTokens: output.reasoning }
  return {
    finishReason,
    usage: usageFrom({ ...counts, cachedTokens: input.cacheRead, cacheWriteTokens: input.cacheWrite }),
  }
}

async function read(
  stream: AsyncIterable<LanguageModelV3StreamPart>,
  provider: Provider,
  exchange: Exchange,
  call: ModelCall,
) {
  const parts: AssistantPart[] = []
  const open = new Map<string, TextPart | ReasoningPart>()
  let notes: string[] = []
  let status: number | undefined
  let bytes = 0

  function add(type: 'text' | 'reasoning', piece: { id: string; delta?: string; providerMetadata?: object }) {
    const key = `${type} ${piece.id}`
    const part: TextPart | ReasoningPart = open.get(key) ?? { type, text: '' }
    if (!open.has(key)) parts.push(part)
    open.set(key, part)
    if (piece.providerMetadata) part.echo = { ...part.echo, ...piece.providerMetadata }
    if (!piece.delta) return
    part.text += piece.delta
    call[type === 'text' ? 'onText' : 'onReasoning'](piece.delta)
  }

  for await (const piece of stream) {
    call.signal.throwIfAborted()
    exchange.progress()
    if ('delta' in piece) bytes += Buffer.byteLength(piece.delta)
    if (bytes > LIMITS.toolResultBytes) throw providerError(provider, faults.runaway)
    switch (piece.type) {
      case 'stream-start':
        notes = notesOn(piece.warnings)
        break
      case 'raw':
        status = own(STATUS_OF_EXCEPTION, Object.keys(piece.rawValue ?? {})[0] ?? '')
        break
      case 'text-start':
      case 'text-delta':
      case 'text-end':
        add('text', piece)
        break
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end':
        add('reasoning', piece)
        break
      case 'tool-call': {
        const { toolCallId: id, toolName: name, input, providerMetadata: echo } = piece
        parts.push({
          type: 'call',
          id,
          name,
          arguments: input.trim() ? unsealText(input) : '{}',
          ...(echo && { echo }),
        })
        break
      }
      case 'error':
        throw status && isRecord(piece.error) ? { ...piece.error, status } : piece.error
      case 'finish':
        return { parts: parts.filter((part) => part.type !== 'text' || part.text), notes, ...endOf(piece, provider) }
    }
  }
  throw providerError(provider, faults.cutShort)
}

/** One call of a model of the AI SDK. */
export async function streamResponse(
  model: LanguageModelV3,
  options: LanguageModelV3CallOptions,
  { provider, exchange, call }: { provider: Provider; exchange: Exchange; call: ModelCall },
): Promise<ApiResponse> {
  try {
    const { stream } = await model.doStream({ ...options, includeRawChunks: true })
    return await read(stream, provider, exchange, call)
  } catch (error) {
    throw translated(error, provider)
  }
}

/** Given no key, a library would look for one in the environment, and send that to this provider's address. */
export const keyOf = ({ apiKey }: Provider): string => apiKey?.trim() || 'none'
