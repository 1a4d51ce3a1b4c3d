import {
  type AssistantPart,
  LIMITS,
  type Message,
  parseArguments,
  reasoningOf,
  textOf,
  textParts,
  toolCallsOf,
  writeJson,
} from '@baton/spec'
import { LRUCache } from 'lru-cache'
import { type ChatRequest, type ChatResponse, Ollama, type Message as OllamaMessage } from 'ollama/browser'
import { APIError } from 'openai'
import { seal, unsealText } from '../../sealed-numbers.ts'
import { mediaOf } from '../files/media.ts'
import { faults } from '../transport/faults.ts'
import { providerError } from '../transport/provider-error.ts'
import { keyHeaders } from '../transport/wire.ts'
import { type Api, type Sending, usageFrom } from './api.ts'

const MIN_CONTEXT = 8_192
const ROOM_FOR_ANSWER = 4_096
/** Prose takes about four bytes a token. No text takes less than one. */
const BYTES_PER_TOKEN = 2.5
/** As Qwen's vision models count a large one. Most take far fewer. */
const TOKENS_PER_IMAGE = 4_096

/** Ollama loads a model anew for each size of context, so a size that has worked is kept for a while, in large steps. */
const contexts = new LRUCache<string, number>({ max: 100, ttl: 5 * 60_000 })

function contextNeeded({ settings, variants }: Sending, prompt: Pick<ChatRequest, 'messages' | 'tools'>): number {
  const { messages = [], tools } = prompt
  const bytes = Buffer.byteLength(writeJson({ messages: messages.map(({ images, ...text }) => text), tools }))
  const promptTokens =
    bytes / (variants.includes('larger-context') ? 1 : BYTES_PER_TOKEN) +
    messages.flatMap(({ images = [] }): unknown[] => images).length * TOKENS_PER_IMAGE
  const needed = 2 ** Math.ceil(Math.log2(promptTokens + (settings.maxTokens ?? ROOM_FOR_ANSWER)))
  return Math.max(needed, MIN_CONTEXT)
}

function messagesOf(system: string, messages: Message[]): OllamaMessage[] {
  const toolNames = new Map(messages.flatMap(toolCallsOf).map(({ id, name }) => [id, name]))
  const sent = messages.map((message) => {
    const images = mediaOf(message).map(({ base64 }) => base64)
    const said = { role: message.role, content: textOf(message), ...(images.length > 0 && { images }) }
    if (message.role === 'tool')
      return { ...said, tool_name: toolNames.get(message.callId), tool_call_id: message.callId }
    const calls = toolCallsOf(message).map((call) => ({
      id: call.id,
      function: { name: call.name, arguments: parseArguments(call) ?? {} },
    }))
    return { ...said, thinking: reasoningOf(message) || undefined, tool_calls: calls.length > 0 ? calls : undefined }
  })
  return system ? [{ role: 'system', content: system }, ...sent] : sent
}

function requestOf(
  sending: Sending,
): ChatRequest & { stream: true; truncate: false; shift: false; options: { num_ctx: number } } {
  const { settings, request } = sending
  const { name: model, temperature, topP, maxTokens, reasoning } = settings
  const tools = request.tools.map(({ name, description, parameters }) => ({
    type: 'function',
    function: { name, description, parameters },
  }))
  const prompt = { messages: messagesOf(request.system, request.messages), tools: tools.length > 0 ? tools : undefined }
  return {
    model,
    ...prompt,
    format: request.answerType,
    think: reasoning === 'none' ? false : reasoning,
    options: { temperature, top_p: topP, num_predict: maxTokens, num_ctx: contextNeeded(sending, prompt) },
    // By default, Ollama drops the oldest messages of a prompt that does not fit, and says nothing.
    truncate: false,
    shift: false,
    stream: true,
  }
}

/** The library throws a plain Error for one that the server reports in its stream, and for a stream that ends early. */
async function* chunksOf(stream: AsyncIterable<ChatResponse>): AsyncIterable<ChatResponse> {
  try {
    yield* stream
  } catch (error) {
    if (!(error instanceof Error) || error.constructor !== Error) throw error
    if (!error.message.startsWith('Did not receive done'))
      throw new APIError(undefined, { error: error.message }, undefined, undefined)
  }
}

/** Ollama's own API, which unlike its OpenAI-compatible one lets a request set the size of the context. */
export const ollamaApi: Api = async (sending, { root, fetch, progress }, { signal, onText, onReasoning }) => {
  const { provider } = sending
  // In place of the library's headers, to which it adds a key from the environment.
  const headers = { 'content-type': 'application/json', 'user-agent': 'Baton', ...keyHeaders(provider, 'ollama') }
  const ollama = new Ollama({ host: root, fetch: (url, init) => fetch(url, { ...init, headers }) })
  const request = requestOf(sending)
  const [model, needed] = [`${root} ${request.model}`, request.options.num_ctx]
  request.options.num_ctx = Math.max(needed, contexts.get(model) ?? 0)
  const calls: AssistantPart[] = []
  let [text, reasoning, bytes] = ['', '', 0]
  for await (const chunk of chunksOf(await ollama.chat(seal(request)))) {
    signal.throwIfAborted()
    progress()
    const { content = '', thinking = '', tool_calls } = chunk.message ?? {}
    bytes += Buffer.byteLength(content + thinking + (writeJson(tool_calls) ?? ''))
    if (bytes > LIMITS.toolResultBytes) throw providerError(provider, faults.runaway)
    text += content
    reasoning += thinking
    if (thinking) onReasoning(thinking)
    if (content) onText(content)
    for (const call of tool_calls ?? []) {
      const { id = '' } = call as { id?: string }
      calls.push({
        type: 'call',
        id,
        name: call.function.name,
        arguments: unsealText(writeJson(call.function.arguments ?? {})),
      })
    }
    if (!chunk.done) continue
    if (needed === request.options.num_ctx) contexts.set(model, needed)
    return {
      parts: [...(reasoning ? [{ type: 'reasoning' as const, text: reasoning }] : []), ...textParts(text), ...calls],
      finishReason: chunk.done_reason === 'length' ? 'length' : 'stop',
      usage: usageFrom({ inputTokens: chunk.prompt_eval_count, outputTokens: chunk.eval_count }),
    }
  }
  throw providerError(provider, faults.cutShort)
}
