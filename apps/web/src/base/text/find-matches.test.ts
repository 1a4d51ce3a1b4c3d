import { expect, test } from 'vitest'
import { findMatches } from './find-matches.ts'

test('a query is plain text, in any case', () => {
  expect(findMatches('Costs $5.99 (US), not $5x99 (us)', '$5.99 (us)')).toEqual([[6, 16]])
})

test('offsets hold after letters whose lower case is longer', () => {
  expect(findMatches('İİ 👢 boots', 'BOOTS')).toEqual([[6, 11]])
})
