import { parseNumber } from '../forms/parse-number.ts'
import type { Settings } from './settings-section.tsx'

type Price = Settings['prices']['models'][number]

/** A price as it is being typed. */
export type PriceRow = Record<keyof Price | 'key', string>

/** The saved prices, then an empty row for each model in use that has none. */
export function priceRows(saved: Price[], modelsInUse: string[]): PriceRow[] {
  const unpriced = modelsInUse.filter((name) => !saved.some(({ model }) => model === name))
  return [...saved, ...unpriced.map((model) => ({ model, input: '', output: '' }))].map(({ model, input, output }) => {
    return { key: model, model, input: String(input), output: String(output) }
  })
}

/** A row with neither price means that its model has none. */
export function readPriceRow(row: PriceRow, rows: PriceRow[]): { price?: Price; error?: string } {
  const model = row.model.trim()
  const input = parseNumber(row.input, { range: [0, 1e9] })
  const output = parseNumber(row.output, { range: [0, 1e9] })
  if (input.error !== undefined) return input
  if (output.error !== undefined) return output
  if (input.value === undefined && output.value === undefined) return {}
  if (input.value === undefined || output.value === undefined) return { error: 'Enter both prices. One may be 0.' }
  if (!model) return { error: "Enter the model's name." }
  const first = rows.find((other) => other.model.trim() === model && other.input.trim())
  if (first !== row) return { error: `${model} has a price above.` }
  return { price: { model, input: input.value, output: output.value } }
}
