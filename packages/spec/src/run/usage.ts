import { writeJson } from '../json/json.ts'
import { byteLength } from '../limits.ts'
import type { NewEvent } from './events.ts'
import { type FilePart, filePartsOf, type ModelRequest } from './messages.ts'
import { FILE_PART_CHARS } from './run-files.ts'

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

/** About what the vendors count for a photo. */
const TOKENS_PER_IMAGE = 1_500

/** A request holds its files by reference, and a model is sent at most the first part of a text. */
function estimateFileTokens({ file, isNamedOnly, maxChars = FILE_PART_CHARS }: FilePart): number {
  if (isNamedOnly) return 0
  return file.mediaType.startsWith('image/')
    ? TOKENS_PER_IMAGE
    : Math.ceil(Math.min(file.size, maxChars) / BYTES_PER_TOKEN)
}

export const estimateRequestTokens = (request: ModelRequest): number =>
  request.messages.flatMap(filePartsOf).reduce((sum, part) => sum + estimateFileTokens(part), estimateTokens(request))

/** Adds to `total` in place, and returns it. */
export function addUsage(total: Usage, usage: Usage): Usage {
  total.inputTokens += usage.inputTokens
  total.outputTokens += usage.outputTokens
  for (const part of PARTS) if (usage[part]) total[part] = (total[part] ?? 0) + usage[part]
  return total
}

/** The tokens that an event pays for. A response that was of no use and is asked for again costs them too. */
export function usageOf(event: NewEvent): Usage | undefined {
  if (event.type === 'guardrail.checked') return event.paid?.reduce((sum, { usage }) => addUsage(sum, usage), noUsage())
  return event.type === 'model.completed' || event.type === 'model.retried' ? event.usage : undefined
}
