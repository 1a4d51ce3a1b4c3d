import { type Echo, type FinishReason, isRecord, noUsage, own, textParts, type Usage } from '@baton/spec'
import { APIError } from 'openai'
import { type ApiResponse, usageFrom } from '../api.ts'
import { mergeEcho } from './merge-echo.ts'
import { ToolCallAccumulator } from './tool-call-accumulator.ts'

const FINISH_REASONS: Record<string, FinishReason> = {
  length: 'length',
  max_tokens: 'length',
  model_length: 'length',
  content_filter: 'content-filter',
  refusal: 'content-filter',
  safety: 'content-filter',
  recitation: 'content-filter',
  prohibited_content: 'content-filter',
}
const FAILED = /error|abort|malformed|insufficient_system_resource/

const records = (list: unknown) => (Array.isArray(list) ? list.filter(isRecord) : [])
/** DeepSeek and llama.cpp use the first, and vLLM, Ollama and OpenRouter the second. */
const REASONING_FIELDS = ['reasoning_content', 'reasoning']
const NOTHING = { text: '', reasoning: '' }

/** Mistral's reasoning models send a list of parts. */
function textOf(content: unknown): string {
  if (typeof content === 'string') return content
  return records(content)
    .map((part) => (part.type === 'text' ? textOf(part.text) : ''))
    .join('')
}

function reasoningIn(delta: Record<string, unknown>): string {
  const plain = REASONING_FIELDS.map((field) => delta[field]).find((text) => text && typeof text === 'string')
  const details = records(delta.reasoning_details).map(({ text, summary }) => textOf(text ?? summary))
  const thinking = records(delta.content).map((part) => textOf(part.thinking))
  return (plain as string | undefined) ?? [...details, ...thinking].join('')
}

function usageIn(usage: Record<string, unknown>): Usage {
  const [input = {}, output = {}] = [usage.prompt_tokens_details, usage.completion_tokens_details].map((details) =>
    isRecord(details) ? details : {},
  )
  const counted = usageFrom({
    inputTokens: usage.prompt_tokens,
    outputTokens: usage.completion_tokens,
    cachedTokens: input.cached_tokens ?? usage.prompt_cache_hit_tokens,
    cacheWriteTokens: input.cache_write_tokens,
    reasoningTokens: output.reasoning_tokens,
  })
  // Gemini and xAI count reasoning in the total alone, and bill it as output.
  const unlisted = Number(usage.total_tokens) - counted.inputTokens - counted.outputTokens
  if (!counted.inputTokens || !Number.isSafeInteger(unlisted) || unlisted <= 0) return counted
  return {
    ...counted,
    outputTokens: counted.outputTokens + unlisted,
    reasoningTokens: counted.reasoningTokens ?? unlisted,
  }
}

/** Builds a response from the chunks of a stream, or from one whole completion. It trusts no chunk's shape. */
export class ResponseAccumulator {
  /** About how large the answer is so far. */
  bytes = 0
  #text = ''
  #hasTimings = false
  #reasoning = ''
  readonly #reasoningFields = new Set<string>()
  #finishReason: FinishReason | undefined
  #usage = noUsage()
  readonly #echo: Echo = {}
  readonly #calls = new ToolCallAccumulator()

  get finished(): boolean {
    return this.#finishReason !== undefined
  }

  /** Returns what the chunk adds. Throws the SDK's APIError if the chunk reports a failure. */
  add(chunk: unknown): typeof NOTHING {
    if (!isRecord(chunk)) return NOTHING
    const [choice = {}] = records(chunk.choices)
    const reason = typeof choice.finish_reason === 'string' ? choice.finish_reason.toLowerCase() : ''
    const failure =
      chunk.error ||
      choice.error ||
      ((chunk.object === 'error' || chunk.type === 'error') && chunk) ||
      (FAILED.test(reason) && `its answer ended with "${reason}"`)
    if (failure) throw new APIError(undefined, { error: failure }, undefined, undefined)

    this.#hasTimings ||= isRecord(chunk.timings)
    const reported = chunk.usage ?? (isRecord(chunk.x_groq) && chunk.x_groq.usage)
    if (isRecord(reported)) {
      const usage = usageIn(reported)
      this.#usage = {
        ...this.#usage,
        ...usage,
        inputTokens: usage.inputTokens || this.#usage.inputTokens,
        outputTokens: usage.outputTokens || this.#usage.outputTokens,
      }
    }
    // A later "stop" does not undo a "length". A whole completion is finished by being whole.
    if (reason || (isRecord(choice.message) && !choice.delta)) {
      this.#finishReason = own(FINISH_REASONS, reason.replace(/:.*/, '')) ?? this.#finishReason ?? 'stop'
    }

    const delta = choice.delta ?? choice.message
    if (!isRecord(delta)) return NOTHING
    const text = textOf(delta.content) + textOf(delta.refusal)
    this.#text += text
    const reasoning = reasoningIn(delta)
    this.#reasoning += reasoning
    for (const field of REASONING_FIELDS) if (typeof delta[field] === 'string') this.#reasoningFields.add(field)
    this.bytes += Buffer.byteLength(text + reasoning) + mergeEcho(this.#echo, delta)
    for (const [index, call] of records(delta.tool_calls).entries()) {
      this.bytes += this.#calls.add(choice.delta ? call : { ...call, index })
    }
    return { text, reasoning }
  }

  /** Returns undefined if the server has not said that it finished. */
  response(): ApiResponse | undefined {
    if (!this.#finishReason) return undefined
    const textFields = [...this.#reasoningFields]
    const echo = { ...this.#echo, ...(textFields.length > 0 && { textFields }) }
    const hasReasoning = this.#reasoning !== '' || Object.keys(echo).length > 0
    const reasoning = hasReasoning ? [{ type: 'reasoning' as const, text: this.#reasoning, echo }] : []
    return {
      parts: [...reasoning, ...textParts(this.#text), ...this.#calls.finish()],
      finishReason: this.#finishReason,
      usage: this.#usage,
      isFromLlamaCpp: this.#hasTimings,
    }
  }
}
