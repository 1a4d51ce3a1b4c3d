import { addUsage, type Usage, writeJson } from '@baton/spec'
import type { Prices } from '../../workspace/settings/setting-store.ts'
import type { FindListing } from './list-prices.ts'
import { namesOf, type StoredNames } from './tally-tokens.ts'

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

/** Tallied tokens that all have one price. `usedAt` and `promptTokens` are those of any of their calls. */
export interface UsageGroup extends Required<Usage>, StoredNames {
  period: number
  agentId: string
  responses: number
  usedAt: number
  promptTokens: number
}

interface Cost {
  /** In the user's currency. */
  cost: number | null
  /** `unconverted` has a list price, and no exchange rate to turn it into that currency. */
  price: 'own' | 'list' | 'unconverted' | 'none'
}

interface PricedUsage extends Required<Usage>, Cost {
  period: number
  agentId: string
  model: string
}

/** Prices each group, and adds them up by period, agent, model and kind of price. */
export function priceUsage(groups: UsageGroup[], prices: Prices, findListing: FindListing): PricedUsage[] {
  const ownPrices = new Map(prices.models.map((price) => [price.model, price]))
  const perDollar = prices.currency === 'USD' ? 1 : prices.exchangeRate

  function costOfGroup(group: UsageGroup, provider: string, model: string): Cost {
    const own = ownPrices.get(model)
    if (own) return { price: 'own', cost: costOf(group, own) }
    const rates = findListing(provider, model)?.ratesAt(new Date(group.usedAt), group.promptTokens)
    if (!rates) return { price: 'none', cost: null }
    return perDollar ? { price: 'list', cost: costOf(group, rates) * perDollar } : { price: 'unconverted', cost: null }
  }

  const rows = new Map<string, PricedUsage>()
  for (const group of groups) {
    const { period, agentId, inputTokens, outputTokens, cachedTokens, cacheWriteTokens, reasoningTokens } = group
    const usage = { inputTokens, outputTokens, cachedTokens, cacheWriteTokens, reasoningTokens }
    const { provider, model } = namesOf(group)
    const { price, cost } = costOfGroup(group, provider, model)
    const key = writeJson([period, agentId, model, price])
    const row = rows.get(key)
    if (!row) {
      rows.set(key, { period, agentId, model, ...usage, price, cost })
      continue
    }
    addUsage(row, usage)
    if (cost !== null) row.cost = (row.cost ?? 0) + cost
  }
  return [...rows.values()]
}
