import type { RouterOutputs } from '../../base/api/trpc.ts'
import { parseNumber } from '../../fields/form/parse-number.ts'
import type { Settings } from './settings-section.tsx'

type Price = Settings['prices']['models'][number]

export type ModelInUse = RouterOutputs['insights']['models'][number]

export const PRICE_FIELDS = [
  { field: 'input', title: 'Input' },
  { field: 'cachedInput', title: 'Cache read' },
  { field: 'cacheWrite', title: 'Cache write' },
  { field: 'output', title: 'Output' },
] as const

type PriceField = (typeof PRICE_FIELDS)[number]['field']

export type PriceTexts = Record<PriceField, string>

export interface PriceRow {
  key: string
  model: string
  /** The user's price, as it is being typed. Without one, the list price applies. */
  own?: PriceTexts
  /** Set on the rows whose model a provider or a run has named. */
  inUse?: ModelInUse
}

/** Six digits hide the noise of a conversion, as in 3 × 0.9 = 2.7000000000000002. */
export const converted = (usd: number, perDollar: number): number => Number((usd * perDollar).toPrecision(6))

function textsOf(price: Partial<Record<PriceField, number>>, convert = (amount: number) => amount): PriceTexts {
  const entries = PRICE_FIELDS.map(({ field }) => {
    const amount = price[field]
    return [field, amount === undefined ? '' : String(convert(amount))]
  })
  return Object.fromEntries(entries)
}

/** What a row's fields hold. A list price is there only if it can be given in the user's currency. */
export function shownPrice({ own, inUse }: PriceRow, perDollar: number | undefined): PriceTexts {
  const rates = inUse?.listPrices[0]?.rates
  return own ?? (rates && perDollar ? textsOf(rates, (usd) => converted(usd, perDollar)) : textsOf({}))
}

/** The models in use, then the others that the user has priced. */
export function priceRows(saved: Price[], modelsInUse: ModelInUse[]): PriceRow[] {
  const names = new Set([...modelsInUse, ...saved].map(({ model }) => model))
  return [...names].map((name) => {
    const price = saved.find(({ model }) => model === name)
    const inUse = modelsInUse.find(({ model }) => model === name)
    return { key: name, model: name, own: price && textsOf(price), inUse }
  })
}

const hasOwnPrice = ({ own }: PriceRow) => Object.values(own ?? {}).some((text) => text.trim())

/** A row whose fields are all empty has no price of the user's. */
export function readPriceRow(row: PriceRow, rows: PriceRow[]): { price?: Price; error?: string } {
  if (!row.own || !hasOwnPrice(row)) return {}
  const amounts: Partial<Record<PriceField, number>> = {}
  for (const { field } of PRICE_FIELDS) {
    const parsed = parseNumber(row.own[field], { range: [0, 1e9] })
    if (parsed.error !== undefined) return { error: parsed.error }
    if (parsed.value !== undefined) amounts[field] = parsed.value
  }
  const { input, output } = amounts
  if (input === undefined || output === undefined) return { error: 'Enter the input and output prices. One may be 0.' }
  const model = row.model.trim()
  if (!model) return { error: "Enter the model's name." }
  const first = rows.find((other) => other.model.trim() === model && hasOwnPrice(other))
  if (first !== row) return { error: `${model} has a price above.` }
  return { price: { model, ...amounts, input, output } }
}

/** `perDollar` is what list prices are multiplied by, and `exchangeRate` what is saved. */
export function readExchangeRate(
  currency: string,
  text: string,
): { perDollar?: number; exchangeRate?: number; error?: string } {
  if (currency === 'USD') return { perDollar: 1 }
  const parsed = parseNumber(text, { positive: true })
  return parsed.error === undefined ? { perDollar: parsed.value, exchangeRate: parsed.value } : { error: parsed.error }
}
