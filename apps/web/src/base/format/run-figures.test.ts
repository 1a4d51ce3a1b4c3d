import { expect, test } from 'vitest'
import { formatDuration } from './run-figures.ts'

test.each([
  [0, '0 ms'],
  [99.6, '0.1 s'],
  [2940, '2.9 s'],
  [59_960, '1 min'],
  [125_000, '2 min 5 s'],
  [3_599_700, '1 h'],
  [93_600_000, '1 d 2 h'],
])('%d ms reads as %s', (ms, text) => {
  expect(formatDuration(ms)).toBe(text)
})
