import type { ModelResponse } from '@baton/engine'
import { type Echo, type FinishReason, isRecord, own, type Usage } from '@baton/spec'
import { APIError } from 'openai'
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
const count = (value: unknown) => (typeof value === 'number' && Number.isSafeInteger(value) && value > 0 ? value : 0)

/** Mistral's reasoning models send a list of parts. */
function textOf(content: unknown): string {
  if (typeof content === 'string') return content
  return records(content)
    .map((part) => (part.type === 'text' ? textOf(part.text) : ''))
    .join('')
}

/** Builds a response from the chunks of a stream, or from one whole completion. It trusts no chunk's shape. */
export class ResponseAccumulator {
  /** About how large the answer is so far. */
  bytes = 0
  #text = ''
  #finishReason: FinishReason | undefined
  readonly #usage: Usage = { inputTokens: 0, outputTokens: 0 }
  readonly #echo: Echo = {}
  readonly #calls = new ToolCallAccumulator()

  get finished(): boolean {
    return this.#finishReason !== undefined
  }

  /** Returns the text that the chunk adds. Throws the SDK's APIError if the chunk reports a failure. */
  add(chunk: unknown): string {
    if (!isRecord(chunk)) return ''
    const [choice = {}] = records(chunk.choices)
    const reason = typeof choice.finish_reason === 'string' ? choice.finish_reason.toLowerCase() : ''
    const failure =
      chunk.error ||
      choice.error ||
      ((chunk.object === 'error' || chunk.type === 'error') && chunk) ||
      (FAILED.test(reason) && `its answer ended with "${reason}"`)
    if (failure) throw new APIError(undefined, { error: failure }, undefined, undefined)

    if (isRecord(chunk.usage)) {
      this.#usage.inputTokens = count(chunk.usage.prompt_tokens) || this.#usage.inputTokens
      this.#usage.outputTokens = count(chunk.usage.completion_tokens) || this.#usage.outputTokens
    }
    // A later "stop" does not undo a "length". A whole completion is finished by being whole.
    if (reason || (isRecord(choice.message) && !choice.delta)) {
      this.#finishReason = own(FINISH_REASONS, reason.replace(/:.*/, '')) ?? this.#finishReason ?? 'stop'
    }

    const delta = choice.delta ?? choice.message
    if (!isRecord(delta)) return ''
    const text = textOf(delta.content) + textOf(delta.refusal)
    this.#text += text
    this.bytes += Buffer.byteLength(text) + mergeEcho(this.#echo, delta)
    for (const [index, call] of records(delta.tool_calls).entries()) {
      this.bytes += this.#calls.add(choice.delta ? call : { ...call, index })
    }
    return text
  }

  /** Returns undefined if the server has not said that it finished. */
  response(provider: string): ModelResponse | undefined {
    if (!this.#finishReason) return undefined
    const toolCalls = this.#calls.finish()
    return {
      message: {
        role: 'assistant',
        text: this.#text,
        provider,
        ...(toolCalls.length > 0 && { toolCalls }),
        ...(Object.keys(this.#echo).length > 0 && { echo: this.#echo }),
      },
      finishReason: this.#finishReason,
      usage: this.#usage,
    }
  }
}
