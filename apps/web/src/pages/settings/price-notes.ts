import { converted, type ModelInUse, type PriceRow } from './price-rows.ts'

type ListPrice = ModelInUse['listPrices'][number]

export interface Money {
  currency: string
  /** Unset in another currency than USD, until there is an exchange rate. */
  perDollar: number | undefined
}

const listOf = (names: string[]) => new Intl.ListFormat('en').format(names)

/** What a row's fields do not say: whose list price it is, and when another applies. A sentence each. */
export function priceNotes({ own, inUse }: PriceRow, { currency, perDollar }: Money): string[] {
  if (!inUse) return []
  const amount = (usd: number) =>
    converted(usd, perDollar ?? 1).toLocaleString('en-US', {
      style: 'currency',
      currency: perDollar ? currency : 'USD',
      maximumFractionDigits: 6,
      trailingZeroDisplay: 'stripIfInteger',
    })
  const inAndOut = ({ input, output }: ListPrice['rates']) =>
    `${amount(input)} for input and ${amount(output)} for output`
  const quote = ({ vendor, rates }: ListPrice) => `${vendor} lists ${inAndOut(rates)}.`

  const [first, ...others] = inUse.listPrices
  if (!first) return []
  if (own || !perDollar) return inUse.listPrices.map(quote)
  const { vendor, rates, longPrompt, variesByTimeOfDay } = first
  return [
    `From ${vendor}.`,
    longPrompt &&
      `A prompt above ${longPrompt.above.toLocaleString('en-US')} tokens costs ${inAndOut(longPrompt.rates)}.`,
    variesByTimeOfDay && 'It changes with the time of day.',
    rates.reasoning !== undefined && `Reasoning costs ${amount(rates.reasoning)}.`,
    rates.perResponse !== undefined && `Each call adds ${amount(rates.perResponse)}.`,
    ...others.map(quote),
    inUse.unlistedAt.length > 0 && `It has no list price at ${listOf(inUse.unlistedAt)}.`,
  ].filter((note) => typeof note === 'string')
}
