import { writeJson } from '../json/json.ts'
import { byteLength } from '../limits.ts'
import type { NewEvent } from './events.ts'

/** The optional counts are parts of the two totals, and are left out where they are zero. */
export interface Usage {
  inputTokens: number
  outputTokens: number
  /** Input that was read from the provider's cache. */
  cachedTokens?: number
  /** Input that was written to that cache, which some providers charge more for. */
  cacheWriteTokens?: number
  /** Output that the model spent on reasoning. */
  reasoningTokens?: number
}

const PARTS = ['cachedTokens', 'cacheWriteTokens', 'reasoningTokens'] as const

export const noUsage = (): Usage => ({ inputTokens: 0, outputTokens: 0 })

export const totalTokens = ({ inputTokens, outputTokens }: Usage): number => inputTokens + outputTokens

const BYTES_PER_TOKEN = 4

/** For limits only, where no server has said what a request or a response took. */
export const estimateTokens = (sent: unknown): number => Math.ceil(byteLength(writeJson(sent)) / BYTES_PER_TOKEN)

/** Adds to `total` in place, and returns it. */
export function addUsage(total: Usage, usage: Usage): Usage {
  total.inputTokens += usage.inputTokens
  total.outputTokens += usage.outputTokens
  for (const part of PARTS) if (usage[part]) total[part] = (total[part] ?? 0) + usage[part]
  return total
}

/** The tokens that an event pays for. A response that was of no use and is asked for again costs them too. */
export const usageOf = (event: NewEvent): Usage | undefined =>
  event.type === 'model.completed' || event.type === 'model.retried' ? event.usage : undefined
