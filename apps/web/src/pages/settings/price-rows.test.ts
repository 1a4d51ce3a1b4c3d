import { expect, it } from 'vitest'
import { priceNotes } from './price-notes.ts'
import { priceRows, readExchangeRate, readPriceRow, shownPrice } from './price-rows.ts'

const listed = {
  model: 'listed',
  unlistedAt: ['ollama'],
  listPrices: [
    {
      vendor: 'Acme',
      rates: { input: 3, output: 15, cachedInput: 0.3 },
      longPrompt: { above: 200_000, rates: { input: 6, output: 22.5 } },
      variesByTimeOfDay: false,
    },
    { vendor: 'Reseller', rates: { input: 3.3, output: 16.5 }, variesByTimeOfDay: false },
  ],
}
const empty = { input: '', cachedInput: '', cacheWrite: '', output: '' }

it('fills in a list price in the chosen currency, and saves only what the user has typed', () => {
  const rows = priceRows([{ model: 'mine', input: 1, output: 0, cachedInput: 0 }], [listed])
  expect(shownPrice(rows[0], 0.9)).toEqual({ input: '2.7', cachedInput: '0.27', cacheWrite: '', output: '13.5' })
  expect(shownPrice(rows[0], undefined)).toEqual(empty)
  expect(rows.map((row) => readPriceRow(row, rows))).toEqual([
    {},
    { price: { model: 'mine', input: 1, output: 0, cachedInput: 0 } },
  ])
})

it.each([
  ['a', { cachedInput: '1' }, 'Enter the input and output prices. One may be 0.'],
  ['a', { input: '1', output: '1', cacheWrite: '-1' }, 'Enter a number from 0 to 1000000000.'],
  [' ', { input: '1', output: '1' }, "Enter the model's name."],
  ['mine ', { input: '1', output: '1' }, 'mine has a price above.'],
  ['a', {}, undefined],
])('reads a row for "%s" with %j', (model, texts, error) => {
  const row = { key: 'new', model, own: { ...empty, ...texts } }
  expect(readPriceRow(row, [...priceRows([{ model: 'mine', input: 1, output: 1 }], []), row])).toEqual({ error })
})

it('needs an exchange rate only outside USD', () => {
  expect(readExchangeRate('USD', 'left over')).toEqual({ perDollar: 1 })
  expect(readExchangeRate('EUR', '')).toEqual({})
  expect(readExchangeRate('EUR', '0.9')).toEqual({ perDollar: 0.9, exchangeRate: 0.9 })
  expect(readExchangeRate('EUR', '0')).toEqual({ error: 'Enter a number above 0.' })
})

it('says when another price applies, and quotes dollars as dollars until there is a rate', () => {
  const [row] = priceRows([], [listed])
  expect(priceNotes(row, { currency: 'EUR', perDollar: 2 })).toEqual([
    'From Acme.',
    'A prompt above 200,000 tokens costs €12 for input and €45 for output.',
    'Reseller lists €6.60 for input and €33 for output.',
    'It has no list price at ollama.',
  ])
  expect(priceNotes(row, { currency: 'EUR', perDollar: undefined })[0]).toBe(
    'Acme lists $3 for input and $15 for output.',
  )
})
