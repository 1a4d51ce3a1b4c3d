import type { Usage } from '@baton/spec'
import * as z from 'zod'

const perMillion = z.number().min(0, 'A price cannot be negative.').max(1e9)

/** What a million tokens cost, by the model's name. */
export const pricesSchema = z.object({
  currency: z.string().regex(/^[A-Z]{3}$/, 'A currency is a code of three capital letters, such as USD.'),
  models: z
    .array(z.object({ model: z.string().trim().min(1).max(500), input: perMillion, output: perMillion }))
    .max(1_000)
    .refine((models) => new Set(models.map(({ model }) => model)).size === models.length, 'List each model once.'),
})

export type Prices = z.infer<typeof pricesSchema>

export const NO_PRICES: Prices = { currency: 'USD', models: [] }

export const costOf = (usage: Usage, price: Prices['models'][number]): number =>
  (usage.inputTokens * price.input + usage.outputTokens * price.output) / 1e6
