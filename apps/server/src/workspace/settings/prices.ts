import * as z from 'zod'

const perMillion = z.number().min(0, 'A price cannot be negative.').max(1e9)

const priceSchema = z.object({
  model: z.string().trim().min(1).max(500),
  input: perMillion,
  output: perMillion,
  /** Input that is read from the provider's cache, and written to it. Without these, it costs as much as other input. */
  cachedInput: perMillion.optional(),
  cacheWrite: perMillion.optional(),
})

/** The user's own prices: what a million tokens cost, by the model's name. They win over list prices. */
export const pricesSchema = z.object({
  currency: z.string().regex(/^[A-Z]{3}$/, 'A currency is a code of three capital letters, such as USD.'),
  /** What one US dollar is worth in `currency`. In another currency, list prices are not used without it. */
  exchangeRate: z.number().positive('An exchange rate must be above 0.').max(1e9).optional(),
  models: z
    .array(priceSchema)
    .max(1_000)
    .refine((models) => new Set(models.map(({ model }) => model)).size === models.length, 'List each model once.'),
})

export type Prices = z.infer<typeof pricesSchema>

export const NO_PRICES: Prices = { currency: 'USD', models: [] }
