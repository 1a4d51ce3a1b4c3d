import { writeJson } from '@baton/spec'
// Import this file only with `import()`, or for its types. It reads the package's bundled data, and never updates it.
import {
  calcPrice,
  type ModelInfo,
  type ModelPrice,
  type PriceCalculation,
  waitForUpdate,
} from '@pydantic/genai-prices'
import { type Lookup, type ProviderAddress, priceLookups } from './price-lookups.ts'
import type { Rates } from './price-usage.ts'

/** One model at one vendor. */
export interface Listing {
  vendor: string
  /** In USD, for a call at that time with a prompt of that size. */
  ratesAt(time: Date, promptTokens: number): Rates
  /** The size above which a prompt has other rates. */
  longPromptAt(time: Date): number | undefined
  variesByTimeOfDay: boolean
}

export type FindListing = (provider: string, model: string) => Listing | undefined

/** Every point at which some list price changes, in ascending order. Each is the first to have the new price. */
export interface PriceBreaks {
  dates: string[]
  /** In UTC. */
  timesOfDay: string[]
  promptSizes: number[]
}

const variantsOf = ({ prices }: ModelInfo) => (Array.isArray(prices) ? prices : [{ prices }])

const tierStartsOf = (prices: ModelPrice): number[] =>
  Object.values(prices).flatMap((price) => (typeof price === 'object' ? price.tiers.map(({ start }) => start) : []))

function breaksOf(models: ModelInfo[]): PriceBreaks {
  const variants = models.flatMap(variantsOf)
  const constraints = variants.flatMap(({ constraint }) => constraint ?? [])
  const dates = constraints.flatMap((rule) =>
    rule.type === 'start_date' ? new Date(rule.start_date).toISOString() : [],
  )
  const times = constraints.flatMap((rule) => (rule.type === 'time_of_date' ? [rule.start_time, rule.end_time] : []))
  const timesOfDay = times.map((time) => new Date(`2000-01-01T${time}`).toISOString().slice(11, 19))
  const promptSizes = variants.flatMap(({ prices }) => tierStartsOf(prices)).map((start) => start + 1)
  return {
    dates: [...new Set(dates)].sort(),
    timesOfDay: [...new Set(timesOfDay)].sort(),
    promptSizes: [...new Set(promptSizes)].sort((a, b) => a - b),
  }
}

// With no update asked for, this gives the bundled data at once.
export const PRICE_BREAKS = breaksOf(((await waitForUpdate()) ?? []).flatMap(({ models }) => models))

/** A tier's price applies to all of a call's tokens, once its prompt is longer than the tier's start. */
function ratesOf(prices: ModelPrice, promptTokens: number): Rates {
  const rate = (key: string) => {
    const price = prices[key]
    if (typeof price !== 'object') return price
    const tiers = price.tiers.toSorted((a, b) => a.start - b.start)
    return tiers.findLast(({ start }) => promptTokens > start)?.price ?? price.base
  }
  const perThousand = rate('requests_kcount')
  return {
    input: rate('input_mtok') ?? 0,
    output: rate('output_mtok') ?? 0,
    cachedInput: rate('cache_read_mtok'),
    cacheWrite: rate('cache_write_mtok'),
    reasoning: rate('output_reasoning_mtok'),
    perResponse: perThousand && perThousand / 1000,
  }
}

function listingOf(name: string, lookup: Lookup, { provider, model, model_price: today }: PriceCalculation): Listing {
  const pricesAt = (timestamp: Date) =>
    (Array.isArray(model.prices) && calcPrice({}, name, { ...lookup, timestamp })?.model_price) || today
  return {
    vendor: provider.name,
    ratesAt: (time, promptTokens) => ratesOf(pricesAt(time), promptTokens),
    longPromptAt: (time) => tierStartsOf(pricesAt(time)).sort((a, b) => a - b)[0],
    variesByTimeOfDay: variantsOf(model).some(({ constraint }) => constraint?.type === 'time_of_date'),
  }
}

/** A model without any price is free. One that is priced by the hour or the page cannot be priced by its tokens. */
const isByTokens = (prices: ModelPrice) => 'input_mtok' in prices || Object.keys(prices).length === 0

function findListing(providers: ProviderAddress[], provider: string, model: string): Listing | undefined {
  // Gemini lists its models with this prefix.
  const name = model.replace(/^models\//, '')
  for (const lookup of priceLookups(providers, provider, name)) {
    const found = calcPrice({}, name, lookup)
    if (found && isByTokens(found.model_price)) return listingOf(name, lookup, found)
  }
  return undefined
}

/** Finds list prices for the providers as they are set up now, and remembers what it has found. */
export function listingsAt(providers: ProviderAddress[]): FindListing {
  const found = new Map<string, Listing | undefined>()
  return (provider, model) => {
    const key = writeJson([provider, model])
    if (!found.has(key)) found.set(key, findListing(providers, provider, model))
    return found.get(key)
  }
}
