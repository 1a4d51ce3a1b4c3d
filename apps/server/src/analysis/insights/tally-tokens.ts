import { addUsage, type PaidResponse, readJson, writeJson } from '@baton/spec'

/** No list price changes inside one of these spans of time, nor below this size of prompt. A test holds the list to both. */
export const PRICE_STEP_MS = 30 * 60_000
export const LONG_PROMPT_TOKENS = 32_000

export const NO_TOKENS = {
  inputTokens: 0,
  outputTokens: 0,
  cachedTokens: 0,
  cacheWriteTokens: 0,
  reasoningTokens: 0,
  responses: 0,
  longPromptTokens: 0,
}

export interface StoredNames {
  providerJson: string | null
  modelJson: string | null
}

/** A name that a row does not hold is empty. */
export const namesOf = ({ providerJson, modelJson }: StoredNames): { provider: string; model: string } => ({
  provider: readJson(providerJson ?? '""'),
  model: readJson(modelJson ?? '""'),
})

/** All that a response's price depends on, beside its tokens. */
const termsOf = ({ model, usage, startedAt }: PaidResponse) => ({
  providerJson: writeJson(model.provider),
  modelJson: writeJson(model.name),
  longPromptTokens: usage.inputTokens > LONG_PROMPT_TOKENS ? usage.inputTokens : 0,
  usedAt: new Date(Math.floor(Date.parse(startedAt) / PRICE_STEP_MS) * PRICE_STEP_MS).toISOString(),
})

/** Adds up the responses that are sure to have one price, without knowing that price. Dry run's cost nothing. */
export function tallyTokens(responses: PaidResponse[]) {
  const rows = new Map<string, typeof NO_TOKENS & ReturnType<typeof termsOf>>()
  for (const response of responses) {
    if (response.simulated) continue
    const terms = termsOf(response)
    const key = writeJson(terms)
    const row = rows.get(key) ?? { ...NO_TOKENS, ...terms }
    addUsage(row, response.usage)
    row.responses++
    rows.set(key, row)
  }
  return [...rows.values()]
}
