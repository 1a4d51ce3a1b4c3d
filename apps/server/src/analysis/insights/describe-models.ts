import type { FindListing, Listing } from './list-prices.ts'
import type { Rates } from './price-usage.ts'

/** In USD. */
export interface ListPrice {
  vendor: string
  rates: Rates
  /** The rates of a call whose prompt has more tokens than `above`. */
  longPrompt?: { above: number; rates: Rates }
  variesByTimeOfDay: boolean
}

export interface ModelInUse {
  model: string
  /** One for each vendor at which it is used. */
  listPrices: ListPrice[]
  /** The providers at which it has none. */
  unlistedAt: string[]
}

function listPriceOf({ vendor, ratesAt, longPromptAt, variesByTimeOfDay }: Listing, time: Date): ListPrice {
  const above = longPromptAt(time)
  const longPrompt = above === undefined ? undefined : { above, rates: ratesAt(time, above + 1) }
  return { vendor, rates: ratesAt(time, 0), longPrompt, variesByTimeOfDay }
}

/** Each model once, in the order of their names. Its list prices are in the order of `uses`. */
export function describeModels(
  uses: { provider: string; model: string }[],
  findListing: FindListing,
  time: Date,
): ModelInUse[] {
  const models = new Map<string, ModelInUse>()
  for (const { provider, model } of uses) {
    if (!model) continue
    const entry = models.get(model) ?? { model, listPrices: [], unlistedAt: [] }
    models.set(model, entry)
    const { listPrices, unlistedAt } = entry
    const listing = findListing(provider, model)
    if (listing && !listPrices.some(({ vendor }) => vendor === listing.vendor))
      listPrices.push(listPriceOf(listing, time))
    if (!listing && provider && !unlistedAt.includes(provider)) unlistedAt.push(provider)
  }
  return [...models.values()].sort((a, b) => a.model.localeCompare(b.model, 'en'))
}
