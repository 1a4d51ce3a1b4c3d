import type { Usage } from '@baton/spec'

/** What a million tokens cost. A part of the input or output that has no rate costs as much as the rest. */
export interface Rates {
  input: number
  output: number
  cachedInput?: number | undefined
  cacheWrite?: number | undefined
  reasoning?: number | undefined
  /** What each response costs beside its tokens. */
  perResponse?: number | undefined
}

export function costOf(usage: Usage & { responses: number }, rates: Rates): number {
  const { cachedTokens = 0, cacheWriteTokens = 0, reasoningTokens = 0 } = usage
  const { input, output, cachedInput = input, cacheWrite = input, reasoning = output, perResponse = 0 } = rates
  // A server may report parts that exceed their total.
  const plainInput = Math.max(0, usage.inputTokens - cachedTokens - cacheWriteTokens)
  const plainOutput = Math.max(0, usage.outputTokens - reasoningTokens)
  const ofInput = plainInput * input + cachedTokens * cachedInput + cacheWriteTokens * cacheWrite
  const ofOutput = plainOutput * output + reasoningTokens * reasoning
  return (ofInput + ofOutput) / 1e6 + usage.responses * perResponse
}
