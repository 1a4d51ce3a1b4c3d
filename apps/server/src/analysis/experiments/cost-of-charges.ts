import { type Charge, writeJson } from '@baton/spec'
import type { Prices } from '../../workspace/settings/setting-store.ts'
import type { ProviderAddress } from '../insights/price-lookups.ts'
import { priceUsage } from '../insights/price-usage.ts'
import { NO_TOKENS } from '../insights/tally-tokens.ts'

/** At today's prices. Null if one of the models has none. */
export async function costOfCharges(
  charges: Charge[],
  prices: Prices,
  providers: ProviderAddress[],
): Promise<number | null> {
  const { listingsAt } = await import('../insights/list-prices.ts')
  const groups = charges.map(({ provider, model, usage }) => ({
    ...NO_TOKENS,
    ...usage,
    period: 0,
    agentId: '',
    providerJson: writeJson(provider),
    modelJson: writeJson(model),
    responses: 1,
    usedAt: Date.now(),
    promptTokens: usage.inputTokens,
  }))
  const costs = priceUsage(groups, prices, listingsAt(providers)).map(({ cost }) => cost)
  return costs.every((cost) => cost !== null) ? costs.reduce((sum, cost) => sum + cost, 0) : null
}
